"""How good a set of ratios is, and how large a ratio its trials can carry."""

import numpy as np

from analysis.arrays import Bools, Floats

_STEP = 0.01
_FURTHEST = 20  # no set of trials could carry a bound beyond this


def trial_costs(log10_lr: Floats, same: Bools) -> Floats:
    """What each ratio costs, in bits."""
    return np.asarray(np.logaddexp(0, np.where(same, -1, 1) * log10_lr * np.log(10)) / np.log(2))


def cllr(log10_lr: Floats, same: Bools) -> float:
    """Brümmer and du Preez's cost: 0 is perfect, and always answering "ratio 1" costs 1."""
    costs = trial_costs(log10_lr, same)
    return float(costs[same].mean() + costs[~same].mean()) / 2


def elub(log10_lr: Floats, same: Bools) -> tuple[float, float]:
    """Vergeer and others' empirical lower and upper bounds.

    With one misleading ratio added on each side, they are the outermost thresholds up to which
    deciding by the ratios still errs less than deciding without them.
    """
    log10_lr = log10_lr.clip(-_FURTHEST, _FURTHEST)
    writers, others = np.sort(log10_lr[same]), np.sort(log10_lr[~same])
    lines = np.arange(np.floor(log10_lr.min() / _STEP), np.ceil(log10_lr.max() / _STEP) + 1) * _STEP
    missed = (np.searchsorted(writers, lines, "right") + 1) / (len(writers) + 1)
    framed = (len(others) - np.searchsorted(others, lines, "right") + 1) / (len(others) + 1)
    useless = missed + 10**lines * framed > np.minimum(1, 10**lines)
    below, above = lines[useless & (lines <= 0)], lines[useless & (lines >= 0)]
    lower = below.max() + _STEP if len(below) else lines[0]
    upper = above.min() - _STEP if len(above) else lines[-1]
    return round(min(float(lower), 0.0), 2), round(max(float(upper), 0.0), 2)
