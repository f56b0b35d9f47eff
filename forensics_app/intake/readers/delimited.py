"""CSV and TSV, with whichever separator the spreadsheet chose."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import dropwhile, islice

from analysis.errors import PenmarkError
from forensics_app.intake.files import limits
from forensics_app.intake.files.file import File, Reader
from forensics_app.intake.readers.table import table_items
from forensics_app.intake.records import Item
from forensics_app.intake.tables.columns import (
    HEADER_SEARCH_ROWS,
    Row,
    Table,
    find_columns,
    with_header,
)

_SEPARATORS = ",;\t|"
_SAMPLE_CHARACTERS = 200_000
_TITLE_LINES = 5
_FOOTER = re.compile(r"(?i)\W*(?:end of|total|exported|generated|printed|page \d|\d+ \w+\W*$)")
_LONGEST_HEADER = 2_000


def _is_spaced(text: str, separator: str) -> bool:
    """Whether a space follows each separator, as in `author, text`, and so belongs to no cell."""
    first, *others = re.split(r"[\r\n]", text[:_LONGEST_HEADER], maxsplit=1)[0].split(separator)
    spaced = all(cell.startswith(" ") for cell in others)
    return spaced and len(find_columns([first, *others], {})) > 1


def _rows(text: str, separator: str, quoted: bool = True, strict: bool = False) -> Iterator[Row]:
    csv.field_size_limit(limits.FILE_BYTES)
    reader = csv.reader(
        io.StringIO(text, newline=""),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        strict=strict,
        skipinitialspace=_is_spaced(text, separator),
    )
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            yield f"row {number}", cells
    except csv.Error as error:
        fault = (
            "a quotation mark that is not closed, so the file may be cut off"
            if "end of data" in str(error)
            else "a quotation mark that is not closed, or not doubled within a quoted text"
        )
        raise PenmarkError(
            f"row {number + 1} has {fault}. Mend the row, or export the table again."
        ) from error


def _opening(text: str, separator: str, file: File) -> Table:
    rows = islice(_rows(text[:_SAMPLE_CHARACTERS], separator), HEADER_SEARCH_ROWS)
    return with_header(rows, file.options.columns)


def _separator(text: str, file: File) -> str:
    """The separator that makes the best header row. Cells are no guide: prose is full of commas."""

    def fit(separator: str) -> tuple[int, ...]:
        table = _opening(text, separator, file)
        columns = find_columns(table.headers, file.options.columns)
        width = len(table.headers)
        regular = sum(len(cells) == width for _, cells in table.rows)
        if "text" in columns:
            return True, len(columns), width, regular
        return False, regular * (width > 1), width

    return max("\t" + _SEPARATORS if file.suffix != ".csv" else _SEPARATORS, key=fit)


def _headers(file: File) -> tuple[str, ...]:
    return tuple(_opening(file.text, _separator(file.text, file), file).headers)


def _all_rows(text: str, separator: str) -> list[Row]:
    try:
        return list(_rows(text, separator, strict=True))
    except PenmarkError:
        # Database dumps separate with tabs and quote nothing, so a quotation mark is just text.
        rows = list(_rows(text, separator, quoted=False)) if separator == "\t" else []
        if len({len(cells) for _, cells in rows if cells}) != 1:
            raise
        return rows


def _without_footer(rows: list[Row], file: File) -> list[Row]:
    """The rows without a report's closing lines, such as a count below a blank row."""
    filled = [sum(bool(cell.strip()) for cell in cells) for _, cells in rows]
    end = len(rows)
    while end and filled[end - 1] <= 1:
        end -= 1
    footer = [row for row, count in zip(rows[end:], filled[end:], strict=True) if count]
    closing = all(len(cells) == 1 and _FOOTER.match(cells[0]) for _, cells in footer)
    if not (footer and closing and not filled[end]):
        return rows
    file.remarks.append(f"The lines below the table, from {footer[0][0]}, were left out.")
    return rows[:end]


def _is_backslashed(text: str, separator: str) -> bool:
    """Whether the rows come out even once a backslash is taken to protect the next character."""
    if not re.search(rf'\\["\r\n{re.escape(separator)}]', text):
        return False
    lines = io.StringIO(text, newline="")
    try:
        rows = csv.reader(lines, delimiter=separator, escapechar="\\", strict=True)
        widths = [len(cells) for cells in rows if cells]
    except csv.Error:
        return False
    under_title = list(dropwhile(lambda width: width == 1, widths)) or widths
    return len(set(under_title)) == 1


def _read(file: File) -> Iterator[Item]:
    separator = _separator(file.text, file)
    try:
        table = _table(file, separator)
    except PenmarkError as error:
        if not _is_backslashed(file.text, separator):
            raise
        # Programs differ on what else a backslash stands for, so a guess could alter the words.
        raise PenmarkError(
            'it protects quotation marks or separators with a backslash (\\"), which standard CSV '
            'does not. Export it again with quotation marks doubled (""), or as JSON or xlsx.'
        ) from error
    return table_items(table, file)


def _table(file: File, separator: str) -> Table:
    rows = _all_rows(file.text, separator)
    if len(_opening(file.text, separator, file).headers) > 1:
        rows = _without_footer(rows, file)
    table = with_header(rows, file.options.columns)
    if "text" in (columns := find_columns(table.headers, file.options.columns)):
        for place, cells in table.rows:
            if any(cell.strip() for cell in cells[len(table.headers) :]):
                fault = f"more cells than the header, so a text may be split at {separator!r}"
            elif len(cells) <= max(columns["text"], columns.get("author", 0)):
                fault = "fewer cells than the header, so a text may be broken or cut off"
            else:
                continue
            raise PenmarkError(
                f"{place} has {fault}. Put the text in quotation marks, or export the table again."
            )
    return table


def _detect(file: File) -> bool:
    if file.suffix in (".csv", ".tsv", ".tab"):
        return True
    # Excel's "Unicode text" is a table named .txt.
    top = file.head.split("\n")[:_TITLE_LINES]
    rows = [*(top[0].split(mark) for mark in _SEPARATORS), *(line.split("\t") for line in top)]
    found = [find_columns(row, file.options.columns) for row in rows]
    return any("text" in columns and len(columns) > 1 for columns in found)


READER = Reader("csv", "CSV table", _detect, _read, _headers)
