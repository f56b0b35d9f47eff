"""The ways in: dropping, choosing and pasting."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from analysis.runtime.progress import Progress
from forensics_app.case.file import Case
from forensics_app.case.writings import Role
from forensics_app.gui.importing import roles
from forensics_app.gui.importing.dialog import ImportDialog
from forensics_app.gui.importing.paste import PasteDialog
from forensics_app.gui.importing.preview import Preview
from forensics_app.gui.session import Session
from forensics_app.gui.widgets import files
from forensics_app.intake.options import Options
from forensics_app.report.wording import count

if TYPE_CHECKING:
    from forensics_app.verbs.filing import Added


class Importer(QObject):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent)
        self._widget, self._session = parent, session
        self._waiting: list[tuple[Role, list[Path]]] = []

    def dropped(self, paths: Sequence[Path]) -> None:
        """Mailboxes and notes that come together get a preview each."""
        self._waiting = roles.guess(paths)
        self._preview_next()

    def choose_files(self, role: Role | None = None) -> None:
        if paths := files.several(self._widget, "Add files"):
            self._waiting = [(role, paths)] if role else roles.guess(paths)
            self._preview_next()

    def choose_folder(self, role: Role = "known") -> None:
        if path := files.folder(self._widget, "Add a folder"):
            self._waiting = [(role, [path])]
            self._preview_next()

    def paste(self, from_clipboard: bool = False) -> None:
        copied = QApplication.clipboard().mimeData() if from_clipboard else None
        if copied and (paths := files.named_in(copied)):
            self.dropped(paths)
            return
        names = [author.name for author in self._session.overview.authors]
        PasteDialog(self._widget, names, copied.text() if copied else "", self._add_pasted)

    def _preview_next(self) -> None:
        if self._waiting:
            role, paths = self._waiting.pop(0)
            dialog = ImportDialog(self._widget, self._session, paths, role, self._commit)
            dialog.finished.connect(self._preview_next, Qt.ConnectionType.QueuedConnection)

    def _commit(self, found: Preview, authors: dict[str, str | None]) -> None:
        def add(case: Case, progress: Progress) -> "Added":
            from forensics_app.verbs import importing

            return importing.commit(case, found.batch, authors, progress)

        self._session.run("Adding the writings", add, self._added)

    def _add_pasted(
        self, dialog: PasteDialog, text: str, role: Role, options: Options, name: str | None
    ) -> None:
        def add(case: Case, progress: Progress) -> "Added":
            from forensics_app.verbs import importing

            return importing.commit(case, importing.read_pasted(text, role, options, name))

        def added(result: "Added") -> None:
            if isValid(dialog):
                dialog.close()
            self._added(result)

        def refused(message: str) -> None:
            (dialog.refuse if isValid(dialog) else self._session.runner.failed.emit)(message)

        self._session.run("", add, added, failed=refused)

    def _added(self, added: "Added") -> None:
        said = [f"{added.entry.summary}." if added.entry else "Nothing was added."]
        if added.already_there:
            said.append(f"Already in the case: {count(added.already_there, 'writing')}.")
        if added.duplicates:
            said.append(f"Not counted twice: {count(added.duplicates, 'duplicate')}.")
        self._session.said.emit(" ".join(said))
        if added.keys:
            self._session.writing_wanted.emit(added.keys[0], "")
