"""Running a stored analysis or search again from its originals, as the other side would."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from analysis.corpus.material import Material
from analysis.errors import PenmarkError
from analysis.prose import listing
from analysis.runtime.preloading import preload
from analysis.runtime.progress import Progress, silent, stage
from forensics_app.case import integrity, originals, results, software, withheld
from forensics_app.case.file import Case
from forensics_app.case.material import snapshot
from forensics_app.case.results import Run
from forensics_app.case.writings import Writing
from forensics_app.intake.files.json_values import whole_characters
from forensics_app.verbs import comparing, versions


@dataclass(frozen=True, slots=True)
class Reproduction:
    """Whether a stored result came out the same when it was computed again."""

    analysis: int
    title: str  # its kind and number
    differences: tuple[str, ...]  # each a sentence; none if it is reproduced
    largest_difference: float = 0.0  # between two log10 ratios
    remarks: tuple[str, ...] = ()  # what might explain a difference
    repeated: bool = True  # if not, `differences` says why it could not be run


def reproduce(case: Case, number: int | None = None, progress: Progress = silent) -> Reproduction:
    """Read the originals again, refit on the material that the result saw, and compare.

    It uses no kept fit, and writes nothing.
    """
    run = results.find(case, number, results.REPRODUCIBLE)
    preload()
    try:
        integrity.require_intact(case, stage(progress, 0, 0.05))
        versions.require_same(run)
        taken = snapshot(case, run.seen, roles=run.roles)
    except PenmarkError as error:
        return Reproduction(run.key, run.title, (str(error),), repeated=False)
    used = [one for one in taken.writings if one.role in run.roles and not one.withdrawn]
    gone = withheld.files(case)
    readable = [one for one in used if one.sha256 not in gone]
    misread = list(_misread(case, readable, stage(progress, 0.05, 0.2)))
    compared = _repeat(case, run, taken.material(), stage(progress, 0.2, 1))
    remarks = []
    if unread := sorted({one.source for one in used if one.sha256 in gone}):
        remarks.append(
            f"Withheld, and so not read again: {listing(unread)}. The writings from there were"
            " taken as the case holds them."
        )
    if typed := [one.id for one in used if one.transcribed]:
        remarks.append(
            f"Transcribed from pictures, and so taken as confirmed: {listing(typed)}. Compare each"
            " with its original by eye."
        )
    if run.made_with != software.current():
        remarks.append(
            f"It was made with {run.made_with}. It is repeated with {software.current()}."
        )
    differences = (*misread, *compared.differences)
    return Reproduction(run.key, run.title, differences, compared.largest, tuple(remarks))


def _repeat(case: Case, run: Run, material: Material, progress: Progress) -> comparing.Comparison:
    """Compute the result again, and compare it with the stored one.

    More candidates or pairs are kept than were stored, since near equals may swap places.
    """
    if run.kind == results.LINKING:
        from analysis.searches.linking import Linking, link

        linked = results.record(case, run, Linking)
        return comparing.links(linked, link(material, 2 * len(linked.pairs) + 1, progress))
    if run.kind == results.STRAYS:
        from analysis.searches.strays import Strays, strays

        author = run.settings.get("author")
        found = strays(material, None if author is None else str(author), progress)
        return comparing.strays(results.record(case, run, Strays), found)
    from analysis.pipeline.attribution import attribute

    then = results.analysis(case, run)
    held = max((len(result.candidates) for result in then.texts + then.accounts), default=0)
    now = attribute(material, run.method, keep=2 * held + 1, evidence=False, progress=progress)
    return comparing.analyses(then, now)


def _misread(case: Case, writings: Sequence[Writing], progress: Progress) -> Iterator[str]:
    """A sentence for each writing that its original no longer gives."""
    from forensics_app.intake import readers
    from forensics_app.intake.files.file import File

    by_original = defaultdict(list)
    for writing in writings:
        by_original[writing.original].append(writing)
    for done, (key, held) in enumerate(by_original.items()):
        original = originals.one(case, key)
        progress(done / len(by_original), f"Reading {original.source}")
        try:
            file = File(original.source, originals.data(case, original), original.options)
            if held[0].transcribed:  # the picture has its hash, but only a person can read it
                continue
            items = readers.read_again(file, original.reader)
            found = {(item.place, whole_characters(item.text)) for item in items}
        except PenmarkError as error:
            yield f"The original {original.source} cannot be read again: {error.cause}"
            continue
        for writing in held:
            if (writing.place, writing.text) not in found:
                yield f"{writing.id} no longer reads the same from {original.source}."
