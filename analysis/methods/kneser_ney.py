"""Interpolated Kneser-Ney models, written as a weight for each n-gram and each context.

The smoothing is that of Kneser and Ney, "Improved Backing-off for M-gram Language Modeling"
(ICASSP, 1995). A token's log probability is a sum: a constant, the log of the back-off factor of
each of its contexts that the model has seen, and a bonus for each of its n-grams that the model has
seen. So the mean of many models is one table of weights, and scoring is one sparse product.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from analysis.arrays import Floats, Ints, Keys
from analysis.features.ngrams import extended
from analysis.text.tokens import scramble

END, _START, _EMPTY, _AS_CONTEXT = scramble(np.arange(1, 5, dtype=np.uint64))


def feature_keys(tokens: Keys, order: int) -> list[Keys]:
    """For n from 1 up, the key of each token's context of n - 1 tokens, and then of its n-gram.

    Every sentence ends with `END`.
    """
    opens = np.roll(tokens, 1) == END
    context, padding = np.full(len(tokens), _EMPTY), np.array([_EMPTY])
    keys = []
    for _ in range(order):
        gram, padding = extended(context, tokens), extended(padding, np.array([_START]))
        keys += [context ^ _AS_CONTEXT, gram]
        context = np.where(opens, padding, np.roll(gram, 1))
    return keys


@dataclass(frozen=True)
class _Level:
    """The n-grams of one order in several models, with one entry for each n-gram of each model."""

    model: Ints
    token: Ints  # one at which it ends
    counts: Ints  # of its uses at the top order; below, of the different tokens before it
    of_longer: Ints  # for each n-gram of the order above, the one here that it ends with


class Sentences:
    """Sentences whose n-grams are numbered once, for all the models that are fitted on some."""

    def __init__(self, tokens: Keys, order: int) -> None:
        self._ends = np.flatnonzero(tokens == END) + 1
        self._sizes = np.diff(self._ends, prepend=0)
        numbered = [np.unique(keys, return_inverse=True) for keys in feature_keys(tokens, order)]
        self._keys = [keys for keys, _ in numbered]
        self._numbers = [numbers.astype(np.int32) for _, numbers in numbered]

    def mean_model(self, samples: Sequence[Ints], discount: float) -> tuple[Keys, Floats]:
        """Fit a model on each sample of sentence numbers, and give their mean as keys and weights.

        The weights of a token's `feature_keys` add up to its mean log10 probability.
        """
        levels = self._levels(samples)
        uniform = 1 / (np.bincount(levels[0].model) + 1)  # one more word stands for all unseen
        shorter = uniform[levels[0].model]
        # Every token has the empty context, which therefore carries the constant.
        keys, weights = [self._keys[0]], [np.log10(uniform).sum(keepdims=True)]
        for n, level in enumerate(levels):
            firsts, context_of = self._distinct(2 * n, level.model, level.token)
            totals = np.bincount(context_of, level.counts)
            back_off = discount * np.bincount(context_of) / totals
            unseen = back_off[context_of] * shorter
            probability = (level.counts - discount) / totals[context_of] + unseen
            for kind, token, factor in (
                (2 * n, level.token[firsts], back_off),
                (2 * n + 1, level.token, probability / unseen),
            ):
                numbers, number_of = np.unique(self._numbers[kind][token], return_inverse=True)
                keys.append(self._keys[kind][numbers])
                weights.append(np.bincount(number_of, np.log10(factor)))
            if level is not levels[-1]:
                shorter = probability[level.of_longer]
        return np.concatenate(keys), np.concatenate(weights) / len(samples)

    def _levels(self, samples: Sequence[Ints]) -> list[_Level]:
        chosen = np.concatenate(samples)
        sizes = self._sizes[chosen]
        token = np.repeat(self._ends[chosen] - np.cumsum(sizes), sizes) + np.arange(sizes.sum())
        model = np.repeat(np.repeat(np.arange(len(samples)), [len(s) for s in samples]), sizes)
        levels = []
        for kind in range(len(self._keys) - 1, 0, -2):
            firsts, gram_of = self._distinct(kind, model, token)
            model, token = model[firsts], token[firsts]
            levels.append(_Level(model, token, np.bincount(gram_of), gram_of))
        return levels[::-1]

    def _distinct(self, kind: int, model: Ints, token: Ints) -> tuple[Ints, Ints]:
        """One entry for each different feature of each model, and which of them each entry is."""
        numbers = model * len(self._keys[kind]) + self._numbers[kind][token]
        kinds, kind_of = np.unique(numbers, return_inverse=True)
        examples = np.empty(len(kinds), int)
        examples[kind_of] = np.arange(len(numbers))
        return examples, kind_of
