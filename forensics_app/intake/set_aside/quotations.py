"""Other people's words inside a text: quoted lines, earlier messages and forwards."""

from collections.abc import Iterator

from forensics_app.intake.lines import Line, lines_of, wraps
from forensics_app.intake.patterns import lazy_pattern
from forensics_app.intake.records import SetAside
from forensics_app.intake.set_aside import header_blocks
from forensics_app.intake.set_aside import quote_marks as marks
from forensics_app.intake.set_aside.attribution_lines import attribution_start
from forensics_app.intake.spans import tidy

QUOTATION = "quotation"
EARLIER = "earlier message"
FORWARD = "forwarded message"
HEADERS = "message headers"

# Nearly all prose has none of these, and is passed without being split into lines.
_HINTS = (">", "&gt;", "--", "@", "wrote:", "orwarded message")
# Another person's words open only on a line with one of these, or on a title above a header.
_LINE_HINT = lazy_pattern("[>&:：‐_=-]")
_RULED = lazy_pattern("--|‐‐|__|==|:")


def mail_quotes(text: str) -> tuple[SetAside, ...]:
    """What is quoted in a mail's body, where any block of headers opens another's message."""
    return tidy(_quotes(lines_of(text), len(text), in_mail=True))


def plain_quotes(text: str) -> tuple[SetAside, ...]:
    """What is quoted in a document or a table's cell, which may be a memo with its own headers."""
    headed = ("\n" in text or "\r" in text) and marks.LATER_HEADER.search(text)
    if not headed and not any(hint in text for hint in _HINTS):
        return ()
    return tidy(_quotes(lines_of(text), len(text), in_mail=False))


def _quotes(lines: list[Line], size: int, in_mail: bool) -> Iterator[SetAside]:
    index = 0
    while index < len(lines):
        line = lines[index]
        below = lines[index + 1].words if index + 1 < len(lines) else ""
        if not (":" in below or "：" in below or _LINE_HINT.search(line.words)):
            index += 1
            continue
        if marks.GROUPWISE.match(line.words[: marks.LONGEST]):
            yield SetAside(line.start, size, EARLIER)
            return
        if _is_quoted(lines, index):
            while _is_quoted(lines, index + 1) or (in_mail and _is_overflow(lines, index + 1)):
                index += 1
            yield SetAside(line.start, lines[index].end, QUOTATION)
        elif announced := _announcement(lines, index, in_mail):
            start, reason = announced
            if _is_quoted(lines, index + 1):
                yield SetAside(start, lines[index + 1].start, QUOTATION)
            elif reason == FORWARD and (last := _forward_end(lines, index)):
                yield SetAside(start, lines[last].end, reason)
                index = last
            else:
                # Nothing marks where unprefixed words end, so all that follows is another's.
                yield SetAside(start, size, reason)
                return
        elif last := header_blocks.block_end(lines, index, in_mail):
            if in_mail or not header_blocks.is_letterhead(lines, index, last):
                yield SetAside(lines[header_blocks.block_start(lines, index)].start, size, EARLIER)
                return
            yield SetAside(line.start, lines[last].end, HEADERS)
            index = last
        index += 1


def _is_quoted(lines: list[Line], index: int) -> bool:
    if index >= len(lines) or not lines[index].words.startswith((">", "&gt;")):
        return False
    words = lines[index].words
    usual = words[1:2] == " " and words[2:3].isalpha()  # known without the slower pattern
    if usual or (marks.QUOTED_LINE.match(words) and not words.startswith(">From ")):
        return True
    # ">From", "> 5 stars" and ">:(" are the writer's own, unless they stand among quoted lines.
    above = lines[index - 1].words[-marks.LONGEST :] if index else ""
    if above.endswith((":", "：")) and marks.WROTE.search(above):
        return True
    beside = lines[max(index - 1, 0) : index] + lines[index + 1 : index + 2]
    touching = (line for line in beside if abs(line.number - lines[index].number) == 1)
    quoted = [line.words for line in touching if marks.QUOTED_LINE.match(line.words)]
    if marks.FACE.match(words) and len(quoted) == 1:
        # Had it been quoted with its neighbour, it would have the same space after the mark.
        return not quoted[0].startswith(("> ", "&gt; "))
    return bool(quoted)


def _is_overflow(lines: list[Line], index: int) -> bool:
    """Whether this is the end of a long quoted line, which a mail program wrapped with no mark."""
    if not _is_quoted(lines, index + 1) or lines[index + 1].number != lines[index - 1].number + 2:
        return False
    before, line = lines[index - 1], lines[index]
    return wraps(before, line) and len(line.words.split()) <= 4 and before.words[-1] not in ".?!:"


def _announcement(lines: list[Line], index: int, in_mail: bool) -> tuple[int, str] | None:
    """Where a separator or an "On Monday, Lee wrote:" that ends on this line starts."""
    line = lines[index]
    ruled = _RULED.search(line.words)
    for pattern, reason in ((marks.ORIGINAL, EARLIER), (marks.FORWARDED, FORWARD)):
        if ruled and (found := pattern.search(line.words[-marks.LONGEST :])):
            # The writer's last words may run on into the separator.
            own = line.words[: max(len(line.words) - marks.LONGEST, 0) + found.start()]
            own = own.rstrip("-‐_= ")
            return (line.words_start + len(own) if own else line.start), reason
    if "----" in line.words and (title := marks.RULED_TITLE.search(line.words[: marks.LONGEST])):
        below = (
            line.words[title.end() :].strip(),
            *(x.words for x in lines[index + 1 : index + 5]),
        )
        if header_blocks.names_parties([words[: marks.LONGEST] for words in below if words]):
            return (line.words_start + title.start() if title.start() else line.start), FORWARD
    if marks.UNRULED.fullmatch(line.words) and any(
        marks.HEADER.match(below.words) for below in lines[index + 1 : index + 2]
    ):
        return line.start, EARLIER
    start = attribution_start(lines, index, in_mail, above_quote=_is_quoted(lines, index + 1))
    return None if start is None else (start, EARLIER)


def _forward_end(lines: list[Line], index: int) -> int | None:
    """The line that closes the forward announced here. A forward may hold others."""
    depth = 0
    for at in range(index, len(lines)):
        words = lines[at].words[: marks.LONGEST]
        if marks.FORWARD_END.match(words):
            depth -= 1
        elif at == index or (_LINE_HINT.search(words) and marks.FORWARDED.search(words)):
            depth += 1
        if not depth:
            return at
    return None
