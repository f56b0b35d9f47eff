"""The sizes past which a file is refused."""

from collections.abc import Collection

from analysis.errors import PenmarkError

MEGABYTE = 1_000_000

FILE_BYTES = 2_000 * MEGABYTE  # a file is held in memory while it is read
MAPPED_BYTES = 50_000 * MEGABYTE  # an Outlook data file, which is read from disk
ARCHIVE_BYTES = 20_000 * MEGABYTE  # unpacked, with the archives inside it
ARCHIVE_FILES = 1_000_000
ARCHIVE_DEPTH = 5
DOCUMENT_BYTES = 500 * MEGABYTE  # the unpacked XML of one docx, odt or workbook
PACKING_RATIO = 500  # of a gz, bz2 or xz file; writing packs at about 4 to 1
PACKING_SAMPLE_BYTES = 50 * MEGABYTE  # unpacked before the rate is judged
SHEET_CELLS = 50_000_000
PAGE_PIXELS = 175_000_000  # just under the size at which Pillow refuses a picture
PICTURE_PAGES = 500
PICTURE_PIXELS = 5_000_000_000  # in all the pages of one file
TRANSCRIPT_CHARACTERS = 2_000_000


def check_file_size(size: int, mapped: bool = False) -> None:
    limit = MAPPED_BYTES if mapped else FILE_BYTES
    if size > limit:
        raise PenmarkError(
            f"it is larger than the limit of {limit // MEGABYTE:,} MB for one file. "
            "Split it, or export less of it."
        )


def check_pages(pages: int, pixels: Collection[int]) -> None:
    """Refuse a picture or a scan by its stated sizes, before any of it is unpacked."""
    if max(pixels, default=0) > PAGE_PIXELS:
        raise too_many_pixels()
    if pages > PICTURE_PAGES or sum(pixels) > PICTURE_PIXELS:
        raise PenmarkError(
            f"it is past the limit of {PICTURE_PAGES} pages, or {PICTURE_PIXELS // 10**6:,} "
            "megapixels in all, for one picture or scan. Split it."
        )


def too_many_pixels() -> PenmarkError:
    return PenmarkError(
        f"it is larger than the limit of {PAGE_PIXELS // 10**6} megapixels for one page. "
        "Save a smaller copy, and add that."
    )


def check_unpacking(unpacked: int, consumed: int, size: int) -> None:
    """Refuse a packed file of `size` bytes early, by the rate at which it has unpacked so far."""
    check_file_size(unpacked)
    ratio = unpacked / max(consumed, 1)
    if unpacked > PACKING_SAMPLE_BYTES and (ratio * size > FILE_BYTES or ratio > PACKING_RATIO):
        raise PenmarkError(
            f"at the rate it unpacks, it passes the limit of {FILE_BYTES // MEGABYTE:,} MB for one "
            f"file, or of {PACKING_RATIO} times its own size. Unpack it, and add what matters."
        )
