"""The charts as blocks of a report. Names are set by the template, which knows every script."""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import matplotlib.style
from matplotlib.figure import Figure

from analysis.record import Candidate, Validation
from forensics_app.report import charts
from forensics_app.report.blocks import Block, Cell

_ROW, _ABOVE, _BELOW = 16, 24, 34  # points
_RANKING_WIDTH = 290


def ranking(
    candidates: Sequence[Candidate],
    named: str | None,
    threshold: float,
    rows: Sequence[tuple[Cell, str, str]],
    second: str | None,
) -> Block:
    """The ranking chart, between each row's name and its ratio. `second` heads another ratio."""
    height = _ABOVE + _ROW * len(candidates) + _BELOW
    with new_figure(_RANKING_WIDTH, height) as figure:
        axes = figure.add_axes((0.06, _BELOW / height, 0.88, _ROW * len(candidates) / height))
        charts.draw_ranking(axes, candidates, named, threshold, charts.LIGHT)
        sizes = {"width": _RANKING_WIDTH, "row": _ROW, "above": _ABOVE, "below": _BELOW}
        return {"kind": "ranking", "svg": as_svg(figure), "rows": rows, "second": second, **sizes}


def validation(trials: Validation, candidates: int) -> Block:
    """The Tippett plot, and beside it the rank curve where there is anyone to rank."""
    with new_figure(470, 170) as figure:
        charts.draw_tippett(figure.add_axes((0.09, 0.19, 0.38, 0.7)), trials, charts.LIGHT)
        described = "Tippett plot"
        if candidates > 1:
            axes = figure.add_axes((0.61, 0.19, 0.38, 0.7))
            charts.draw_rank_curve(axes, trials, charts.LIGHT, candidates)
            described += " and rank curve"
        return {"kind": "figure", "svg": as_svg(figure), "alt": described}


@contextmanager
def new_figure(width: float, height: float) -> Iterator[Figure]:
    # A user's own matplotlibrc must not change the report.
    with matplotlib.style.context("default"):
        yield Figure(figsize=(width / 72, height / 72))


def as_svg(figure: Figure) -> str:
    out = io.StringIO()
    figure.savefig(out, format="svg", transparent=True, metadata={"Date": None})
    return out.getvalue()
