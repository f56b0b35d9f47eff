"""Every n-gram of a text, as a number that also says what sort of n-gram it is."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from analysis.arrays import Bools, Floats, Ints, Keys
from analysis.text.masking import content_words, masked_keys
from analysis.text.tokens import Tokens, scramble
from analysis.text.words import BREAK, DIGIT, MARK, SPACE, UPPER

FAMILIES = ("characters", "tokens", "masked", "words")
CHARACTERS, TOKENS, MASKED, WORDS = range(len(FAMILIES))
LONGEST = {CHARACTERS: 4, TOKENS: 3, MASKED: 3, WORDS: 3}
SORTS = [(family, n) for family, longest in LONGEST.items() for n in range(1, longest + 1)]
SCORED = (4, 2, 3, 2)
"""Each family's longest n-gram in the scores. The background lists longer ones for phrases."""

TRAIT_BITS = 4
MARKED, CAPITAL, NUMERIC, CONTENT = (1 << bit for bit in range(TRAIT_BITS))
HASH_BITS = 38
KEY_BITS = HASH_BITS + TRAIT_BITS + 4


@dataclass(frozen=True)
class Scheme:
    """Which families and lengths of n-grams are counted, and which words are masked."""

    common: Keys  # the words that are never masked
    families: tuple[int, ...] = (CHARACTERS, TOKENS, MASKED, WORDS)
    longest: tuple[int, ...] = tuple(LONGEST.values())  # for each of `FAMILIES`


@dataclass(frozen=True)
class Occurrences:
    """All n-grams of one sort, with their places among the characters of `Tokens`."""

    keys: Keys
    starts: Ints
    ends: Ints


def sort_of(keys: Keys) -> Ints:
    """Each n-gram's family and length, as its place in `SORTS`."""
    return (keys >> np.uint64(HASH_BITS + TRAIT_BITS)).astype(np.uint8)


def family_of(keys: Keys) -> Ints:
    """Each n-gram's place in `FAMILIES`."""
    return np.array([family for family, _ in SORTS], np.uint8)[sort_of(keys)]


def by_family(values: Floats, keys: Keys) -> Floats:
    """Families × n-grams, with each n-gram's value under its own family. The keys are sorted."""
    table = np.zeros((len(FAMILIES), len(keys)), np.float32)
    for row, run in zip(table, family_runs(keys), strict=True):
        row[run] = values[run]
    return table


def family_runs(keys: Keys) -> list[slice]:
    """Where each family stands among sorted keys."""
    firsts = np.array([SORTS.index((family, 1)) for family in LONGEST], np.uint64)
    edges = [
        *np.searchsorted(keys, firsts << np.uint64(HASH_BITS + TRAIT_BITS)).tolist(),
        len(keys),
    ]
    return [slice(start, end) for start, end in pairwise(edges)]


def traits_of(keys: Keys) -> Ints:
    """Each n-gram's bits `MARKED`, `CAPITAL`, `NUMERIC` and `CONTENT`."""
    return ((keys >> np.uint64(HASH_BITS)) & np.uint64(2**TRAIT_BITS - 1)).astype(np.uint8)


def columns_of(keys: Keys, family: int, shortest: int, longest: int) -> Ints:
    """Where a family's n-grams of these lengths stand among sorted keys."""
    sorts = np.array(
        [SORTS.index((family, shortest)), SORTS.index((family, longest)) + 1], np.uint64
    )
    return np.arange(*np.searchsorted(keys, sorts << np.uint64(HASH_BITS + TRAIT_BITS)))


def no_longer_than(keys: Keys, longest: tuple[int, ...]) -> Bools:
    """Which n-grams are within the length that `longest` gives for their family."""
    return np.array([n <= longest[family] for family, n in SORTS])[sort_of(keys)]


def extended(keys: Keys, units: Keys) -> Keys:
    """The keys of n-grams once one more unit is put after each."""
    return scramble(keys + units * np.uint64(3))


def runs(
    units: Keys, group_of: Ints, lengths: range, single: Keys | None = None
) -> Iterator[tuple[Keys, Ints, Ints]]:
    """The n-grams that stay within a group, by length: their keys, first units and last units.

    `single` gives the units' keys as n-grams, where those are not the units themselves.
    """
    keys = units if single is None else single
    for length in range(1, lengths.stop):
        if length > 1:
            keys = extended(keys[:-1], units[length - 1 :])
        if length in lengths:
            firsts = np.flatnonzero(group_of[: len(keys)] == group_of[length - 1 :])
            yield keys.take(firsts), firsts, firsts + length - 1


def occurrences(tokens: Tokens, scheme: Scheme) -> Iterator[Occurrences]:
    """Every n-gram of the scheme in these texts, one sort at a time."""
    if CHARACTERS in scheme.families:
        yield from _character_grams(tokens, scheme)
    content = content_words(tokens, scheme.common)
    numeric = tokens.classes[tokens.starts] == DIGIT
    capitalised = (tokens.count(tokens.classes == UPPER) > 0) & ~numeric
    traits = _traits(~tokens.is_word, capitalised, numeric, content)
    places = tokens.text_of, tokens.starts, tokens.ends
    if TOKENS in scheme.families:
        yield from _grams(TOKENS, scheme, tokens.keys, traits, *places)
    if MASKED in scheme.families:
        yield from _grams(MASKED, scheme, masked_keys(tokens, content), traits, *places)
    if WORDS in scheme.families:
        words, never = tokens.is_word, np.zeros_like(content)
        columns = _traits(never, never, numeric, content), *places
        units = tokens.small_keys[words]
        yield from _grams(WORDS, scheme, units, *(column[words] for column in columns))


def _character_grams(tokens: Tokens, scheme: Scheme) -> Iterator[Occurrences]:
    classes = tokens.classes
    places = np.arange(len(classes), dtype=np.int32)
    lengths = np.diff(tokens.text_starts, append=len(classes))
    text_of = np.repeat(np.arange(len(lengths), dtype=np.int32), lengths)
    # Which number it was is subject matter; how it is written is not.
    codes = np.where(classes == DIGIT, ord("0"), tokens.codes).astype(np.uint64)
    mark = (classes == MARK) | (classes == BREAK)
    traits = _traits(mark, classes == UPPER, classes == DIGIT, classes == SPACE)
    return _grams(CHARACTERS, scheme, codes, traits, text_of, places, places + 1)


def _traits(*flags: Bools) -> Ints:
    """One bit each for holding a mark, a capital, a digit, and a content word or a space."""
    return np.asarray(sum(flag.astype(np.uint8) << bit for bit, flag in enumerate(flags)))


def _grams(
    family: int,
    scheme: Scheme,
    units: Keys,
    unit_traits: Ints,
    text_of: Ints,
    starts: Ints,
    ends: Ints,
) -> Iterator[Occurrences]:
    traits = unit_traits
    lengths = range(1, min(scheme.longest[family], len(units)) + 1)
    for n, (hashes, firsts, lasts) in zip(
        lengths, runs(units, text_of, lengths, scramble(units)), strict=True
    ):
        if n > 1:
            traits = traits[:-1] | unit_traits[n - 1 :]
        label = traits.take(firsts) | np.uint8(SORTS.index((family, n)) << TRAIT_BITS)
        hashes >>= np.uint64(64 - HASH_BITS)
        hashes |= label.astype(np.uint64) << np.uint64(HASH_BITS)
        yield Occurrences(hashes, starts.take(firsts), ends.take(lasts))
