"""A questioned text, with each token's place in the folded text and in the text as typed."""

from dataclasses import dataclass

import numpy as np

from analysis.arrays import Floats, Ints
from analysis.evidence.concordance import joined_to_last
from analysis.text.offsets import Traced
from analysis.text.tokens import BREAK, SPACE, Tokens, tokenise

OWN = slice(1, -1)
"""A text's tokens, without the two breaks that frame them."""

_LONGEST_PHRASE = 5
_FAINTEST = 0.005
# A long text's score is spread over more tokens, so each phrase holds less of it.
_LONG_TOKENS, _FAINTEST_IF_LONG = 1_000, 0.0001


@dataclass(frozen=True)
class MarkedText:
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
        """Tokens that were one character as typed, as the dots of an ellipsis, are one again."""
        firsts = np.flatnonzero(self.starts >= np.concatenate([[0], self.ends[:-1]]))
        ends = np.maximum.reduceat(self.ends, firsts)
        joint = np.add.reduceat(weights, firsts).round(5)
        return tuple(zip(self.starts[firsts].tolist(), ends.tolist(), joint.tolist(), strict=True))

    def weightiest(self, weights: Floats) -> list[slice]:
        """Readable runs of tokens, those with most weight for their length first."""
        tokens = self.tokens
        classes, codes = tokens.classes[tokens.starts], tokens.codes[tokens.starts]
        # A run of one mark, such as "!!!", is not cut.
        goes_on = ~tokens.is_word & joined_to_last(tokens) & (codes == np.roll(codes, 1))
        # Nor does a phrase begin with the last sentence's ordinary full stop.
        spaced = tokens.classes[tokens.ends % len(tokens.classes)] <= BREAK
        plain_stop = (codes == ord(".")) & spaced & (np.roll(classes, -1) != SPACE)
        can_open = ((classes > BREAK) & ~goes_on & ~plain_stop)[OWN]
        can_close = ((classes > BREAK) & ~np.roll(goes_on, -1))[OWN]
        before = np.concatenate([[0], np.cumsum(weights)])
        breaks = np.concatenate([[0], np.cumsum(classes[OWN] == BREAK)])
        faintest = max(_FAINTEST / max(len(weights) / _LONG_TOKENS, 1), _FAINTEST_IF_LONG)
        runs = []
        for length in range(1, min(_LONGEST_PHRASE, len(weights)) + 1):
            totals = before[length:] - before[:-length]
            whole = can_open[: len(totals)] & can_close[length - 1 :]
            starts = np.flatnonzero(
                whole & (breaks[length:] == breaks[:-length]) & (totals > faintest)
            )
            merits = (totals[starts] / length**0.4).round(4)
            runs += [
                (-merit, start, length)
                for merit, start in zip(merits.tolist(), starts.tolist(), strict=True)
            ]
        return [slice(start, start + length) for _, start, length in sorted(runs)]
