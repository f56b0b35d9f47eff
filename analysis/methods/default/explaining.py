"""Tracing the default method's scores back to the places of a text's n-grams."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np

from analysis.arrays import Floats, Ints, Keys
from analysis.features.ngrams import Scheme, occurrences
from analysis.methods.protocol import Contributions
from analysis.text.tokens import tokenise

_TEXTS_AT_ONCE, _CHARACTERS_AT_ONCE = 32, 30_000
_CANDIDATES_HELD = 8


@dataclass(frozen=True)
class Linear:
    """Scores that sum, over terms and n-grams, a text's values times a candidate's weights."""

    values: Floats  # terms × texts × n-grams
    weights: Callable[[Floats], Floats]  # from a share for each candidate: terms × scores × n-grams


class NgramExplainer:
    """Gives what each n-gram of a text adds to a candidate's scores, beyond the average one's."""

    def __init__(
        self,
        texts: Sequence[str],
        keys: Keys,
        scheme: Scheme,
        parts: Sequence[Linear],
        candidates: int,
    ) -> None:
        """`keys` are the n-grams of the folded `texts`, in the order of the `parts`."""
        self._rows = {text: row for row, text in enumerate(texts)}
        self._parts = parts
        self._weights = lru_cache(_CANDIDATES_HELD)(partial(_weights_for, parts, candidates))
        tokens = tokenise(texts)
        found = [(some.keys, some.starts, some.ends) for some in occurrences(tokens, scheme)]
        used, starts, ends = map(np.concatenate, zip(*found, strict=True))
        self._text_of = tokens.text_starts.searchsorted(starts, "right") - 1
        origins = tokens.text_starts[self._text_of] + 1  # after the break that frames the text
        self._columns = np.searchsorted(keys, used)
        self._spans: Ints = np.array([starts, ends]) - origins

    def __call__(self, text: str, candidate: int) -> Contributions:
        row = self._rows[text]
        uses = np.flatnonzero(self._text_of == row)
        columns = self._columns[uses]
        times = np.bincount(columns).take(columns).astype(np.float32)
        added = [
            (part.values[:, row, None].take(columns, axis=2) * weights.take(columns, axis=2)).sum(0)
            for part, weights in zip(self._parts, self._weights(candidate), strict=True)
        ]
        starts, ends = self._spans[:, uses].clip(0, len(text))
        return Contributions(starts, ends, (np.vstack(added) / times).T)


def _weights_for(parts: Sequence[Linear], candidates: int, candidate: int) -> list[Floats]:
    lead = np.eye(1, candidates, candidate, np.float32)[0]
    return [part.weights(lead - lead.mean() if candidates > 1 else lead) for part in parts]


def explained_together(texts: Sequence[str]) -> Iterator[tuple[str, ...]]:
    """The distinct texts, in groups that are small enough for one `NgramExplainer`."""
    group: list[str] = []
    for text in dict.fromkeys(texts):
        size = sum(map(len, group)) + len(text)
        if group and (len(group) == _TEXTS_AT_ONCE or size > _CHARACTERS_AT_ONCE):
            yield tuple(group)
            group = []
        group.append(text)
    yield tuple(group)
