"""Each questioned text as it was read, with line numbers and no marks of the analysis."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby

from analysis.prose import count, listing
from forensics_app.case.exhibits import NO_EXHIBIT
from forensics_app.intake.pictures.transcripts import ILLEGIBLE, MARK
from forensics_app.report import blocks, lines
from forensics_app.report.blocks import Block, Run
from forensics_app.report.brief import IN_CASE, Brief
from forensics_app.report.dossier import Received
from forensics_app.report.lines import Line
from forensics_app.report.printable import TAB, clip, right_to_left
from forensics_app.report.sections import transcripts

TITLE = "The questioned texts"
_LINES_OF_MANY = 40  # once a text cannot be whole, more pages of it help nobody
_MOST_LINES, _MOST_LINES_IN_ALL = 400, 3000
_MOST_SET_ASIDE, _OPENING = 15, 6  # lines in a row; and those printed of a longer run


def questioned_texts(brief: Brief) -> Iterator[Block]:
    keys = brief.verbatim
    if not keys:
        return
    yield blocks.heading(TITLE)
    texts = [brief.received(key).text for key in keys]
    typed = brief.dossier.transcripts.keys() & set(keys)
    said = "Each is given with its own spelling, as it was "
    if len(typed) < len(keys):
        said += "read from its file" + " or typed from its picture" * bool(typed)
    else:
        said += "typed from its picture"
    said += ", but for what square brackets replace" if brief.hide.labels else ""
    said += (
        ". The line numbers are this report’s. A bold number marks where a line began, and any "
        "other only continues the line above."
    )
    said += f" {TAB} is a tab." if any("\t" in text for text in texts) else ""
    yield blocks.paragraph(said + f" {transcripts.SPACING}" * bool(typed), leads=True)
    if len(keys) < len(brief.questioned):
        yield blocks.abridged(
            f"These are {len(keys)} of {len(brief.questioned):,}: those that are set out in full "
            "under Computed findings, or that the examiner picked out.",
            IN_CASE,
        )
    room = _MOST_LINES_IN_ALL
    for key, text in zip(keys, texts, strict=True):
        every = lines.of(text)
        kept = _without_long_passages(brief.received(key), every, bool(brief.hide.labels))
        shown = kept if len(kept) <= min(room, _MOST_LINES) else kept[:_LINES_OF_MANY]
        room -= len(shown)
        document = brief.questioned[key]
        account = (
            f", of the account “{brief.writing(document.account)}”" if document.account else ""
        )
        yield blocks.label(brief.subject(document.id, is_account=False) + account)
        if provenance := brief.provenance(brief.dossier.exhibits.get(key, NO_EXHIBIT), 2000):
            yield blocks.paragraph(provenance, leads=True)
        if key in typed:
            yield from transcripts.picture(brief, key, len(shown))
        yield from _text(brief, brief.received(key), shown, key in typed)
        if len(shown) < len(kept) or (every and text[every[-1].end :].strip()):
            yield blocks.abridged(
                f"This stops after {shown[-1].end:,} of {count(len(text), 'character')}.",
                "The whole text is in the case file.",
            )
        elif shown and shown[-1] != every[-1]:
            yield _skipped(shown[-1].number + 1, every[-1].number)
        if key in typed:
            yield from transcripts.record(brief, key)


def _without_long_passages(received: Received, every: Sequence[Line], hidden: bool) -> list[Line]:
    """Of pages of forwarded mail, only the opening is printed; and less where it is `hidden`."""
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
    brief: Brief, received: Received, shown: Sequence[Line], transcribed: bool
) -> Iterator[Block]:
    legend: list[Run] = [("strong", "The transcript. ")] * transcribed
    if not shown:
        yield blocks.caption("It is empty.")
    elif reasons := dict.fromkeys(span.reason for span in received.set_aside):
        why = listing([clip(brief.hide.text(reason), 80) for reason in reasons], 4)
        legend += [("unscored", "Grey"), ("plain", f" was not analysed: {why}.")]
    if legend:
        yield blocks.caption(legend, leads=True)
    following = 1
    for _, group in groupby(enumerate(shown), lambda pair: pair[1].number - pair[0]):
        run = [line for _, line in group]
        if run[0].number > following:
            yield _skipped(following, run[0].number - 1)
        printed = list(_printed(brief, received, run))
        yield blocks.verbatim(printed, run[0].number, right_to_left(received.text))
        following = run[-1].number + 1


def _skipped(first: int, last: int) -> Block:
    return blocks.abridged(f"Lines {first:,} to {last:,} were not analysed either.", IN_CASE)


def _printed(
    brief: Brief, received: Received, run: Sequence[Line]
) -> Iterator[tuple[bool, list[Run]]]:
    """Names are sought once in the whole run, since one may cross the end of a line."""
    first, last = run[0].start, run[-1].end
    spans = [span for span in received.set_aside if span.start < last and span.end > first]
    edges = {edge for one in spans for edge in (one.start, one.end) if first < edge < last}
    cuts = sorted(edges | {edge for line in run for edge in (line.start, line.end)})
    pieces = brief.hide.pieces(received.text, cuts)
    for line in run:
        runs: list[Run] = []
        for at in range(bisect_left(cuts, line.start), bisect_left(cuts, line.end)):
            grey = {span.reason for span in spans if span.start <= cuts[at] < span.end}
            piece = pieces[at].replace("\t", TAB)
            # A signature or a header gives a person away by more than their name.
            if grey and brief.hide.labels and received.text[cuts[at] : cuts[at + 1]].strip():
                piece = MARK if grey == {ILLEGIBLE} else "[set aside]"
            runs.append(("unscored" if grey else "plain", piece))
        yield line.typed, runs
