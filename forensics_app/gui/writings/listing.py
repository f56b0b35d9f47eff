"""The list of writings. It holds only their keys, and fetches the rows that come into sight."""

from dataclasses import replace

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from analysis.prose import count, excerpt
from analysis.runtime.progress import Progress
from forensics_app.case import writings
from forensics_app.case.file import Case
from forensics_app.case.writings import Order, Query, Writing
from forensics_app.gui.session import Session
from forensics_app.gui.widgets import plain
from forensics_app.gui.widgets.delegates import CutOnTheLeft
from forensics_app.gui.widgets.table import Cell, Column, Table

_AHEAD = 40  # rows fetched beyond those in sight, on each side
_MOST_HELD = 5_000
_ORDERS: tuple[Order | None, ...] = ("id", "author", None, "date", "words", None)


class _Table(Table[int]):
    def __init__(self) -> None:
        titles = (("Writing", 19), ("Writer", 19), ("Begins", 0), ("Date", 10))
        columns: list[Column[int]] = [Column(title, str, width) for title, width in titles]
        columns += [Column("Own words", str, 10, True), Column("Left out", str, 13)]
        self.fetched: dict[int, list[Cell]] = {}
        super().__init__("Writings", columns, several=True)
        self.setItemDelegateForColumn(0, CutOnTheLeft(self))

    def cells(self, row: int) -> list[Cell]:
        return self.fetched.get(row) or [Cell("")]

    def sort_by(self, column: int) -> None:
        """The case does the sorting."""


class Listing(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._query = Query()
        self._order: tuple[Order, bool] = ("key", False)
        self._wanted: int | None = None
        self.search = plain.field("Search", hint="Search the texts, names and writers")
        self.search.setClearButtonEnabled(True)
        self.tally = plain.label(role="quiet")
        self.table = _Table()
        self.head = plain.row(self.search, self.tally, grow=self.search)
        self.setLayout(plain.column(self.head, self.table))
        self._typing = QTimer(self, singleShot=True, interval=200)
        self._typing.timeout.connect(self._select)
        self.search.textEdited.connect(self._typed)
        self.search.returnPressed.connect(self.table.setFocus)
        self.table.came_in_sight.connect(self._fetch)
        self.table.horizontalHeader().sectionClicked.connect(self._sort)

    def show_query(self, query: Query, wanted: int | None = None) -> None:
        self._query, self._wanted = query, wanted or self._wanted
        self._select()

    def _typed(self) -> None:
        self._typing.start()

    def _sort(self, column: int) -> None:
        header, order = self.table.horizontalHeader(), _ORDERS[column]
        header.setSortIndicatorShown(order is not None)
        falling = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        self._order = (order, falling) if order else ("key", False)
        self._select()

    def _select(self) -> None:
        order, falling = self._order
        query = replace(self._query, search=self.search.text(), order=order, descending=falling)
        self._session.look(self, lambda case, _: writings.keys(case, query), self._show)

    def _show(self, keys: list[int]) -> None:
        wanted, self._wanted = self._wanted or self.table.current, None
        searching = bool(self.search.text())
        self._session.forget(self, "rows")
        self.table.fetched = {}
        self.table.empty.setText("No writing here has those words." if searching else "None yet.")
        self.tally.setText(count(len(keys), "writing") + (" found" if searching else ""))
        self.table.set_rows(keys, keys.index(wanted) if wanted and wanted in keys else 0)

    def _fetch(self) -> None:
        table, sight = self.table, self.table.in_sight
        if all(table.rows[place] in table.fetched for place in sight):
            return
        keys = table.rows[max(0, sight.start - _AHEAD) : sight.stop + _AHEAD]

        def fetch(case: Case, progress: Progress) -> dict[int, list[Cell]]:
            # One that was undone meanwhile stays blank, and is not asked for again.
            blank: dict[int, list[Cell]] = {key: [] for key in keys}
            return blank | {one.key: _cells(one) for one in writings.load(case, keys)}

        self._session.look(self, fetch, self._fetched, about="rows")

    def _fetched(self, rows: dict[int, list[Cell]]) -> None:
        if len(self.table.fetched) > _MOST_HELD:
            self.table.fetched = {}
        self.table.fetched |= rows
        self.table.redraw()


def _cells(writing: Writing) -> list[Cell]:
    questioned = writing.role == "questioned"
    account = f"Questioned: {writing.account}" if writing.account else "Questioned"
    texts = (
        writing.id,
        account if questioned else writing.author or "(not named)",
        excerpt(writing.own_words, 200),
        (writing.date or "")[:10],
        f"{writing.words:,}",
        _left_out(writing),
    )
    cells = [Cell(text, "text" if writing.analysed else "quiet") for text in texts]
    cells[1] = replace(cells[1], bold=questioned)
    return cells


def _left_out(writing: Writing) -> str:
    if writing.withdrawn:
        return "Withdrawn"
    if writing.duplicate_of:
        return "Duplicate"
    return ", ".join(dict.fromkeys(span.reason for span in writing.set_aside))
