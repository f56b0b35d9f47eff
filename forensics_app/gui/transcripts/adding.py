"""Adding a picture, once a person has confirmed its transcript."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QLineEdit, QWidget

from analysis.runtime.progress import Progress
from forensics_app.case.file import Case
from forensics_app.case.writings import ROLES, Role
from forensics_app.gui.session import Session, Work
from forensics_app.gui.transcripts.dialog import TranscriptDialog
from forensics_app.gui.widgets import dialogs, plain
from forensics_app.gui.writings.exhibit import ExhibitFields

if TYPE_CHECKING:
    from forensics_app.verbs.filing import Added
    from forensics_app.verbs.pictures import Picture

_ROLES = {
    "known": "Known writing",
    "questioned": "Questioned text",
    "reference": "Reference writing",
}


class AddPictureDialog(TranscriptDialog):
    """A new picture, with its role, writer and exhibit details."""

    def __init__(
        self,
        parent: QWidget,
        session: Session,
        name: str,
        load: "Work[Picture]",
        role: Role,
        author: str,
        added: Callable[["Added"], object],
    ) -> None:
        super().__init__(parent, session, "Transcribe a picture", "Confirm and add")
        self._added = added
        self.roles = plain.choice("Add as", [_ROLES[one] for one in ROLES], 16)
        self.roles.setCurrentIndex(ROLES.index(role))
        self.author, self.exhibit = plain.field("Writer", author), ExhibitFields()
        dialogs.suggest(self.author, [one.name for one in session.overview.authors])
        self.roles.currentIndexChanged.connect(self.enable)
        self.author.textChanged.connect(self.enable)
        self.heading = plain.ElidedLabel(name, "heading")
        details = plain.row(*(plain.column(*dialogs.titled(f)) for f in (self.roles, self.author)))
        details.setStretch(1, 1)
        details.addWidget(self.exhibit, 3)
        self.head = plain.row(self.heading, grow=self.heading)
        self.lay_out(self.head, details, load)

    @property
    def role(self) -> Role:
        return ROLES[self.roles.currentIndex()]

    def needed(self) -> list[QLineEdit]:
        return [self.by] if self.role == "questioned" else [self.by, self.author]

    def enable(self) -> None:
        questioned = self.role == "questioned"
        self.author.setEnabled(not questioned)
        self.author.setPlaceholderText("In question" if questioned else "Who wrote it")
        super().enable()

    def commit(self) -> None:
        if not (picture := self.picture):
            return
        text, role, confirmation = self.editor.text, self.role, self.confirmation
        author, exhibit = None if role == "questioned" else self.author.text(), self.exhibit.value

        def add(case: Case, progress: Progress) -> "Added":
            from forensics_app.verbs import transcribing

            return transcribing.add(
                case, picture, text, role, confirmation, author=author, exhibit=exhibit
            )

        self.save(add, self._added)
