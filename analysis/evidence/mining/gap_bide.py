"""Gap-BIDE, which mines the closed sequential patterns under a limit on gaps.

Chun Li and Jianyong Wang, "Efficiently Mining Closed Subsequences with Gap Constraints" (SIAM
Conference on Data Mining, 2008).
"""

from collections import Counter, defaultdict

from analysis.evidence.mining.sequences import Pattern, Sequences, precedence


def closed_patterns(sequences: Sequences, lengths: range) -> list[Pattern]:
    """The frequent patterns that lose support if any item is added at either end.

    Each is checked where it appears, so none has to be remembered and compared with later ones.
    """
    closed = []
    waiting = sequences.single_items()
    while waiting:
        pattern = waiting.pop()
        before = [sequences.items_before(place) for place in pattern.places]
        if set.intersection(*before):
            continue  # an item precedes every appearance, and so every extension's as well
        longer = sequences.extensions(pattern)
        if (
            len(pattern.items) in lengths
            and all(one.support < pattern.support for one in longer)
            and _backward_support(sequences, pattern, before) < pattern.support
        ):
            closed.append(pattern)
        if len(pattern.items) < lengths[-1]:
            waiting += longer
    return sorted(closed, key=precedence)


def _backward_support(sequences: Sequences, pattern: Pattern, before: list[set[int]]) -> int:
    """The best support of the pattern with one more item in front."""
    by_sequence: dict[int, set[int]] = defaultdict(set)
    for (first, _), items in zip(pattern.places, before, strict=True):
        by_sequence[sequences.sequence_of[first]] |= items
    supports = Counter(item for items in by_sequence.values() for item in items)
    return max(supports.values(), default=0)
