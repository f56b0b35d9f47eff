"""Folded texts as words in sentences, without their capitals and punctuation."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import numpy as np

import resources
from analysis.arrays import Ints, Keys
from analysis.features.tally import Features, ngrams
from analysis.text.tokens import tokenise, word_keys
from analysis.text.words import BREAK

_STOPS = [ord(mark) for mark in ".!?"]
_UNSPACED_STOPS = [ord(mark) for mark in "。！？।؟"]


@dataclass(frozen=True)
class Words(Features):
    """Every word of some texts, keyed without its capitals, with the number of its sentence."""

    sentence_of: Ints  # rising, though not always by one

    def phrases(self, lengths: range) -> Features:
        """The runs of so many words that stay within a sentence."""
        return ngrams(self, lengths, self.sentence_of)


def words_of(texts: Sequence[str]) -> Words:
    """Every word of some folded texts, in order."""
    tokens = tokenise(texts)
    codes, is_word = tokens.codes[tokens.starts], tokens.is_word
    # The point in "3.5" or "example.org" ends no sentence.
    inside_word = np.roll(is_word, -1) & (np.roll(tokens.starts, -1) == tokens.ends)
    closes = (
        (np.isin(codes, _STOPS) & ~(inside_word & np.roll(is_word, 1)))
        | np.isin(codes, _UNSPACED_STOPS)
        | (tokens.classes[tokens.starts] == BREAK)
    )
    columns = tokens.small_keys, tokens.text_of, *tokens.spans, np.cumsum(closes)
    keys, text_of, starts, ends, sentence_of = (column[is_word] for column in columns)
    return Words(keys.astype(np.uint64), text_of, starts, ends, sentence_of)


def tokens_of(texts: Sequence[str]) -> Features:
    """Words with their capitals, and also marks, paragraph breaks and runs of spaces."""
    tokens = tokenise(texts)
    starts, ends = tokens.spans
    within = (starts >= 0) & (ends <= np.array([len(text) for text in texts])[tokens.text_of])
    return Features(tokens.keys, tokens.text_of, starts, ends).where(within)


def pieces(text: str, length: int) -> list[str]:
    """The text in equal pieces, each as near to `length` words as can be."""
    if len(text) < length:
        return [text]
    starts = words_of([text]).starts
    count = max(1, round(len(starts) / length))
    cuts = [0, *starts[np.arange(1, count) * len(starts) // count].tolist(), len(text)]
    return [text[start:end].strip() for start, end in pairwise(cuts)]


@cache
def english_stop_words() -> Keys:
    """The keys of scikit-learn's stop words, from a copy, since it is slow to import."""
    return word_keys((resources.FOLDER / "stop-words.txt").read_text("utf-8").split())
