"""Records as the JSON that a case stores. Reading one builds plain data and runs nothing."""

from typing import TypeVar

import msgspec

from forensics_app.case import faults
from forensics_app.case.file import Case

Record = TypeVar("Record")


def encode(record: object) -> str:
    try:
        return msgspec.json.encode(record).decode()
    except UnicodeEncodeError as error:
        raise faults.not_text(error) from None


def decode(case: Case, stored: str | bytes, kind: type[Record]) -> Record:
    try:
        return msgspec.json.decode(stored, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise faults.damaged(case.path, f"a stored record cannot be read: {error}") from None
