"""In-case verifiers for a crowd, where ridge regression loses each writer among the rest.

A row is the mean of several posts' vectors, which keeps the rows few and in the notes' geometry.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import sparse

from analysis.arrays import Floats, Ints, Sparse
from analysis.corpus.lineup import Lineup
from analysis.corpus.writings import Corpus
from analysis.features.counting import PIECE_WORDS, Counts, find
from analysis.features.ngrams import LONGEST, family_of, is_longest
from analysis.features.tables import (
    column_runs,
    combine_rows,
    pack,
    rows_using,
    scale_rows,
    split_evenly,
    sums,
)
from analysis.features.tf_idf import idf, weighted
from analysis.methods.default.hinge import Block, fit_block
from analysis.methods.default.verifiers import FittedVerifiers, VerifierBlock, vectors
from analysis.runtime.fit_cache import FitCache
from analysis.runtime.progress import Progress, shared_out
from analysis.runtime.threads import all_in_threads, in_threads

_SHORTEST_POST, _LONGEST_POST = 50, 400  # in words: shorter texts are joined, and longer ones cut
_FAMILY_SHARES = np.array([0.28, 0.26, 0.3, 0.16], np.float32)
_FEWEST_USES = 3
_BLOCK_CANDIDATES, _BLOCK_REFERENCE_WRITERS, _BLOCK_PIECES = 1_500, 1_000, 4_000
_ENTRIES_AT_ONCE = 2_000_000
_CROWD_CANDIDATES, _CROWD_WORDS, _CROWD_FOLDS = 20, 600_000, 6_000


def is_crowd(corpus: Corpus) -> bool:
    """Many candidates and much text, or more writers than one ridge regression can hold."""
    if corpus.candidates >= _CROWD_CANDIDATES and corpus.words.sum() > _CROWD_WORDS:
        return True
    return len(np.unique(corpus.group_of)) > _CROWD_FOLDS


class Svm:
    def __init__(
        self, corpus: Corpus, counts: Counts, fit_cache: FitCache, progress: Progress
    ) -> None:
        self._fit_cache = fit_cache
        group_of = corpus.group_of[counts.text_of]
        post_of = split_evenly(counts.text_of, counts.words, _LONGEST_POST)
        words = np.bincount(post_of, counts.words)
        post_of = pack(group_of[_firsts(post_of)], words, _SHORTEST_POST)[post_of]
        groups, words = group_of[_firsts(post_of)], np.bincount(post_of, counts.words)

        order, piece_of = np.argsort(groups, kind="stable"), np.empty(len(groups), int)
        size = max(PIECE_WORDS, words.sum() / _BLOCK_PIECES / _blocks(corpus.candidates))
        piece_of[order] = split_evenly(groups[order], words[order], size)
        self._first_rows = _firsts(piece_of[post_of])

        uses = rows_using(counts.table)
        columns = np.flatnonzero(~is_longest(counts.keys) & (uses >= _FEWEST_USES))
        self._keys = counts.keys[columns]
        joining, averaging, families = (
            sums(post_of),
            _averaging(piece_of, words),
            family_of(self._keys),
        )
        pieces, idfs = [], []
        for family, step in shared_out(list(LONGEST), progress):
            own = columns[families == family]
            runs = [own[run] for run in column_runs(uses[own], _ENTRIES_AT_ONCE)]
            some, rarities = _mean_vectors(
                counts.table, runs, joining, averaging, _FAMILY_SHARES[family], step
            )
            pieces += some
            idfs += rarities
        self._pieces, self._idf = sparse.hstack(pieces, format="csc"), np.concatenate(idfs)

    def fit(self, lineup: Lineup, progress: Progress) -> FittedVerifiers:
        groups = np.array_split(np.arange(lineup.candidates), _blocks(lineup.candidates))
        writer_of = lineup.writer_of[self._first_rows]
        reference = np.arange(lineup.candidates, lineup.writers)[:_BLOCK_REFERENCE_WRITERS]

        blocks = []
        for group in groups:
            rows = np.flatnonzero(np.isin(writer_of, [*group, *reference]))
            pieces = self._pieces if len(rows) == len(writer_of) else self._pieces[rows]
            blocks.append(
                Block(pieces, np.unique(writer_of[rows], return_inverse=True)[1], len(group))
            )
        fit_cache = self._fit_cache.within("verifiers", writer_of.tobytes())
        fits = fit_cache.remembered(lambda: fit_cache.run(fit_block, blocks, progress))
        verifiers = [self._block(block, *fit) for block, fit in zip(blocks, fits, strict=True)]
        return FittedVerifiers(self._vectors, verifiers)

    def _block(self, block: Block, active: Ints, values: Floats) -> VerifierBlock:
        shares = np.zeros((len(block.writer_of), block.candidates), np.float32)
        shares.ravel()[active] = values
        shares -= np.outer(block.average, shares.sum(axis=0))
        return VerifierBlock.of(block.pieces, self._keys, shares, block.average)

    def _vectors(self, notes: Counts) -> tuple[Sparse, Ints, Ints]:
        columns = find(notes.keys, self._keys)
        shared = np.flatnonzero(columns >= 0)
        post_of = split_evenly(notes.text_of, notes.words, _LONGEST_POST)
        table = combine_rows(sums(post_of), notes.table[:, shared])
        posts = vectors(table, notes.keys[shared], self._idf[columns[shared]], _FAMILY_SHARES)
        mixing = _averaging(notes.text_of[_firsts(post_of)], np.bincount(post_of, notes.words))
        return combine_rows(mixing, posts), columns[shared], shared


def _mean_vectors(
    table: Sparse,
    runs: Sequence[Ints],
    joining: Sparse,
    averaging: Sparse,
    share: float,
    progress: Progress,
) -> tuple[list[Sparse], list[Floats]]:
    """The pieces and the idf, in runs of one family's columns so as to spare memory."""
    posts = joining.shape[0]

    def weigh(run: Ints) -> tuple[Sparse, Floats, Any]:
        counted = combine_rows(joining, table[:, run])
        rarity = idf(rows_using(counted), posts).astype(np.float32)
        values = weighted(counted, rarity)
        return values, rarity, np.bincount(values.indices, values.data**2, posts)

    weighed = all_in_threads(weigh, runs, progress, "Weighing n-grams")
    tables, rarities, squares = zip(*weighed, strict=True)
    mixing = scale_rows(averaging.T, np.sqrt(share / (np.sum(squares, axis=0) + 1e-9))).T
    return list(in_threads(lambda one: combine_rows(mixing, one), tables)), list(rarities)


def _blocks(candidates: int) -> int:
    return -(-candidates // _BLOCK_CANDIDATES)


def _firsts(group_of: Ints) -> Ints:
    return np.unique(group_of, return_index=True)[1]


def _averaging(group_of: Ints, words: Ints) -> Sparse:
    """Groups × posts. A longer post says more, but far from in step with its length."""
    weights = np.maximum(words, 1) ** 0.4
    return scale_rows(sums(group_of).T, weights / np.bincount(group_of, weights)[group_of]).T
