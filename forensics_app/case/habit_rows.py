"""The rows that the analyst has added to the habit table."""

from dataclasses import dataclass

from forensics_app.case import facts
from forensics_app.case.file import Case

KIND = "habit"
"""The start of such a fact's key, and the action of its audit entries."""


@dataclass(frozen=True, slots=True)
class HabitRow:
    """A choice among forms, each given as words or as a regular expression."""

    number: int  # of the audit entry that made it
    name: str
    forms: tuple[str, ...]
    regex: bool = False
    layout: bool = False  # it is about spacing, so a transcript gives it no chances


def current(case: Case) -> list[HabitRow]:
    return sorted(facts.current(case, f"{KIND}/*", HabitRow), key=lambda row: row.number)


def ever(case: Case) -> list[HabitRow]:
    """Every row that was ever added. A disclosure copy would hold the removed ones too."""
    rows = facts.ever(case, f"{KIND}/*", HabitRow)
    return list({row.number: row for row in rows}.values())
