"""The heat map: how deeply each word of a text is tinted, in the report and the window."""

from collections.abc import Sequence
from itertools import zip_longest

Weighed = tuple[int, int, float]
"""A stretch of the text, and how it pulls: for the candidate, or against if negative."""

DEEPEST = 0.42
"""The share of full colour at which the words are still easy to read."""

_FAINTEST = 0.12  # of the scale; fainter tints would only muddy the page
_FULL_SCALE = 0.95  # the tint is deepest from this quantile on, so one outlier cannot pale the rest
_LEAST_SCALE = 0.1  # so that weak evidence looks weak, and is not stretched to full colour
_NOTE_TOKENS = 150  # a longer text spreads as much evidence more thinly


def tints(tokens: Sequence[Weighed]) -> list[Weighed]:
    """Turn tokens' weights into depths of colour, from -`DEEPEST` to `DEEPEST`.

    Tokens whose weight is too small to show are left out.
    """
    sizes = sorted(abs(weight) for _, _, weight in tokens if weight)
    if not sizes:
        return []
    least = _LEAST_SCALE * min(1, _NOTE_TOKENS / len(tokens))
    scale = max(least, sizes[int(_FULL_SCALE * len(sizes))])
    made = []
    for (start, end, weight), following in zip_longest(tokens, tokens[1:]):
        if abs(weight) >= _FAINTEST * scale:
            # Tinting the space too makes one stretch of neighbours that pull the same way.
            joins = following and following[0] == end + 1 and following[2] * weight > 0
            made.append((start, end + bool(joins), DEEPEST * max(-1, min(1, weight / scale))))
    return made
