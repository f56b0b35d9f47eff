"""The line that a mail program writes above a quotation: "On Monday, Lee wrote:"."""

from forensics_app.intake.lines import UNSEEN_MARKS, Line, wraps
from forensics_app.intake.patterns import lazy_pattern
from forensics_app.intake.set_aside import quote_marks as marks

_MOST_LINES = 3
_BRIEF_WORDS = 4
_NAMED = lazy_pattern(r"\d.*, (?:[A-Z]\S* )+wrote:$")
_PERSONAL = lazy_pattern(r"\bI\b(?!\.)|\b(?:we|you|my)\b")
# Where line breaks were lost, as in a spreadsheet's cell, it follows the writer's last word.
_RUN_ON = lazy_pattern(r"(?<=\s)On (?:(?! On )[^<>]){5,40}\d:\d\d[^<>]{0,80}<\S+@\S+> wrote:")


def attribution_start(
    lines: list[Line], index: int, in_mail: bool, above_quote: bool
) -> int | None:
    """The offset at which an "On Monday, Lee wrote:" starts, if one ends on this line."""
    line = lines[index]
    if "> wrote:" in line.words and (run_on := _RUN_ON.search(line.words)):
        return line.words_start + run_on.start()
    words = line.words.rstrip(UNSEEN_MARKS)
    if len(words) > marks.LONGEST or not words.endswith((":", "：", ">")):
        return None
    first = _first_line(lines, index)
    phrase = " ".join(line.words for line in lines[first : index + 1]).strip(UNSEEN_MARKS)
    return lines[first].start if _is_by_program(phrase, in_mail, above_quote) else None


def _is_by_program(phrase: str, in_mail: bool, above_quote: bool) -> bool:
    """Whether a mail program wrote the phrase.

    With no marked quotation below it, all that follows would be set aside, so more evidence is
    needed.
    """
    if marks.NARRATED.search(phrase) or marks.HEADER.match(phrase):
        return False
    year, bracketed = marks.YEAR.search(phrase), marks.BRACKETED_ADDRESS.search(phrase)
    timed = year and marks.LOCAL_CLOCK.search(phrase)
    if marks.WROTE.search(phrase):
        opens, brief = marks.WROTE_OPENING.match(phrase), len(phrase.split()) <= _BRIEF_WORDS
        addressed = bracketed or (marks.ADDRESS.search(phrase) and (opens or brief or year))
        # In an essay, "On 4 May 1921, Moss wrote:" is the writer's own sentence.
        dated = opens and (_NAMED.search(phrase) or (year and "," in phrase))
        dated = dated if in_mail or marks.CLOCK.search(phrase) else None
        mailed = in_mail and (opens or marks.CLOCK.search(phrase))
        return bool(addressed or timed or dated or (above_quote and (brief or mailed)))
    # In any other language, the time and the sender's address give it away.
    if _PERSONAL.search(phrase):
        return False
    if phrase.endswith(">"):
        return bool(bracketed and year and year.start() == 0)
    return bool((timed and bracketed) or (above_quote and (timed or bracketed)))


def _first_line(lines: list[Line], index: int) -> int:
    """Where an attribution starts. A long one is wrapped, with its date on the first line."""
    for first in range(index, max(index - _MOST_LINES, -1), -1):
        words = lines[first].words.lstrip(UNSEEN_MARKS)
        apart = lines[index].number - lines[first].number != index - first
        if apart or len(words) > marks.LONGEST or words.endswith(("?", "!")):
            break
        if marks.YEAR.search(words):
            full = first < index and (words.endswith("<") or wraps(lines[first], lines[first + 1]))
            stamped = marks.LOCAL_CLOCK.search(words) or marks.ADDRESS.search(words)
            opens = marks.WROTE_OPENING.match(words) or (full and stamped and words[-1] != ".")
            return first if opens else index
    return index
