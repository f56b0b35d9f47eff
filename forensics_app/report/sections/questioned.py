"""Each questioned text as it was read, with line numbers and no marks of the analysis."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby

from analysis.prose import count, listing
from forensics_app.case.exhibits import NO_EXHIBIT
from forensics_app.intake.pictures.transcripts import ILLEGIBLE, MARK
from forensics_app.report import blocks, line_numbers
from forensics_app.report.blocks import Block, TextRun
from forensics_app.report.context import IN_CASE, ReportContext
from forensics_app.report.dossier import ReceivedText
from forensics_app.report.line_numbers import Line
from forensics_app.report.printable import TAB, clip, right_to_left
from forensics_app.report.sections import transcripts

TITLE = "The questioned texts"
_LINES_OF_MANY = 40  # once a text cannot be whole, more pages of it help nobody
_MOST_LINES, _MOST_LINES_IN_ALL = 400, 3000
_MOST_SET_ASIDE, _OPENING = 15, 6  # lines in a row; and those printed of a longer run


def questioned_texts(context: ReportContext) -> Iterator[Block]:
    keys = context.verbatim
    if not keys:
        return
    yield blocks.heading(TITLE)
    texts = [context.received(key).text for key in keys]
    typed = context.dossier.transcripts.keys() & set(keys)
    said = "Each is given with its own spelling, as it was "
    if len(typed) < len(keys):
        said += "read from its file" + " or typed from its picture" * bool(typed)
    else:
        said += "typed from its picture"
    said += ", but for what square brackets replace" if context.hide.labels else ""
    said += (
        ". The line numbers are this report’s. A bold number marks where a line began, and any "
        "other only continues the line above."
    )
    said += f" {TAB} is a tab." if any("\t" in text for text in texts) else ""
    yield blocks.paragraph(said + f" {transcripts.SPACING}" * bool(typed), leads=True)
    if len(keys) < len(context.questioned):
        yield blocks.abridged(
            f"These are {len(keys)} of {len(context.questioned):,}: those that are set out in full "
            "under Computed findings, or that the examiner picked out.",
            IN_CASE,
        )
    room = _MOST_LINES_IN_ALL
    for key, text in zip(keys, texts, strict=True):
        every = line_numbers.of(text)
        kept = _without_long_passages(context.received(key), every, bool(context.hide.labels))
        shown = kept if len(kept) <= min(room, _MOST_LINES) else kept[:_LINES_OF_MANY]
        room -= len(shown)
        document = context.questioned[key]
        account = (
            f", of the account “{context.writing(document.account)}”" if document.account else ""
        )
        yield blocks.label(context.subject(document.id, is_account=False) + account)
        if provenance := context.provenance(context.dossier.exhibits.get(key, NO_EXHIBIT), 2000):
            yield blocks.paragraph(provenance, leads=True)
        if key in typed:
            yield from transcripts.picture(context, key, len(shown))
        yield from _text(context, context.received(key), shown, key in typed)
        if len(shown) < len(kept) or (every and text[every[-1].end :].strip()):
            yield blocks.abridged(
                f"This stops after {shown[-1].end:,} of {count(len(text), 'character')}.",
                "The whole text is in the case file.",
            )
        elif shown and shown[-1] != every[-1]:
            yield _skipped(shown[-1].number + 1, every[-1].number)
        if key in typed:
            yield from transcripts.record(context, key)


def _without_long_passages(
    received: ReceivedText, every: Sequence[Line], hidden: bool
) -> list[Line]:
    """The lines to print. Of a long set-aside passage, only the opening is kept.

    With pseudonyms (`hidden`), that opening is shorter.
    """
    most, opening = (3, 2) if hidden else (_MOST_SET_ASIDE, _OPENING)
    starts = [span.start for span in received.set_aside]

    def set_aside(line: Line) -> bool:
        place = bisect_right(starts, line.start)
        return place > 0 and line.end <= received.set_aside[place - 1].end

    kept: list[Line] = []
    for skipping, group in groupby(every, set_aside):
        run = list(group)
        kept += run[:opening] if skipping and len(run) > most else run
    return kept


def _text(
    context: ReportContext, received: ReceivedText, shown: Sequence[Line], transcribed: bool
) -> Iterator[Block]:
    legend: list[TextRun] = [("strong", "The transcript. ")] * transcribed
    if not shown:
        yield blocks.caption("It is empty.")
    elif reasons := dict.fromkeys(span.reason for span in received.set_aside):
        why = listing([clip(context.hide.text(reason), 80) for reason in reasons], 4)
        legend += [("unscored", "Grey"), ("plain", f" was not analysed: {why}.")]
    if legend:
        yield blocks.caption(legend, leads=True)
    following = 1
    for _, group in groupby(enumerate(shown), lambda pair: pair[1].number - pair[0]):
        run = [line for _, line in group]
        if run[0].number > following:
            yield _skipped(following, run[0].number - 1)
        printed = list(_printed(context, received, run))
        yield blocks.verbatim(printed, run[0].number, right_to_left(received.text))
        following = run[-1].number + 1


def _skipped(first: int, last: int) -> Block:
    return blocks.abridged(f"Lines {first:,} to {last:,} were not analysed either.", IN_CASE)


def _printed(
    context: ReportContext, received: ReceivedText, run: Sequence[Line]
) -> Iterator[tuple[bool, list[TextRun]]]:
    """Consecutive lines as runs. Names are sought in all at once, as one may span two lines."""
    first, last = run[0].start, run[-1].end
    spans = [span for span in received.set_aside if span.start < last and span.end > first]
    edges = {edge for one in spans for edge in (one.start, one.end) if first < edge < last}
    cuts = sorted(edges | {edge for line in run for edge in (line.start, line.end)})
    pieces = context.hide.pieces(received.text, cuts)
    for line in run:
        runs: list[TextRun] = []
        for at in range(bisect_left(cuts, line.start), bisect_left(cuts, line.end)):
            grey = {span.reason for span in spans if span.start <= cuts[at] < span.end}
            piece = pieces[at].replace("\t", TAB)
            # A signature or a header gives a person away by more than their name.
            if grey and context.hide.labels and received.text[cuts[at] : cuts[at + 1]].strip():
                piece = MARK if grey == {ILLEGIBLE} else "[set aside]"
            runs.append(("unscored" if grey else "plain", piece))
        yield line.typed, runs
