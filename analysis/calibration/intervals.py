"""Confidence intervals on rates. It loads no library, so that printing a rate is quick."""

from math import sqrt

_Z = 1.96


def wilson_interval(share: float, trials: float) -> tuple[float, float]:
    """Wilson's 95% score interval on a share. `trials` may be an effective number, not whole."""
    middle = share + _Z**2 / (2 * trials)
    reach = _Z * sqrt(share * (1 - share) / trials + _Z**2 / (4 * trials**2))
    scale = 1 + _Z**2 / trials
    return max(0.0, (middle - reach) / scale), min(1.0, (middle + reach) / scale)
