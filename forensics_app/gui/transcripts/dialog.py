"""What adding and correcting a transcript share: the picture, the editor, OCR and confirming."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget
from shiboken6 import isValid

from analysis.prose import count, listing
from forensics_app.case import audit
from forensics_app.case.exhibits import Confirmation
from forensics_app.gui.session import Found, Session, Work
from forensics_app.gui.transcripts.editor import Editor
from forensics_app.gui.transcripts.viewer import PictureView
from forensics_app.gui.widgets import dialogs, plain
from forensics_app.gui.widgets.activity import Activity

if TYPE_CHECKING:
    from forensics_app.intake.pictures.ocr import Draft, Word
    from forensics_app.verbs.pictures import Picture

_OCR_LANE = "ocr"
_UNMARKED = "OCR also errs in unmarked words, drops lines, and cannot read handwriting."


class TranscriptDialog(dialogs.Dialog):
    """It stays open until the transcript is in the case, so that a refusal loses nothing typed."""

    def __init__(self, parent: QWidget, session: Session, title: str, action: str) -> None:
        super().__init__(parent, title, action)
        self.session = session
        self.picture: Picture | None = None
        self.saved_text = ""  # what closing the dialog would not lose
        self._draft: Draft | None = None
        self._saving = False
        self.viewer, self.editor = PictureView(session), Editor()
        self.ocr = plain.button("Draft with OCR", self._ask_for_draft)
        self.ocr.setToolTip("Reads print, in English, on this computer. Nothing is sent anywhere.")
        self.ocr.setEnabled(False)
        self.illegible = plain.button("Mark illegible", self.editor.mark_illegible)
        self.illegible.setToolTip("Stands for what cannot be read. It is not scored.")
        self.doubts = plain.label(role="quiet", wrap=True)
        self._right = plain.button("This word is right", self.editor.accept_word)
        self._next = plain.button("Next doubtful", self.editor.next_doubt)
        self.problem = plain.label(role="problem", wrap=True)
        self.checked = QCheckBox("I have checked every word against the picture")
        self.by = plain.field("Checked by", session.overview.details.examiner or audit.user())
        self.by.setMaximumWidth(260)
        self.editor.marks_changed.connect(self._count_doubts)
        self.editor.doubt_reached.connect(self._point_to)
        for changed in (self.editor.textChanged, self.checked.toggled, self.by.textChanged):
            changed.connect(self.enable)
        [self.cancel] = [one for one in self.buttons.buttons() if one is not self.confirm]
        self._count_doubts()

    def lay_out(self, head: plain.Part, details: plain.Part, load: "Work[Picture]") -> None:
        tools = plain.row(self.ocr, self.illegible, None, self._right, self._next, gap=4)
        typing = plain.column(tools, self.editor, self.doubts, grow=self.editor)
        middle = plain.split((self.viewer, 54), (plain.panel(typing), 46))
        confirming = plain.row(
            self.checked, *dialogs.titled(self.by), None, Activity(self.session.runner)
        )
        self.problem.hide()
        parts = (head, middle, details, self.problem, confirming)
        self.enable()
        self.present(*parts, width=1320, height=900, grow=middle)
        self.editor.setFocus()
        self.session.look(
            self, load, self._loaded, title="Opening the picture", failed=self.viewer.fail
        )

    @property
    def confirmation(self) -> Confirmation:
        return Confirmation(self.by.text(), self._draft.engine if self._draft else None)

    def needed(self) -> list[QLineEdit]:
        """The fields that must be filled in."""
        return [self.by]

    def enable(self) -> None:
        text = self.editor.text
        typed = text.strip() and text != self.saved_text
        ready = typed and all(field.text().strip() for field in self.needed())
        allowed = self.picture and self.checked.isChecked() and not self._saving
        self.confirm.setEnabled(bool(ready and allowed))

    def accept(self) -> None:
        if doubtful := self.editor.doubtful:
            about = f"These are still marked as doubtful: {listing(doubtful, 12)}."
            dialogs.confirm(self, "Are they as written?", about, "They are as written", self.commit)
        else:
            self.commit()

    def commit(self) -> None:
        """Put the transcript in the case, by `save`."""
        raise NotImplementedError

    def save(self, work: Work[Found], done: Callable[[Found], object]) -> None:
        def saved(found: Found) -> None:
            if isValid(self):
                self.done(self.DialogCode.Accepted)
            done(found)

        def refused(message: str) -> None:
            (self._refuse if isValid(self) else session.runner.failed.emit)(message)

        session, self._saving = self.session, True
        session.forget(self, _OCR_LANE)
        self.enable()
        session.run("", work, saved, failed=refused)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in a field must not confirm a transcript."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)

    def unsaved(self) -> bool:
        return bool(self.editor.text.strip()) and self.editor.text != self.saved_text

    def reject(self) -> None:
        if self.unsaved() and not self._saving:
            about = "What you typed is not in the case, and will be lost."
            dialogs.confirm(self, "Discard the transcript?", about, "Discard", lambda: self.done(0))
        else:
            super().reject()

    def done(self, result: int) -> None:
        for owner, about in (self, ""), (self, _OCR_LANE), (self.viewer, ""):
            self.session.forget(owner, about)
        super().done(result)

    def _loaded(self, picture: "Picture") -> None:
        self.picture = picture
        self.viewer.show_pages(picture.pages)
        self.ocr.setEnabled(not self.editor.isReadOnly())
        self.enable()

    def _refuse(self, message: str) -> None:
        self._saving = False
        self.problem.setText(message)
        self.problem.setVisible(bool(message))
        self.enable()

    def _ask_for_draft(self) -> None:
        from forensics_app.verbs import pictures

        if picture := self.picture:
            self._refuse("")
            self.session.look(
                self,
                lambda _, progress: pictures.draft(picture, progress),
                self._drafted,
                about=_OCR_LANE,
                title="Drafting the transcript",
                failed=self._refuse,
            )

    def _drafted(self, draft: "Draft") -> None:
        def take() -> None:
            self._draft = draft
            self.checked.setChecked(False)
            self.viewer.turn_pages(draft.turns)
            self.editor.show_draft(draft)

        if self.editor.text.strip():  # asked now, since typing may go on while OCR runs
            dialogs.confirm(
                self, "Replace the text?", "The draft takes the place of it all.", "Replace", take
            )
        else:
            take()

    def _point_to(self, word: "Word") -> None:
        if self._draft:
            self.viewer.point_to(word.page, self._draft.turns[word.page], word.box)

    def _count_doubts(self) -> None:
        left = len(self.editor.doubtful)
        for button in (self._right, self._next):
            button.setVisible(bool(left))
        marked = f"{count(left, 'doubtful word')} marked. " if left else ""
        self.doubts.setText(marked + _UNMARKED)
        self.doubts.setVisible(self._draft is not None)
