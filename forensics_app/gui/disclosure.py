"""The dialog that makes a copy of the case for the other side."""

from dataclasses import dataclass
from functools import partial
from typing import Literal

from PySide6.QtWidgets import QWidget

from analysis.prose import count, excerpt
from analysis.runtime.progress import Progress
from forensics_app.case import facts, faults, habit_rows, originals, withheld, writings
from forensics_app.case.file import Case
from forensics_app.gui.reporting import exports
from forensics_app.gui.session import Session
from forensics_app.gui.widgets import dialogs, plain
from forensics_app.gui.widgets.table import Cell, Column, Table
from forensics_app.intake.files.paths import extended
from forensics_app.verbs import disclosing, examiners_words
from forensics_app.verbs.withholding import Choice

Kind = Literal["Original", "Note", "Conclusion", "Statement", "Habit row", "Writing"]

_ABOUT = (
    "The copy leaves out undone imports, and whatever you tick below. It keeps their hashes and"
    " the whole audit log, and says what is missing. An original takes its writings with it, and a"
    " writing its original. This case is not changed."
)


@dataclass(frozen=True, slots=True)
class Withholdable:
    """Something that can be left out of a disclosure copy: one row of the dialog."""

    kind: Kind
    number: int
    name: str
    about: str


class DisclosureDialog(dialogs.Dialog):
    """Lists all that can be withheld, takes the reason, and saves the copy."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, "Copy for disclosure", "Save the copy…")
        self._session = session
        self._items: list[Withholdable] = []
        self._ticked: set[Withholdable] = set()
        columns: list[Column[Withholdable]] = [
            Column("Withhold", lambda item: Cell(item.kind, ticked=item in self._ticked), 12),
            Column("Name", lambda item: item.name, 30),
            Column("About", lambda item: Cell(item.about, "quiet")),
        ]
        self.table = Table("What can be withheld", columns, "Reading the case…")
        self.search = plain.field("Search", hint="Search by name, author or first words")
        self.reason = plain.field("Reason for withholding", hint="The copy states it")
        self._count = plain.label(role="quiet")
        self.table.ticked.connect(self._tick)
        self.search.textChanged.connect(self._narrow)
        self.reason.textChanged.connect(self._enable)
        self._enable()
        finding = plain.row(self.search, self._count, grow=self.search)
        parts = (plain.label(_ABOUT, wrap=True), finding, self.table, *dialogs.titled(self.reason))
        self.present(*parts, width=820, height=560, grow=self.table)
        session.read(self, _items, self._show)

    def accept(self) -> None:
        session, window = self._session, self.parentWidget()
        target = exports.choose_target(self, session, "Save the copy", "disclosed.penmark")
        if target is None or window is None:
            return
        if extended(target).exists():  # said now, while the ticks are still there
            dialogs.warn(self, faults.exists(target).message.in_window)
            return
        reason = self.reason.text() if self._ticked else ""
        numbers = self._of("Writing"), self._of("Original"), self._of("Note")
        fields = tuple(item.name for item in self._ticked if item.kind == "Statement")
        choice = Choice(reason, *numbers, self._of("Conclusion"), fields, self._of("Habit row"))
        super().accept()
        session.run(
            "Copying the case",
            lambda case, progress: disclosing.disclose(case, target, choice, progress),
            partial(_tell, window, str(target)),
        )

    def _of(self, kind: Kind) -> tuple[int, ...]:
        return tuple(item.number for item in self._ticked if item.kind == kind)

    def _show(self, items: list[Withholdable]) -> None:
        self._items = items
        self.table.empty.setText("Nothing has those words.")
        self._narrow()

    def _narrow(self) -> None:
        sought = self.search.text().casefold()
        self.table.set_rows([i for i in self._items if sought in f"{i.name} {i.about}".casefold()])

    def _tick(self, place: int) -> None:
        self._ticked ^= {self.table.rows[place]}
        self.table.redraw()
        self._enable()

    def _enable(self) -> None:
        self._count.setText(f"{count(len(self._ticked), 'item')} ticked")
        self.reason.setEnabled(bool(self._ticked))
        self.confirm.setEnabled(not self._ticked or bool(self.reason.text().strip()))


def _items(case: Case, progress: Progress) -> list[Withholdable]:
    gone = withheld.files(case)
    items = [
        Withholdable("Original", one.key, one.source, count(one.size, "byte"))
        for one in originals.every(case)
        if one.sha256 not in gone
    ]
    latest = {note.number: note.text for note in facts.ever(case, "note/*", facts.Note)}
    items += [
        Withholdable("Note", n, f"Note {n}", excerpt(text, 100)) for n, text in latest.items()
    ]
    concluded, stated = examiners_words.last_wordings(case)
    items += [
        Withholdable("Conclusion", n, f"Conclusion {n}", excerpt(t, 100))
        for n, t in concluded.items()
    ]
    items += [
        Withholdable("Statement", 0, name, excerpt(text, 100)) for name, text in stated.items()
    ]
    items += [
        Withholdable("Habit row", r.number, r.name, " ".join(r.forms))
        for r in habit_rows.ever(case)
    ]
    for one in writings.select(case, writings.Query(withdrawn=None)):
        progress(0, "")
        whose = f"{one.author or one.role}{', withdrawn' if one.withdrawn else ''}"
        items.append(Withholdable("Writing", one.key, one.id, f"{whose}: {excerpt(one.own_words)}"))
    return items


def _tell(window: QWidget, target: str, made: disclosing.Disclosure) -> None:
    said = f"Saved {target}.{'' if made.withheld else ' Nothing is withheld.'}"
    dialogs.tell(window, "Copy for disclosure", said, [*made.withheld, *made.cautions])
