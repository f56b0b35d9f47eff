"""How many words a text has as it was typed, by the analysis's own definition."""

from analysis.text.folding import CHARACTER_FOLDING, fold
from analysis.text.words import words_in


def word_count(text: str) -> int:
    """The later steps of folding change no count, so they are left out."""
    return words_in(fold(text, CHARACTER_FOLDING))
