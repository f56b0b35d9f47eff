"""The searches that a report shows: the examiner's pinned ones, and those for links and strays."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from analysis.corpus.material import Material
from analysis.errors import PenmarkError
from analysis.evidence.search import Searcher
from analysis.runtime.progress import Progress, stage, with_progress
from forensics_app.case import audit, pinned_searches, results
from forensics_app.case.file import Case
from forensics_app.case.pinned_searches import PinnedSearch
from forensics_app.report.dossier import RepeatedSearch, StoredSearch
from forensics_app.verbs.renames import Renames

MOST_SEARCH_LINES = 15


def pinned(case: Case, seen: int) -> Iterator[PinnedSearch]:
    """The pinned searches, with each author under the name that they had at audit entry `seen`."""
    renames = Renames(case, seen)
    for one in pinned_searches.current(case):
        author = one.terms.author and renames.follow(one.terms.author, audit.head(case).seq).name
        yield replace(one, terms=replace(one.terms, author=author))


def repeated(
    material: Material, searches: Sequence[PinnedSearch], progress: Progress
) -> Iterator[RepeatedSearch]:
    """Run the pinned searches on the material that the reported analysis saw."""
    if not searches:
        return
    searcher = Searcher(material, stage(progress, 0, 0.3))
    for one, step in with_progress(searches, stage(progress, 0.3, 1)):
        step(0, "Repeating a pinned search")
        try:
            found = searcher.search(one.terms)
        except PenmarkError as error:
            yield RepeatedSearch(one.terms, one.comment, fault=error.cause)
        else:
            # At even steps, since the first lines may all be one writer's.
            rows = slice(None, None, max(1, -(-len(found) // MOST_SEARCH_LINES)))
            yield RepeatedSearch(
                one.terms, one.comment, tuple(found.by_writer()), tuple(found.uses(rows))
            )


def stored(case: Case, kind: str, alike: set[int]) -> Iterator[StoredSearch[Any]]:
    """The stored searches of one kind.

    `alike` holds the audit entries at which the material was the reported analysis's.
    """
    for run in results.runs(case):
        if run.kind == kind:
            # Slow to import, and most cases have no search.
            from analysis.searches.linking import Linking
            from analysis.searches.strays import Strays

            found = results.record(case, run, Linking if kind == results.LINKING else Strays)
            yield StoredSearch(run.key, run.time, run.outcome, run.seen in alike, found)
