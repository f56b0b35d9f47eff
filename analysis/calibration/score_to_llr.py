"""The straight line from a method's raw scores to natural log ratios, for one case."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from analysis.arrays import Floats, Ints
from analysis.calibration import scoring
from analysis.calibration.adaptation import Sample, size_trend
from analysis.calibration.coefficients import Curve, Fusion
from analysis.calibration.trials import Fold
from analysis.calibration.validation import FEWEST_TRIALS

_USUAL_KNOWN_WORDS, _KNOWN_WORDS_FITTED = 1_500, 3_000
_USUAL_PECULIARITY, _PECULIARITY_FITTED = 0.15, (0.05, 0.25)
_FLATTERY = 0.75  # a note stands out less than a held-out piece of the known writings does


@dataclass(frozen=True)
class Circumstances:
    known_words: Ints  # one a candidate
    reference_writers: int
    stripped: bool
    peculiarity: float | None  # None without a background
    crowd: bool

    @property
    def typical_words(self) -> float:
        return float(np.exp(np.log(self.known_words).mean()))

    @property
    def sizes(self) -> Floats:
        logs = np.log(np.maximum(self.known_words, 100))
        return np.asarray(logs - logs.mean())


@dataclass(frozen=True)
class Scored:
    """Some texts' raw scores, for all the case's candidates or for a fold's."""

    parts: Floats
    words: Ints
    documents: Ints  # in each text: more than one in an account
    candidates: Ints
    trial: bool = False

    @classmethod
    def in_trial(cls, fold: Fold, parts: Floats) -> "Scored":
        return cls(parts, fold.lengths, fold.documents, fold.candidates, trial=True)

    @property
    def extent(self) -> Floats:
        """How far, in log words, a text goes beyond a note of 100.

        One text dwells on one subject, so it counts for half as much as the same words in several.
        """
        length = np.log(np.clip(self.words, 100, 600) / 100)
        return np.asarray((length + np.minimum(length, np.log(np.maximum(self.documents, 1)))) / 2)

    def only(self, row: int) -> "Scored":
        one = slice(row, row + 1)
        return Scored(self.parts[one], self.words[one], self.documents[one], self.candidates)


def _for_known_words(fusion: Fusion, words: float) -> Fusion:
    """Past the fitted range only the verifiers gain from more known text, so they weigh more."""
    gain = max(1, words / _KNOWN_WORDS_FITTED) ** 0.6
    habits, verifiers, *style = fusion.weights
    return replace(fusion, weights=(habits / gain, verifiers * gain, *(w / gain for w in style)))


class ShippedLine:
    """Fitted on outside writings, and corrected by the case's trials as far as they go."""

    def __init__(
        self,
        fusion: Fusion,
        curve: Curve,
        case: Circumstances,
        planned: Sequence[Fold],
        trials: Sequence[Scored],
    ) -> None:
        fusion = _for_known_words(fusion, case.typical_words)
        self._fusion, self._curve, self._case = fusion, curve, case
        # With no background and no second writer, there is nobody to be compared with.
        self.usable = (
            case.peculiarity is not None or len(case.known_words) + case.reference_writers > 1
        )
        raw = [
            scoring.fused(fusion, curve, t.parts, self._writers(t), self._sizes(t)) for t in trials
        ]
        # The trials may undo the shipped handicap, but never reward having more known text.
        self._trend = max(size_trend(planned, raw, case.sizes), -curve.size)
        raw = [values - self._trend * self._sizes(t) for values, t in zip(raw, trials, strict=True)]
        self._wrong = Sample.of(planned, raw, [~fold.truth for fold in planned])

    def nats(self, scored: Scored) -> Floats:
        return scoring.linear(self._fusion, self._curve, self.comparisons(scored))

    def gains(self, scored: Scored) -> Floats:
        """Texts × parts: what a unit of each part adds."""
        weights = scoring.part_weights(self._fusion, self._curve, self._writers(scored))
        return weights * scoring.slopes(self._curve, self.comparisons(scored).conditions)

    def comparisons(self, scored: Scored) -> scoring.Comparisons:
        """Each condition is held within the range that the curve was fitted on."""
        case, writers, sizes = self._case, self._writers(scored), self._sizes(scored)
        usual, spread, trust = self._wrong.at(scored.words)
        peculiarity = np.clip(case.peculiarity or _USUAL_PECULIARITY, *_PECULIARITY_FITTED)
        conditions = np.broadcast_arrays(
            np.log(np.clip(scored.words, 20, 100) / 100),
            scored.extent,
            np.clip(np.log(case.typical_words / _USUAL_KNOWN_WORDS), -2.5, 0.6),
            case.stripped,
            1 / writers,
            10 * (peculiarity - _USUAL_PECULIARITY) / writers,
            scored.extent / writers,
            trust,
            trust * np.log(spread + 0.1),
        )
        return scoring.Comparisons(
            scored.parts,
            writers,
            np.stack(conditions, axis=1),
            trust * usual,
            sizes,
            self._trend * sizes,
        )

    def _writers(self, scored: Scored) -> Floats:
        return np.full(len(scored.words), len(scored.candidates) + self._case.reference_writers)

    def _sizes(self, scored: Scored) -> Floats:
        sizes = self._case.sizes[scored.candidates]
        return np.broadcast_to(sizes - sizes.mean(), scored.parts.shape[:2])


class TrialLine:
    """For a method with no shipped coefficients: two bell curves, fitted to the case's trials."""

    def __init__(
        self, case: Circumstances, planned: Sequence[Fold], trials: Sequence[Scored]
    ) -> None:
        self._sizes, self._trend = case.sizes, 0.0
        self._trend = size_trend(planned, [self._raw(trial) for trial in trials], case.sizes)
        raw = [self._raw(trial) for trial in trials]
        self._right = Sample.of(planned, raw, [fold.truth for fold in planned])
        self._wrong = Sample.of(planned, raw, [~fold.truth for fold in planned])
        self.usable = bool(min(self._right.counts.max(), self._wrong.counts.max()) >= FEWEST_TRIALS)

    def nats(self, scored: Scored) -> Floats:
        if not self.usable:
            return self._raw(scored)
        slope, middle = self._line(scored.words)
        return slope * (self._raw(scored) - middle)

    def gains(self, scored: Scored) -> Floats:
        return self._line(scored.words)[0] if self.usable else np.ones((len(scored.words), 1))

    def _raw(self, scored: Scored) -> Floats:
        scores = scored.parts[..., 0] - self._trend * self._sizes[scored.candidates]
        return scores - scores.mean(axis=1, keepdims=True) if len(self._sizes) > 1 else scores

    def _line(self, words: Ints) -> tuple[Floats, Floats]:
        (right, right_spread, _), (wrong, wrong_spread, _) = (
            self._right.at(words),
            self._wrong.at(words),
        )
        variance = (right_spread**2 + wrong_spread**2) / 2 + 1e-12
        # Never flat or falling, so that the ranking stays the method's own.
        gap = np.maximum(_FLATTERY * (right - wrong), 0.1 * np.sqrt(variance))
        return (gap / variance)[:, None], (wrong + gap / 2)[:, None]
