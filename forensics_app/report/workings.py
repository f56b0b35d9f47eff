"""The steps from scores to a ratio, in words for the report, the window and the terminal.

The steps are unbounded. They are given only as logarithms, so that none can be quoted as the
finding.
"""

from typing import NamedTuple

from analysis.record import Analysis, Formula, Result, Workings
from forensics_app.report import wording

KEY = (
    "Steps are common logarithms (log10): 0 is a ratio of 1, and each 1 more is ten times as much."
    " Only the last step is bounded and reported. The others are arithmetic on the way, which no"
    " test supports as a strength of evidence."
)


class Step(NamedTuple):
    """One step towards a ratio, as it is printed."""

    title: str
    log10: str
    reported: str  # the ratio, for the last step alone


def steps(formula: Formula, workings: Workings) -> list[Step]:
    last = len(formula.steps) - 1
    return [
        Step(title, figure(value, "+.3f"), wording.ratio_figure(value) if place == last else "")
        for place, (title, value) in enumerate(
            zip(formula.steps, workings.log10_steps, strict=False)
        )
    ]


def figure(value: float | None, form: str = ".10g") -> str:
    """A number for print. By default it has every stored digit, so that sums can be checked."""
    return "–" if value is None else format(value, form).replace("-", "−")


def whose(result: Result, workings: Workings) -> str:
    """A title that says whose ratio the steps lead to."""
    standing = "is named" if result.author == workings.author else "ranks first but is not named"
    ratio = wording.ratio_figure(workings.log10_steps[-1])
    return f"The way to {ratio}, the ratio for {workings.author}, who {standing}"


def why_none(analysis: Analysis) -> str:
    """Why a result has no workings."""
    if analysis.formula is None:
        return "This analysis did not record the way to its ratios."
    return "This text has no ratio, so there are no steps to one."
