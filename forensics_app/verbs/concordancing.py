"""Searching the authors' own words. A search judges no text, so it is logged only if pinned."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from threading import Lock
from typing import TYPE_CHECKING

from analysis.corpus.material import Document, Material
from analysis.errors import PenmarkError
from analysis.evidence.terms import Terms
from analysis.runtime.progress import Progress, silent, stage
from forensics_app.case import audit, integrity, pinned_searches, stored
from forensics_app.case.audit import Entry
from forensics_app.case.change import changing
from forensics_app.case.file import Case
from forensics_app.case.material import snapshot
from forensics_app.case.pinned_searches import PinnedSearch
from forensics_app.case.waiting import holding
from forensics_app.case.writings import TRANSCRIBED
from forensics_app.verbs.naming import author_named

if TYPE_CHECKING:
    from analysis.evidence.search import Results, Searcher


class HeldIndex:
    """The search index of one case, built again only when its writings change.

    Threads may share it.
    """

    def __init__(self) -> None:
        self._lock = Lock()
        self._held: tuple[str, Searcher] | None = None

    def searcher(self, case: Case, progress: Progress = silent) -> "Searcher":
        """The index for the case as it stands. Call it early, and no search has to wait."""
        with holding(self._lock, progress, "Waiting for the index"):
            with integrity.intact(case, stage(progress, 0, 0)):
                head = audit.head(case)
            if not self._held or self._held[0] != head.material:
                self._held = None  # or two would be in memory at once
                searcher = _read(case, stage(progress, 0, 0.5), head.seq)
                searcher.prepare(stage(progress, 0.5, 1))
                self._held = head.material, searcher
            return self._held[1]


def search(
    case: Case, terms: Terms, progress: Progress = silent, held: HeldIndex | None = None
) -> "Results":
    """Search the writings as they stand. Pass the same `held` each time to keep the index."""
    terms, reading = _checked(case, terms), stage(progress, 0, 0.5)
    searcher = held.searcher(case, reading) if held else _read(case, reading)
    return searcher.search(terms, stage(progress, 0.5, 1))


def as_csv(results: "Results") -> bytes:
    """The hits as a CSV file, to pass to `saving.save`."""
    from forensics_app.report import tables

    return tables.concordance_csv(results.lines())


def pin(case: Case, results: "Results", comment: str = "") -> Entry | None:
    """Pin a search that has finished. Pinning it again changes its order and its comment."""
    return pin_terms(case, results.terms, comment)


def pin_terms(case: Case, terms: Terms, comment: str = "") -> Entry | None:
    """Pin a search without running it, for terms that are known to finish."""
    with changing(case) as change:
        terms = _checked(case, terms)
        same = pin_of(terms, pinned_searches.current(case))
        number = same.number if same else change.seq
        pinned_searches.put(change, PinnedSearch(number, terms, comment))
        # The log cannot be withheld from a disclosure copy, so it does not quote the query.
        return change.log("pin", f"Pinned a search as pin {number}")


def pin_of(terms: Terms, pins: Iterable[PinnedSearch]) -> PinnedSearch | None:
    """The pin of this search, if it has one. The order of the hits is ignored."""
    return next((one for one in pins if replace(one.terms, order=terms.order) == terms), None)


def quoting(case: Case, keys: Collection[int]) -> list[str]:
    """The keys of the pinned searches that find words in these writings and in no others.

    Such a search would give away what a withheld writing says.
    """
    if not (keys and (searches := pinned_searches.ever(case))):
        return []
    from analysis.evidence.search import Searcher

    rows = case.rows(
        f"SELECT t.key, text, {TRANSCRIBED}, t.key IN (SELECT value FROM json_each(?))"
        " FROM texts t LEFT JOIN originals ON originals.key = original",
        stored.encode(list(keys)),
    )
    sides: tuple[list[Document], list[Document]] = [], []
    for key, text, transcribed, among in rows:
        sides[among].append(Document(key, "", text, transcribed=bool(transcribed)))
    others, theirs = (Searcher(Material(tuple(side))) for side in sides)

    def gives_away(terms: Terms) -> bool:
        anywhere = replace(terms, author=None)
        try:
            return bool(theirs.search(anywhere)) and not others.search(anywhere)
        except PenmarkError:  # it ran away, so nobody can say what it finds
            return True

    return sorted({one.key for one in searches if gives_away(one.terms)})


def _read(case: Case, progress: Progress, seen: int | None = None) -> "Searcher":
    from analysis.evidence.search import Searcher

    return Searcher(snapshot(case, seen, stage(progress, 0, 0)).material(), progress)


def _checked(case: Case, terms: Terms) -> Terms:
    """With the author as the case spells them. A bad query is refused before anything is read."""
    from analysis.evidence.search import query_of

    query_of(terms)
    return replace(terms, author=author_named(case, terms.author) if terms.author else None)
