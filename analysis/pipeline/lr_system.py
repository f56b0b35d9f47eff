"""What a method and its calibration do together: from questioned texts to likelihood ratios."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from analysis.calibration.ratios import Ratios
from analysis.calibration.trials import Fold
from analysis.corpus.questioned import Question
from analysis.methods.protocol import Contributions
from analysis.record import Formula, Workings
from analysis.runtime.progress import Progress, silent


@dataclass(frozen=True)
class Judged:
    """Some texts' ratios, and what was found on the way to them."""

    ratios: Ratios
    workings: Sequence[Workings | None]  # one a text, as is the next
    kinds: Sequence[str | None]  # the background's kind of writing that it is most like
    objections: Mapping[int, str] = field(default_factory=dict)  # to naming a row's leader


class LRSystem(Protocol):
    """One method, fitted to one case in one view."""

    @property
    def usable(self) -> bool:
        """False if there is nobody to compare a candidate with."""

    @property
    def bounds(self) -> tuple[float, float]:
        """The lowest and highest log10 ratio that may be reported."""

    @property
    def formula(self) -> Formula | None:
        """The calibration, if it can be printed."""

    @property
    def further_rules(self) -> tuple[str, ...]:
        """Sentences on what else naming a candidate takes, besides the decision rule."""

    def explain(self, text: str, candidate: int, progress: Progress = silent) -> Contributions:
        """What each stretch of a folded text adds to one candidate's scores."""

    def judge(self, asked: Sequence[Question], progress: Progress) -> Judged:
        """Score the texts, and calibrate the scores."""

    def trials(self, progress: Progress) -> Iterator[tuple[Fold, Ratios]]:
        """The case's own trials, each judged by a calibration that was not tuned on it."""
