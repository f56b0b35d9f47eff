"""A questioned text cut into the numbered lines that a report prints and refers to."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from forensics_app.intake.spans import JOINT, own_ranges
from forensics_app.report.dossier import ReceivedText
from forensics_app.report.printable import LINE_BREAK

_MOST_COUNTED = 10_000
# Up to 80 characters that end at a space. A longer word stays whole, within reason.
_LINE = re.compile(r".{1,80}\Z|.{0,79}[ \t]|[^ \t]{1,400}[ \t]?", re.S)


class Line(NamedTuple):
    """One numbered line. Its offsets are in the whole text, and leave out the line ending."""

    number: int
    start: int
    end: int
    typed: bool  # the writer began a line here; otherwise the one before runs on


def of(text: str) -> list[Line]:
    """A text's lines, up to 10,000. They depend on the text alone, and not on the paper."""
    spans = islice(_spans(text), _MOST_COUNTED)
    return [Line(number, *span) for number, span in enumerate(spans, 1)]


def number_at(received: ReceivedText, offset: int) -> int | None:
    """The line that holds an offset of the author's own words, if it is among those counted."""
    for start, end in own_ranges(received.text, received.set_aside):
        if offset <= end - start:
            number = bisect_right(of(received.text), start + offset, key=lambda line: line.start)
            return number if number < _MOST_COUNTED else None
        offset -= end - start + len(JOINT)
    return None


def _spans(text: str) -> Iterator[tuple[int, int, bool]]:
    start = 0
    for ending in LINE_BREAK.finditer(text):
        yield from _wrapped(text, start, ending.start())
        start = ending.end()
    if start < len(text):
        yield from _wrapped(text, start, len(text))


def _wrapped(text: str, start: int, end: int) -> Iterator[tuple[int, int, bool]]:
    if start == end:
        yield start, end, True
    for found in _LINE.finditer(text, start, end):
        yield *found.span(), found.start() == start
