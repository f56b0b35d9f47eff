"""Running a stored analysis again from its originals, as the other side's expert would."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from analysis.errors import PenmarkError
from analysis.record import Analysis, Result
from analysis.runtime.progress import Progress, silent, stage
from forensics_app import __version__
from forensics_app.case import integrity, originals
from forensics_app.case.file import Case
from forensics_app.case.material import snapshot
from forensics_app.case.writings import Writing
from forensics_app.intake import readers
from forensics_app.intake.files.file import File
from forensics_app.intake.files.json_values import whole_characters
from forensics_app.verbs import analysing

TOLERANCE = 0.01


@dataclass(frozen=True, slots=True)
class Reproduction:
    analysis: int
    differences: tuple[str, ...]  # each a sentence; none if it is reproduced
    largest_difference: float  # between two log10 ratios
    remarks: tuple[str, ...]  # what might explain a difference


def reproduce(case: Case, number: int | None = None, progress: Progress = silent) -> Reproduction:
    """Refit on the material that the analysis saw. It uses no cached fit, and writes nothing."""
    from analysis.pipeline.attribution import attribute

    then = analysing.recall(case, number)
    problems = integrity.check(case, progress=stage(progress, 0, 0.05)).problems
    taken = snapshot(case, then.run.seen)
    misread = list(_misread(case, taken.writings, stage(progress, 0.05, 0.2)))
    held = max((len(result.candidates) for result in _results(then.analysis)), default=0)
    now = attribute(
        taken.material(),
        then.run.method,
        keep=2 * held + 1,  # near-equal candidates may swap across the last stored place
        evidence=False,
        progress=stage(progress, 0.2, 1),
    )
    differences, largest = compare(then.analysis, now)
    remarks = [
        f"The analysis was made with {old}, and is repeated with {new}."
        for old, new in (
            (then.run.software, f"Penmark {__version__}"),
            (then.analysis.model, now.model),
        )
        if old != new
    ]
    return Reproduction(then.run.key, (*problems, *misread, *differences), largest, tuple(remarks))


def compare(then: Analysis, now: Analysis) -> tuple[list[str], float]:
    """What differs beyond the tolerance, and the largest difference between two log10 ratios."""
    if [(r.id, r.keys) for r in _results(then)] != [(r.id, r.keys) for r in _results(now)]:
        return ["The texts and accounts that were judged are not the same."], 0.0
    differences, largest = [], 0.0
    for old, new in zip(_results(then), _results(now), strict=True):
        if (old.finding, old.author) != (new.finding, new.author):
            differences.append(f"{old.id}: the finding was {_found(old)}, and is {_found(new)}.")
        again = {candidate.author: candidate for candidate in new.candidates}
        for before in old.candidates:
            after = again.get(before.author)
            if after is None:
                differences.append(f"{old.id}: {before.author} is no longer among the leaders.")
                continue
            gap = abs((before.log10_lr or 0) - (after.log10_lr or 0))
            largest = max(largest, gap)
            # Ratios that reach a bound are equal however far their scores have moved.
            moved = abs(before.score - after.score) > TOLERANCE * max(1, abs(before.score))
            if (
                gap > TOLERANCE + 1e-9
                or moved
                or (before.log10_lr is None) != (after.log10_lr is None)
            ):
                differences.append(
                    f"{old.id}: {before.author} had score {before.score:.3f} and log10 ratio"
                    f" {before.log10_lr}, and has {after.score:.3f} and {after.log10_lr}."
                )
    return differences, largest


def _misread(case: Case, writings: Sequence[Writing], progress: Progress) -> Iterator[str]:
    by_original = defaultdict(list)
    for writing in writings:
        if not writing.withdrawn:
            by_original[writing.original].append(writing)
    for done, (key, held) in enumerate(by_original.items()):
        original = originals.one(case, key)
        progress(done / len(by_original), f"Reading {original.source}")
        try:
            file = File(original.source, originals.data(case, original), original.options)
            items = readers.read_again(file, original.reader)
            found = {(item.place, whole_characters(item.text)) for item in items}
        except PenmarkError as error:
            yield f"The original {original.source} cannot be read again: {error}"
            continue
        for writing in held:
            if (writing.place, writing.text) not in found:
                yield f"{writing.id} no longer reads the same from {original.source}."


def _results(analysis: Analysis) -> tuple[Result, ...]:
    return analysis.texts + analysis.accounts


def _found(result: Result) -> str:
    return f"“{result.finding} {result.author}”" if result.author else f"“{result.finding}”"
