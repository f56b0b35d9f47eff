"""In-case verifiers: for each candidate, a ridge regression of their pieces against the rest."""

import numpy as np

from analysis.arrays import Ints, Sparse
from analysis.corpus.lineup import Lineup
from analysis.corpus.writings import Corpus
from analysis.features.counting import PIECE_WORDS, Counts, find
from analysis.features.ngrams import is_longest
from analysis.features.tables import (
    combine_rows,
    means,
    products,
    rows_using,
    split_evenly,
    sums,
)
from analysis.features.tf_idf import idf
from analysis.methods.default.verifiers import FittedVerifiers, VerifierBlock, vectors
from analysis.runtime.progress import Progress, stage

_PENALTY = 0.15
# Of a vector's squared length: for each family. The subject sways masked tokens least.
_FAMILY_SHARES = np.array([0.2, 0.2, 0.45, 0.15], np.float32)
_MOST_PIECES = 4_000  # past this, pieces grow instead, which keeps the Gram matrix small


class Ridge:
    """The pieces and their Gram matrix, which every fit shares."""

    def __init__(self, corpus: Corpus, counts: Counts, progress: Progress) -> None:
        groups = corpus.group_of[counts.text_of]
        order = np.argsort(groups, kind="stable")
        self._size = max(PIECE_WORDS, counts.words.sum() / _MOST_PIECES)
        piece_of = np.empty(len(order), int)
        piece_of[order] = split_evenly(groups[order], counts.words[order], self._size)
        self._first_rows = np.unique(piece_of, return_index=True)[1]
        self._words = np.bincount(piece_of, counts.words)

        columns = np.flatnonzero(~is_longest(counts.keys))
        self._keys = counts.keys[columns]
        table = combine_rows(sums(piece_of), counts.table[:, columns])
        progress(0.1, "Comparing texts")
        users = np.append(rows_using(table), 0)  # the last stands for any n-gram not seen
        self._idf = idf(users, table.shape[0]).astype(np.float32)
        self._pieces = vectors(table, self._keys, self._idf[:-1], _FAMILY_SHARES)
        self._gram = products(self._pieces, self._pieces, stage(progress, 0.2, 1))

    def _vectors(self, notes: Counts) -> tuple[Sparse, Ints, Ints]:
        columns = find(notes.keys, self._keys)
        rarity = self._idf[columns] * ~is_longest(notes.keys)
        shared = np.flatnonzero(columns >= 0)
        # A note is cut into pieces as long as those that the verifiers were fitted on.
        piece_of = split_evenly(notes.text_of, notes.words, self._size)
        pieces = vectors(
            combine_rows(sums(piece_of), notes.table), notes.keys, rarity, _FAMILY_SHARES
        )
        text_of = notes.text_of[np.unique(piece_of, return_index=True)[1]]
        return combine_rows(means(text_of), pieces[:, shared]), columns[shared], shared

    def fit(self, lineup: Lineup, progress: Progress) -> FittedVerifiers:
        writer_of = lineup.writer_of[self._first_rows]
        kept = np.flatnonzero(writer_of >= 0)
        writer_of, words = writer_of[kept], self._words[kept]
        # Every writer weighs the same in all, so more known text is no advantage.
        weights = words / np.bincount(writer_of, words)[writer_of] * len(kept) / lineup.writers
        targets = (writer_of[:, None] == np.arange(lineup.candidates)) - 1 / lineup.writers
        system = self._gram[np.ix_(kept, kept)] + np.float64(1)
        system[np.diag_indices(len(kept))] += _PENALTY / weights
        shares = np.zeros((len(self._gram), lineup.candidates), np.float32)
        shares[kept] = np.linalg.solve(system, targets)  # SciPy's solvers would freeze the window
        average = np.bincount(kept, weights, len(shares)) / float(weights.sum())
        block = VerifierBlock.of(self._pieces, self._keys, shares, average)
        return FittedVerifiers(self._vectors, [block])
