"""Folding: undo what a keyboard or converter chose, and nothing that the writer chose."""

import html
import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import islice

from analysis.text import disguise

CUT = "\u2029"
"""Stands in a transcript for words that are left out. It is the only break that one keeps."""

_PLAIN = {
    **dict.fromkeys("‘’‚‛ʼ′", "'"),
    **dict.fromkeys("“”„‟«»″", '"'),
    **dict.fromkeys("‐‑‒–−", "-"),
    **dict.fromkeys("—―", "--"),
    **dict.fromkeys("\u0085\u2028", "\n"),
    **{glyph: unicodedata.normalize("NFKC", glyph) for glyph in "ﬀﬁﬂﬃﬄﬅﬆ…"},
    "\u2029": "\n\n",
}
_ENTITY = re.compile(
    r"&(?:amp;){0,3}(?:amp|lt|gt|quot|apos|nbsp|[lr][sd]quo|[mn]dash|hellip"
    r"|#\d{2,7}|#[xX][\da-fA-F]{2,6});"
)
# UTF-8 that was read as Windows-1252: accented letters, and quotation marks and dashes.
_MISDECODED = re.compile("[ÂÃ][\u00a0-\u00bf]|â€[™˜œ\u009d“”¦‹]")
# The letter before is taken along, because an accent may be stored after it.
_BEYOND_ASCII = re.compile(r"[A-Za-z]?+[^\x00-\x7f]{1,200}")
_FOUR_MARKS = re.compile(r"[^\w\s]{4}")
_SURPLUS_MARKS = re.compile(r"(?<=[^\w\s]{200})[^\w\s]{1,200}")
_LETTERS = re.compile(r"[^\W\d_]{1,200}")
# It opens with a class, so that `re` skips the letters without trying it.
_LINE_BREAKS = re.compile(
    r"[ \t\r\n\v\f](?:(?<![ \t])|(?=[ \t\r\n\v\f])(?<![ \t]{2})[ \t]*+[\r\n\v\f])\s*"
)
_LINE_END = re.compile(r"\r\n|[\r\n\v\f]")
_BREAK = re.compile("\n")
_FULL_LINE = range(50, 101)  # characters in a line that a mail program wrapped
_CASED = re.compile(r"[^\W\da-z_]{1,200}")
_NOT_SMALL = bytes(code for code in range(256) if not bytes([code]).islower())
_MARKS = re.compile(r"[^\w\s]{1,200}")
_GAPS = re.compile(r"\s{2,}|[^\S ]")
# Punctuation, emoji, and scripts without spaces: a space beside these parts no two words.
_UNSPACED = (
    r"!-&(-/:-@\[-`{-~¡-¥¿€\u0e00-\u0eff\u2600-\u27bf\u2e80-\u9fff\ufe0f\uff00-\uffef"
    r"\U0001f000-\U0001faff"
)
_OPENING_APOSTROPHE = re.compile(r"(?<![^\W_])'(?=[^\W_])")
_SPACE_AT_MARK = re.compile(rf" (?:(?=[{_UNSPACED}'])|(?<=[{_UNSPACED}] ))")
# Not within a number, or a web or mail address.
_CLOSING_MARK = re.compile(
    r"[.,;:!?)\]}%&](?=\w)(?!(?<=\d[.,:])\d|(?<=www\.)|(?<=\.)(?:com?|org|net|gov|edu|uk)\b)"
)
_OPENING_MARK = re.compile(r"(?<=[\w.,;:!?])[(\[{£$€#&]")
_QUOTATION = re.compile(rf'"[^"{CUT}]*"')
_SPACE_BEFORE_STOP = re.compile(r" (?=[ .,;:!?)])")


@dataclass(frozen=True)
class Step:
    """A substitution, made in the texts for which `applies` is true."""

    pattern: re.Pattern[str]
    convert: Callable[[str], str]
    applies: Callable[[str], bool] = bool

    def __call__(self, text: str) -> str:
        if not self.applies(text):
            return text
        return self.pattern.sub(lambda match: self.convert(match[0]), text)


