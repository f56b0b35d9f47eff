"""Classing each token as a word of style, a subject word, a name or a mark."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np

import resources
from analysis.arrays import Bools, Ints, Keys
from analysis.evidence.habits import spelling
from analysis.evidence.matching import Body
from analysis.evidence.queries import literal
from analysis.evidence.token_index import TokenIndex
from analysis.text.masking import content_words
from analysis.text.tokens import tokenise

STYLE, GENERAL, MARK, SUBJECT, NAME, OTHER = range(6)
"""A function word, stance word or misspelling; a word that goes with any subject; punctuation; a
subject word; a name; and what is never listed.
"""

_BEFORE_A_SENTENCE = frozenset('\n.!?"(:¿¡')
_DIGIT = re.compile(r"\d")
_EXPRESSIVE = re.compile(r"([aeou])\1\1|^.?([hj][aeiou])\2+[hj]?$", re.I)  # "sooo", "jajaja"
_ADVERBS = {"ly": "", "ily": "y", "ably": "able", "ibly": "ible", "ically": "ic"}
_ALSO_NAMES, _ALSO_ACRONYMS = ("Will", "May"), ("US", "IT")
# A quotation mark may open or close. "He" or "she" says whom a text is about, as "@" does.
_UNLISTED = re.compile(r"[\"'@]|s?he(?:'d|'ll|'s)?|hi[ms]|hers?|\d.*")


@dataclass(frozen=True)
class TokenKinds:
    """The class of each token of a body's index, from `STYLE` to `OTHER`."""

    kinds: Ints
    bound: Bools  # it goes on from the token before, within a set phrase


@dataclass(frozen=True)
class Lexicon:
    """Classes tokens: by word lists in English, and otherwise by the case's `common` words."""

    language: str
    common: Keys

    def kinds_in(self, body: Body) -> TokenKinds:
        index = body.index()
        kinds = self._of_forms(index)[index.form_of]
        kinds[_names(index, kinds, self.language)] = NAME
        after_at = np.flatnonzero(np.isin(index.form_of, index.spelled("@"))) + 1
        kinds[after_at[index.touches_last(after_at)]] = OTHER
        bound = np.zeros(len(kinds), bool)
        present = set(map(str.lower, index.forms))
        listed = _set_phrases() if self.language == "en" else {}
        for phrase in (literal(one) for one, words in listed.items() if words <= present):
            for first in index.token_at(body.find(phrase).starts).tolist():
                own = slice(first, first + len(phrase.tokens))
                kinds[own] = np.where(kinds[own] == MARK, MARK, STYLE)
                bound[own][1:] = True
        return TokenKinds(kinds, bound)

    def _of_forms(self, index: TokenIndex) -> Ints:
        if self.language == "en":
            words = np.array([_english_kind(form) for form in index.forms])
        else:
            tokens, words = tokenise(index.forms), np.full(len(index.forms), STYLE)
            words[tokens.text_of[content_words(tokens, self.common)]] = SUBJECT
        unlisted = _which(index, lambda form: _UNLISTED.fullmatch(form.lower()))
        unlisted |= _which(index, _DIGIT.search) & (words == SUBJECT)
        conditions = [unlisted, index.is_mark, _which(index, _EXPRESSIVE.search), index.is_word]
        return np.select(conditions, [OTHER, MARK, STYLE, words], OTHER)


def _which(index: TokenIndex, test: Callable[[str], object]) -> Bools:
    """Whether each of the index's forms passes a test."""
    return np.array([bool(test(form)) for form in index.forms])


def _names(index: TokenIndex, kinds: Ints, language: str) -> Bools:
    """Which tokens are names: words that somewhere have a capital inside a sentence.

    A word in all capitals is taken for emphasis.
    """

    def tokens(test: Callable[[str], object]) -> Bools:
        return np.asarray(_which(index, test)[index.form_of])

    titled = tokens(lambda form: form[0].isupper() and not form.isupper() and form[:2] != "I'")
    opens = np.roll(tokens(_BEFORE_A_SENTENCE.__contains__), 1)
    within = titled & ~opens & (language != "de")  # German gives every noun a capital
    named = within & (kinds == SUBJECT)
    # "Pat, Please ring" was two lines, so a listed word is a name only as in "Acme Best Foods".
    listed = (np.roll(named, 1) & np.roll(named, -1)) | tokens(_ALSO_NAMES.__contains__)
    acronym = tokens(_ALSO_ACRONYMS.__contains__) & ~np.roll(tokens(str.isupper), 1)
    return np.asarray(np.isin(index.form_of, index.form_of[named]) | (within & listed) | acronym)


def _english_kind(form: str) -> int:
    """The class of an English word. A misspelling is style, whatever the word means."""
    word = form.lower()
    if word in _listed_kinds():
        return _listed_kinds()[word]
    if spelling.is_unlisted(word) and form == word:
        dropped_g = word.endswith("in") and spelling.is_common(f"{word}g")
        return STYLE if dropped_g or spelling.correction(word) else SUBJECT
    stems = (word.removesuffix(end) + stem for end, stem in _ADVERBS.items() if word.endswith(end))
    return STYLE if any(len(stem) > 3 and spelling.is_common(stem) for stem in stems) else SUBJECT


def _listed(name: str) -> str:
    lines = (resources.FOLDER / name).read_text("utf-8").splitlines()
    return " ".join(line for line in lines if not line.startswith("#"))


@cache
def _listed_kinds() -> dict[str, int]:
    lists = {"general-words.txt": GENERAL, "habit-words.txt": STYLE}
    return {word: kind for name, kind in lists.items() for word in _listed(name).split()}


@cache
def _set_phrases() -> dict[str, set[str]]:
    """Each set phrase, with its words."""
    phrases = filter(None, _listed("set-phrases.txt").split(","))
    return {phrase: set(re.findall(r"[\w']+", phrase.lower())) for phrase in phrases}
