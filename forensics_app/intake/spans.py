"""Set-aside stretches of a text, and the own words that remain between them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate

from analysis.text.folding import CUT
from forensics_app.intake.lines import Line, lines_of
from forensics_app.intake.records import Item, SetAside

# Words on the two sides of a cut were never neighbours, so they do not share a line.
JOINT = "\n"


def own_ranges(text: str, set_aside: Sequence[SetAside]) -> list[tuple[int, int]]:
    """Where the own words lie in the whole text. White space that touches a cut goes with it."""
    if not set_aside:
        return [(0, len(text))]
    ranges, start, size = [], 0, len(text)
    for span in (*set_aside, None):
        end = span.start if span else size
        if words := text[start:end].lstrip():
            first = end - len(words)
            last = first + len(words.rstrip()) if end < size else end
            ranges.append((first if start else 0, last))
        start = span.end if span else size
    return ranges


def own_lines(text: str, set_aside: Sequence[SetAside]) -> list[Line]:
    """The lines of the own words. Each stretch between two cuts numbers its lines afresh."""
    return [line for own in own_ranges(text, set_aside) for line in lines_of(text, *own)]


def own_words(text: str, set_aside: Sequence[SetAside], transcribed: bool = False) -> str:
    """What is analysed. A text with nothing set aside comes back exactly as typed."""
    if not set_aside:
        return text
    joint = CUT if transcribed else JOINT  # line breaks mean nothing in a transcript
    return joint.join(text[start:end] for start, end in own_ranges(text, set_aside))


def joints(text: str, set_aside: Sequence[SetAside]) -> tuple[int, ...]:
    """The offsets in `own_words` at which a set-aside stretch was cut out."""
    lengths = (end - start + len(JOINT) for start, end in own_ranges(text, set_aside)[:-1])
    return tuple(reached - len(JOINT) for reached in accumulate(lengths))


def tidy(spans: Iterable[SetAside]) -> tuple[SetAside, ...]:
    """Sort the spans and remove overlaps. Where two overlap, the earlier gives the reason."""
    kept: list[SetAside] = []
    for span in sorted(spans, key=lambda span: (span.start, -span.end, span.reason)):
        reached = kept[-1].end if kept else 0
        if span.end <= max(span.start, reached):
            continue
        if kept and span.start <= reached and span.reason == kept[-1].reason:
            kept[-1] = SetAside(kept[-1].start, span.end, span.reason)
        else:
            kept.append(span if span.start >= reached else SetAside(reached, span.end, span.reason))
    return tuple(kept)


def remove_span(set_aside: Iterable[SetAside], start: int, end: int) -> tuple[SetAside, ...]:
    """Restore `start` to `end` to the author, cutting any span that reaches beyond it."""
    return tidy(
        part
        for span in set_aside
        for part in (
            SetAside(span.start, min(span.end, start), span.reason),
            SetAside(max(span.start, end), span.end, span.reason),
        )
    )


def add_span(set_aside: Iterable[SetAside], span: SetAside) -> tuple[SetAside, ...]:
    """Set aside one more stretch. Its reason replaces any other that it covers."""
    return tidy([*remove_span(set_aside, span.start, span.end), span])


def with_aside(item: Item, span: SetAside) -> Item:
    """The writing with its own words in this stretch set aside. Earlier reasons stand."""
    own = own_ranges(item.text, item.set_aside)
    parts = (
        SetAside(max(start, span.start), min(end, span.end), span.reason) for start, end in own
    )
    return replace(item, set_aside=tidy([*item.set_aside, *parts]))


def whole(text: str, reason: str) -> tuple[SetAside, ...]:
    """The spans that set aside all of a text."""
    return tidy([SetAside(0, len(text), reason)])
