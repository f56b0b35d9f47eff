"""The habit table as it is shown, printed and exported."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from analysis.evidence.habits.background import Share
from analysis.evidence.habits.habit import Habit

Mark = Literal["consistent", "distinctive", "contradicts"]

_SOME_CHANCES = 3


@dataclass(frozen=True, slots=True)
class Count:
    """One cell: `uses` of the row's form at `chances`, in so many `documents`."""

    uses: int
    chances: int
    documents: int
    marks: tuple[Mark, ...] = ()


@dataclass(frozen=True, slots=True)
class Row:
    """One form that the questioned text uses, with each candidate's counts of it."""

    habit: Habit
    form: str
    questioned: Count
    spans: tuple[tuple[int, int], ...]  # of each use, in its writing's own words
    keys: tuple[int, ...]  # of each use's writing
    copied: int  # the uses in quotations, or in passages that stand in the case's writings too
    background: Share | None
    candidates: tuple[Count, ...]  # as `HabitTable.candidates`

    def has(self, mark: Mark, among: Sequence[int] | None = None) -> bool:
        """Whether any candidate has the mark, or any `among` those with these numbers."""
        return any(mark in cell.marks for cell in self._cells(among))

    def tells_apart(self, among: Sequence[int] | None = None) -> bool:
        """Whether the row could tell candidates apart, and so is worth reading first.

        It could if the form is rare, the case's own or the analyst's; if it is distinctive of or
        contradicts someone; or if one candidate keeps to it and another has often passed it over.
        """
        if self.habit.source != "catalogue" or (self.background and self.background.is_rare):
            return True
        cells = self._cells(among)
        shunned = any(one.chances >= _SOME_CHANCES and 3 * one.uses <= one.chances for one in cells)
        if shunned and self.has("consistent", among):
            return True
        return self.has("distinctive", among) or self.has("contradicts", among)

    def _cells(self, among: Sequence[int] | None) -> Sequence[Count]:
        return self.candidates if among is None else [self.candidates[n] for n in among]


@dataclass(frozen=True)
class HabitTable:
    """The habits of one questioned text or account. The rows that say most come first."""

    name: str
    keys: tuple[int, ...]  # of the questioned texts
    candidates: tuple[str, ...]  # in the order of their names
    rows: tuple[Row, ...]
    cautions: tuple[str, ...]

    def marked(self, candidate: int, mark: Mark) -> int:
        """In how many rows a candidate has a mark. Rows overlap, so this is no score."""
        return sum(mark in row.candidates[candidate].marks for row in self.rows)

    def in_order(self, most: int) -> list[int]:
        """The candidates' numbers, in the order in which they are shown.

        That is by name if there are no more than `most`, and otherwise by their distinctive rows
        less their contradicting ones.
        """
        everyone = list(range(len(self.candidates)))
        if len(everyone) <= most:
            return everyone
        everyone.sort(key=lambda n: -self.marked(n, "consistent"))
        return sorted(
            everyone, key=lambda n: self.marked(n, "contradicts") - self.marked(n, "distinctive")
        )


@dataclass(frozen=True, slots=True)
class Line:
    """One chance in its context, and the form that was taken."""

    key: int  # of the writing
    id: str
    form: str
    start: int  # in its own words
    end: int
    before: str
    text: str
    after: str
