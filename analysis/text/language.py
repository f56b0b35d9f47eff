"""Which language a text is in."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from threading import Lock
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from py3langid.langid import LanguageIdentifier

SAMPLE_CHARACTERS = 1_500
# Slang and short texts often look most like a neighbouring language, by a narrow margin.
_CLEARLY_LIKELIER = 8
NO_LANGUAGE = "zxx"
_LISTED = """
    af:Afrikaans am:Amharic ar:Arabic bg:Bulgarian bn:Bengali ca:Catalan cs:Czech cy:Welsh
    da:Danish de:German el:Greek en:English es:Spanish et:Estonian fa:Persian fi:Finnish
    fr:French ga:Irish gu:Gujarati he:Hebrew hi:Hindi hr:Croatian hu:Hungarian hy:Armenian
    id:Indonesian it:Italian ja:Japanese ka:Georgian ko:Korean la:Latin lt:Lithuanian lv:Latvian
    ms:Malay nl:Dutch no:Norwegian pa:Punjabi pl:Polish pt:Portuguese ro:Romanian ru:Russian
    sk:Slovak sl:Slovene so:Somali sq:Albanian sr:Serbian sv:Swedish sw:Swahili ta:Tamil
    te:Telugu th:Thai tl:Tagalog tr:Turkish uk:Ukrainian ur:Urdu vi:Vietnamese zh:Chinese
"""
# No other language uses these much. They spare most English cases the identifier, which takes half
# a second to load.
_ENGLISH = frozenset(
    re.findall(
        r"\S+",
        """the and that with this have you your for not but are it they from what there would about
        which been were when just she his has can if or my be at of to i'm it's don't can't
        didn't that's you're i've i'll any how who why our out get got one some than then them their
        could should know think because him had did does its only really very people going into""",
    )
)
_PLAINLY_ENGLISH = 0.16, 4  # their least share of the words, and how many distinct ones
_BEYOND_ASCII = 0.05  # the most of its characters: an accent, a pound sign or an emoji
_LOADING = Lock()
_NAMES = dict(entry.split(":") for entry in _LISTED.split())


def name_of(code: str) -> str:
    return _NAMES.get(code, f"ISO 639 code {code}")


@cache
def _identifier() -> "LanguageIdentifier":
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)


def _is_plainly_english(sample: str) -> bool:
    words, (share, distinct) = sample.split(), _PLAINLY_ENGLISH
    english = [word for word in words if word in _ENGLISH]
    beyond_ascii = len(sample) - len(sample.encode("ascii", "ignore"))
    return (
        len(english) >= share * len(words)
        and len(set(english)) >= distinct
        and beyond_ascii <= _BEYOND_ASCII * len(sample)
    )


def _odds(text: str) -> dict[str, float]:
    """The probability of each language."""
    sample = text[:SAMPLE_CHARACTERS].lower()
    if _is_plainly_english(sample):
        return {"en": 1}
    with _LOADING:
        identifier = _identifier()
    return dict(identifier.rank(sample))


def main_language(samples: Sequence[str]) -> str:
    """The language of most of the samples, as an ISO 639 code."""
    votes: Counter[str] = Counter()
    for sample in samples:
        votes.update(_odds(sample))
    return max(sorted(votes), key=lambda language: votes[language])


def other_language(text: str, expected: str) -> str | None:
    """The text's language, if that is clearly not the one expected."""
    odds = _odds(text)
    likeliest = max(odds, key=lambda language: odds[language])
    return likeliest if odds[likeliest] > _CLEARLY_LIKELIER * odds.get(expected, 0) else None
