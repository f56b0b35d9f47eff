"""Turns by several speakers in a text, whatever program or person laid them out."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from forensics_app.intake.lines import UNSEEN_MARKS, Line, lines_of
from forensics_app.intake.records import Item
from forensics_app.intake.spans import own_ranges

_OPENING = 120  # characters of a line that may hold a name and a time
_CLOCK = re.compile(r"\d\d?:\d\d")
_DATE_WORD = (
    r"(?:(?:Mon|Tues?|Wed(?:nes)?|Thu(?:rs)?|Fri|Sat(?:ur)?|Sun)(?:day)?|Jan(?:uary)?|Feb(?:ruary)?"
    r"|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?|Oct(?:ober)?"
    r"|(?:Nov|Dec)(?:ember)?|[Tt]oday|[Yy]esterday|UTC|GMT|[A-Z]{1,2}[SD]?T|[AaPp]\.?[Mm]\.?|Uhr"
    r"|(?<![^\W\d])(?:at|on|um)|(?<=\d)(?:st|nd|rd|th|[TZ])|[年月日년월일]|오[전후]|[上下]午|午[前後])"
    r"(?![a-z])"
)
_STAMP = re.compile(
    rf"(?:(?<![^\W\d])\d++|{_DATE_WORD})"
    rf"(?:[\s,./:+-]{{0,3}}(?:\d++|{_DATE_WORD}))*"
)
_AROUND = " \t[](),|*_·•-–—:" + UNSEEN_MARKS
_NAME = re.compile(
    r"[@~]?[^\W\d][\w.'’|#@-]*|\+\d[\d ()-]{6,}"
    r"|[^\W\da-z][\w.'’-]*,?(?: (?:[^\Wa-z][\w.'’-]*|van|von|der|de|da|di|la|al|bin)){1,3}"
)
_ADDRESS = re.compile(r" ?(?:\([^()]*\)|<[^<>]*>)?(?: (?:said|says|wrote))?$")
_LABEL = re.compile(
    r"<(?:v )?([^<>]{1,40})>\s*\S|\[([^\[\]]{1,40})\]:? +\S|([^:：\t]{1,60})[:：\t](?!//)"
)
_ANY_LABEL = re.compile(r"(?:From\s+)?([^:：]{1,50}?)(?:\sto\s[^:：]{1,50})?[:：]\s")
# One writer heads the parts of a text with these.
_HEADING = re.compile(
    r"(?i)(?:from|to|cc|bcc|re|fwd?|sent|subject|date|time|when|where|what|who|why|how|name|title"
    r"|note|nb|p\.?p?\.?s\.?|edit|update|pros?|cons?|plus|minus|good|bad|step|part|chapter|day|item"
    r"|example|e\.?g\.?|tip|warning|error|info|debug|status|source|link|url|website|price|cost|total"
    r"|phone|tel|fax|mobile|cell|office|home|e-?mail|address|location|place|venue|start|end|arrives?"
    r"|departs?|problem|issue|solution|result|action|reason|option|rating|score|verdict|summary"
    r"|description|comments?|type|size|before|after|yes|no|breakfast|lunch|dinner|mood|music|author"
    r"|original|translation|i|we|the|then|and|but|so|it|by|until|between|about|around|year|week"
    r"|ok|also|btw|thanks|p\.?d|story|class|level|section|page)(?: [\dA-Z]{1,3})?\.?"
)
_ROLE = re.compile(r"(?i)q|a|question|answer|me|you|him|her|them")  # in a dialogue from memory
_LINES_TO_A_TURN = 4
_DENSE = 0.75  # turns to a line
# For each layout, the fewest turns that show it, and the share of them whose name must recur.
_LAYOUTS = {"stamped": (2, 0.0), "labelled": (3, 0.5), "headed": (2, 0.5), "unmarked": (4, 0.8)}


@dataclass(frozen=True)
class Conversation:
    names: tuple[str, ...]  # commonest first
    turns: int
    start: int
    end: int
    evident: bool  # as a program lays a chat out, and not as a writer might a list or a dialogue


@dataclass(frozen=True, slots=True)
class _Turn:
    name: str
    first: int  # of the text's lines: where it opens, and where its words start
    spoken: int


def conversation(item: Item) -> Conversation | None:
    """The turns among a writing's own words, if two or more people speak in them."""
    if "\n" not in item.text and "\r" not in item.text:
        return None
    lines = [x for own in own_ranges(item.text, item.set_aside) for x in lines_of(item.text, *own)]
    layouts = defaultdict(list)
    for index in range(len(lines)):
        for layout, turn in _turns(lines, index):
            layouts[layout].append(turn)
    shown = [layout for layout, turns in layouts.items() if _converse(turns, layout, lines)]
    if not shown:
        return None
    layout = max(shown, key=lambda layout: len(layouts[layout]))
    turns = layouts[layout]
    last = min(turns[-1].spoken, len(lines) - 1)
    while last + 1 < len(lines) and lines[last + 1].number == lines[last].number + 1:
        last += 1
    names = tuple(name for name, _ in Counter(turn.name for turn in turns).most_common())
    start, end = lines[turns[0].first].start, lines[last].end
    return Conversation(names, len(turns), start, end, _is_evident(turns, layout))


