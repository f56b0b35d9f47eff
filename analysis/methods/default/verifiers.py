"""Linear verifiers, one a candidate, as either solver leaves them."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from analysis.arrays import Floats, Ints, Keys, Sparse
from analysis.features.counting import Counts, find
from analysis.features.ngrams import by_family, family_of, family_runs
from analysis.features.tables import (
    column_runs,
    combine_rows,
    entries_of,
    join_rows,
    means,
    narrowed,
    products,
    rows_using,
    split_evenly,
    times_dense,
)
from analysis.features.tf_idf import scaled, weighted
from analysis.methods.default.explaining import Linear
from analysis.runtime.progress import Progress
from analysis.runtime.threads import all_in_threads, in_threads

_FEW_CANDIDATES = 16
_CELLS_AT_ONCE = 4_000_000


@dataclass(frozen=True)
class Vectoriser:
    """Sublinear tf-idf, with each family of n-grams scaled to its share of the squared length."""

    keys: Keys
    idf: Floats  # one a key, and a last for any other n-gram
    shares: Floats  # one a family
    piece_words: float  # a text is cut into pieces of this length, and is the mean of theirs

    def vectors(self, table: Sparse, keys: Keys, columns: Ints) -> Sparse:
        """`columns` has the place of each of the table's `keys` among ours, or -1."""
        return scaled(weighted(table, self.idf[columns]), family_of(keys), self.shares)

    def of(self, notes: Counts) -> tuple[Sparse, Ints, Ints]:
        """The texts' vectors, over those of their n-grams that are among `keys`.

        Also gives those n-grams' columns among `keys`, and among the counts.
        """
        columns = find(notes.keys, self.keys)
        shared = np.flatnonzero(columns >= 0)
        piece_of = split_evenly(notes.text_of, notes.words, self.piece_words)
        pieces = self.vectors(join_rows(notes.table, piece_of), notes.keys, columns)
        text_of = notes.text_of[np.unique(piece_of, return_index=True)[1]]
        return combine_rows(means(text_of), pieces[:, shared]), columns[shared], shared


@dataclass(frozen=True)
class FittedVerifiers:
    """One linear verifier a candidate, each a weighted sum of the pieces that it was fitted on.

    For much-used n-grams that sum is worked out. For the rest it would be many times larger than
    the pieces' own entries, so those are kept, by column.
    """

    vectoriser: Vectoriser
    common: Ints  # the columns whose sums are worked out
    weights: Floats  # those × candidates
    ends: Ints  # where each column's entries start, and where the last end
    piece: Ints  # one an entry, as is the next
    values: Floats
    shares: Floats  # pieces × candidates
    origin: Floats  # candidates × families: what the average piece scores

    @classmethod
    def of(
        cls, vectoriser: Vectoriser, pieces: Sparse, shares: Floats, average: Floats
    ) -> "FittedVerifiers":
        """From the pieces (by column), their `shares`, and their weights in the mean piece."""
        users, candidates = rows_using(pieces), shares.shape[1]
        is_common = users > (candidates - _FEW_CANDIDATES) / 2
        common, rare = np.flatnonzero(is_common), pieces[:, np.flatnonzero(~is_common)]
        precision = np.float16 if candidates > _FEW_CANDIDATES else np.float32

        def summed(run: slice) -> Floats:
            return times_dense(pieces[:, common[run]].T, shares).astype(precision)

        runs = column_runs(users[common] + candidates, _CELLS_AT_ONCE)
        each = pieces @ by_family(pieces.T @ average.astype(np.float32), vectoriser.keys).T
        return cls(
            vectoriser,
            common,
            np.vstack(list(in_threads(summed, runs))),
            np.insert(np.cumsum(users * ~is_common, dtype=np.int32), 0, 0),
            narrowed(rare.indices),
            rare.data.astype(precision),
            shares,
            shares.T @ each,
        )

    def score(self, notes: Counts, progress: Progress) -> Floats:
        """Texts × candidates × families."""
        table, columns, shared = self.vectoriser.of(notes)

        def of_family(run: slice) -> Floats:
            own, rows = table[:, run], find(columns[run], self.common)
            scores = times_dense(own[:, np.flatnonzero(rows >= 0)], self.weights, rows[rows >= 0])
            if len(self.piece):
                scores += products(own, self._pieces(columns[run])) @ self.shares
            return scores

        runs = family_runs(notes.keys[shared])
        each = all_in_threads(of_family, runs, progress, "Comparing texts")
        return np.stack(each, axis=-1) - self.origin

    def explainer(self, notes: Counts) -> Linear:
        """What each n-gram of these texts adds to each family's score."""
        table, columns, shared = self.vectoriser.of(notes)
        rows, pieces = find(columns, self.common), self._pieces(columns)
        weights = self.weights[rows[rows >= 0]].astype(np.float32)

        def for_lead(lead: Floats) -> Floats:
            each = np.zeros(len(notes.keys), np.float32)
            each[shared] = self.shares @ lead @ pieces
            each[shared[rows >= 0]] = weights @ lead
            return by_family(each, notes.keys)[None]

        values = np.zeros((1, table.shape[0], len(notes.keys)), np.float32)
        values[0][:, shared] = table.toarray()
        return Linear(values, for_lead)

    def _pieces(self, columns: Ints) -> Sparse:
        entries, sizes = entries_of(self.ends, columns)
        places = self.piece[entries].astype(np.int32), np.insert(sizes.cumsum(dtype=np.int32), 0, 0)
        shape = len(self.shares), len(columns)
        return sparse.csc_array((self.values[entries].astype(np.float32), *places), shape)
