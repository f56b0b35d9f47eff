"""The Validation view: how often the method is wrong, on outside writings and on this case."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from analysis.prose import count
from analysis.record import Analysis, Benchmark, Rate, Validation
from forensics_app.gui.session import Session
from forensics_app.gui.view import AnalysisView
from forensics_app.gui.widgets import plain
from forensics_app.gui.widgets.chart import Chart
from forensics_app.gui.widgets.table import Cell, Column, Table
from forensics_app.report import error_rates, wording
from forensics_app.verbs.analysing import Analysed

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from forensics_app.report.charts import Palette

_HOW = (
    "Pieces of the known writings were held out and treated as questioned."
    f" {wording.TRIALS_FLATTER}"
)


class _RateCard(QFrame):
    def __init__(self, meaning: str) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.figure, self.trials = plain.label(role="heading"), plain.label(role="quiet", wrap=True)
        parts = (self.figure, plain.label(meaning, wrap=True), None, self.trials)
        self.setLayout(plain.column(*parts, margin=8, gap=1))

    def show_rate(self, rate: Rate | None) -> None:
        if rate is None or not rate.trials:
            self.figure.setText("Not tried")
            self.trials.setText("The case has too few candidates.")
        else:
            self.figure.setText(
                f"{rate.hits:,} of {rate.trials:,}  ({wording.percent(rate.share)})"
            )
            self.trials.setText(f"95% interval: {wording.interval(rate)}")


class ValidationView(AnalysisView):
    """The method's error rates on outside writings, above those of trials on this case."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(
            parent, session, "Each analysis also tries the method on the known writings."
        )
        self._analysis: Analysis | None = None
        self.heading, self.how = plain.label(role="heading"), plain.label(wrap=True)
        self.length = plain.choice("Length of the trial pieces", [], 34)
        self.length.activated.connect(self._show_trials)
        self.named = _RateCard("Right: it named the true writer.")
        self.wrong = _RateCard("Wrong: it named another candidate.")
        self.cleared = _RateCard("Wrong: it pointed away from the true writer.")
        self.outsider = _RateCard("Wrong: it named someone, with the writer absent.")
        rates = plain.row()
        for one in (self.named, self.wrong, self.cleared, self.outsider):
            rates.addWidget(one, 1)
        self.tippett = Chart(session.runner, "Tippett plot")
        self.curve = Chart(session.runner, "Rank curve")
        self._tippett_says, self._curve_says = (plain.label(role="quiet", wrap=True) for _ in "ab")
        plots = plain.row()
        for chart, says in ((self.tippett, self._tippett_says), (self.curve, self._curve_says)):
            title = plain.label(chart.accessibleName(), "strong")
            parts = plain.column(title, chart, says, grow=chart, margin=8, gap=0)
            plots.addWidget(plain.panel(parts, "card"), 1)
        self._trials = plain.panel(plain.column(rates, plots, grow=plots, gap=8))
        self.outside, self._key = plain.label(wrap=True), plain.label(role="quiet", wrap=True)
        self._here: dict[Benchmark, int] = {}  # how many of this case's findings fall in each
        columns = [Column("Material", self._material), *_FIGURES]
        self.benchmarks = Table("Rates on outside writings", columns)
        # Qt would measure a title of two lines as one.
        self.benchmarks.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideNone)
        page = plain.column(
            plain.label(error_rates.TITLE, "heading"),
            self.outside,
            self.benchmarks,
            self._key,
            plain.row(self.heading, None, self.length),
            self.how,
            self._trials,
            None,
        )
        page.setStretchFactor(self._trials, 100)
        scroller = QScrollArea(widgetResizable=True)
        scroller.setAccessibleName("Validation")
        scroller.setWidget(plain.panel(page))
        self.set_content(scroller)

    def show_analysis(self, analysed: Analysed) -> None:
        analysis = analysed.analysis
        if analysis is self._analysis:
            return
        self._analysis, lengths = analysis, [trials.words for trials in analysis.validation]
        self.heading.setText(
            "On this case’s own writings" if lengths else "Not validated on this case"
        )
        self.how.setText(_HOW if lengths else wording.why_not_validated(analysis))
        self._trials.setVisible(bool(lengths))
        self.length.setVisible(bool(lengths))
        self.length.clear()
        self.length.addItems([_length(analysis, words) for words in lengths])
        nearest = (r.validated_at for r in analysis.accounts + analysis.texts)
        self.length.setCurrentIndex(next((lengths.index(n) for n in nearest if n in lengths), 0))
        self.outside.setText(error_rates.in_words(analysis))
        for part in (self.benchmarks, self._key):
            part.setVisible(bool(analysis.benchmarks))
        self.benchmarks.setFixedHeight(self.benchmarks.height_for(len(analysis.benchmarks)))
        self._here = {one: len(results) for one, results in error_rates.strata(analysis)}
        rest = [one for one in analysis.benchmarks if one not in self._here]
        self.benchmarks.set_rows([*self._here, *rest], None)
        traps = any(map(error_rates.is_trap, rest))
        self._key.setText(f"{error_rates.KEY} {error_rates.TRAPS}" if traps else error_rates.KEY)
        self._show_trials()

    def _material(self, benchmark: Benchmark) -> Cell:
        if here := self._here.get(benchmark):
            return Cell(f"{benchmark.material} ({count(here, 'finding')} here)", bold=True)
        return Cell(benchmark.material)

    def _show_trials(self) -> None:
        if not self._analysis or not self._analysis.validation:
            return
        trials = self._analysis.validation[self.length.currentIndex()]
        candidates = len(self._analysis.writers)
        self.named.show_rate(trials.named)
        self.wrong.show_rate(trials.wrong_named)
        self.cleared.show_rate(trials.false_none)
        self.outsider.show_rate(trials.outsider_named)
        self._tippett_says.setText(
            f"The further apart the lines, the better. Cllr is {trials.cllr:.2f}"
            f" ({trials.cllr_low:.2f} to {trials.cllr_high:.2f}): 0 is perfect, and 1 is useless."
        )
        self._curve_says.setText(
            f"The true writer ranked first in {wording.rate_in_words(trials.ranked_first)}."
        )
        self.tippett.show_chart(partial(_draw_tippett, trials))
        self.curve.show_chart(partial(_draw_curve, trials, candidates))


def _draw_tippett(trials: Validation, axes: "Axes", palette: "Palette") -> None:
    from forensics_app.report import charts

    charts.draw_tippett(axes, trials, palette)


def _draw_curve(trials: Validation, candidates: int, axes: "Axes", palette: "Palette") -> None:
    from forensics_app.report import charts

    charts.draw_rank_curve(axes, trials, palette, candidates)


def _length(analysis: Analysis, words: int) -> str:
    like = [r.id for r in analysis.accounts + analysis.texts if r.validated_at == words]
    which = like[0] if len(like) == 1 else count(len(like), "questioned text")
    return f"Pieces of {words:,} words" + (f", like {which}" if like else "")


def _figure(place: int, benchmark: Benchmark) -> str:
    return error_rates.cells(benchmark)[place]


_FIGURES: list[Column[Benchmark]] = [
    Column(title, partial(_figure, place), 5, True, fitted=True)
    for place, title in enumerate(error_rates.HEADINGS)
]
