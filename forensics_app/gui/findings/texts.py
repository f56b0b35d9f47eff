"""The list of questioned texts and accounts, each over its finding."""

from collections.abc import Mapping
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from analysis.prose import count
from analysis.record import Analysis, Result
from forensics_app.case.exhibits import NO_EXHIBIT, Exhibit
from forensics_app.gui import theme
from forensics_app.gui.session import Session
from forensics_app.gui.widgets import plain
from forensics_app.gui.widgets.delegates import Drawn, draw_line
from forensics_app.gui.widgets.table import Cell, Column, Table, place_of
from forensics_app.report import wording

_MOST_ROWS = 3  # in sight at once, to leave the candidates room
_TONES: dict[str, theme.Tone] = {
    "supports": "supporting",
    "none": "against",
    "inconclusive": "quiet",
}


@dataclass(frozen=True, slots=True)
class Judged:
    """A text's result, or an account's."""

    result: Result
    account: bool


def with_exhibit(text: Result, exhibits: Mapping[int, Exhibit]) -> str:
    """Its id, after its exhibit number if it has one."""
    number = exhibits.get(text.keys[0], NO_EXHIBIT).number
    return f"{number} · {text.id}" if number else text.id


class Texts(QWidget):
    """A text can be found by its id, its exhibit number or its finding."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._all: list[Judged] = []
        self.search = plain.field("Find a text or finding", hint="Find a text or finding")
        self.search.setClearButtonEnabled(True)
        self.search.textChanged.connect(self._narrow)
        self.table = Table(
            "Questioned texts", [Column("Text", self._cell)], "None has those words."
        )
        self.table.horizontalHeader().hide()
        self.table.set_lines(2)
        self.table.setMinimumHeight(self.table.height_for(1))
        self.table.setItemDelegate(Drawn(self.table, _draw_lines))
        self.setLayout(plain.column(self.search, self.table, gap=3))

    def show_analysis(self, analysis: Analysis) -> None:
        self._all = [Judged(result, True) for result in analysis.accounts]
        self._all += [Judged(result, False) for result in analysis.texts]
        self.search.setPlaceholderText(
            f"Find among {len(self._all):,} findings" if self._all[1:] else "Find a text or finding"
        )
        self._narrow()

    @property
    def wanted_height(self) -> int:
        rows = self.table.height_for(min(len(self._all), _MOST_ROWS))
        return self.search.sizeHint().height() + 3 + rows

    def _narrow(self) -> None:
        sought, current = self.search.text().casefold(), self.table.current
        rows = [o for o in self._all if not sought or sought in self._cell(o).text.casefold()]
        was = self._title(current) if current else None
        kept = [place for place, one in enumerate(rows) if self._title(one) == was]
        named = place_of(rows, lambda one: one.result.author is not None)
        self.table.set_rows(rows, kept[0] if kept else named)

    def _title(self, judged: Judged) -> str:
        result = judged.result
        if judged.account:
            return f"Account {result.id} ({count(len(result.keys), 'text')})"
        return with_exhibit(result, self._session.overview.exhibits)

    def _cell(self, judged: Judged) -> Cell:
        title, finding = self._title(judged), wording.short_finding(judged.result)
        return Cell(f"{title}: {finding}", value=[title, finding, _TONES[judged.result.finding]])


def _draw_lines(painter: QPainter, box: QRectF, lines: list[str]) -> None:
    title, finding, tone = lines
    draw_line(painter, box, 0, title, bold=True)
    draw_line(painter, box, 1, finding, tone)
