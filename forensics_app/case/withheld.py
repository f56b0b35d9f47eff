"""What a disclosure copy leaves out. Such a row keeps its seal, and its content is blank."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from forensics_app.case import stored
from forensics_app.case.file import Case
from forensics_app.case.schema import SEALED

ACTION = "disclose"
FACT = "withheld/"

_BLANKS: Mapping[str, Mapping[str, object]] = {
    "texts": {"place": "", "given_id": None, "given_author": None, "address": None, "text": ""},
    "blobs": {"data": b""},
    "facts": {"value": ""},
}


@dataclass(frozen=True, slots=True)
class Withheld:
    """What was left out for one reason. Each field is named after the table that it blanks."""

    reason: str
    texts: tuple[int, ...] = ()  # writings' keys
    blobs: tuple[str, ...] = ()  # the SHA-256 of originals, and of results' records
    facts: tuple[str, ...] = ()  # such as "note/12"


def every(case: Case) -> list[Withheld]:
    """All that this copy of the case lacks, in the order in which it was withheld."""
    rows = case.rows(
        "SELECT value FROM facts WHERE key GLOB ? AND until IS NULL AND present ORDER BY since",
        f"{FACT}*",
    )
    return [one for (value,) in rows for one in stored.decode(case, value, tuple[Withheld, ...])]


def keys(groups: Sequence[Withheld], table: str) -> set[Any]:
    """The keys of one table's withheld rows."""
    return {key for one in groups for key in getattr(one, table)} if table in _BLANKS else set()


def files(case: Case) -> set[str]:
    """The hashes of the withheld files that have not been added again since."""
    blank = "SELECT length(data) = 0 FROM blobs WHERE sha256 = ?"
    return {name for name in keys(every(case), "blobs") if case.value(blank, name)}


def blanked(table: str, values: Sequence[object]) -> list[object]:
    """A row's sealed columns, without its content."""
    blanks = _BLANKS[table]
    return [blanks.get(name, value) for name, value in zip(SEALED[table], values, strict=True)]
