"""Random draws that every machine repeats. NumPy's may change from one release to the next."""

import numpy as np

from analysis.arrays import Floats, Ints
from analysis.text.tokens import scramble


def uniform(count: int, *seeds: int) -> Floats:
    """So many numbers above 0 and up to 1, which the seeds fix."""
    bits = np.arange(1, count + 1, dtype=np.uint64)
    for seed in (*seeds, 0):
        bits = scramble(scramble(bits) + np.uint64(seed))
    return ((bits >> np.uint64(11)) + 1) / 2.0**53


def drawn(among: Ints, count: int, *seeds: int) -> Ints:
    """A sample without replacement, in random order. It is all of `among` if that has too few."""
    return among[np.argsort(uniform(len(among), *seeds))[:count]]
