"""The Comparability view: whether the writings can fairly be compared, before any analysis."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QStackedLayout, QWidget

from analysis.record import Comparability, Holding
from forensics_app.gui.session import Session
from forensics_app.gui.view import View
from forensics_app.gui.widgets import plain
from forensics_app.gui.widgets.notices import Placeholder
from forensics_app.gui.widgets.table import Cell, Column, Table
from forensics_app.gui.widgets.text import TextView
from forensics_app.gui.writings.cautions import Cautions
from forensics_app.report import comparability
from forensics_app.verbs.comparability import assess

# For each of the headings: its width, whether it is a figure, and what it is sorted by.
_LAYOUT: tuple[tuple[int, bool, Callable[[Holding], object]], ...] = (
    (32, False, lambda one: one.kind or ""),
    (8, True, lambda one: one.documents),
    (10, True, lambda one: one.words),
    (10, True, lambda one: one.usual_words),
    (24, False, lambda one: one.dates or ()),
)


class ComparabilityView(View):
    """The kind and amount of each candidate's and questioned text's writing, with advice."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, session)
        self.found: Comparability | None = None
        self._material: str | None = None  # the state of the writings that was last asked about
        self.empty = Placeholder("Can these writings fairly be compared?")
        self.summary = plain.label(role="heading", wrap=True)
        self.search = plain.field("Find a candidate or text", hint="Find a candidate or text")
        self.search.setClearButtonEnabled(True)
        self.search.setFixedWidth(230)
        self.search.textChanged.connect(self._list)
        self.candidates = _table("Candidate", comparability.CANDIDATES, comparability.of_candidate)
        self.questioned = _table(
            "Questioned", comparability.QUESTIONED, comparability.of_questioned
        )
        self.advice, self.remark = TextView("What would help"), TextView("What is amiss")
        self.candidates.moved.connect(self._follow_candidate)
        self.questioned.moved.connect(self._follow_text)
        self.candidates.clicked.connect(self._follow_candidate)
        self.questioned.clicked.connect(self._follow_text)
        below = plain.row()
        for text in (self.remark, self.advice):
            title = plain.label(text.page.accessibleName(), "strong")
            below.addLayout(plain.column(title, text, gap=3), 1)
        parts = (self.candidates, 40), (self.questioned, 28), (plain.panel(below), 32)
        body = plain.split(*parts, down=True)
        head = plain.row(self.summary, self.search, grow=self.summary)
        key = plain.label(comparability.KEY, "quiet", wrap=True)
        self.cautions = Cautions(session)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self.empty)
        page = plain.column(self.cautions, head, body, key, grow=body, margin=10)
        self._pages.addWidget(plain.panel(page))

    def search_field(self) -> QWidget | None:
        return self.search if self.found else None

    def refresh(self) -> None:
        session, overview = self.session, self.session.overview
        if overview.head.material == self._material:
            return
        self._material, analysed = overview.head.material, overview.analysed
        session.discard(self)
        self.cautions.refresh()
        if not overview.candidates:
            self._say(
                overview.lacking, "Go to Writings", lambda: session.view_wanted.emit("Writings")
            )
        elif analysed and not analysed.run.stale and analysed.analysis.comparability:
            self._show(analysed.analysis.comparability)
        else:
            self._assess()

    def _assess(self) -> None:
        fitted = self.session.fitted
        self._say("Comparing the kinds and amounts of writing…")
        self.session.read(
            self,
            lambda case, progress: assess(case, progress, fitted),
            self._show,
            title="Checking comparability",
            failed=lambda message: self._say(message, "Try again", self._assess),
            stopped=lambda: self._say("Cancelled.", "Check now", self._assess),
        )

    def _say(self, text: str, action: str = "", slot: Callable[[], object] | None = None) -> None:
        """Show a message instead of the tables, which may be of writings that have changed."""
        self.found = None
        self.empty.show_message(text, action, slot)
        self._pages.setCurrentIndex(0)

    def _show(self, found: Comparability) -> None:
        self.found = found
        self.summary.setText(comparability.summary(found))
        self.advice.show_text("\n\n".join(comparability.advice(found)))
        self._pages.setCurrentIndex(1)
        self._list()

    def _list(self) -> None:
        if self.found:
            sought = self.search.text().casefold()
            self.candidates.set_rows(_matching(self.found.candidates, sought), None)
            self.questioned.set_rows(_matching(self.found.questioned, sought), None)
            for table in (self.questioned, self.candidates):
                if table.rows and table.rows[0].remark:
                    table.selectRow(0)
                    break

    def _follow_candidate(self) -> None:
        self._explain(self.candidates.current)

    def _follow_text(self) -> None:
        self._explain(self.questioned.current)

    def _explain(self, holding: Holding | None) -> None:
        said = f"{holding.name}: {holding.remark or 'No mismatch was seen.'}" if holding else ""
        self.remark.show_text(said, instead="Choose a row to read the remark on it.")


def _matching(holdings: Sequence[Holding], sought: str) -> list[Holding]:
    return comparability.doubtful_first(one for one in holdings if sought in one.name.casefold())


def _table(first: str, last: str, standing: Callable[[Holding], str]) -> Table[Holding]:
    def verdict(one: Holding) -> Cell:
        tip = one.remark or ""
        return Cell(
            standing(one), "text" if one.comparable else "against", not one.comparable, tip=tip
        )

    columns: list[Column[Holding]] = [
        Column(first, lambda one: one.name, order=lambda one: one.name.casefold()),
        *(
            Column(title, partial(_cell, place), *_LAYOUT[place])
            for place, title in enumerate(comparability.HEADINGS)
        ),
        Column(last, verdict, 22, order=lambda one: one.comparable),
    ]
    return Table(f"Comparability: {first}", columns, "None.")


def _cell(place: int, holding: Holding) -> str:
    return comparability.cells(holding)[place]
