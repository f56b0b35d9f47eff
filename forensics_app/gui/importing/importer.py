"""The ways in: dropping, choosing and pasting."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from analysis.errors import Message, PenmarkError
from analysis.prose import count
from analysis.runtime.progress import Progress
from forensics_app.case.exhibits import NO_EXHIBIT, Exhibit
from forensics_app.case.file import Case
from forensics_app.case.writings import Role
from forensics_app.gui.importing import roles
from forensics_app.gui.importing.dialog import ImportDialog
from forensics_app.gui.importing.paste import PasteDialog
from forensics_app.gui.importing.preview import Preview
from forensics_app.gui.session import Session
from forensics_app.gui.transcripts.adding import AddPictureDialog
from forensics_app.gui.widgets import dialogs, files, plain
from forensics_app.intake.files.folders import folder_in
from forensics_app.intake.options import Options
from forensics_app.intake.pictures.formats import SUFFIXES
from forensics_app.intake.records import Unreadable

if TYPE_CHECKING:
    from forensics_app.verbs.filing import Added
    from forensics_app.verbs.pictures import Picture

_PICTURES = f"Pictures and scans (*{' *'.join(SUFFIXES)} *.pdf);;All files (*)"


@dataclass(frozen=True)
class _Untranscribed:
    """A picture that waits its turn. Its bytes are fetched only then."""

    paths: Sequence[Path]  # as they were chosen
    found: Unreadable | None  # among them; without it, the one path is the picture
    role: Role
    author: str = ""
    exhibit: Exhibit = NO_EXHIBIT

    def load(self, case: Case, progress: Progress) -> "Picture":
        from forensics_app.verbs import pictures

        if self.found:
            return pictures.among(self.paths, self.found, progress)
        return pictures.opened(self.paths[0], progress)


class Importer(QObject):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent)
        self._widget, self._session = parent, session
        self._waiting: list[tuple[Role, list[Path]]] = []
        self._pictures: list[_Untranscribed] = []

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

    def choose_picture(self) -> None:
        """Any PDF can be transcribed this way, also one whose text can be read."""
        if path := files.to_open(self._widget, "Transcribe a picture", _PICTURES):
            self._pictures = [_Untranscribed([path], None, "questioned")]
            self._preview_next()

    def paste(self, from_clipboard: bool = False) -> None:
        copied = QApplication.clipboard().mimeData() if from_clipboard else None
        if copied and (paths := files.named_in(copied)):
            self.dropped(paths)
            return
        names = [author.name for author in self._session.overview.authors]
        PasteDialog(self._widget, names, copied.text() if copied else "", self._add_pasted)

    def _preview_next(self) -> None:
        dialog: dialogs.Dialog
        if self._pictures:
            dialog = self._transcribe(self._pictures.pop(0))
        elif self._waiting:
            role, paths = self._waiting.pop(0)
            commit = partial(self._commit, paths)
            dialog = ImportDialog(self._widget, self._session, paths, role, commit)
        else:
            return
        dialog.finished.connect(self._preview_next, Qt.ConnectionType.QueuedConnection)

    def _transcribe(self, one: _Untranscribed) -> AddPictureDialog:
        name = one.found.source if one.found else one.paths[0].name
        dialog = AddPictureDialog(
            self._widget, self._session, name, one.load, one.role, one.author, self._transcribed
        )
        dialog.exhibit.show_value(one.exhibit)
        if left := len(self._pictures):

            def leave_the_rest() -> None:
                self._pictures.clear()
                rest.hide()

            rest = plain.button(f"Leave out the {left:,} after this", leave_the_rest, "link")
            dialog.head.addWidget(rest)
            dialog.cancel.setText("Leave this out")
        return dialog

    def _transcribed(self, added: "Added") -> None:
        self._added(added)
        if added.remarks:
            dialogs.tell(self._widget, "To check", " ".join(one.in_window for one in added.remarks))

    def _commit(
        self,
        paths: Sequence[Path],
        found: Preview,
        authors: dict[str, str | None],
        exhibit: Exhibit,
        pictures: list[Unreadable],
    ) -> None:
        def add(case: Case, progress: Progress) -> "Added":
            from forensics_app.verbs import importing

            return importing.commit(case, found.batch, authors, progress, exhibit)

        for one in pictures:
            folder = folder_in(one.source.rpartition("/")[0])
            author = found.batch.options.author or folder or ""
            self._pictures.append(_Untranscribed(paths, one, found.batch.role, author, exhibit))
        if found.batch.originals:
            self._session.run("Adding the writings", add, self._added)

    def _add_pasted(
        self, dialog: PasteDialog, text: str, role: Role, options: Options, name: str | None
    ) -> None:
        exhibit = dialog.exhibit.value

        def add(case: Case, progress: Progress) -> "Added | Message":
            from forensics_app.verbs import importing

            try:
                batch = importing.read_pasted(text, role, options, name)
            except PenmarkError as error:
                return error.message  # whole, since its remedy may be a control of the dialog
            return importing.commit(case, batch, exhibit=exhibit)

        def added(result: "Added | Message") -> None:
            if isinstance(result, Message):
                refused(result)
                return
            if isValid(dialog):
                dialog.close()
            self._added(result)

        def refused(message: Message) -> None:
            if isValid(dialog):
                dialog.refuse(message)
            else:
                self._session.runner.failed.emit(message.in_window)

        self._session.run("", add, added, failed=lambda cause: refused(Message(cause)))

    def _added(self, added: "Added") -> None:
        said = [f"{added.entry.summary}." if added.entry else "Nothing was added."]
        if added.already_there:
            said.append(f"Already in the case: {count(added.already_there, 'writing')}.")
        if added.duplicates:
            said.append(f"Not counted twice: {count(added.duplicates, 'duplicate')}.")
        self._session.said.emit(" ".join(said))
        if added.keys:
            self._session.writing_wanted.emit(added.keys[0], "", "")
