"""The candidates on the verbal scale. Only one whom the finding names is picked out."""

from math import ceil

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QWidget

from analysis.decision import verbal
from analysis.record import Analysis, Candidate, Result
from forensics_app.gui import theme
from forensics_app.gui.widgets import plain
from forensics_app.gui.widgets.delegates import Drawn
from forensics_app.gui.widgets.table import Cell, Column, Table
from forensics_app.report import wording


class Ranking(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._analysis: Analysis | None = None
        self._named: str | None = None
        self._threshold, self._reach = 0.0, 3
        columns: list[Column[Candidate]] = [
            Column("Candidate", self._name),
            Column("", self._bar, 10),
            Column("Ratio", self._ratio, 6, True),
            Column("Support", self._support, 22),
        ]
        self.table = Table("Ranking", columns, "No candidate could be compared.")
        self.table.setItemDelegateForColumn(1, Drawn(self.table, _draw_bar))
        self.title = plain.Line(role="strong")
        self.legend = plain.Line(role="quiet")
        self.missing = plain.label(role="problem", wrap=True)
        self.title.setMinimumHeight(26)
        self.setLayout(plain.column(self.title, self.table, self.missing, self.legend, gap=3))

    def show_result(self, analysis: Analysis, result: Result) -> None:
        if analysis is not self._analysis:
            self.missing.setText(wording.not_excluded(analysis))
            self.missing.setVisible(bool(self.missing.text()))
        self._analysis = analysis
        self._named, self._threshold = result.author, analysis.threshold
        self._reach = ceil(max(3, analysis.threshold, analysis.upper_bound, -analysis.lower_bound))
        self.title.setText(_title(result, len(analysis.writers)))
        naming = f"Naming takes {verbal.ratio(analysis.threshold)}, the dashed line."
        self.legend.setText(
            f"Left is against, right is for. {naming}" if wording.rated(result) else ""
        )
        self.legend.setToolTip(plain.tip(analysis.rule))
        self.table.set_rows(result.candidates)

    def _name(self, candidate: Candidate) -> Cell:
        return Cell(candidate.author, bold=candidate.author == self._named)

    def _bar(self, candidate: Candidate) -> Cell:
        meaning = wording.ratio_in_words(candidate.author, candidate.log10_lr, self._analysis)
        if candidate.log10_lr is None:
            return Cell(meaning)
        shares = [candidate.log10_lr / self._reach, self._threshold / self._reach]
        return Cell(meaning, value=[*shares, candidate.author == self._named])

    def _ratio(self, candidate: Candidate) -> Cell:
        meaning = wording.ratio_in_words(candidate.author, candidate.log10_lr, self._analysis)
        if self._analysis and candidate.masked_log10_lr is not None:
            second = wording.second_ratio(self._analysis)[1]
            meaning += f" As a check, {second} is {verbal.ratio(candidate.masked_log10_lr)}."
        figure = wording.ratio_figure(candidate.log10_lr)
        return Cell(figure, bold=candidate.author == self._named, tip=meaning)

    def _support(self, candidate: Candidate) -> Cell:
        words = verbal.support(candidate.log10_lr)
        short = words.replace(" support for", " for").replace(" support against", " against")
        return Cell(short, bold=candidate.author == self._named, tip=words)


def _title(result: Result, held: int) -> str:
    if held == 1:
        return "The one candidate" + ("" if result.author else ", who is not named")
    shown = len(result.candidates)
    title = f"The first {shown:,} of {held:,} candidates" if shown < held else "Candidates"
    if not wording.rated(result):
        return f"{title}: with no ratio, their order means nothing"
    return title if result.author else f"{title}: ranked, but none is named"


def _draw_bar(painter: QPainter, box: QRectF, value: tuple[float, float, bool]) -> None:
    share, threshold, named = value
    middle, half = round(box.center().x()), box.width() / 2
    fill = "against_fill" if share < 0 else "supporting" if named else "quiet"
    bar = QRectF(middle, box.center().y() - 5, share * half, 10).normalized()
    painter.fillRect(bar, theme.colour(fill))
    for x, style in (
        (middle, Qt.PenStyle.SolidLine),
        (middle + threshold * half, Qt.PenStyle.DashLine),
    ):
        painter.setPen(QPen(theme.colour("text", 0.7), 1, style))
        painter.drawLine(QLineF(x, box.top(), x, box.bottom()))
