"""The lines of a text that have something on them, with their offsets."""

from msgspec import Struct

UNSEEN_MARKS = "\u200e\u200f\u202a\u202b\u202c\u2068\u2069\ufeff"  # mostly of writing direction
UNSEEN = dict.fromkeys(map(ord, UNSEEN_MARKS))  # for `str.translate`
_WRAP_WIDTH = 70


class Line(Struct, frozen=True, order=True, gc=False):
    """A line that is not blank, with its offsets in the whole text.

    A mailbox has millions, and a `Struct` is made several times faster than a named tuple.
    """

    number: int  # blank lines count, so a gap in the numbers is a new paragraph
    start: int
    end: int  # past the line end
    words_start: int
    words: str  # without the white space around it


def lines_of(text: str, start: int = 0, end: int | None = None) -> list[Line]:
    """The lines between two offsets, without the blank ones."""
    lines = []
    for number, line in enumerate(text[start:end].splitlines(keepends=True)):
        past = start + len(line)
        if words := line.strip():
            lines.append(Line(number, start, past, start + line.index(words[0]), words))
        start = past
    return lines


def lowered(words: str) -> str:
    """Lower case as `re.IGNORECASE` sees it, so that a search can do without that slow flag."""
    return words.replace("İ", "i").lower().replace("ı", "i").replace("ſ", "s")


def wraps(line: Line, following: Line) -> bool:
    """Whether a line is so full that a mail program may have broken it."""
    return len(line.words) + len(following.words.split(maxsplit=1)[0]) >= _WRAP_WIDTH


def paragraphs(lines: list[Line]) -> list[list[Line]]:
    """Group lines that have no blank line between them."""
    groups: list[list[Line]] = []
    following = None
    for line in lines:
        if line.number == following:
            groups[-1].append(line)
        else:
            groups.append([line])
        following = line.number + 1
    return groups
