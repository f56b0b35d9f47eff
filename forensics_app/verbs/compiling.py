"""Gathering from a case all that a report shows. It reads the case, and never writes."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from analysis.corpus.material import Material
from analysis.runtime.progress import Progress, silent, stage
from forensics_app import __version__
from forensics_app.case import (
    audit,
    exhibits,
    facts,
    habit_rows,
    integrity,
    originals,
    pinned_searches,
    results,
    statement,
)
from forensics_app.case.exhibits import Exhibit, Transcript
from forensics_app.case.file import Case
from forensics_app.case.material import snapshot
from forensics_app.case.pinned_searches import PinnedSearch
from forensics_app.case.writings import Writing
from forensics_app.intake.words import word_count
from forensics_app.report.context import ReportContext
from forensics_app.report.dossier import (
    AnalysisSummary,
    DatedNote,
    Dossier,
    Omission,
    OriginalFile,
    Overlap,
    PinnedPhrase,
    ReceivedText,
    StoredSearch,
)
from forensics_app.report.pseudonyms import Pseudonyms
from forensics_app.verbs import analysing, flagging, illustrating, merges, reviewing, withholding
from forensics_app.verbs.analysing import Analysed
from forensics_app.verbs.habit_rows import as_habit
from forensics_app.verbs.renames import Renames


def dossier(case: Case, number: int | None = None, progress: Progress = silent) -> Dossier:
    """For one analysis, by default the latest, with the material as that analysis saw it."""
    with integrity.intact(case):
        made = stored(case, number)
        context = ReportContext(made, Pseudonyms())
        pictures = illustrating.originals(case, context)
        pinned = tuple(_pinned_searches(case, made))
    return replace(
        made,
        pictures=pictures,
        habits=illustrating.habit_tables(context, stage(progress, 0, 0.8)),
        searched=tuple(illustrating.searched(made.material, pinned, stage(progress, 0.8, 1))),
    )


def stored(case: Case, number: int | None = None) -> Dossier:
    """Without the pictures, and without what has to be counted anew."""
    with integrity.intact(case):
        reported = analysing.recall(case, number)
        run, details, log = reported.run, facts.details(case), audit.log(case)
        taken = snapshot(case, run.seen)
        times = {entry.seq: entry.time for entry in log}
        opinions = tuple(results.analysis(case, one) for one in results.second_opinions(case, run))
        notes = tuple(DatedNote(note.text, times[note.number]) for note in facts.notes(case))
        material, logo, stated = taken.material(), facts.logo(case), statement.read(case)
        histories, details_of = exhibits.histories(case), reported.exhibits
        transcripts = {
            one.key: histories[one.key] for one in taken.writings if one.key in histories
        }
        pins = tuple(_pins(case, material, transcripts, Renames(case, run.seen), log[-1].seq))
        own_habits = tuple(map(as_habit, habit_rows.current(case)))
        conclusions = reviewing.standing(case, reported)
        named = case.rows("SELECT DISTINCT author FROM writings WHERE role = 'known'")
        files = tuple(_files(case, taken.writings, details_of))
        runs = tuple(_runs(case, reported))
        states = {entry.seq: entry.material for entry in log}
        alike = {seq for seq, state in states.items() if state == states[run.seen]}
        links = tuple(_searches(case, results.LINKING, alike))
        strays = tuple(_searches(case, results.STRAYS, alike))
        aliases = _aliases(case, taken.writings)
        others = tuple(_other_software(case, run))
        missing = tuple(withholding.missing(case))
        unrecorded = tuple((r.title, r.outcome) for r in results.runs(case) if r.withheld)
        merged = tuple(merges.at(case, run.seen))
    inherited = tuple(n for n, one in stated.items() if one.examiner not in ("", details.examiner))
    return Dossier(
        title=details.title,
        examiner=details.examiner,
        question=details.question,
        analysis=reported.analysis,
        analysed=run.time,
        material=material,
        audit_head=log[-1].hash,
        audit_length=len(log),
        stale=run.stale,
        lab=details.lab,
        logo=logo,
        files=files,
        omissions=tuple(_omissions(taken.writings)),
        overlaps=tuple(_overlaps(taken.writings)),
        merges=merged,
        second_opinions=opinions,
        pins=pins,
        notes=notes,
        runs=runs,
        link_searches=links,
        stray_searches=strays,
        software=(
            ("Software", str(run.made_with)),
            *others,
            ("Report made with", f"Penmark {__version__}"),
        ),
        aliases=aliases,
        withheld=missing,
        withheld_runs=unrecorded,
        statement={name: one.text for name, one in stated.items() if name not in inherited},
        inherited=inherited,
        conclusions=conclusions,
        received={
            one.key: ReceivedText(one.text, one.set_aside)
            for one in taken.writings
            if one.role == "questioned" and one.set_aside
        },
        other_names=tuple(sorted(name for (name,) in named if name)),
        exhibits=details_of,
        transcripts=transcripts,
        own_habits=own_habits,
        seen=run.seen,
    )


def _pins(
    case: Case,
    material: Material,
    transcripts: Mapping[int, Sequence[Transcript]],
    renames: Renames,
    head: int,
) -> Iterator[PinnedPhrase]:
    asked = {document.key: document for document in material.questioned}
    # A pin follows its transcript through corrections.
    asked |= {one.key: text for key, text in asked.items() for one in transcripts.get(key, ())}
    for pin in facts.pins(case):
        text = asked.get(pin.writing)
        if text and pin.phrase in text.text:
            author = renames.follow(pin.author, head).name if pin.author else None
            start = pin.start if text.text[pin.start : pin.end] == pin.phrase else None
            yield PinnedPhrase(pin.phrase, text.id, author, pin.comment, start)


def _pinned_searches(case: Case, made: Dossier) -> Iterator[PinnedSearch]:
    """With each writer under the name that the analysis has for them."""
    renames = Renames(case, made.seen)
    for one in pinned_searches.current(case):
        author = one.terms.author and renames.follow(one.terms.author, audit.head(case).seq).name
        yield replace(one, terms=replace(one.terms, author=author))


def _files(
    case: Case, writings: Sequence[Writing], details: Mapping[int, Exhibit]
) -> Iterator[OriginalFile]:
    roles = {writing.original: writing.role for writing in reversed(writings)}
    given: dict[int, dict[Exhibit, None]] = defaultdict(dict)
    for writing in writings:
        if exhibit := details.get(writing.key):
            given[writing.original][exhibit] = None
    for one in originals.every(case):
        if role := roles.get(one.key):
            assumed = one.options.assumed_words
            yield OriginalFile(
                one.source, one.size, one.sha256, role, assumed, tuple(given[one.key])
            )


def _omissions(writings: Sequence[Writing]) -> Iterator[Omission]:
    for one in writings:
        if one.withdrawn:
            yield Omission(one.id, one.author, one.withdrawn, one.words, withdrawn=True)
            continue
        for span in one.set_aside:
            words = word_count(one.text[span.start : span.end])
            yield Omission(
                one.id, one.author, span.reason, words, questioned=one.role == "questioned"
            )
        if one.words and not one.analysed and not one.duplicate_of:
            yield Omission(one.id, None, "writer not named", one.words)


def _overlaps(writings: Sequence[Writing]) -> Iterator[Overlap]:
    copies = defaultdict(list)
    for writing in writings:
        copies[writing.duplicate_of or writing.key].append(writing)
    for group in copies.values():
        if len(group) > 1:
            yield Overlap("duplicate", tuple(one.id for one in group), (group[0].author or "",))
    for shared in flagging.shared(writings):
        places = shared.first, shared.second
        authors = tuple(p.author for p in places if p.author and p.role != "questioned")
        yield Overlap("shared passage", tuple(p.id for p in places), authors, shared.passage)


def _runs(case: Case, reported: Analysed) -> Iterator[AnalysisSummary]:
    for run in results.runs(case):
        if run.kind not in results.JUDGEMENTS or run.withheld:
            continue
        analysis = reported.analysis if run == reported.run else results.analysis(case, run)
        findings = Counter(result.finding for result in analysis.texts)
        named = {result.author for result in analysis.texts + analysis.accounts if result.author}
        yield AnalysisSummary(
            number=run.key,
            date=run.time,
            method=run.method,
            candidates=len(analysis.writers),
            supports=findings["supports"],
            none=findings["none"],
            inconclusive=findings["inconclusive"],
            named=tuple(sorted(named)),
            reported=run == reported.run,
        )


def _searches(case: Case, kind: str, alike: set[int]) -> Iterator[StoredSearch[Any]]:
    """`alike` holds the audit entries at which the material was the reported analysis's."""
    for run in results.runs(case):
        if run.kind == kind:
            # Slow to import, and most cases have no search.
            from analysis.searches.linking import Linking
            from analysis.searches.strays import Strays

            found = results.record(case, run, Linking if kind == results.LINKING else Strays)
            yield StoredSearch(run.key, run.time, run.outcome, run.seen in alike, found)


def _aliases(case: Case, writings: Sequence[Writing]) -> tuple[tuple[str, str], ...]:
    """Every name and address that each author's writings have ever stood under."""
    owners = {one.key: one.author for one in writings if one.author and one.role != "questioned"}
    taken = set(owners.values())
    rows = case.rows(
        "SELECT key, author, given_author, address FROM writings JOIN texts USING (key)"
    )
    pairs = {(name, owners[key]) for key, *names in rows if key in owners for name in names}
    return tuple(sorted((name, owner) for name, owner in pairs if name and name not in taken))


def _other_software(case: Case, reported: results.Run) -> Iterator[tuple[str, str]]:
    """For the opinions and searches that were made with other software than the analysis."""
    for run in results.runs(case):
        shown = run.parent == reported.key or run.kind in (results.LINKING, results.STRAYS)
        if shown and run.kind in results.REPRODUCIBLE and run.made_with != reported.made_with:
            yield run.title, str(run.made_with)
