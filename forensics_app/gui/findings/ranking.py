"""The candidates on the verbal scale. Only one whom the finding names is picked out."""

from dataclasses import dataclass
from math import ceil

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QWidget

from analysis.decision import verbal
from analysis.record import Analysis, Candidate, Result
from forensics_app.gui import theme
from forensics_app.gui.widgets import plain
from forensics_app.gui.widgets.delegates import PaintDelegate, draw_line
from forensics_app.gui.widgets.table import Cell, Column, Table, place_of
from forensics_app.report import wording

_SEEN_AT_ONCE = 6  # with more candidates, one can be found by name
_BAR_SHARE = 0.3  # of a row's width


@dataclass(frozen=True, slots=True)
class _Row:
    """What is drawn for one candidate. `length` and `threshold` are shares of half the bar."""

    name: str
    ratio: str
    support: str
    named: bool
    length: float | None
    threshold: float


class Ranking(QWidget):
    """The ranked candidates, each with a ratio, its words on the scale, and a bar."""

    def __init__(self) -> None:
        super().__init__()
        self._analysis: Analysis | None = None
        self._named: str | None = None
        self._ranks: dict[Candidate, int] = {}
        self._threshold, self._reach = 0.0, 3
        self.search = plain.field("Find a candidate", hint="Find a candidate")
        self.search.setClearButtonEnabled(True)
        self.search.textEdited.connect(self._narrow)
        self.table = Table("Ranking", [Column("Candidate", self._cell)])
        self.table.horizontalHeader().hide()
        self.table.set_lines(2)
        self.table.setItemDelegate(PaintDelegate(self.table, _draw))
        self.title = plain.label(role="strong", wrap=True)
        self.legend = plain.label(role="quiet", wrap=True)
        self.missing = plain.label(role="problem", wrap=True)
        parts = (self.title, self.search, self.table, self.missing, self.legend)
        self.setLayout(plain.column(*parts, grow=self.table, gap=3))

    def show_result(self, analysis: Analysis, result: Result) -> None:
        if analysis is not self._analysis:
            warning, left_out = wording.not_excluded(analysis), len(wording.not_compared(analysis))
            brief = f"{left_out:,} could not be compared, and no finding excludes them."
            self.missing.setText(brief if left_out > 1 else warning)
            self.missing.setToolTip(plain.tip(warning))
            self.missing.setVisible(bool(self.missing.text()))
        self._analysis = analysis
        self._named, self._threshold = result.author, analysis.threshold
        self._reach = ceil(max(3, analysis.threshold, analysis.upper_bound, -analysis.lower_bound))
        self._ranks = {one: rank for rank, one in enumerate(result.candidates, 1)}
        self.title.setText(_title(result, len(analysis.writers)))
        naming = f"Naming takes a ratio of {verbal.ratio(analysis.threshold)} (dashed)."
        self.legend.setText(naming if wording.rated(result) else "")
        self.legend.setToolTip(plain.tip(analysis.rule))
        self.search.clear()
        self.search.setVisible(len(result.candidates) > _SEEN_AT_ONCE)
        self.table.empty.setText(
            f"None of these {len(result.candidates):,} has that name."
            if result.candidates
            else "No candidate could be compared."
        )
        self.table.set_rows(result.candidates)

    def _narrow(self) -> None:
        sought, current = self.search.text().casefold(), self.table.current
        rows = [one for one in self._ranks if sought in one.author.casefold()]
        self.table.set_rows(rows, place_of(rows, lambda one: one == current))

    def _cell(self, candidate: Candidate) -> Cell:
        name, log10_lr = candidate.author, candidate.log10_lr
        meaning = wording.ratio_in_words(name, log10_lr, self._analysis)
        if self._analysis and candidate.masked_log10_lr is not None:
            second = wording.second_ratio(self._analysis)[1]
            meaning += f" As a check, {second} is {verbal.ratio(candidate.masked_log10_lr)}."
        words, ratio = verbal.support(log10_lr), wording.ratio_figure(log10_lr)
        ranked = log10_lr is not None and len(self._ranks) > _SEEN_AT_ONCE
        row = _Row(
            f"{self._ranks[candidate]:,}. {name}" if ranked else name,
            ratio,
            words.replace(" support for", " for").replace(" support against", " against"),
            name == self._named,
            None if log10_lr is None else log10_lr / self._reach,
            self._threshold / self._reach,
        )
        return Cell(f"{name}: {ratio}, {words}", bold=row.named, tip=meaning, value=row)


def _title(result: Result, held: int) -> str:
    if held == 1:
        return "The one candidate" + ("" if result.author else ", who is not named")
    shown = len(result.candidates)
    title = f"The first {shown:,} of {held:,}" if shown < held else "Candidates"
    if not wording.rated(result):
        return f"{title}: with no ratio, their order means nothing"
    return title if result.author else f"{title}: none is named"


def _draw(painter: QPainter, box: QRectF, row: _Row) -> None:
    ratio = painter.fontMetrics().horizontalAdvance(f"{row.ratio}00")
    bar = 0 if row.length is None else _BAR_SHARE * box.width()
    draw_line(painter, box.adjusted(0, 0, -ratio, 0), 0, row.name, bold=row.named)
    draw_line(painter, box, 0, row.ratio, bold=row.named, right=True)
    draw_line(painter, box.adjusted(0, 0, -bar, 0), 1, row.support, "quiet")
    if row.length is None:
        return
    half, level = bar / 2, box.center().y() + box.height() / 4
    middle = round(box.right() - half)
    fill = "against_fill" if row.length < 0 else "supporting" if row.named else "quiet"
    drawn = QRectF(middle, level - 5, row.length * half, 8).normalized()
    painter.fillRect(drawn, theme.colour(fill))
    for x, style in (
        (middle, Qt.PenStyle.SolidLine),
        (middle + row.threshold * half, Qt.PenStyle.DashLine),
    ):
        painter.setPen(QPen(theme.colour("text", 0.7), 1, style))
        painter.drawLine(QLineF(x, level - 9, x, level + 7))
