"""What a word is, for the analysis and for the case alike. This module needs no NumPy.

A word is a run of letters and digits, with any single apostrophe between two of them. In scripts
that are written without spaces, each character is a word.
"""

import re
import unicodedata
from functools import cache

from analysis.text.folding import CUT

SPACE, BREAK, MARK, LOWER, UPPER, DIGIT, UNSPACED = range(7)
_UNSPACED_SCRIPTS = ("CJK", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR")


@cache
def character_class(character: str) -> int:
    """One of the seven classes above. Those from `LOWER` on make words."""
    category = unicodedata.category(character)
    if character.isspace():
        return BREAK if character in ("\n", CUT) else SPACE
    if category[0] == "N":
        return DIGIT
    if category[0] not in "LM":
        return MARK
    if unicodedata.name(character, "").startswith(_UNSPACED_SCRIPTS):
        return UNSPACED
    return UPPER if category == "Lu" else LOWER


class _Outlines(dict[int, str]):
    """For `str.translate`: "w" for a character of a word, an apostrophe, or else a space."""

    def __missing__(self, code: int) -> str:
        kind = character_class(chr(code))
        outline = " w " if kind == UNSPACED else "w" if kind >= LOWER else " "
        self[code] = outline
        return outline


_OUTLINES = _Outlines({ord("'"): "'"})
_ASCII_OUTLINES = "".join(_OUTLINES[code] for code in range(128)).ljust(256).encode()
BEYOND_ASCII = re.compile(r"[^\0-\x7f][^\0-\x7f]*")  # faster to find than with +


def words_in(folded: str) -> int:
    """How many words a folded text has."""
    if not folded.isascii():  # these first, since bytes are translated much faster
        folded = BEYOND_ASCII.sub(lambda found: found[0].translate(_OUTLINES), folded)
    outline = b" " + folded.encode().translate(_ASCII_OUTLINES)
    if b"'" not in outline:
        return outline.count(b" w")
    # One apostrophe between letters opens no new word.
    return outline.count(b" w") + outline.count(b" 'w") + outline.count(b"''w")
