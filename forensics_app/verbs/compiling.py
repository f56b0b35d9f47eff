"""Gathering from a case all that a report shows. It reads the case, and never writes."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from analysis.corpus.material import Material
from analysis.evidence.habits import spelling
from analysis.runtime.progress import Progress, silent, stage
from forensics_app import __version__
from forensics_app.case import (
    audit,
    exhibits,
    facts,
    habit_rows,
    integrity,
    results,
    statement,
)
from forensics_app.case.exhibits import Transcript
from forensics_app.case.file import Case
from forensics_app.case.material import snapshot
from forensics_app.report.context import ReportContext
from forensics_app.report.dossier import (
    AnalysisSummary,
    DatedNote,
    Dossier,
    PinnedPhrase,
    ReceivedText,
)
from forensics_app.report.pseudonyms import Pseudonyms
from forensics_app.verbs import (
    analysing,
    merges,
    report_habits,
    report_material,
    report_pictures,
    report_searches,
    reviewing,
    withholding,
)
from forensics_app.verbs.analysing import Analysed
from forensics_app.verbs.habit_rows import as_habit
from forensics_app.verbs.renames import Renames


def dossier(case: Case, number: int | None = None, progress: Progress = silent) -> Dossier:
    """The dossier of one analysis, by default the latest, with the material as it saw it."""
    spelling.start_reading()
    with integrity.intact(case):
        made = stored(case, number)
        context = ReportContext(made, Pseudonyms())
        pictures = report_pictures.originals(case, context)
        pinned = tuple(report_searches.pinned(case, made.seen))
    return replace(
        made,
        pictures=pictures,
        habits=report_habits.habit_tables(context, stage(progress, 0, 0.8)),
        searched=tuple(report_searches.repeated(made.material, pinned, stage(progress, 0.8, 1))),
    )


def stored(case: Case, number: int | None = None) -> Dossier:
    """The dossier without its pictures, habit tables and pinned searches, which take time."""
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
        files = tuple(report_material.files(case, taken.writings, details_of))
        runs = tuple(_runs(case, reported))
        states = {entry.seq: entry.material for entry in log}
        alike = {seq for seq, state in states.items() if state == states[run.seen]}
        links = tuple(report_searches.stored(case, results.LINKING, alike))
        strays = tuple(report_searches.stored(case, results.STRAYS, alike))
        aliases = report_material.aliases(case, taken.writings)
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
        omissions=tuple(report_material.omissions(taken.writings)),
        overlaps=tuple(report_material.overlaps(taken.writings)),
        merges=merged,
        second_opinions=opinions,
        pins=pins,
        notes=notes,
        runs=runs,
        link_searches=links,
        stray_searches=strays,
        software=(
            ("Software", run.made_with.penmark if run.made_with.libraries else str(run.made_with)),
            ("Libraries installed", run.made_with.installed),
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
        possibly_one_person=report_material.possibly_one_person(taken.writings),
        emptied=sum(w.role == "known" and not (w.words or w.withdrawn) for w in taken.writings),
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


def _other_software(case: Case, reported: results.Run) -> Iterator[tuple[str, str]]:
    """For the opinions and searches that were made with other software than the analysis."""
    for run in results.runs(case):
        shown = run.parent == reported.key or run.kind in (results.LINKING, results.STRAYS)
        if shown and run.kind in results.REPRODUCIBLE and run.made_with != reported.made_with:
            yield run.title, str(run.made_with)
