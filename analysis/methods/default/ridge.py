"""In-case verifiers: for each candidate, a ridge regression of their pieces against the rest."""

import numpy as np

from analysis.corpus.lineup import Lineup
from analysis.corpus.writings import Corpus
from analysis.features.counting import PIECE_WORDS, Counts
from analysis.features.tables import (
    combine_rows,
    products,
    rows_using,
    split_evenly,
    sums,
)
from analysis.features.tf_idf import idf
from analysis.methods.default.verifiers import FittedVerifiers, Vectoriser
from analysis.runtime.progress import Progress, stage

_PENALTY = 0.15
# Of a vector's squared length: for each family. The subject sways masked tokens least.
_FAMILY_SHARES = np.array([0.2, 0.2, 0.45, 0.15], np.float32)
_MOST_PIECES = 4_000  # past this, pieces grow instead, which keeps the Gram matrix small


class Ridge:
    """The pieces' tf-idf vectors and their Gram matrix, from which verifiers are fitted.

    Each trial solves for a part of the one Gram matrix. scikit-learn's `KernelRidge` would do that
    too, but takes a second to import, and a small case's ten solves take a hundredth.
    """

    def __init__(self, corpus: Corpus, counts: Counts, progress: Progress) -> None:
        groups = corpus.group_of[counts.text_of]
        order = np.argsort(groups, kind="stable")
        size = max(PIECE_WORDS, counts.words.sum() / _MOST_PIECES)
        piece_of = np.empty(len(order), int)
        piece_of[order] = split_evenly(groups[order], counts.words[order], size)
        self._first_rows = np.unique(piece_of, return_index=True)[1]
        self._words = np.bincount(piece_of, counts.words)

        table = combine_rows(sums(piece_of), counts.table)
        progress(0.1, "Comparing texts")
        rarity = idf(np.append(rows_using(table), 0), table.shape[0]).astype(np.float32)
        self._vectoriser = Vectoriser(counts.keys, rarity, _FAMILY_SHARES, float(size))
        self._pieces = self._vectoriser.vectors(table, counts.keys, np.arange(len(counts.keys)))
        self._gram = products(self._pieces, self._pieces, stage(progress, 0.2, 1))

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
        return FittedVerifiers.of(self._vectoriser, self._pieces, shares, average)
