"""Other people's words inside a text: quoted lines, earlier messages and forwards."""

import re
from collections.abc import Iterator

from forensics_app.intake import quote_marks as marks
from forensics_app.intake.lines import Line, lines_of
from forensics_app.intake.records import SetAside
from forensics_app.intake.spans import tidy

QUOTATION = "quotation"
EARLIER = "earlier message"
FORWARD = "forwarded message"
HEADERS = "message headers"

_LONGEST_MARK = 400
_WRAP_WIDTH = 70
_LOTUS_LINES = 8
_LETTERHEAD_LINES = 4
# Nearly all prose has none of these, and is passed without being split into lines.
_HINTS = (">", "&gt;", "--", "@", "Subject:", "wrote:", "orwarded message")


def mail_quotes(text: str) -> tuple[SetAside, ...]:
    """In the body of a mail, where any block of headers opens somebody else's message."""
    return tidy(_quotes(lines_of(text), len(text), in_mail=True))


def plain_quotes(text: str) -> tuple[SetAside, ...]:
    """In a document or a table's cell, which may be a memo with headers of its own."""
    if not any(hint in text for hint in _HINTS):
        return ()
    return tidy(_quotes(lines_of(text), len(text), in_mail=False))


def _quotes(lines: list[Line], size: int, in_mail: bool) -> Iterator[SetAside]:
    index = 0
    while index < len(lines):
        line = lines[index]
        if marks.GROUPWISE.match(line.words[:_LONGEST_MARK]):
            yield SetAside(line.start, size, EARLIER)
            return
        if _is_quoted(lines, index):
            first = index
            while _is_quoted(lines, index + 1) or (in_mail and _is_overflow(lines, index + 1)):
                index += 1
            yield SetAside(lines[first].start, lines[index].end, QUOTATION)
        elif announced := _announcement(lines, index, in_mail):
            start, reason = announced
            if not _is_quoted(lines, index + 1):
                # Nothing marks where unprefixed words end, so all that follows is another's.
                yield SetAside(start, size, reason)
                return
            yield SetAside(start, lines[index + 1].start, QUOTATION)
        elif last := _header_block_end(lines, index, in_mail):
            if in_mail or not _is_letterhead(lines, index):
                yield SetAside(_header_block_start(lines, index), size, EARLIER)
                return
            yield SetAside(line.start, lines[last].end, HEADERS)
            index = last
        index += 1


def _is_quoted(lines: list[Line], index: int) -> bool:
    if index >= len(lines) or not lines[index].words.startswith((">", "&gt;")):
        return False
    words = lines[index].words
    if marks.QUOTED_LINE.match(words) and not words.startswith(">From "):
        return True
    # ">From", ">5 days" and ">:(" are the writer's own, unless they stand among quoted lines.
    beside = lines[max(index - 1, 0) : index] + lines[index + 1 : index + 2]
    touching = (line for line in beside if abs(line.number - lines[index].number) == 1)
    return any(line.words.startswith(">") for line in touching)


def _is_overflow(lines: list[Line], index: int) -> bool:
    """The end of a long quoted line, which a mail program wrapped without marking it."""
    if not _is_quoted(lines, index + 1) or lines[index + 1].number != lines[index - 1].number + 2:
        return False
    before, words = lines[index - 1].words, lines[index].words
    full = len(before) + len(words.split()[0]) >= _WRAP_WIDTH
    return full and len(words.split()) <= 4 and before[-1] not in ".?!:"


