"""The Audit view: the log, the integrity check, and every analysis that was run."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication, QWidget

from analysis.prose import count
from analysis.runtime.progress import Progress
from forensics_app.case import audit, integrity, results
from forensics_app.case.audit import Entry
from forensics_app.case.file import Case
from forensics_app.case.results import Run
from forensics_app.gui.searches.kinds import BY_KIND
from forensics_app.gui.searches.pane import show_search
from forensics_app.gui.session import Session
from forensics_app.gui.tasks import ANALYSES
from forensics_app.gui.view import View
from forensics_app.gui.widgets import dialogs, plain
from forensics_app.gui.widgets.notices import card
from forensics_app.gui.widgets.table import Cell, Column, Table
from forensics_app.report.printable import fenced

if TYPE_CHECKING:
    from forensics_app.verbs.reproducing import Reproduction

_UNCHECKED = "The check recomputes the hash of every original, record and audit entry."

_LOG: list[Column[Entry]] = [
    Column("No.", lambda entry: str(entry.seq), 5, True),
    Column("When", lambda entry: Cell(plain.local_time(entry.time), tip=entry.time), 15),
    Column("Who", lambda entry: entry.user, 11),
    Column("What", lambda entry: fenced(entry.summary)),
    Column("Hash", lambda entry: Cell(entry.hash[:12], "quiet", tip=entry.hash), 13),
]
_RUNS: list[Column[Run]] = [
    Column("No.", lambda run: str(run.key), 5, True),
    Column("When", lambda run: Cell(plain.local_time(run.time), tip=run.time), 15),
    Column("Kind", lambda run: run.kind.capitalize(), 16),
    Column("Method", lambda run: run.method, 13),
    Column("Outcome", lambda run: fenced(run.outcome)),
    Column(
        "Writings",
        lambda run: "withheld" if run.withheld else "changed since" if run.stale else "as they are",
        13,
    ),
]


class AuditView(View):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, session)
        self._entries: list[Entry] = []
        self._checked = ""  # the head at the last check
        self.state, self.found = plain.label(role="heading"), plain.label(wrap=True)
        self.head = plain.Line(role="quiet")
        self.earlier = plain.field(
            "Head from an earlier report",
            hint="Optional: the head printed in an earlier report, to hold the case to it",
        )
        self.check = plain.button("Check the case", self._check, "primary")
        self.earlier.returnPressed.connect(self.check.click)
        copy = plain.button("Copy", self._copy_head, "link")
        self._custody = card(
            plain.row(self.state, self.found, grow=self.found, gap=16),
            plain.row(self.earlier, self.check),
            plain.row(self.head, copy, None),
        )
        self.runs = Table("Analyses", _RUNS, "The case has not been analysed yet.")
        self.show_run = plain.button("Show its findings", self._show_run)
        self.reproduce = plain.button("Reproduce it", self._reproduce)
        self.reproduce.setToolTip("Run it again from the originals, and compare the numbers.")
        self.runs.moved.connect(self._enable)
        self.runs.opened.connect(self.show_run.click)
        self.search = plain.field("Search the log", hint="Search the log")
        self.search.setClearButtonEnabled(True)
        self.search.setMinimumWidth(260)
        self.search.textChanged.connect(self._narrow)
        self.log = Table("Audit log", _LOG, "No entry has those words.")
        self.log.opened.connect(self._read_entry)
        title = plain.label("Every analysis, the unwelcome ones too", "strong")
        runs = plain.column(plain.row(title, None, self.show_run, self.reproduce), self.runs)
        title = plain.label("Audit log, latest first", "strong")
        log = plain.column(plain.row(title, None, self.search), self.log)
        body = plain.split((plain.panel(runs), 34), (plain.panel(log), 66), down=True)
        self.setLayout(plain.column(self._custody, body, grow=body, margin=10, gap=10))

    def search_field(self) -> QWidget:
        return self.search

    def refresh(self) -> None:
        overview = self.session.overview
        self.head.setText(f"Head of the chain: {overview.head.hash}")
        if overview.head.hash != self._checked:
            self._say("Not checked yet", _UNCHECKED)
        self.runs.set_rows(overview.runs[::-1])
        self.session.look(self, lambda case, _: audit.log(case), self._show_log)

    def _show_log(self, entries: list[Entry]) -> None:
        self._entries = entries[::-1]
        self._narrow()

    def _narrow(self) -> None:
        sought = self.search.text().casefold()
        self.log.set_rows(
            [e for e in self._entries if sought in f"{e.user} {e.summary} {e.hash}".casefold()]
        )

    def _read_entry(self) -> None:
        if entry := self.log.current:
            made = f"{entry.time}, by {entry.user}, with {entry.software}"
            lines = [entry.summary, f"Hash: {entry.hash}", f"Previous hash: {entry.previous}"]
            dialogs.tell(self, f"Audit entry {entry.seq}", made, lines)

    def _copy_head(self) -> None:
        QApplication.clipboard().setText(self.session.overview.head.hash)
        self.session.said.emit("Copied the head of the chain.")

    def _check(self) -> None:
        head = self.earlier.text().strip() or None
        self._say("Not checked yet", _UNCHECKED)
        self.session.scrutinise(
            self,
            "Checking the case",
            lambda case, progress: integrity.check(case, head, progress),
            self._show_verdict,
        )

    def _show_verdict(self, verdict: integrity.Verdict) -> None:
        self._checked = verdict.head
        if verdict.problems:
            self._say("The check failed", verdict.problems[0], "none")
            if len(verdict.problems) > 1:
                said = f"The check found {count(len(verdict.problems), 'problem')}."
                dialogs.tell(self, "The check failed", said, verdict.problems)
            return
        said = (
            f"All {verdict.entries:,} audit entries, and all that they record, match their hashes."
        )
        if verdict.held_to:
            said += f" The head that you gave is entry {verdict.held_to}."
        if lacking := self.session.overview.withheld:
            said = "\n".join([f"{said} What is withheld could not be checked.", *lacking])
        self._say("The case is intact", said, "supports")

    def _say(self, state: str, found: str, role: str = "card") -> None:
        self.state.setText(state)
        self.found.setText(found)
        plain.set_role(self._custody, role)

    def _enable(self) -> None:
        run = self.runs.current
        self.show_run.setEnabled(run is not None and not run.withheld)
        self.reproduce.setEnabled(run is not None and run.kind in results.REPRODUCIBLE)

    def _show_run(self) -> None:
        run = self.runs.current
        if run and run.kind in BY_KIND:
            show_search(self, self.session, BY_KIND[run.kind], run.key)
        elif run:
            self.session.show_analysis(run.parent or run.key)

    def _reproduce(self) -> None:
        run = self.runs.current

        def again(case: Case, progress: Progress) -> "Reproduction":
            from forensics_app.verbs import reproducing

            return reproducing.reproduce(case, run.key if run else None, progress)

        self.session.run("Reproducing the analysis", again, self._tell_reproduced, ANALYSES)

    def _tell_reproduced(self, found: "Reproduction") -> None:
        if not found.repeated:
            dialogs.tell(self, "Not run again", found.differences[0])
            return
        title = "Not reproduced" if found.differences else "Reproduced"
        said = (
            f"{found.title} was run again from the originals, and"
            f" {'differs' if found.differences else 'agrees'}. The largest difference between two"
            f" log10 ratios is {found.largest_difference:.2f}."
        )
        dialogs.tell(self, title, said, [*found.remarks, *found.differences])
