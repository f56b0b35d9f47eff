"""Ratios for the default method, by the calibration that was fitted on outside writings."""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy.special import log_expit

from analysis.arrays import Floats
from analysis.calibration.coefficients import Calibrated, Coefficients, shipped
from analysis.calibration.conditions import Conditions
from analysis.calibration.formula import NATS, chords
from analysis.calibration.ratios import STRANGER, Ratios
from analysis.calibration.trials import Fold
from analysis.corpus.counted import CountedQuestions
from analysis.corpus.questioned import Question
from analysis.methods.default.measuring import Measured, gains, measure
from analysis.methods.default.method import DefaultScorer, DefaultStudy
from analysis.methods.protocol import Method
from analysis.pipeline.case_data import CaseData
from analysis.pipeline.lr_system import Judged
from analysis.record import Formula, Regression, Workings
from analysis.runtime.fit_cache import FitCache
from analysis.runtime.progress import Progress, shared_out, stage

_DESCRIPTION = """\
Each sum adds up its weights times the values of the scores and conditions. The exponential of \
the first is the scale, by which every score (marked *) is multiplied in the other sums. Each \
sum for a sort of other writer is the natural logarithm of the ratio against that sort. Against \
another candidate, the ratio is that against a stranger over the mean of the other candidates'. \
The ratio against them all, L, is the harmonic mean of these, weighted by each sort's share. The \
last sum is the log odds of a chance, c, that the writer's text would look like anyone's, as in \
another kind of writing. The ratio is c + (1 - c) × L. If above 1, it is lowered to that of any \
candidate whose ratio against a stranger is higher. It is then held within the bounds."""


class FittedSystem:
    """The case's own trials tune nothing here. They are only reported."""

    def __init__(
        self, method: Method, data: CaseData, progress: Progress, fit_cache: FitCache
    ) -> None:
        self._data, self._coefficients = data, shipped()
        self._study = DefaultStudy(data.counted, progress, fit_cache)
        self._scorer: DefaultScorer | None = None
        self.usable = bool(data.counted.background) or data.corpus.writers > 1
        self.bounds = self._coefficients.lower_bound, self._coefficients.upper_bound
        self.formula = formula_of(self._coefficients)

    def scorer(self, progress: Progress) -> DefaultScorer:
        """Fitted when first wanted, so that it need not be in memory during the trials."""
        self._scorer = self._scorer or self._study.fit(self._data.everything, progress)
        return self._scorer

    def judge(self, asked: Sequence[Question], progress: Progress) -> Judged:
        measured = self.measure(asked, progress)
        calibrated = self._coefficients.calibrate(measured.inputs)
        ratios = self._ratios(measured, calibrated)
        return Judged(ratios, self._workings(measured, calibrated, ratios))

    def measure(self, asked: Sequence[Question], progress: Progress) -> Measured:
        fitting = 0 if self._scorer else 0.4
        scorer = self.scorer(stage(progress, 0, fitting))
        return self._measure(asked, scorer, self._data.conditions, stage(progress, fitting, 1))

    def trials(self, progress: Progress) -> Iterator[tuple[Fold, Ratios]]:
        for fold, step in shared_out(self._data.folds, progress):
            scorer = self._study.fit(fold.kept, stage(step, 0, 0.3))
            conditions = self._data.conditions_with(fold.kept)
            measured = self._measure(fold.questions, scorer, conditions, stage(step, 0.3, 1))
            del scorer  # or two trial fits of a large case would be in memory at once
            yield fold, self._ratios(measured, self._coefficients.calibrate(measured.inputs))

    def _measure(
        self,
        asked: Sequence[Question],
        scorer: DefaultScorer,
        conditions: Conditions,
        progress: Progress,
    ) -> Measured:
        notes = CountedQuestions.of(asked, self._data.counted.scheme, stage(progress, 0, 0.15))
        return measure(scorer, conditions, notes, self._coefficients, stage(progress, 0.15, 1))

    def _ratios(self, measured: Measured, calibrated: Calibrated) -> Ratios:
        log10, against = calibrated.log10, calibrated.against
        # The way from the stranger's ratio to the last is not straight, so its chord is taken.
        slope = chords(against[STRANGER] * NATS, log10) * calibrated.scale.mean(-1, keepdims=True)
        each = gains(self._coefficients, measured.inputs, self._study.crowd)
        return Ratios(log10, against, self._coefficients.mismatch(measured.inputs), slope * each)

    def _workings(
        self, measured: Measured, calibrated: Calibrated, ratios: Ratios
    ) -> list[Workings]:
        def of_leaders(columns: Sequence[Floats], digits: int) -> list[list[float]]:
            table = np.stack([ratios.of_leaders(one) for one in columns], axis=1, dtype=float)
            return (table.round(digits) + 0.0).tolist()  # type: ignore[no-any-return]

        names = [name.removesuffix(" *") for name in self.formula.inputs]
        values = of_leaders([measured.inputs.get(name, np.zeros(1)) for name in names], 4)
        chance = log_expit(calibrated.unrecognisable) / NATS
        last = [calibrated.against_all, chance, ratios.log10, np.clip(ratios.log10, *self.bounds)]
        steps = of_leaders(
            [*(ratios.against[name] for name in self._coefficients.shares), *last], 3
        )
        found, workings = measured.conspicuous, []
        for row, leader in enumerate(ratios.leaders.tolist()):
            author = self._data.roster.compared[leader].name
            examined = leader == measured.examined[row] and ratios.log10[row, leader] > 0
            habits = (
                (found.habits[row], round(float(found.share[row]), 2)) if examined else ((), None)
            )
            workings.append(Workings(author, tuple(values[row]), tuple(steps[row]), *habits))
        return workings


def formula_of(coefficients: Coefficients) -> Formula:
    regressions = coefficients.regressions
    names = list(dict.fromkeys(name for own in regressions.values() for name in own))
    names.sort(key=lambda name: (name not in coefficients.scaled, name))
    return Formula(
        _DESCRIPTION,
        tuple(name + " *" * (name in coefficients.scaled) for name in names),
        tuple(
            Regression(title, tuple(own.get(name, 0.0) for name in names))
            for title, own in regressions.items()
        ),
        (
            *(f"Against {name} (share {share:g})" for name, share in coefficients.shares.items()),
            "Against them all (L)",
            "The chance that the writer is not recognisable (c)",
            "The ratio before it is bounded",
            "The ratio",
        ),
    )
