"""Wording that a writer does not choose anew each time: greetings, sign-offs, forms and links.

Anyone who uses the same form or greeting would otherwise match on dozens of n-grams at once.
"""

import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import takewhile

from analysis.text.spans import Span, merged, without

FEWEST_WRITINGS = 3
LEAST_SHARE = 0.05  # of the writer's writings
_EDGE_CLAUSES = 8
_EDGE_CHARACTERS = 400
_NAMING_WORDS = 4  # a clause this short may be a greeting, whatever name stands in it
_CLAUSE = re.compile(r"\S(?:[^\n.!?:;,]|[.!?:;,](?!\s|$))*+[.!?:;,]?")
_PARAGRAPH = re.compile(r"[^\n]+")
_LABEL = re.compile(r"(?<!\S)[^\W\d][\w/-]{1,30}+:(?!\S)")
_WORD = re.compile(r"\w+")
_DIGITS = re.compile(r"\d+")
_LINK = re.compile(r"(?:https?://|www\.)\S+|(?<![\w.+-])[\w.+-]{1,64}+@[\w-]+\.[\w.-]*\w")


def links(folded: str) -> list[Span]:
    """Web and mail addresses."""
    if not any(sign in folded for sign in ("://", "www.", "@")):
        return []
    return [found.span() for found in _LINK.finditer(folded)]


def stock_of(texts: Sequence[str]) -> set[str]:
    """The openings, closings, paragraphs and labels that recur in one writer's folded texts."""
    writings = Counter(
        key
        for text in texts
        for key in {_key(text, span) for place in _places(text) for span in place}
    )
    fewest = max(min(FEWEST_WRITINGS, len(texts) // 2), 2, LEAST_SHARE * len(texts))
    return {key for key, count in writings.items() if key and count >= fewest}


def stock_in(folded: str, stock: Container[str]) -> list[Span]:
    """A clause is stock only if all between it and the text's start or end is too."""

    def is_stock(span: Span) -> bool:
        return _key(folded, span) in stock

    opening, closing, anywhere = _places(folded)
    return merged(
        [*takewhile(is_stock, opening), *takewhile(is_stock, closing), *filter(is_stock, anywhere)]
    )


def without_stock(texts: Sequence[str]) -> tuple[list[str], set[str]]:
    """One writer's folded texts without their stock wording and links, and that wording."""
    stock = stock_of(texts)
    cuts = ([*links(text), *(stock_in(text, stock) if stock else ())] for text in texts)
    return list(map(without, texts, cuts)), stock


def _places(text: str) -> tuple[Iterable[Span], Iterable[Span], Iterator[Span]]:
    """Clauses from the start, clauses from the end, and all paragraphs and labels."""
    opening, closing = (
        [found.span() for found in _CLAUSE.finditer(text, max(start, 0), start + _EDGE_CHARACTERS)]
        for start in (0, len(text) - _EDGE_CHARACTERS)
    )
    patterns = (_PARAGRAPH, _LABEL) if ":" in text else (_PARAGRAPH,)
    anywhere = (found.span() for pattern in patterns for found in pattern.finditer(text))
    return opening[:_EDGE_CLAUSES], closing[::-1][:_EDGE_CLAUSES], anywhere


def _key(text: str, span: Span) -> str:
    """The words, whatever their capitals and numbers, and in a short clause whatever the names."""
    part = text[span[0] : min(span[1], span[0] + _EDGE_CHARACTERS)]
    words = _WORD.findall(part)
    if len(words) <= _NAMING_WORDS:
        words[1:] = ["_" if len(word) > 1 and word.istitle() else word for word in words[1:]]
    label = ":" if words and part.endswith(":") else ""
    return _DIGITS.sub("0", " ".join(words).lower()) + label
