"""The habit tables of a report. No analysis stores them, so they are counted anew."""

import hashlib
from collections import Counter
from dataclasses import replace

from analysis.corpus.material import Document, Material
from analysis.evidence.habits.table import HabitTable
from analysis.evidence.habits.tabulator import Tabulator
from analysis.record import Analysis, Result
from analysis.runtime.progress import Progress, stage, with_progress
from forensics_app.report import wording
from forensics_app.report.context import ReportContext
from forensics_app.report.dossier import HabitComparison

MOST_COLUMNS = 5
MOST_CHARACTERS = 1_500_000
"""Of the other writers' writings, beyond which habits are counted in a sample of those writers."""


def habit_tables(context: ReportContext, progress: Progress) -> tuple[HabitComparison, ...]:
    """A table for each finding that is set out in full."""
    results = [result for result in context.featured if result.words]
    if not results or not context.dossier.material.known:
        return ()
    columns = [_columns(context, result) for result in results]
    whole = context.dossier.material
    printed = {name for names in columns for name in names}
    material = _sampled(whole, printed)
    # Without a ranking, the columns are chosen by the counts of every candidate.
    all_ranked = all(map(wording.rated, results))
    tabulator = Tabulator(material, stage(progress, 0, 0.4), printed if all_ranked else None)
    sampled = 0 if material is whole else tabulator.known.writers
    made = []
    steps = with_progress(list(zip(results, columns, strict=True)), stage(progress, 0.4, 1))
    for (result, names), step in steps:
        documents = [context.questioned[key] for key in result.keys]
        table = tabulator.table(result.id, documents, context.dossier.own_habits, step)
        if sampled:
            table = _with_copies(table, context.analysis)
        shown = [table.candidates.index(name) for name in names if name in table.candidates]
        if not (ranked := wording.rated(result)):
            shown = list(dict.fromkeys(shown + table.in_order(MOST_COLUMNS)))[:MOST_COLUMNS]
        added = _examiners(context, result) not in (None, *_leaders(result))
        made.append(
            HabitComparison(table, context.is_account(result), tuple(shown), ranked, added, sampled)
        )
    return tuple(made)


def _with_copies(table: HabitTable, analysis: Analysis) -> HabitTable:
    """Take the marks off uses in copied passages, whose source a sample of writers may lack."""
    copied = {
        text.keys[0]: [(one.start, one.end) for one in text.unscored if one.kind == "copied"]
        for text in analysis.texts
    }
    rows = []
    for row in table.rows:
        uses = zip(row.keys, row.spans, strict=True)
        within = sum(any(a <= start < b for a, b in copied[key]) for key, (start, _) in uses)
        unmarked = (replace(cell, marks=()) for cell in row.candidates)
        cells = tuple(unmarked) if within == row.questioned.uses else row.candidates
        rows.append(replace(row, copied=max(row.copied, within), candidates=cells))
    return replace(table, rows=tuple(rows))


def _leaders(result: Result) -> list[str]:
    rated = [one.author for one in result.candidates if one.log10_lr is not None]
    return sorted(rated, key=lambda name: name != result.author)[:MOST_COLUMNS]


def _examiners(context: ReportContext, result: Result) -> str | None:
    conclusion = context.conclusion(result)
    return conclusion.candidate if conclusion else None


def _columns(context: ReportContext, result: Result) -> list[str]:
    """The candidates to print: the leaders and the examiner's, or in a small case everyone."""
    leaders, named = _leaders(result), _examiners(context, result)
    if len(everyone := [writer.name for writer in context.analysis.writers]) <= MOST_COLUMNS:
        return list(dict.fromkeys(leaders + everyone))
    return leaders if named is None or named in leaders else [*leaders[: MOST_COLUMNS - 1], named]


def _sampled(material: Material, kept: set[str]) -> Material:
    """The material of the `kept` candidates, and of as many other writers as there is room for.

    The others are chosen by their texts' hashes, so that names and the order of import do not
    matter.
    """

    def writer(one: Document) -> str | int:
        return one.author or one.key

    sizes: Counter[str | int] = Counter()
    digests: dict[str | int, bytes] = {}
    for one in (*material.known, *material.reference):
        if one.author not in kept:
            sizes[writer(one)] += len(one.text)
            digest = hashlib.sha256(ascii(one.text).encode()).digest()
            digests[writer(one)] = min(digest, digests.get(writer(one), digest))
    chosen: set[str | int] = {*kept}
    room = MOST_CHARACTERS
    for name in sorted(sizes, key=digests.__getitem__):
        if room > 0:
            chosen.add(name)
            room -= sizes[name]
    if chosen.issuperset(sizes):
        return material
    known, reference = (
        tuple(one for one in documents if writer(one) in chosen)
        for documents in (material.known, material.reference)
    )
    return replace(material, known=known, reference=reference)
