"""An open case: its views, in the order of the work, and the button that analyses it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from analysis.evidence.terms import Terms
from analysis.prose import count
from forensics_app.case import audit
from forensics_app.gui.audit import AuditView
from forensics_app.gui.comparability import ComparabilityView
from forensics_app.gui.concordancer.view import SearchView
from forensics_app.gui.findings.view import FindingsView
from forensics_app.gui.habits.view import HabitsView
from forensics_app.gui.importing.importer import Importer
from forensics_app.gui.profiles.view import ProfilesView
from forensics_app.gui.reporting.view import ReportView
from forensics_app.gui.session import Session
from forensics_app.gui.tasks import ANALYSES, CHANGES
from forensics_app.gui.validation import ValidationView
from forensics_app.gui.view import View
from forensics_app.gui.widgets import plain
from forensics_app.gui.widgets.notices import Banner
from forensics_app.gui.writings.view import WritingsView

VIEWS = (
    "Writings",
    "Comparability",
    "Findings",
    "Habits",
    "Search",
    "Profiles",
    "Validation",
    "Report",
    "Audit",
)
_READ_ONLY = (
    "This case is read-only. You can read it, check it and save its report. To change or analyse"
    " it, open a copy in a folder that you can write to."
)
_DISCLOSED = "Some material was withheld from this copy. Check the case, under Audit, to see what."


class Workbench(QWidget):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent)
        self.session = session
        self.importer = Importer(self, session)
        self._makers: dict[str, Callable[[QWidget, Session], View]] = {
            "Writings": partial(WritingsView, importer=self.importer),
            "Comparability": ComparabilityView,
            "Findings": FindingsView,
            "Habits": HabitsView,
            "Search": SearchView,
            "Profiles": ProfilesView,
            "Validation": ValidationView,
            "Report": ReportView,
            "Audit": AuditView,
        }
        self._views: dict[str, View] = {}
        self.tabs = QTabBar(expanding=False)
        self.tabs.setProperty("role", "views")
        self.tabs.setAccessibleName("Views")
        for name in VIEWS:
            self.tabs.addTab(name)
        self._holdings = plain.Line(role="quiet")
        self.analyse = plain.button("Analyse", session.analyse, "primary")
        self.analyse.setMinimumWidth(120)
        self._holdings.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        bar = plain.row(self.tabs, self._holdings, self.analyse, grow=self._holdings, gap=14)
        bar.setContentsMargins(6, 0, 10, 0)
        self._pages = QStackedWidget()
        self.notice = Banner()
        self.notice.setContentsMargins(10, 8, 10, 0)
        parts = (plain.panel(bar, "bar"), self.notice, self._pages)
        self.setLayout(plain.column(*parts, grow=self._pages, gap=0))
        self.tabs.currentChanged.connect(self._tab_changed)
        session.view_wanted.connect(self.show_view)
        session.writing_wanted.connect(self._show_writing)
        session.search_wanted.connect(self._search)
        session.changed.connect(self._update)
        session.runner.changed.connect(self._update_button)
        self._update()
        self.show_view("Findings" if session.overview.analysed else "Writings")

    @property
    def can_analyse(self) -> bool:
        overview = self.session.overview
        return not (overview.lacking or overview.read_only or self.session.runner.working(ANALYSES))

    def notice_outside_changes(self) -> None:
        """Catch up with what another window, or the command line, has done to the case."""
        session = self.session

        def compare(head: audit.Entry) -> None:
            if head != session.overview.head:
                session.refresh()

        # A case that is busy or gone says so when the analyst next asks something of it.
        if not session.runner.working(CHANGES):
            session.look(self, lambda case, _: audit.head(case), compare, failed=lambda _: None)

    def show_view(self, name: str) -> View:
        """Each view is built when it is first wanted."""
        if name not in self._views:
            self._views[name] = self._makers[name](self._pages, self.session)
            self._pages.addWidget(self._views[name])
        self._pages.setCurrentWidget(self._views[name])
        self.tabs.setCurrentIndex(VIEWS.index(name))
        return self._views[name]

    def find_words(self) -> None:
        """Go to this view's search, or else to that of the writings."""
        view = self._views[VIEWS[self.tabs.currentIndex()]]
        field = view.search_field() or self.show_view("Writings").search_field()
        if field:
            field.setFocus()

    def _tab_changed(self, place: int) -> None:
        self.show_view(VIEWS[place])

    def _show_writing(self, key: int, words: str, before: str) -> None:
        view = self.show_view("Writings")
        assert isinstance(view, WritingsView)
        view.reveal(key, words, before)

    def _search(self, terms: Terms) -> None:
        view = self.show_view("Search")
        assert isinstance(view, SearchView)
        view.ask(terms)

    def _update(self) -> None:
        overview = self.session.overview
        held = [
            count(len(overview.candidates), "candidate"),
            count(overview.counts["known"], "known writing"),
            count(overview.counts["questioned"], "questioned text"),
        ]
        self._holdings.setText("  ·  ".join(held))
        self.analyse.setToolTip(overview.lacking or "Compare the texts with each candidate (F5)")
        notices = ((_READ_ONLY, overview.read_only), (_DISCLOSED, overview.withheld))
        self.notice.offer(" ".join(notice for notice, holds in notices if holds))
        self._update_button()

    def _update_button(self) -> None:
        self.analyse.setEnabled(self.can_analyse)
