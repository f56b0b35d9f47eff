"""The rule that turns ratios into one of three findings."""

from dataclasses import dataclass
from enum import IntEnum
from math import log10

import numpy as np

from analysis.arrays import Floats, Ints
from analysis.decision.verbal import ratio

CEILING = 3.0  # on a ratio, without reference writers
FEWEST_REFERENCE_WRITERS = 20  # to lift the ceiling
_RATIO_A_CANDIDATE = 7
_LEAST_RATIO = 30
_MASKED_SHARE = 20  # with content words masked, the threshold is divided by this
AWAY = 3


def threshold_for(searched: int) -> float:
    """Of n innocent candidates, one reaches a ratio of k·n in at most one search in k."""
    return log10(max(_LEAST_RATIO, _RATIO_A_CANDIDATE * searched))


class Verdict(IntEnum):
    SUPPORTS = 0
    NONE = 1
    TOO_WEAK = 2
    SEVERAL = 3
    MASKED_DISAGREES = 4


@dataclass(frozen=True)
class Rule:
    candidates: int
    lower_bound: float
    upper_bound: float

    @property
    def threshold(self) -> float:
        return threshold_for(self.candidates)

    @property
    def masked_threshold(self) -> float:
        return log10(max(2, 10**self.threshold / _MASKED_SHARE))

    def bound(self, scores: Floats) -> Floats:
        return np.clip(scores, self.lower_bound, self.upper_bound)

    def apply(self, scores: Floats, masked: Floats) -> Ints:
        """A verdict for each row of texts × candidates. The leader is the one who may be named."""
        leader = scores.argmax(axis=1)
        masked_lead = masked[np.arange(len(leader)), leader]
        agrees = (masked_lead >= masked.max(axis=1)) & (masked_lead >= self.masked_threshold)
        away = (scores.max(axis=1) < 0) & ((10.0**scores).mean(axis=1) <= 1 / AWAY)
        passing = (scores >= self.threshold).sum(axis=1)
        return np.select(
            [away, passing == 0, passing > 1, ~agrees],
            [Verdict.NONE, Verdict.TOO_WEAK, Verdict.SEVERAL, Verdict.MASKED_DISAGREES],
            Verdict.SUPPORTS,
        )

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
            f"{beyond} No other candidate may reach it. With content words masked, the same "
            f"candidate must rank first, with a ratio of at least {ratio(self.masked_threshold)}. "
            "The finding is none if every candidate's ratio is below 1, and their average is "
            f"1/{AWAY} or less. Anything else is inconclusive."
        )
