"""Cutting stretches out of a folded text."""

from collections.abc import Iterable, Sequence

Span = tuple[int, int]
JOINT = "\n"
"""A paragraph break stands where something was cut, so that no phrase runs across the cut."""


def merged(spans: Iterable[Span]) -> list[Span]:
    """The spans in order, with those joined that overlap or have one character between them."""
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and start <= joined[-1][1] + 1:
            joined[-1] = (joined[-1][0], max(end, joined[-1][1]))
        else:
            joined.append((start, end))
    return joined


def kept_spans(text: str, cut: Sequence[Span]) -> list[Span]:
    """The stretches between the cuts that hold a letter or digit, without space at their ends."""
    if not cut:
        return [(0, len(text))]
    edges = [0, *(edge for span in merged(cut) for edge in span), len(text)]
    kept = []
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        part = text[start:end]
        if any(map(str.isalnum, part)):
            kept.append((end - len(part.lstrip()), start + len(part.rstrip())))
    return kept


def without(text: str, cut: Sequence[Span]) -> str:
    """The text without these spans, and with a `JOINT` at each cut."""
    return JOINT.join(text[start:end] for start, end in kept_spans(text, cut))
