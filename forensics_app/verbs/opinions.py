"""Second opinions: every other method on the material that an analysis saw.

The analyst cannot pick among the methods, each opinion is logged before it can be seen, and none
changes the analysis that it stands beside.
"""

from dataclasses import dataclass

from analysis.errors import Message, PenmarkError, Remedy
from analysis.methods.registry import NAMES
from analysis.runtime.progress import Progress, silent, stage, with_progress
from forensics_app.case import results
from forensics_app.case.file import Case
from forensics_app.case.material import snapshot
from forensics_app.verbs import analysing, versions
from forensics_app.verbs.analysing import KEEP, Analysed

DECLINED = "declined opinion"


@dataclass(frozen=True, slots=True)
class Declined:
    """A method that could give no opinion on the material."""

    method: str
    why: str
    remedy: Remedy | None = None

    @property
    def message(self) -> Message:
        return Message(self.why, self.remedy)


@dataclass(frozen=True, slots=True)
class Opinions:
    """An analysis, with every second opinion that was given or declined."""

    main: Analysed
    given: tuple[Analysed, ...]
    declined: tuple[Declined, ...]


def recall(case: Case, number: int | None = None) -> Opinions:
    """The stored opinions on an analysis, by default the latest. It runs no method."""
    run = results.find(case, number)
    main = analysing.recall(case, run.parent or run.key)
    given = [analysing.recall(case, one.key) for one in results.second_opinions(case, main.run)]
    answered = {one.run.method for one in given}
    declined = {
        one.method: results.record(case, one, Declined)
        for one in results.runs(case)
        if (one.kind, one.parent) == (DECLINED, main.run.key) and one.method not in answered
    }
    return Opinions(main, tuple(given), tuple(declined.values()))


def ask(case: Case, number: int | None = None, progress: Progress = silent) -> Opinions:
    """Run each method that has not yet answered. After cancelling, the finished opinions stay."""
    from analysis.pipeline.attribution import Attributor

    before = recall(case, number)
    run = before.main.run
    answered = {one.run.method for one in (before.main, *before.given)}
    wanted = [method for method in NAMES if method not in answered]
    if not wanted:
        return before
    versions.require_same(run)
    case.require_writable()
    material = snapshot(case, run.seen).material()
    prepared = Attributor(material, progress=stage(progress, 0, 0.05))
    for method, step in with_progress(wanted, stage(progress, 0.05, 1)):
        try:
            analysis = prepared.with_method(method).analyse(
                material.questioned, keep=KEEP, evidence=False, progress=_naming(method, step)
            )
        except PenmarkError as error:
            if (declined := Declined(method, error.cause, error.remedy)) not in before.declined:
                _log(case, declined, run)
        else:
            analysing.store(case, analysis, run.seen, evidence=False, main=run)
    return recall(case, run.key)


def _naming(method: str, progress: Progress) -> Progress:
    return lambda share, doing: progress(share, f"{method}: {doing}")


def _log(case: Case, declined: Declined, main: results.Run) -> None:
    results.store(
        case,
        declined,
        kind=DECLINED,
        seen=main.seen,
        method=declined.method,
        outcome=declined.why,
        parent=main.key,
    )
