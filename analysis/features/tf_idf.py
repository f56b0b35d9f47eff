"""Tf-idf vectors from tables of counts.

scikit-learn's transformer would copy a large case's table from columns to rows, and cannot scale
each family of n-grams apart.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from analysis.arrays import Floats, Ints, Sparse
from analysis.features.tables import with_values


def idf(users: Ints, rows: int) -> Floats:
    """Inverse document frequency, smoothed as scikit-learn smooths it."""
    return np.asarray(np.log((1 + rows) / (1 + users)) + 1)


def weighted(table: Sparse, rarity: Floats, *, sublinear: bool = True) -> Sparse:
    """Each count, or 1 plus its logarithm, times its column's idf."""
    counts = 1 + np.log(table.data) if sublinear else table.data
    return with_values(table, counts * _by_entry(table, rarity, axis=1))


def tf_idf(table: Sparse, rarity: Floats, *, sublinear: bool = True) -> Sparse:
    """The table's tf-idf vectors, each of length 1. An empty row stays empty."""
    return scaled(
        weighted(table, rarity, sublinear=sublinear), np.zeros(len(rarity), int), np.ones(1)
    )


def scaled(table: Sparse, family_of: Ints, shares: Floats) -> Sparse:
    """Each family of columns is scaled to its share of a row's squared length."""
    rows = table.shape[0]
    cells = _by_entry(table, np.arange(rows, dtype=np.int32) * len(shares), axis=0)
    if len(shares) > 1:
        cells = cells + _by_entry(table, family_of, axis=1)
    squares = np.bincount(cells, table.data**2, rows * len(shares))
    lengths = np.sqrt(squares / np.tile(shares, rows)).astype(np.float32)
    return with_values(table, table.data / (lengths[cells] + 1e-9))


def _by_entry(table: Sparse, values: NDArray[Any], axis: int) -> NDArray[Any]:
    """For each stored entry, the value of its row (axis 0) or column (axis 1)."""
    if (table.format == "csc") == (axis == 1):
        return np.repeat(values, np.diff(table.indptr))
    return np.asarray(values[table.indices])
