"""A transcript that is in the case: its picture, its earlier versions, and correcting it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QLineEdit, QWidget

from analysis.prose import count
from analysis.runtime.progress import Progress
from forensics_app.case import exhibits
from forensics_app.case.audit import Entry
from forensics_app.case.exhibits import Transcript
from forensics_app.case.file import Case
from forensics_app.case.writings import Writing
from forensics_app.gui.session import Session
from forensics_app.gui.transcripts.dialog import TranscriptDialog
from forensics_app.gui.widgets import dialogs, plain

if TYPE_CHECKING:
    from forensics_app.verbs.pictures import Picture


class CorrectionDialog(TranscriptDialog):
    """It opens on the current version, and changes nothing unless that is edited."""

    def __init__(
        self, parent: QWidget, session: Session, writing: Writing, history: Sequence[Transcript]
    ) -> None:
        super().__init__(parent, session, "Picture and transcript", "Confirm the correction")
        self._writing, self._history = writing, history
        self.reason = plain.field("Reason for the correction", hint="The earlier text is kept")
        self.reason.textChanged.connect(self.enable)
        self.saved_text = writing.text
        self.editor.show_text(writing.text)
        self.editor.setReadOnly(session.overview.read_only)
        self.illegible.setEnabled(not session.overview.read_only)
        said = plain.Line(str(history[-1]) if history else "", "quiet")
        earlier = plain.button(f"History: {count(len(history), 'version')}", self._tell, "link")
        head = plain.row(plain.Line(writing.id, "heading"), said, earlier, grow=said, gap=16)

        def load(case: Case, progress: Progress) -> "Picture":
            from forensics_app.verbs import pictures

            return pictures.picture_of(case, writing.original)

        self.lay_out(head, plain.row(*dialogs.titled(self.reason), grow=self.reason), load)

    def needed(self) -> list[QLineEdit]:
        return [self.by, self.reason]

    def commit(self) -> None:
        session, key = self.session, self._writing.key
        correction = self.editor.text, self.reason.text(), self.confirmation

        def correct(case: Case, progress: Progress) -> tuple[Entry | None, int]:
            from forensics_app.verbs import transcribing

            return transcribing.correct(case, key, *correction), exhibits.history(case, key)[-1].key

        def corrected(done: tuple[Entry | None, int]) -> None:
            entry, new = done
            session.said.emit(entry.summary if entry else "Nothing was changed.")
            session.writing_wanted.emit(new, "", "")

        self.save(correct, corrected)

    def _tell(self) -> None:
        versions = [
            f"VERSION {number}. {one}\n\n{one.text.strip()}\n"
            for number, one in enumerate(self._history, 1)
        ]
        dialogs.tell(
            self, "History", "Each version that was confirmed, latest first.", versions[::-1]
        )
