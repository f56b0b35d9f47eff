"""Second opinions: every other method on the material that an analysis saw.

The analyst cannot pick among the methods, each opinion is logged before it can be seen, and none
changes the analysis that it stands beside.
"""

from dataclasses import dataclass

from analysis.errors import Message, PenmarkError, Remedy
from analysis.methods.registry import NAMES
from analysis.runtime.progress import Progress, silent, stage
from forensics_app.case import results
from forensics_app.case.file import Case
from forensics_app.case.material import snapshot
from forensics_app.verbs import analysing, versions
from forensics_app.verbs.analysing import KEEP, Analysed

DECLINED = "declined opinion"


@dataclass(frozen=True, slots=True)
class Declined:
    """A method that gave no opinion, and the cause."""

    method: str
    why: str
    remedy: Remedy | None = None

    @property
    def message(self) -> Message:
        return Message(self.why, self.remedy)


@dataclass(frozen=True, slots=True)
class Opinions:
    main: Analysed
    given: tuple[Analysed, ...]
    declined: tuple[Declined, ...]


def recall(case: Case, number: int | None = None) -> Opinions:
    """What is stored beside an analysis; by default the latest. It runs nothing."""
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
    """Run the methods that have not yet answered. After cancelling, those that finished stay."""
    from analysis.pipeline.attribution import attribute

    before = recall(case, number)
    run = before.main.run
    answered = {one.run.method for one in (before.main, *before.given)}
    wanted = [method for method in NAMES if method not in answered]
    if not wanted:
        return before
    versions.require_same(run)
    case.require_writable()
    material = snapshot(case, run.seen).material()
    for done, method in enumerate(wanted):
        step = _naming(method, stage(progress, done / len(wanted), (done + 1) / len(wanted)))
        try:
            analysis = attribute(material, method, keep=KEEP, evidence=False, progress=step)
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
