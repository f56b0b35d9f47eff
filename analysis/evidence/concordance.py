"""Every use of a phrase in a body of writings: the same tokens, capitals and spacing."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from analysis.arrays import Bools, Ints, Keys
from analysis.corpus.material import Document
from analysis.text.folding import fold
from analysis.text.offsets import Traced
from analysis.text.tokens import Tokens, batches, tokenise


@dataclass(frozen=True, slots=True)
class Use:
    document: Document
    start: int
    end: int


def joined_to_last(tokens: Tokens) -> Bools:
    """Which tokens follow the one before with no space between."""
    return np.asarray(tokens.starts == np.roll(tokens.ends, 1))


class TokenIndex:
    """Finds runs of tokens in folded texts."""

    def __init__(self, texts: Sequence[str]) -> None:
        texts = texts or [""]
        parts = [self._columns(tokenise(texts[run]), run.start) for run in batches(texts)]
        self.keys, self._joined, self.text_of, self.starts, self.ends = map(
            np.concatenate, zip(*parts, strict=True)
        )
        self._order = np.argsort(self.keys, kind="stable").astype(np.int32)
        self._sorted_keys = self.keys[self._order]

    @staticmethod
    def _columns(tokens: Tokens, first: int) -> tuple[Keys, Bools, Ints, Ints, Ints]:
        text_of, starts, ends = (row.astype(np.int32) for row in (tokens.text_of, *tokens.spans))
        return tokens.keys, joined_to_last(tokens), text_of + first, starts, ends

    def find(self, keys: Keys, joined: Bools) -> Ints:
        """The first token of each use, in order."""
        low, high = (np.searchsorted(self._sorted_keys, keys, side) for side in ("left", "right"))
        rarest = int(np.argmin(high - low))
        firsts = self._order[low[rarest] : high[rarest]] - rarest
        firsts = firsts[(firsts >= 0) & (firsts + len(keys) <= len(self.keys))]
        for step, key in enumerate(keys):
            firsts = firsts[self.keys[firsts + step] == key]
            if step:
                firsts = firsts[self._joined[firsts + step] == joined[step]]
        return np.asarray(firsts)


class Concordance:
    """Look up many phrases in the same documents."""

    def __init__(self, documents: Iterable[Document]) -> None:
        self._documents = tuple(documents)
        self._index = TokenIndex([fold(document.text) for document in self._documents])
        self._offsets = lru_cache(maxsize=64)(Traced.folding)

    def uses(self, phrase: str) -> Iterator[Use]:
        tokens = tokenise([fold(phrase)])
        keys, joined = tokens.keys[1:-1], joined_to_last(tokens)[1:-1]
        if not len(keys):
            return
        index = self._index
        for first in index.find(keys, joined):
            document = self._documents[index.text_of[first]]
            span = index.starts[first], index.ends[first + len(keys) - 1]
            yield Use(document, *self._offsets(document.text).as_typed(span))


def find_uses(phrase: str, documents: Iterable[Document]) -> Iterator[Use]:
    return Concordance(documents).uses(phrase)
