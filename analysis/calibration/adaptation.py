"""What a case's own trials say about a published method's scores."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from analysis.arrays import Bools, Floats, Ints
from analysis.calibration.trials import LENGTHS, Fold

_NEARNESS = 0.5  # in log words: how far trials of another length still speak for a text
_WRITERS_TO_HALF_TRUST = 3
_SIZE_PRIOR = 3  # candidates differ for other reasons too, so a size trend needs real inequality
_TAIL = 3  # deviations above the mean, which about one outsider in a hundred reaches


@dataclass(frozen=True)
class ScoreMoments:
    """The count, mean and variance of some trial scores at each of `LENGTHS`."""

    counts: Floats
    means: Floats
    variances: Floats

    @classmethod
    def of(
        cls, planned: Sequence[Fold], scores: Sequence[Floats], chosen: Sequence[Bools]
    ) -> "ScoreMoments":
        """From each fold's scores and its choice of them, both texts × candidates.

        A text counts once, however many of its scores are chosen.
        """
        totals = np.zeros((4, len(LENGTHS)))
        for fold, values, used in zip(planned, scores, chosen, strict=True):
            rows = [used.any(axis=1), *((used * values**power).sum(axis=1) for power in range(3))]
            totals += np.stack(rows) @ (fold.lengths[:, None] == LENGTHS)
        means, squares = totals[2:] / np.maximum(totals[1], 1)
        return cls(totals[0], means, np.maximum(squares - means**2, 0))

    def at(self, words: Ints) -> tuple[Floats, Floats]:
        """The mean and standard deviation at each of these lengths, smoothed over `LENGTHS`."""
        apart = np.log(np.clip(words, LENGTHS[0], LENGTHS[-1])[:, None] / LENGTHS) / _NEARNESS
        weights = np.exp(-(apart**2) / 2) * self.counts
        total = weights.sum(axis=1)
        mean, variance = (
            weights @ values / np.maximum(total, 1e-300) for values in (self.means, self.variances)
        )
        return mean, np.sqrt(variance)


def size_trend(planned: Sequence[Fold], scores: Sequence[Floats], sizes: Floats) -> float:
    """The slope of wrong candidates' scores against their amounts of known text.

    `sizes` has each candidate's log words, less the mean.
    """
    totals, counts = np.zeros((2, len(sizes)))
    for fold, values in zip(planned, scores, strict=True):
        wrong = ~fold.truth
        level = (values * wrong).sum(axis=1, keepdims=True) / np.maximum(
            wrong.sum(axis=1, keepdims=True), 1
        )
        totals[fold.candidates] += ((values - level) * wrong).sum(axis=0)
        counts[fold.candidates] += wrong.sum(axis=0)
    tried = sizes * (counts > 0)
    return float(tried @ (totals / np.maximum(counts, 1)) / (tried @ tried + _SIZE_PRIOR))


class Restraint:
    """Scales ratios above 1 down, where the case's outsiders reach the threshold too easily.

    That happens among writers who are much alike, as are reporters on one beat.
    """

    def __init__(
        self,
        planned: Sequence[Fold],
        log10_lr: Sequence[Floats],
        threshold: float,
    ) -> None:
        outside = [~fold.inside for fold in planned]
        best = [scores.max(axis=1, keepdims=True) for scores in log10_lr]
        self._best = ScoreMoments.of(planned, best, [rows[:, None] for rows in outside])
        writers = {
            int(w) for fold, rows in zip(planned, outside, strict=True) for w in fold.writers[rows]
        }
        self._trust = len(writers) / (len(writers) + _WRITERS_TO_HALF_TRUST)
        self._threshold = threshold

    def factors(self, log10_lr: Floats, words: Ints) -> Floats:
        """Texts × candidates: what each log10 ratio is multiplied by."""
        mean, deviation = self._best.at(words)
        excess = self._trust * np.maximum(mean + _TAIL * deviation - self._threshold, 0)
        return np.where(log10_lr > 0, (self._threshold / (self._threshold + excess))[:, None], 1)