class _PlainCharacters(dict[int, str]):
    """A table for `str.translate`, filled as characters are met."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        if disguise.is_invisible(character):
            plain = ""
        elif unicodedata.category(character) == "Zs":
            plain = " "
        else:
            plain = _PLAIN.get(character) or disguise.ordinary_letter(character)
        self[code] = plain
        return plain


_PLAIN_CHARACTERS = _PlainCharacters()


def _plain(characters: str) -> str:
    return unicodedata.normalize("NFC", characters.translate(_PLAIN_CHARACTERS))


def _unescaped(entity: str) -> str:
    return html.unescape(re.sub("^&(?:amp;)+(?=.)", "&", entity))


def _redecoded(characters: str) -> str:
    # Windows-1252 has no character for one byte of a closing quotation mark.
    data = b"".join(one.encode("latin-1" if one == "\x9d" else "cp1252") for one in characters)
    return data.decode("utf-8", "ignore")


def _without_marks(marks: str) -> str:
    """Drop punctuation, but keep vowel signs and accents, which `re` takes for marks too."""
    return "".join(mark for mark in marks if unicodedata.category(mark)[0] == "M")


def _one_break(gap: str) -> str:
    """Mail programs and PDFs wrap lines where they please, so only a blank line is a break."""
    return "\n" if len(_LINE_END.findall(gap)) > 1 else " "


def _is_double_spaced(text: str) -> bool:
    """Whether a converter put a blank line after every wrapped line."""
    lines = text.strip().split("\n")
    if len(lines) < 3 or max(map(len, lines)) > _FULL_LINE[-1]:
        return False
    wrapped = sum(len(line) in _FULL_LINE and line[-1] not in ".!?:" for line in lines[:-1])
    return 2 * wrapped > len(lines) - 1


CHARACTER_FOLDING = (
    Step(_ENTITY, _unescaped),
    Step(_MISDECODED, _redecoded, lambda text: not text.isascii()),
    Step(_BEYOND_ASCII, _plain, lambda text: not text.isascii()),
    # A key that was held down says no more after 200 marks, and each costs as much as a word.
    # Such a run takes in at least four of every fiftieth character, which are quick to look at.
    Step(_SURPLUS_MARKS, lambda _: "", lambda text: bool(_FOUR_MARKS.search(text[::50]))),
)
_LETTER_FOLDING = (
    *CHARACTER_FOLDING,
    Step(_LETTERS, disguise.in_latin, disguise.is_mixed_latin),
    Step(_LETTERS, disguise.in_cyrillic, disguise.is_mixed_cyrillic),
)
FOLDING = (
    *_LETTER_FOLDING,
    Step(_LINE_BREAKS, _one_break, lambda text: any(end in text for end in "\n\r\v\f")),
    Step(_BREAK, lambda _: " ", _is_double_spaced),
)


def _set_off(quoted: str) -> str:
    """Put spaces round a quotation. An unfinished one, which only tracing passes, gets one."""
    return f" {quoted} " if quoted.count('"') == 2 else f" {quoted}"


def _one_space(gap: str) -> str:
    return CUT if CUT in gap else " "


USUAL_SPACING = (
    Step(_GAPS, _one_space),
    Step(_OPENING_APOSTROPHE, lambda mark: f"{mark} "),
    Step(_SPACE_AT_MARK, lambda _: ""),
    Step(_CLOSING_MARK, lambda mark: f"{mark} "),
    Step(_OPENING_MARK, lambda mark: f" {mark}"),
    Step(_QUOTATION, _set_off),
    Step(_SPACE_BEFORE_STOP, lambda _: ""),
    Step(_GAPS, _one_space),
)
"""Spaces a text by its words and marks alone, so that nothing is left of how it was spaced."""

BREAKS_AS_CUTS = Step(_BREAK, lambda _: CUT)
_TRANSCRIPT_FOLDING = (
    Step(_GAPS, _one_space),
    *_LETTER_FOLDING,
    BREAKS_AS_CUTS,  # folding the characters made line breaks of them
    *USUAL_SPACING,
)


def folding_of(transcribed: bool) -> tuple[Step, ...]:
    """The steps that fold a typed text, or a transcript."""
    return _TRANSCRIPT_FOLDING if transcribed else FOLDING


def fold(text: str, steps: Iterable[Step] = FOLDING) -> str:
    for step in steps:
        text = step(text)
    return text.strip()


@dataclass(frozen=True, order=True)
class View:
    """What is left of folded texts when they are compared.

    A note that is all capitals, or stripped of punctuation, would match whoever uses least of
    them. It is compared with known writings that are stripped in the same way. Likewise a
    transcript would match whoever types no double spaces or paragraphs, so it is compared with
    writings that are all spaced alike.
    """

    capitals: bool = True
    punctuation: bool = True
    spacing: bool = True

    @property
    def stripped(self) -> bool:
        """Whether it lacks more than spacing."""
        return not (self.capitals and self.punctuation)

    @property
    def steps(self) -> list[Step]:
        steps = [] if self.capitals else [Step(_CASED, str.lower)]
        if not self.punctuation:
            steps.append(Step(_MARKS, _without_marks))
        elif not self.spacing:
            steps += USUAL_SPACING
        if not (self.punctuation and self.spacing):
            steps.append(Step(_GAPS, lambda gap: "\n" if CUT in gap else " "))
        return steps

    def of(self, folded: str) -> str:
        return fold(folded, self.steps)


AS_TYPED = View()


def view_of(folded: str) -> View:
    """The view in which a questioned text is compared, by what it lacks."""
    runs = _MARKS.finditer(folded.rstrip("."))
    if all(_without_marks(marks[0]) == marks[0] for marks in runs):
        return View(capitals=False, punctuation=False)
    if 2 * len(folded.encode(errors="ignore").translate(None, _NOT_SMALL)) >= len(folded):
        return AS_TYPED  # most texts are half small letters, which bytes show quickly
    capitals = sum(map(str.isupper, "".join(_CASED.findall(folded))))
    small = islice(filter(str.islower, folded), capitals)  # counting more would change nothing
    return View(capitals=len(list(small)) == capitals)
