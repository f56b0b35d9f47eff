"""A writer's style measures, each against the range of the other writers'."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from forensics_app.gui import theme
from forensics_app.gui.widgets.delegates import PaintDelegate
from forensics_app.gui.widgets.table import Cell, Column, Table

if TYPE_CHECKING:
    from analysis.features.comparison import Measure

_DOT = 4.5
_MEANINGS = {
    "Yule's K": "How much the writer repeats words. Higher is more repetitive.",
    "Honoré's R": "How many words the writer uses only once. Higher is a richer vocabulary.",
    "Flesch-Kincaid grade": "The US school year needed to read it, by word and sentence length.",
    "Gunning fog index": "The years of schooling needed to read it, by long words and sentences.",
    "Stop words in 100 words": "Stop words are the commonest small ones, such as “the” and “of”.",
}


def table() -> "Table[Measure]":
    columns: list[Column[Measure]] = [
        Column("Measure", _name, 20, fitted=True),
        Column("Writer", lambda m: Cell(_figure(m.value), bold=_stands_out(m)), 6, True),
        Column("Others’ median", lambda measure: _figure(measure.others_median), 6, True),
        Column("Place among the others", _place),
    ]
    made = Table("Style measures", columns)
    made.setItemDelegateForColumn(3, PaintDelegate(made, _draw_place))
    return made


def key(compared: int, others: int) -> str:
    """How to read the table, where `compared` of the case's other writers were measured."""
    if not others:
        return "There is nobody to compare with. Add other candidates, or reference writings."
    whom = "the others" if compared == others else f"{compared:,} of the {others:,} others"
    return (
        f"The dot is this writer; the bar is the range of {whom}, with their median. Bold lies"
        " outside it. Each row has its own scale. A profile describes a writer, and judges no text."
    )


def _name(measure: "Measure") -> Cell:
    return Cell(measure.name, bold=_stands_out(measure), tip=_MEANINGS.get(measure.name, ""))


def _figure(value: float | None) -> str:
    if value is None:
        return "–"
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.1f}"


def _stands_out(measure: "Measure") -> bool:
    low, high = measure.others_lowest, measure.others_highest
    return low is not None and high is not None and not low <= measure.value <= high


def _place(measure: "Measure") -> Cell:
    low, middle, high = measure.others_lowest, measure.others_median, measure.others_highest
    if low is None or middle is None or high is None:
        return Cell("")
    least, most = min(low, measure.value), max(high, measure.value)
    values = (low, middle, high, measure.value)
    shares = [(value - least) / (most - least) if most > least else 0.5 for value in values]
    return Cell(f"The other writers range from {_figure(low)} to {_figure(high)}.", value=shares)


def _draw_place(painter: QPainter, box: QRectF, shares: list[float]) -> None:
    low, middle, high, own = (box.left() + _DOT + s * (box.width() - 2 * _DOT) for s in shares)
    y = box.center().y()
    painter.fillRect(QRectF(low, y - 3, high - low, 6), theme.colour("quiet", 0.4))
    painter.setPen(theme.colour("quiet"))
    painter.drawLine(QLineF(middle, y - 6, middle, y + 5))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour("supporting"))
    painter.drawEllipse(QPointF(own, y), _DOT, _DOT)
