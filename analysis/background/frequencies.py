"""How the population uses each n-gram that enough of its writers share."""

from dataclasses import dataclass

import numpy as np

from analysis.arrays import Floats, Ints, Keys
from analysis.features.counting import find

FEWEST_WRITERS = 10
MEASURES = 6


@dataclass(frozen=True)
class Frequencies:
    keys: Keys
    # A row an n-gram, and a last one for any that is not listed. The columns: the logarithms of
    # uses a word and of the share of writers; how far a writer who used it once uses it again
    # later; and the logarithms of documents a writer, uses a document and uses a piece.
    measures: Floats

    def rows(self, keys: Keys) -> Ints:
        return find(keys, self.keys)

    def share_of_writers(self, keys: Keys) -> Floats:
        rows = self.rows(keys)
        return np.where(rows >= 0, np.exp(self.measures[rows, 1]), 0)


UNLISTED = np.array([[np.log(3e-7), np.log(5e-4), 0.08, 0, 0, 0]], np.float32)
NOTHING_LISTED = Frequencies(np.zeros(0, np.uint64), UNLISTED)
"""For a case in another language than the background's."""
