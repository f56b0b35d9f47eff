"""The marked-up text, and the phrases that speak for and against its leading candidates."""

from collections.abc import Iterator, Sequence

from analysis.record import Evidence, Result, Unscored
from forensics_app.report import blocks, excerpts, heat_map, unscored, wording
from forensics_app.report.blocks import Block
from forensics_app.report.context import IN_JSON, ReportContext
from forensics_app.report.printable import SPACE, TAB, fenced, right_to_left
from forensics_app.report.sections import phrases

_MOST_UNSCORED = 10
_SIGNS = {
    SPACE: "a space that print would hide",
    TAB: "a tab",
    excerpts.GAP: "where something is illegible or set aside",
}
_NOT_GATHERED = (
    "The analysis was made without gathering phrases (the option --no-evidence), so none is shown. "
    "That changes no ratio or finding. Analyse again without the option to report them."
)


def evidence(context: ReportContext, result: Result) -> Iterator[Block]:
    by_author = {found.author: found for found in result.evidence if wording.rated(result)}
    ranked = sorted(result.candidates, key=lambda c: c.author != result.author)
    leaders = [by_author[c.author] for c in ranked[:2] if c.author in by_author]
    if not context.is_account(result):
        yield from _specimen(context, result, leaders[0] if leaders else None)
    if leaders:
        yield from phrases.of_leader(context, result, leaders[0])
        for rival in leaders[1:]:
            yield from phrases.of_rival(context, result, rival)
    elif wording.rated(result) and wording.without_evidence(context.analysis):
        yield blocks.paragraph(_NOT_GATHERED)


def _specimen(context: ReportContext, result: Result, found: Evidence | None) -> Iterator[Block]:
    key, left_out = result.keys[0], result.unscored
    listed, tints = (phrases.listed(found), heat_map.tints(found.tokens)) if found else ([], [])
    if not (listed or tints or left_out):  # unmarked, it would only repeat the verbatim copy
        return
    text = context.questioned[key].text
    start, end = excerpts.window(text, listed)
    shown = text[start:end].rstrip("\r\n")
    span = start, start + len(shown)
    transcribed = key in context.dossier.transcripts
    runs = excerpts.marked_up(text, span, listed, tints, context.hide, left_out, transcribed)
    yield blocks.label("The words analysed, marked up")
    legend: list[blocks.TextRun] = []
    if found and (listed or tints):
        legend += [("plain", f"Blue speaks for {context.name(found.author)} and orange against: ")]
        legend += [("plain", "the deeper, the more. ")]
    if listed:
        legend += [("plain", "Listed phrases are underlined, "), ("for", "solid for")]
        legend += [("plain", " and "), ("against", "dotted against")]
        legend += [("plain", ", and numbered as in the table below. ")]
    styles = {style for style, _, _ in runs}
    if "unscored" in styles:
        legend += [("unscored", "Grey"), ("plain", " was left out of the score. ")]
    if "disguised" in styles:
        legend += [("disguised", "Boxed"), ("plain", " words hold disguised characters. ")]
    for sign, meaning in _SIGNS.items():
        if any(sign in words for _, words, _ in runs):
            legend += [("plain", f"{sign} is {meaning}. ")]
    if legend:
        yield blocks.caption(legend, leads=True)
    yield blocks.specimen(runs, right_to_left(shown))
    if (start, end) != (0, len(text)):
        yield blocks.abridged(
            f"This runs from character {start + 1:,} to {end:,} of {len(text):,}.",
            "All was analysed. The whole text is in the case file.",
        )
    if left_out:
        yield from _unscored(context, key, left_out)


def _unscored(context: ReportContext, key: int, stretches: Sequence[Unscored]) -> Iterator[Block]:
    text = context.questioned[key].text
    kinds = list(unscored.KINDS)
    chosen = sorted(stretches, key=lambda one: (kinds.index(one.kind), one.start - one.end))
    rows = []
    for one in sorted(chosen[:_MOST_UNSCORED], key=lambda one: one.start):
        words = excerpts.quoted(text, one, context.hide)
        rows.append(
            [
                fenced(words),
                f"{context.line(key, one.start) or '–'}",
                unscored.kind_of(one.kind, words),
            ]
        )
    yield blocks.label(unscored.TITLE)
    present = dict.fromkeys(one.kind for one in chosen)
    meanings = (f"{unscored.KINDS[kind]}: {unscored.MEANINGS[kind]}" for kind in present)
    yield blocks.caption(" ".join(meanings), leads=True)
    yield blocks.table([("Words", 1, "left"), ("From line", 0, "right"), ("Kind", 0, "left")], rows)
    if len(stretches) > len(rows):
        yield blocks.abridged(f"These are {len(rows)} of {len(stretches):,} stretches.", IN_JSON)
