"""How many words a text has, exactly as the analysis counts them.

`analysis.text.tokens` defines a word, but needs NumPy, which takes longer to load than a small
file takes to add. A test holds the two to the same counts.
"""

import re
import unicodedata

_APOSTROPHES = "'‘’‚‛ʼ′"
_UNSEEN = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff\ufe0f\ufffc"))
_BEYOND_ASCII = re.compile(r"[A-Za-z]?[^\x00-\x7f]+")
_UNSPACED_SCRIPTS = ("CJK", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR")


class _Shapes(dict[int, str]):
    """Turns a text into its outline: "w" within a word, an apostrophe, or else a space."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        kind = unicodedata.category(character)[0]
        if character in _APOSTROPHES:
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
    if not (text.isascii() or (unicodedata.is_normalized("NFC", text) and _all_seen(text))):
        text = _BEYOND_ASCII.sub(_composed, text)
    outline = " " + text.translate(_SHAPES)
    # One apostrophe between letters opens no new word.
    return outline.count(" w") + outline.count(" 'w") + outline.count("''w")


def _composed(found: re.Match[str]) -> str:
    return unicodedata.normalize("NFC", found[0].translate(_UNSEEN))


def _all_seen(text: str) -> bool:
    return not any(chr(code) in text for code in _UNSEEN)
