"""How often the background's writers use each n-gram that enough of them share."""

from dataclasses import dataclass, replace

import numpy as np

from analysis.arrays import Floats, Ints, Keys
from analysis.features.counting import find
from analysis.features.quantised import Table

FEWEST_WRITERS = 10
MEASURES = 10
_UNLISTED = np.array([np.log(2e-7), np.log(4e-4), 0.08, 0, 0, 0, 0])  # as a row of `pooled`
_ROUNDS = 30
_EVEN_SHARE = 0.1  # of a mixture is spread over all kinds, so that none is ruled out


@dataclass(frozen=True)
class Frequencies:
    """The background's statistics of each listed n-gram.

    `pooled` is n-grams × 7 and `by_kind` is n-grams × kinds.

    The columns of `pooled` are the log of uses a word; the log of the share of writers who use it;
    how much likelier than chance a writer who used it is to use it again later; and the logs of
    documents a user, uses a document, uses a piece, and how much likelier two writers on one topic
    are to share it.
    """

    keys: Keys
    pooled: Table
    by_kind: Table  # × kinds of writing: the logarithm of the kind's rate over the pooled rate
    mixture: Floats  # each kind's share in the writings at hand

    def rows(self, keys: Keys) -> Ints:
        """Each n-gram's row in the tables, or -1 if it is not listed."""
        return find(keys, self.keys)

    def rates(self, keys: Keys) -> Floats:
        """Each n-gram's uses a word. One that is not listed has a very low rate."""
        return np.exp(_looked_up(self.pooled, self.rows(keys), _UNLISTED)[:, 0])

    def share_of_writers(self, keys: Keys) -> Floats:
        """The share of the background's writers who use each n-gram; 0 if it is not listed."""
        rows = self.rows(keys)
        return np.where(rows >= 0, np.exp(self.pooled[rows][:, 1]), 0)

    def measures(self, rows: Ints) -> Floats:
        """The network's inputs for these rows, as rows × `MEASURES`.

        They are the columns of `pooled`, with the rate adjusted to the mixture of kinds; then that
        adjustment, the highest rate in any kind, and the spread between kinds.
        """
        pooled = _looked_up(self.pooled, rows, _UNLISTED)
        by_kind = np.asfortranarray(_looked_up(self.by_kind, rows, 0))  # quicker to sum across
        shift = np.log(np.exp(by_kind) @ self.mixture)
        pooled[:, 0] += shift
        return np.column_stack([pooled, shift, by_kind.max(axis=1) - shift, by_kind.std(axis=1)])

    def mixed_for(self, keys: Keys, uses: Floats) -> "Frequencies":
        """A copy with the mixture of kinds that best explains a case's counts of these words.

        The mixture is found by expectation-maximisation.
        """
        rates = np.exp(_looked_up(self.by_kind, self.rows(keys), 0)).astype(float)
        mixture = even = np.full(len(self.mixture), 1 / len(self.mixture))
        for _ in range(_ROUNDS):
            mixture = mixture * ((uses / (rates @ mixture)) @ rates + 1)
            mixture /= mixture.sum()
        mixture = (1 - _EVEN_SHARE) * mixture + _EVEN_SHARE * even
        return replace(self, mixture=mixture.astype(np.float32))


def _looked_up(table: Table, rows: Ints, unlisted: Floats | float) -> Floats:
    values = table[rows].astype(np.float32, copy=False)
    values[rows < 0] = unlisted
    return values


def listing(keys: Keys, pooled: Table, by_kind: Table) -> Frequencies:
    """Frequencies from tables of the listed n-grams, with an even mixture of kinds."""
    kinds = by_kind.shape[1]
    return Frequencies(keys, pooled, by_kind, np.full(kinds, 1 / kinds, np.float32))


NOTHING_LISTED = listing(np.zeros(0, np.uint64), np.zeros((1, 7)), np.zeros((1, 1)))
"""For a case in another language than the background's."""
