"""What can be done to the selected writings."""

from collections.abc import Callable, Sequence
from pathlib import PurePosixPath

from PySide6.QtWidgets import QMenu, QWidget

from forensics_app.case.audit import Entry
from forensics_app.case.file import Case
from forensics_app.gui.session import Session
from forensics_app.gui.widgets import dialogs, files
from forensics_app.gui.widgets.table import Table
from forensics_app.gui.writings import exhibit
from forensics_app.gui.writings.reader import WritingReader
from forensics_app.verbs import editing, saving

Verb = Callable[[Case, list[int], str], Entry | None]


class EditMenu(QMenu):
    """The menu of changes to the selected writings."""

    def __init__(
        self, parent: QWidget, session: Session, table: Table[int], reader: WritingReader
    ) -> None:
        super().__init__(parent)
        self._session, self._table, self._reader = session, table, reader
        self._withdraw = self.addAction("&Withdraw…", self.withdraw)
        self._reinstate = self.addAction("&Reinstate…", self.reinstate)
        self._reassign = self.addAction("&Credit to Another Writer…", self.reassign)
        self._group = self.addAction("&Group in an Account…", self.group)
        self._exhibit = self.addAction("&Exhibit Details…", self.label)
        self._picture = self.addAction("&Picture and Transcript…", reader.show_picture)
        self._original = self.addAction("&Save the Original File…", self.save_original)
        self.aboutToShow.connect(self._enable)

    def withdraw(self) -> None:
        about = "{} will stay in the case, but be left out of later analyses."
        self._ask("Withdraw writings", about, "Reason, for the report", editing.withdraw)

    def reinstate(self) -> None:
        self._ask("Reinstate writings", "{} will be analysed again.", "Reason", editing.reinstate)

    def reassign(self) -> None:
        names = [author.name for author in self._session.overview.authors]
        about = "{} will count as this writer's."
        self._ask("Credit to another writer", about, "Writer", editing.reassign, names)

    def group(self) -> None:
        self._ask(
            "Group in an account",
            "{} will also be judged with the rest of the account. A blank name ungroups.",
            "Account",
            lambda case, keys, account: editing.group(case, keys, account or None),
            optional=True,
        )

    def label(self) -> None:
        exhibit.edit(self._table, self._session, self._table.selected)

    def save_original(self) -> None:
        writing = self._reader.writing
        if writing is None:
            return
        suggested = files.last_folder() / PurePosixPath(writing.source).name
        if target := files.to_save(self._table, "Save the original file", suggested):
            self._session.run(
                "",
                lambda case, _: saving.export_original(case, writing.original, target),
                lambda _: self._session.status_message.emit(f"Saved {target}, byte for byte."),
            )

    def _enable(self) -> None:
        """Enable what suits the writing. Of several, the verbs skip those that do not suit."""
        writing, several = self._reader.writing, len(self._table.selected) > 1
        questioned = bool(writing and writing.role == "questioned")
        self._withdraw.setEnabled(several or bool(writing and not writing.withdrawn))
        self._reinstate.setEnabled(several or bool(writing and writing.withdrawn))
        self._reassign.setEnabled(writing is not None and not questioned)
        self._group.setEnabled(questioned)
        self._exhibit.setEnabled(writing is not None)
        self._picture.setEnabled(bool(writing and writing.transcribed))
        self._original.setEnabled(writing is not None)

    def _ask(
        self,
        title: str,
        about: str,
        name: str,
        verb: Verb,
        suggestions: Sequence[str] = (),
        optional: bool = False,
    ) -> None:
        if keys := self._table.selected:
            dialogs.ask(
                self._table,
                title,
                about.format(f"These {len(keys):,} writings" if keys[1:] else "This writing"),
                name,
                lambda answer: self._session.change(lambda case: verb(case, keys, answer)),
                suggestions=suggestions,
                optional=optional,
            )
