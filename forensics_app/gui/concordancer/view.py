"""The Search view, put together."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, get_args

from PySide6.QtWidgets import QTabWidget, QWidget

from analysis.evidence.terms import Order, Terms
from analysis.prose import count
from analysis.runtime.progress import Progress
from forensics_app.case.file import Case
from forensics_app.case.pinned_searches import PinnedSearch
from forensics_app.gui.concordancer import counts
from forensics_app.gui.concordancer.form import Form
from forensics_app.gui.concordancer.lines import Lines, Pages
from forensics_app.gui.reporting import notes
from forensics_app.gui.reporting.exports import choose_target
from forensics_app.gui.session import Session
from forensics_app.gui.view import View
from forensics_app.gui.widgets import plain
from forensics_app.verbs import annotating, concordancing, saving

if TYPE_CHECKING:
    from analysis.evidence.neighbours import Collocate
    from analysis.evidence.search import Results, WriterRate

_ORDERS: tuple[Order, ...] = get_args(Order)
_ORDER_TITLES = {
    "writing": "Writing",
    "writer": "Writer",
    "hit": "The hit",
    "left": "Words to the left",
    "right": "Words to the right",
} | {
    f"{side[0].upper()}{step}": f"{nth} to the {side}"
    for side in ("left", "right")
    for step, nth in enumerate(("First", "Second", "Third"), 1)
}
_INVITATION = (
    "Type words, and press Enter.\n\n* is any letters, or alone any word. ? before a letter is any"
    " one letter. this|that is either word.\nOnly writers’ own words are searched, and never what"
    " is set aside. A search is logged only if you pin it."
)


@dataclass(frozen=True)
class _Found:
    pages: Pages
    rates: list["WriterRate"]
    collocates: list["Collocate"]


class SearchView(View):
    """It searches the case as it stands, and needs no analysis."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, session)
        self.results: Results | None = None
        self._material = ""
        self.form, self.title = Form(), plain.Line(role="strong")
        self.order = plain.choice("Sort by", [_ORDER_TITLES[one] for one in _ORDERS], 15)
        self.pin = plain.button("Pin…", self._pin)
        self.export = plain.button("Export CSV…", self._save)
        self.pin.setToolTip("Put this search in the report, with your comment.")
        self.lines = Lines(session)
        self.rates, self.collocates = counts.by_writer(), counts.collocates()
        self.tabs, self.annotations = QTabWidget(), notes.Annotations(session)
        self.tabs.tabBar().setAccessibleName("Counts and pins")
        for title, table, key in (
            ("By writer", self.rates, counts.RATES),
            ("Collocates", self.collocates, counts.COLLOCATES),
        ):
            page = plain.column(table, plain.label(key, "quiet", wrap=True), grow=table)
            self.tabs.addTab(plain.panel(page), title)
        self.tabs.addTab(self.annotations, "Pins and notes")
        sort = plain.label("Sort by", "quiet")
        head = plain.row(self.title, sort, self.order, self.pin, self.export, grow=self.title)
        body = plain.split((plain.panel(plain.column(head, self.lines)), 69), (self.tabs, 31))
        self.setLayout(plain.column(self.form, body, grow=body, margin=10, gap=8))
        self.form.asked.connect(self._search)
        self.order.activated.connect(self._sort)
        self.rates.opened.connect(self._narrow)
        self.collocates.opened.connect(self._follow_collocate)
        self._say(_INVITATION)

    def search_field(self) -> QWidget:
        self.form.query.selectAll()
        return self.form.query

    def refresh(self) -> None:
        session = self.session
        self._enable()
        if session.overview.head.material == self._material:
            return
        self._material = session.overview.head.material
        self.form.offer_writers([author.name for author in session.overview.authors])
        # A fault in reading the case is told when a search meets it.
        session.look(
            self,
            session.shelf.search_index.searcher,
            lambda _: None,
            about="index",
            title="Indexing the writings",
            failed=lambda _: None,
        )
        self._search()

    def ask(self, terms: Terms) -> None:
        self.form.fill(terms)
        self.order.setCurrentIndex(_ORDERS.index(terms.order))
        self.form.query.setFocus()
        self._search()

    def _search(self, earlier: "Results | None" = None) -> None:
        """Given `earlier` results, they are only sorted anew."""
        session, terms = self.session, self.form.terms(_ORDERS[self.order.currentIndex()])

        def work(case: Case, progress: Progress) -> _Found:
            if earlier is None:
                results = concordancing.search(case, terms, progress, session.shelf.search_index)
            else:
                results = earlier.in_order(terms.order)
            return _Found(Pages(results), results.by_writer(), results.collocates())

        session.forget(self)
        if earlier is None and not terms.query:
            self._say(_INVITATION)
            return
        self._say("Searching…")
        session.look(
            self,
            work,
            self._show,
            title="Searching",
            failed=self._say,
            stopped=lambda: self._say("Cancelled."),
        )

    def _sort(self) -> None:
        self._search(self.results)

    def _say(self, message: str) -> None:
        """Takes the last search away, so that it is never read as this one's."""
        self.results = None
        self.title.setText("")
        self.lines.show_lines([], message)
        self.collocates.empty.clear()
        for table in (self.rates, self.collocates):
            table.horizontalHeader().setSortIndicatorShown(False)
            table.set_rows([])
        self._enable()

    def _show(self, found: _Found) -> None:
        results = self.results = found.pages.results
        self.title.setText(_tally(results.terms, found.rates))
        self.lines.show_lines(found.pages, f"“{results.terms.query}” was not found.", writers=True)
        self.rates.set_rows(found.rates, None)
        self.collocates.empty.setText("No word stands out beside these hits.")
        self.collocates.set_rows(found.collocates, None)
        self._enable()

    def _narrow(self) -> None:
        if (one := self.rates.current) and not one.questioned:
            self.form.choose_writer(one.writer)
            self._search()

    def _follow_collocate(self) -> None:
        if (one := self.collocates.current) and self.results is not None:
            was = self.results.terms
            self.ask(Terms(one.word, author=was.author, questioned=was.questioned))

    def _pinned(self) -> PinnedSearch | None:
        if self.results is None:
            return None
        return concordancing.pin_of(self.results.terms, self.session.overview.searches)

    def _enable(self) -> None:
        self.pin.setText("Unpin" if self._pinned() else "Pin…")
        self.pin.setEnabled(self.results is not None)
        self.export.setEnabled(bool(self.results))

    def _pin(self) -> None:
        if pinned := self._pinned():
            self.session.change(lambda case: annotating.unpin(case, pinned.number))
        elif self.results is not None:
            notes.pin_search(self, self.session, PinnedSearch(0, self.results.terms))

    def _save(self) -> None:
        session, results = self.session, self.results
        if results and (target := choose_target(self, session, "Export the lines", "search.csv")):
            session.run(
                "Exporting",
                lambda case, _: saving.save(case, concordancing.as_csv(results), target),
                lambda _: session.said.emit(f"Saved {target}"),
            )


def _tally(terms: Terms, rates: list["WriterRate"]) -> str:
    """Hits in questioned texts are kept apart, since they are nobody's."""
    writers = [one for one in rates if not one.questioned]
    hits, words = sum(one.hits for one in writers), sum(one.words for one in writers)
    users = f"{sum(one.hits > 0 for one in writers):,} of {count(len(writers), 'writer')}"
    said = f"{count(hits, 'hit')} by {terms.author or users}, in {count(words, 'word')}"
    if terms.questioned:
        said += f", and {sum(one.hits for one in rates) - hits:,} in questioned texts"
    return said
