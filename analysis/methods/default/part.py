"""What the default method's three parts have in common."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from analysis.arrays import Floats, Ints
from analysis.features.counting import Counts
from analysis.progress import Progress


@dataclass(frozen=True)
class Lineup:
    """Who takes part in one fit."""

    writer_of: Ints  # one a row of the study's counts; negative where the row is held out
    candidates: int  # the first so many writers; the rest are reference writers

    @property
    def writers(self) -> int:
        return int(self.writer_of.max()) + 1


def lead_of(candidate: int, candidates: int) -> Floats:
    """Multiplying by this gives a candidate's lead over the average, or a lone one's score."""
    return np.asarray(np.eye(1, candidates, candidate)[0] - (candidates > 1) / candidates)


class FittedPart(Protocol):
    def score(self, notes: Counts, progress: Progress) -> Floats:
        """Texts × candidates."""

    def explain(self, note: Counts, candidate: int) -> Floats:
        """What each of one text's n-grams adds to the candidate's lead over the average one."""


class Part(Protocol):
    def fit(self, lineup: Lineup) -> FittedPart: ...
