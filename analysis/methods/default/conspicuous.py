"""The few words and marks that weigh most for a candidate: what an imitator would copy."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from analysis.arrays import Floats, Keys, Sparse
from analysis.features.counting import find
from analysis.features.ngrams import Scheme, occurrences
from analysis.text.tokens import Tokens, batches, tokenise

FEW, MANY = 4, 12
"""How many habits are set aside, in the two measures."""


@dataclass(frozen=True)
class Conspicuous:
    """One value a text."""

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
    """`added` is texts × `keys`: what each n-gram adds to the habit score of the text's leader."""
    added = added.tocsr()
    added.sort_indices()
    measures = []
    habits: list[tuple[str, ...]] = []
    for run in batches(texts):
        tokens = tokenise(texts[run])
        units, weights = _token_weights(tokens, added[run], keys, scheme)
        # All uses of one token in one text are one habit.
        order = np.lexsort((units, tokens.text_of))
        new = (np.diff(units[order]) != 0) | (np.diff(tokens.text_of[order]) != 0)
        edges = np.flatnonzero(np.concatenate([[True], new]))
        firsts = order[edges]
        weight = np.maximum(np.add.reduceat(weights[order], edges), 0)
        text = tokens.text_of[firsts]
        heaviest = np.lexsort((-weight.round(6), text))
        rank = np.empty(len(text), int)
        rank[heaviest] = np.arange(len(text)) - np.searchsorted(text, text)
        columns = weight * (rank < FEW), weight * (rank < MANY), weight
        measures.append([np.bincount(text, column) for column in columns])
        named: list[list[str]] = [[] for _ in tokens.words]
        for habit in heaviest[(rank[heaviest] < FEW) & (weight[heaviest] > 0)]:
            start, end = (edge[firsts[habit]] for edge in tokens.spans)
            named[text[habit]].append(texts[run.start + text[habit]][max(start, 0) : end] or "\n")
        habits += map(tuple, named)
    few, many, total = np.hstack(measures, dtype=np.float32)
    return Conspicuous(few, many, few / (total + 1e-9), habits)


def _token_weights(
    tokens: Tokens, added: Sparse, keys: Keys, scheme: Scheme
) -> tuple[Keys, Floats]:
    """Each token's key, and its even share of the n-grams that it stands in."""
    found = list(occurrences(tokens, scheme))
    first = np.searchsorted(tokens.starts, np.concatenate([some.starts for some in found]))
    beyond = np.searchsorted(tokens.starts, np.concatenate([some.ends for some in found]))
    columns = find(np.concatenate([some.keys for some in found]), keys)
    cells = np.repeat(np.arange(added.shape[0]), np.diff(added.indptr)) * len(keys) + added.indices
    entries = np.where(columns < 0, -1, find(tokens.text_of[first] * len(keys) + columns, cells))
    uses = np.bincount(entries + 1)[entries + 1]
    each = np.append(added.data, 0)[entries] / uses / (beyond - first)
    size = len(tokens.starts) + 1
    steps = np.bincount(first, each, size) - np.bincount(beyond, each, size)
    return found[0].keys, np.cumsum(steps)[:-1]
