"""Stored analyses, and any other record that was computed from the material."""

from dataclasses import dataclass, replace
from itertools import starmap
from typing import Any, TypeVar

from analysis.errors import PenmarkError, Remedy
from analysis.record import Analysis
from forensics_app.case import blobs, faults, software, stored, withheld
from forensics_app.case.change import changing
from forensics_app.case.file import Case
from forensics_app.case.software import Settings, Software
from forensics_app.case.writings import ROLES, Role

Record = TypeVar("Record")

ANALYSIS = "analysis"
SECOND_OPINION = "second opinion"
LINKING = "linking"
STRAYS = "search for strays"
JUDGEMENTS = (ANALYSIS, SECOND_OPINION)
REPRODUCIBLE = (*JUDGEMENTS, LINKING, STRAYS)

_WORTH_WAITING = 120.0  # seconds: a finished analysis is dearer than a short wait for the lock


@dataclass(frozen=True, slots=True)
class Run:
    """What is known of a stored result without reading its record."""

    key: int  # the number that the analyst sees
    kind: str
    parent: int | None  # the analysis that a second opinion belongs to
    seen: int  # the audit entry at which its material was read
    method: str
    outcome: str
    sha256: str
    time: str
    software: str
    stale: bool  # the material has changed since
    settings: Settings
    withheld: bool = False  # its record was left out of this copy of the case

    @property
    def title(self) -> str:
        return f"{self.kind.capitalize()} {self.key}"

    @property
    def roles(self) -> tuple[Role, ...]:
        """Those of the writings that it was computed from."""
        unused = {LINKING: "known", STRAYS: "questioned"}.get(self.kind)
        return tuple(role for role in ROLES if role != unused)

    @property
    def made_with(self) -> Software:
        return Software.stored(self.settings, self.software)


def runs(case: Case) -> list[Run]:
    """Every stored result, oldest first."""
    rows = case.rows(
        "SELECT key, kind, parent, seen, method, outcome, sha256, made.time, made.software,"
        " saw.material != (SELECT material FROM audit ORDER BY seq DESC LIMIT 1), settings"
        " FROM results JOIN audit made ON made.seq = since JOIN audit saw ON saw.seq = seen"
        " ORDER BY key"
    )
    fields: list[tuple[Any, ...]] = [
        (*row, bool(stale), stored.decode(case, kept, Settings)) for *row, stale, kept in rows
    ]
    gone = withheld.files(case)
    return [replace(run, withheld=run.sha256 in gone) for run in starmap(Run, fields)]


def latest(case: Case) -> Run | None:
    """The latest main analysis whose record the case holds."""
    return next((r for r in reversed(runs(case)) if r.kind == ANALYSIS and not r.withheld), None)


def find(case: Case, key: int | None = None, kinds: tuple[str, ...] = JUDGEMENTS) -> Run:
    """The result of one of these kinds with this number; by default the latest main analysis."""
    if key is None:
        if run := latest(case):
            return run
        raise PenmarkError(
            f"{case.path} has not been analysed yet.",
            Remedy("Analyse it first (penmark attribute).", "Analyse it first."),
        )
    for run in runs(case):
        if run.key == key and run.kind in kinds:
            return run
    raise PenmarkError(
        f"{case.path} has no analysis {key}.", Remedy("`penmark analyses` lists them.")
    )


def second_opinions(case: Case, main: Run) -> list[Run]:
    return [run for run in runs(case) if run.parent == main.key and run.kind == SECOND_OPINION]


def record(case: Case, run: Run, kind: type[Record]) -> Record:
    if run.withheld:
        raise faults.withheld(case.path, f"The record of {run.title.lower()}")
    return stored.decode(case, blobs.get(case, run.sha256), kind)


def analysis(case: Case, run: Run) -> Analysis:
    return record(case, run, Analysis)


def store(
    case: Case,
    result: object,
    *,
    kind: str,
    seen: int,
    method: str,
    outcome: str,
    settings: Settings | None = None,
    parent: int | None = None,
) -> Run:
    """Keep and log a dataclass that was computed from the material at audit entry `seen`."""
    data = stored.encode(result).encode()
    settings = software.current().settings() | (settings or {})
    with case.waiting(_WORTH_WAITING), changing(case) as change:
        key = change.next_key("results")
        row = {"key": key, "kind": kind, "parent": parent, "seen": seen, "method": method}
        row |= {"settings": stored.encode(settings), "outcome": outcome}
        change.insert("results", [row | {"sha256": blobs.put(change, data)}])
        change.log("analyse", f"{kind.capitalize()} {key}, by the {method} method: {outcome}")
        return runs(case)[-1]
