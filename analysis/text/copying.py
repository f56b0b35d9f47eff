"""How much of a text stands word for word in the known writings.

A copied passage matches its source perfectly, and anyone can copy.
"""

from collections.abc import Sequence

import numpy as np

from analysis.arrays import Floats, Ints, Keys
from analysis.features.counting import distinct, find
from analysis.text.tokens import Tokens, batches, scramble, tokenise

PASSAGE_WORDS = 10


def _passages(tokens: Tokens) -> tuple[Keys, Ints]:
    """A key for every run of so many words within one text, and which word it starts at."""
    words, text_of = tokens.small_keys[tokens.is_word], tokens.text_of[tokens.is_word]
    firsts = np.flatnonzero(
        text_of[PASSAGE_WORDS - 1 :] == text_of[: max(len(words) - PASSAGE_WORDS + 1, 0)]
    )
    keys = np.zeros(len(firsts), np.uint64)
    for step in range(PASSAGE_WORDS):
        keys = scramble(keys + words[firsts + step])
    return keys, firsts


class Sources:
    def __init__(self, texts: Sequence[str]) -> None:
        self._keys = distinct(
            np.concatenate([_passages(tokenise(texts[run]))[0] for run in batches(texts)])
        )

    def copied_shares(self, texts: Sequence[str]) -> Floats:
        shares = []
        for run in batches(texts):
            tokens = tokenise(texts[run])
            keys, firsts = _passages(tokens)
            copied = np.zeros(tokens.words.sum())
            copied[firsts[find(keys, self._keys) >= 0, None] + np.arange(PASSAGE_WORDS)] = 1
            words = np.bincount(tokens.text_of[tokens.is_word], copied, len(tokens.words))
            shares.append(words / np.maximum(tokens.words, 1))
        return np.concatenate(shares)
