"""From a method's raw scores to log10 likelihood ratios, for one case."""

from collections.abc import Sequence

import numpy as np

from analysis.arrays import Floats
from analysis.calibration import scoring
from analysis.calibration.adaptation import Restraint
from analysis.calibration.caution import Caution
from analysis.calibration.coefficients import Coefficients, variant
from analysis.calibration.metrics import elub
from analysis.calibration.score_to_llr import Circumstances, Scored, ShippedLine, TrialLine
from analysis.calibration.trials import Fold
from analysis.decision.rule import threshold_for

_NATS = float(np.log(10))
# Ratios keep their whole weight up to the most peculiar writings that the curve was fitted on.
_PECULIAR, _PECULIAR_WEIGHT = (0.18, 0.28), (1, 0.55)


class Calibrator:
    def __init__(
        self,
        coefficients: Coefficients,
        method: str,
        case: Circumstances,
        planned: Sequence[Fold],
        tried: Sequence[Floats],
    ) -> None:
        trials = [Scored.in_trial(fold, parts) for fold, parts in zip(planned, tried, strict=True)]
        fusion = coefficients.fusions.get(variant(method, case.peculiarity is not None))
        self.line = (
            ShippedLine(fusion, coefficients.curve, case, planned, trials)
            if fusion
            else TrialLine(case, planned, trials)
        )
        self._caution = Caution.of(case, verifiers=fusion is not None)
        self._softening = coefficients.curve.softening
        self._weight = (
            np.interp(case.peculiarity or 0, _PECULIAR, _PECULIAR_WEIGHT) if fusion else 1
        )
        unrestrained = [self._unrestrained(trial) for trial in trials]
        self._restraint = Restraint(
            planned, unrestrained, threshold_for(len(case.known_words)), case.crowd
        )
        self.trial_scores = [self.log10(trial) for trial in trials]

        self.bounds = coefficients.lower_bound, coefficients.upper_bound
        if not fusion and self.line.usable:
            ratios = np.concatenate([scores.ravel() for scores in self.trial_scores])
            lower, upper = elub(ratios, np.concatenate([fold.truth.ravel() for fold in planned]))
            self.bounds = max(lower, self.bounds[0]), min(upper, self.bounds[1])

    def log10(self, scored: Scored) -> Floats:
        """Unbounded."""
        scores = self._unrestrained(scored)
        return scores * self._restraint.factors(scores, scored.words)

    def gains(self, scored: Scored) -> Floats:
        """What a unit of each part adds to one text's scores.

        The curve is not straight, so this is its chord: from the lowest candidate to the highest,
        or for a lone candidate from a ratio of 1.
        """
        nats, scores = self.line.nats(scored)[0], self.log10(scored)[0]
        rise, run = (np.ptp(values) if len(values) > 1 else values[0] for values in (scores, nats))
        chord = rise / run if abs(run) > 1e-6 else 1 / _NATS
        return np.asarray(self.line.gains(scored)[0] * chord)

    def _unrestrained(self, scored: Scored) -> Floats:
        nats = scoring.against_everyone(scoring.softened(self.line.nats(scored), self._softening))
        caution = np.where(nats > 0, self._caution.divisors(scored)[:, None], 1)
        return np.asarray(nats / caution * self._weight / _NATS)
