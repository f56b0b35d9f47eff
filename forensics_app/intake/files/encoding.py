"""Decode bytes to text, for every reader."""

import codecs
import logging
import re
from functools import lru_cache
from typing import NamedTuple

import webencodings

from analysis.errors import PenmarkError
from forensics_app.intake.remedies import NAME_ENCODING

WESTERN = "cp1252"
WORDS_SHOWN = 12  # for the analyst to check, where Windows-1252 was assumed
_ANY_BYTES = "latin-1"  # never fails, so the library does not go on to guess
# All of Windows' code pages for alphabets have this punctuation at the same bytes.
_CODE_PAGE_DEPENDENT = re.compile(r"[^\0-\x7f‘’“”–—…•\xa0]")
_MOST_ACCENTED = 0.5  # of a text's letters; Cyrillic or Greek under another code page has more
# Windows' numbers for the encodings that Python does not call "cp" and the number.
_CODE_PAGES = {1200: "utf-16le", 20127: "ascii", 20866: "koi8-r", 21866: "koi8-u", 54936: "gb18030"}
_CODE_PAGES |= {10000: "macintosh", 38598: "iso-8859-8", 51932: "euc-jp", 51949: "euc-kr"}
_CODE_PAGES |= dict.fromkeys((50220, 50221, 50222), "iso-2022-jp")
_CODE_PAGES |= {28590 + part: f"iso-8859-{part}" for part in range(1, 16)}

logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())


class Decoded(NamedTuple):
    """A text, and whether its encoding was a guess."""

    text: str
    assumed: bool  # neither the bytes, a label nor the analyst settled the encoding


def decode(
    data: bytes, declared: str | None = None, chosen: str | None = None, usual: str = WESTERN
) -> Decoded:
    """Decode by a byte order mark, or else by the first likely encoding that fits the bytes.

    `declared` is the file's own label, `chosen` is the analyst's, and `usual` is the last resort.
    """
    from bs4.dammit import UnicodeDammit

    stated = codec_of(declared)
    encodings = [*_candidates(stated, chosen and codecs.lookup(chosen).name, usual), _ANY_BYTES]
    found = UnicodeDammit(data, user_encodings=encodings)
    if found.original_encoding == _ANY_BYTES or found.unicode_markup is None:
        if chosen:
            raise PenmarkError(f"it is not text in {chosen}. Name another encoding.")
        raise PenmarkError("it is not text in UTF-8, UTF-16 or Windows-1252.", NAME_ENCODING)
    unlabelled = stated != usual or "ascii" in (declared or "").lower()
    assumed = found.original_encoding == usual and unlabelled and not chosen
    return Decoded(found.unicode_markup.removeprefix("\ufeff"), assumed)


def _candidates(stated: str | None, chosen: str | None, usual: str) -> list[str]:
    if stated and stated != WESTERN:
        return [stated, "utf-8", chosen or usual]
    # Programs put Latin-1's label on anything, and bytes are hardly ever UTF-8 by chance.
    return [chosen] if chosen and not stated else ["utf-8", chosen or usual]


@lru_cache
def codec_of(label: str | None) -> str | None:
    """Python's name for a declared encoding, taken as browsers take it."""
    web = webencodings.lookup(label or "")
    name = web.codec_info.name if web and web.name != "replacement" else label
    try:
        return codecs.lookup("gb18030" if name == "gbk" else name or "").name
    except (LookupError, ValueError):
        return None


def code_page_label(number: int) -> str:
    """The label for one of Windows' code pages, by which Outlook and RTF declare an encoding."""
    return _CODE_PAGES.get(number, f"cp{number}")


def code_page_words(text: str) -> list[str]:
    """The words of a text taken for Windows-1252 that another code page would spell otherwise."""
    return [word for word in text.split() if _CODE_PAGE_DEPENDENT.search(word)]


def affected_words(text: str) -> list[str]:
    """The distinct `code_page_words`. A text that is mostly such letters is refused."""
    words = code_page_words(text)
    accented = len(_CODE_PAGE_DEPENDENT.findall("".join(words)))
    if accented > max(_MOST_ACCENTED * sum(map(str.isalpha, text)), 3):
        raise PenmarkError(
            f"it does not state its encoding, and as Windows-1252 it reads “{words[0][:30]}”.",
            NAME_ENCODING,
        )
    return list(dict.fromkeys(word.strip(".,;:!?\"'()")[:40] for word in words))
