"""The habit table itself, in which a cell is chosen and not a row."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from forensics_app.gui import theme
from forensics_app.gui.widgets import plain
from forensics_app.gui.widgets.delegates import PaintDelegate, draw_line
from forensics_app.gui.widgets.table import Cell, Column, Table
from forensics_app.report import habit_wording as wording

if TYPE_CHECKING:
    from analysis.evidence.habits.table import HabitTable, Row

CANDIDATES_AT_ONCE = 5
_QUESTIONED, _FIRST_CANDIDATE = 1, 3  # columns


@dataclass(frozen=True, slots=True)
class _Words:
    """One of a cell's two lines."""

    text: str
    tone: theme.Tone = "text"
    bold: bool = False


class HabitGrid(Table["Row"]):
    """A column each for the form, the questioned text, the background, and a few candidates."""

    def __init__(self) -> None:
        self._table: HabitTable | None = None
        self._shown: Sequence[int] = ()
        columns: list[Column[Row]] = [
            Column("Form", _form, 29),
            Column("Questioned", self._questioned, 16),
            Column("Background", _background, 9),
            *(Column("", partial(self._candidate, n)) for n in range(CANDIDATES_AT_ONCE)),
        ]
        super().__init__("The habit table", columns)
        self.setSelectionBehavior(self.SelectionBehavior.SelectItems)
        self.setShowGrid(True)
        self.setItemDelegate(PaintDelegate(self, _draw))
        self.set_lines(2)

    @property
    def author(self) -> str | None:
        """The candidate whose cell is chosen; None in the columns before theirs."""
        slot = self.currentIndex().column() - _FIRST_CANDIDATE
        if self._table and 0 <= slot < len(self._shown):
            return self._table.candidates[self._shown[slot]]
        return None

    def show_table(self, table: "HabitTable", rows: Sequence["Row"], shown: Sequence[int]) -> None:
        """Show these rows, and the candidates numbered in `shown`, keeping the selected cell."""
        was, column = self.current, max(self.currentIndex().column(), _QUESTIONED)
        self._table, self._shown = table, shown
        across = Qt.Orientation.Horizontal
        self.model().setHeaderData(0, across, f"Form ({len(rows):,} of {len(table.rows):,} rows)")
        for slot in range(CANDIDATES_AT_ONCE):
            name = table.candidates[shown[slot]] if slot < len(shown) else ""
            place = _FIRST_CANDIDATE + slot
            self.model().setHeaderData(place, across, plain.one_line(name))
            self.model().setHeaderData(place, across, plain.tip(name), Qt.ItemDataRole.ToolTipRole)
            self.setColumnHidden(place, slot >= len(shown))
        self.set_rows(rows, None)
        if rows:
            same = (n for n, row in enumerate(rows) if was and _is_same(row, was))
            column = min(column, _FIRST_CANDIDATE + len(shown) - 1)
            self.setCurrentIndex(self.model().index(next(same, 0), column))

    def _questioned(self, row: "Row") -> Cell:
        several = self._table is not None and len(self._table.keys) > 1
        said = wording.questioned(row, several)
        counted, _, rest = said.partition(", ")
        return _cell(said, _Words(counted), _Words(rest, "quiet"))

    def _candidate(self, slot: int, row: "Row") -> Cell:
        if slot >= len(self._shown):
            return Cell("")
        one = row.candidates[self._shown[slot]]
        marks, said = ", ".join(one.marks), wording.cell(row, one)
        tone: theme.Tone = "against" if "contradicts" in one.marks else "supporting"
        return _cell(
            f"{said}: {marks}" if marks else said,
            _Words(wording.short_cell(row, one), "text" if one.chances else "quiet"),
            _Words(marks, tone, one.marks != ("consistent",)),
        )


def _is_same(row: "Row", other: "Row") -> bool:
    return (row.habit.name, row.form) == (other.habit.name, other.form)


def _form(row: "Row") -> Cell:
    theirs = row.habit.source == "analyst"
    about = f"Yours: {row.habit.name}" if theirs else row.habit.name
    said = f"“{row.form}” in {row.habit.name} ({wording.origin(row)})"
    return _cell(said, _Words(row.form, bold=True), _Words(about, "quiet"))


def _background(row: "Row") -> Cell:
    share = wording.share(row)
    return _cell(share, _Words(share, "text" if row.background else "quiet"), _Words(""))


def _cell(said: str, first: _Words, second: _Words) -> Cell:
    return Cell(said, tip=said, value=_Lines(first, second))


@dataclass(frozen=True, slots=True)
class _Lines:
    first: _Words
    second: _Words


def _draw(painter: QPainter, box: QRectF, lines: _Lines) -> None:
    for number, words in enumerate((lines.first, lines.second)):
        draw_line(painter, box, number, words.text, words.tone, bold=words.bold)
