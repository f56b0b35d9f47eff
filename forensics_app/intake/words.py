"""How many words a text has as it was typed, by the analysis's own definition."""

from functools import lru_cache

from analysis.text.folding import CHARACTER_FOLDING, fold
from analysis.text.words import BEYOND_ASCII, words_in


def word_count(text: str) -> int:
    """How many words a typed text has."""
    if "&" in text:  # it may open an HTML entity, the only ASCII whose folding changes a count
        return words_in(fold(text, CHARACTER_FOLDING))
    if not text.isascii():
        text = BEYOND_ASCII.sub(lambda found: _folded(found[0]), text)
    return words_in(text)


@lru_cache(maxsize=1024)
def _folded(characters: str) -> str:
    return fold(f".{characters}.", CHARACTER_FOLDING)[1:-1]  # the stops keep its outer spaces
