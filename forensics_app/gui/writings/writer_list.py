"""The case's writers, and how much of each there is to go on."""

from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from forensics_app.case.writings import Author, Query
from forensics_app.gui import sufficiency
from forensics_app.gui.session import Session
from forensics_app.gui.widgets import dialogs, plain
from forensics_app.gui.widgets.table import Cell, Column, Table, place_of
from forensics_app.verbs import editing

EVERYTHING = Query(withdrawn=None)


@dataclass(frozen=True, slots=True)
class WriterGroup:
    """A row of the list: one writer, or a heading such as all the questioned texts."""

    title: str
    query: Query
    author: Author | None = None


class WriterList(QWidget):
    """Lists the writers by role. The selected row filters the list of writings."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        columns: list[Column[WriterGroup]] = [
            Column("Who", _who),
            Column("Writings", _usable, 6, True),
            Column("Words", lambda g: f"{g.author.words:,}" if g.author else "", 7, True),
            Column("Amount", _amount, 8),
        ]
        self.table = Table("Writers", columns)
        self.table.moved.connect(self._follow)
        self.table.opened.connect(self._rename)
        self.rename = plain.button("Rename or merge…", self._rename)
        self.foot = plain.row(self.rename, None)
        self.setLayout(plain.column(self.table, self.foot))

    @property
    def query(self) -> Query:
        return self.table.current.query if self.table.current else EVERYTHING

    def refresh(self) -> None:
        overview, wanted = self._session.overview, self.query
        counts = overview.counts
        groups = [
            WriterGroup(
                f"All writings ({sum(counts.values()) + overview.withdrawn:,})", EVERYTHING
            ),
            WriterGroup(f"Questioned texts ({counts['questioned']:,})", Query("questioned")),
        ]
        for role, title in (("known", "Candidates"), ("reference", "Reference writers")):
            authors = [author for author in overview.authors if author.role == role]
            if authors:
                role = authors[0].role
                groups.append(WriterGroup(f"{title} ({len(authors):,})", Query(role)))
                groups += [WriterGroup(a.name, Query(role, a.name), a) for a in authors]
        if overview.withdrawn:
            groups.append(WriterGroup(f"Withdrawn ({overview.withdrawn:,})", Query(withdrawn=True)))
        self.table.set_rows(groups, place_of(groups, lambda group: group.query == wanted))

    def _follow(self) -> None:
        self.rename.setEnabled(bool(self.table.current and self.table.current.author))

    def _rename(self) -> None:
        group = self.table.current
        if not group or not group.author:
            return
        dialogs.ask(
            self,
            "Rename or merge",
            f"Type a new name for {group.title}. Another writer's name merges the two.",
            "Name",
            lambda name: self._session.change(
                lambda case: editing.merge(case, [group.title], name)
            ),
            text=group.title,
            suggestions=[author.name for author in self._session.overview.authors],
        )


def _who(group: WriterGroup) -> Cell:
    return Cell(f"   {group.title}") if group.author else Cell(group.title, bold=True)


def _usable(group: WriterGroup) -> Cell:
    tip = "Writings that count: not withdrawn, duplicated or wholly set aside."
    return Cell(f"{group.author.documents:,}", tip=tip) if group.author else Cell("")


def _amount(group: WriterGroup) -> Cell | str:
    author = group.author
    return sufficiency.cell(author.words) if author and author.role == "known" else ""
