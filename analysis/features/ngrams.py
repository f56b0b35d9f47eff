"""Every n-gram of a text, as a number that also says what sort of n-gram it is."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from analysis.arrays import Bools, Ints, Keys
from analysis.text.masking import content_words, masked_keys
from analysis.text.tokens import BREAK, DIGIT, MARK, SPACE, UPPER, Tokens, scramble

CHARACTERS, WORDS, MASKED = range(3)
LONGEST = {CHARACTERS: 5, WORDS: 3, MASKED: 4}
SORTS = [(family, n) for family, longest in LONGEST.items() for n in range(1, longest + 1)]

# What an n-gram holds. For characters, CONTENT means that it reaches past one word.
HAS_MARK, HAS_CAPITAL, HAS_DIGIT, HAS_CONTENT = 1, 2, 4, 8
TRAIT_BITS = 4
HASH_BITS = 38
KEY_BITS = HASH_BITS + TRAIT_BITS + 4


@dataclass(frozen=True)
class Occurrences:
    """All n-grams of one sort, with their places among the characters of `Tokens`."""

    keys: Keys
    starts: Ints
    ends: Ints


def sort_of(keys: Keys) -> Ints:
    """Each n-gram's place in `SORTS`."""
    return (keys >> np.uint64(HASH_BITS + TRAIT_BITS)).astype(np.uint8)


def family_of(keys: Keys) -> Ints:
    return np.array([family for family, _ in SORTS], np.uint8)[sort_of(keys)]


def traits_of(keys: Keys) -> Ints:
    return ((keys >> np.uint64(HASH_BITS)) & np.uint64(2**TRAIT_BITS - 1)).astype(np.uint8)


def occurrences(tokens: Tokens, common: Keys) -> Iterator[Occurrences]:
    classes = tokens.classes
    mark, capital, digit = (
        (classes == MARK) | (classes == BREAK),
        classes == UPPER,
        classes == DIGIT,
    )
    places = np.arange(len(classes), dtype=np.int32)
    text_of = np.repeat(
        np.arange(len(tokens.text_starts), dtype=np.int32),
        np.diff(tokens.text_starts, append=len(classes)),
    )
    # Which number it was is subject matter; how it is written is not.
    codes = np.where(digit, ord("0"), tokens.codes).astype(np.uint64)
    traits = _traits(mark, capital, digit, classes == SPACE)
    yield from _grams(CHARACTERS, codes, traits, text_of, places, places + 1)

    content = content_words(tokens, common)
    numeric = digit[tokens.starts]
    traits = _traits(~tokens.is_word, (tokens.count(capital) > 0) & ~numeric, numeric, content)
    for family, units in (WORDS, tokens.keys), (MASKED, masked_keys(tokens, content)):
        yield from _grams(family, units, traits, tokens.text_of, tokens.starts, tokens.ends)


def _traits(*flags: Bools) -> Ints:
    return np.bitwise_or.reduce([flag.astype(np.uint8) << bit for bit, flag in enumerate(flags)])  # type: ignore[no-any-return]


def _grams(
    family: int, units: Keys, unit_traits: Ints, text_of: Ints, starts: Ints, ends: Ints
) -> Iterator[Occurrences]:
    hashes, traits = scramble(units), unit_traits
    for n in range(1, min(LONGEST[family], len(units)) + 1):
        if n > 1:
            hashes = scramble(hashes[:-1] + units[n - 1 :] * np.uint64(3))
            traits = traits[:-1] | unit_traits[n - 1 :]
        label = (traits | np.uint8(SORTS.index((family, n)) << TRAIT_BITS)).astype(np.uint64)
        keys = (label << np.uint64(HASH_BITS)) | (hashes >> np.uint64(64 - HASH_BITS))
        whole = text_of[: len(keys)] == text_of[n - 1 :]
        yield Occurrences(keys[whole], starts[: len(keys)][whole], ends[n - 1 :][whole])
