"""Long passages that writings of different owners share. One of them copied, or both did."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import combinations

import numpy as np

from analysis.arrays import Ints
from analysis.text.copying import shingles_of
from analysis.text.tokens import tokenise

# Stock phrases stay under this: "please let me know if you have any questions or concerns" is 11.
PASSAGE_WORDS = 15
_ALL_PAIRS_UP_TO = 8

Position = tuple[int, int]  # a writing, and the number of a word in it


@dataclass(frozen=True, slots=True, order=True)
class SharedPassage:
    """A passage in two writings. Offsets are in code points, and `first` is the lower key."""

    first: int
    second: int
    first_start: int
    first_end: int
    second_start: int
    second_end: int
    words: int


def shared_passages(texts: Mapping[int, tuple[str, str]]) -> list[SharedPassage]:
    """The passages of 15 words or more that stand in two owners' writings.

    `texts` has each writing's owner and text. Letter case, punctuation and wrapping are ignored.
    Every writing that shares a passage is reported. Where more than eight share it, each is paired
    with one other, so that the answer grows only in step with the texts.
    """
    diagonals: defaultdict[tuple[int, int, int], list[int]] = defaultdict(list)
    for positions in _repeated_runs(texts):
        for (first, at), (second, other_at) in _pairs(positions, texts):
            diagonals[first, second, other_at - at].append(at)

    @cache
    def offsets(key: int) -> tuple[Ints, Ints]:
        tokens = tokenise([_tokenisable(texts[key][1])])
        starts, ends = tokens.spans
        return starts[tokens.is_word], ends[tokens.is_word]

    def extent(key: int, first_word: int, last_word: int) -> tuple[int, int]:
        starts, ends = offsets(key)
        return int(starts[first_word]), int(ends[last_word])

    passages = []
    for (first, second, shift), starts in diagonals.items():
        for start, last in _stretches(sorted(starts)):
            extents = *extent(first, start, last), *extent(second, start + shift, last + shift)
            passages.append(SharedPassage(first, second, *extents, last - start + 1))
    return sorted(passages)


def _tokenisable(text: str) -> str:
    """With plain apostrophes. Full folding would move the offsets."""
    return text.replace("’", "'")


def _repeated_runs(texts: Mapping[int, tuple[str, str]]) -> Iterator[list[Position]]:
    """For each run of PASSAGE_WORDS words that several writings hold, where each first has it."""
    keys = sorted(texts)
    batches = list(shingles_of([_tokenisable(texts[key][1]) for key in keys], PASSAGE_WORDS))
    if not batches:
        return
    runs, firsts, lengths = (np.concatenate(parts) for parts in zip(*batches, strict=True))
    ordered = np.sort(runs)
    repeated = np.unique(ordered[1:][ordered[1:] == ordered[:-1]])
    if not len(repeated):
        return
    chosen = repeated[np.searchsorted(repeated, runs) % len(repeated)] == runs
    ends = np.cumsum(lengths)
    writing = np.searchsorted(ends, firsts[chosen], side="right")
    word = firsts[chosen] - (ends - lengths)[writing]
    groups: defaultdict[int, dict[int, int]] = defaultdict(dict)
    for run, index, number in zip(
        runs[chosen].tolist(), writing.tolist(), word.tolist(), strict=True
    ):
        groups[run].setdefault(keys[index], number)
    yield from (list(group.items()) for group in groups.values() if len(group) > 1)


def _pairs(
    positions: list[Position], texts: Mapping[int, tuple[str, str]]
) -> list[tuple[Position, Position]]:
    def differ(one: Position, other: Position) -> bool:
        return texts[one[0]][0] != texts[other[0]][0]

    if len(positions) <= _ALL_PAIRS_UP_TO:
        return [pair for pair in combinations(positions, 2) if differ(*pair)]
    others = [one for one in positions if differ(positions[0], one)]
    alike = [one for one in positions[1:] if not differ(positions[0], one)] if others else []
    return [(positions[0], one) for one in others] + [
        (min(one, others[0]), max(one, others[0])) for one in alike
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
