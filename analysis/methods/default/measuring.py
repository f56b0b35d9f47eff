"""The default method's named scores and conditions, as the calibration takes them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce
from operator import add

import numpy as np

from analysis.arrays import Floats, Ints
from analysis.calibration.coefficients import Coefficients
from analysis.calibration.conditions import USUAL_WORDS, USUAL_WRITERS, Conditions
from analysis.calibration.formula import weighted_sum
from analysis.calibration.ratios import STRANGER
from analysis.corpus.counted import CountedQuestions
from analysis.features.ngrams import FAMILIES, TOKENS
from analysis.methods.default.conspicuous import FEW, MANY, Conspicuous, conspicuous
from analysis.methods.default.method import SCORES, DefaultScorer
from analysis.methods.default.svm import CROWD_WORDS
from analysis.runtime.progress import Progress, stage
from analysis.runtime.threads import in_threads

_PARTS = ("habits", "verifier")
_SATURATION = 10
_CANDIDATES, _KIND_APART = "candidates, log beside 5", "kind: candidate's distance from nearest"
_KNOWN_WORDS = "usual known words, log above 1,500"
# As the sum of the conditions for candidates and for known words.
_SMALLEST_CROWD = np.float32(np.log(CROWD_WORDS / (USUAL_WRITERS * USUAL_WORDS)))
_WITH_RIVALS = (*_PARTS, "style", *(f"{p}: {f}" for p in _PARTS for f in ("masked", "words")))
IN_A_CROWD = {
    "habits": ("candidates",),
    "habits: sole user": ("candidates",),
    "verifier": ("candidates", "known words"),
    "style": ("known words",),
}
"""The scores that have further weights in a crowd, and the amounts that each is multiplied by."""


@dataclass(frozen=True)
class Measured:
    """The calibration's inputs for some texts, by name, and their leaders' weightiest habits."""

    inputs: dict[str, Floats]  # each broadcasts to texts × candidates
    leaders: Ints  # one a text: the candidate with the highest ratio against a stranger
    conspicuous: Conspicuous


def measure(
    scorer: DefaultScorer,
    conditions: Conditions,
    notes: CountedQuestions,
    coefficients: Coefficients,
    progress: Progress,
) -> Measured:
    """Score the texts and measure their conditions.

    `coefficients` only decide which candidate leads against a stranger, and so has their habits
    weighed.
    """
    weighed = scorer.habits.weigh(notes.counts, stage(progress, 0, 0.3))
    scores = scorer.scores(notes.counts, weighed, stage(progress, 0.3, 0.7))
    inputs = conditions.of(notes)
    inputs.update(scorer.pet_expressions.measures(scorer.habits.portions, notes))
    each = list(in_threads(notes.mixing.dot, scores))
    inputs |= named_scores(dict(zip(SCORES, each, strict=False)), inputs, scorer.crowd)
    del scores, each
    inputs |= _interactions(inputs) | dict(_house_style(inputs, scorer.crowd))
    progress(0.85, "Weighing the most conspicuous habits")
    leaders = coefficients.sums(inputs, [STRANGER])[STRANGER].round(5).argmax(axis=1)
    found = conspicuous(
        [one.scored for one in notes.questions],
        *scorer.habits.added(weighed, notes.mixing, leaders),
        replace(scorer.scheme, families=scorer.scheme.families[TOKENS:]),
    )
    inputs[f"habits: the {FEW} weightiest"] = found.few[:, None]
    inputs[f"habits: the {MANY} weightiest"] = found.many[:, None]
    return Measured(inputs, leaders, found)


def named_scores(
    scores: dict[str, Floats], conditions: dict[str, Floats], crowd: bool
) -> dict[str, Floats]:
    """The scores, with the totals, rivals' shares and products that the calibration takes."""
    scores = scores | {p: reduce(add, (scores[f"{p}: {f}"] for f in FAMILIES)) for p in _PARTS}
    for name in filter(scores.__contains__, _WITH_RIVALS):
        own = scores[name]
        scores[f"{name}, rivals' share"] = (own.sum(axis=1, keepdims=True) - own) / own.shape[1]
    writers = conditions["writers, log beside 5"]
    scores["verifier × log writers"] = scores["verifier"] * writers
    # A kind of writing that is peculiar enough gives anyone who writes it any score at all.
    scores["habits, saturating"] = _SATURATION * np.tanh(scores["habits"] / _SATURATION)
    if "style" in scores:
        scores["style × log writers"] = scores["style"] * np.maximum(writers, 0)
    if crowd:
        # Reference writers can make a crowd of fewer known words than any mock crowd has. It is
        # weighed as the smallest would be, or its verifier's weight would turn negative.
        words = conditions[_KNOWN_WORDS]
        searched = np.maximum(conditions[_CANDIDATES], _SMALLEST_CROWD - words)
        amounts = {"candidates": searched, "known words": words}
        for part in filter(scores.__contains__, IN_A_CROWD):
            scores[f"{part} in a crowd"] = scores[part]
            for name in IN_A_CROWD[part]:
                scores[f"{part} in a crowd × log {name}"] = scores[part] * amounts[name]
    return scores


