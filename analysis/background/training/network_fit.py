"""Training the habit network to tell who wrote the notes of mock cases."""

from dataclasses import fields

import numpy as np
from scipy.special import expit, softmax

from analysis.arrays import Bools, Floats, Ints, Keys
from analysis.background.frequencies import Frequencies
from analysis.background.network import (
    NGRAM_INPUTS,
    USAGE_INPUTS,
    Network,
    Usage,
    describe,
    note_terms,
)
from analysis.background.training.adam import Adam
from analysis.background.training.mock_cases import MockCase
from analysis.features.ngrams import family_runs

_WIDTH = 32
_ALONE = 0.1  # the weight of each family's own loss


class NetworkTrainer:
    """A network that starts at random, and takes one step of gradient descent a mock case."""

    def __init__(self, steps: int, random: np.random.Generator) -> None:
        def layer(inputs: int, outputs: int, gain: float = 1) -> Floats:
            return random.normal(0, gain * inputs**-0.5, (inputs, outputs)).astype(np.float32)

        self.network = Network(
            layer(NGRAM_INPUTS, _WIDTH),
            np.zeros(_WIDTH, np.float32),
            layer(_WIDTH, _WIDTH),
            layer(USAGE_INPUTS, _WIDTH),
            np.zeros(_WIDTH, np.float32),
            layer(_WIDTH, _WIDTH // 2),
            np.zeros(_WIDTH // 2, np.float32),
            layer(_WIDTH // 2, 2, gain=0.01),
        )
        values = [getattr(self.network, field.name) for field in fields(Network)]
        self._descent = Adam(values, steps, rate=6e-3, decay=0.01)

    def practise(self, case: MockCase, keys: Keys, rows: Ints, frequencies: Frequencies) -> float:
        """Learn from one case, whose n-grams have these keys and rows in `frequencies`."""
        loss, slopes = gradients(self.network, case, keys, rows, frequencies)
        size = max(1.0, float(np.sqrt(sum(np.square(slope).sum() for slope in slopes))))
        self._descent.step([slope / size for slope in slopes])
        return loss


def gradients(
    network: Network, case: MockCase, keys: Keys, rows: Ints, frequencies: Frequencies
) -> tuple[float, list[Floats]]:
    """The loss, and its gradient for each of the network's fields, by backpropagation."""
    seen = np.flatnonzero((rows >= 0) | (case.all_times > 0))
    inputs, rate = describe(keys[seen], rows[seen], frequencies)
    times = case.times[:, seen]
    usage = Usage(
        times,
        case.documents[:, seen],
        case.in_words,
        case.in_documents,
        case.all_times[seen] - times,
        case.all_users[seen] - (times > 0),
        np.maximum(case.all_words - case.in_words, 0),
        rate,
    ).inputs()
    joint, hidden = network.layers(network.encode(inputs), usage)
    weights = (hidden @ network.out).reshape(*times.shape, 2)
    terms = [term.toarray() for term in note_terms(case.notes[:, seen], case.note_words)]
    loss, at_weights = _loss_by_family(terms, weights, family_runs(keys[seen]), case.truth)

    at_hidden = at_weights @ network.out.T
    at_hidden *= hidden > 0
    at_joint = at_hidden @ network.hidden.T
    at_joint *= joint > 0
    at_encoded = at_joint.reshape(*times.shape, -1).sum(axis=0)
    ngram_layer = network.ngram_layer(inputs)
    at_ngram_layer = (at_encoded @ network.ngram_out.T) * (ngram_layer > 0)
    return loss, [
        inputs.T @ at_ngram_layer,
        _total(at_ngram_layer),
        ngram_layer.T @ at_encoded,
        usage @ at_joint,
        _total(at_encoded),
        joint.T @ at_hidden,
        _total(at_hidden),
        hidden.T @ at_weights,
    ]


def _loss_by_family(
    terms: list[Floats], weights: Floats, families: list[slice], truth: Bools
) -> tuple[float, Floats]:
    """Each family's share of the score must also do well alone, so that they can be compared."""
    scores = [
        terms[0][:, run] @ weights[:, run, 0].T + terms[1][:, run] @ weights[:, run, 1].T
        for run in families
    ]
    loss, at_total = _loss(np.sum(scores, axis=0), truth)
    slopes = np.empty_like(weights)
    for run, own in zip(families, scores, strict=True):
        alone, at_alone = _loss(len(families) * own, truth)
        loss += _ALONE * alone
        at_scores = at_total + _ALONE * len(families) * at_alone
        slopes[:, run] = np.stack([at_scores.T @ term[:, run] for term in terms], axis=-1)
    return loss, slopes.reshape(-1, 2)


def _total(rows: Floats) -> Floats:
    return np.ones(len(rows), np.float32) @ rows


def _loss(scores: Floats, truth: Bools) -> tuple[float, Floats]:
    """The ranking's log loss plus each suspect's own, and the gradient: notes × suspects."""
    balance = np.where(truth, 0.5 / max(truth.sum(), 1), 0.5 / max((~truth).sum(), 1))
    loss = (balance * np.logaddexp(0, np.where(truth, -scores, scores))).sum()
    slope = balance * (expit(scores) - truth)
    inside = truth.any(axis=1)
    if inside.any():
        chances = softmax(scores[inside].astype(float), axis=1)
        loss -= np.log(chances[truth[inside]]).mean()
        slope[inside] += (chances - truth[inside]) / inside.sum()
    return float(loss), slope.astype(np.float32)
