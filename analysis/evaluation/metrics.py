"""Figures from a table of scores, as texts × candidates, and each text's true writer.

A tie is never right.
"""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from sklearn.metrics import accuracy_score, f1_score, precision_recall_fscore_support

from analysis.arrays import Bools, Floats, Ints
from analysis.evaluation.record import AtSize, ClassFigures, Verification
from analysis.runtime.draws import drawn

_SIZES = (2, 5, 10, 25, 50, 100, 250, 500, 1_000, 2_500, 5_000)
_LINEUPS = 5  # for each author, at each size
_TIE = -1


def ranks(scores: Floats, writers: Ints) -> Ints:
    """The rank of each text's writer, from 1."""
    own = scores[np.arange(len(writers)), writers]
    return np.asarray((scores >= own[:, None]).sum(axis=1))


def leaders(scores: Floats) -> Ints:
    """Each text's best candidate, or -1 for a tie."""
    leads = scores == scores.max(axis=1, keepdims=True)
    return np.where(leads.sum(axis=1) == 1, leads.argmax(axis=1), _TIE)


def vote(scores: Floats) -> int | None:
    """The candidate who leads for most of an account's texts, as in Shrestha and others.

    None is a tie.
    """
    each = leaders(scores)
    votes = np.bincount(each[each != _TIE], minlength=scores.shape[1])
    winners = np.flatnonzero(votes == votes.max())
    return int(winners[0]) if len(winners) == 1 else None


def macro_f1(scores: Floats, writers: Ints) -> float:
    """The mean F1 of the writers who have a text."""
    mean = f1_score(writers, leaders(scores), labels=np.unique(writers), average="macro")
    return round(float(mean), 4)


def balanced_test(own: Floats, others: Floats, seed: int) -> tuple[Bools, Bools]:
    """Which texts are accepted as one author's, and which really are, in a test of equal classes.

    `own` and `others` are the author's log ratios for their own texts and for other people's.
    """
    size = min(len(own), len(others))
    ratios = np.concatenate([own[:size], others[drawn(np.arange(len(others)), size, seed)]])
    return ratios > 0, np.repeat([True, False], size)


def verification(negatives: str, tests: Sequence[tuple[Bools, Bools]]) -> Verification:
    """The mean figures of one `balanced_test` for each author. One with no value counts as 0."""
    by_class = pd.concat(_by_class(*test) for test in tests).groupby(level=0).mean().round(4)
    figures = by_class.to_dict("index")
    accuracy = np.mean([accuracy_score(true, accepted) for accepted, true in tests])
    positive, negative = ClassFigures(**figures[True]), ClassFigures(**figures[False])
    return Verification(negatives, positive, negative, round(float(accuracy), 4))


def _by_class(accepted: Bools, true: Bools) -> pd.DataFrame:
    classes = [True, False]
    precision, recall, f, _ = precision_recall_fscore_support(
        true, accepted, labels=classes, zero_division=0
    )
    return pd.DataFrame({"precision": precision, "recall": recall, "f": f}, index=classes)


def by_candidates(scores: Floats, writers: Ints, joined: Floats) -> tuple[AtSize, ...]:
    """How often the writer ranks first in random lineups of each size, all from one fit.

    `joined` is writers × candidates: the scores of each writer's texts as one account.
    """
    everyone = len(joined)
    sizes = [*(size for size in _SIZES if size < everyone), everyone]
    trials = []
    for writer in range(everyone):
        texts, others = scores[writers == writer], np.delete(np.arange(everyone), writer)
        for turn in range(_LINEUPS):
            lineup = np.append(writer, drawn(others, everyone, writer, turn))
            for size in sizes:
                rivals = lineup[1:size]
                first = (texts[:, writer] > texts[:, rivals].max(axis=1)).sum()
                by_votes = vote(texts[:, lineup[:size]]) == 0
                as_one = joined[writer, writer] > joined[writer, rivals].max()
                trials.append((size, len(texts), first, by_votes, as_one))
    columns = ["candidates", "texts", "first", "account_by_votes", "account_joined"]
    means = pd.DataFrame(trials, columns=columns).groupby("candidates", as_index=False).mean()
    means["per_text"] = means.pop("first") / means.pop("texts")
    return tuple(AtSize(**row) for row in means.round(4).to_dict("records"))
