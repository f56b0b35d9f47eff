"""Where each writing came from, and who confirmed the transcript of a picture.

Correcting a transcript gives its writing a new key. Both kinds of fact follow it from key to key.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from forensics_app.case import stored
from forensics_app.case.file import Case

Fact = TypeVar("Fact")

EXHIBIT, TRANSCRIPT = "exhibit/", "transcript/"
"""Each is followed by a writing's key. An exhibit stands under that of its first transcript."""


@dataclass(frozen=True, slots=True)
class Exhibit:
    """A writing's exhibit number, source and date received. They affect no score."""

    number: str = ""
    source: str = ""  # who handed it over, or where it was found
    received: str = ""  # a date, in ISO 8601

    def __bool__(self) -> bool:
        return bool(self.number or self.source or self.received)

    def __str__(self) -> str:
        labels = ("exhibit", self.number), ("from", self.source), ("received", self.received)
        return ", ".join(f"{label} {value}" for label, value in labels if value)


NO_EXHIBIT = Exhibit()


@dataclass(frozen=True, slots=True)
class Confirmation:
    """A person's word that a transcript is what the picture says."""

    by: str
    ocr: str | None = None  # the engine whose draft began it, or began one that it corrects
    first: int | None = None  # of a correction: the key of the first transcript
    reason: str = ""  # of a correction


@dataclass(frozen=True, slots=True)
class Transcript:
    """One confirmed version of a picture's words."""

    key: int  # of the writing, while this version stood
    text: str
    confirmed_by: str
    time: str  # ISO 8601, in UTC
    user: str  # the account on the computer
    entry: int  # of the audit log
    ocr: str | None
    reason: str

    def __str__(self) -> str:
        how = f"from an OCR draft by {self.ocr}" if self.ocr else "typed without OCR"
        why = f". Corrected: {self.reason}" if self.reason else ""
        return f"Confirmed by {self.confirmed_by} on {self.time[:10]}, {how}{why}"


def shared_exhibit(exhibits: Mapping[int, Exhibit], keys: Iterable[int]) -> Exhibit:
    """The details of a text, or those of an account if all its texts have the same."""
    own = {exhibits.get(key, NO_EXHIBIT) for key in keys}
    return own.pop() if len(own) == 1 else NO_EXHIBIT


def every(case: Case) -> dict[int, Exhibit]:
    """The exhibit details of each writing that has any, by the key of any version of it."""
    found = _current(case, EXHIBIT, Exhibit)
    return found | {key: found[first] for key, first in firsts(case).items() if first in found}


def of(case: Case, key: int) -> Exhibit:
    """One writing's exhibit details, which may be empty."""
    first = firsts(case).get(key, key)
    return _current(case, EXHIBIT, Exhibit, first).get(first, NO_EXHIBIT)


def firsts(case: Case) -> dict[int, int]:
    """For the key of each transcript that was not undone, the key of its first version."""
    return {key: one.first or key for key, one in _current(case, TRANSCRIPT, Confirmation).items()}


def histories(case: Case) -> dict[int, list[Transcript]]:
    """All the versions of each transcript, oldest first, by the key of any one of them."""
    found: dict[int, list[Transcript]] = {}
    for key, one in sorted(_current(case, TRANSCRIPT, Confirmation).items()):
        found[key] = found.setdefault(one.first or key, [])
        for text, time, user, seq in case.rows(
            "SELECT text, time, user, seq FROM texts JOIN audit ON seq = since WHERE key = ?", key
        ):
            found[key].append(Transcript(key, text, one.by, time, user, seq, one.ocr, one.reason))
    return found


def history(case: Case, key: int) -> list[Transcript]:
    """All the versions of one transcript, or an empty list if the writing is no transcript."""
    return histories(case).get(key, [])


def _current(case: Case, prefix: str, kind: type[Fact], key: int | str = "*") -> dict[int, Fact]:
    rows = case.rows(
        "SELECT CAST(substr(key, ?) AS INTEGER), value FROM facts"
        " WHERE key GLOB ? AND until IS NULL AND present",
        len(prefix) + 1,
        f"{prefix}{key}",
    )
    return {number: stored.decode(case, value, kind) for number, value in rows}
