"""The ways in which a line of text can open a speaker's turn."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from forensics_app.intake.lines import UNSEEN_MARKS, Line
from forensics_app.intake.patterns import lazy_pattern

Layout = Literal["stamped", "headed", "labelled", "loose"]
"""A time and a label before the words; a name and time above them; a label alone; anything else."""

_OPENING = 120  # characters of a line that may hold a name and a time
_CLOCK = lazy_pattern(r"\d\d?:\d\d")
_DOTTED_CLOCK = lazy_pattern(r"\d[./-]\d{2,4}[^\d.]{1,6}\d\d?\.\d\d\b")  # after a date
_DATE_WORD = (
    r"(?:(?:Mon|Tues?|Wed(?:nes)?|Thu(?:rs)?|Fri|Sat(?:ur)?|Sun)(?:day)?|Jan(?:uary)?|Feb(?:ruary)?"
    r"|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?|Oct(?:ober)?"
    r"|(?:Nov|Dec)(?:ember)?|[Tt]oday|[Yy]esterday|UTC|GMT|[A-Z]{1,2}[SD]?T|[AaPp]\.?[Mm]\.?|Uhr"
    r"|(?<![^\W\d])(?:at|on|um)|(?<=\d)(?:st|nd|rd|th|[TZ])|[年月日년월일]|오[전후]|[上下]午|午[前後])"
    r"(?![a-z])"
)
_STAMP = lazy_pattern(
    rf"(?:(?<![^\W\d])\d++|{_DATE_WORD})"
    rf"(?:[\s,./:+-]{{0,3}}(?:\d++|{_DATE_WORD}))*"
)
_AROUND = " \t[](),|*_·•-–—:" + UNSEEN_MARKS
_NAME = lazy_pattern(
    r"[@~]?[^\W\d][\w.'’|#@-]*|\+\d[\d ()-]{6,}"
    r"|[^\W\da-z][\w.'’-]*,?(?: (?:[^\Wa-z][\w.'’-]*|van|von|der|de|da|di|la|al|bin)){1,3}"
)
_ADDRESS = lazy_pattern(r" ?(?:\([^()]*\)|<[^<>]*>)?(?: (?:said|says|wrote))?$")
_LABEL = lazy_pattern(
    r"<(?:v )?([^<>]{1,40})>\s*\S|\[([^\[\]]{1,40})\]:? +\S|([^:：\t]{1,60})[:：\t](?!//)"
)
_ANY_LABEL = lazy_pattern(r"(\S{1,30}?(?: \S{1,30}?){0,3}?)(?: says)?(?:[:：](?!//)|\t)")
_SENDER_FIELD = lazy_pattern(
    r"(?i)\W{0,3}(?:from|sender|author|speaker|user|von|de)\b[: ]+([^(<]+)"
)
_DELIMITER = lazy_pattern(r"[:：,|\t]| [-–—] ")
# One writer heads the parts of a text with these.
_HEADING = lazy_pattern(
    r"(?i)(?:from|to|cc|bcc|re|fwd?|sent|subject|date|time|when|where|what|who|why|how|name|title"
    r"|note|nb|p\.?p?\.?s\.?|edit|update|pros?|cons?|plus|minus|good|bad|step|part|chapter|day|item"
    r"|example|e\.?g\.?|tip|warning|error|info|debug|status|source|link|url|website|price|cost|total"
    r"|phone|tel|fax|mobile|cell|office|home|e-?mail|address|location|place|venue|start|end|arrives?"
    r"|departs?|problem|issue|solution|result|action|reason|option|rating|score|verdict|summary"
    r"|description|comments?|type|size|before|after|yes|no|breakfast|lunch|dinner|mood|music|author"
    r"|original|translation|i|we|the|then|and|but|so|it|by|until|between|about|around|year|week"
    r"|ok|also|btw|thanks|p\.?d|story|class|level|section|page)(?-i: [\dA-Z]{1,3})?\.?"
)


@dataclass(frozen=True, slots=True)
class Turn:
    """A line, or two, that may open one speaker's words."""

    layout: Layout
    variant: str  # only turns of one layout and variant are compared
    name: str
    first: int  # of the text's lines: where it opens, and where its words start
    spoken: int


