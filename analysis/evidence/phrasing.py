"""The runs of tokens in a body of texts that could be quoted as a phrase with no subject word."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from analysis.arrays import Bools, Ints, Keys
from analysis.evidence.kinds import GENERAL, MARK, NAME, STYLE, SUBJECT, TokenKinds
from analysis.evidence.token_index import TokenIndex
from analysis.features.ngrams import runs

LONGEST = 7  # tokens
_STOPS, _DASHES, _OPENING, _CLOSING = ".!?。！？", "-/_", "([{<", ")]}>"
_ARTICLES = ("the", "a", "an")


@dataclass(frozen=True)
class Runs:
    """Runs of tokens, each with its key, its first token and its length in tokens.

    The same words and marks have the same key in any body.
    """

    keys: Keys
    firsts: Ints
    lengths: Ints

    def where(self, chosen: Bools | Ints | slice) -> "Runs":
        return Runs(self.keys[chosen], self.firsts[chosen], self.lengths[chosen])


def all_runs(keys: Keys) -> Iterator[tuple[Keys, Ints, Ints]]:
    """For each length up to `LONGEST`: the keys, first tokens and last tokens of all runs."""
    return runs(keys, np.zeros(len(keys), int), range(1, min(LONGEST, len(keys)) + 1))


def quotable_runs(index: TokenIndex, found: TokenKinds, usable: Bools) -> Runs:
    """The runs of usable tokens that could be listed as a phrase of style.

    Such a run stays in one sentence, cuts no compound or set phrase, and has no subject word.
    """
    kinds, places = found.kinds, np.arange(len(found.kinds))
    word, mark, touches = index.is_word[index.form_of], kinds == MARK, index.touches_last(places)

    def among(forms: str | tuple[str, ...]) -> Bools:
        wanted = [number for form in forms for number in index.spelled(form)]
        return np.isin(index.form_of, wanted)

    # "so-called", "and/or" and "example.org" are not cut, and nor is a run of marks.
    links = mark & touches & np.roll(touches & word, -1) & np.roll(word, 1)
    links &= among(_DASHES + ".")
    in_run = mark & touches & np.roll(mark, 1)
    goes_on = found.bound | links | np.roll(links, 1) | in_run
    stop = among(_STOPS) & ~links & ~np.roll(found.bound, -1) & ~found.bound
    lone_stop = stop & ~in_run & ~np.roll(in_run, -1)
    ends_sentence = lone_stop | (stop & ~among("."))
    can_open = ~goes_on & ~(lone_stop & ~np.roll(word, -1)) & ~among(_CLOSING)
    article, same_mark = among(_ARTICLES), in_run & (index.form_of == np.roll(index.form_of, 1))
    can_close = ~np.roll(goes_on, -1) & ~(among(_OPENING) & ~in_run)
    barred = _before(~(np.isin(kinds, (STYLE, GENERAL, MARK)) & usable))
    words, styled = _before(word), _before((kinds == STYLE) & ~article)
    sentences = _before(np.roll(ends_sentence, 1) & ~in_run)
    parts, unbroken = [], np.cumsum(~in_run)
    for keys, firsts, lasts in all_runs(index.keys()):
        worded = words[lasts + 1] - words[firsts]
        # Marks with no word are a phrase only as one run, such as "?!", or the start of a "!!!!".
        marks_alone = (worded == 0) & (unbroken[lasts] == unbroken[firsts])
        whole = can_open[firsts] & (can_close[lasts] | (marks_alone & same_mark[lasts]))
        whole &= (barred[lasts + 1] == barred[firsts]) & ((worded > 2) | ~article[lasts])
        # The last sentence's stop may open a phrase, to show how a sentence begins: ". But".
        whole &= sentences[lasts + 1] == sentences[np.minimum(firsts + 1 + stop[firsts], lasts + 1)]
        whole &= marks_alone | (styled[lasts + 1] > styled[firsts])
        parts.append((keys[whole], firsts[whole], (lasts - firsts + 1)[whole]))
    return Runs(*map(np.concatenate, zip(*parts, strict=True)))


def without_spaced_marks(found: Runs, index: TokenIndex) -> Runs:
    """The runs that have no space between two marks, as ": )" has."""
    mark = index.is_mark[index.form_of]
    spaced = _before(mark & np.roll(mark, 1) & ~index.touches_last(np.arange(len(mark))))
    return found.where(spaced[found.firsts + found.lengths] == spaced[found.firsts + 1])


def subject_runs(index: TokenIndex, found: TokenKinds, usable: Bools) -> Runs:
    """Each usable subject word and name. An initial is neither."""
    initial = np.array([len(form) == 1 and form.isascii() for form in index.forms])[index.form_of]
    places = np.flatnonzero(np.isin(found.kinds, (SUBJECT, NAME)) & usable & ~initial)
    return Runs(index.keys(places), places, np.ones_like(places))


def _before(flags: Bools) -> Ints:
    """How many flags are set before each place, with one more entry for the end."""
    return np.concatenate([[0], np.cumsum(flags)])
