"""Character n-grams of folded texts, spaces included."""

from collections.abc import Sequence

import numpy as np

from analysis.features.tally import Features, ngrams
from analysis.text.tokens import scramble, tokenise


def character_ngrams(texts: Sequence[str], lengths: range, *, small: bool = False) -> Features:
    """Every run of so many characters. If `small`, capitals are ignored."""
    tokens = tokenise(texts)
    sizes = np.array([len(text) for text in texts])
    text_of = np.repeat(np.arange(len(texts)), sizes)
    starts = np.arange(len(text_of)) - (np.cumsum(sizes) - sizes)[text_of]
    codes = (tokens.small_codes if small else tokens.codes)[
        tokens.text_starts[text_of] + 1 + starts
    ]
    return ngrams(
        Features(scramble(codes.astype(np.uint64) + 1), text_of, starts, starts + 1), lengths
    )
