"""In-case verifiers for a crowd, in which ridge regression cannot tell one writer from the rest.

Each piece is the mean of several posts' vectors. That keeps the pieces few, and like single posts.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import sparse

from analysis.arrays import Floats, Ints, Sparse
from analysis.corpus.lineup import Lineup
from analysis.corpus.writings import Corpus
from analysis.features.counting import PIECE_WORDS, Counts
from analysis.features.ngrams import LONGEST, family_of
from analysis.features.tables import (
    column_runs,
    combine_rows,
    join_rows,
    means,
    pack,
    products,
    rows_using,
    scale_rows,
    split_evenly,
    sums,
)
from analysis.features.tf_idf import idf, weighted
from analysis.methods.default.hinge import fit_shares
from analysis.methods.default.verifiers import FittedVerifiers, Vectoriser
from analysis.runtime.progress import Progress, stage, with_progress
from analysis.runtime.threads import all_in_threads, in_threads

_SHORTEST_POST, _LONGEST_POST = 50, 400  # in words: shorter texts are joined, and longer ones cut
_FAMILY_SHARES = np.array([0.28, 0.26, 0.3, 0.16], np.float32)
_CENTROID_PART = 0.3  # where the log loss of the ranking among 1,000 bloggers is least
_FEWEST_USES = 3
_MOST_REFERENCE_WRITERS, _MOST_PIECES = 1_000, 4_000
_ENTRIES_AT_ONCE = 2_000_000
_CROWD_CANDIDATES, CROWD_WORDS, _CROWD_FOLDS = 20, 600_000, 6_000


def is_crowd(corpus: Corpus) -> bool:
    """Whether a case has many candidates and much text, or too many writers for `Ridge`."""
    if corpus.candidates >= _CROWD_CANDIDATES and corpus.words.sum() > CROWD_WORDS:
        return True
    return len(np.unique(corpus.group_of)) > _CROWD_FOLDS


class Svm:
    """The pieces' tf-idf vectors and Gram matrix, from which a crowd's verifiers are fitted."""

    def __init__(self, corpus: Corpus, counts: Counts, progress: Progress) -> None:
        group_of = corpus.group_of[counts.text_of]
        post_of = split_evenly(counts.text_of, counts.words, _LONGEST_POST)
        words = np.bincount(post_of, counts.words)
        post_of = pack(group_of[_firsts(post_of)], words, _SHORTEST_POST)[post_of]
        writers = corpus.candidates + _MOST_REFERENCE_WRITERS
        post_of[corpus.writer_of[counts.text_of] >= writers] = -1  # these are the last rows
        rows = np.flatnonzero(post_of >= 0)
        groups = group_of[_firsts(post_of[rows])]
        words = np.bincount(post_of[rows], counts.words[rows])

        order, piece_of = np.argsort(groups, kind="stable"), np.empty(len(groups), int)
        size = max(PIECE_WORDS, words.sum() / _MOST_PIECES)
        piece_of[order] = split_evenly(groups[order], words[order], size)
        self._first_rows = _firsts(piece_of[post_of[rows]])

        uses = rows_using(counts.table)
        columns = np.flatnonzero(uses >= _FEWEST_USES)
        keys, averaging = counts.keys[columns], _averaging(piece_of, words)
        pieces, idfs = [], []
        for family, step in with_progress(list(LONGEST), stage(progress, 0, 0.4)):
            own = columns[family_of(keys) == family]
            runs = [own[run] for run in column_runs(uses[own], _ENTRIES_AT_ONCE)]
            some, rarities = _mean_vectors(
                counts.table, runs, post_of, averaging, _FAMILY_SHARES[family], step
            )
            pieces += some
            idfs += rarities
        rarity = np.concatenate([*idfs, [0]], dtype=np.float32)
        self._vectoriser = Vectoriser(keys, rarity, _FAMILY_SHARES, _LONGEST_POST)
        self._pieces = sparse.hstack(pieces, format="csc")
        del pieces, some
        self._gram = products(self._pieces, self._pieces, stage(progress, 0.4, 1))

    def fit(self, lineup: Lineup, progress: Progress) -> FittedVerifiers:
        writer_of = lineup.writer_of[self._first_rows]
        kept = np.flatnonzero(writer_of >= 0)
        shares = np.zeros((len(writer_of), lineup.candidates), np.float32)
        average = np.zeros(len(writer_of), np.float32)
        gram, writer_of = self._gram[np.ix_(kept, kept)], writer_of[kept]
        fitted, average[kept] = fit_shares(gram, writer_of, lineup.candidates, progress)
        centroids = means(writer_of)[: lineup.candidates]
        lean = _CENTROID_PART * _lean(fitted, gram, centroids)
        shares[kept] = fitted - lean * (centroids.T.toarray() - average[kept, None])
        return FittedVerifiers.of(self._vectoriser, self._pieces, shares, average)


def _lean(shares: Floats, centred_gram: Floats, centroids: Sparse) -> float:
    """The median verifier's projection on its candidate's centroid (candidates × pieces).

    That direction says how like the candidate a text is in general, which the habit score says
    better. Some of it is taken out, leaving more of what tells them from the nearest writers.
    """
    likeness = centroids @ centred_gram
    lengths = np.maximum((centroids * likeness).sum(axis=1), 1e-12)
    return float(np.median(np.einsum("cp,pc->c", likeness, shares) / lengths))


def _mean_vectors(
    table: Sparse,
    runs: Sequence[Ints],
    post_of: Ints,
    averaging: Sparse,
    share: float,
    progress: Progress,
) -> tuple[list[Sparse], list[Floats]]:
    """One family's part of the pieces' vectors, and its idf, in runs of columns to spare memory."""
    posts = averaging.shape[1]

    def weigh(run: Ints) -> tuple[Sparse, Floats, Any]:
        counted = join_rows(table[:, run], post_of)
        rarity = idf(rows_using(counted), posts).astype(np.float32)
        values = weighted(counted, rarity)
        return values, rarity, np.bincount(values.indices, values.data**2, posts)

    weighed = all_in_threads(weigh, runs, progress, "Weighing n-grams")
    tables, rarities, squares = zip(*weighed, strict=True)
    mixing = scale_rows(averaging.T, np.sqrt(share / (np.sum(squares, axis=0) + 1e-9))).T
    return list(in_threads(lambda one: combine_rows(mixing, one), tables)), list(rarities)


def _firsts(group_of: Ints) -> Ints:
    return np.unique(group_of, return_index=True)[1]


def _averaging(group_of: Ints, words: Ints) -> Sparse:
    """Pieces × posts: the weights of the mean. A longer post counts for a little more."""
    weights = np.maximum(words, 1) ** 0.4
    return scale_rows(sums(group_of).T, weights / np.bincount(group_of, weights)[group_of]).T
