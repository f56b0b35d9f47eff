"""A linear map from frequent n-grams to a space where one writer's texts lie close together."""

from dataclasses import dataclass

import numpy as np

from analysis.arrays import Floats, Keys, Sparse
from analysis.features.counting import Counts, in_columns
from analysis.features.quantised import Table
from analysis.features.tf_idf import tf_idf


@dataclass(frozen=True)
class StyleMap:
    """A linear projection of tf-idf vectors, fitted by `training.style_fit`."""

    keys: Keys
    idf: Floats
    directions: Table  # n-grams × dimensions
    origin: Floats  # where the population's average piece lands

    def table(self, counts: Counts) -> Sparse:
        """Rows × the map's n-grams."""
        return in_columns(counts, self.keys).tocsr()

    def vectors(self, table: Sparse) -> Sparse:
        return tf_idf(table, self.idf)

    def place(self, vectors: Sparse) -> Floats:
        """Rows × dimensions: the tf-idf vectors in the style space."""
        return np.asarray(vectors @ self.directions[:] - self.origin)
