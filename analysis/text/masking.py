"""Hide the subject: every word but the commonest is replaced by its shape."""

from collections.abc import Sequence

import numpy as np

from analysis.arrays import Bools, Keys
from analysis.text.tokens import Tokens, scramble
from analysis.text.words import DIGIT, SPACE, UPPER

COMMON_WORDS = 200


def content_words(tokens: Tokens, common: Keys) -> Bools:
    """Which tokens are words outside `common`, a sorted array of keys."""
    if not len(common):
        return tokens.is_word
    nearest = common.take(np.searchsorted(common, tokens.small_keys), mode="clip")
    return np.asarray(tokens.is_word & (nearest != tokens.small_keys))


def masked_keys(tokens: Tokens, content: Bools) -> Keys:
    """A key for each token, in which a content word is known only by its capitals.

    Common words stay as typed, and marks keep the spacing round them. After Stamatatos, "Authorship
    attribution using text distortion" (2017).
    """
    capitals = tokens.count(tokens.classes == UPPER)
    numeric = tokens.classes[tokens.starts] == DIGIT
    shape = np.where(numeric, 3, np.minimum(capitals, 2)) + 1
    spaced = tokens.classes == SPACE
    spacing = spaced[tokens.starts - 1] + 2 * spaced[tokens.ends % len(spaced)]
    kept = tokens.keys + np.where(tokens.is_word, 0, spacing).astype(np.uint64)
    return scramble(np.where(content, shape.astype(np.uint64), kept))


def commonest_words(bodies: Sequence[Tokens], limit: int = COMMON_WORDS) -> Keys:
    """The keys of the words that are frequent in every body of text.

    A subject's words are frequent only in some, so each word is ranked by its mean log frequency
    less the standard deviation.
    """
    counted = [np.unique(body.small_keys[body.is_word], return_counts=True) for body in bodies]
    words = np.unique(np.concatenate([keys for keys, _ in counted]))
    total, squares = np.zeros(len(words)), np.zeros(len(words))
    for keys, counts in counted:
        frequency = np.log1p(20_000 * counts / max(counts.sum(), 1))
        total[np.searchsorted(words, keys)] += frequency / len(bodies)
        squares[np.searchsorted(words, keys)] += frequency**2 / len(bodies)
    steady = total - np.sqrt(np.maximum(squares - total**2, 0))
    best = np.argsort(-steady.round(6), kind="stable")[:limit]
    return np.sort(words[best[steady[best] > 0]])
