"""A questioned text, with each token's place in the folded text and in the text as typed."""

from dataclasses import dataclass

import numpy as np

from analysis.arrays import Floats, Ints
from analysis.text.offsets import Traced
from analysis.text.tokens import Tokens, tokenise

OWN = slice(1, -1)
"""A text's tokens, without the two breaks that frame them."""


@dataclass(frozen=True)
class MarkedText:
    """A scored text's tokens, over which a method's weights are spread to make a heat map.

    `starts` and `ends` have one entry a token, and are offsets in the text as typed.
    """

    text: str
    folded: str
    tokens: Tokens
    starts: Ints  # as typed
    ends: Ints

    @classmethod
    def of(cls, text: str, scored: Traced) -> "MarkedText":
        tokens = tokenise([scored.text])
        first, last = (offsets[OWN] for offsets in tokens.spans)
        return cls(text, scored.text, tokens, scored.starts[first], scored.ends[last - 1])

    def spread(self, starts: Ints, ends: Ints, weights: Floats) -> Floats:
        """Share each folded stretch's weight among the tokens that it touches, or else the next."""
        first, last = (offsets[OWN] for offsets in self.tokens.spans)
        low = np.minimum(np.searchsorted(last, starts, "right"), len(last) - 1)
        high = np.maximum(np.searchsorted(first, ends), low + 1)
        each = weights / (high - low)
        steps = np.bincount(low, each, len(last) + 1) - np.bincount(high, each, len(last) + 1)
        return np.cumsum(steps)[:-1]

    def heat(self, weights: Floats) -> tuple[tuple[int, int, float], ...]:
        """Each token's start, end and weight.

        Tokens that were typed as one character, such as the dots of an ellipsis, are joined again.
        """
        firsts = np.flatnonzero(self.starts >= np.concatenate([[0], self.ends[:-1]]))
        ends = np.maximum.reduceat(self.ends, firsts)
        joint = np.add.reduceat(weights, firsts).round(5)
        return tuple(zip(self.starts[firsts].tolist(), ends.tolist(), joint.tolist(), strict=True))
