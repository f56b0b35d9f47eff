"""The rule that turns ratios into one of three findings. All caution that is policy is here."""

from dataclasses import dataclass
from enum import IntEnum
from math import log10

import numpy as np

from analysis.arrays import Floats, Ints
from analysis.calibration.ratios import Ratios
from analysis.decision.verbal import ratio

_RATIO_A_CANDIDATE = 7
_LEAST_RATIO = 30
LEAST_AGAINST_EACH = 10
AWAY = 4


def threshold_for(searched: int) -> float:
    """Of n innocent candidates, one reaches a ratio of k·n in at most one search in k."""
    return log10(max(_LEAST_RATIO, _RATIO_A_CANDIDATE * searched))


class Verdict(IntEnum):
    SUPPORTS = 0
    NONE = 1
    TOO_WEAK = 2
    SEVERAL = 3
    NOT_AGAINST_EACH = 4
    OTHER_KIND = 5  # the ratios point away, but the text is another kind of writing
    MACHINE = 6


@dataclass(frozen=True)
class Rule:
    candidates: int
    lower_bound: float
    upper_bound: float

    @property
    def threshold(self) -> float:
        return threshold_for(self.candidates)

    def bound(self, scores: Floats) -> Floats:
        return np.clip(scores, self.lower_bound, self.upper_bound)

    def apply(self, ratios: Ratios) -> Ints:
        """A verdict for each text. The leader is the one who may be named."""
        scores, mismatch = ratios.log10, ratios.mismatch
        weakest = np.min([ratios.of_leaders(own) for own in ratios.against.values()], axis=0)
        away = (scores.max(axis=1) < 0) & ((10.0**scores).mean(axis=1) <= 1 / AWAY)
        passing = (scores >= self.threshold).sum(axis=1)
        cases = {
            Verdict.MACHINE: mismatch.machine,
            Verdict.OTHER_KIND: away & mismatch.other_kind.any(axis=1),
            Verdict.NONE: away,
            Verdict.TOO_WEAK: passing == 0,
            Verdict.SEVERAL: passing > 1,
            Verdict.NOT_AGAINST_EACH: weakest < log10(LEAST_AGAINST_EACH),
        }
        return np.select(list(cases.values()), list(cases), Verdict.SUPPORTS)

    def __str__(self) -> str:
        beyond = (
            f" That is more than any ratio that is reported here ({ratio(self.upper_bound)}), so "
            "the test is made on the ratio before it is bounded, whose logarithm is the score."
            if self.threshold > self.upper_bound
            else ""
        )
        return (
            f"A text supports a candidate only if their ratio is at least {ratio(self.threshold)}: "
            f"{_RATIO_A_CANDIDATE} for each candidate searched, and never less than {_LEAST_RATIO}."
            f"{beyond} No other candidate may reach it, and it must be at least "
            f"{LEAST_AGAINST_EACH} against each sort of other writer that the method considers. "
            "The finding is none if every candidate's ratio is below 1, their average is "
            f"1/{AWAY} or less, and the text is of their kind of writing. A text that reads like a "
            "language model's prose neither names nor clears anyone. Anything else is inconclusive."
        )
