"""Error rates of the whole procedure in the case's own trials."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from analysis.arrays import Bools, Floats, Ints
from analysis.calibration.intervals import wilson_interval
from analysis.calibration.metrics import cllr, trial_costs
from analysis.calibration.ratios import Ratios
from analysis.calibration.trials import LENGTHS, Fold
from analysis.decision.rule import Rule, Verdict
from analysis.record import Rate, Validation

FEWEST_TRIALS = 10
_RESAMPLES = 400
_CURVE_RANKS = 50


class Outcomes(NamedTuple):
    """How the trials came out. Each array has one row a trial text."""

    lengths: Ints
    writers: Ints
    inside: Bools
    ranks: Ints
    verdicts: Ints
    log10_lr: Floats  # × all the case's candidates; NaN for one who was taken out


def reportable(folds: Sequence[Fold]) -> list[Fold]:
    """The folds without the lengths at which there are too few trials to give a rate."""
    inside = Counter(length for fold in folds for length in fold.lengths[fold.inside].tolist())
    lengths = [length for length, trials in inside.items() if trials >= FEWEST_TRIALS]
    cut = (fold.only(np.isin(fold.lengths, lengths)) for fold in folds)
    return [fold for fold in cut if fold.questions]


def outcomes(fold: Fold, ratios: Ratios, rule: Rule) -> Outcomes:
    """Apply the rule to one fold's ratios, and rank each text's true writer."""
    scores = ratios.log10
    own = np.where(fold.truth, scores, -np.inf).max(axis=1, keepdims=True)
    log10_lr = np.full((len(scores), rule.candidates), np.nan, np.float32)
    log10_lr[:, fold.candidates] = rule.bound(scores)
    ranks = (scores >= own).sum(axis=1)  # so a tie is not first
    return Outcomes(fold.lengths, fold.writers, fold.inside, ranks, rule.apply(ratios), log10_lr)


def validate(folds: Sequence[Outcomes], rule: Rule) -> tuple[Validation, ...]:
    """Summarise the trials at each length that has enough of them."""
    if not folds:
        return ()
    columns = [np.concatenate(column) for column in zip(*folds, strict=True)]
    at_lengths = (
        Outcomes(*(column[columns[0] == length] for column in columns)) for length in LENGTHS
    )
    return tuple(
        summary(trials, rule)
        for trials in at_lengths
        if trials.inside.sum() >= FEWEST_TRIALS and (rule.candidates > 1 or not trials.inside.all())
    )


def summary(trials: Outcomes, rule: Rule) -> Validation:
    """The error rates and curves of trials of one length."""
    inside, writers = trials.inside, trials.writers
    first, named = trials.ranks == 1, trials.verdicts == Verdict.SUPPORTS
    given = ~np.isnan(trials.log10_lr)
    ratios, same = (
        trials.log10_lr[given].astype(float),
        (writers[:, None] == np.arange(rule.candidates))[given],
    )
    lines = np.linspace(rule.lower_bound, rule.upper_bound, 61)
    return Validation(
        int(trials.lengths[0]),
        rate(first[inside], writers[inside]),
        rate((named & first)[inside], writers[inside]),
        rate((named & ~first)[inside], writers[inside]),
        rate((trials.verdicts == Verdict.NONE)[inside], writers[inside]),
        None if inside.all() else rate(named[~inside], writers[~inside]),
        round(cllr(ratios, same), 3),
        *cllr_interval(ratios, same, writers[np.nonzero(given)[0]]),
        tuple(
            (
                round(line, 3),
                round(float((ratios[same] >= line).mean()), 5),
                round(float((ratios[~same] >= line).mean()), 5),
            )
            for line in lines.tolist()
        ),
        tuple(
            round(float((trials.ranks[inside] <= rank).mean()), 4)
            for rank in range(1, min(rule.candidates, _CURVE_RANKS) + 1)
        ),
    )


def rate(hits: Bools, writers: Ints) -> Rate:
    """The share of hits, with Wilson's 95% interval. `writers` has each trial's writer.

    One writer's trials are not independent, so the number of trials is divided by the design effect
    of clustering by writer. SciPy's interval takes only whole counts.
    """
    share, trials = float(hits.mean()), float(len(hits))
    groups = np.unique(writers, return_inverse=True)[1]
    if 0 < share < 1 and groups.max() > 0:
        between = np.square(np.bincount(groups, hits - share)).sum() * (1 + 1 / groups.max())
        trials /= max(1.0, between / (trials * share * (1 - share)))
    low, high = (round(float(limit), 4) for limit in wilson_interval(share, trials))
    return Rate(int(hits.sum()), len(hits), low, high)


def cllr_interval(ratios: Floats, same: Bools, writers: Ints) -> tuple[float, float]:
    """A 95% interval on Cllr, by the Bayesian bootstrap (Rubin, 1981) over writers.

    Unlike an ordinary resample, a weighting never lacks one of the two kinds of trial.
    """
    groups = np.unique(writers, return_inverse=True)[1]
    weights = np.random.default_rng(0).exponential(size=(_RESAMPLES, groups.max() + 1))
    costs = trial_costs(ratios, same)
    halves = [
        weights @ np.bincount(groups, costs * kind) / (weights @ np.bincount(groups, kind))
        for kind in (same, ~same)
    ]
    low, high = np.quantile(np.mean(halves, axis=0), [0.025, 0.975])
    return round(float(low), 3), round(float(high), 3)
