"""The vectors that the in-case verifiers work on."""

import numpy as np

from analysis.arrays import Floats, Keys, Sparse
from analysis.features.ngrams import family_of
from analysis.features.tables import rows_using, with_values


def vectors(table: Sparse, keys: Keys, idf: Floats, shares: Floats) -> Sparse:
    """Sublinear tf-idf, with each family of n-grams scaled to its share of the squared length."""
    users = rows_using(table)
    values = (1 + np.log(table.data)) * np.repeat(idf, users)
    cells = table.indices * len(shares) + np.repeat(family_of(keys), users)
    squares = np.bincount(cells, values**2, table.shape[0] * len(shares))
    lengths = np.sqrt(squares / np.tile(shares, table.shape[0])).astype(np.float32)
    return with_values(table, values / (lengths[cells] + 1e-9))
