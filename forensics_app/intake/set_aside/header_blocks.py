"""Blocks of "From:", "To:" and "Subject:" lines inside a text."""

import re
from itertools import takewhile

from forensics_app.intake.lines import UNSEEN, Line
from forensics_app.intake.patterns import lazy_pattern
from forensics_app.intake.set_aside import quote_marks as marks
from forensics_app.intake.set_aside.contact_blocks import OPENS_AS_CLOSING, is_card_line

_MOST_LINES = 40
_LOTUS_LINES = 8
_PRINTOUT_TITLE_LINES = 4
_LETTERHEAD_LINES = 12
_LABELLED = lazy_pattern(r"\*?[^\W\d_]+(?: [^\W\d_]+){0,2}\s?[:：](?!//)")
_ONLY_A_TIME = lazy_pattern(r"(?i)[^:]*:[\s\d:.h]*\d[\s\d:.h]*(?:[ap]\.?m\.?)?")


def block_end(lines: list[Line], index: int, in_mail: bool) -> int | None:
    """The index of the last line, if a block of headers starts on this one."""
    if not _LABELLED.match(lines[index].words):
        return None
    return _known_block_end(lines, index, in_mail) or _foreign_block_end(lines, index)


def _known_block_end(lines: list[Line], index: int, in_mail: bool) -> int | None:
    if not marks.HEADER.match(lines[index].words):
        return None
    values: dict[str | None, str] = {}
    last = index
    for at in range(index, min(index + _MOST_LINES, len(lines))):
        words = lines[at].words
        if header := marks.HEADER.match(words):
            if header.lastgroup in values and header.lastgroup != "copy":
                break
            values[header.lastgroup] = words[: marks.LONGEST].translate(UNSEEN)
            last = at
        elif lines[at].number > lines[at - 1].number + 1 or (
            at > last + 2 and not re.search("[@;,]", words)  # a long list of recipients wraps
        ):
            break
    parties = values.get("from", "") + values.get("to", "")
    if not parties or any(_ONLY_A_TIME.fullmatch(values.get(end, "")) for end in ("from", "to")):
        return None
    addressed = marks.ADDRESS.search(parties)
    # From, To and Date alone may be an itinerary. No mail program writes "Re:" as a label.
    titled = addressed or values.keys() & {"subject", "copy"} or ("re" in values and not in_mail)
    if len(values) >= 3 and titled:
        return last
    stamped = addressed or marks.CLOCK.search(values.get("date", "") + parties)
    lotus = index > 0 and marks.LOTUS_STAMP.search(lines[index - 1].words[-marks.LONGEST :])
    # Windows Mail leaves out the subject, and calls the date "Sent" as no itinerary does.
    sent = values.keys() == {"from", "date", "to"} and marks.YEAR.search(values["date"])
    paired = values.keys() == {"from", "date"} or titled or (sent and _is_sent(values["date"]))
    return last if in_mail and len(values) >= 2 and paired and (stamped or lotus) else None


def _is_sent(line: str) -> bool:
    return not re.match(r"(?i)\*?(?:dat[aeu]|fecha|дата)", line)


def names_parties(lines: list[str]) -> bool:
    """Whether lines under a title give an address and a date, with a label in whatever language."""
    block = " ".join(takewhile(_LABELLED.match, lines))
    stamped = marks.BRACKETED_ADDRESS.search(block) or marks.LOCAL_CLOCK.search(block)
    return bool(stamped and marks.YEAR.search(block) and marks.ADDRESS.search(block))


def _foreign_block_end(lines: list[Line], index: int) -> int | None:
    """In any language, Outlook gives the sender's address, then the time, then two lines more."""
    block = [line.words[: marks.LONGEST] for line in lines[index : index + 4]]
    if len(block) < 4 or not all(map(_LABELLED.match, block)):
        return None
    timed = marks.YEAR.search(block[1]) and marks.LOCAL_CLOCK.search(block[1])
    return index + 3 if timed and marks.BRACKETED_ADDRESS.search(block[0]) else None


def block_start(lines: list[Line], index: int) -> int:
    """The first line of a block, with any rule or Lotus Notes' firm, sender and time above it."""
    first = index
    for at in range(index - 1, max(index - _LOTUS_LINES, 0) - 1, -1):
        words = lines[at].words
        if len(words) < marks.LONGEST and (stamp := marks.LOTUS_STAMP.search(words)):
            named_above = at > 0 and stamp.start() == 0 and lines[at - 1].words[-1] not in ".?!"
            first = at - named_above
        elif words[-1] in ".?!" and not marks.ADDRESS.search(words):
            break
    if first > 0:
        above = lines[first - 1]
        indented = above.words_start > above.start and lines[first].words_start > lines[first].start
        if marks.BLOCK_TITLE.fullmatch(above.words) or (
            indented and marks.FIRM.fullmatch(above.words)
        ):
            first -= 1
    return first


def is_letterhead(lines: list[Line], index: int, last: int) -> bool:
    """Whether headers stand under a mere title or address, as a memo's and a printed mail's do."""
    timed = any(marks.CLOCK.search(line.words) for line in lines[index : last + 1])
    return index <= (_PRINTOUT_TITLE_LINES if timed else _LETTERHEAD_LINES) and all(
        _is_title(line.words) for line in lines[:index]
    )


def _is_title(words: str) -> bool:
    brief = len(words.split()) <= 6 and words[-1] not in ".?!" and not words.islower()
    return (brief or is_card_line(words)) and not OPENS_AS_CLOSING.match(words)
