"""The calibration's weights, as the last section of docs/method.md."""

from pathlib import Path

from analysis.calibration.coefficients import Coefficients
from analysis.decision.verbal import ratio
from analysis.pipeline.fitted_system import formula_of

PAGE = Path(__file__).parents[1] / "docs" / "method.md"
_HEADING = "## The weights\n"
_COLUMNS = "Scale", "Stranger", "Kind", "Subject", "Typing", "Imitator", "Not recognisable"


def with_weights(page: str, fitted: Coefficients) -> str:
    formula, flags = (
        formula_of(fitted),
        (fitted.isolation, fitted.other_kind, fitted.machine, fitted.on_subject),
    )
    shares = "; ".join(f"{name}, {share:g}" for name, share in fitted.shares.items())
    weights = zip(formula.inputs, *(one.weights for one in formula.regressions), strict=True)
    flagged = [(name, *(own.get(name) for own in flags)) for name in sorted(set().union(*flags))]
    parts = (
        f"The ratio's bounds are {ratio(fitted.lower_bound)} and {ratio(fitted.upper_bound)}.",
        f'The shares of "someone else" are: {shares}.',
        "A score is marked *. An empty cell is 0.",
        _table(("Input", *_COLUMNS), weights),
        "Each of the four flags is raised where its sum is above 0.",
        _table(("Input", "Isolated", "Another kind", "Machine prose", "On the subject"), flagged),
    )
    return (
        page[: page.index(_HEADING)]
        + "\n".join([_HEADING, *(f"{part}\n" for part in parts)])[:-1]
        + "\n"
    )


def _table(headings, rows):
    lines = [headings, ["---", *["--:"] * (len(headings) - 1)]]
    lines += [[name, *(f"{w:g}" if w else "" for w in weights)] for name, *weights in rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
