"""Long passages between quotation marks, which are likely to be someone else's words.

A threat often quotes its victim. Scored as the writer's own, those words would point at the victim.
Where the marks leave a doubt, the passage is taken for a quotation, which can only cost a name.
"""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum, auto
from itertools import chain

from analysis.corpus.limits import QUOTATION_WORDS
from analysis.text.folding import CUT
from analysis.text.offsets import Traced
from analysis.text.spans import Span, merged
from analysis.text.words import words_in

_DOUBLE = re.compile(r"""["‹›「」『』]|''|``|,,(?<![^\s(],,)(?=\w)""")
_SINGLE = re.compile(r"'(?<!'')(?!')(?!(?<=\w')\w)")
_ELIDED = re.compile(
    r"(?i)\d|(?:[sdmn]|ll|re|ve|em|till?|tis|twas|cause|c[ou][sz]|cept|bout|round|sides|scuse"
    r"|kay|ed|ing)\b"
)
_CRYING_FACE = re.compile(r"[:;=]'-?[()]")
_ENDS_CLAUSE = re.compile(r"[,;:!?)\]]|\.(?!\.+ ?\w)")
_BREAK = re.compile(r"\n|\Z")


class _Role(Enum):
    """What a mark may do, by the characters beside it."""

    OPENS = auto()
    OPENS_IF_CLOSED = auto()  # it may stand for letters that were dropped, as in 'ave
    OPENS_OR_CLOSES = auto()
    CLOSES = auto()
    CLOSES_IN_PARAGRAPH = auto()  # it may stand for inches
    CLOSES_IF_NONE_DOES = auto()  # it may be an apostrophe, as in "the lads' view"
    NOTHING = auto()


_RoleOf = Callable[[str, int, int], _Role]


def quotations(folded: str, *, unclosed: bool = True) -> list[Span]:
    """What stands within each long quotation, in order, with or without the `unclosed` ones.

    The marks are not part of it, since how a quotation is set off is the writer's own habit.
    """
    kinds = (_DOUBLE, _double_role), (_SINGLE, _single_role)
    return merged(span for kind in kinds for span in _quoted(folded, *kind, unclosed))


def typed_quotations(typed: str) -> list[Span]:
    """As `quotations`, for a text that is not folded."""
    traced = Traced.folding(typed)
    return list(map(traced.as_typed, quotations(traced.text)))


def without_quotations(typed: str) -> str:
    """The text with a paragraph break within each long quotation. Both marks stay, still paired."""
    edges = [0, *chain.from_iterable(typed_quotations(typed)), len(typed)]
    return CUT.join(typed[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))


def _quoted(text: str, marks: re.Pattern[str], role_of: _RoleOf, unclosed: bool) -> Iterator[Span]:
    """The long quotations within marks of one kind.

    One that is never closed ends with its paragraph, or where the next long one opens. So ends
    each but the last paragraph of one that runs over several.
    """
    if not (roles := {one.span(): role_of(text, *one.span()) for one in marks.finditer(text)}):
        return
    breaks = [one.start() for one in _BREAK.finditer(text)]
    ends = _paired(roles, breaks)
    closed = {mark: end for mark, end in ends.items() if end and _is_long(text, mark[1], end)}
    yield from ((start, end) for (_, start), end in closed.items())
    if not unclosed:
        return
    following = len(text) + 2  # where the next long quotation opens
    for mark in reversed(ends):
        if ends[mark] is None:
            end = min(breaks[bisect_left(breaks, mark[1])], following)
            is_sure = roles[mark] != _Role.OPENS_IF_CLOSED or following <= end + 1
            if is_sure and _is_long(text, mark[1], end):
                yield mark[1], end
                following = mark[0]
        elif mark in closed:
            following = mark[0]


def _paired(roles: Mapping[Span, _Role], breaks: Sequence[int]) -> dict[Span, int | None]:
    """Each opening mark in order, with where its closing mark starts, if it has one."""
    ends: dict[Span, int | None] = {}
    unclosed: list[Span] = []  # the innermost last
    for mark, role in roles.items():
        opens = role in (_Role.OPENS, _Role.OPENS_IF_CLOSED)
        if opens or (role == _Role.OPENS_OR_CLOSES and not unclosed):
            if unclosed and ends[unclosed[-1]]:  # so the doubtful mark did close it
                unclosed.pop()
            unclosed.append(mark)
            ends[mark] = None
        elif unclosed and role != _Role.NOTHING:
            near = bisect_left(breaks, unclosed[-1][1]) == bisect_left(breaks, mark[0])
            if near or role in (_Role.CLOSES, _Role.OPENS_OR_CLOSES):
                ends[unclosed[-1]] = mark[0]
                if role != _Role.CLOSES_IF_NONE_DOES:
                    unclosed.pop()
    return ends


def _is_long(text: str, start: int, end: int) -> bool:
    # Enough is read to tell, so that quotations within quotations take no long time.
    return words_in(text[start : min(end, start + 100 * QUOTATION_WORDS)]) >= QUOTATION_WORDS


def _beside(text: str, start: int, end: int) -> tuple[str, str]:
    return text[start - 1 : start] or "\n", text[end : end + 1] or "\n"


def _double_role(text: str, start: int, end: int) -> _Role:
    before, after = _beside(text, start, end)
    if text[start] in "「『":
        return _Role.OPENS
    if before.isdigit():
        return _Role.CLOSES_IN_PARAGRAPH
    if before.isalpha() or _ENDS_CLAUSE.match(text, end):
        return _Role.CLOSES
    if before.isspace() or before in "([:":
        return _Role.OPENS_OR_CLOSES if after.isspace() else _Role.OPENS
    # French has a space inside the marks, and may have an apostrophe before them.
    return _Role.CLOSES if after.isspace() and before != "'" else _Role.OPENS_OR_CLOSES


def _single_role(text: str, start: int, end: int) -> _Role:
    before, after = _beside(text, start, end)
    if before.isalnum():
        doubtful = after == " " and text.endswith(("s", "in"), 0, start)
        return _Role.CLOSES_IF_NONE_DOES if doubtful else _Role.CLOSES_IN_PARAGRAPH
    if _CRYING_FACE.match(text, max(start - 1, 0)):
        return _Role.NOTHING
    introduced = ":" in text[max(start - 2, 0) : start]
    if _ELIDED.match(text, end):
        return _Role.OPENS_IF_CLOSED if introduced else _Role.NOTHING
    if after.isspace() or _ENDS_CLAUSE.match(text, end):
        return _Role.CLOSES_IF_NONE_DOES if before.isspace() else _Role.CLOSES
    if before.isspace() or before in "([:":
        return _Role.OPENS if introduced else _Role.OPENS_IF_CLOSED
    return _Role.OPENS_OR_CLOSES
