"""Users' text made fit to print, with nothing in it hidden from the reader."""

import re
import unicodedata

# Controls, lone surrogates, non-characters, and the marks that are invisible or that would
# reorder the report's own words around them. Joiners stay: scripts and emoji need them.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u200b\u202a-\u202e\u2066-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)
LINE_BREAK = re.compile("\r\n|[\n\r\x0b\x0c\x85\u2028\u2029]")
_TELLING_SPACE = re.compile(r" {2,}|\t| (?=\r?\n)|(?<=\n) ")
FROM_THE_RIGHT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_LAST_FROM_THE_RIGHT = re.compile(rf"[{FROM_THE_RIGHT}](?![\W\d_]*[{FROM_THE_RIGHT}])")

SPACE, TAB, LINE_END = "␣", "⇥", "↵"


def printable(text: str) -> str:
    """The text, with each character that has no shape given by its code: "<U+202E>"."""
    text = with_line_feeds(text).replace("\t", " ")
    return _UNPRINTABLE.sub(lambda found: f"<U+{ord(found[0]):04X}>", text)


def with_line_feeds(text: str) -> str:
    """The text, with every kind of line ending as a line feed."""
    return LINE_BREAK.sub("\n", text)


def clip(text: str, most: int) -> str:
    """The text on one line, with an ellipsis if it had to be cut.

    The cut falls between words, since part of a word or figure can read as another, unless that
    would lose half of the room, as in a long path or a script without spaces.
    """
    line = " ".join(text.splitlines())
    if len(line) <= most:
        return line
    space = line.rfind(" ", most // 2, most)
    return line[: space if space > 0 else most - 1].rstrip() + "…"


def show_spacing(text: str) -> str:
    """The text, as long as before, with signs for the spacing that print would hide."""
    return _TELLING_SPACE.sub(lambda found: found[0].replace(" ", SPACE).replace("\t", TAB), text)


def one_line(text: str) -> str:
    """The text, with a sign in place of each line break."""
    return with_line_feeds(text).replace("\n", LINE_END)


def fenced(text: str) -> str:
    """The text, with a left-to-right mark after each stretch of Arabic or Hebrew.

    Without it, a figure that follows such a name in an English line would print on its left.
    """
    return _LAST_FROM_THE_RIGHT.sub("\\g<0>\u200e", text)


def right_to_left(text: str) -> bool:
    """Whether most of the letters are of a script that is read from the right."""
    directions = [unicodedata.bidirectional(character) for character in text[:2000]]
    return directions.count("R") + directions.count("AL") > directions.count("L")
