"""JSON and JSON Lines. Dumps named .json are often JSON Lines, so the content decides."""

import json
import re
from collections.abc import Iterator
from typing import Any

from analysis.errors import PenmarkError
from forensics_app.intake.files.file import File, Reader
from forensics_app.intake.readers.json_records import Record, RecordFinder
from forensics_app.intake.records import Item
from forensics_app.intake.tables.columns import Table, find_columns
from forensics_app.intake.tables.rows import table_items

# Numbers stay as spelt, so that an id of 1.10 or of twenty digits comes back as given.
_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=lambda _: None)
_GAP = re.compile(r"[\s\ufeff]*")
_SURROGATE = re.compile("[\ud800-\udfff]")
_ESCAPED_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_PYTHON = re.compile(r"[ub]?'|u\"|(?:True|False|None|nan)\b")
_STUMP = re.compile(r"[\w\\.+-]{0,12}\s*")  # what is left of a value that was cut in two
_NAMING_KEYS = ("username", "screen_name", "name", "id")


def _values(text: str) -> Iterator[tuple[int, Any]]:
    """Each JSON value in the file, with the line it starts on."""
    position, line = 0, 1
    while (gap := _GAP.match(text, position)) and (start := gap.end()) < len(text):
        line += text.count("\n", position, start)
        try:
            value, position = _DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise PenmarkError(_fault(error)) from error
        yield line, value
        line += text.count("\n", start, position)


def _fault(error: json.JSONDecodeError) -> str:
    if error.msg.startswith("Expecting") and _PYTHON.match(error.doc, error.pos):
        return (
            f"line {error.lineno} is written as Python prints its data (single quotes, True or "
            "None), which is not JSON. Ask for it to be saved with json.dump, or as CSV."
        )
    at_the_end = error.msg.startswith("Unterminated") or _STUMP.fullmatch(error.doc, error.pos)
    return (
        f"line {error.lineno} is not valid JSON ({error.msg.removesuffix(' at')})"
        f"{', so the file may be cut off' if at_the_end else ''}. "
        "Mend the line, or export it again."
    )


def _placed_records(file: File) -> list[tuple[str, Record]]:
    values = list(_values(file.text))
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
        return next((_cell(value[key]) for key in _NAMING_KEYS if value.get(key)), "")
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
        # A text cut short in the middle of an emoji leaves half of it, which cannot be stored.
        rows.append((place, [_SURROGATE.sub("\ufffd", cell) for cell in cells] if mend else cells))
    return Table(headers, rows)


def _read(file: File) -> Iterator[Item]:
    return table_items(_table(file), file)


def _detect(file: File) -> bool:
    opens_as_json = re.match(r'(\[\s*)?\{\s*"[^"\n]+"\s*:', file.head)
    return file.suffix in (".json", ".jsonl", ".ndjson") or bool(opens_as_json)


READER = Reader("json", _detect, _read, lambda file: tuple(_table(file).headers))
