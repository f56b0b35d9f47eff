"""What the analyst says of a case: its details, statement, conclusions, notes and pins."""

from dataclasses import dataclass
from typing import TypeVar

from analysis.record import Finding
from forensics_app.case import blobs, stored
from forensics_app.case.change import Change
from forensics_app.case.file import Case

Fact = TypeVar("Fact")


@dataclass(frozen=True, slots=True)
class Details:
    """What the head of a report says about the case."""

    title: str = ""
    examiner: str = ""
    question: str = ""
    lab: str = ""
    logo: str | None = None  # the SHA-256 of the image


@dataclass(frozen=True, slots=True)
class Note:
    """A note that the analyst wrote on the case."""

    number: int  # of the audit entry that made it
    text: str


@dataclass(frozen=True, slots=True)
class Pin:
    """A phrase of a questioned text that the analyst wants in the report."""

    number: int
    writing: int  # the text's key
    phrase: str
    start: int  # in its own words when it was pinned
    end: int
    author: str | None = None  # the candidate whom it bears on
    comment: str = ""


@dataclass(frozen=True, slots=True)
class Stated:
    """One field of the examiner's statement."""

    number: int  # of the audit entry that filled it; a withheld key can never be used again
    field: str
    text: str
    examiner: str  # in whose name it was written

    @property
    def key(self) -> str:
        return f"statement/{self.field}/{self.number}"


@dataclass(frozen=True, slots=True)
class Conclusion:
    """The examiner's own conclusion on a text or an account.

    With no `writings`, it is their conclusion on the case as a whole.
    """

    number: int  # of the audit entry that first made it
    writings: tuple[int, ...]  # keys
    account: str | None
    finding: Finding | None  # None only for the case as a whole
    author: str | None  # as named at entry `written`
    strength: str | None  # a step of the verbal scale
    reasons: str
    examiner: str
    analysis: int | None  # the one that the examiner had before them
    written: int  # the audit entry of this version

    @property
    def key(self) -> str:
        return f"conclusion/{self.number}"


def details(case: Case) -> Details:
    return next(iter(current(case, "details", Details)), Details())


def is_sample(case: Case) -> bool:
    return any(current(case, "sample", bool))


def logo(case: Case) -> bytes | None:
    name = details(case).logo
    return blobs.get(case, name) if name else None


def notes(case: Case) -> list[Note]:
    return sorted(current(case, "note/*", Note), key=lambda note: note.number)


def pins(case: Case) -> list[Pin]:
    return sorted(current(case, "pin/*", Pin), key=lambda pin: pin.number)


def statement(case: Case) -> list[Stated]:
    return current(case, "statement/*", Stated)


def conclusions(case: Case) -> list[Conclusion]:
    return sorted(current(case, "conclusion/*", Conclusion), key=lambda one: one.number)


def ever(case: Case, pattern: str, kind: type[Fact]) -> list[Fact]:
    """Every version of these facts, oldest first: removed ones too, but not withheld ones."""
    sql = "SELECT value FROM facts WHERE key GLOB ? AND value != '' ORDER BY since"
    return [stored.decode(case, value, kind) for (value,) in case.rows(sql, pattern)]


def put(change: Change, key: str, fact: object) -> None:
    """Store a fact under its key, unless the case already has that very value."""
    value = stored.encode(fact)
    if [row["value"] for row in change.versions("facts", _CURRENT, key)] != [value]:
        change.supersede("facts", [{"key": key, "present": 1, "value": value}])


def remove(change: Change, key: str) -> None:
    """Take out the facts whose keys match this GLOB pattern. Their history stays."""
    rows = change.versions("facts", _CURRENT, key)
    change.supersede("facts", ({**row, "present": 0} for row in rows))


_CURRENT = "key GLOB ? AND until IS NULL AND present"


def current(case: Case, pattern: str, kind: type[Fact]) -> list[Fact]:
    """The facts that now stand, whose keys match this GLOB pattern."""
    rows = case.rows(f"SELECT value FROM facts WHERE {_CURRENT}", pattern)
    return [stored.decode(case, value, kind) for (value,) in rows]
