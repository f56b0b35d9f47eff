"""What the default method's three parts have in common."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from analysis.arrays import Floats, Ints
from analysis.features.counting import Counts
from analysis.runtime.progress import Progress


@dataclass(frozen=True)
class Lineup:
    """Who takes part in one fit."""

    writer_of: Ints  # one a row of the study's counts; negative where the row is held out
    candidates: int  # the first so many writers; the rest are reference writers

    @property
    def writers(self) -> int:
        return int(self.writer_of.max()) + 1


Explainer = Callable[[Floats], Floats]
"""Given a weight for each candidate: what each n-gram of one text adds to the weighted sum."""


class FittedPart(Protocol):
    def score(self, notes: Counts, progress: Progress) -> Floats:
        """Texts × candidates."""

    def explainer(self, note: Counts) -> Explainer: ...


class Part(Protocol):
    def fit(self, lineup: Lineup, progress: Progress) -> FittedPart: ...
