"""A writing exactly as typed, with stretches marked. A long one is shown a part at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit, QToolTip, QWidget

from forensics_app.gui import theme
from forensics_app.gui.widgets import plain
from forensics_app.gui.widgets.offsets import Offsets

PART = 6_000
"""Characters shown at once. Qt lays out and marks this many without a pause."""

Underline = QTextCharFormat.UnderlineStyle


@dataclass(frozen=True, slots=True)
class Mark:
    """How the code points from `start` to `end` are drawn. Colours are `theme.Colours` names."""

    start: int
    end: int
    fill: str = ""
    depth: float = 1
    ink: str = ""
    underline: Underline | None = None
    line: str = "text"  # the underline's colour
    italic: bool = False
    tip: str = ""


class TextView(QWidget):
    """A read-only text with marks. All its offsets are code points of that text."""

    clicked = Signal(int)
    selection_changed = Signal()

    def __init__(self, name: str, part: int = PART) -> None:
        super().__init__()
        self._part = part
        self.text = ""
        self.marks: Sequence[Mark] = ()
        self._offsets = Offsets("", 0, 0)
        self._highlighted: tuple[int, int] | None = None
        self.page = QTextEdit(readOnly=True, undoRedoEnabled=False)
        self.page.setAccessibleName(name)
        self.page.setProperty("role", "reading")
        self.page.setAcceptDrops(False)
        self.page.setTabChangesFocus(True)
        flags = Qt.TextInteractionFlag
        self.page.setTextInteractionFlags(
            flags.TextSelectableByMouse | flags.TextSelectableByKeyboard
        )
        self.page.document().setDocumentMargin(8)
        self.page.viewport().installEventFilter(self)
        self.page.selectionChanged.connect(self.selection_changed)
        self._where = plain.label(role="quiet")
        self._earlier = plain.button("Earlier part", lambda: self._turn(-1), "link")
        self._later = plain.button("Later part", lambda: self._turn(1), "link")
        self._pager = plain.panel(plain.row(self._where, None, self._earlier, self._later))
        self.setLayout(plain.column(self.page, self._pager, gap=2))
        self._pager.hide()

    @property
    def selection(self) -> tuple[int, int] | None:
        cursor, offset = self.page.textCursor(), self._offsets.offset
        start, end = offset(cursor.selectionStart()), offset(cursor.selectionEnd())
        return (start, end) if start < end else None

    def show_text(self, text: str, marks: Sequence[Mark] = (), instead: str = "") -> None:
        """Show a text, or `instead` if it is empty. Where marks overlap, the later one shows.

        If the text is the one already shown, the scroll position is kept.
        """
        same = text == self.text
        scrolled = self.page.verticalScrollBar().value() if same else 0
        self.text, self.marks, self._highlighted = text, marks, None
        self.page.setPlaceholderText(instead)
        self._draw(self._offsets.start if same else 0)
        self.page.verticalScrollBar().setValue(scrolled)

    def highlight(self, start: int, end: int) -> None:
        """Scroll to a stretch, and show it in reversed colours."""
        if not self._offsets.start <= start < self._offsets.end:
            self._draw(max(0, start - self._part // 2))
        self._highlighted = (start, end)
        light = QTextEdit.ExtraSelection()
        light.cursor = self._cursor(start, end)
        look = QTextCharFormat()
        look.setBackground(theme.colour("text"))
        look.setForeground(theme.colour("surface"))
        light.format = look
        self.page.setExtraSelections([light])
        if not self.page.hasFocus():
            self.page.setTextCursor(self._cursor(start, start))

    def clear_highlight(self) -> None:
        self._highlighted = None
        self.page.setExtraSelections([])

    def eventFilter(self, watched: object, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            offset = self._offset_at(event.pos())
            tips = (m.tip for m in reversed(self.marks) if m.tip and m.start <= offset < m.end)
            QToolTip.showText(event.globalPos(), plain.tip(next(tips, "")), self)
            return True
        released = event.type() == QEvent.Type.MouseButtonRelease
        if released and isinstance(event, QMouseEvent) and not self.selection:
            self.clicked.emit(self._offset_at(event.position().toPoint()))
        return False

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:
            self._draw(self._offsets.start)
            if self._highlighted:
                self.highlight(*self._highlighted)

    def _offset_at(self, point: QPoint) -> int:
        cursor = self.page.cursorForPosition(point)
        # Qt gives the nearest gap between letters, which may lie after the one under the pointer.
        after = self.page.cursorRect(cursor).x() > point.x() and cursor.positionInBlock() > 0
        return self._offsets.offset(cursor.position()) - after

    def _turn(self, parts: int) -> None:
        self._draw(max(0, self._offsets.start + parts * self._part))

    def _draw(self, start: int) -> None:
        part = self._offsets = Offsets(self.text, start, start + self._part)
        self.page.setExtraSelections([])
        self.page.clear()
        cursor = QTextCursor(self.page.document())
        cursor.beginEditBlock()
        cursor.insertText(part.shown, QTextCharFormat())
        for mark in self.marks:
            if mark.start < part.end and mark.end > part.start:
                self._cursor(mark.start, mark.end).mergeCharFormat(_format(mark))
        cursor.endEditBlock()
        self.page.moveCursor(QTextCursor.MoveOperation.Start)
        self._pager.setVisible(len(self.text) > self._part)
        self._where.setText(f"Characters {start + 1:,} to {part.end:,} of {len(self.text):,}")
        self._earlier.setEnabled(start > 0)
        self._later.setEnabled(part.end < len(self.text))

    def _cursor(self, start: int, end: int) -> QTextCursor:
        cursor = QTextCursor(self.page.document())
        cursor.setPosition(self._offsets.position(start))
        cursor.setPosition(self._offsets.position(end), QTextCursor.MoveMode.KeepAnchor)
        return cursor


def _format(mark: Mark) -> QTextCharFormat:
    look = QTextCharFormat()
    if mark.fill:
        look.setBackground(theme.tint(mark.fill, mark.depth))
    if mark.ink:
        look.setForeground(theme.colour(mark.ink))
    if mark.underline is not None:
        look.setUnderlineStyle(mark.underline)
        look.setUnderlineColor(theme.colour(mark.line))
    if mark.italic:
        look.setFontItalic(True)
    return look