def _is_evident(turns: list[_Turn], layout: str) -> bool:
    if layout != "labelled":
        return not layout.startswith("unmarked") and _returns(turns)
    dense = len(turns) >= _DENSE * (turns[-1].first - turns[0].first + 1)
    names = Counter(turn.name for turn in turns)
    proper = not any(name.islower() for name in names) or min(names.values()) > 1
    return dense and proper and not any(map(_ROLE.fullmatch, names))


def _changes(turns: list[_Turn]) -> int:
    return sum(one.name != following.name for one, following in pairwise(turns))


def _returns(turns: list[_Turn]) -> bool:
    """Whether anyone speaks again after another has."""
    return _changes(turns) >= len({turn.name for turn in turns})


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


def _turns(lines: Sequence[Line], index: int) -> Iterator[tuple[str, _Turn]]:
    """Each way in which this line could open a turn. A layout's variants follow its name."""
    words = lines[index].words[:_OPENING].replace("\xa0", " ")
    stamps = _STAMP.finditer(words) if _CLOCK.search(words) else ()
    stamp = next((found for found in stamps if _CLOCK.search(found[0])), None)
    if words.startswith("@") and not stamp:
        return  # it speaks to that person
    if name := _label(words[: stamp.start()] if stamp else words):
        yield "labelled", _Turn(name, index, index + words.endswith(":"))
    elif not stamp and words[-1].isalnum() and (name := _name(words)):
        yield "unmarked line", _Turn(name, index, index + 1)
    if not stamp:
        return
    before, after = words[: stamp.start()].strip(_AROUND), words[stamp.end() :]
    rest = after.lstrip(_AROUND)
    if before:
        if (name := _name(before)) and (not rest or after[0] in "]):\t"):
            bracketed = after[:1] in ("]", ")")
            yield "stamped" if bracketed else "headed", _Turn(name, index, index + (not rest))
    elif not rest:
        # A time on a line of its own has the name above it or below.
        for at in (index - 1, index + 1):
            if 0 <= at < len(lines) and (name := _name(lines[at].words)):
                yield f"headed {at - index}", _Turn(name, min(at, index), max(at, index) + 1)
    elif name := _label(rest):
        yield "stamped", _Turn(name, index, index)
        yield "labelled after a time", _Turn(name, index, index)
    elif name := _name(rest):
        yield "headed", _Turn(name, index, index + 1)
    elif found := _ANY_LABEL.match(rest):
        yield "labelled after a time", _Turn(found[1].strip(), index, index)
    elif name := _name(rest.split()[0]):
        yield "unmarked word", _Turn(name, index, index)


def _converse(turns: list[_Turn], layout: str, lines: Sequence[Line]) -> bool:
    fewest, recurring = _LAYOUTS[layout.split()[0]]
    uses = Counter(turn.name for turn in turns)
    if len(uses) < 2 or len(turns) < fewest:
        return False
    wordless = sum(one.first < one.spoken == below.first for one, below in pairwise(turns))
    if 2 * wordless >= len(turns):
        return False  # a list of names
    if _returns(turns) and sum(n for n in uses.values() if n > 1) >= recurring * len(turns):
        return not layout.startswith("unmarked") or sorted(uses.values())[-2] > 1
    # Where nobody speaks twice, it takes a time on each turn, and little else in the text.
    timed = layout == "stamped" or layout.startswith("headed")
    return timed and _LINES_TO_A_TURN * len(turns) >= len(lines)
