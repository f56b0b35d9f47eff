"""The headers, footers and numbers on printed pages."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from forensics_app.intake.lines import Line, lines_of
from forensics_app.intake.patterns import lazy_pattern

_EDGE_LINES = 4
_PAGE = r"(?:page|seite|página|pagina) "
_BARE_NUMBER = lazy_pattern(r"\W*#( ?/ ?#)?\W*")
_FURNITURE = lazy_pattern(
    rf"(?i)\W*(?:{_PAGE}#(?: ?(?:of|/|von|de|di|sur) ?#)?|# of #)\W*"
    r"|(?:https?|file)://\S+ #/#|#[/.]#[/.]#, #:#(?:\s[AP]M)? [^-–].*"  # as browsers print them
)


class PrintedPage(NamedTuple):
    """The text of one page of a PDF."""

    text: str
    tagged: str  # what the file itself marks as a header or footer


def running_lines(pages: Sequence[PrintedPage]) -> list[list[Line]]:
    """For each page, the lines that are its header, footer or number."""
    distinct = {printed.text for printed in pages}  # a second copy of a page proves nothing
    repeats = Counter(
        shape
        for lines in map(lines_of, distinct)
        for shape in set(map(_shape, lines[:_EDGE_LINES] + lines[-_EDGE_LINES:]))
    )

    def is_running(line: Line) -> bool:
        shape = _shape(line)
        numbered = len(pages) > 1 and _BARE_NUMBER.fullmatch(shape)
        repeated = repeats[shape] > max(len(distinct) / 2, 1)
        return bool(numbered or repeated or _FURNITURE.fullmatch(shape))

    def on_page(printed: PrintedPage) -> list[Line]:
        lines = lines_of(printed.text)
        tagged = {line.words for line in lines_of(printed.tagged)}
        marked = {line for line in lines if line.words in tagged}
        rest = [line for line in lines if line not in marked]
        edges = {
            line
            for inwards in (rest, rest[::-1])
            for line in takewhile(is_running, inwards[:_EDGE_LINES])
        }
        # Letters made from one template differ only in their numbers, and are not all furniture.
        return sorted(marked if len(edges) == len(rest) else marked | edges)

    return [on_page(printed) for printed in pages]


def _shape(line: Line) -> str:
    return re.sub(r"\d+", "#", line.words)
