"""Wording that a writer does not choose anew each time: greetings, sign-offs, forms and links.

Anyone who uses the same form or greeting would otherwise match on dozens of n-grams at once.
"""

import re
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from itertools import chain, islice, takewhile

from analysis.text.spans import Span, merged

FEWEST_WRITINGS = 3
LEAST_SHARE = 0.05  # of the writer's writings
_EDGE_CLAUSES = 8
_EDGE_CHARACTERS = 400
_NAMING_WORDS = 4  # a clause this short may be a greeting, whatever name stands in it
_CLAUSE = re.compile(r"\S(?:[^\n.!?:;,]++|[.!?:;,](?!\s|$))*+[.!?:;,]?")
_PARAGRAPH = re.compile(r"[^\n]+")
_LONGEST_LABEL = 31
_LABEL = re.compile(r"(?<!\S)[^\W\d][\w/-]++:\Z")
_ENDS_LABEL = re.compile(r":(?!\S)")
_ZEROS = re.compile("00+")
_LINK = re.compile(r"(?:https?://|www\.)\S+|(?<![\w.+-])[\w.+-]{1,64}+@[\w-]+\.[\w.-]*\w")

Place = tuple[Span, str]
"""A clause, paragraph or label, and the key by which it is compared."""


class _WordCharacters(dict[int, str]):
    """For `str.translate`: a letter stays, a digit becomes 0, and anything else a space."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        in_word = character.isalnum() or character == "_"
        self[code] = "0" if character.isdecimal() else character if in_word else " "
        return self[code]


_WORD_CHARACTERS = _WordCharacters()


def links(folded: str) -> list[Span]:
    """Web and mail addresses."""
    if not any(sign in folded for sign in ("://", "www.", "@")):
        return []
    return [found.span() for found in _LINK.finditer(folded)]


def stock_of(texts: Sequence[str]) -> set[str]:
    """The openings, closings, paragraphs and labels that recur in one writer's folded texts."""
    return _stock(texts)[0]


def stock_in(folded: str, stock: Container[str]) -> list[Span]:
    """Where the text has this wording. A clause counts only if all before or after it does."""
    edges = (
        takewhile(lambda place: place[1] in stock, clauses) for clauses in _edge_clauses(folded)
    )
    anywhere = (place for place in _paragraphs_and_labels(folded) if place[1] in stock)
    return merged([span for span, _ in chain(*edges, anywhere)])


def stock_and_links(texts: Sequence[str]) -> tuple[list[list[Span]], set[str]]:
    """Where one writer's folded texts have their stock wording and links; and that wording."""
    stock, keys = _stock(texts)
    cuts = [
        [*links(text), *(() if own.isdisjoint(stock) else stock_in(text, stock))]
        for text, own in zip(texts, keys, strict=True)
    ]
    return cuts, stock


def _stock(texts: Sequence[str]) -> tuple[set[str], list[set[str]]]:
    """The keys that recur, and each text's keys that were looked at.

    Clauses are read inwards from each end of a text, for as long as they turn out to be stock.
    """
    fewest = max(min(FEWEST_WRITINGS, len(texts) // 2), 2, LEAST_SHARE * len(texts))
    keys = [{key for _, key in _paragraphs_and_labels(text)} for text in texts]
    # Each end of each text: its keys, its further clauses, and the key of the last that was read.
    ends = [
        (own, clauses, "")
        for text, own in zip(texts, keys, strict=True)
        for clauses in _edge_clauses(text)
    ]
    stock: set[str] = set()
    reading, waiting = ends, ends[:0]
    while reading:
        for own, clauses, _ in reading:
            if place := next(clauses, None):
                own.add(place[1])
                waiting.append((own, clauses, place[1]))
        writings = Counter(chain.from_iterable(keys))
        stock = {key for key, count in writings.items() if key and count >= fewest}
        reading = [end for end in waiting if end[2] in stock]
        waiting = [end for end in waiting if end[2] not in stock]
    return stock, keys


def _edge_clauses(text: str) -> tuple[Iterator[Place], Iterator[Place]]:
    """The text's clauses from its start, and those from its end."""
    opening = _CLAUSE.finditer(text, 0, _EDGE_CHARACTERS)
    closing = list(_CLAUSE.finditer(text, max(len(text) - _EDGE_CHARACTERS, 0)))[::-1]
    return map(_place, islice(opening, _EDGE_CLAUSES)), map(_place, closing[:_EDGE_CLAUSES])


def _paragraphs_and_labels(text: str) -> Iterator[Place]:
    yield from map(_place, _PARAGRAPH.finditer(text))
    for colon in _ENDS_LABEL.finditer(text):  # much quicker to find than a label's start
        if label := _LABEL.search(text, max(colon.start() - _LONGEST_LABEL, 0), colon.end()):
            yield _place(label)


def _place(found: re.Match[str]) -> Place:
    return found.span(), _key(found[0][:_EDGE_CHARACTERS])


def _key(part: str) -> str:
    """The words, whatever their capitals and numbers, and in a short clause whatever the names."""
    words = part.translate(_WORD_CHARACTERS).split()
    if len(words) <= _NAMING_WORDS:
        words[1:] = ["_" if len(word) > 1 and word.istitle() else word for word in words[1:]]
    label = ":" if words and part.endswith(":") else ""
    return _ZEROS.sub("0", " ".join(words).lower()) + label
