"""Excel and OpenDocument workbooks. Every sheet with a text column is read."""

import io
import re
from datetime import date, time

from analysis.errors import PenmarkError
from forensics_app.intake.files import limits
from forensics_app.intake.files.file import OLE_SIGNATURE, PASSWORD, File, Reader
from forensics_app.intake.readers.table import export_of, table_items
from forensics_app.intake.records import Item
from forensics_app.intake.remedies import ONE_WRITER
from forensics_app.intake.tables.columns import Table, with_header
from forensics_app.intake.tables.rows import has_text

_FILLED_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]{1,3})(\d+)"[^>]*(?<!/)>')


def _cell(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))  # a workbook stores the id 7 as 7.0
    return value.isoformat() if isinstance(value, date | time) else str(value)


def _check_extent(file: File) -> None:
    """A sheet is loaded as a full grid, so one stray value far out could exhaust memory."""
    for name in file.parts:
        if name.startswith("xl/worksheets/"):
            rows = columns = 0
            for cell in _FILLED_CELL.finditer(file.part(name)):
                rows = max(rows, int(cell[2]))
                columns = max(columns, 26 ** (len(cell[1]) - 1) * (cell[1][0] - ord("A") + 1))
            if rows * columns > limits.SHEET_CELLS:
                raise PenmarkError(
                    f"a sheet spans more than the limit of {limits.SHEET_CELLS:,} cells. "
                    "Delete stray values far from the table, or save it as CSV."
                )


def _sheets(file: File) -> dict[str, Table]:
    from python_calamine import CalamineWorkbook, PasswordError

    _check_extent(file)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(file.data))
    except PasswordError:
        raise PenmarkError(PASSWORD) from None
    tables = {}
    for name in book.sheet_names:
        sheet = book.get_sheet_by_name(name, load_merged_cells=False)
        first_row = (sheet.start or (0, 0))[0] + 1
        rows = (
            (f"sheet {name}, row {number}", [_cell(value) for value in values])
            for number, values in enumerate(sheet.to_python(), first_row)
        )
        tables[name] = with_header(rows, file.options.columns)
    return {name: table for name, table in tables.items() if table.headers}


def _read(file: File) -> list[Item]:
    sheets = _sheets(file)
    written = [name for name, table in sheets.items() if has_text(table, file)]
    # A phone's other sheets, such as its calendar and web history, are not its owner's writing.
    written = [name for name in written if export_of(sheets[name])] or written
    items: list[Item] = []
    # Failing any, the longest sheet is the likeliest to hold the writings: its fault is shown.
    for name in written or sorted(sheets, key=lambda name: len(sheets[name].rows))[-1:]:
        items += table_items(sheets[name], file)
    unnamed = len(written) > 1 and not (file.owned or any(item.author for item in items))
    if unnamed and not (file.options.questioned or file.options.one_writer):
        raise PenmarkError(
            f"its sheets ({', '.join(written[:4])}) name no author, so each may be one person's. "
            "Add an author column.",
            ONE_WRITER,
        )
    file.remarks += (
        f"Sheet {name} has no writings to read, and was left out."
        for name in sheets
        if name not in written
    )
    return items


def _headers(file: File) -> tuple[str, ...]:
    return tuple({header: None for table in _sheets(file).values() for header in table.headers})


def _detect(file: File) -> bool:
    if file.data.startswith(OLE_SIGNATURE):
        return file.suffix == ".xls"
    if "mimetype" in file.parts:
        return b"opendocument.spreadsheet" in file.part("mimetype")
    return "xl/workbook.xml" in file.parts or "xl/workbook.bin" in file.parts


READER = Reader("workbook", "workbook", _detect, _read, _headers)
