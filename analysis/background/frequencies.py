"""How often the background's writers use each n-gram that enough of them share."""

from dataclasses import dataclass, replace

import numpy as np

from analysis.arrays import Floats, Ints, Keys
from analysis.features.counting import find

FEWEST_WRITERS = 10
MEASURES = 10
_ROUNDS = 30
_EVEN_SHARE = 0.1  # of a mixture is spread over all kinds, so that none is ruled out


@dataclass(frozen=True)
class Frequencies:
    """The background's statistics of each listed n-gram.

    `pooled` is (n-grams + 1) × 7 and `by_kind` is (n-grams + 1) × kinds. The last row of each
    stands for any n-gram that is not listed.

    The columns of `pooled` are the log of uses a word; the log of the share of writers who use it;
    how much likelier than chance a writer who used it is to use it again later; and the logs of
    documents a user, uses a document, uses a piece, and how much likelier two writers on one topic
    are to share it.
    """

    keys: Keys
    pooled: Floats
    by_kind: Floats  # × kinds of writing: the logarithm of the kind's rate over the pooled rate
    mixture: Floats  # each kind's share in the writings at hand

    def rows(self, keys: Keys) -> Ints:
        """Each n-gram's row in the tables, or -1 (the last row) if it is not listed."""
        return find(keys, self.keys)

    def share_of_writers(self, keys: Keys) -> Floats:
        """The share of the background's writers who use each n-gram; 0 if it is not listed."""
        rows = self.rows(keys)
        return np.where(rows >= 0, np.exp(self.pooled[rows, 1]), 0)

    def measures(self, rows: Ints) -> Floats:
        """The network's inputs for these rows, as rows × `MEASURES`.

        They are the columns of `pooled`, with the rate adjusted to the mixture of kinds; then that
        adjustment, the highest rate in any kind, and the spread between kinds.
        """
        pooled, by_kind = self.pooled[rows], self.by_kind[rows]
        shift = np.log(np.exp(by_kind) @ self.mixture)
        pooled[:, 0] += shift
        return np.column_stack([pooled, shift, by_kind.max(axis=1) - shift, by_kind.std(axis=1)])

    def mixed_for(self, keys: Keys, uses: Floats) -> "Frequencies":
        """A copy with the mixture of kinds that best explains a case's counts of these words.

        The mixture is found by expectation-maximisation.
        """
        rates = np.exp(self.by_kind[self.rows(keys)]).astype(float)
        mixture = even = np.full(len(self.mixture), 1 / len(self.mixture))
        for _ in range(_ROUNDS):
            mixture = mixture * ((uses / (rates @ mixture)) @ rates + 1)
            mixture /= mixture.sum()
        mixture = (1 - _EVEN_SHARE) * mixture + _EVEN_SHARE * even
        return replace(self, mixture=mixture.astype(np.float32))


def listing(keys: Keys, pooled: Floats, by_kind: Floats) -> Frequencies:
    """Frequencies from tables of the listed n-grams, with the row for unlisted ones added."""
    pooled, by_kind = (table.astype(np.float32, copy=False) for table in (pooled, by_kind))
    kinds = by_kind.shape[1]
    unlisted = [np.log(2e-7), np.log(4e-4), 0.08, 0, 0, 0, 0]
    return Frequencies(
        keys,
        np.column_stack([pooled.T, np.array(unlisted, np.float32)]).T,
        np.column_stack([by_kind.T, np.zeros(kinds, np.float32)]).T,
        np.full(kinds, 1 / kinds, np.float32),
    )


NOTHING_LISTED = listing(np.zeros(0, np.uint64), np.zeros((0, 7)), np.zeros((0, 1)))
"""For a case in another language than the background's."""
