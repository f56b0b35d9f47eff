"""Random draws that every machine repeats. NumPy's may change from one release to the next."""

import numpy as np

from analysis.arrays import Floats, Ints
from analysis.text.tokens import scramble


def uniform(count: int, *seeds: int) -> Floats:
    """Numbers above 0 and up to 1."""
    bits = np.arange(1, count + 1, dtype=np.uint64)
    for seed in (*seeds, 0):
        bits = scramble(scramble(bits) + np.uint64(seed))
    return ((bits >> np.uint64(11)) + 1) / 2.0**53


def drawn(among: Ints, count: int, *seeds: int) -> Ints:
    """That many, or all if there are fewer, in random order and none twice."""
    return among[np.argsort(uniform(len(among), *seeds))[:count]]
