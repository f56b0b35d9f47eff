"""What the pattern miners search: sequences of items, in which a pattern may skip a few."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

Place = tuple[int, int]
"""Where one appearance of a pattern has its first item, and its last."""


@dataclass(frozen=True, slots=True)
class Pattern:
    """Some items that recur in this order, with every place where they do."""

    items: tuple[int, ...]
    support: int  # how many sequences hold it
    places: Sequence[Place]


@dataclass(frozen=True)
class Sequences:
    """A sequence database, laid end to end. Each of the three lists has one entry an item.

    A pattern is frequent if it occurs in `min_support` sequences and in `min_groups` groups.
    """

    items: Sequence[int]
    sequence_of: Sequence[int]
    group_of: Sequence[int]  # a topic or a document; a sequence lies within one
    gap: int = 1  # how many items may be skipped between two of a pattern's
    min_support: int = 2
    min_groups: int = 1

    def single_items(self) -> list[Pattern]:
        places = defaultdict(list)
        for place, item in enumerate(self.items):
            places[item].append((place, place))
        return self._frequent((), places)

    def extensions(self, pattern: Pattern) -> list[Pattern]:
        """The frequent patterns that are this one with one more item at its end."""
        places = defaultdict(list)
        for first, last in pattern.places:
            for place in self._within_reach(last, 1):
                places[self.items[place]].append((first, place))
        return self._frequent(pattern.items, places)

    def items_before(self, place: Place) -> set[int]:
        """The items that could be put in front of this appearance."""
        return {self.items[before] for before in self._within_reach(place[0], -1)}

    def _within_reach(self, start: int, step: int) -> Iterable[int]:
        for place in range(start + step, start + step * (self.gap + 2), step):
            if not 0 <= place < len(self.items):
                return
            if self.sequence_of[place] != self.sequence_of[start]:
                return
            yield place

    def _frequent(self, prefix: tuple[int, ...], places: dict[int, list[Place]]) -> list[Pattern]:
        frequent = []
        for item, found in places.items():
            if len(found) < self.min_support:
                continue
            support = len({self.sequence_of[first] for first, _ in found})
            groups = len({self.group_of[first] for first, _ in found})
            if support >= self.min_support and groups >= self.min_groups:
                frequent.append(Pattern((*prefix, item), support, sorted(set(found))))
        return frequent


def precedence(pattern: Pattern) -> tuple[int, int, tuple[int, ...]]:
    """Sorts the best supported first, then the shorter. The items settle what ties remain."""
    return -pattern.support, len(pattern.items), pattern.items
