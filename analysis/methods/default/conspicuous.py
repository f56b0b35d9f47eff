"""The few words and marks that weigh most for a candidate: what an imitator would copy."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from analysis.arrays import Floats, Ints, Keys, Sparse
from analysis.features.counting import find
from analysis.features.ngrams import KEY_BITS, Scheme, occurrences
from analysis.runtime.threads import in_threads
from analysis.text.tokens import Tokens, batches, tokenise

FEW, MANY = 4, 12
"""How many habits are set aside, in the two measures."""


@dataclass(frozen=True)
class Conspicuous:
    """How much of each text's habit score rests on a few words and marks. One value a text."""

    few: Floats  # the habit score's weight on the `FEW` weightiest habits
    many: Floats
    share: Floats  # `few` over all the weight that speaks for the candidate
    habits: list[tuple[str, ...]]  # the first `FEW`, as they stand in the text


def conspicuous(
    texts: Sequence[str],
    added: Sparse,
    keys: Keys,
    scheme: Scheme,
) -> Conspicuous:
    """Find the weightiest habits of each folded text.

    `added` is texts × `keys`: what each n-gram adds to the habit score of the text's leader.
    """
    added = added.tocsr()
    added.sort_indices()
    found = list(
        in_threads(
            lambda run: _weightiest(texts[run], added[run], keys, scheme), list(batches(texts))
        )
    )
    few, many, total = np.hstack([sums for sums, _ in found], dtype=np.float32)
    habits = [tuple(named) for _, each in found for named in each]
    return Conspicuous(few, many, few / (total + 1e-9), habits)


def _weightiest(
    texts: Sequence[str], added: Sparse, keys: Keys, scheme: Scheme
) -> tuple[Floats, list[list[str]]]:
    """The weight on the `FEW`, the `MANY` and all habits (3 × texts); and each text's `FEW`."""
    tokens = tokenise(texts)
    units, weights = _token_weights(tokens, added, keys, scheme)
    # All uses of one token in one text are one habit.
    habits = _in_text(units, tokens.text_of)
    _, firsts, habit_of = np.unique(habits, return_index=True, return_inverse=True)
    weight, text = np.maximum(np.bincount(habit_of, weights), 0), tokens.text_of[firsts]
    heaviest = np.lexsort((-weight.round(6), text))
    rank = np.empty(len(text), int)
    rank[heaviest] = np.arange(len(text)) - np.searchsorted(text, text)
    named: list[list[str]] = [[] for _ in texts]
    chosen = firsts[heaviest[(rank[heaviest] < FEW) & (weight[heaviest] > 0)]]
    for row, start, end in np.transpose([tokens.text_of, *tokens.spans])[chosen].tolist():
        named[row].append(texts[row][max(start, 0) : end] or "\n")
    columns = weight * (rank < FEW), weight * (rank < MANY), weight
    return np.array([np.bincount(text, column) for column in columns]), named


def _token_weights(
    tokens: Tokens, added: Sparse, keys: Keys, scheme: Scheme
) -> tuple[Keys, Floats]:
    """Each token's key, and its even share of the n-grams that it stands in."""
    found = list(occurrences(tokens, scheme))
    begun = np.cumsum(np.bincount(tokens.starts, minlength=len(tokens.codes)))
    first = begun[np.concatenate([some.starts for some in found])] - 1
    beyond = begun[np.concatenate([some.ends for some in found]) - 1]
    rows = np.repeat(np.arange(added.shape[0]), np.diff(added.indptr))
    wanted = _in_text(np.concatenate([some.keys for some in found]), tokens.text_of[first])
    entries = find(wanted, _in_text(keys[added.indices], rows))
    uses = np.bincount(entries + 1)[entries + 1]
    each = np.append(added.data, 0)[entries] / uses / (beyond - first)
    size = len(tokens.starts) + 1
    steps = np.bincount(first, each, size) - np.bincount(beyond, each, size)
    return found[0].keys, np.cumsum(steps)[:-1]


def _in_text(keys: Keys, text_of: Ints) -> Keys:
    """One number for an n-gram and its text, which sorts by text and then by key."""
    return text_of.astype(np.uint64) << np.uint64(KEY_BITS) | keys
