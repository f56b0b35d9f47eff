"""Whether the writings could fairly be compared, as the analysis found."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from analysis.prose import listing
from analysis.record import Holding
from forensics_app.report import blocks, comparability, wording
from forensics_app.report.blocks import Block, Cell
from forensics_app.report.brief import IN_JSON, Brief
from forensics_app.report.wording import Rename

_MOST_ROWS = 25
_MOST_REMARKS = 8


def comparability_of(brief: Brief) -> Iterator[Block]:
    found = brief.analysis.comparability
    if found is None:
        return
    yield blocks.heading("Comparability")
    yield blocks.paragraph(comparability.summary(found), leads=True)
    leaders = {c.author for result in brief.featured for c in result.candidates[:1]}
    titles = "Candidate", comparability.CANDIDATES
    yield from _table(found.candidates, titles, leaders, brief.name, comparability.of_candidate)
    featured = {result.id for result in brief.featured}
    titles = "Questioned", comparability.QUESTIONED
    yield from _table(
        found.questioned, titles, featured, brief.writing, comparability.of_questioned
    )
    yield blocks.caption(comparability.KEY)
    unrated = {result.id for result in brief.results if not wording.rated(result)}
    if unrated:
        yield blocks.caption("Why a text has no ratio at all is said under Computed findings.")
    if remarks := comparability.remarks(h for h in found.questioned if h.name not in unrated):
        yield blocks.label("Why some texts are in doubt")
        yield blocks.bullets(
            f"{listing(sorted(map(brief.writing, ids)), 3)}: {brief.hide.sentence(remark)}"
            for remark, ids in islice(remarks.items(), _MOST_REMARKS)
        )
    if len(remarks) > _MOST_REMARKS:
        yield blocks.abridged(f"These are {_MOST_REMARKS} of {len(remarks):,} remarks.", IN_JSON)
    yield blocks.label("What would help")
    yield blocks.bullets(map(brief.hide.sentence, comparability.advice(found)))


def _table(
    holdings: Sequence[Holding],
    titles: tuple[str, str],
    featured: set[str],
    rename: Rename,
    standing: Callable[[Holding], str],
) -> Iterator[Block]:
    # By the printed name, since the order of the real ones would give pseudonyms away.
    shown = sorted(holdings, key=lambda h: (h.name not in featured, h.comparable, rename(h.name)))
    shown = sorted(shown[:_MOST_ROWS], key=lambda h: (h.comparable, rename(h.name)))
    kind, *amounts, dates = comparability.HEADINGS
    columns: list[blocks.Column] = [(titles[0], 2.6, "left"), (kind, 2.2, "left")]
    columns += [(title, 1.1, "right") for title in amounts]
    columns += [(dates, 1.6, "left"), (titles[1], 1.6, "left")]
    rows: list[list[Cell]] = [
        [
            rename(one.name),
            *comparability.cells(one),
            [("plain" if one.comparable else "strong", standing(one))],
        ]
        for one in shown
    ]
    yield blocks.table(columns, rows)
    if len(holdings) > len(shown):
        yield blocks.abridged(
            f"This shows {len(shown)} of {len(holdings):,}: those that lead the findings set out "
            "in full, then those in doubt.",
            IN_JSON,
        )
