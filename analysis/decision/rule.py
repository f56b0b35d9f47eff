"""The rule that turns ratios into one of three findings. All caution that is policy is here."""

from dataclasses import dataclass
from enum import IntEnum
from math import log10

import numpy as np

from analysis.arrays import Floats, Ints
from analysis.calibration.ratios import IMITATOR, SAME_KIND, SAME_SUBJECT, SAME_TYPING, Ratios
from analysis.decision.verbal import ratio

_RATIO_A_CANDIDATE = 5
_LEAST_RATIO = 25
LEAST_AGAINST = {SAME_KIND: 8, IMITATOR: 4, SAME_SUBJECT: 1, SAME_TYPING: 1}
"""The ratio that naming takes against each sort of writer alone."""
LEAST_ON_SUBJECT = 10  # against someone on the same subject, where the likeness lies in the words
AWAY = 10  # where the verbal scale passes from weak to moderate
MOST_OUTSIDERS_NAMED = 0.03  # in the case's own trials, at the low end of the 95% interval


def threshold_for(searched: int) -> float:
    """The log10 ratio that naming takes, when so many candidates are searched.

    Of n innocent candidates with calibrated ratios, one reaches a ratio of k·n in at most one
    search in k.
    """
    return log10(max(_LEAST_RATIO, _RATIO_A_CANDIDATE * searched))


def least_against(ratios: Ratios, row: int) -> dict[str, int]:
    """The ratio that naming a text's leader takes against each sort of writer that has one."""
    on_subject = ratios.mismatch.on_subject[row, ratios.leaders[row]]
    least = LEAST_AGAINST | ({SAME_SUBJECT: LEAST_ON_SUBJECT} if on_subject else {})
    return {name: ratio for name, ratio in least.items() if name in ratios.against}


class Verdict(IntEnum):
    """A finding, with the step of the rule that gave it. All but the first two are inconclusive."""

    SUPPORTS = 0
    NONE = 1
    TOO_WEAK = 2
    SEVERAL = 3
    NOT_AGAINST_EACH = 4
    OTHER_KIND = 5  # the ratios point away, but the text is another kind of writing
    MACHINE = 6


@dataclass(frozen=True)
class Rule:
    """The decision rule for a case with so many candidates. The bounds are log10 ratios."""

    candidates: int
    lower_bound: float
    upper_bound: float

    @property
    def threshold(self) -> float:
        return threshold_for(self.candidates)

    def bound(self, scores: Floats) -> Floats:
        return np.clip(scores, self.lower_bound, self.upper_bound)

    def apply(self, ratios: Ratios) -> Ints:
        """A `Verdict` for each text. Only a text's leader can be named."""
        scores, mismatch = ratios.log10, ratios.mismatch
        short = [
            any(
                ratios.against[name][row, leader] < log10(least)
                for name, least in least_against(ratios, row).items()
            )
            for row, leader in enumerate(ratios.leaders)
        ]
        away = (scores.max(axis=1) < 0) & ((10.0**scores).mean(axis=1) <= 1 / AWAY)
        passing = (scores >= self.threshold).sum(axis=1)
        cases = {
            Verdict.MACHINE: mismatch.machine,
            Verdict.OTHER_KIND: away & mismatch.other_kind.any(axis=1),
            Verdict.NONE: away,
            Verdict.TOO_WEAK: passing == 0,
            Verdict.SEVERAL: passing > 1,
            Verdict.NOT_AGAINST_EACH: np.array(short),
        }
        return np.select(list(cases.values()), list(cases), Verdict.SUPPORTS)

    def __str__(self) -> str:
        beyond = (
            f" That is more than any ratio that is reported here ({ratio(self.upper_bound)}), so "
            "the test is made on the ratio before it is bounded, whose logarithm is the score."
            if self.threshold > self.upper_bound
            else ""
        )
        each = [f"{least:g} against {name}" for name, least in LEAST_AGAINST.items()]
        return (
            f"A text supports a candidate only if their ratio is at least {ratio(self.threshold)}: "
            f"{_RATIO_A_CANDIDATE} for each candidate searched, and never less than {_LEAST_RATIO}."
            f"{beyond} No other candidate may reach it. Where the method gives these ratios, it "
            f"must also be at least {', '.join(each[:-1])}, and {each[-1]}. "
            f"Where the likeness lies mostly in the vocabulary, it takes {LEAST_ON_SUBJECT} "
            f"against {SAME_SUBJECT}. Nobody is named if clearly more than "
            f"{MOST_OUTSIDERS_NAMED:.0%} of the case's own trials by outsiders name someone. "
            "The finding is none if every candidate's ratio is below 1, their average is "
            f"1/{AWAY} or less, and the text is of their kind of writing. A text that reads like a "
            "language model's prose neither names nor clears anyone. Anything else is inconclusive."
        )
