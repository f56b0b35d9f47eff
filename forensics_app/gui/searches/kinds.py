"""How each search is run, and how its stored record is set out in rows."""

from collections.abc import Callable
from dataclasses import dataclass

from analysis.runtime.progress import Progress
from forensics_app.case import results
from forensics_app.case.file import Case
from forensics_app.case.results import Run
from forensics_app.gui.widgets.table import Cell
from forensics_app.report import wording


@dataclass(frozen=True, slots=True)
class ResultRow:
    """One pair of texts, or one known writing, in a search's results."""

    key: int  # of the writing that it opens
    cells: tuple[Cell | str, ...]


@dataclass(frozen=True)
class LoggedSearch:
    """A kind of search: its labels and columns, and the functions that run and read it."""

    kind: str  # of its stored runs
    title: str
    action: str
    purpose: str
    columns: tuple[tuple[str, int], ...]
    run: Callable[[Case, Progress], Run]
    read: Callable[[Case, Run], tuple[str, list[ResultRow]]]  # what to say of it, and its rows


def _link(case: Case, progress: Progress) -> Run:
    from forensics_app.verbs import linking

    return linking.link_questioned(case, progress=progress)[0]


def _read_links(case: Case, run: Run) -> tuple[str, list[ResultRow]]:
    from analysis.searches.linking import Linking

    found = results.record(case, run, Linking)
    groups = {
        member: f"{number}, in conflict" if group.conflicting else str(number)
        for number, group in enumerate(found.groups, 1)
        for member in group.members
    }
    rows = []
    for pair in found.pairs:
        first, second = found.sources[pair.first], found.sources[pair.second]
        linked = pair.finding == "linked"
        cells = (
            first.id,
            second.id,
            Cell(pair.finding.capitalize(), "supporting" if linked else "text", linked),
            wording.ratio_figure(pair.log10_lr),
            wording.one_writer(pair.log10_lr, pair.reason),
            groups[pair.first] if linked else "",
        )
        rows.append(ResultRow(first.keys[0], cells))
    return f"Found {run.outcome}. {found.rule}", rows


def _find_strays(case: Case, progress: Progress) -> Run:
    from forensics_app.verbs import linking

    return linking.find_strays(case, progress=progress)[0]


def _read_strays(case: Case, run: Run) -> tuple[str, list[ResultRow]]:
    from analysis.searches.strays import Strays

    found = results.record(case, run, Strays)
    rows = []
    for one in found.writings:
        other = f"{one.nearest_other} ({wording.ratio_figure(one.nearest_log10_lr)})"
        cells = (
            one.id,
            one.author,
            Cell(
                "Stray" if one.stray else "Not a stray",
                "against" if one.stray else "quiet",
                one.stray,
            ),
            wording.ratio_figure(one.log10_lr),
            other if one.nearest_other else "–",
        )
        rows.append(ResultRow(one.key, cells))
    return f"Found {run.outcome}; {found.not_checked:,} could not be checked. {found.rule}", rows


LINKS = LoggedSearch(
    results.LINKING,
    "Linked texts",
    "Look for links",
    "Which questioned texts or accounts share a writer? This needs no suspect.",
    (
        ("This", 25),
        ("And this", 25),
        ("Finding", 12),
        ("Ratio", 7),
        ("That they share a writer", 0),
        ("Group", 11),
    ),
    _link,
    _read_links,
)
STRAYS = LoggedSearch(
    results.STRAYS,
    "Stray writings",
    "Look for strays",
    "Which known writings look like someone else's, as from a shared login or an assistant?",
    (
        ("Writing", 0),
        ("Credited to", 24),
        ("Finding", 12),
        ("Ratio", 7),
        ("Nearest other writer", 0),
    ),
    _find_strays,
    _read_strays,
)
BY_KIND = {search.kind: search for search in (LINKS, STRAYS)}
