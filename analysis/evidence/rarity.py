"""How common phrases are among the background's writers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from analysis.arrays import Floats, Ints, Keys
from analysis.background.frequencies import Frequencies
from analysis.features.ngrams import CHARACTERS, LONGEST, TOKENS, WORDS, Scheme, occurrences
from analysis.text.tokens import tokenise

_SPACES, _LONE_I, _LETTER = map(re.compile, ("  +", r"\bi\b", r"\w"))


@dataclass(frozen=True, slots=True)
class Rarity:
    """How common one phrase is among the background's writers.

    For a phrase longer than any that the background lists, the figures are those of its rarest
    part, and so are upper bounds.
    """

    share: float  # of the writers who use it; 0 is "too few to list"
    rate: float  # uses a word
    is_bound: bool  # the phrase's own figures may be far lower

    @property
    def known_share(self) -> float | None:
        """The share that may be printed. None if it is only an upper bound."""
        return None if self.is_bound and self.share else round(self.share, 4)


def rarities(phrases: Sequence[str], frequencies: Frequencies, common: Keys) -> list[Rarity]:
    """The rarity of each folded phrase, whatever its capitals.

    The background lists words without capitals or marks, and tokens as typed. So a phrase with a
    mark is looked up in its usual capitals, and those figures are added. Marks with no word are
    looked up as characters.
    """
    if not phrases:
        return []
    figures, lengths, words = _rarest_parts(phrases, frequencies, Scheme(common, (WORDS,)))
    marked = lengths > words
    if marked.any():
        variants = [_usual_capitals(phrases[number]) for number in np.flatnonzero(marked).tolist()]
        each, _, _ = _rarest_parts([*chain(*variants)], frequencies, Scheme(common, (TOKENS,)))
        firsts = np.cumsum([0, *map(len, variants)])[:-1]
        figures[marked] = np.minimum(figures[marked], np.add.reduceat(each, firsts))
    longest = np.where(marked, LONGEST[TOKENS], LONGEST[WORDS])
    if len(alone := np.flatnonzero(words == 0)):
        marks = [phrases[number] for number in alone.tolist()]
        figures[alone] = _rarest_parts(marks, frequencies, Scheme(common, (CHARACTERS,)))[0]
        longest[alone] = LONGEST[CHARACTERS]
    longer = lengths > longest
    return list(map(Rarity, *np.minimum(figures, 1).T.tolist(), longer.tolist()))


def _usual_capitals(phrase: str) -> list[str]:
    small = _SPACES.sub(" ", phrase.lower())
    usual = _LONE_I.sub("I", small)
    opening = _LETTER.sub(lambda letter: letter[0].upper(), usual, count=1)
    return sorted({small, usual, opening, small.upper()})


def _rarest_parts(
    texts: Sequence[str], frequencies: Frequencies, scheme: Scheme
) -> tuple[Floats, Ints, Ints]:
    """Texts × (share, rate) of the rarest n-gram; and each text's numbers of tokens and words.

    The figures are infinite for a text with no n-gram.
    """
    tokens = tokenise(texts)
    closes = np.append(tokens.text_starts[1:], len(tokens.codes))
    lowest = np.full((len(texts), 2), np.inf)
    parts = [(grams.keys, grams.starts, grams.ends) for grams in occurrences(tokens, scheme)]
    if parts:
        keys, starts, ends = map(np.concatenate, zip(*parts, strict=True))
        text_of = np.searchsorted(tokens.text_starts, starts, "right") - 1
        inside = (starts > tokens.text_starts[text_of]) & (ends < closes[text_of])
        # A text's phrases overlap, so most of their n-grams recur, and are looked up once.
        keys, key_of = np.unique(keys[inside], return_inverse=True)
        shares, rates = frequencies.share_of_writers(keys), frequencies.rates(keys)
        for column, figures in zip(lowest.T, (shares, rates), strict=True):
            np.minimum.at(column, text_of[inside], figures[key_of].astype(float))
    return lowest, np.bincount(tokens.text_of) - 2, tokens.words
