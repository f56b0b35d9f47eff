"""A figure's plots as one picture, for the Word file."""

import io
from collections.abc import Sequence

import matplotlib.style
from matplotlib.figure import Figure

from forensics_app.report import charts
from forensics_app.report.plots import Plot

_INCHES = 6.5, 2.4
_DOTS_AN_INCH = 220


def as_png(plots: Sequence[Plot]) -> bytes:
    """One or two plots, side by side."""
    out = io.BytesIO()
    with matplotlib.style.context("default"):  # a user's matplotlibrc must not change the report
        figure = Figure(figsize=_INCHES)
        for left, plot in zip((0.09, 0.61), plots, strict=False):
            charts.draw(figure.add_axes((left, 0.19, 0.38, 0.7)), plot, charts.LIGHT)
        figure.savefig(out, format="png", dpi=_DOTS_AN_INCH)
    return out.getvalue()
