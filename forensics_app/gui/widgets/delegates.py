"""Item delegates for table cells that need more than left-aligned text."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QModelIndex, QObject, QPersistentModelIndex, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from forensics_app.gui import theme
from forensics_app.gui.widgets import plain
from forensics_app.report.printable import fenced

Index = QModelIndex | QPersistentModelIndex


class ElideLeftDelegate(QStyledItemDelegate):
    """Shortens text at its start, where the end matters most."""

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        option.textElideMode = Qt.TextElideMode.ElideLeft


class PaintDelegate(QStyledItemDelegate):
    """Draws a cell's `value` in place of its text, which is left for screen readers."""

    def __init__(self, parent: QObject, draw: Callable[[QPainter, QRectF, Any], None]) -> None:
        super().__init__(parent)
        self._draw = draw

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        option.text = ""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        if value := index.data(Qt.ItemDataRole.UserRole):
            painter.save()
            painter.setFont(option.font)
            self._draw(painter, QRectF(option.rect).adjusted(7, 0, -7, 0), value)
            painter.restore()


def draw_line(
    painter: QPainter,
    box: QRectF,
    line: int,
    text: str,
    ink: str = "text",
    *,
    bold: bool = False,
    right: bool = False,
) -> None:
    """The first or second line of a cell, cut at its end if it must be."""
    font = painter.font()
    font.setBold(bold)
    painter.setFont(font)
    painter.setPen(theme.colour(ink))
    metrics, flags = painter.fontMetrics(), Qt.AlignmentFlag
    top = box.center().y() + (line - 1) * metrics.height()
    painter.drawText(
        QRectF(box.left(), top, box.width(), metrics.height()),
        flags.AlignVCenter | (flags.AlignRight if right else flags.AlignLeft),
        metrics.elidedText(
            fenced(plain.one_line(text)), Qt.TextElideMode.ElideRight, int(box.width())
        ),
    )
