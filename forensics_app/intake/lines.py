"""The lines of a text that have something on them, with their offsets."""

import re
from typing import NamedTuple

_LINE = re.compile(r"[^\r\n]+(?:\r\n?|\n)?|\r\n?|\n")


class Line(NamedTuple):
    number: int  # blank lines count, so a gap in the numbers is a new paragraph
    start: int
    end: int  # past the line end
    words_start: int
    words: str  # without the white space around it


def lines_of(text: str, start: int = 0, end: int | None = None) -> list[Line]:
    lines = []
    for number, found in enumerate(_LINE.finditer(text, start, len(text) if end is None else end)):
        line = found[0]
        if words := line.strip():
            words_start = found.end() - len(line.lstrip())
            lines.append(Line(number, found.start(), found.end(), words_start, words))
    return lines


def paragraphs(lines: list[Line]) -> list[list[Line]]:
    groups: list[list[Line]] = []
    for line in lines:
        if groups and groups[-1][-1].number == line.number - 1:
            groups[-1].append(line)
        else:
            groups.append([line])
    return groups
