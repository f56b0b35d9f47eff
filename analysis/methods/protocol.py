"""What every attribution method provides.

A method gives raw scores only. Trials, calibration, findings and evidence phrases are made from
them in the same way for every method.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from analysis.arrays import Bools, Floats, Ints
from analysis.corpus.writings import Corpus
from analysis.runtime.progress import Progress


@dataclass(frozen=True)
class Contributions:
    """What stretches of a folded text add to one candidate's scores. Stretches may overlap."""

    starts: Ints
    ends: Ints
    weights: Floats  # stretches × parts, less what the stretch adds for the average candidate


class Scorer(Protocol):
    """A method fitted to some writings."""

    def score(self, texts: Sequence[str], progress: Progress) -> Floats:
        """Folded texts × candidates × parts; higher is more alike, and most methods have one part.

        A text's scores do not depend on the other texts that are scored with it.
        """

    def explain(self, text: str, candidate: int) -> Contributions: ...


class Study(Protocol):
    """A method's features of one corpus, extracted once for all the fits that trials need."""

    def fit(self, kept: Bools, progress: Progress) -> Scorer:
        """Fit on the kept documents. The scorer's candidates are `corpus.candidates_in(kept)`."""


class Method(Protocol):
    """A method's settings, from which it is fitted to a corpus."""

    @property
    def name(self) -> str: ...

    @property
    def description(self) -> str:
        """In plain words, for the report; paragraphs are split by a blank line."""

    def study(self, corpus: Corpus, progress: Progress) -> Study: ...
