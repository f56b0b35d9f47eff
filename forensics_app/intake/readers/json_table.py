"""JSON and JSON Lines. Dumps named .json are often JSON Lines, so the content decides."""

import re
from collections.abc import Iterator
from typing import Any

from analysis.errors import PenmarkError
from forensics_app.intake.files.file import File, Reader
from forensics_app.intake.files.json_values import is_json, whole_characters
from forensics_app.intake.readers.json_records import Record, RecordFinder
from forensics_app.intake.records import Item
from forensics_app.intake.tables.columns import Table, find_columns
from forensics_app.intake.tables.rows import row_items

_ESCAPED_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_NAMING_KEYS = ("username", "screen_name", "name", "displayName", "display_name", "id")


def _placed_records(file: File) -> list[tuple[str, Record]]:
    values = file.json
    finder = RecordFinder(file.options)
    if len(values) == 1:
        rows = finder.rows(values[0][1])
        placed = [(f"record {number}", row) for number, row in enumerate(rows, 1)]
    else:
        placed = [
            (f"line {line}, record {number}" if number > 1 else f"line {line}", row)
            for line, value in values
            for number, row in enumerate(finder.rows(value), 1)
        ]
    for place, record in placed:
        if not isinstance(record, dict):
            raise PenmarkError(f'{place} is not a record. Write each as {{"text": "..."}}.')
    return placed


def _cell(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, dict):  # a user, as in {"author": {"name": "Pat"}}
        inner = (part for part in value.values() if isinstance(part, dict | str))
        return next(filter(None, map(_cell, [*map(value.get, _NAMING_KEYS), *inner])), "")
    if isinstance(value, list):  # a text in runs, as Telegram exports one with links in it
        return "".join(_cell(run.get("text") if isinstance(run, dict) else run) for run in value)
    return "" if value is None else str(value).lower()


def _table(file: File) -> Table:
    placed = _placed_records(file)
    headers = list({key: None for _, record in placed for key in record})
    # Records that lack the chosen text key may hold the next best: Reddit's body and selftext.
    text_keys, others = [], list(headers)
    while "text" in (columns := find_columns(others, file.options.columns)):
        text_keys.append(others.pop(columns["text"]))
    mend = _ESCAPED_SURROGATE.search(file.text)
    rows = []
    for place, record in placed:
        if text_keys and text_keys[0] not in record:
            record[text_keys[0]] = next((record[key] for key in text_keys if key in record), None)
        cells = [_cell(record.get(header)) for header in headers]
        rows.append((place, list(map(whole_characters, cells)) if mend else cells))
    return Table(headers, rows)


def _read(file: File) -> Iterator[Item]:
    # An export has a file even for a conversation in which nothing was said.
    file.chat = all(isinstance(one, dict) and one.get("messages") == [] for _, one in file.json)
    return iter(()) if file.chat else row_items(_table(file), file)


def _detect(file: File) -> bool:
    return is_json(file.suffix, file.head)


READER = Reader("json", "JSON table", _detect, _read, lambda file: tuple(_table(file).headers))
