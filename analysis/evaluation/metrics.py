"""Figures from tables of texts × candidates and the true writers. A tie is never right."""

from collections.abc import Sequence

import numpy as np

from analysis.arrays import Bools, Floats, Ints
from analysis.evaluation.record import AtSize, ClassFigures, Verification
from analysis.methods.verifiers import vote
from analysis.runtime.draws import drawn

_SIZES = (2, 5, 10, 25, 50, 100, 250, 500, 1_000, 2_500, 5_000)
_LINEUPS = 5  # for each author, at each size


def ranks(scores: Floats, writers: Ints) -> Ints:
    own = scores[np.arange(len(writers)), writers]
    return np.asarray((scores >= own[:, None]).sum(axis=1))


def class_figures(said: Bools, true: Bools) -> tuple[float, float, float]:
    """Precision, recall and F. Each is 0 where it has no value."""
    right, claimed, real = int((said & true).sum()), int(said.sum()), int(true.sum())
    return right / max(claimed, 1), right / max(real, 1), 2 * right / max(claimed + real, 1)


def macro_f1(scores: Floats, writers: Ints) -> float:
    """Over the writers who have a text."""
    leads = scores == scores.max(axis=1, keepdims=True)
    said = leads & (leads.sum(axis=1, keepdims=True) == 1)
    each = [class_figures(said[:, writer], writers == writer)[2] for writer in np.unique(writers)]
    return round(float(np.mean(each)), 4)


def balanced_test(own: Floats, others: Floats, seed: int) -> tuple[Bools, Bools]:
    """From one author's log ratios: which texts are accepted, and which are really theirs."""
    size = min(len(own), len(others))
    ratios = np.concatenate([own[:size], others[drawn(np.arange(len(others)), size, seed)]])
    return ratios > 0, np.repeat([True, False], size)


def verification(negatives: str, tests: Sequence[tuple[Bools, Bools]]) -> Verification:
    rows = [
        (*class_figures(said, true), *class_figures(~said, ~true), (said == true).mean())
        for said, true in tests
    ]
    means = np.mean(rows, axis=0).round(4).tolist()
    return Verification(negatives, ClassFigures(*means[:3]), ClassFigures(*means[3:6]), means[6])


def by_candidates(scores: Floats, writers: Ints, joined: Floats) -> tuple[AtSize, ...]:
    """The same fit throughout, with random rivals. `joined` has one row for each writer."""
    everyone = len(joined)
    sizes = [*(size for size in _SIZES if size < everyone), everyone]
    totals = np.zeros((len(sizes), 3))
    for writer in range(everyone):
        texts, others = scores[writers == writer], np.delete(np.arange(everyone), writer)
        for turn in range(_LINEUPS):
            lineup = np.append(writer, drawn(others, everyone, writer, turn))
            for row, size in enumerate(sizes):
                rivals = lineup[1:size]
                totals[row] += (
                    (texts[:, writer] > texts[:, rivals].max(axis=1)).sum() / len(writers),
                    (vote(texts[:, lineup[:size]]) == 0) / everyone,
                    (joined[writer, writer] > joined[writer, rivals].max()) / everyone,
                )
    shares = (totals / _LINEUPS).round(4).tolist()
    return tuple(AtSize(size, *row) for size, row in zip(sizes, shares, strict=True))
