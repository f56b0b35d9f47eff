"""In-case verifiers: for each candidate, a ridge regression of their pieces against the rest."""

from dataclasses import dataclass

import numpy as np

from analysis.arrays import Floats, Ints, Sparse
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
from analysis.features.tally import idf
from analysis.methods.default.part import Explainer, Lineup
from analysis.methods.default.vectors import vectors
from analysis.runtime.progress import Progress, stage

_PENALTY = 0.15
# Of a vector's squared length: characters, words, and masked words, which the subject sways least.
_FAMILY_SHARES = np.array([0.22, 0.28, 0.5], np.float32)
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
        self.keys = counts.keys[columns]
        table = combine_rows(sums(piece_of), counts.table[:, columns])
        progress(0.1, "Comparing texts")
        users = np.append(rows_using(table), 0)  # the last stands for any n-gram not seen
        self._idf = idf(users, table.shape[0]).astype(np.float32)
        self.pieces = vectors(table, self.keys, self._idf[:-1], _FAMILY_SHARES)
        self._gram = products(self.pieces, self.pieces, stage(progress, 0.2, 1))

    def in_shared(self, notes: Counts) -> tuple[Sparse, Ints]:
        """The notes, in their n-grams that the pieces also have; and those n-grams' places."""
        columns = find(notes.keys, self.keys)
        rarity = self._idf[columns] * ~is_longest(notes.keys)
        shared = np.flatnonzero(columns >= 0)
        # A note is cut into pieces as long as those that the verifiers were fitted on.
        piece_of = split_evenly(notes.text_of, notes.words, self._size)
        pieces = vectors(
            combine_rows(sums(piece_of), notes.table), notes.keys, rarity, _FAMILY_SHARES
        )
        text_of = notes.text_of[np.unique(piece_of, return_index=True)[1]]
        return combine_rows(means(text_of), pieces[:, shared]), shared

    def fit(self, lineup: Lineup, progress: Progress) -> "FittedRidge":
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
        return FittedRidge(self, shares)


@dataclass(frozen=True)
class FittedRidge:
    ridge: Ridge
    shares: Floats  # pieces × candidates

    def _met(self, notes: Counts) -> tuple[Sparse, Sparse, Ints]:
        table, shared = self.ridge.in_shared(notes)
        return table, self.ridge.pieces[:, find(notes.keys[shared], self.ridge.keys)], shared

    def score(self, notes: Counts, progress: Progress) -> Floats:
        table, pieces, _ = self._met(notes)
        return np.asarray(products(table, pieces, progress) @ self.shares + self.shares.sum(axis=0))

    def explainer(self, note: Counts) -> Explainer:
        table, pieces, shared = self._met(note)

        def explain(lead: Floats) -> Floats:
            added = np.zeros(len(note.keys))
            added[shared] = table.toarray()[0] * (self.shares @ lead @ pieces)
            return added

        return explain
