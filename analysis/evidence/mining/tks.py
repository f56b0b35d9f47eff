"""TKS, which mines the k best supported sequential patterns and so needs no threshold.

Fournier-Viger and others, "TKS: Efficient Mining of Top-K Sequential Patterns" (ADMA, 2013).
"""

from heapq import heappop, heappush, heappushpop

from analysis.evidence.mining.sequences import Pattern, Sequences, precedence


def top_patterns(sequences: Sequences, k: int, lengths: range) -> list[Pattern]:
    """The first k frequent patterns of these lengths, in order of `precedence`.

    No pattern is better supported than its prefix, so always extending the best supported one finds
    them in order. A pattern with less support than the k best so far is dropped.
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
