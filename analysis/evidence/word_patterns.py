"""Searching each distinct token once, for a regular expression that cannot leave a word."""

from collections.abc import Callable

import numpy as np
import regex

from analysis.arrays import Bools, Ints
from analysis.evidence.token_index import TokenIndex

_CLASS = r"\[(?:[a-z]-[a-z]|[A-Z]-[A-Z]|[0-9]-[0-9]|\w|\\[wd])++\]"
_SIGN = r"\((?:\?:|(?![?*]))|[|)*+?]|\{[0-9]+(?:,[0-9]*)?\}"
_WITHIN_WORDS = regex.compile(rf"(?:\(\?i\))?(?:\w|\\[bwd]|{_CLASS}|{_SIGN})++")
_WORD_CHARACTER = regex.compile(r"\w")


def stays_within_words(source: str) -> bool:
    """Whether it has only letters, digits, \\w, \\d and \\b, in groups, classes and repeats."""
    return bool(_WITHIN_WORDS.fullmatch(source))


class DistinctTokens:
    """An index's distinct tokens as one text, with one of them a line.

    `splits` are the offsets at which a token ends within what an expression takes for one word, as
    in "snake_case". The passages that hold them must be read in full.
    """

    def __init__(self, index: TokenIndex) -> None:
        self._index, self._text = index, "\n".join(index.forms)
        lengths = np.array([len(form) + 1 for form in index.forms])
        self._origins = np.cumsum(lengths) - lengths
        opens, closes = (_in_word([form[edge] for form in index.forms]) for edge in (0, -1))
        joined = closes[index.form_of[:-1]] & opens[index.form_of[1:]]
        self.splits: Ints = index.starts[1:][joined & (index.starts[1:] == index.ends[:-1])]

    def hits(self, scan: Callable[[str], Ints]) -> Ints:
        """Hits × their start and end in the index's passages. `scan` gives those in one text."""
        index, spans = self._index, scan(self._text)
        forms = np.searchsorted(self._origins, spans[:, 0], "right") - 1
        if not len(forms):
            return spans
        within = np.repeat(spans - self._origins[forms, None], index.uses[forms], axis=0)
        return np.asarray(within + index.starts[index.places_of(forms.tolist()), None])


def _in_word(characters: list[str]) -> Bools:
    worded = set(_WORD_CHARACTER.findall("".join(set(characters))))
    return np.array([character in worded for character in characters])
