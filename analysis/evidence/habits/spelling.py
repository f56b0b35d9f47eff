"""Misspellings, by SCOWL's word lists. British, American, Canadian and Australian are all right.

A word that the lists lack is called a misspelling only if one of the slips that spellers make
turns a common word into it. Any other, such as a name or a term of trade, is left alone.
"""

import lzma
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise
from string import ascii_lowercase

from analysis.evidence.habits.catalogue import FOLDER
from analysis.runtime.threads import in_background

_COMMON = 35  # SCOWL's size for a small dictionary; the smaller, the commoner
_SHORTEST, _LONGEST = 5, 24  # letters; a shorter word is one slip from too many others
_LONG = 7  # letters, from which any one of them may be left out or added
_VOWELS = "aeiouy"
_ALIKE = (_VOWELS, "cs", "sz", "ck")
_ENDING = re.compile(r"(?<=....)(?:ing|ed|s)$")
_DRAWN_OUT = re.compile(r"(.)\1\1")


@cache
def _lists() -> tuple[dict[str, int], list[list[str]]]:
    """The common words, with the smallest of SCOWL's sizes that has each; and the other words.

    Those are in sorted lists, which are quicker to load than a dictionary.
    """
    common: dict[str, int] = {}
    others = []
    lines = lzma.decompress((FOLDER / "words.txt.xz").read_bytes()).decode().splitlines()
    for size, *words in map(str.split, lines):
        if int(size) <= _COMMON:
            common |= dict.fromkeys(words, int(size))
        else:
            others.append(words)
    return common, others


def start_reading() -> None:
    """Read the word lists in another thread."""
    in_background(_lists)


def is_common(word: str) -> bool:
    """Whether a word in small letters is in a small dictionary."""
    return word in _lists()[0]


def _is_listed(word: str) -> bool:
    common, others = _lists()
    return word in common or any(words[bisect_right(words, word) - 1] == word for words in others)


def is_unlisted(word: str) -> bool:
    """Whether it is made of plain small letters, could be a word, and is in no list."""
    plain = word.isascii() and word.isalpha() and word.islower()
    return plain and len(word) <= _LONGEST and not _is_listed(word)


def correction(word: str) -> str | None:
    """The common word that an unlisted one misspells: by the likeliest slip, then the commonest."""
    if len(word) < _SHORTEST or _DRAWN_OUT.search(word):
        return None
    if is_common(f"{word}g"):  # "goin" is an accent
        return None
    # "geeking" is made from "geek", and is no slip for "geeing". "makeing" keeps its stem.
    stem = _ENDING.sub("", word)
    kept = stem.rstrip("ey") if _is_listed(stem) else ""
    sizes, _ = _lists()
    for mended in _mendings(word):
        if found := [one for one in mended if one in sizes and one.startswith(kept)]:
            return min(found, key=lambda one: (sizes[one], one))
    return None


def resembling(words: Iterable[str], meant: Iterable[str]) -> Iterator[str]:
    """The words that may be slips for any of those meant, by initial, length and letters."""
    letters = defaultdict(list)
    for word in filter(is_common, meant):
        for length in range(len(word) - 2, len(word) + 3):
            letters[word[0], length].append(set(word))
    for word in words:
        own = set(word)
        if any(len(own ^ other) <= 2 for other in letters[word[0], len(word)]):
            yield word


def _mendings(word: str) -> Iterator[list[str]]:
    """For each kind of slip, the likeliest first: the words that it could have turned into this.

    The first letter is taken to be right.
    """
    cuts = [(word[:place], word[place:]) for place in range(1, len(word))]
    doubled = _redoubled(word)
    yield doubled
    yield [_swapped(word, *places) for places in pairwise(range(1, len(word)))]
    yield [twice for once in doubled for twice in _redoubled(once)]
    vowels = [place for place, letter in enumerate(word) if place and letter in _VOWELS]
    if len(word) >= _LONG:  # "permenant"
        yield [_swapped(word, *places) for places in pairwise(vowels)]
    if len(word) == _SHORTEST:
        return
    inner = cuts[:-1]  # a different last letter more often makes another word than a slip
    alike = ((head, tail, one) for head, tail in inner for one in _ALIKE if tail[0] in one)
    letters = ascii_lowercase if len(word) >= _LONG else _VOWELS
    yield [
        *(head + other + tail[1:] for head, tail, others in alike for other in others),
        *(head + letter + tail for head, tail in cuts for letter in letters),
        *(head + tail[1:] for head, tail in inner if tail[0] in letters),
    ]


def _swapped(word: str, first: int, second: int) -> str:
    return word[:first] + word[second] + word[first + 1 : second] + word[first] + word[second + 1 :]


def _redoubled(word: str) -> list[str]:
    """The word with one double letter made single, or one consonant doubled, in every way."""
    single = [word[:n] + word[n + 1 :] for n in range(1, len(word)) if word[n] == word[n - 1]]
    double = [word[:n] + word[n - 1 :] for n in range(2, len(word) + 1)]
    return single + [one for n, one in enumerate(double, 1) if word[n] not in _VOWELS]
