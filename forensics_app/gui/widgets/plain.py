"""Makers of labels, buttons and layouts that never take their text for HTML."""

import html
from collections.abc import Callable
from datetime import datetime

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QComboBox,
    QFrame,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QSplitter,
    QWidget,
)

from forensics_app.report.printable import fenced

Part = QWidget | QLayout | None
"""In a row or column, None is a stretch of empty space."""

_MOST_IN_A_TIP = 600


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setProperty("role", role)
    made.setWordWrap(wrap)
    if wrap:
        made.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        made.setMinimumWidth(1)  # or one long word would widen the window
    return made


class ElidedLabel(QLabel):
    """A one-line label that ends in an ellipsis if it is too long. Its tooltip has the rest."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setText(text)

    def setText(self, text: str) -> None:
        super().setText(one_line(text[:_MOST_IN_A_TIP]))
        self.setToolTip(tip(text))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        box = self.contentsRect()
        text = fenced(self.text())
        text = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
        with QPainter(self) as painter:
            painter.drawText(box, self.alignment(), text)


def tip(text: str) -> str:
    """A tooltip that shows the text as it is. Tooltips have no plain mode, so this is HTML."""
    shown = text if len(text) <= _MOST_IN_A_TIP else text[:_MOST_IN_A_TIP] + "…"
    return f'<p style="white-space: pre-wrap">{html.escape(shown)}</p>' if text else ""


def literal(text: str) -> str:
    """Text made safe for a menu or button, where "&" or a tab would mark a shortcut."""
    return one_line(text).replace("&", "&&")


def one_line(text: str) -> str:
    return " ".join(text.replace("\t", " ").splitlines())


def local_time(moment: str) -> str:
    """An audit entry's time, on this computer's clock."""
    try:
        return datetime.fromisoformat(moment).astimezone().strftime("%Y-%m-%d %H:%M")
    except (ValueError, OSError, OverflowError):  # an altered log must still be readable
        return moment


class _Button(QPushButton):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Click on Enter, which Qt would ignore or pass to a dialog's main button."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()


def button(text: str, pressed: Callable[[], object], role: str = "") -> QPushButton:
    made = _Button(text)
    made.setProperty("role", role)
    made.setAutoDefault(False)
    made.clicked.connect(lambda: pressed())
    return made


def field(name: str, text: str = "", hint: str = "") -> QLineEdit:
    made = QLineEdit(text)
    made.setAccessibleName(name)
    made.setPlaceholderText(hint)
    return made


def choice(name: str, options: list[str], letters: int = 14) -> QComboBox:
    made = QComboBox()
    made.setAccessibleName(name)
    made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    made.setMinimumContentsLength(letters)
    made.addItems(options)
    return made


def row(*parts: Part, grow: Part = None, margin: int = 0, gap: int = 8) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, parts, grow, margin, gap)


def column(*parts: Part, grow: Part = None, margin: int = 0, gap: int = 6) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, parts, grow, margin, gap)


def panel(layout: QLayout, role: str = "") -> QFrame:
    made = QFrame()
    made.setProperty("role", role)
    made.setLayout(layout)
    return made


def split(*parts: tuple[QWidget, int], down: bool = False) -> QSplitter:
    """Widgets side by side, or one above another, each with its share of the room."""
    made = QSplitter(Qt.Orientation.Vertical if down else Qt.Orientation.Horizontal)
    made.setChildrenCollapsible(False)
    made.setHandleWidth(10)
    for widget, _ in parts:
        made.addWidget(widget)
    made.setSizes([share * 100 for _, share in parts])
    return made


def set_role(widget: QWidget, role: str) -> None:
    """Change which rules of the style sheet apply to a widget."""
    widget.setProperty("role", role)
    widget.style().unpolish(widget)
    widget.style().polish(widget)
    QApplication.sendEvent(widget, QEvent(QEvent.Type.StyleChange))  # to measure its border anew


def _box(
    direction: QBoxLayout.Direction, parts: tuple[Part, ...], grow: Part, margin: int, gap: int
) -> QBoxLayout:
    box = QBoxLayout(direction)
    box.setContentsMargins(margin, margin, margin, margin)
    box.setSpacing(gap)
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part, int(part is grow))
        else:
            box.addWidget(part, int(part is grow))
    return box
