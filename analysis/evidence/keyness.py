"""Keyness: how far one writer's use of a phrase stands out from other people's.

It is the log-likelihood ratio G² of two rates, after Dunning, "Accurate Methods for the Statistics
of Surprise and Coincidence" (Computational Linguistics, 1993). It orders and filters phrases, and
is no test of significance, since hundreds are tried.
"""

from math import log

LEAST = 3.84  # the customary cut-off for G²
TIMES_AS_OFTEN = 2  # in much text, G² is large even for a slight difference in a common word


def against_others(uses: float, words: float, other_uses: float, other_words: float) -> float:
    """G² if the writer's rate is at least `TIMES_AS_OFTEN` the others', and otherwise 0."""
    if not uses or uses * other_words < TIMES_AS_OFTEN * other_uses * words:
        return 0
    return log_likelihood(uses, words, other_uses, other_words)


def log_likelihood(uses: float, words: float, other_uses: float, other_words: float) -> float:
    """G², whichever rate is the higher."""
    rate = (uses + other_uses) / (words + other_words)
    return _deviance(uses, rate * words) + _deviance(other_uses, rate * other_words)


def against_rate(uses: float, words: float, rate: float) -> float:
    """As `against_others`, where the others are so many that their rate is known."""
    return _deviance(uses, rate * words) if uses >= TIMES_AS_OFTEN * rate * words else 0


def _deviance(found: float, expected: float) -> float:
    return 2 * ((found * log(found / expected) if found else 0) - found + expected)
