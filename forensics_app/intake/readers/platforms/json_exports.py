"""Exports in JSON. A platform's records are known by their keys, in whatever holds them."""

import unicodedata
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from forensics_app.intake.files.file import Export, File, Reader
from forensics_app.intake.files.json_values import is_json, whole_characters
from forensics_app.intake.readers.json_records import Record
from forensics_app.intake.readers.platforms.messages import ChatMessage, Placed, chat_items
from forensics_app.intake.records import Item
from forensics_app.intake.tables.columns import header_key

_OPENING = 3_000_000  # characters; a long list of contacts may stand before the first message

Shapes = Mapping[str, Callable[[Record, Record], ChatMessage]]
"""From the keys of a kind of record to its message, given the record and the one that holds it."""


def field(record: Any, *path: str) -> str:
    """The text under these keys, or "" if any is missing."""
    for key in path:
        record = record.get(key) if isinstance(record, dict) else None
    return whole_characters(record) if isinstance(record, str) else ""


def kind(record: Any, *path: str) -> str:
    """A value from a fixed list, such as a message's type, in lower case and without marks."""
    return header_key(unicodedata.normalize("NFKC", field(record, *path)))


def records(file: File, shapes: Shapes) -> Iterator[tuple[str, Record, Record]]:
    """Each record of a known shape, as (shape, record, the record that holds it)."""
    keys = {shape: set(shape.split()) for shape in shapes}

    def within(value: Any, holder: Record) -> Iterator[tuple[str, Record, Record]]:
        if isinstance(value, list):
            for part in value:
                yield from within(part, holder)
        elif isinstance(value, dict):
            shape = next((shape for shape in keys if keys[shape] <= value.keys()), None)
            if shape:
                yield shape, value, holder
            yield from within(value.get("replies") if shape else list(value.values()), value)

    return within([value for _, value in file.json], {})


def messages(file: File, shapes: Shapes) -> Iterator[Placed]:
    for number, (shape, record, holder) in enumerate(records(file, shapes), 1):
        yield f"message {number}", shapes[shape](record, holder)


def json_reader(
    name: str, title: str, shapes: Shapes, *exports: Export, landmark: str = ""
) -> Reader:
    """A reader for JSON files that have records of these shapes.

    `landmark` is a key that must occur too, where the shapes alone could be any table's.
    """

    def detect(file: File) -> bool:
        if not is_json(file.suffix, file.head):
            return False
        # Searching the text is far quicker than walking the values of a large table.
        opening = file.text[:_OPENING]
        wanted = ((*shape.split(), *landmark.split()) for shape in shapes)
        hinted = any(all(f'"{key}"' in opening for key in keys) for keys in wanted)
        return hinted and any(records(file, shapes))

    def read(file: File) -> Iterator[Item]:
        return chat_items(messages(file, shapes), file, *exports)

    return Reader(name, title, detect, read)