def _announcement(lines: list[Line], index: int, in_mail: bool) -> tuple[int, str] | None:
    """Where a separator or an "On Monday, Lee wrote:" that ends on this line starts."""
    line = lines[index]
    ruled = any(mark in line.words for mark in ("--", "__", "==", ":"))
    for pattern, reason in ((marks.ORIGINAL, EARLIER), (marks.FORWARDED, FORWARD)):
        if ruled and (found := pattern.search(line.words[-_LONGEST_MARK:])):
            # The writer's last words may run on into the separator.
            own = line.words[: max(len(line.words) - _LONGEST_MARK, 0) + found.start()]
            own = own.rstrip("-_= ")
            return (line.words_start + len(own) if own else line.start), reason
    if line.words[-1] not in ":：>" or len(line.words) > _LONGEST_MARK:
        return None
    first = _attribution_start(lines, index)
    phrase = " ".join(line.words for line in lines[first : index + 1])
    if not marks.WROTE.search(phrase):
        return None
    dated = marks.WROTE_OPENING.match(phrase) and (
        marks.CLOCK.search(phrase) or (in_mail and marks.YEAR.search(phrase) and "," in phrase)
    )
    brief = len(phrase.split()) <= 4 or (in_mail and marks.YEAR.search(phrase))
    by_program = dated or marks.ADDRESS.search(phrase) or (brief and _is_quoted(lines, index + 1))
    if by_program and not marks.NARRATED.search(phrase):
        return lines[first].start, EARLIER
    return None


def _attribution_start(lines: list[Line], index: int) -> int:
    """A long "On ... wrote:" is wrapped over as many as three lines."""
    for first in range(index, max(index - 3, -1), -1):
        words = lines[first].words
        if lines[index].number - lines[first].number != index - first or len(words) > _LONGEST_MARK:
            break
        if marks.WROTE_OPENING.match(words) and marks.YEAR.search(words):
            return first if first == index or words[-1] not in "?!" else index
    return index


def _header_block_end(lines: list[Line], index: int, in_mail: bool) -> int | None:
    """The last line of the headers that start here, in whatever order they come."""
    if not marks.HEADER.match(lines[index].words):
        return None
    values: dict[str | None, str] = {}
    last = index
    for at in range(index, min(index + 40, len(lines))):
        words = lines[at].words
        if header := marks.HEADER.match(words):
            if header.lastgroup in values and header.lastgroup != "copy":
                break
            values[header.lastgroup] = words[:_LONGEST_MARK]
            last = at
        elif lines[at].number > lines[at - 1].number + 1 or (
            at > last + 2 and not re.search("[@;,]", words)  # a long list of recipients wraps
        ):
            break
    parties = values.get("from", "") + values.get("to", "")
    stamped = marks.ADDRESS.search(parties) or marks.CLOCK.search(values.get("date", "") + parties)
    # From, To and Date alone may be an itinerary.
    titled = "subject" in values or "copy" in values or marks.ADDRESS.search(parties)
    if parties and len(values) >= 3 and titled:
        return last
    lotus = index > 0 and marks.LOTUS_STAMP.search(lines[index - 1].words[-_LONGEST_MARK:])
    paired = values.keys() == {"from", "date"} or titled
    return (
        last if in_mail and parties and len(values) >= 2 and paired and (stamped or lotus) else None
    )


def _header_block_start(lines: list[Line], index: int) -> int:
    """Headers may stand under a rule, or under Lotus Notes' lines of firm, sender and time."""
    first = index
    for at in range(index - 1, max(index - _LOTUS_LINES, 0) - 1, -1):
        words = lines[at].words
        if len(words) < _LONGEST_MARK and (stamp := marks.LOTUS_STAMP.search(words)):
            named_above = at > 0 and stamp.start() == 0 and lines[at - 1].words[-1] not in ".?!"
            first = at - named_above
        elif words[-1] in ".?!" and not marks.ADDRESS.search(words):
            break
    if first > 0:
        above = lines[first - 1]
        indented = above.words_start > above.start and lines[first].words_start > lines[first].start
        if marks.RULE.match(above.words) or (indented and marks.FIRM.fullmatch(above.words)):
            first -= 1
    return lines[first].start


def _is_letterhead(lines: list[Line], index: int) -> bool:
    """Whether headers stand under a mere title, as a memo's and a printed mail's do."""
    return index <= _LETTERHEAD_LINES and all(
        len(line.words.split()) <= 6 and line.words[-1] not in ".?!" and not line.words.islower()
        for line in lines[:index]
    )
