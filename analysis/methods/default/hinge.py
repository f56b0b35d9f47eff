"""Fitting one block of verifiers with the squared hinge loss.

Arrays in and arrays out, so that a block can be fitted on another machine.
"""

from dataclasses import dataclass
from functools import partial

import numpy as np

from analysis.arrays import Bools, Floats, Ints, Sparse
from analysis.features.tables import products
from analysis.runtime.progress import Progress, silent, stage
from analysis.runtime.threads import in_threads, plain_algebra

_PENALTY = 0.005
_SLACK = 0.025  # how far above the average piece another writer's may score for nothing
_PASSES = 8
_ROWS_AT_ONCE, _CANDIDATES_AT_ONCE = 128, 500


@dataclass(frozen=True)
class Block:
    pieces: Sparse  # by column
    writer_of: Ints  # one a piece
    candidates: int  # the first so many writers

    @property
    def average(self) -> Floats:
        """Each piece's part in the average piece, in which all writers count alike."""
        each = np.bincount(self.writer_of)
        return np.asarray(1 / len(each) / each[self.writer_of], np.float32)


def fit_block(block: Block, progress: Progress = silent) -> tuple[Ints, Floats]:
    """The active cells of pieces × candidates, and their shares."""
    average, writers = block.average, int(block.writer_of.max()) + 1
    with plain_algebra():
        gram = products(block.pieces, block.pieces, stage(progress, 0, 0.8))
        to_centre = gram @ average
        gram -= to_centre
        to_centre -= to_centre @ average
        gram -= to_centre[:, None]
        candidates = np.arange(block.candidates)
        groups = np.array_split(candidates, -(-block.candidates // _CANDIDATES_AT_ONCE))
        jobs = [
            (np.zeros((len(gram), len(group)), np.float32), block.writer_of[:, None] == group)
            for group in groups
        ]
        for done in range(_PASSES):
            progress(0.8 + 0.2 * done / _PASSES, "Fitting the verifiers")
            order = np.random.default_rng(done).permutation(len(gram))
            list(in_threads(partial(_descend, gram, writers, order), jobs))
        shares = np.hstack([some for some, _ in jobs])
        active = np.flatnonzero(shares).astype(np.int32)
        return active, shares.ravel()[active]


def _descend(gram: Floats, writers: int, order: Ints, job: tuple[Floats, Bools]) -> None:
    """One pass of dual coordinate descent, in place, for many candidates at once.

    A piece that is beyond its margin gets no share, so only the hard negatives stay active.
    """
    shares, own = job
    for start in range(0, len(order), _ROWS_AT_ONCE):
        rows = order[start : start + _ROWS_AT_ONCE]
        near, before = gram[rows], shares[rows]
        side = np.where(own[rows], np.float32(1), np.float32(-1))
        targets = np.where(own[rows], np.float32(1), np.float32(_SLACK)) - np.float32(1 / writers)
        stiffness = near[np.arange(len(rows)), rows, None] + np.float32(_PENALTY)
        wanted = before + (targets - near @ shares - np.float32(_PENALTY) * before) / stiffness
        pull, moved = near[:, rows] / stiffness, np.zeros_like(before)
        for row in range(len(rows)):
            share = wanted[row] - pull[row, :row] @ moved[:row]
            share[share * side[row] < 0] = 0
            moved[row] = share - before[row]
        shares[rows] += moved
