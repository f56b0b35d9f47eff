"""The calibration's arithmetic: from scores and conditions to a natural log ratio.

"Someone else" is one of several sorts of writer. A logistic regression gives the ratio against each
sort, from the evidence that such a writer could not also show. With each sort's share as its
weight, the ratio against them all is the harmonic mean of those, so the weakest sets the limit.
"""

from collections.abc import Mapping
from functools import reduce

import numpy as np

from analysis.arrays import Floats

NATS = float(np.log(10))
SCALE = "scale of the scores"
UNRECOGNISABLE = "the writer is not recognisable"
STEEPEST = 50
"""Rounding moves a fit by up to about 0.0001, and this keeps the ratios within 0.01."""
_TIE_BREAK = 4e-6  # keeps equal ratios in order, and is too small to print
_LARGEST = 600  # whose exponential a float can hold

Inputs = Mapping[str, Floats]
"""By name. Each broadcasts to texts × candidates."""


def weighted_sum(weights: Mapping[str, float], inputs: Inputs) -> Floats:
    """The sum of each input times its weight. An input that is missing counts as 0."""
    # The small arrays first, since each step is as large as the largest so far.
    ordered = sorted(filter(inputs.__contains__, weights), key=lambda name: np.size(inputs[name]))
    return np.asarray(sum(weights[name] * inputs[name] for name in ordered), np.float32)


def log_probability(log_odds: Floats) -> Floats:
    """As SciPy's `log_expit`, whose module takes a twentieth of a small case's time to import."""
    return np.asarray(-np.logaddexp(0, -log_odds))


def rivals_mean(nats: Floats) -> Floats:
    """Texts × candidates: the log of the mean of the others' ratios. A lone candidate gets 0."""
    candidates = nats.shape[1]
    if candidates == 1:
        return np.zeros_like(nats)
    ratios = np.exp(np.clip(nats, -_LARGEST, _LARGEST), dtype=float)
    # Taking the leader's from the total would lose the others' digits.
    leads = np.arange(candidates) == nats.argmax(axis=1)[:, None]
    rest = (ratios * ~leads).sum(axis=1, keepdims=True)
    others = np.where(leads, rest, rest + ratios.max(axis=1, keepdims=True) - ratios)
    return np.asarray(np.log(others / (candidates - 1)), nats.dtype)


def harmonic_mean(against: Mapping[str, Floats], shares: Mapping[str, float]) -> Floats:
    """The natural log of 1 / Σ (share / ratio), from natural log ratios."""
    lowest = reduce(np.minimum, against.values())
    total = sum(shares[name] * np.exp(lowest - nats) for name, nats in against.items())
    return np.asarray(lowest - np.log(total))


def allowing_for_change(nats: Floats, log_odds: Floats) -> Floats:
    """The natural log of c + (1 - c) × the ratio, where c has these log odds.

    c is the chance that the writer's text looks like anyone's, so the ratio cannot fall below it.
    """
    return np.asarray(np.logaddexp(log_probability(log_odds), log_probability(-log_odds) + nats))


def in_order(ratios: Floats, fits: Floats) -> Floats:
    """Move log ratios towards 0, so that the candidate with the highest of `fits` ranks first.

    A ratio above 0 may exceed another's by at most `STEEPEST` times its lead in fit. One below 0 is
    raised to the highest of all, less that many times its shortfall from the best fit. So nothing
    jumps when rounding swaps two nearly equal fits. All arrays are texts × candidates.
    """
    order = np.argsort(-fits.round(6), axis=1, kind="stable")
    steps = np.arange(order.shape[1], dtype=np.float32) * _TIE_BREAK
    ranked, room = (np.take_along_axis(one, order, axis=1) for one in (ratios, fits))
    room = STEEPEST * (room - room[:, :1])
    limits = np.maximum(ranked, 0)
    by_worse = np.minimum.accumulate((limits - room)[:, ::-1], axis=1)[:, ::-1] + room
    limits = np.minimum(limits, np.maximum(by_worse, 0))
    ranked = np.minimum(ranked, np.minimum.accumulate(limits + steps, axis=1) - steps)
    ranked = np.maximum(ranked, np.minimum(ranked.max(axis=1, keepdims=True) + room, 0) - steps)
    others = ranked[:, 1:].max(axis=1, initial=-np.inf)
    ranked[:, 0] = np.maximum(ranked[:, 0], others + _TIE_BREAK)
    moved = np.empty_like(ratios)
    np.put_along_axis(moved, order, ranked, axis=1)
    return moved


def chords(line: Floats, curve: Floats) -> Floats:
    """Texts × 1: the slope of `curve` against `line`, from the lowest candidate to the highest.

    For a lone candidate it is taken from a ratio of 1.
    """
    rise, run = (np.ptp(v, axis=1) if v.shape[1] > 1 else v[:, 0] for v in (curve, line))
    steep = np.abs(run) > 1e-6
    slopes = np.where(steep, rise / np.where(steep, run, 1), 1 / NATS)
    return np.clip(slopes, 0.01, 1)[:, None] if line.shape[1] == 1 else slopes[:, None]
