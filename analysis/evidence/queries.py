"""What the matcher can look for: a literal phrase, one with wildcards, or a regular expression."""

import math
import re
from dataclasses import dataclass
from functools import lru_cache

import regex

from analysis.errors import PenmarkError
from analysis.evidence.token_index import countable_tokens
from analysis.text.folding import CHARACTER_FOLDING, fold

LONGEST_QUERY = 5_000  # characters

_MOST_REPEATS = 100_000  # `regex` writes out a repeat's least count when it compiles
_PLAIN_WORDS = re.compile(r"[A-Za-z]+(?:[ '][A-Za-z]+)*")
_LEAST_COUNT = re.compile(r"\{\s*(\d[\d\s]*)[,}]")
_WILDCARD = re.compile(r"(?<!\*)\*(?!\*)|\?+(?=\w)|(?<=[\w*])\|(?=[\w*?])")


@dataclass(frozen=True, slots=True)
class Wording:
    """A query for a run of whole words and marks."""

    tokens: tuple[str, ...]
    touching: tuple[bool, ...]  # whether each follows the one before with no space between
    match_case: bool = False
    wildcards: frozenset[int] = frozenset()  # the places of the tokens that hold any

    def __str__(self) -> str:
        if not any(self.touching):
            return " ".join(self.tokens)
        gaps = ("" if touches else " " for touches in self.touching)
        return "".join(gap + token for gap, token in zip(gaps, self.tokens, strict=True)).strip()


@dataclass(frozen=True, slots=True)
class Expression:
    """A query that is a regular expression."""

    compiled: "regex.Pattern[str]"


Query = Wording | Expression


@lru_cache(maxsize=4_096)
def literal(phrase: str, *, match_case: bool = False) -> Wording:
    """A query for the same words and marks in the same order, whatever the capitals.

    Spacing matters only between two marks: "; however" finds ";however", but "..." is not ". . .".
    A word or number is found only whole, and "!!" once in any run of two or more.
    """
    if _PLAIN_WORDS.fullmatch(phrase):  # most are, and the catalogue has 1,500 to prepare
        words = tuple(phrase.split())
        return Wording(words, (False,) * len(words), match_case)
    folded = fold(phrase)
    return _wording(folded, folded, match_case)


def wildcard(query: str, *, match_case: bool = False) -> Wording:
    """As `literal`, with wildcards.

    * is any letters of a word, or alone any word; ? before a letter is any one letter; and
    "this|that" is either word. Two or more asterisks together are themselves.
    """

    def as_word(chunk: re.Match[str]) -> str:
        filler = "0" if any(map(str.isdigit, chunk[0])) else "x"
        return _WILDCARD.sub(lambda found: filler * len(found[0]), chunk[0])

    folded = fold(_within_limit(query))
    return _wording(folded, re.sub(r"\S+", as_word, folded), match_case)


def expression(source: str, *, match_case: bool = True) -> Expression:
    """A regular expression. ^ and $ are the ends of a paragraph, and empty matches are no hits."""
    counts = _LEAST_COUNT.findall(_within_limit(source))
    if math.prod(max(int("".join(n.split())[:9]), 1) for n in counts) > _MOST_REPEATS:
        raise PenmarkError(f"The counts in braces in {source} are too large. Use + or *.")
    flags = regex.MULTILINE | (0 if match_case else regex.IGNORECASE)
    try:
        return Expression(regex.compile(re.sub(r"[^\x00-\x7f]", _as_folded, source), flags))
    except (regex.error, ValueError, KeyError, OverflowError, RecursionError) as error:
        raise PenmarkError(f"{source} is not a regular expression: {error}.") from error


def _within_limit(query: str) -> str:
    if len(query) > LONGEST_QUERY:
        raise PenmarkError(f"A query may have {LONGEST_QUERY:,} characters. Shorten this one.")
    return query


def _as_folded(character: re.Match[str]) -> str:
    plain = fold(f"<{character[0]}>", CHARACTER_FOLDING)[1:-1]
    return f"(?:{re.escape(plain)})" if plain == "..." else re.escape(plain)


def _wording(folded: str, shape: str, match_case: bool) -> Wording:
    """`shape` is `folded` with a letter or digit in the place of each wildcard."""
    starts, ends = (offsets[1:-1].tolist() for offsets in countable_tokens([shape]).spans)
    spans = list(map(slice, starts, ends))
    return Wording(
        tuple(folded[span] for span in spans),
        tuple(start == end for start, end in zip(starts, [-1, *ends], strict=False)),
        match_case,
        frozenset(place for place, span in enumerate(spans) if folded[span] != shape[span]),
    )
