"""Long passages that writings of different owners share. One of them copied, or both did."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import combinations, count

# Stock phrases stay under this: "please let me know if you have any questions or concerns" is 11.
PASSAGE_WORDS = 15
_ALL_PAIRS_UP_TO = 8
_WORD = re.compile(r"\w+")
_MULTIPLIER = 0x9E3779B97F4A7C15

Spot = tuple[int, int]  # a writing, and the number of a word in it


@dataclass(frozen=True, slots=True, order=True)
class SharedPassage:
    """Offsets are in code points, and `first` is the lower of the two writings' keys."""

    first: int
    second: int
    first_start: int
    first_end: int
    second_start: int
    second_end: int
    words: int


def shared_passages(texts: Mapping[int, tuple[str, str]]) -> list[SharedPassage]:
    """From each writing's (owner, text). Letter case, punctuation and wrapping are ignored.

    Every writing that shares a passage is reported. Where more than eight share it, each is paired
    with one other, so that the answer grows only in step with the texts.
    """
    diagonals: defaultdict[tuple[int, int, int], list[int]] = defaultdict(list)
    for spots in _repeated_runs(texts):
        for (first, at), (second, other_at) in _pairs(spots, texts):
            diagonals[first, second, other_at - at].append(at)

    @cache
    def offsets(key: int) -> list[tuple[int, int]]:
        return [word.span() for word in _WORD.finditer(texts[key][1])]

    passages = []
    for (first, second, shift), starts in diagonals.items():
        here, there = offsets(first), offsets(second)
        for start, last in _stretches(sorted(starts)):
            extents = (
                here[start][0],
                here[last][1],
                there[start + shift][0],
                there[last + shift][1],
            )
            passages.append(SharedPassage(first, second, *extents, last - start + 1))
    return sorted(passages)


def _repeated_runs(texts: Mapping[int, tuple[str, str]]) -> Iterator[list[Spot]]:
    """For each run of PASSAGE_WORDS words that several writings hold, where each first has it."""
    import numpy as np

    keys = sorted(texts)
    numbers: defaultdict[str, int] = defaultdict(count(1).__next__)
    runs = []
    for key in keys:
        words = " ".join(_WORD.findall(texts[key][1])).casefold().split()
        coded = np.fromiter(map(numbers.__getitem__, words), np.uint64, len(words))
        runs.append(coded)
    if sum(map(len, runs)) < PASSAGE_WORDS:
        return
    ends = np.cumsum([len(coded) for coded in runs])
    coded = np.concatenate(runs)
    hashes = np.zeros(len(coded) - PASSAGE_WORDS + 1, np.uint64)
    for shift in range(PASSAGE_WORDS):
        hashes += coded[shift : shift + len(hashes)]
        hashes *= np.uint64(_MULTIPLIER)
        hashes ^= hashes >> np.uint64(29)
    ordered = np.sort(hashes)
    repeated = np.unique(ordered[1:][ordered[1:] == ordered[:-1]])
    if not len(repeated):
        return
    at = np.flatnonzero(repeated[np.searchsorted(repeated, hashes) % len(repeated)] == hashes)
    writing = np.searchsorted(ends, at, side="right")
    inside = at + PASSAGE_WORDS <= ends[writing]
    at, writing = at[inside], writing[inside]
    word = at - np.concatenate([[0], ends])[writing]
    groups: defaultdict[int, dict[int, int]] = defaultdict(dict)
    for run, index, number in zip(
        hashes[at].tolist(), writing.tolist(), word.tolist(), strict=True
    ):
        groups[run].setdefault(keys[index], number)
    yield from (list(group.items()) for group in groups.values() if len(group) > 1)


def _pairs(spots: list[Spot], texts: Mapping[int, tuple[str, str]]) -> list[tuple[Spot, Spot]]:
    def differ(one: Spot, other: Spot) -> bool:
        return texts[one[0]][0] != texts[other[0]][0]

    if len(spots) <= _ALL_PAIRS_UP_TO:
        return [pair for pair in combinations(spots, 2) if differ(*pair)]
    others = [spot for spot in spots if differ(spots[0], spot)]
    fellows = [spot for spot in spots[1:] if not differ(spots[0], spot)] if others else []
    return [(spots[0], spot) for spot in others] + [
        (min(spot, others[0]), max(spot, others[0])) for spot in fellows
    ]


def _stretches(starts: list[int]) -> Iterator[tuple[int, int]]:
    """The first and last word of each chain of overlapping runs."""
    first = previous = starts[0]
    for start in starts[1:]:
        if start > previous + PASSAGE_WORDS:
            yield first, previous + PASSAGE_WORDS - 1
            first = start
        previous = start
    yield first, previous + PASSAGE_WORDS - 1
