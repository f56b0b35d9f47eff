"""Tokens with offsets, for many folded texts at once.

A token is a word, one mark of punctuation, a paragraph break or a run of two or more spaces.
Scripts that are written without spaces give one word a character.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from analysis.arrays import Bools, Ints, Keys
from analysis.text.words import DIGIT, LOWER, SPACE, UPPER, character_class, words_in

BATCH_CHARACTERS = 200_000


def scramble(values: Keys) -> Keys:
    """Spread numbers evenly over 64 bits, the same on every machine."""
    values = values ^ (values >> np.uint64(31))
    values *= np.uint64(0x9E3779B97F4A7C15)
    values ^= values >> np.uint64(29)
    values *= np.uint64(0xBF58476D1CE4E5B9)
    values ^= values >> np.uint64(32)
    return values


_PLACE_FACTORS = scramble(np.arange(1, 65, dtype=np.uint64)) | np.uint64(1)


@cache
def _describe(code: int) -> tuple[int, int]:
    """A character's class, and its small letter."""
    kind = character_class(chr(code))
    return kind, ord(chr(code).lower()[0]) if kind in (LOWER, UPPER) else code


@dataclass(frozen=True)
class Tokens:
    """The characters and tokens of many texts, end to end, each between two paragraph breaks."""

    codes: Ints  # one a character
    small_codes: Ints
    classes: Ints
    text_starts: Ints  # where each text's opening break stands
    starts: Ints  # one a token
    ends: Ints

    @cached_property
    def is_word(self) -> Bools:
        return np.asarray(self.classes[self.starts] >= LOWER)

    @cached_property
    def text_of(self) -> Ints:
        """The text that each token is in."""
        firsts = np.searchsorted(self.starts, self.text_starts)
        return np.repeat(np.arange(len(firsts)), np.diff(firsts, append=len(self.starts)))

    @cached_property
    def words(self) -> Ints:
        """How many words each text has."""
        return np.bincount(self.text_of[self.is_word], minlength=len(self.text_starts))

    @cached_property
    def keys(self) -> Keys:
        """A hash of each token as typed."""
        return self._hash(self.codes)

    @cached_property
    def small_keys(self) -> Keys:
        """A hash of each token in small letters."""
        return self._hash(self.small_codes)

    @property
    def letter_keys(self) -> Keys:
        """As `small_keys`, but the same with or without apostrophes."""
        return self._hash(self.small_codes, self.codes != ord("'"))

    @cached_property
    def spans(self) -> tuple[Ints, Ints]:
        """Each token's start and end within its own text; the framing breaks lie outside it."""
        origin = self.text_starts[self.text_of] + 1
        return self.starts - origin, self.ends - origin

    def count(self, characters: Bools) -> Ints:
        """How many of the chosen characters each token holds."""
        before = np.concatenate([[0], np.cumsum(characters, dtype=np.int32)])
        return np.asarray(before[self.ends] - before[self.starts])

    def _hash(self, codes: Ints, counted: Bools | None = None) -> Keys:
        reach = np.diff(self.starts, append=len(codes))
        place = np.arange(len(codes))
        if counted is not None:
            codes, place = codes * counted, np.cumsum(counted)
        place = place - np.repeat(place[self.starts], reach)
        terms = _PLACE_FACTORS.take(place & (len(_PLACE_FACTORS) - 1))  # they number a power of 2
        terms *= codes
        before = np.zeros(len(terms) + 1, np.uint64)
        np.cumsum(terms, out=before[1:])
        return scramble(before.take(self.ends) - before.take(self.starts))


def tokenise(texts: Sequence[str]) -> Tokens:
    joined = "".join(f"\n{text}\n" for text in texts)
    codes = np.frombuffer(joined.encode("utf-32-le", "surrogatepass"), dtype="<u4")
    present = np.flatnonzero(np.bincount(codes))
    table = np.zeros((2, present[-1] + 1), np.uint32)
    table[:, present] = np.transpose([_describe(int(code)) for code in present])
    classes, small_codes = table[0].astype(np.uint8).take(codes), table[1].take(codes)

    in_word = (classes >= LOWER) & (classes <= DIGIT)
    in_word[1:-1] |= (codes[1:-1] == ord("'")) & in_word[:-2] & in_word[2:]
    space = classes == SPACE
    continues = np.zeros(len(codes) + 1, bool)
    continues[1:-1] = (in_word[1:] & in_word[:-1]) | (space[1:] & space[:-1])
    edges = np.flatnonzero(~continues)
    starts, ends = edges[:-1], edges[1:]
    kept = ~space[starts] | (ends - starts > 1)
    lengths = np.array([len(text) + 2 for text in texts])
    text_starts = np.cumsum(lengths) - lengths
    return Tokens(codes, small_codes, classes, text_starts, starts[kept], ends[kept])


def word_keys(words: Sequence[str]) -> Keys:
    """The sorted keys by which these words are known, whatever their capitals."""
    tokens = tokenise([" ".join(words)])
    return np.unique(tokens.small_keys[tokens.is_word])


def count_words(texts: Sequence[str]) -> list[int]:
    return list(map(words_in, texts))


def batches(texts: Sequence[str]) -> Iterator[slice]:
    """Runs of texts that are small enough to be worked on within the processor's cache."""
    start = size = 0
    for end, text in enumerate(texts, 1):
        size += len(text) + 2
        if size >= BATCH_CHARACTERS or end == len(texts):
            yield slice(start, end)
            start, size = end, 0