def turns_at(lines: Sequence[Line], index: int) -> Iterator[Turn]:
    """Each way in which this line could open a turn."""
    words = unicodedata.normalize("NFC", lines[index].words[:_OPENING]).replace("\xa0", " ")
    stamps = _STAMP.finditer(words) if _CLOCK.search(words) else ()
    stamp = next((found for found in stamps if _CLOCK.search(found[0])), None)
    if stamp or _DOTTED_CLOCK.search(words):
        # In an unknown layout or language, a name is what recurs once the numbers are gone.
        parts = (" ".join(part.split()) for part in _DELIMITER.split(_STAMP.sub(" ", words)))
        named = [name for part in parts if (name := part.strip(_AROUND + "."))]
        for at, name in enumerate(named[:2]):
            if not _HEADING.fullmatch(name):
                yield Turn("loose", f"part {at}", name, index, index)
    if stamp:
        yield from _timed(lines, index, words[: stamp.start()], words[stamp.end() :])
    if stamp or not words.startswith("@"):  # else it speaks to that person
        yield from _untimed(words[: stamp.start()] if stamp else words, index)


def _untimed(words: str, index: int) -> Iterator[Turn]:
    spoken = index + words.endswith(":")
    if name := _label(words):
        yield Turn("labelled", "", name, index, spoken)
    if field := _SENDER_FIELD.match(words):
        yield Turn("loose", "field", field[1].strip(), index, index)
    if found := _ANY_LABEL.match(words):
        name = found[1].strip(_AROUND)
        if any(map(str.isalpha, name)) and not _HEADING.fullmatch(name):
            yield Turn("loose", "label", name, index, spoken)
    elif words[-1:].isalnum() and (name := _name(words)):
        yield Turn("loose", "line", name, index, index + 1)


def _timed(lines: Sequence[Line], index: int, before: str, after: str) -> Iterator[Turn]:
    rest = after.lstrip(_AROUND)
    if before := before.strip(_AROUND):
        if (name := _name(before)) and (not rest or after[0] in "]):\t"):
            layout: Layout = "stamped" if after[:1] in ("]", ")") else "headed"
            yield Turn(layout, "", name, index, index + (not rest))
    elif not rest:
        # A time on a line of its own has the name above it or below.
        for side, at in (("above", index - 1), ("below", index + 1)):
            if 0 <= at < len(lines) and (name := _name(lines[at].words)):
                yield Turn("headed", side, name, min(at, index), max(at, index) + 1)
    elif name := _label(rest):
        yield Turn("stamped", "", name, index, index)
    elif name := _name(rest):
        yield Turn("headed", "", name, index, index + 1)
    elif name := _name(rest.split()[0]):
        yield Turn("loose", "word", name, index, index)


def _name(words: str) -> str:
    if len(words) > _OPENING // 2:
        return ""
    name = _ADDRESS.sub("", words.strip(_AROUND.replace(")", "")), count=1).strip(_AROUND)
    name = re.sub(r"\(\S*$", "", name)
    # Accents may be stored apart from their letters, and people put emoji in their names.
    letters = name if name.isascii() else "".join(filter(_is_spelling, name)).strip()
    named = _NAME.fullmatch(letters) and not (_HEADING.fullmatch(name) or _STAMP.fullmatch(name))
    return name if named else ""


def _is_spelling(character: str) -> bool:
    return unicodedata.category(character) not in ("Mn", "Mc", "So", "Sk", "Cf")


def _label(words: str) -> str:
    found = _LABEL.match(words)
    return _name(found[found.lastindex or 0]) if found else ""
