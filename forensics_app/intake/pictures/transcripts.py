"""The words that a person typed from a picture: illegible parts, and drafts saved as text."""

from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from typing import TYPE_CHECKING

from analysis.errors import PenmarkError
from analysis.text.folding import CUT
from forensics_app.intake.files import limits
from forensics_app.intake.files.json_values import whole_characters
from forensics_app.intake.patterns import lazy_pattern
from forensics_app.intake.records import SetAside
from forensics_app.intake.spans import own_words, tidy
from forensics_app.intake.words import word_count

if TYPE_CHECKING:
    from forensics_app.intake.pictures.ocr import Draft

ILLEGIBLE = "illegible"
MARK = f"[{ILLEGIBLE}]"
# With the rest of a word that is only partly legible, since half a word would be a false one.
_MARKED = lazy_pattern(
    r"(?i)(?:(?<![\w'’])[\w'’]++)?\[\s*+(?:illegible\b[^\[\]]*|\?[?\s]*)\](?:['’]?\w)*"
)
_DRAFT_LINE = lazy_pattern(r"\s*\[OCR draft by ([^,\]\r\n]{1,60}),[^\]]*\]\s*")
_DOUBT = lazy_pattern(r"\{\{|\}\}")
_WORD = lazy_pattern(r"\w+|\S")


def checked(typed: str) -> str:
    """The transcript as it is stored. One that is too long, or has no words, is refused."""
    if len(typed) > limits.TRANSCRIPT_CHARACTERS:
        raise PenmarkError(
            f"The transcript is longer than the limit of {limits.TRANSCRIPT_CHARACTERS:,} "
            "characters. Check that it is the right file."
        )
    text = whole_characters(typed).replace(CUT, "\n")
    if not word_count(own_words(text, illegible(text))):
        raise PenmarkError("The transcript has no legible words. Type what the picture says.")
    return text


def illegible(text: str) -> tuple[SetAside, ...]:
    """The spans of the marks that stand for illegible words."""
    return tidy(SetAside(*found.span(), ILLEGIBLE) for found in _MARKED.finditer(text))


def with_illegible(text: str, set_aside: Iterable[SetAside]) -> tuple[SetAside, ...]:
    """The spans given, and those of the marks for illegible words, which are always set aside."""
    return tidy([*set_aside, *illegible(text)])


def carried(old: str, set_aside: Iterable[SetAside], new: str) -> tuple[SetAside, ...]:
    """What the analyst set aside in a transcript, at its place in the corrected one."""
    spans = [span for span in set_aside if span.reason != ILLEGIBLE]
    return with_illegible(new, _moved(old, spans, new) if spans else ())


def as_file(draft: "Draft") -> str:
    """A draft to correct in any editor. Its first line tells `from_file` that OCR began it."""
    parts, done = [], 0
    for word in draft.words:
        if word.doubtful:
            parts += [draft.text[done : word.start], "{{", draft.text[word.start : word.end], "}}"]
            done = word.end
    return (
        f"[OCR draft by {draft.engine}, to check word by word against the picture. Remove the "
        f"double braces from each doubtful word, and leave this line.]\n\n"
        f"{''.join(parts)}{draft.text[done:]}\n"
    )


def from_file(typed: str) -> tuple[str, str | None]:
    """The transcript, and the engine if it began as a draft, which must have been checked."""
    line = _DRAFT_LINE.match(typed)
    if not line:
        return typed, None
    if doubt := _DOUBT.search(typed):
        number = typed.count("\n", 0, doubt.start()) + 1
        raise PenmarkError(
            f"The draft still has doubtful words, the first on line {number}. Check each against "
            f"the picture and remove its double braces, or put {MARK} in its place."
        )
    return typed[line.end() :], line[1]


def _moved(old: str, spans: list[SetAside], new: str) -> Iterator[SetAside]:
    before, after = list(_WORD.finditer(old)), list(_WORD.finditer(new))
    matcher = SequenceMatcher(None, [one[0] for one in before], [one[0] for one in after])
    pairs = []  # a stretch of the old text, and what stands for it in the new
    for kind, first, last, new_first, new_last in matcher.get_opcodes():
        was, now = before[first:last], after[new_first:new_last]
        if kind == "equal":
            pairs += [(a.span(), b.span()) for a, b in zip(was, now, strict=True)]
        elif kind == "replace":
            pairs.append(((was[0].start(), was[-1].end()), (now[0].start(), now[-1].end())))
    for span in spans:
        if within := [to for (start, end), to in pairs if start < span.end and span.start < end]:
            yield SetAside(within[0][0], within[-1][1], span.reason)
