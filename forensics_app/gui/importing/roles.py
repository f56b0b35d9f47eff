"""Choosing a writing's role: known, questioned or reference."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from forensics_app.case.writings import ROLES, Role
from forensics_app.gui.widgets import plain
from forensics_app.intake.files.paths import extended
from forensics_app.intake.pictures.formats import SUFFIXES as PICTURES

_MEANINGS: dict[Role, tuple[str, str]] = {
    "known": ("&Known writings", "By the people who may be the writer."),
    "questioned": ("&Questioned texts", "Their writer is in doubt."),
    "reference": ("&Reference writings", "By people who are not suspects."),
}
_DOCUMENTS = {".txt", ".docx", ".odt", ".pdf", ".rtf", ".html", ".htm", ".md", ".eml", ".msg"}
_LONGEST_NOTE_BYTES = 20_000  # a longer text file is more likely a chat or a mailbox


def guess(paths: Sequence[Path]) -> list[tuple[Role, list[Path]]]:
    """Collections are taken for known writings, and loose documents for questioned ones."""
    groups: dict[Role, list[Path]] = {"known": [], "questioned": []}
    for path in paths:
        groups["questioned" if _is_loose(path) else "known"].append(path)
    return [(role, group) for role, group in groups.items() if group]


def _is_loose(path: Path) -> bool:
    suffix = path.suffix.lower()
    try:
        return suffix in (*_DOCUMENTS, *PICTURES, ".heic", ".heif") and not (
            suffix == ".txt" and extended(path).stat().st_size > _LONGEST_NOTE_BYTES
        )
    except OSError:
        return True


class RolePicker(QWidget):
    """A radio button for each role, with its meaning."""

    changed = Signal()

    def __init__(self, role: Role) -> None:
        super().__init__()
        self._group = QButtonGroup(self)
        self.options = {name: QRadioButton(_MEANINGS[name][0]) for name in ROLES}
        layout = plain.row()
        for name, option in self.options.items():
            meaning = plain.label(_MEANINGS[name][1], "quiet", wrap=True)
            option.setAccessibleDescription(meaning.text())
            self._group.addButton(option)
            layout.addWidget(plain.panel(plain.column(option, meaning, margin=8, gap=0), "card"), 1)
        self.setLayout(layout)
        self.options[role].setChecked(True)
        self._group.idToggled.connect(self._toggled)

    @property
    def role(self) -> Role:
        return next(role for role, option in self.options.items() if option.isChecked())

    def _toggled(self, number: int, on: bool) -> None:
        if on:
            self.changed.emit()
