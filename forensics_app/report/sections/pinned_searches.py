"""The searches that the examiner pinned, with each writer's rate and some of the lines."""

from collections.abc import Iterator

from analysis.evidence.search import RATE_WORDS
from analysis.prose import count
from forensics_app.report import blocks, excerpts
from forensics_app.report.blocks import Block, Cell
from forensics_app.report.brief import Brief
from forensics_app.report.dossier import Searched
from forensics_app.report.printable import LINE_END, SPACE, clip, fenced, one_line, right_to_left
from forensics_app.report.pseudonyms import WITHHELD
from forensics_app.report.sections.reading import WORD_COUNTS

_MOST_WRITERS = 10
_SYNTAX = {
    "literal": "whole words and marks",
    "wildcards": "whole words and marks, with * for any letters, ? for one, and | for “or”",
    "regex": "a regular expression",
}
_IN_FULL = "The command “penmark search” gives them all."


def pinned_searches(brief: Brief) -> Iterator[Block]:
    if not brief.dossier.searched:
        return
    yield blocks.heading("Searches that the examiner picked out")
    yield blocks.paragraph(
        "The choice of these searches and the comments are the examiner’s, and change no ratio. "
        "Searches that the examiner did not pin are not on record. Penmark repeated each in the "
        f"writings that the analysis saw. {WORD_COUNTS} {LINE_END} is a line break, and "
        f"{SPACE} a space that print would hide.",
        leads=True,
    )
    for number, one in enumerate(brief.dossier.searched, 1):
        yield from _search(brief, number, one)


def _search(brief: Brief, number: int, one: Searched) -> Iterator[Block]:
    terms, hits = one.terms, sum(rate.hits for rate in one.rates)
    # A pattern can spell part of a name, and its hits would then give the label away.
    finds = any(brief.hide.covers(use.document.text, use.start, use.end) for use in one.uses)
    query = WITHHELD if finds else brief.hide.query(terms.query)
    if query != WITHHELD:
        query = f"“{fenced(clip(one_line(query), 600))}”"
    yield blocks.label(f"Search {number}: {query}")
    minded = terms.syntax == "regex" if terms.match_case is None else terms.match_case
    plain = terms.syntax == "wildcards" and not set("*?|") & set(terms.query)
    whose = "all known and reference writings"
    whose = f"the writings of {brief.name(terms.author)} alone" if terms.author else whose
    said = (
        f"It was sought as {_SYNTAX['literal' if plain else terms.syntax]}, "
        f"{'minding' if minded else 'whatever the'} capitals, in {whose}"
        f"{', and in the questioned texts' * terms.questioned}. "
    )
    if one.fault:
        said += "It could not be repeated." + ("" if query == WITHHELD else f" {one.fault}")
    else:
        said += f"It has {count(hits, 'hit') if hits else 'no hit'}."
    yield blocks.paragraph(said)
    if one.comment.strip():
        yield from blocks.paragraphs(brief.hide.text(one.comment), "The examiner’s comment.")
    if hits:
        yield from _rates(brief, one)
        yield from _lines(brief, one, hits)


def _rates(brief: Brief, one: Searched) -> Iterator[Block]:
    candidates = {writer.name for writer in brief.analysis.writers}
    rates, rows = [], list[list[Cell]]()
    for rate in one.rates:
        if rate.questioned:
            rates.append((f"Text “{brief.writing(rate.writer)}”", rate))
        elif rate.writer in candidates:
            rates.append((brief.name(rate.writer), rate))
        else:
            name = "A reference writer" if brief.hide.labels else brief.name(rate.writer)
            rates.append((name + " (reference)" * (not brief.hide.labels), rate))
    # Ties come in the order of the real names, which pseudonyms must not show.
    rates.sort(key=lambda pair: (-pair[1].rate, pair[0], pair[1].words))
    for name, rate in rates[:_MOST_WRITERS]:
        writings = f"{rate.documents:,} of {rate.all_documents:,}"
        rows.append([name, f"{rate.hits:,}", writings, f"{rate.words:,}", f"{rate.rate:,.1f}"])
    titles = "Hits", "Writings with one", "Words", f"Hits in {RATE_WORDS:,} words"
    figures: list[blocks.Column] = [(title, 0, "right") for title in titles]
    yield blocks.table([("Writer or text", 1, "left"), *figures], rows)
    if rest := [rate for _, rate in rates[_MOST_WRITERS:]]:
        users = sum(bool(rate.hits) for rate in rest)
        shown = f"These have the highest rates. Of the other {len(rest):,}, {users:,} have a hit."
        yield blocks.abridged(shown, _IN_FULL)


def _lines(brief: Brief, one: Searched, hits: int) -> Iterator[Block]:
    candidates = {writer.name for writer in brief.analysis.writers}
    lines = []
    for use in one.uses:
        id, runs = excerpts.concordance_line(use, brief.hide)
        author = use.document.author
        known = author in candidates and use.document.key not in brief.questioned
        lines.append((f"{brief.name(author)}\n{id}" if author and known else id, runs))
    if brief.hide.labels:  # the order of import is often the alphabetical order of the names
        lines.sort()
    some = f"{len(lines)} of the {hits:,} lines, taken at even steps"
    title = some if len(lines) < hits else "Every line"
    yield blocks.concordance([("strong", title)], lines, right_to_left(one.uses[0].text))
