"""The list of questioned texts and accounts, each over its finding."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from analysis.record import Analysis, Result
from forensics_app.gui import theme
from forensics_app.gui.widgets import plain
from forensics_app.gui.widgets.delegates import Drawn
from forensics_app.gui.widgets.table import Cell, Column, Table, place_of
from forensics_app.report import wording
from forensics_app.report.printable import fenced

_TONES: dict[str, theme.Tone] = {
    "supports": "supporting",
    "none": "against",
    "inconclusive": "quiet",
}


@dataclass(frozen=True, slots=True)
class Judged:
    result: Result
    account: bool

    @property
    def title(self) -> str:
        if self.account:
            return f"Account {self.result.id} ({wording.count(len(self.result.keys), 'text')})"
        return self.result.id

    @property
    def summary(self) -> str:
        return f"{self.title}: {wording.short_finding(self.result)}"


class Texts(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._all: list[Judged] = []
        self.search = plain.field("Find a text or finding", hint="Find a text or finding")
        self.search.setClearButtonEnabled(True)
        self.search.textChanged.connect(self._narrow)
        self.table = Table("Questioned texts", [Column("Text", _cell)], "None has those words.")
        self.table.horizontalHeader().hide()
        self.table.set_lines(2)
        self.table.setItemDelegate(Drawn(self.table, _draw_lines))
        self.about = plain.label(role="quiet", wrap=True)
        self.setLayout(plain.column(self.search, self.table, self.about))

    def show_analysis(self, analysis: Analysis) -> None:
        self._all = [Judged(result, True) for result in analysis.accounts]
        self._all += [Judged(result, False) for result in analysis.texts]
        self._narrow()

    def _narrow(self) -> None:
        sought, current = self.search.text().casefold(), self.table.current
        rows = [one for one in self._all if not sought or sought in one.summary.casefold()]
        kept = [place for place, one in enumerate(rows) if current and one.title == current.title]
        named = place_of(rows, lambda one: one.result.author is not None)
        self.table.set_rows(rows, kept[0] if kept else named)


def _cell(judged: Judged) -> Cell:
    result = judged.result
    lines = [judged.title, wording.short_finding(result), _TONES[result.finding]]
    return Cell(judged.summary, value=lines)


def _draw_lines(painter: QPainter, box: QRectF, lines: list[str]) -> None:
    title, finding, tone = lines
    font = painter.font()
    for text, ink, edge in (
        (title, "text", Qt.AlignmentFlag.AlignTop),
        (finding, tone, Qt.AlignmentFlag.AlignBottom),
    ):
        font.setBold(edge == Qt.AlignmentFlag.AlignTop)
        painter.setFont(font)
        painter.setPen(theme.colour(ink))
        cut = Qt.TextElideMode.ElideMiddle
        shown = painter.fontMetrics().elidedText(
            fenced(plain.one_line(text)), cut, int(box.width())
        )
        painter.drawText(box.adjusted(0, 3, 0, -3), edge, shown)
