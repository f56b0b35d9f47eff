"""How good a set of ratios is, and how large a ratio its trials can carry."""

import numpy as np

from analysis.arrays import Bools, Floats

_STEP = 0.01
_FURTHEST = 20  # no set of trials could carry a bound beyond this


def trial_costs(log10_lr: Floats, same: Bools) -> Floats:
    """Each ratio's logarithmic cost, in bits. `same` is true where the candidate is the writer."""
    return np.asarray(np.logaddexp(0, np.where(same, -1, 1) * log10_lr * np.log(10)) / np.log(2))


def cllr(log10_lr: Floats, same: Bools) -> float:
    """The log-likelihood-ratio cost: 0 is perfect, and always answering "ratio 1" costs 1.

    After Brümmer and du Preez, "Application-independent evaluation of speaker detection" (2006).
    """
    costs = trial_costs(log10_lr, same)
    return float(costs[same].mean() + costs[~same].mean()) / 2


def elub(log10_lr: Floats, same: Bools) -> tuple[float, float]:
    """The empirical lower and upper bounds (ELUB) of log10 ratios that these trials can carry.

    With one misleading ratio added on each side, they are the outermost thresholds up to which
    deciding by the ratios still errs less than deciding without them. After Vergeer and others,
    "Numerical likelihood ratios outputted by LR systems are often based on extrapolation" (2016).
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
