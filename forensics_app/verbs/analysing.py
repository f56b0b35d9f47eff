"""Running an analysis on a case, and keeping it whatever it finds."""

from collections import Counter
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field

from analysis.errors import PenmarkError
from analysis.prose import count, listing
from analysis.record import Analysis, Evidence
from analysis.runtime.preloading import preload
from analysis.runtime.progress import Progress, silent, stage
from forensics_app.case import audit, exhibits, integrity, results
from forensics_app.case.cache import read_ahead
from forensics_app.case.exhibits import Exhibit
from forensics_app.case.file import Case
from forensics_app.case.results import Run
from forensics_app.intake.authors.names import name_key
from forensics_app.verbs import versions
from forensics_app.verbs.fitting import Fitted, fit_cache

KEEP = 100
"""The fewest candidates that a stored result holds."""


@dataclass(frozen=True, slots=True)
class Analysed:
    """A stored analysis, with its entry in the list of results and its exhibits' details."""

    run: Run
    analysis: Analysis
    exhibits: Mapping[int, Exhibit] = field(default_factory=dict)  # as they are now, by key


def analyse(
    case: Case,
    method: str = "default",
    *,
    top: int = KEEP,
    evidence: bool = True,
    progress: Progress = silent,
    fitted: Fitted | None = None,
    scheduler: str | None = None,
) -> Analysed:
    """Analyse the case as it stands, and store the result.

    No lock is held meanwhile, and cancelling stores no result. Pass the same `fitted` each time,
    and only a change to the known writings waits for a new fit.
    """
    case.require_writable()  # a finding that could not be logged must not be seen
    preload()
    fitted, keep = fitted or Fitted(), max(KEEP, top)
    with ExitStack() as held:
        ahead = None if fitted.holds_fit else held.enter_context(read_ahead(case.path))
        integrity.require_intact(case, stage(progress, 0, 0.03))
        where = held.enter_context(fit_cache(case, scheduler, ahead=ahead))
        progress(0.03, "Reading the case")
        seen = audit.head(case).seq
        reading = stage(progress, 0.03, 0.05)
        with fitted.using(case, seen, method, reading, where) as (material, attributor):
            analysis = attributor.analyse(
                material.questioned,
                keep=keep,
                evidence=evidence,
                progress=stage(progress, 0.05, 1),
                fit_cache=where,
            )
    progress(1, "Saving the analysis")  # the last chance to cancel
    return store(case, analysis, seen, keep=keep, evidence=evidence)


def store(
    case: Case,
    analysis: Analysis,
    seen: int,
    *,
    keep: int = KEEP,
    evidence: bool = True,
    main: Run | None = None,
) -> Analysed:
    """Store and log an analysis of the material at audit entry `seen`.

    With `main`, it is stored as a second opinion on that analysis.
    """
    run = results.store(
        case,
        analysis,
        kind=results.SECOND_OPINION if main else results.ANALYSIS,
        seen=seen,
        method=analysis.method,
        outcome=outcome(analysis),
        settings={"keep": keep, "evidence": evidence, "model": analysis.model},
        parent=main.key if main else None,
    )
    return Analysed(run, analysis, exhibits.every(case))


def recall(case: Case, number: int | None = None) -> Analysed:
    """Read a stored analysis. By default it is the latest."""
    with integrity.intact(case):
        run = results.find(case, number)
        return Analysed(run, results.analysis(case, run), exhibits.every(case))


def explain(
    case: Case,
    key: int,
    author: str,
    number: int | None = None,
    progress: Progress = silent,
    fitted: Fitted | None = None,
    account: bool = False,
) -> Evidence:
    """The evidence on one candidate in a stored analysis, for the questioned text with this key.

    The record holds evidence on the leading candidates only, and any other's is worked out now.
    With `account`, it is the evidence of the whole account that holds the text. Pass the same
    `fitted` each time, and only the first call waits for a fit.
    """
    analysed = recall(case, number)
    run, names = analysed.run, [writer.name for writer in analysed.analysis.writers]
    judged = analysed.analysis.accounts if account else analysed.analysis.texts
    result = next((result for result in judged if key in result.keys), None)
    if result is None:
        raise PenmarkError(
            f"Analysis {run.key} did not judge key:{key}{' in an account' * account}. Choose a text"
            " that it did."
        )
    name = next((name for name in names if name_key(name) == name_key(author)), None)
    if name is None:
        raise PenmarkError(f"{author!r} is not in analysis {run.key}. Try {listing(names, 10)}.")
    for evidence in result.evidence:
        if evidence.author == name:
            return evidence
    preload()
    versions.require_same(run)
    with (
        fit_cache(case, keeping=False) as where,
        (fitted or Fitted()).using(case, run.seen, run.method, stage(progress, 0, 0.05), where) as (
            material,
            attributor,
        ),
    ):
        text = [document for document in material.questioned if document.key in result.keys]
        return attributor.explain(text, name, stage(progress, 0.05, 1), where)


def outcome(analysis: Analysis) -> str:
    """The findings in one line, for the audit log."""
    parts = []
    for noun, judged in (("text", analysis.texts), ("account", analysis.accounts)):
        findings = Counter(result.finding for result in judged)
        named = listing(sorted({result.author for result in judged if result.author}))
        said = {
            "supports": f"supporting {named}",
            "none": "pointing to no candidate",
            "inconclusive": "inconclusive",
        }
        parts += [f"{count(n, noun)} {said[f]}" for f, n in sorted(findings.items(), reverse=True)]
    return "; ".join(parts)
