"""What every other method makes of the same text. The analyst cannot pick among them."""

from dataclasses import dataclass

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from analysis.features import tagger_files
from analysis.methods.registry import NAMES
from analysis.prose import count
from analysis.record import Result
from forensics_app.gui import theme
from forensics_app.gui.findings.texts import TextOrAccount
from forensics_app.gui.session import Session
from forensics_app.gui.tagger import TaggerDialog
from forensics_app.gui.tasks import ANALYSES
from forensics_app.gui.widgets import dialogs, plain
from forensics_app.gui.widgets.table import Cell, Column, Table
from forensics_app.report import error_rates, wording
from forensics_app.verbs import opinions
from forensics_app.verbs.opinions import Opinions

_CAVEATS = (
    "The methods read the same words, so their ratios do not multiply. None changes the finding."
    f" {error_rates.NONE_FOR_OPINIONS}"
)


@dataclass(frozen=True, slots=True)
class Opinion:
    """One method's result on the selected text, or its reason for giving none."""

    method: str
    description: str
    result: Result | None
    remark: str


class OpinionsPane(QWidget):
    """Lists the second opinions on the selected text, and asks the methods for them."""

    contradicted = Signal(bool)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._opinions: Opinions | None = None
        self._judged: TextOrAccount | None = None
        self._read = (0, 0)  # the analysis, and how many runs the case then had
        columns: list[Column[Opinion]] = [
            Column("Method", lambda one: Cell(one.method, tip=one.description), 11),
            Column("Finding", lambda o: wording.short_finding(o.result) if o.result else "–", 28),
            Column("Ranks first", _leader, 22),
            Column("Ratio", _ratio, 7, True),
            Column("Beside the finding above, which it does not change", _remark),
        ]
        empty = "No second opinion has been asked for. Once asked, all go in the report."
        self.table = Table("Second opinions", columns, empty)
        self.table.opened.connect(self._describe)
        self.ask = plain.button("Ask the other methods", self._ask)
        self.tagger = plain.button(
            "Install the tagger…", lambda: TaggerDialog(self, session.runner)
        )
        self._foot = plain.panel(plain.row(self.ask, self.tagger, None))
        self.caveats = plain.label(_CAVEATS, "quiet", wrap=True)
        self.setLayout(plain.column(self.table, self.caveats, self._foot, grow=self.table))
        self.tagger.hide()
        session.runner.changed.connect(self._enable)

    def refresh(self) -> None:
        overview = self._session.overview
        number = overview.analysed.run.key if overview.analysed else 0
        if (number, len(overview.runs)) == self._read:
            return
        self._read = (number, len(overview.runs))
        self._show(None)
        if any(run.parent == number for run in overview.runs):
            self._session.read(self, lambda case, _: opinions.recall(case, number), self._show)

    def set_result(self, judged: TextOrAccount) -> None:
        self._judged = judged
        self._list()

    def _show(self, found: Opinions | None) -> None:
        self._opinions = found
        self.tagger.setVisible(bool(found and found.declined) and not tagger_files.installed())
        self._enable()
        self._list()

    def _list(self) -> None:
        found, judged, rows = self._opinions, self._judged, []
        if found and judged:
            for analysis in (one.analysis for one in found.given):
                results = analysis.accounts if judged.account else analysis.texts
                result = next((one for one in results if one.keys == judged.result.keys), None)
                remark = wording.agreement(result, judged.result) if result else "Not judged"
                rows.append(Opinion(analysis.method, analysis.description, result, remark))
            rows += [Opinion(d.method, "", None, d.message.in_window) for d in found.declined]
        rows.sort(key=lambda one: one.remark != wording.CONTRADICTS)  # these come first
        self.table.set_rows(rows, None)
        self.contradicted.emit(any(one.remark == wording.CONTRADICTS for one in rows))

    def _enable(self) -> None:
        answered = 1 + len(self._opinions.given) if self._opinions else 0
        self._foot.setVisible(answered < len(NAMES))
        self.ask.setEnabled(not self._session.runner.working(ANALYSES))

    def _ask(self) -> None:
        number, session = self._read[0], self._session
        session.run(
            "Asking for second opinions",
            lambda case, progress: opinions.ask(case, number, progress),
            lambda found: session.status_message.emit(
                f"{count(len(found.given), 'method')} answered."
            ),
            ANALYSES,
        )

    def _describe(self) -> None:
        if one := self.table.current:
            said = one.result.reason if one.result else one.remark
            dialogs.tell(self, f"The {one.method} method", said, one.description.splitlines()[::2])


def _leader(opinion: Opinion) -> str:
    return (
        opinion.result.candidates[0].author if opinion.result and opinion.result.candidates else "–"
    )


def _ratio(opinion: Opinion) -> str:
    candidates = opinion.result.candidates if opinion.result else ()
    return wording.ratio_figure(candidates[0].log10_lr if candidates else None)


def _remark(opinion: Opinion) -> Cell:
    clash = opinion.remark == wording.CONTRADICTS
    tone: theme.Tone = "against" if clash else "text" if opinion.result else "quiet"
    return Cell(opinion.remark, tone, clash, tip=opinion.result.reason if opinion.result else "")
