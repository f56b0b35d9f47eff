"""Which of the habit table's rows and candidates are in sight."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from forensics_app.gui.habits.grid import CANDIDATES_AT_ONCE
from forensics_app.gui.widgets import plain

if TYPE_CHECKING:
    from analysis.evidence.habits.table import HabitTable, Row

_KINDS: dict[str, Callable[["Row", list[int]], bool]] = {
    "All rows": lambda row, shown: True,
    "Rows that tell apart": lambda row, shown: row.tells_apart(shown),
    "Distinctive": lambda row, shown: row.has("distinctive", shown),
    "Contradicting": lambda row, shown: row.has("contradicts", shown),
    "Found in this case": lambda row, shown: row.habit.source == "case",
    "Your rows": lambda row, shown: row.habit.source == "analyst",
}


class RowFilter(QWidget):
    """Filters the habit table's rows by their kind, and by words in them."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.kind = plain.choice("Rows to show", list(_KINDS), 17)
        self.search = plain.field("Find a habit or family", hint="Find a habit or family")
        self.search.setClearButtonEnabled(True)
        self.setLayout(plain.row(self.kind, self.search, grow=self.search))
        self.kind.currentIndexChanged.connect(self.changed)
        self.search.textChanged.connect(self.changed)

    def rows(self, table: "HabitTable", shown: list[int]) -> list["Row"]:
        sought, wanted = self.search.text().casefold(), _KINDS[self.kind.currentText()]
        return [
            row
            for row in table.rows
            if sought in f"{row.form}\n{row.habit.name}\n{row.habit.family}".casefold()
            and wanted(row, shown)
        ]


class CandidatePages(QWidget):
    """Pages through the candidates, or finds them by name. It is hidden if they all fit."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._names: tuple[str, ...] = ()
        self._order: list[int] = []
        self._first = 0
        self.search = plain.field("Find candidates", hint="Find candidates: Pat; Sam; …")
        self.search.setClearButtonEnabled(True)
        self.search.setFixedWidth(300)
        self.place = plain.ElidedLabel(role="quiet")
        self._back = plain.button("Previous", lambda: self._turn(self._first - CANDIDATES_AT_ONCE))
        self._on = plain.button("Next", lambda: self._turn(self._first + CANDIDATES_AT_ONCE))
        self.setLayout(plain.row(self.place, self.search, self._back, self._on, grow=self.place))
        self.search.textChanged.connect(self._searched)

    @property
    def shown(self) -> list[int]:
        return self._matching()[self._first : self._first + CANDIDATES_AT_ONCE]

    def offer(self, names: tuple[str, ...], order: list[int]) -> None:
        self._names, self._order = names, order
        self.setVisible(len(names) > CANDIDATES_AT_ONCE)
        self._turn(0)

    def _matching(self) -> list[int]:
        sought = [part.strip() for part in self.search.text().casefold().split(";") if part.strip()]
        if not sought or len(self._names) <= CANDIDATES_AT_ONCE:
            return self._order
        return [n for n in self._order if any(one in self._names[n].casefold() for one in sought)]

    def _searched(self) -> None:
        self._turn(0)

    def _turn(self, first: int) -> None:
        self._first, total = first, len(self._matching())
        last = min(first + CANDIDATES_AT_ONCE, total)
        self._back.setEnabled(first > 0)
        self._on.setEnabled(last < total)
        self.place.setText(
            f"Candidates {first + 1:,}–{last:,} of {total:,}, by distinctive less contradicting"
            " rows. This is no finding: among many, an innocent may match well."
            if total
            else "No candidate has that name."
        )
        self.changed.emit()
