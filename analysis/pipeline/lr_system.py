"""What a method and its calibration do together: from questioned texts to likelihood ratios."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from analysis.calibration.ratios import Ratios
from analysis.calibration.trials import Fold
from analysis.corpus.questioned import Question
from analysis.decision.rule import Rule
from analysis.methods.protocol import Contributions
from analysis.record import Formula, Workings
from analysis.runtime.progress import Progress

Explain = Callable[[str, int], Contributions]
"""For a folded text and a candidate: what each stretch adds to the candidate's scores."""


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
    def rule(self) -> Rule:
        """The decision rule, with the lowest and highest ratio that may be reported."""

    @property
    def formula(self) -> Formula | None:
        """The calibration, if it can be printed."""

    @property
    def further_rules(self) -> tuple[str, ...]:
        """Sentences on what else naming a candidate takes, besides the decision rule."""

    def explainer(self, texts: Sequence[str]) -> Explain:
        """Explains these folded texts, which is quickest in this order."""

    def judge(self, asked: Sequence[Question], progress: Progress) -> Judged:
        """Score the texts, and calibrate the scores."""

    def trials(self, progress: Progress) -> Iterator[tuple[Fold, Ratios]]:
        """The case's own trials, each judged by a calibration that was not tuned on it."""
