"""A writer's recurring phrases as patterns, and the merging of shorter ones into longer."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np

from analysis.arrays import Ints, Keys
from analysis.evidence.mining.sequences import Pattern, Place, Sequences
from analysis.features.counting import find
from analysis.features.ngrams import extended, runs
from analysis.features.words import Words

_OFF_MAIN_TOPIC = 0.2  # with less of the words than this, other topics would decide by chance


def sentences(words: Words, topics: Sequence[str | None], gap: int) -> Sequences:
    """A writer's sentences, as sequences in which a pattern must span two topics.

    If the topics are missing, or one of them dominates, it must span two documents instead.
    """
    group_of = _topic_of(words, topics)
    sizes = np.bincount(group_of, minlength=1)
    if None in topics or sizes.max() > (1 - _OFF_MAIN_TOPIC) * sizes.sum():
        group_of = words.text_of
    return Sequences(
        words.keys.tolist(),
        words.sentence_of.tolist(),
        group_of.tolist(),
        gap,
        min_groups=min(2, len(topics)),
    )


def _topic_of(words: Words, topics: Sequence[str | None]) -> Ints:
    return np.unique([topic or "" for topic in topics], return_inverse=True)[1][words.text_of]


def as_patterns(words: Words, keys: Keys, lengths: range) -> list[Pattern]:
    """The phrases with these keys, in the same order, with their uses as their support."""
    order = np.argsort(keys)
    places: list[list[Place]] = [[] for _ in keys]
    for found, firsts, lasts in runs(words.keys, words.sentence_of, lengths):
        ranks = find(found, keys[order])
        wanted = ranks >= 0
        columns = order[ranks[wanted]], firsts[wanted], lasts[wanted]
        for phrase, first, last in np.transpose(columns).tolist():
            places[phrase].append((first, last))
    return [
        Pattern(tuple(words.keys[uses[0][0] : uses[0][1] + 1].tolist()), len(uses), uses)
        for uses in places
    ]


def keys_of(patterns: Sequence[Pattern]) -> Keys:
    """The key that each pattern has as an unbroken phrase."""
    keys = np.array([pattern.items[0] for pattern in patterns], np.uint64)
    for step in range(1, max((len(pattern.items) for pattern in patterns), default=0)):
        longer = [row for row, pattern in enumerate(patterns) if len(pattern.items) > step]
        units = np.array([patterns[row].items[step] for row in longer], np.uint64)
        keys[longer] = extended(keys[longer], units)
    return keys


def merged(
    patterns: Sequence[Pattern], share: float = 1.0, *, gaps: bool = False
) -> dict[int, list[int]]:
    """The number of each pattern that remains, in order, with those that are merged into it.

    A pattern is merged into the longest that contains it and has at least `share` of its support.
    """
    number_of = {pattern.items: number for number, pattern in enumerate(patterns)}
    remaining: dict[int, list[int]] = {}
    for number in sorted(number_of.values(), key=lambda number: -len(patterns[number].items)):
        pattern = patterns[number]
        if number_of.pop(pattern.items, None) is None:
            continue
        remaining[number] = [
            number_of.pop(part)
            for part in _parts(pattern.items, gaps)
            if part in number_of and pattern.support >= share * patterns[number_of[part]].support
        ]
    return dict(sorted(remaining.items()))


def _parts(items: tuple[int, ...], gaps: bool) -> Iterator[tuple[int, ...]]:
    for length in range(len(items) - 1, 0, -1):
        if gaps:
            yield from combinations(items, length)
        else:
            yield from (items[start : start + length] for start in range(len(items) - length + 1))
