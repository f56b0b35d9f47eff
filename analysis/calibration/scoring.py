"""The arithmetic from raw scores to a likelihood ratio. Arrays are texts × candidates."""

from dataclasses import dataclass

import numpy as np

from analysis.arrays import Floats
from analysis.calibration.coefficients import Curve, Fusion

CONDITIONS = (
    "length of a short text",
    "length of a long text or account",
    "known words",
    "stripped text",
    "few writers",
    "few writers of a peculiar kind",
    "few writers and a long text",
    "trials",
    "spread of the trials",
)


@dataclass(frozen=True)
class Comparisons:
    """All that the shipped curve is applied to."""

    parts: Floats  # × parts
    writers: Floats  # one a text, as are the next two
    conditions: Floats  # × CONDITIONS
    usual: Floats  # what wrong candidates score in the case's trials
    sizes: Floats  # log known words, from the candidates' mean
    offsets: Floats  # what the trials show that these sizes still add


def part_weights(fusion: Fusion, curve: Curve, writers: Floats) -> Floats:
    """Texts × parts. The verifiers' scores come second, and shrink as writers are added."""
    weights = np.tile(fusion.weights, (len(writers), 1))
    weights[:, 1] *= (np.minimum(writers, 100) / 5) ** curve.crowding
    return weights


def fused(fusion: Fusion, curve: Curve, parts: Floats, writers: Floats, sizes: Floats) -> Floats:
    """Each part's distance from its mean over the candidates, and a share of that mean."""
    weights = part_weights(fusion, curve, writers)
    discount = 1 - np.array(curve.common[: parts.shape[2]])
    level = (parts.mean(axis=1) * discount * weights).sum(axis=1, keepdims=True)
    return np.asarray((parts @ weights[:, :, None])[..., 0] - level - curve.size * sizes)


def slopes(curve: Curve, conditions: Floats) -> Floats:
    return np.asarray(np.exp(conditions @ curve.slope)[:, None])


def linear(fusion: Fusion, curve: Curve, given: Comparisons) -> Floats:
    raw = fused(fusion, curve, given.parts, given.writers, given.sizes) - given.offsets
    centred = raw - curve.centre - curve.follow * given.usual[:, None]
    shift = fusion.bias + given.conditions @ curve.shift
    return np.asarray(slopes(curve, given.conditions) * centred + shift[:, None])


def softened(nats: Floats, softening: float) -> Floats:
    """Scores have longer tails than a straight line allows for."""
    return np.asarray(softening * np.arcsinh(nats / softening))


def against_everyone(nats: Floats) -> Floats:
    """ "Someone else" is as likely to be another candidate as to be a stranger."""
    if nats.shape[1] == 1:
        return nats
    ratios = np.exp(nats)
    others = np.maximum(ratios.sum(axis=1, keepdims=True) - ratios, 0) / (nats.shape[1] - 1)
    return np.asarray(nats - np.log((1 + others) / 2))
