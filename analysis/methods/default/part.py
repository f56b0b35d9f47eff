"""What the default method's three parts have in common."""

from collections.abc import Callable
from typing import Protocol

import numpy as np

from analysis.arrays import Floats, Keys
from analysis.corpus.lineup import Lineup
from analysis.features.counting import Counts
from analysis.features.ngrams import FAMILIES, family_of
from analysis.runtime.progress import Progress

Explainer = Callable[[Floats], Floats]
"""From a weight for each candidate to n-grams × scores: what one text's add to the weighted sum."""


def by_family(added: Floats, keys: Keys) -> Floats:
    """N-grams × families, with each n-gram's value under its own family."""
    return np.asarray(added[:, None] * np.eye(len(FAMILIES))[family_of(keys)])


class FittedPart(Protocol):
    def score(self, notes: Counts, progress: Progress) -> Floats:
        """Texts × candidates × this part's scores."""

    def explainer(self, note: Counts) -> Explainer: ...


class Part(Protocol):
    def fit(self, lineup: Lineup, progress: Progress) -> FittedPart: ...
