"""Fitting many verifiers at once with the squared hinge loss, by dual coordinate descent.

After Hsieh and others, "A dual coordinate descent method for large-scale linear SVM" (2008).
LinearSVC fits one verifier at a time, and takes about 25 minutes for 1,000 candidates.
"""

from functools import partial

import numpy as np

from analysis.arrays import Bools, Floats, Ints
from analysis.runtime.progress import Progress, silent
from analysis.runtime.threads import in_threads

_PENALTY = 0.005
_SLACK = 0.025  # how far above the average piece another writer's may score for nothing
_PASSES = 5
_ROWS_AT_ONCE, _CANDIDATES_AT_ONCE = 128, 500


def fit_shares(
    gram: Floats, writer_of: Ints, candidates: int, progress: Progress = silent
) -> tuple[Floats, Floats]:
    """The verifiers' dual coefficients (pieces × candidates), and each piece's weight in the mean.

    `gram` is pieces × pieces, and is centred in place. The candidates are the first so many
    writers.
    """
    each = np.bincount(writer_of)
    average = np.asarray(1 / len(each) / each[writer_of], np.float32)  # all writers count alike
    to_centre = gram @ average
    gram -= to_centre
    to_centre -= to_centre @ average
    gram -= to_centre[:, None]
    groups = np.array_split(np.arange(candidates), -(-candidates // _CANDIDATES_AT_ONCE))
    jobs = [
        (np.zeros((len(gram), len(group)), np.float32), writer_of[:, None] == group)
        for group in groups
    ]
    for done in range(_PASSES):
        progress(done / _PASSES, "Fitting the verifiers")
        order = np.random.default_rng(done).permutation(len(gram))
        list(in_threads(partial(_descend, gram, len(each), order), jobs))
    shares = np.hstack([some for some, _ in jobs])
    return shares - np.outer(average, shares.sum(axis=0)), average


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
