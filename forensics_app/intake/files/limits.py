"""How much is read before a file is refused."""

from analysis.errors import PenmarkError

MEGABYTE = 1_000_000

FILE_BYTES = 2_000 * MEGABYTE  # a file is held in memory while it is read
ARCHIVE_BYTES = 20_000 * MEGABYTE  # unpacked, with the archives inside it
ARCHIVE_FILES = 1_000_000
ARCHIVE_DEPTH = 5
DOCUMENT_BYTES = 500 * MEGABYTE  # the unpacked XML of one docx, odt or workbook
SHEET_CELLS = 50_000_000


def check_file_size(size: int) -> None:
    if size > FILE_BYTES:
        raise PenmarkError(
            f"it is larger than the limit of {FILE_BYTES // MEGABYTE:,} MB for one file. "
            "Split it, or export less of it."
        )
