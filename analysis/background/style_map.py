"""A linear map from frequent n-grams to a space where one writer's texts lie close together."""

from dataclasses import dataclass

import numpy as np

from analysis.arrays import Floats, Keys, Sparse
from analysis.features.counting import Counts, in_columns
from analysis.features.tables import scale_rows, with_values


def tf_idf(table: Sparse, idf: Floats) -> Sparse:
    weighted = with_values(table, (1 + np.log(table.data)) * idf[table.indices])
    lengths = np.sqrt(with_values(weighted, weighted.data**2).sum(axis=1))
    return scale_rows(weighted, 1 / (lengths + 1e-9))


@dataclass(frozen=True)
class StyleMap:
    keys: Keys
    idf: Floats
    directions: Floats  # n-grams × dimensions
    origin: Floats  # where the population's average piece lands

    def table(self, counts: Counts) -> Sparse:
        return in_columns(counts, self.keys).tocsr()

    def place(self, table: Sparse) -> Floats:
        return np.asarray(tf_idf(table, self.idf) @ self.directions - self.origin)
