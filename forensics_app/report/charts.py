"""Plots drawn with matplotlib, for the window and the Word file."""

from dataclasses import dataclass

from matplotlib.axes import Axes
from matplotlib.font_manager import FontProperties

from analysis.record import Validation
from forensics_app.report import fonts, plots
from forensics_app.report.plots import Plot


@dataclass(frozen=True, slots=True)
class Palette:
    """A chart's colours. For and against are blue and orange, which the colour-blind tell apart."""

    background: str
    band: str
    grid: str
    text: str
    supporting: str
    against: str
    neutral: str
    font_size: float = 8


LIGHT = Palette("#ffffff", "#f1f3f6", "#c5cad3", "#1c2330", "#0b5fa5", "#d97a00", "#7d8696")
DARK = Palette("#1f232a", "#2a2f38", "#505866", "#e6e9ee", "#62b0f0", "#f2a541", "#a3adbb")


def draw_tippett(axes: Axes, validation: Validation, palette: Palette) -> None:
    draw(axes, plots.tippett(validation), palette)


def draw_rank_curve(
    axes: Axes, validation: Validation, palette: Palette, candidates: int | None = None
) -> None:
    draw(axes, plots.rank_curve(validation, candidates), palette)


def draw(axes: Axes, plot: Plot, palette: Palette) -> None:
    """Draw a plot on these axes, with its legend above them."""
    label, small = (
        FontProperties(fname=fonts.TEXT_FONT, size=palette.font_size * scale) for scale in (1, 0.9)
    )
    axes.set_facecolor(palette.background)
    axes.spines[["top", "right", "left"]].set_visible(False)
    axes.spines["bottom"].set_color(palette.grid)
    axes.tick_params(color=palette.grid, labelcolor=palette.text, length=3)
    axes.grid(axis="y", color=palette.grid, linewidth=0.4)
    looks = (palette.supporting, "-"), (palette.against, "--"), (palette.text, ":")
    for curve, (colour, dashes) in zip(plot.curves, looks, strict=False):
        x, y = ([point[axis] for point in curve.points] for axis in (0, 1))
        axes.plot(x, y, "o" * curve.marked + dashes, color=colour, ms=4, label=curve.label)
    if plot.upright_at is not None:
        axes.axvline(plot.upright_at, color=palette.grid, linewidth=0.8, zorder=1)
    axes.set_xticks([at for at, _ in plot.ticks], [text for _, text in plot.ticks], font=small)
    axes.set_yticks(plots.SHARES, [f"{share:.0%}" for share in plots.SHARES], font=small)
    axes.set(xlim=plot.x_range, ylim=(-0.02, 1.04))
    axes.set_xlabel(plot.x_label, color=palette.text, font=label)
    axes.set_ylabel(plot.y_label, color=palette.text, font=label)
    axes.legend(
        loc="lower left",
        bbox_to_anchor=(0, 1),
        ncols=2,
        frameon=False,
        borderaxespad=0,
        labelcolor=palette.text,
        prop=label,
    )
