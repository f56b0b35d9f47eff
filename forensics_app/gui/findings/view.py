"""The Findings view: texts and candidates at the side, and the finding over its evidence."""

from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from forensics_app.gui.findings.evidence import EvidencePane
from forensics_app.gui.findings.finding_card import FindingCard
from forensics_app.gui.findings.marked_text import MarkedTextPane
from forensics_app.gui.findings.opinions import OpinionsPane
from forensics_app.gui.findings.ranking import Ranking
from forensics_app.gui.findings.texts import TextList
from forensics_app.gui.findings.unscored import UnscoredPane
from forensics_app.gui.findings.workings import WorkingsPane
from forensics_app.gui.reporting.notes import Annotations
from forensics_app.gui.searches.kinds import LINKS
from forensics_app.gui.searches.pane import LoggedSearchPane
from forensics_app.gui.session import Session
from forensics_app.gui.view import AnalysisView
from forensics_app.gui.widgets import plain
from forensics_app.verbs.analysing import Analysed


class FindingsView(AnalysisView):
    """Keeps the list of texts, the ranking, the finding and the tabs below it in step."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(
            parent, session, "Analyse the case to compare each text with each candidate."
        )
        self._analysed: Analysed | None = None
        self.texts, self.ranking, self.finding = TextList(session), Ranking(), FindingCard(session)
        self.tabs = QTabBar(expanding=False)
        self.tabs.setAccessibleName("Details of the finding")
        self.marked = MarkedTextPane(session)
        self.evidence, self.annotations = EvidencePane(session, self.marked), Annotations(session)
        self.opinions, self.links = OpinionsPane(session), LoggedSearchPane(session, LINKS)
        self.unscored, self.workings = UnscoredPane(self.marked), WorkingsPane()
        self._panes: dict[str, QWidget] = {
            "Phrases": self.evidence,
            "Subject words": self.evidence,
            "Not scored": self.unscored,
            "Workings": self.workings,
            "Second opinions": self.opinions,
            "Linked texts": self.links,
            "Pins and notes": self.annotations,
        }
        self._stack = QStackedWidget()
        for title in self._panes:
            self.tabs.addTab(title)
        self._about = plain.ElidedLabel(role="quiet")
        self._side = plain.split((self.texts, 1), (self.ranking, 3), down=True)
        self._side.setStretchFactor(1, 1)
        side = plain.column(self._side, self._about, grow=self._side)
        body = plain.split()
        judged = plain.column(self.finding, self.tabs, body, grow=body, gap=4)
        self.set_content(plain.split((plain.panel(side), 21), (plain.panel(judged), 79)))
        # Added last, since Qt restyles every widget again each time that an ancestor is moved.
        body.addWidget(self.marked)
        body.addWidget(self._stack)
        body.setSizes([4400, 5600])
        for pane in dict.fromkeys(self._panes.values()):
            self._stack.addWidget(pane)
        self.texts.table.moved.connect(self._follow_text)
        self.ranking.table.moved.connect(self._follow_candidate)
        self.tabs.currentChanged.connect(self._follow_tab)
        self.opinions.contradicted.connect(self._flag_opinions)
        self.marked.changed.connect(self._count)

    def search_field(self) -> QWidget | None:
        return self.texts.search if self._analysed else None

    def show_tab(self, title: str) -> None:
        self.tabs.setCurrentIndex(list(self._panes).index(title))

    def show_analysis(self, analysed: Analysed) -> None:
        before, self._analysed = self._analysed, analysed
        self.opinions.refresh()
        if before and before.run.key == analysed.run.key:
            # A pin or a note must not lose the analyst's place, but an exhibit number may be new.
            self.texts.table.redraw()
            self.marked.retitle()
            return
        run = analysed.run
        when = plain.local_time(run.time)
        self._about.setText(f"Analysis {run.key}, {run.method} method, {when}")
        self.texts.show_analysis(analysed.analysis)
        self._side.setSizes([self.texts.wanted_height, 1])

    def _retitle(self, title: str, remark: str) -> None:
        place = list(self._panes).index(title)
        self.tabs.setTabText(place, f"{title} ({remark})" if remark else title)

    def _flag_opinions(self, contradicted: bool) -> None:
        self._retitle("Second opinions", "contradicted" * contradicted)

    def _count(self) -> None:
        """Put counts in the tabs' titles, since phrases against may be scrolled out of sight."""
        shown = self.marked.shown
        against = sum(phrase.weight < 0 for phrase in shown.phrases)
        sides = f"{len(shown.phrases) - against} for, {against} against"
        self._retitle("Phrases", sides if len(shown.evidence) == 1 else "")
        for title, rows in (("Subject words", shown.subject_words), ("Not scored", shown.unscored)):
            self._retitle(title, f"{len(rows):,}" if rows else "")

    def _follow_tab(self, place: int) -> None:
        title, pane = list(self._panes.items())[place]
        self._stack.setCurrentWidget(pane)
        self.marked.setVisible(pane in (self.evidence, self.unscored))
        self.marked.list_subject_words(title == "Subject words")

    def _follow_text(self) -> None:
        judged, analysed = self.texts.table.current, self._analysed
        if judged and analysed:
            self.finding.show_result(analysed.analysis, judged.result)
            self.workings.show_result(analysed.analysis, judged.result)
            self.opinions.set_result(judged)
            self.marked.set_result(analysed, judged)
            self.ranking.show_result(analysed.analysis, judged.result)

    def _follow_candidate(self) -> None:
        candidate = self.ranking.table.current
        self.marked.set_candidate(candidate.author if candidate else "")
