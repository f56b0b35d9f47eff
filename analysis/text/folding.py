"""Undo what a keyboard or converter chose, and nothing that the writer chose."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from analysis.arrays import Ints

_PLAIN = str.maketrans(
    {
        **dict.fromkeys("‘’‚‛ʼ′", "'"),
        **dict.fromkeys("“”„‟«»″", '"'),
        **dict.fromkeys("‐‑‒–−", "-"),
        **dict.fromkeys("—―", "--"),
        **dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u200a\u202f", " "),
        **dict.fromkeys("\u0085\u2028", "\n"),
        **dict.fromkeys("\u00ad\u200b\u200e\u200f\u2060\ufeff\ufe0f\ufffc", ""),
        **{glyph: unicodedata.normalize("NFKC", glyph) for glyph in "ﬀﬁﬂﬃﬄﬅﬆ…"},
        "\u2029": "\n\n",
    }
)
# The letter before is taken along, because an accent may be stored after it.
_BEYOND_ASCII = re.compile(r"[A-Za-z]?[^\x00-\x7f]{1,200}")
_LINE_BREAKS = re.compile(r"(?<![ \t])[ \t]*+[\r\n\v\f]\s*")
_LINE_END = re.compile(r"\r\n|[\r\n\v\f]")
_CASED = re.compile(r"[^\W\da-z_]{1,200}")
_MARKS = re.compile(r"[^\w\s]{1,200}")
_GAPS = re.compile(r"\s{2,}|[^\S ]")

_Span = tuple[int, int]


def _plain(characters: str) -> str:
    return unicodedata.normalize("NFC", characters.translate(_PLAIN))


def _without_marks(marks: str) -> str:
    """Vowel signs and accents are no word characters to `re`, yet they are no punctuation."""
    return "".join(mark for mark in marks if unicodedata.category(mark)[0] == "M")


def _one_break(gap: str) -> str:
    """Mail programs and PDFs wrap lines where they please, so only a blank line is a break."""
    return "\n" if len(_LINE_END.findall(gap)) > 1 else " "


@dataclass(frozen=True, order=True)
class View:
    """What is left of the texts when they are compared.

    A note that is all capitals, or stripped of punctuation, would match whoever uses least of
    them. It is compared with known writings that are stripped in the same way.
    """

    capitals: bool = True
    punctuation: bool = True

    @property
    def steps(self) -> list[tuple[re.Pattern[str], Callable[[str], str]]]:
        steps = [(_BEYOND_ASCII, _plain), (_LINE_BREAKS, _one_break)]
        if not self.capitals:
            steps.append((_CASED, str.lower))
        if not self.punctuation:
            steps += [(_MARKS, _without_marks), (_GAPS, lambda gap: " ")]
        return steps


AS_TYPED = View()


def view_of(folded: str) -> View:
    capitals, small = (sum(map(test, folded)) for test in (str.isupper, str.islower))
    marked = any(_without_marks(marks) != marks for marks in _MARKS.findall(folded.rstrip(".")))
    if not marked:
        return View(capitals=False, punctuation=False)
    return View(capitals=capitals <= small)


def fold(text: str, view: View = AS_TYPED) -> str:
    for pattern, convert in view.steps:
        text = _substitute(pattern, convert, text)
    return text.strip()


def fold_with_offsets(text: str, view: View = AS_TYPED) -> tuple[str, Ints, Ints]:
    """`fold(text)`, and where in `text` each of its characters starts and ends."""
    spans = [(place, place + 1) for place in range(len(text))]
    for pattern, convert in view.steps:
        spans = _follow(pattern, convert, text, spans)
        text = _substitute(pattern, convert, text)
    folded = text.strip()
    first = len(text) - len(text.lstrip())
    starts, ends = np.array(spans[first : first + len(folded)], int).reshape(-1, 2).T
    return folded, starts, ends


def _substitute(pattern: re.Pattern[str], convert: Callable[[str], str], text: str) -> str:
    return pattern.sub(lambda match: convert(match[0]), text)


def _follow(
    pattern: re.Pattern[str], convert: Callable[[str], str], text: str, spans: list[_Span]
) -> list[_Span]:
    """Where each character comes from once the step is taken."""
    followed: list[_Span] = []
    done = 0
    for match in pattern.finditer(text):
        if (converted := convert(match[0])) == match[0]:
            continue
        made: list[_Span] = []
        for taken, span in enumerate(spans[match.start() : match.end()], 1):
            new = min(len(convert(match[0][:taken])), len(converted)) - len(made)
            if new > 0:
                made += [span] * new
            elif made:
                made[-1] = (made[-1][0], span[1])
        followed += spans[done : match.start()] + made
        done = match.end()
    return followed + spans[done:]
