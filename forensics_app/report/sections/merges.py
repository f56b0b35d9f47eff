"""The names that the examiner took to be one person's, and the writings credited to another."""

from collections.abc import Iterator

from forensics_app.report import blocks
from forensics_app.report.blocks import Block
from forensics_app.report.context import IN_CASE, ReportContext
from forensics_app.report.dossier import Merge

_MOST_ROWS = 50


def _given(context: ReportContext, merge: Merge) -> str:
    """The name that the writings came under. With pseudonyms, both names have one label."""
    given = context.name(merge.given)
    return "Another name" if given == context.name(merge.author) else given


def merges(context: ReportContext) -> Iterator[Block]:
    made = context.dossier.merges
    if not made:
        return
    yield blocks.label("Writings filed under another name")
    yield blocks.caption("These were the examiner’s decisions, and not findings.", leads=True)
    # Sorted as printed, since the order of the real names would give pseudonyms away.
    rows = sorted(
        [
            _given(context, one),
            context.name(one.author),
            "at import" if one.at_import else "after import",
            f"{one.writings:,}",
        ]
        for one in made
    )
    yield blocks.table(
        [
            ("Came as", 1, "left"),
            ("Filed under", 1, "left"),
            ("When", 0, "left"),
            ("Writings", 0, "right"),
        ],
        rows[:_MOST_ROWS],
    )
    if len(rows) > _MOST_ROWS:
        yield blocks.abridged(f"This shows {_MOST_ROWS} of {len(rows):,} names.", IN_CASE)
