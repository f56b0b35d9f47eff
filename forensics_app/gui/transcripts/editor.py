"""The box in which a transcript is typed, with an OCR draft's doubtful words marked."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from forensics_app.gui import theme
from forensics_app.gui.widgets import dialogs
from forensics_app.gui.widgets.offsets import Offsets
from forensics_app.intake.pictures import transcripts

if TYPE_CHECKING:
    from forensics_app.intake.pictures.ocr import Draft, Word

_HINT = (
    "Type the words exactly as written, with the writer's spelling, capitals and punctuation."
    " Spacing and line breaks do not matter."
)


@dataclass(frozen=True)
class _Doubt:
    word: "Word"
    read_as: str
    cursor: QTextCursor  # Qt keeps it on the word as the text around is edited


class TranscriptEditor(QPlainTextEdit):
    """A text box that marks each doubtful word until it is changed or accepted."""

    doubt_reached = Signal(object)  # the `Word` under the cursor
    marks_changed = Signal()

    def __init__(self) -> None:
        super().__init__(tabChangesFocus=True, placeholderText=_HINT)
        self.setAccessibleName("Transcript")
        # In this face, I, l and 1 differ, and a missing mark of punctuation shows.
        self.setStyleSheet(f'font-family: "Noto Mono"; font-size: {theme.text_size() + 2}pt')
        self._doubts: list[_Doubt] = []
        self._given = self._given_shown = ""
        self.textChanged.connect(self._mark)
        self.cursorPositionChanged.connect(self._moved)

    @property
    def text(self) -> str:
        """The text as typed or, if it was not edited, as given: Qt would change its line ends."""
        typed = dialogs.typed(self)
        return self._given if typed == self._given_shown else typed

    @property
    def doubtful(self) -> list[str]:
        return [doubt.read_as for doubt in self._doubts]

    def show_text(self, text: str) -> None:
        self._doubts = []
        self.setPlainText(text)
        self._given, self._given_shown = text, dialogs.typed(self)
        self._mark()

    def show_draft(self, draft: "Draft") -> None:
        self.show_text(draft.text)
        offsets = Offsets(draft.text, 0, len(draft.text))
        self._doubts = [
            _Doubt(
                word, draft.text[word.start : word.end], self._over(offsets, word.start, word.end)
            )
            for word in draft.words
            if word.doubtful
        ]
        self._mark()
        self.next_doubt()

    def next_doubt(self) -> None:
        """Select the next doubtful word, so that typing replaces it."""
        at = self.textCursor().position()
        later = [doubt for doubt in self._doubts if doubt.cursor.selectionStart() >= at]
        for doubt in (later or self._doubts)[:1]:
            self.setTextCursor(doubt.cursor)
            self.doubt_reached.emit(doubt.word)
        self.setFocus()

    def accept_word(self) -> None:
        """Unmark the doubtful word under the cursor, and go on to the next."""
        here = self._here()
        self._doubts = [doubt for doubt in self._doubts if doubt is not here]
        self._mark()
        self.next_doubt()

    def mark_illegible(self) -> None:
        self.insertPlainText(transcripts.MARK)
        self.setFocus()

    def _here(self) -> _Doubt | None:
        at = self.textCursor().position()
        within = (d for d in self._doubts if d.cursor.selectionStart() <= at <= d.cursor.position())
        return next(within, None)

    def _moved(self) -> None:
        if doubt := self._here():
            self.doubt_reached.emit(doubt.word)

    def _over(self, offsets: Offsets, start: int, end: int) -> QTextCursor:
        cursor = QTextCursor(self.document())
        cursor.setPosition(offsets.position(start))
        cursor.setPosition(offsets.position(end), QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def _mark(self) -> None:
        self._doubts = [d for d in self._doubts if d.cursor.selectedText() == d.read_as]
        doubtful, unread = QTextCharFormat(), QTextCharFormat()
        doubtful.setBackground(theme.tint("against_fill", 0.35))
        doubtful.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
        unread.setBackground(theme.colour("band"))
        unread.setForeground(theme.colour("quiet"))
        marks = [_selection(doubt.cursor, doubtful) for doubt in self._doubts]
        if spans := transcripts.illegible(text := dialogs.typed(self)):
            offsets = Offsets(text, 0, spans[-1].end)
            marks += [_selection(self._over(offsets, s.start, s.end), unread) for s in spans]
        self.setExtraSelections(marks)
        self.marks_changed.emit()


def _selection(cursor: QTextCursor, look: QTextCharFormat) -> QTextEdit.ExtraSelection:
    selection = QTextEdit.ExtraSelection()
    selection.cursor, selection.format = cursor, look
    return selection
