"""Classic measures of style, for many folded texts at once."""

import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from analysis.arrays import Floats, Ints
from analysis.features.tally import counted
from analysis.features.words import Words, english_stop_words, words_of

_HABITS = {
    "Commas": r",",
    "Semicolons and colons": r"[;:](?=\s|$)",
    "Exclamation marks": r"!",
    "Question marks": r"\?",
    "Ellipses": r"\.{2,}",
    "Dashes": r"-{2,}| - ",
    "Brackets": r"\(",
    "Apostrophes within words": r"\w'\w",
    "Double spaces": r" {2,}",
}
_SHOUTED = re.compile(r"\b[^\W\d_]{2,}\b")
# After an ellipsis, an abbreviation or quoted speech, a small letter is no writer's habit.
_GOES_ON = re.compile(
    r"""(?i)(?:\.\.|\b(?:[a-z]\.[a-z]|etc|vs|approx|inc|ltd|co|corp)\.[,;)]*|[?!]["')]+,?) *\Z"""
)


def measures(texts: Sequence[str], english: bool = True) -> dict[str, Floats]:
    """Measures of density, readability and richness, by name, each with one value a text."""
    words = words_of(texts)
    length = _per_text(words, len(texts))
    sentences = np.bincount(
        words.text_of[np.diff(words.sentence_of, prepend=-1) > 0], minlength=len(texts)
    )
    sentence_length = length / np.maximum(sentences, 1)

    def mean(values: Floats | Ints) -> Floats:
        return np.asarray(np.bincount(words.text_of, values, len(texts)) / length)

    found = {
        "Characters a word": mean(words.ends - words.starts),
        "Words a sentence": sentence_length,
        **_richness(words, length),
    }
    if english:
        syllables = _syllables(texts, words)
        stop_words = np.isin(words.keys, english_stop_words())
        found |= {
            "Syllables a word": mean(syllables),
            "Flesch-Kincaid grade": 0.39 * sentence_length + 11.8 * mean(syllables) - 15.59,
            "Gunning fog index": 0.4 * (sentence_length + mean(100 * (syllables >= 3))),
            "Stop words in 100 words": mean(100 * stop_words),
        }
    return found


def richness(texts: Sequence[str]) -> dict[str, Floats]:
    """Those of the `measures` that depend on a text's length."""
    words = words_of(texts)
    return _richness(words, _per_text(words, len(texts)))


def typing_habits(texts: Sequence[str]) -> dict[str, Floats]:
    """Rates of punctuation and capitals, by name, each with one value a text."""
    words = words_of(texts)
    counts = {
        name: [len(re.findall(pattern, text)) for text in texts]
        for name, pattern in _HABITS.items()
    }
    counts["Words in capitals"] = [sum(map(str.isupper, _SHOUTED.findall(text))) for text in texts]
    length = _per_text(words, len(texts))
    found = {f"{name} in 100 words": 100 * np.array(row) / length for name, row in counts.items()}
    firsts = np.flatnonzero(np.diff(words.sentence_of, prepend=-1) > 0)
    openings = [
        (row, at)
        for row, at in np.transpose([words.text_of[firsts], words.starts[firsts]]).tolist()
        if not (texts[row][at].islower() and _GOES_ON.search(texts[row], max(at - 12, 0), at))
    ]
    text_of = np.array([row for row, _ in openings], int)
    small = [texts[row][at].islower() for row, at in openings]
    sentences = np.maximum(np.bincount(text_of, minlength=len(texts)), 1)
    found["Small first letters in 100 sentences"] = (
        100 * np.bincount(text_of, small, len(texts)) / sentences
    )
    return found


def _per_text(words: Words, texts: int) -> Ints:
    """How many words each text has; at least one, to divide by."""
    return np.asarray(np.maximum(np.bincount(words.text_of, minlength=texts), 1))


def _richness(words: Words, length: Ints) -> dict[str, Floats]:
    """Yule's K and Honoré's R, for each text."""
    table = counted(words, len(length)).table.astype(float)
    types, once = np.diff(table.indptr), (table == 1).sum(axis=1)
    repeats = np.maximum(table.power(2).sum(axis=1) - length, 0)
    # Honoré's R has no value when no word recurs; it is then taken as if one did.
    recurring = np.maximum(types - once, 1) / np.maximum(types, 1)
    return {"Yule's K": 1e4 * repeats / length**2, "Honoré's R": 100 * np.log(length) / recurring}


def _syllables(texts: Sequence[str], words: Words) -> Ints:
    _, firsts, kind_of = np.unique(words.keys, return_index=True, return_inverse=True)
    places = np.transpose([words.text_of[firsts], words.starts[firsts], words.ends[firsts]])
    counts = [_syllables_in(texts[row][start:end].lower()) for row, start, end in places.tolist()]
    return np.array(counts, int)[kind_of]


@lru_cache(maxsize=200_000)
def _syllables_in(word: str) -> int:
    import textstat

    return max(1, int(textstat.syllable_count(word[:60])))
