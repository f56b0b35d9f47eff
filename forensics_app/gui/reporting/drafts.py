"""Dialogs in which the examiner writes at length, so that what was typed must not be lost."""

from collections.abc import Callable

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from forensics_app.case.audit import Entry
from forensics_app.case.file import Case
from forensics_app.gui.session import Session
from forensics_app.gui.widgets import dialogs


class DraftDialog(dialogs.Dialog):
    """A dialog that stays open until its change is saved, and asks before discarding text."""

    def __init__(self, parent: QWidget, session: Session, title: str) -> None:
        super().__init__(parent, title, "Save")
        self._session = session
        self._watched: dict[QPlainTextEdit, str] = {}
        self._saving = False

    def watch(self, *boxes: QPlainTextEdit) -> None:
        self._watched = {box: dialogs.typed(box) for box in boxes}

    def save(self, verb: Callable[[Case], Entry | None]) -> None:
        self._set_saving(True)
        self._session.run("", lambda case, _: verb(case), self._saved, failed=self._refused)

    def unsaved(self) -> bool:
        return any(dialogs.typed(box) != text for box, text in self._watched.items())

    def reject(self) -> None:
        if self._saving:
            return
        if not self.unsaved():
            super().reject()
        else:
            about = "What you typed here has not been saved."
            dialogs.confirm(self, "Discard your changes?", about, "Discard", self._discard)

    def _discard(self) -> None:
        super().reject()

    def _saved(self, entry: Entry | None) -> None:
        self._session.status_message.emit(entry.summary if entry else "Nothing was changed.")
        super().accept()

    def _refused(self, message: str) -> None:
        self._set_saving(False)
        dialogs.warn(self, message)

    def _set_saving(self, saving: bool) -> None:
        self._saving = saving
        self.buttons.setEnabled(not saving)
