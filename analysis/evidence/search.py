"""The concordancer: a query's lines in context, its rates by writer, and its collocates."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from analysis.arrays import Bools, Ints
from analysis.corpus.material import Material
from analysis.errors import PenmarkError
from analysis.evidence import queries
from analysis.evidence.concordance import CONTEXT, Concordance, Use
from analysis.evidence.matching import Hits
from analysis.evidence.neighbours import Collocate, Neighbours
from analysis.evidence.queries import Query
from analysis.evidence.terms import Order, Terms
from analysis.runtime.progress import Progress, silent, stage

RATE_WORDS = 10_000
_STEPS = {"left": (-1, -2, -3), "right": (1, 2, 3)} | {
    f"{side}{step}": (sign * step,) for side, sign in (("L", -1), ("R", 1)) for step in (1, 2, 3)
}


@dataclass(frozen=True, slots=True)
class ConcordanceLine:
    """One hit in context. `text` is the writing's own words from `start` to `end`."""

    key: int  # of the writing
    id: str
    author: str | None  # None in a questioned text
    start: int
    end: int
    left: str
    text: str
    right: str


@dataclass(frozen=True, slots=True)
class WriterRate:
    """The hits in one writer's own words. A questioned text stands alone, under its id."""

    writer: str
    questioned: bool
    hits: int
    documents: int  # that have a hit
    all_documents: int
    words: int
    rate: float  # hits in `RATE_WORDS` words


def query_of(terms: Terms) -> Query:
    """The query that some terms ask for. Raises a `PenmarkError` if they make none."""
    if not terms.query or not (terms.syntax == "regex" or terms.query.strip()):
        raise PenmarkError("There is nothing to search for. Give words or a regular expression.")
    if terms.syntax == "regex":
        return queries.expression(terms.query, match_case=terms.match_case is not False)
    make = queries.wildcard if terms.syntax == "wildcards" else queries.literal
    return make(terms.query, match_case=bool(terms.match_case))


class Searcher:
    """The own words of a case's writings, read once for any number of searches."""

    def __init__(self, material: Material, progress: Progress = silent) -> None:
        authored = (*material.known, *material.reference)
        self.writings = Concordance([*authored, *material.questioned], progress)
        self.questioned: Bools = np.arange(len(self.writings.documents)) >= len(authored)

    def prepare(self, progress: Progress = silent) -> None:
        """Build now every index that a search would otherwise wait for."""
        self.writings.body.index(stage(progress, 0, 0.9))
        progress(0.9, "Indexing the writings")
        if self.writings.documents:
            _ = self.neighbours, self.writings.words

    @cached_property
    def neighbours(self) -> Neighbours:
        return Neighbours(self.writings)

    def search(self, terms: Terms, progress: Progress = silent) -> "Results":
        searched = ~self.questioned
        if terms.author is not None:
            searched &= np.array([d.author == terms.author for d in self.writings.documents], bool)
        searched |= self.questioned & terms.questioned
        hits = self.writings.body.find(query_of(terms), progress)
        return Results(self, terms, hits.take(np.flatnonzero(searched[hits.text_of])), searched)


class Results:
    """One search's hits. Lines are made only when they are asked for."""

    def __init__(self, searcher: Searcher, terms: Terms, hits: Hits, searched: Bools) -> None:
        self.terms, self._searcher, self._writings = terms, searcher, searcher.writings
        self._hits, self._searched = hits, searched
        self._orders: dict[Order, Ints] = {"writing": np.arange(len(hits))}

    def __len__(self) -> int:
        return len(self._hits)

    def in_order(self, order: Order) -> "Results":
        return Results(self._searcher, replace(self.terms, order=order), self._hits, self._searched)

    def uses(self, rows: slice = slice(None), order: Order | None = None) -> list[Use]:
        """The uses in these rows, in the order of the terms unless another is given."""
        order = order or self.terms.order
        if order not in self._orders:
            self._orders[order] = np.lexsort(self._sort_keys(order)[::-1])
        chosen = self._orders[order][rows]
        # Each writing's hits are traced together, since tracing reads all of it.
        in_turn = np.sort(chosen)
        uses = list(self._writings.traced(self._hits.take(in_turn)))
        return [uses[place] for place in np.searchsorted(in_turn, chosen).tolist()]

    def lines(
        self, rows: slice = slice(None), order: Order | None = None, width: int = CONTEXT
    ) -> list[ConcordanceLine]:
        """As `uses`, with up to `width` characters on each side."""
        return [_line(use, width) for use in self.uses(rows, order)]

    def by_writer(self) -> list[WriterRate]:
        """The rate of hits for each writer who was searched, the highest first."""
        if not self._searched.any():
            return []
        writings, per_text = self._writings, self._hits.per_text()
        hits, documents = (np.bincount(writings.writer_of, n) for n in (per_text, per_text > 0))
        firsts = np.flatnonzero(self._searched)
        writers, places = np.unique(writings.writer_of[firsts], return_index=True)
        rates = [
            WriterRate(
                writings.writers[writer],
                bool(self._searcher.questioned[first]),
                int(hits[writer]),
                int(documents[writer]),
                int(writings.document_counts[writer]),
                int(writings.words[writer]),
                round(float(RATE_WORDS * hits[writer] / max(writings.words[writer], 1)), 2),
            )
            for writer, first in zip(writers.tolist(), firsts[places].tolist(), strict=True)
        ]
        return sorted(rates, key=lambda one: (-one.rate, one.writer.casefold()))

    def collocates(self, most: int = 50) -> list[Collocate]:
        if not len(self):
            return []
        return self._searcher.neighbours.collocates(self._hits, self._searched, most)

    def _sort_keys(self, order: Order) -> list[Ints]:
        hits, writings = self._hits, self._writings
        if not len(hits):
            return [hits.starts]
        if order == "writer":
            return [_ranks(writings.writers)[writings.writer_of[hits.text_of]]]
        if order == "hit":
            return [_ranks(hits.folded())]
        return [self._searcher.neighbours.words_at(hits, step) for step in _STEPS[order]]


def _ranks(texts: list[str]) -> Ints:
    """Each text's place in alphabetical order, whatever the capitals."""
    rank = {text: place for place, text in enumerate(sorted(set(texts), key=_alphabetical))}
    return np.array([rank[text] for text in texts])


def _alphabetical(text: str) -> tuple[str, str]:
    return text.casefold(), text


def _line(use: Use, width: int) -> ConcordanceLine:
    one, (left, right) = use.document, use.context(width)
    return ConcordanceLine(one.key, one.id, one.author, use.start, use.end, left, use.text, right)
