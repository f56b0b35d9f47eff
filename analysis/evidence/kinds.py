"""Telling habits from subject matter and names, in the evidence."""

from functools import cache

import numpy as np

import resources
from analysis.arrays import Bools, Keys
from analysis.text.masking import content_words
from analysis.text.tokens import BREAK, UPPER, Tokens, word_keys

_BEFORE_A_SENTENCE = [ord(mark) for mark in '.!?"(:¿¡']


@cache
def _english_habit_words() -> Keys:
    lines = (resources.FOLDER / "habit-words.txt").read_text("utf-8").splitlines()
    return word_keys([line for line in lines if not line.startswith("#")])


def topic_words(tokens: Tokens, common: Keys, language: str) -> Bools:
    habitual = np.union1d(common, _english_habit_words()) if language == "en" else common
    return content_words(tokens, habitual)


def capitalised_within_sentence(tokens: Tokens) -> Bools:
    """Of a topic word, the sign that it is a name. All capitals are emphasis."""
    capitals = tokens.count(tokens.classes == UPPER)
    titled = (tokens.classes[tokens.starts] == UPPER) & (capitals < tokens.ends - tokens.starts)
    first = tokens.codes[tokens.starts]
    opens = np.isin(first, _BEFORE_A_SENTENCE) | (tokens.classes[tokens.starts] <= BREAK)
    return np.asarray(titled & ~np.roll(opens, 1))
