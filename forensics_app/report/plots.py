"""Line plots as plain data. `charts.py` draws them with matplotlib, and `plots.typ` in a PDF.

The PDF draws its own because matplotlib took a sixth of the time of a small case's report.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil, floor

from analysis.decision import verbal
from analysis.record import Validation

SHARES = (0, 0.25, 0.5, 0.75, 1)
"""The ticks of the upright axis, which is always a share."""

_MOST_MARKED = 20  # points of a curve; more dots would run together
_MARGIN = 0.04  # of the range, on each side


@dataclass(frozen=True, slots=True)
class Curve:
    """One line. Its place among a plot's curves sets its colour and dashes."""

    label: str
    points: Sequence[tuple[float, float]]
    marked: bool = False  # with a dot at each point


@dataclass(frozen=True, slots=True)
class Plot:
    """Up to three curves of a share, from 0 to 1, against some other quantity."""

    x_label: str
    y_label: str
    x_range: tuple[float, float]
    ticks: Sequence[tuple[float, str]]
    curves: Sequence[Curve]
    upright_at: float | None = None  # a line across the plot


def tippett(trials: Validation) -> Plot:
    """The share of true writers' and of other candidates' ratios that reach each value."""
    ratios = [ratio for ratio, _, _ in trials.tippett]
    low, high = min([*ratios, -1]), max([*ratios, 1])
    step = 1 if high - low <= 6 else 2
    ticks = [(t, verbal.ratio(t)) for t in range(ceil(low), floor(high) + 1) if t % step == 0]
    curves = (
        Curve("True writer", [(ratio, share) for ratio, share, _ in trials.tippett]),
        Curve("Other candidates", [(ratio, share) for ratio, _, share in trials.tippett]),
    )
    return Plot("Likelihood ratio", "Trials reaching it", _padded(low, high), ticks, curves, 0)


def rank_curve(trials: Validation, candidates: int | None = None) -> Plot:
    """How often the writer is within the first places, beside guessing among `candidates`."""
    points = list(enumerate(trials.rank_curve, 1))
    curves = [Curve("Method", points, len(points) <= _MOST_MARKED)]
    if candidates:
        curves.append(Curve("Guessing", [(n, min(1, n / candidates)) for n, _ in points]))
    step = ceil(len(points) / 10) or 1
    ticks = [(n, str(n)) for n, _ in points if n == 1 or n % step == 0]
    x_range = _padded(1, len(points))
    return Plot("Place in the ranking", "Writer found by then", x_range, ticks, curves)


def accuracy(x_label: str, steps: Sequence[int], shares: Mapping[str, Sequence[float]]) -> Plot:
    """How often the writer ranks first, at evenly spaced `steps`: a curve for each of `shares`."""
    curves = [Curve(label, list(enumerate(own)), marked=True) for label, own in shares.items()]
    ticks = [(place, f"{step:,}") for place, step in enumerate(steps)]
    return Plot(x_label, "Writer ranks first", _padded(0, len(steps) - 1), ticks, curves)


def _padded(low: float, high: float) -> tuple[float, float]:
    margin = _MARGIN * max(high - low, 1)
    return low - margin, high + margin
