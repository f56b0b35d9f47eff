"""Whether several people speak in a text, whatever program or person laid their turns out."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import pairwise

from forensics_app.intake.authors.turns import Layout, Turn, turns_at
from forensics_app.intake.lines import Line
from forensics_app.intake.patterns import lazy_pattern
from forensics_app.intake.records import Item
from forensics_app.intake.spans import own_lines, own_words

_EARLY_MARK = lazy_pattern(r"\n[^\n:：\t<\[]{0,60}+[:：\t<\[]")
_ROLE = lazy_pattern(r"(?i)q|a|question|answer|me|you|him|her|them")  # in a dialogue from memory
_LINES_TO_A_TURN = 4
_DENSE, _SPARSE = 0.75, 0.03  # turns to a line; fewer are the labels of a long text's tables
# For each layout, the fewest turns that show it, and the share of them whose name must recur.
_NEEDED: dict[Layout, tuple[int, float]] = {
    "stamped": (2, 0.0),
    "headed": (2, 0.5),
    "labelled": (3, 0.5),
    "loose": (4, 0.8),
}


@dataclass(frozen=True)
class Conversation:
    """A stretch of a text in which named people take turns."""

    names: tuple[str, ...]  # commonest first
    turns: int
    start: int
    end: int
    evident: bool  # as a program lays a chat out, and not as a writer might a list or a dialogue


def pasted_conversation(item: Item) -> Conversation | None:
    """A conversation in a writing, only if it is laid out as a chat program would."""
    own = own_words(item.text, item.set_aside)
    found = conversation(item) if len(_EARLY_MARK.findall(f"\n{own}")) > 2 else None
    return found if found and found.evident else None


def conversation(item: Item) -> Conversation | None:
    """The turns among a writing's own words, if two or more people speak in them."""
    if "\n" not in item.text and "\r" not in item.text:
        return None
    lines = own_lines(item.text, item.set_aside)
    alike = defaultdict(list)
    for index in range(len(lines)):
        for turn in turns_at(lines, index):
            alike[turn.layout, turn.variant].append(turn)
    shown = [
        turns
        for turns in alike.values()
        if _converse(turns, len(lines))
        and (len(turns) >= _SPARSE * len(lines) or _is_evident(turns, lines))
    ]
    if not shown:
        return None
    turns = max(shown, key=lambda turns: (_is_evident(turns, lines), len(turns)))
    last = min(turns[-1].spoken, len(lines) - 1)
    while last + 1 < len(lines) and lines[last + 1].number == lines[last].number + 1:
        last += 1
    names = tuple(name for name, _ in Counter(turn.name for turn in turns).most_common())
    start, end = lines[turns[0].first].start, lines[last].end
    return Conversation(names, len(turns), start, end, _is_evident(turns, lines))


def _returns(turns: list[Turn]) -> bool:
    """Whether anyone speaks again after another has."""
    changes = sum(one.name != following.name for one, following in pairwise(turns))
    return changes >= len({turn.name for turn in turns})


def _converse(turns: list[Turn], lines: int) -> bool:
    """Whether turns of one layout are enough, and alternate enough, to be a conversation."""
    layout, uses = turns[0].layout, Counter(turn.name for turn in turns)
    fewest, recurring = _NEEDED[layout]
    if len(uses) < 2 or len(turns) < fewest:
        return False
    wordless = sum(one.first < one.spoken == below.first for one, below in pairwise(turns))
    if 2 * wordless >= len(turns):
        return False  # a list of names
    if _returns(turns) and sum(n for n in uses.values() if n > 1) >= recurring * len(turns):
        return layout != "loose" or sorted(uses.values())[-2] > 1
    # Where nobody speaks twice, it takes a time on each turn, and little else in the text.
    return layout in ("stamped", "headed") and _LINES_TO_A_TURN * len(turns) >= lines


def _is_evident(turns: list[Turn], lines: list[Line]) -> bool:
    if turns[0].layout == "loose":
        return False
    if turns[0].layout != "labelled":
        return _returns(turns) or lines[turns[0].first].words.startswith("[")
    dense = len(turns) >= _DENSE * (turns[-1].first - turns[0].first + 1)
    uses = Counter(turn.name for turn in turns)
    proper = not any(name.islower() for name in uses) or min(uses.values()) > 1
    return dense and proper and not any(map(_ROLE.fullmatch, uses))
