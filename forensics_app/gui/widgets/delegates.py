"""Cells that are more than left-aligned text."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QModelIndex, QObject, QPersistentModelIndex, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

Index = QModelIndex | QPersistentModelIndex


class CutOnTheLeft(QStyledItemDelegate):
    """For text whose end matters most."""

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        option.textElideMode = Qt.TextElideMode.ElideLeft


class Drawn(QStyledItemDelegate):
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
