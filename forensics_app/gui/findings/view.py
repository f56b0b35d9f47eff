"""The Findings view, put together."""

from PySide6.QtWidgets import QTabWidget, QWidget

from forensics_app.gui.findings.evidence import EvidencePane
from forensics_app.gui.findings.note import Note
from forensics_app.gui.findings.opinions import OpinionsPane
from forensics_app.gui.findings.ranking import Ranking
from forensics_app.gui.findings.texts import Texts
from forensics_app.gui.findings.unscored import UnscoredPane
from forensics_app.gui.findings.verdict import Verdict
from forensics_app.gui.findings.workings import WorkingsPane
from forensics_app.gui.reporting.notes import Annotations
from forensics_app.gui.searches.kinds import LINKS
from forensics_app.gui.searches.pane import SearchPane
from forensics_app.gui.session import Session
from forensics_app.gui.view import AnalysisView
from forensics_app.gui.widgets import plain
from forensics_app.verbs.analysing import Analysed


class FindingsView(AnalysisView):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(
            parent, session, "Analyse the case to compare each text with each candidate."
        )
        self._analysed: Analysed | None = None
        self.texts, self.verdict = Texts(), Verdict(session)
        self.ranking, self.note = Ranking(), Note(session)
        self.evidence, self.annotations = EvidencePane(session, self.note), Annotations(session)
        self.opinions, self.links = OpinionsPane(session), SearchPane(session, LINKS)
        self.unscored, self.workings = UnscoredPane(self.note), WorkingsPane()
        self.tabs = QTabWidget()
        self.tabs.tabBar().setAccessibleName("Details of the finding")
        for title, pane in (
            ("Phrases", self.evidence),
            ("Not scored", self.unscored),
            ("Workings", self.workings),
            ("Second opinions", self.opinions),
            ("Linked texts", self.links),
            ("Pins and notes", self.annotations),
        ):
            pane.setContentsMargins(0, 6, 0, 0)
            self.tabs.addTab(pane, title)
        above = plain.split((self.ranking, 46), (self.note, 54))
        body = plain.split((above, 52), (self.tabs, 48), down=True)
        self._judged = plain.panel(plain.column(self.verdict, body, grow=body))
        self.set_content(plain.split((self.texts, 14), (self._judged, 86)))
        self.texts.table.moved.connect(self._follow_text)
        self.opinions.contradicted.connect(self._flag_opinions)
        self.unscored.counted.connect(self._count_unscored)
        self.ranking.table.moved.connect(self._follow_candidate)

    def search_field(self) -> QWidget | None:
        return self.texts.search if self._analysed else None

    def show_analysis(self, analysed: Analysed) -> None:
        before, self._analysed = self._analysed, analysed
        self.opinions.refresh()
        if before and before.run.key == analysed.run.key:
            return  # a pin or a note must not lose the analyst's place
        run = analysed.run
        self.texts.about.setText(
            f"Analysis {run.key}, by the {run.method} method, {plain.local_time(run.time)}"
        )
        self.texts.show_analysis(analysed.analysis)

    def _flag_opinions(self, contradicted: bool) -> None:
        title = "Second opinions: contradicted" if contradicted else "Second opinions"
        self.tabs.setTabText(self.tabs.indexOf(self.opinions), title)

    def _count_unscored(self, stretches: int) -> None:
        title = f"Not scored ({stretches:,})" if stretches else "Not scored"
        self.tabs.setTabText(self.tabs.indexOf(self.unscored), title)

    def _follow_text(self) -> None:
        judged, analysed = self.texts.table.current, self._analysed
        if judged and analysed:
            self.verdict.show_result(analysed.analysis, judged.result)
            self.workings.show_result(analysed.analysis, judged.result)
            self.opinions.set_judged(judged)
            self.note.set_result(analysed, judged.result)
            self.ranking.show_result(analysed.analysis, judged.result)

    def _follow_candidate(self) -> None:
        candidate = self.ranking.table.current
        self.note.set_candidate(candidate.author if candidate else "")
