"""TKS: the k best supported sequential patterns, with no threshold to guess."""

from heapq import heappop, heappush, heappushpop

from analysis.evidence.sequences import Pattern, Sequences, precedence


def top_patterns(sequences: Sequences, k: int, lengths: range) -> list[Pattern]:
    """The first k in order of `precedence`.

    No pattern is better supported than its prefix, so always extending the most promising one
    finds them in order. The least of the k best supports seen so far is a threshold that rises.
    """
    waiting: list[tuple[object, Pattern]] = []
    best_supports = [0] * k
    found: list[Pattern] = []

    def offer(patterns: list[Pattern]) -> None:
        for pattern in patterns:
            if pattern.support >= best_supports[0]:
                heappush(waiting, (precedence(pattern), pattern))
                if len(pattern.items) in lengths:
                    heappushpop(best_supports, pattern.support)

    offer(sequences.single_items())
    while waiting and len(found) < k:
        _, pattern = heappop(waiting)
        if len(pattern.items) in lengths:
            found.append(pattern)
        if len(pattern.items) < lengths[-1]:
            offer(sequences.extensions(pattern))
    return found
