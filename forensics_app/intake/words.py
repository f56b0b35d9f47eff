"""How many words a text has, exactly as the analysis counts them.

`analysis.text.tokens` defines a word, but needs NumPy, which takes longer to load than a small
file takes to add. A test holds the two to the same counts.
"""

import unicodedata

from analysis.text.folding import CHARACTER_FOLDING, fold

_UNSPACED_SCRIPTS = ("CJK", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR")


class _Shapes(dict[int, str]):
    """Turns a text into its outline: "w" within a word, an apostrophe, or else a space."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        kind = unicodedata.category(character)[0]
        if character == "'":
            shape = "'"
        elif kind in "LM" and unicodedata.name(character, "").startswith(_UNSPACED_SCRIPTS):
            shape = " w "
        else:
            shape = "w" if kind in "LMN" else " "
        self[code] = shape
        return shape


_SHAPES = _Shapes()


def word_count(text: str) -> int:
    """Runs of letters and digits; in scripts that are written without spaces, characters."""
    outline = " " + fold(text, CHARACTER_FOLDING).translate(_SHAPES)
    # One apostrophe between letters opens no new word.
    return outline.count(" w") + outline.count(" 'w") + outline.count("''w")
