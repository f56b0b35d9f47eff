"""Excel and OpenDocument workbooks. Every sheet with a text column is read."""

import io
from collections.abc import Iterator
from datetime import date, time

from analysis.errors import PenmarkError
from forensics_app.intake.file import OLE_SIGNATURE, PASSWORD, File, Reader
from forensics_app.intake.records import Item
from forensics_app.intake.tables import Table, has_text, table_items, with_header


def _cell(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))  # a workbook stores the id 7 as 7.0
    return value.isoformat() if isinstance(value, date | time) else str(value)


def _sheets(file: File) -> dict[str, Table]:
    from python_calamine import CalamineWorkbook, PasswordError

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(file.data))
    except PasswordError:
        raise PenmarkError(PASSWORD) from None
    tables = {}
    for name in book.sheet_names:
        sheet = book.get_sheet_by_name(name)
        first_row = (sheet.start or (0, 0))[0] + 1
        rows = (
            (f"sheet {name}, row {number}", [_cell(value) for value in values])
            for number, values in enumerate(sheet.to_python(), first_row)
        )
        tables[name] = with_header(rows, file.options.columns)
    return {name: table for name, table in tables.items() if table.headers}


def _read(file: File) -> Iterator[Item]:
    sheets = _sheets(file)
    if not any(has_text(table, file) for table in sheets.values()):
        # The longest sheet is the likeliest to hold the writings: its columns go in the error.
        longest = sorted(sheets, key=lambda name: len(sheets[name].rows))[-1:]
        for name in longest:
            yield from table_items(sheets[name], file)
    for name, table in sheets.items():
        if has_text(table, file):
            yield from table_items(table, file)
        else:
            file.remarks.append(f"Sheet {name} has no text column, and was not read.")


def _headers(file: File) -> tuple[str, ...]:
    return tuple({header: None for table in _sheets(file).values() for header in table.headers})


def _detect(file: File) -> bool:
    if file.data.startswith(OLE_SIGNATURE):
        return file.suffix == ".xls"
    if "mimetype" in file.parts:
        return b"opendocument.spreadsheet" in file.part("mimetype")
    return "xl/workbook.xml" in file.parts or "xl/workbook.bin" in file.parts


READER = Reader("workbook", _detect, _read, _headers)
