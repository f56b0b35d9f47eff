"""Dialogs for starting a case, and for what its report says about it."""

import re
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path

from PySide6.QtWidgets import QWidget

from forensics_app.case.facts import Details
from forensics_app.gui import preferences
from forensics_app.gui.session import Session
from forensics_app.gui.widgets import files, plain
from forensics_app.gui.widgets.dialogs import Dialog, text_box, titled, typed
from forensics_app.intake.files.paths import extended
from forensics_app.verbs import cases, examiners

_NOT_IN_A_FILE_NAME = re.compile(r'[\x00-\x1f<>:"/\\|?*]')


class _DetailsForm(Dialog):
    def __init__(self, parent: QWidget, title: str, action: str, details: Details) -> None:
        super().__init__(parent, title, action)
        self.title = plain.field("Title", details.title, "For example, the case's reference")
        self.examiner = plain.field("Examiner", details.examiner, "Who will sign the report")
        self.question = text_box(
            "The question put to you",
            details.question,
            "Optional. Left blank, the report asks which of the candidates, if any, is the writer.",
        )
        self.question.setFixedHeight(self.fontMetrics().height() * 5)
        self.fields = (*titled(self.title), *titled(self.examiner), *titled(self.question))
        self.require(self.title)


class NewCaseDialog(_DetailsForm):
    """Asks for a new case's title, examiner and folder. Its file is named after the title."""

    def __init__(
        self,
        parent: QWidget,
        create: Callable[[Path, str, str, str], None],
        exhibits: Sequence[Path],
    ) -> None:
        super().__init__(parent, "New case", "Start the case", Details(examiner=examiners.latest()))
        self._create = create
        self._folder = files.for_new_case(exhibits)
        self._place = plain.ElidedLabel(role="quiet")
        self.title.textChanged.connect(self._show_place)
        self._show_place()
        change = plain.button("Choose a folder…", self._choose_folder)
        place = plain.row(self._place, change, grow=self._place)
        self.present(*self.fields, plain.label("Kept in one file", "strong"), place, width=600)
        self.title.setFocus()

    @property
    def path(self) -> Path:
        stem = _NOT_IN_A_FILE_NAME.sub("-", self.title.text()).strip(" .")[:60] or "Case"
        paths = (self._folder / f"{stem}{f' {n}' if n > 1 else ''}.penmark" for n in count(1))
        return next(path for path in paths if not extended(path).exists())

    def accept(self) -> None:
        super().accept()
        self._create(self.path, self.title.text(), self.examiner.text(), typed(self.question))

    def _choose_folder(self) -> None:
        if folder := files.folder(self, "Keep the case in"):
            self._folder = folder
            preferences.put("cases folder", str(folder))
            self._show_place()

    def _show_place(self) -> None:
        self._place.setText(str(self.path))


class DetailsDialog(_DetailsForm):
    """Edits the open case's title, examiner, question, laboratory and logo."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        details = session.overview.details
        super().__init__(parent, "Case details", "Save", details)
        self._session = session
        self._logo: Path | bool = True  # as `cases.describe` takes it: True keeps what is there
        self.lab = plain.field("Laboratory", details.lab, "Optional. It heads the report")
        self._logo_name = plain.ElidedLabel(
            "A logo is set." if details.logo else "No logo.", "quiet"
        )
        self._remove = plain.button("Remove", lambda: self._set_logo(False))
        self._remove.setEnabled(bool(details.logo))
        choose = plain.button("Choose a logo…", self._choose_logo)
        logo = plain.row(self._logo_name, choose, self._remove, grow=self._logo_name)
        self.present(*self.fields, *titled(self.lab), logo, width=600)
        self.title.setFocus()

    def accept(self) -> None:
        super().accept()
        logo, fields = self._logo, {"question": typed(self.question), "lab": self.lab.text()}
        fields |= {"title": self.title.text(), "examiner": self.examiner.text()}
        self._session.change(lambda case: cases.describe(case, logo=logo, **fields))

    def _choose_logo(self) -> None:
        if path := files.to_open(self, "Choose a logo", "Pictures (*.png *.jpg *.jpeg)"):
            self._set_logo(path)

    def _set_logo(self, logo: Path | bool) -> None:
        self._logo = logo
        self._logo_name.setText(logo.name if isinstance(logo, Path) else "No logo.")
        self._remove.setEnabled(bool(logo))
