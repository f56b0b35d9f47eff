"""The fields for an exhibit's number, source and date received."""

from collections.abc import Sequence
from dataclasses import astuple

from PySide6.QtWidgets import QWidget

from analysis.errors import PenmarkError
from forensics_app.case import exhibits
from forensics_app.case.exhibits import NO_EXHIBIT, Exhibit
from forensics_app.gui.session import Session
from forensics_app.gui.widgets import dialogs, plain
from forensics_app.verbs import labelling


class ExhibitFields(QWidget):
    """The three fields in a row."""

    def __init__(self) -> None:
        super().__init__()
        self.number = plain.field("Exhibit number", hint="Optional")
        self.source = plain.field("Source", hint="Who handed it over, or where it was found")
        self.received = plain.field("Date received", hint="YYYY-MM-DD")
        self.fields = self.number, self.source, self.received
        layout = plain.row(*(plain.column(*dialogs.titled(field)) for field in self.fields))
        for place, share in enumerate((2, 5, 2)):
            layout.setStretch(place, share)
        self.setLayout(layout)

    @property
    def value(self) -> Exhibit:
        return Exhibit(*(field.text() for field in self.fields))

    def show_value(self, exhibit: Exhibit) -> None:
        for field, value in zip(self.fields, astuple(exhibit), strict=True):
            field.setText(value)

    def acceptable(self) -> bool:
        """If not, it says why, while the dialog is still open to mend it."""
        try:
            labelling.tidied(self.value)
        except PenmarkError as error:
            dialogs.warn(self, error.message.in_window)
            self.received.setFocus()
            return False
        return True


class ExhibitDialog(dialogs.Dialog):
    """With several writings, a field in which they differ changes only if it is filled in."""

    def __init__(
        self, parent: QWidget, session: Session, keys: Sequence[int], held: Sequence[Exhibit]
    ) -> None:
        super().__init__(parent, "Exhibit details", "Save")
        self._session, self._keys = session, keys
        self.exhibit = ExhibitFields()
        for field, values in zip(
            self.exhibit.fields, zip(*map(astuple, held), strict=True), strict=True
        ):
            if len(set(values)) == 1:
                field.setText(values[0])
            else:
                field.setPlaceholderText("They differ")
        self._shown = astuple(self.exhibit.value)
        which = f"these {len(keys):,} writings" if keys[1:] else "this writing"
        about = plain.label(f"For {which}. They go in the exports, and move no score.", wrap=True)
        self.present(about, self.exhibit, width=720)
        self.exhibit.number.setFocus()

    def accept(self) -> None:
        if self.exhibit.acceptable():
            pairs, keys = zip(astuple(self.exhibit.value), self._shown, strict=True), self._keys
            changed = [None if now == before else now for now, before in pairs]
            self._session.change(lambda case: labelling.label(case, keys, *changed))
            super().accept()


def edit(parent: QWidget, session: Session, keys: Sequence[int]) -> None:
    def show(held: dict[int, Exhibit]) -> None:
        ExhibitDialog(parent, session, keys, [held.get(key, NO_EXHIBIT) for key in keys])

    if keys:
        session.look(parent, lambda case, _: exhibits.every(case), show, about="exhibits")