def _interactions(inputs: dict[str, Floats]) -> dict[str, Floats]:
    """Products that let the habit score count more among many, and less for a lone candidate."""
    habits = inputs["habits, saturating"]
    likeness, apart = np.maximum(habits, 0), inputs.get(_KIND_APART, np.zeros((), np.float32))
    return {
        "habits × log candidates": habits * np.maximum(inputs[_CANDIDATES], 0),
        "habits × candidate's distance in kind": likeness * np.minimum(apart, 2),
        "habits × content words with self": likeness * inputs["content words: candidate with self"],
    }


def _house_style(inputs: dict[str, Floats], crowd: bool) -> Iterator[tuple[str, Floats]]:
    """Signs that the writers share a manner, as those of one trade do.

    The scores would reward that manner as if it were the candidate's own. A little likeness is
    usual, so most signs are squared.
    """

    def squared(likeness: Floats) -> Floats:
        return np.maximum(likeness, 0) ** 2

    def of_candidates(likeness: Floats) -> Floats:
        # More known text raises these, so in a crowd those who wrote most would rank too low.
        return squared(likeness).mean(keepdims=True) if crowd else squared(likeness)

    steadiness = "function words: candidate with self"
    yield f"{steadiness}, squared", of_candidates(inputs[steadiness])
    of_text = (inputs[f"function words: text with {one}"] for one in ("candidate", "nearest"))
    yield "function words: text with candidate or nearest, squared", squared(np.maximum(*of_text))
    if "style" in inputs:
        peers, nearest = "style: candidate with nearest", inputs["style: text with nearest"]
        yield f"{peers}, squared", of_candidates(inputs[peers])
        yield "style: text with nearest of all, squared", squared(nearest.max(axis=1)[:, None])
    else:  # profiles then depart from the case's own mean, so peers are a group within the case
        peers = "content words: candidate with nearest"
        yield f"{peers}, with no background", inputs[peers]


def gains(coefficients: Coefficients, inputs: dict[str, Floats], crowd: bool) -> Floats:
    """What one unit of each of `SCORES` adds to the log ratio against a stranger, before scaling.

    The unit is of one candidate's score beside the average candidate's.
    """
    names = [name for name in SCORES if name in inputs]
    candidates = inputs[names[0]].shape[1]
    # Each row moves one score of the first candidate, and the others' so as to keep the mean.
    shift = np.eye(1, candidates) - (candidates > 1) / candidates
    moved = {
        name: unit[:, None] * shift for name, unit in zip(names, np.eye(len(names)), strict=True)
    }
    added = weighted_sum(coefficients.regressions[STRANGER], named_scores(moved, inputs, crowd))
    return np.asarray(added[:, 0] / shift[0, 0])
