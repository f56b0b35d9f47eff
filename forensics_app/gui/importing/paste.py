"""Adding a text that is pasted or typed."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QCheckBox, QWidget

from analysis.errors import Message
from forensics_app.case.writings import Role
from forensics_app.gui.importing.roles import RolePicker
from forensics_app.gui.widgets import dialogs, plain
from forensics_app.gui.writings.exhibit import ExhibitFields
from forensics_app.intake.options import Options
from forensics_app.intake.remedies import OFFERING_ONE_WRITER, ONE_WRITER_LABEL

Add = Callable[["PasteDialog", str, Role, Options, str | None], None]
"""Takes the dialog, and the text with its role, how to read it, and its id."""


class PasteDialog(dialogs.Dialog):
    """It stays open until the text is in the case, so that a refusal loses nothing typed."""

    def __init__(self, parent: QWidget, authors: Sequence[str], text: str, add: Add) -> None:
        super().__init__(parent, "Paste a text", "Add")
        self._add, self._copied = add, text
        self.roles = RolePicker("questioned")
        self.text = dialogs.text_box(
            "Text", text, "Paste it exactly as it is. Misspellings and spacing are the evidence."
        )
        self.name = plain.field("Name of the text", hint="Optional")
        self.exhibit = ExhibitFields()
        self.author = plain.field("Writer")
        self.problem = plain.label(role="problem", wrap=True)
        self.one_writer = QCheckBox(ONE_WRITER_LABEL)
        self.one_writer.hide()
        dialogs.suggest(self.author, authors)
        self.roles.changed.connect(self._check)
        self._edited = False
        self.text.textChanged.connect(self._note_edit)
        self.author.textChanged.connect(self._check)
        names = plain.row(*(plain.column(*dialogs.titled(f)) for f in (self.name, self.author)))
        parts = (
            self.roles,
            *dialogs.titled(self.text),
            names,
            self.exhibit,
            self.problem,
            self.one_writer,
        )
        self._check()
        self.present(*parts, width=820, height=580, grow=self.text)
        self.text.setFocus()

    def accept(self) -> None:
        role = self.roles.role
        author = None if role == "questioned" else self.author.text().strip()
        name = self.name.text().strip() or None
        self.confirm.setEnabled(False)
        # The box changes line ends, so a text that was not edited goes in as it was copied.
        text = dialogs.typed(self.text) if self._edited else self._copied
        self._add(self, text, role, Options(author, one_writer=self.one_writer.isChecked()), name)

    def refuse(self, message: Message) -> None:
        self._check()
        self.problem.setText(message.in_window)
        offered = message.remedy in OFFERING_ONE_WRITER
        self.one_writer.setVisible(offered or self.one_writer.isChecked())

    def _note_edit(self) -> None:
        self._edited = True
        self._check()

    def _check(self) -> None:
        questioned = self.roles.role == "questioned"
        self.author.setEnabled(not questioned)
        self.author.setPlaceholderText("In question" if questioned else "Who wrote it")
        named = questioned or bool(self.author.text().strip())
        self.confirm.setEnabled(named and not self.text.document().isEmpty())
        self.problem.clear()
