"""The verbal scale, symmetric about a ratio of 1."""

from bisect import bisect_left

SCALE = (
    (1, "no support"),
    (2, "weak"),
    (10, "moderate"),
    (100, "moderately strong"),
    (1_000, "strong"),
    (10_000, "very strong"),
)
"""Each step with the ratio above which it applies."""


def strength(log10_lr: float) -> str:
    """The step of the scale, whichever way the ratio points. A ratio on a line takes the lower.

    It goes by the ratio as printed, so that figure and words always agree.
    """
    return SCALE[bisect_left([line for line, _ in SCALE[1:]], _size(log10_lr))][1]


def support(log10_lr: float | None) -> str:
    """The ratio in words, with its direction: "moderate support against"."""
    if log10_lr is None:
        return "no ratio"
    step = strength(log10_lr)
    if step == SCALE[0][1]:
        return "no support either way"
    return f"{step} support {'for' if log10_lr > 0 else 'against'}"


def ratio(log10_lr: float) -> str:
    """The ratio to two figures, which is all that it can carry: "250" or "1/40"."""
    size = _size(log10_lr)
    written = f"{size:,.0f}" if size >= 10 else f"{size:g}"
    return written if log10_lr >= 0 or size == 1 else f"1/{written}"


def _size(log10_lr: float) -> float:
    return float(f"{10 ** abs(log10_lr):.2g}")
