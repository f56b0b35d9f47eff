"""A search's hits by writer, and its collocates."""

from typing import TYPE_CHECKING

from analysis.prose import count
from forensics_app.gui.widgets.table import Cell, Column, Table

if TYPE_CHECKING:
    from analysis.evidence.neighbours import Collocate
    from analysis.evidence.search import WriterRate

RATES = (
    "A rate is hits in 10,000 words, and is unsteady on few hits. Enter shows one writer’s lines."
)
COLLOCATES = (
    "Words found twice or more within four of a hit, and more often than elsewhere. G² orders"
    " them, and is no test of significance. Enter searches for one."
)


def by_writer() -> Table["WriterRate"]:
    columns: list[Column[WriterRate]] = [
        Column("Writer", _writer, order=lambda one: one.writer.casefold()),
        Column("Hits", lambda one: f"{one.hits:,}", 6, True, lambda one: one.hits),
        Column("Writings", _writings, 8, True, lambda one: one.documents),
        Column("Rate", lambda one: f"{one.rate:,.1f}", 6, True, lambda one: one.rate),
    ]
    return Table("Hits by writer", columns)


def collocates() -> Table["Collocate"]:
    columns: list[Column[Collocate]] = [
        Column("Word", lambda one: one.word, order=lambda one: one.word),
        Column("Left", lambda one: f"{one.left:,}", 6, True, lambda one: one.left),
        Column("Right", lambda one: f"{one.right:,}", 6, True, lambda one: one.right),
        Column("In all", lambda one: f"{one.uses:,}", 7, True, lambda one: one.uses),
        Column("G²", lambda one: f"{one.keyness:,.1f}", 7, True, lambda one: one.keyness),
    ]
    return Table("Collocates", columns)


def _writer(one: "WriterRate") -> Cell:
    name = f"Questioned: {one.writer}" if one.questioned else one.writer
    tip = f"{name}: {count(one.hits, 'hit')} in {count(one.words, 'word')}"
    tip += ". A number such as 10:30 is one word here, and two under Writings."
    return Cell(name, "text" if one.hits else "quiet", one.questioned and one.hits > 0, tip=tip)


def _writings(one: "WriterRate") -> str:
    return f"{one.documents:,} of {one.all_documents:,}"
