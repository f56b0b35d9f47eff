"""The dialogs in which the examiner records their own conclusions."""

from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from analysis.prose import excerpt
from analysis.record import Finding, Result
from forensics_app.case.file import Case
from forensics_app.gui.reporting.drafts import DraftDialog
from forensics_app.gui.session import Session
from forensics_app.gui.widgets import dialogs, plain
from forensics_app.gui.widgets.table import Cell, Column, Table
from forensics_app.report import conclusions, wording
from forensics_app.report.dossier import ReviewedConclusion
from forensics_app.verbs import concluding, reviewing
from forensics_app.verbs.analysing import Analysed
from forensics_app.verbs.concluding import Subject

_FINDINGS: dict[Finding | None, str] = {
    None: "Choose…",
    "supports": "Supports one candidate",
    "none": "Points away from them all",
    "inconclusive": "Inconclusive",
}
_ABOUT = (
    "The report leads with your conclusions, beside the computed findings. Yours change no finding,"
    " and the report shows where the two differ."
)


@dataclass(frozen=True, slots=True)
class ConclusionRow:
    """Something to conclude on, with what was computed and what the examiner has recorded."""

    subject: Subject
    result: Result | None
    conclusion: ReviewedConclusion | None


class ConclusionsDialog(dialogs.Dialog):
    """Lists the whole case, each account and each questioned text."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, "Your conclusions")
        self._session = session
        columns: list[Column[ConclusionRow]] = [
            Column("About", _about),
            Column("Your conclusion", _own, 26),
            Column("Computed", lambda r: wording.short_finding(r.result) if r.result else "", 22),
            Column("Status", _status, 10),
        ]
        self.table = Table("Conclusions", columns, "Reading the case…")
        self.table.opened.connect(self._write)
        self.table.moved.connect(self._enable)
        self.write = plain.button("Write…", self._write)
        self.remove = plain.button("Remove", self._remove)
        self._enable()
        parts = plain.label(_ABOUT, wrap=True), self.table, plain.row(self.write, self.remove, None)
        self.present(*parts, width=900, height=460, grow=self.table)
        session.changed.connect(self._read)
        self._read()

    def _read(self) -> None:
        analysed = self._session.overview.analysed
        self._session.read(self, lambda case, _: _rows(case, analysed), self._show)

    def _show(self, rows: list[ConclusionRow]) -> None:
        self.table.set_rows(rows, max(0, self.table.currentIndex().row()))

    def _enable(self) -> None:
        row = self.table.current
        self.write.setEnabled(row is not None)
        self.remove.setEnabled(bool(row and row.conclusion))

    def _write(self) -> None:
        if row := self.table.current:
            ConclusionDialog(self, self._session, row)

    def _remove(self) -> None:
        if (row := self.table.current) and row.conclusion:
            number = row.conclusion.number
            self._session.change(lambda case: concluding.remove(case, number))


class ConclusionDialog(DraftDialog):
    """Edits one conclusion. Nothing in it is filled in from the computed finding."""

    def __init__(self, parent: QWidget, session: Session, row: ConclusionRow) -> None:
        super().__init__(parent, session, "Your conclusion")
        self._subject, old = row.subject, row.conclusion
        self._names = [None, *(author.name for author in session.overview.candidates)]
        self._strengths = [None, *conclusions.STRENGTHS]
        self.finding = plain.choice("Your conclusion", list(_FINDINGS.values()))
        self.author = plain.choice("Candidate", [name or "Choose…" for name in self._names])
        self.strength = plain.choice("Support", [s or "Not stated" for s in self._strengths])
        name = "Your reasons" if row.subject.keys else "Your overall conclusion"
        self.reasons = dialogs.text_box(name, old.reasons if old else "")
        if old:
            self.finding.setCurrentIndex(list(_FINDINGS).index(old.finding))
            self.strength.setCurrentIndex(self._strengths.index(old.strength))
            if (author := conclusions.named(old)) in self._names:
                self.author.setCurrentIndex(self._names.index(author))
        parts: list[plain.Part] = [plain.ElidedLabel(_about(row), "heading")]
        if row.result:
            parts.append(plain.label(f"Computed: {wording.headline(row.result)}", "quiet", True))
        if old and old.doubts:
            said = f"{' '.join(old.doubts)} Saving confirms it."
            parts.append(plain.label(said, "problem", wrap=True))
        choices = self.finding, self.author, self.strength
        for choice in choices:
            choice.currentIndexChanged.connect(self._enable)
        fields = plain.panel(plain.row(*(plain.column(*dialogs.titled(one)) for one in choices)))
        self.reasons.textChanged.connect(self._enable)
        self._enable()
        self.watch(self.reasons)
        parts += [fields, *dialogs.titled(self.reasons)]
        self.present(*parts, width=900, height=440, grow=self.reasons)
        fields.setVisible(bool(row.subject.keys))

    def accept(self) -> None:
        subject, reasons, said = self._subject, dialogs.typed(self.reasons), self._chosen()
        analysed = self._session.overview.analysed
        number = analysed.run.key if analysed else None
        self.save(lambda case: concluding.conclude(case, subject, *said, reasons, number))

    def _chosen(self) -> tuple[Finding | None, str | None, str | None]:
        finding = list(_FINDINGS)[self.finding.currentIndex()]
        if finding != "supports":
            return finding, None, None
        author = self._names[self.author.currentIndex()]
        return finding, author, self._strengths[self.strength.currentIndex()]

    def _enable(self) -> None:
        finding, author, _ = self._chosen()
        for choice in (self.author, self.strength):
            choice.setEnabled(finding == "supports")
        if self._subject.keys:
            self.confirm.setEnabled(bool(author if finding == "supports" else finding))
        else:
            self.confirm.setEnabled(bool(dialogs.typed(self.reasons).strip()))


def _rows(case: Case, analysed: Analysed | None) -> list[ConclusionRow]:
    """A row for each subject, and for each conclusion on a text that has left the case."""
    findings = conclusions.Findings(analysed.analysis) if analysed else None
    given, rows = list(reviewing.standing(case, analysed)), []
    for subject in concluding.subjects(case):
        about = subject.name, subject.keys, subject.is_account
        own = next((c for c in given if subject.is_same(c.subject, c.keys, c.is_account)), None)
        rows.append(ConclusionRow(subject, findings.about(*about) if findings else None, own))
        given = [one for one in given if one is not own]
    return rows + [ConclusionRow(Subject(c.subject, c.keys, c.is_account), None, c) for c in given]


def _about(row: ConclusionRow) -> str:
    if not row.subject.keys:
        return "The case as a whole"
    return f"Account {row.subject.name}" if row.subject.is_account else row.subject.name


def _own(row: ConclusionRow) -> Cell | str:
    if row.conclusion is None:
        return Cell("None yet", "quiet")
    return (
        conclusions.short(row.conclusion) if row.subject.keys else excerpt(row.conclusion.reasons)
    )


def _status(row: ConclusionRow) -> Cell | str:
    if row.conclusion and row.conclusion.doubts:
        return Cell("To review", "against", bold=True, tip=" ".join(row.conclusion.doubts))
    difference = conclusions.difference(row.conclusion, row.result) if row.conclusion else ""
    return Cell("Differs", bold=True, tip=difference) if difference else ""
