"""What a method and its calibration do together: from questioned texts to likelihood ratios."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from analysis.calibration.ratios import Ratios
from analysis.calibration.trials import Fold
from analysis.corpus.questioned import Question
from analysis.methods.protocol import Scorer
from analysis.record import Formula, Workings
from analysis.runtime.progress import Progress


@dataclass(frozen=True)
class Judged:
    ratios: Ratios
    workings: Sequence[Workings | None]  # one a text


class LRSystem(Protocol):
    """One method, fitted to one case in one view."""

    @property
    def usable(self) -> bool:
        """False if there is nobody to compare a candidate with."""

    @property
    def bounds(self) -> tuple[float, float]:
        """Of the log10 ratios that may be reported."""

    @property
    def formula(self) -> Formula | None: ...

    def scorer(self, progress: Progress) -> Scorer:
        """The method, fitted on all the writings."""

    def judge(self, asked: Sequence[Question], progress: Progress) -> Judged: ...

    def trials(self, progress: Progress) -> Iterator[tuple[Fold, Ratios]]:
        """The case's own trials, each judged by a calibration that was not tuned on it."""
