"""Whose words were found: which to take, and under what names."""

from collections import Counter
from collections.abc import Iterable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from analysis.corpus.limits import AMPLE_KNOWN_WORDS
from forensics_app.case.writings import Author
from forensics_app.gui import sufficiency
from forensics_app.gui.widgets import dialogs, plain
from forensics_app.gui.widgets.table import Cell, Column, Table, place_of
from forensics_app.intake.authors.names import name_key


class WriterPicker(QWidget):
    """A list of writers to tick and rename. The choices are kept if the files are read again."""

    changed = Signal()

    def __init__(self, in_the_case: Sequence[str]) -> None:
        super().__init__()
        self._left_out: set[str] = set()
        self._names: dict[str, str] = {}
        self._totals: Counter[str] = Counter()
        columns: list[Column[Author]] = [
            Column("Writer found", self._found, order=lambda a: a.name.casefold()),
            Column("Added as", lambda a: Cell(self._names.get(a.name, ""), "supporting")),
            Column("Writings", lambda a: f"{a.documents:,}", 8, True, lambda a: a.documents),
            Column("Own words", lambda a: f"{a.words:,}", 10, True, lambda a: a.words),
            Column("Amount", self._amount, 9),
        ]
        self.table = Table("Writers found", columns, several=True)
        self.table.ticked.connect(self._toggle)
        self.table.moved.connect(self._follow)
        self.name = plain.field(
            "Name for the selected writers", hint="A name for the selected rows"
        )
        self.name.setToolTip("Give several rows one name to merge them.")
        dialogs.suggest(self.name, in_the_case)
        self.name.textEdited.connect(self._rename)
        completer = self.name.completer()
        completer.activated.connect(self._rename)
        ticks = (
            plain.button("All", lambda: self._keep(self.table.rows), "link"),
            plain.button("Only the selected", lambda: self._keep(self.table.selected), "link"),
            plain.button("Only those with enough", self._keep_ample, "link"),
        )
        self._ample = ticks[2]
        self._naming = plain.panel(plain.row(plain.label("Add as"), self.name))
        self.setLayout(
            plain.column(
                plain.row(plain.label("Whose words to add", "strong"), None, *ticks, gap=2),
                self.table,
                self._naming,
            )
        )

    @property
    def taken(self) -> list[Author]:
        return [author for author in self.table.rows if author.name not in self._left_out]

    @property
    def choices(self) -> dict[str, str | None]:
        """The new name of each renamed writer, and None for each who is left out."""
        return {**self._names, **dict.fromkeys(self._left_out)}

    def name_of(self, author: Author) -> str:
        return self._names.get(author.name, author.name)

    def show_authors(self, authors: Sequence[Author]) -> None:
        known = all(author.role == "known" for author in authors)
        self.table.setColumnHidden(4, not known)
        self._ample.setVisible(known)
        questioned = any(author.role == "questioned" for author in authors)
        self.table.setColumnHidden(1, questioned)
        self._naming.setVisible(not questioned)
        self.table.set_rows(authors, place_of(authors, lambda a: not a.name and a.words > 0))
        self._update()

    def merge(self, groups: Iterable[Sequence[str]]) -> None:
        """Put each group under the name that has most words."""
        words = {author.name: author.words for author in self.table.rows}
        for group in groups:
            chief = max(group, key=lambda name: words[name])
            self._names |= {name: self._names.get(chief, chief) for name in group if name != chief}
        self._update()

    def _found(self, author: Author) -> Cell:
        taken = author.name not in self._left_out
        return Cell(author.name or "(not named)", "text" if taken else "quiet", ticked=taken)

    def _amount(self, author: Author) -> Cell | str:
        if author.name in self._left_out:
            return ""
        return sufficiency.cell(self._totals[name_key(self.name_of(author))])

    def _toggle(self, place: int) -> None:
        self._left_out ^= {self.table.rows[place].name}
        self._update()

    def _keep(self, authors: Iterable[Author]) -> None:
        self._left_out = {one.name for one in self.table.rows} - {one.name for one in authors}
        self._update()

    def _keep_ample(self) -> None:
        totals = self._sum(self.table.rows)
        self._keep(
            author
            for author in self.table.rows
            if totals[name_key(self.name_of(author))] >= AMPLE_KNOWN_WORDS
        )

    def _follow(self) -> None:
        names = {self._names.get(author.name, "") for author in self.table.selected}
        self.name.setEnabled(bool(names))
        self.name.setText(names.pop() if len(names) == 1 else "")

    def _rename(self, name: str) -> None:
        for author in self.table.selected:
            self._names.pop(author.name, None)
            if name.strip():
                self._names[author.name] = name.strip()
        self._update()

    def _sum(self, authors: Iterable[Author]) -> Counter[str]:
        totals: Counter[str] = Counter()
        for author in authors:
            totals[name_key(self.name_of(author))] += author.words
        return totals

    def _update(self) -> None:
        self._totals = self._sum(self.taken)
        self.table.redraw()
        self.changed.emit()
