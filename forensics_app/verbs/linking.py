"""Linking questioned texts, and checking known ones. Each run is stored and logged, as any is."""

from analysis import version
from analysis.prose import count
from analysis.runtime.progress import Progress, silent, stage
from analysis.searches.linking import Linking, link
from analysis.searches.strays import Strays, strays
from forensics_app.case import results
from forensics_app.case.file import Case
from forensics_app.case.material import snapshot
from forensics_app.case.results import LINKING, STRAYS, Run
from forensics_app.case.software import Settings
from forensics_app.verbs.naming import author_named


def link_questioned(
    case: Case, keep: int = 1_000, progress: Progress = silent
) -> tuple[Run, Linking]:
    case.require_writable()
    taken = snapshot(case, progress=stage(progress, 0, 0))
    found = link(taken.material(), keep, progress)
    links = sum(pair.finding == "linked" for pair in found.pairs)
    outcome = f"{count(links, 'link')} in {count(found.searched, 'pair')}"
    if leads := sum(pair.finding == "lead" for pair in found.pairs):
        outcome += f", and {count(leads, 'lead')}"
    return _store(case, found, LINKING, taken.seen, outcome, {"keep": keep}), found


def find_strays(
    case: Case, author: str | None = None, progress: Progress = silent
) -> tuple[Run, Strays]:
    """It only reports. To act on a stray, withdraw or reassign it."""
    case.require_writable()
    name = author_named(case, author) if author is not None else None
    taken = snapshot(case, progress=stage(progress, 0, 0))
    found = strays(taken.material(), name, progress)
    flagged = count(sum(one.stray for one in found.writings), "stray")
    outcome = f"{flagged} in {count(len(found.writings), 'writing')} by {name or 'all authors'}"
    return _store(case, found, STRAYS, taken.seen, outcome, {"author": name}), found


def _store(case: Case, found: object, kind: str, seen: int, outcome: str, asked: Settings) -> Run:
    settings = asked | {"model": version.model()}
    return results.store(
        case, found, kind=kind, seen=seen, method="default", outcome=outcome, settings=settings
    )
