"""From one raw score to a log ratio, by two normal curves fitted to the case's trials."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from analysis.arrays import Bools, Floats, Ints
from analysis.calibration.adaptation import Restraint, ScoreMoments, size_trend
from analysis.calibration.formula import NATS, chords, rivals_mean
from analysis.calibration.trials import Fold
from analysis.calibration.validation import FEWEST_TRIALS

_FLATTERY = 0.75  # a note stands out less than a held-out piece of the known writings does


@dataclass(frozen=True)
class Scored:
    """Some texts' raw scores by a published method."""

    scores: Floats  # texts × candidates
    words: Ints  # one a text
    candidates: Ints  # all the case's, or a fold's

    def only(self, rows: Bools) -> "Scored":
        return Scored(self.scores[rows], self.words[rows], self.candidates)


class TrialCalibration:
    """Turns raw scores into log10 ratios, by what the case's own trials scored.

    At each length, writers' and others' scores are taken to be normal with one variance, so the log
    ratio is linear in the score. Scores are first corrected for each candidate's amount of known
    text. It is not `usable` if there are too few trials.
    """

    def __init__(
        self, known_words: Ints, folds: Sequence[Fold], tried: Sequence[Scored], threshold: float
    ) -> None:
        logs = np.log(np.maximum(known_words, 100))
        self._sizes, self._trend = logs - logs.mean(), 0.0
        self._trend = size_trend(folds, [self._raw(trial) for trial in tried], self._sizes)
        raw = [self._raw(trial) for trial in tried]
        self._right = ScoreMoments.of(folds, raw, [fold.truth for fold in folds])
        self._wrong = ScoreMoments.of(folds, raw, [~fold.truth for fold in folds])
        self.usable = bool(min(self._right.counts.max(), self._wrong.counts.max()) >= FEWEST_TRIALS)
        self._restraint = Restraint(folds, [self._unrestrained(one) for one in tried], threshold)

    def log10(self, scored: Scored) -> Floats:
        """Texts × candidates: the log10 ratios before they are bounded."""
        log10 = self._unrestrained(scored)
        return log10 * self._restraint.factors(log10, scored.words)

    def gains(self, scored: Scored) -> Floats:
        """Texts × 1: what a unit of the score adds to the log10 ratio."""
        slope = self._line(scored.words)[0]
        return np.asarray(slope * chords(self._nats(scored), self.log10(scored)))

    def _unrestrained(self, scored: Scored) -> Floats:
        """Log10 ratios, where "someone else" is another candidate or a stranger at even odds."""
        nats = self._nats(scored)
        if nats.shape[1] > 1:
            nats = nats - np.logaddexp(0, rivals_mean(nats)) + np.log(2)
        return np.asarray(nats / NATS)

    def _nats(self, scored: Scored) -> Floats:
        slope, middle = self._line(scored.words)
        return np.asarray(slope * (self._raw(scored) - middle))

    def _raw(self, scored: Scored) -> Floats:
        scores = scored.scores - self._trend * self._sizes[scored.candidates]
        return np.asarray(scores - scores.mean(axis=1, keepdims=True) * (len(self._sizes) > 1))

    def _line(self, words: Ints) -> tuple[Floats, Floats]:
        """The slope, and the score at which the ratio is 1, each as texts × 1."""
        if not self.usable:
            return np.ones((len(words), 1)), np.zeros((len(words), 1))
        (right, right_spread), (wrong, wrong_spread) = self._right.at(words), self._wrong.at(words)
        variance = (right_spread**2 + wrong_spread**2) / 2 + 1e-12
        # Never flat or falling, so that the ranking stays the method's own.
        gap = np.maximum(_FLATTERY * (right - wrong), 0.1 * np.sqrt(variance))
        return (gap / variance)[:, None], (wrong + gap / 2)[:, None]
