"""What a report shows that no analysis stores: pictures, habit tables and pinned searches' hits."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from analysis.corpus.material import Document, Material
from analysis.errors import PenmarkError
from analysis.evidence.habits.table import HabitTable
from analysis.evidence.habits.tabulator import Tabulator
from analysis.evidence.search import Searcher
from analysis.record import Analysis, Result
from analysis.runtime.progress import Progress, shared_out, stage
from forensics_app.case.file import Case
from forensics_app.case.pinned_searches import PinnedSearch
from forensics_app.report import wording
from forensics_app.report.brief import Brief
from forensics_app.report.dossier import Habits, Original, Searched
from forensics_app.verbs import pictures

MOST_PAGES, MOST_PAGES_IN_ALL = 12, 40
MOST_COLUMNS = 5
MOST_CHARACTERS = 1_500_000
"""Of the other writers' writings, beyond which habits are counted in a sample of those writers."""
MOST_SEARCH_LINES = 15


def originals(case: Case, brief: Brief) -> dict[int, Original]:
    """The pictures behind the transcripts that are printed, the featured ones first."""
    featured = {key for result in brief.featured for key in result.keys}
    keys = [key for key in brief.verbatim if key in brief.dossier.transcripts]
    found, room = {}, MOST_PAGES_IN_ALL
    for key in sorted(keys, key=lambda key: key not in featured):
        if not room:
            break
        [(original,)] = case.rows("SELECT original FROM texts WHERE key = ?", key)
        try:
            picture = pictures.picture_of(case, original)
        except PenmarkError as error:
            found[key] = Original(fault=error.cause)
            continue
        pages = len(picture.pages)
        found[key] = Original(picture.data, pages, min(pages, MOST_PAGES, room))
        room -= found[key].shown
    return found


def habit_tables(brief: Brief, progress: Progress) -> tuple[Habits, ...]:
    """For each finding that is set out in full."""
    results = [result for result in brief.featured if result.words]
    if not results or not brief.dossier.material.known:
        return ()
    columns = [_columns(brief, result) for result in results]
    whole = brief.dossier.material
    material = _sampled(whole, {name for names in columns for name in names})
    tabulator = Tabulator(material, stage(progress, 0, 0.4))
    sampled = 0 if material is whole else tabulator.known.writers
    made = []
    steps = shared_out(list(zip(results, columns, strict=True)), stage(progress, 0.4, 1))
    for (result, names), step in steps:
        documents = [brief.questioned[key] for key in result.keys]
        table = tabulator.table(result.id, documents, brief.dossier.own_habits, step)
        if sampled:
            table = _with_copies(table, brief.analysis)
        shown = [table.candidates.index(name) for name in names if name in table.candidates]
        if not (ranked := wording.rated(result)):
            shown = list(dict.fromkeys(shown + table.in_order(MOST_COLUMNS)))[:MOST_COLUMNS]
        added = _examiners(brief, result) not in (None, *_leaders(result))
        made.append(Habits(table, brief.is_account(result), tuple(shown), ranked, added, sampled))
    return tuple(made)


def searched(
    material: Material, pinned: Sequence[PinnedSearch], progress: Progress
) -> Iterator[Searched]:
    if not pinned:
        return
    searcher = Searcher(material, stage(progress, 0, 0.3))
    for one, step in shared_out(pinned, stage(progress, 0.3, 1)):
        step(0, "Repeating a pinned search")
        try:
            found = searcher.search(one.terms)
        except PenmarkError as error:
            yield Searched(one.terms, one.comment, fault=error.cause)
        else:
            # At even steps, since the first lines may all be one writer's.
            rows = slice(None, None, max(1, -(-len(found) // MOST_SEARCH_LINES)))
            yield Searched(
                one.terms, one.comment, tuple(found.by_writer()), tuple(found.uses(rows))
            )


def _with_copies(table: HabitTable, analysis: Analysis) -> HabitTable:
    """A sample may lack the source of a copied passage, which must still earn no mark."""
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


def _examiners(brief: Brief, result: Result) -> str | None:
    conclusion = brief.conclusion(result)
    return conclusion.candidate if conclusion else None


def _columns(brief: Brief, result: Result) -> list[str]:
    """The leaders and the examiner's candidate; or in a small case, everyone."""
    leaders, named = _leaders(result), _examiners(brief, result)
    if len(everyone := [writer.name for writer in brief.analysis.writers]) <= MOST_COLUMNS:
        return list(dict.fromkeys(leaders + everyone))
    return leaders if named is None or named in leaders else [*leaders[: MOST_COLUMNS - 1], named]


def _sampled(material: Material, kept: set[str]) -> Material:
    """With the `kept` candidates and as many whole writers as fit, chosen by their texts alone."""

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
