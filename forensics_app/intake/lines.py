"""The lines of a text that have something on them, with their offsets."""

from typing import NamedTuple


class Line(NamedTuple):
    number: int  # blank lines count, so a gap in the numbers is a new paragraph
    start: int
    end: int  # past the line end
    words_start: int
    words: str  # without the white space around it


def lines_of(text: str, start: int = 0, end: int | None = None) -> list[Line]:
    lines = []
    for number, line in enumerate(text[start:end].splitlines(keepends=True)):
        past = start + len(line)
        if words := line.strip():
            lines.append(Line(number, start, past, start + line.index(words[0]), words))
        start = past
    return lines


def paragraphs(lines: list[Line]) -> list[list[Line]]:
    groups: list[list[Line]] = []
    for line in lines:
        if groups and groups[-1][-1].number == line.number - 1:
            groups[-1].append(line)
        else:
            groups.append([line])
    return groups
