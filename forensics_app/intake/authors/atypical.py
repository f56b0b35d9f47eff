"""A writing that makes up much of a candidate's text and is unlike the rest.

Pasted matter with no marks looks so. Blocks of the writing are compared with the writer's other
text by their use of its commonest words and marks, and so are that text's own blocks.
"""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean, stdev

from forensics_app.intake.words import word_count

LEAST_SHARE = 0.25  # of the candidate's words
FEWEST_WORDS = 300  # in the writing, and in the rest
_BLOCK = 100  # tokens
_COMMONEST = 50
_SMOOTHING = 0.5
_UNLIKE = 2.5  # standard deviations of the other blocks' distances
_TOKEN = re.compile(r"\w+|[^\w\s]")


def atypical(texts: Sequence[str]) -> Iterator[tuple[int, float]]:
    """The index of each such writing among one candidate's texts, and its share of their words."""
    sizes = list(map(word_count, texts))
    total = sum(sizes)
    for at, size in enumerate(sizes):
        if size >= max(LEAST_SHARE * total, FEWEST_WORDS) and total - size >= FEWEST_WORDS:
            rest = " ".join(sorted([*texts[:at], *texts[at + 1 :]]))
            if _excess_distance(texts[at], rest) > _UNLIKE:
                yield at, size / total


def _blocks(text: str) -> list[Counter[str]]:
    tokens = _TOKEN.findall(text.casefold())
    return [Counter(tokens[at - _BLOCK : at]) for at in range(_BLOCK, len(tokens) + 1, _BLOCK)]


def _excess_distance(text: str, rest: str) -> float:
    """How far the text's blocks lie from the rest, in standard deviations of the rest's own."""
    own, others = _blocks(text), _blocks(rest)
    if not own or len(others) < 3:
        return 0
    usual, both = Counter[str](), Counter[str]()
    for block in others:
        usual.update(block)
    for block in (usual, *own):
        both.update(block)
    common = sorted(both, key=lambda token: (-both[token], token))[:_COMMONEST]

    def distance(block: Counter[str], within: bool) -> float:
        """Its divergence from the rest, with the block itself left out of that."""
        size = _BLOCK * (len(others) - within) + _SMOOTHING * len(common)
        expected = ((usual[t] - within * block[t] + _SMOOTHING) * _BLOCK / size for t in common)
        pairs = zip((block[token] for token in common), expected, strict=True)
        return sum(e - n + (n * math.log(n / e) if n else 0) for n, e in pairs)

    typical = [distance(block, True) for block in others]
    return (fmean(distance(block, False) for block in own) - fmean(typical)) / (stdev(typical) or 1)
