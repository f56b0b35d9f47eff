"""Stretches that were not scored as they stand, in plain words."""

from analysis.corpus.limits import QUOTATION_WORDS
from analysis.prose import listing
from analysis.record import UnscoredKind
from analysis.text.disguise import in_cyrillic, in_latin, is_invisible, ordinary_letter

TITLE = "Not scored as it stands"
KINDS: dict[UnscoredKind, str] = {
    "copied": "Copied passage",
    "quoted": "Quotation",
    "stock": "Stock wording",
    "link": "Link",
    "disguised": "Disguised word",
}
MEANINGS: dict[UnscoredKind, str] = {
    "copied": "It stands word for word, or nearly, in the known or reference writings. Anyone who"
    " saw it could copy it, so it was left out and speaks for nobody.",
    "quoted": f"It is {QUOTATION_WORDS} words or more between quotation marks. Those may be someone"
    " else’s words, and would point at that person, so it was left out and speaks for nobody.",
    "stock": "It recurs in the case’s writings, as a greeting or a form does. Anyone could use it,"
    " so it was left out and speaks for nobody.",
    "link": "Nobody words an address in their own way, so it was left out.",
    "disguised": "It holds invisible or look-alike characters, and was scored as the plain word."
    " Software can put them there, as well as a writer who is hiding.",
}


def kind_of(kind: UnscoredKind, words: str) -> str:
    """The name of a stretch's kind. A disguised word's odd characters follow, by their codes."""
    if kind != "disguised":
        return KINDS[kind]
    latin = in_latin(words) != words or in_cyrillic(words) == words
    odd = dict.fromkeys(
        f"U+{ord(c):04X}"
        for c in words
        if is_invisible(c)
        or ordinary_letter(c) != c
        or (in_latin(c) != c if latin else c.isascii() and c.isalpha())
    )
    return KINDS[kind] + (f" ({listing(list(odd), 3)})" if odd else "")
