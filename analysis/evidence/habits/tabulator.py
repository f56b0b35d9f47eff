"""Making habit tables for a case's questioned texts, and the lines behind their cells."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from functools import cached_property

import numpy as np

from analysis.arrays import Bools
from analysis.corpus.material import Document, Material
from analysis.evidence.concordance import Use
from analysis.evidence.habits import marks
from analysis.evidence.habits.background import Share, shipped
from analysis.evidence.habits.catalogue import ENGLISH, catalogue
from analysis.evidence.habits.counting import Chances, HabitCounter
from analysis.evidence.habits.discovery import discovered
from analysis.evidence.habits.habit import Habit
from analysis.evidence.habits.known import HabitCounts, KnownWritings
from analysis.evidence.habits.table import Count, HabitTable, Line, Mark, Row
from analysis.evidence.matching import Hits, RunawayError
from analysis.runtime.progress import Progress, silent, stage, with_progress
from analysis.text.copying import Sources
from analysis.text.language import SAMPLE_CHARACTERS, name_of, other_language
from analysis.text.quoting import typed_quotations

_SAMPLES = 10


class Tabulator:
    """A case's known writings, read once for any number of tables.

    The tables have a column for each candidate, or only for those `shown`, which is quicker.
    """

    def __init__(
        self, material: Material, progress: Progress = silent, shown: Set[str] | None = None
    ) -> None:
        self.known = self._shown = KnownWritings(material, progress)
        if shown is not None and len(shown) < self.known.writers:
            own = tuple(one for one in material.known if one.author in shown)
            emptied = tuple(name for name in material.emptied if name in shown)
            self._shown = KnownWritings(replace(material, known=own, reference=(), emptied=emptied))

    def table(
        self,
        name: str,
        documents: Sequence[Document],
        own: Sequence[Habit] = (),
        progress: Progress = silent,
    ) -> HabitTable:
        """The table of one text or an account's texts, with the analyst's `own` habits too."""
        progress(0, "Looking for copied passages")
        questioned = _Questioned(documents, self.known.sources)
        documents, counter = questioned.documents, questioned.counter
        # Slang alone can pass for another language, so the known writings must agree.
        foreign = other_language(" ".join(counter.body.passages), ENGLISH)
        language = foreign if foreign and not self._in_english else ENGLISH
        progress(0, "Looking for misspellings")
        found = discovered(counter, self.known) if language == ENGLISH else []
        rows: list[Row] = []
        spacing = not any(one.transcribed for one in (*documents, *self.known.documents))
        cautions = list(_cautions(language, spacing))
        habits = [
            one for one in (*own, *found, *catalogue(language)) if spacing or not one.needs_spacing
        ]
        for habit, step in with_progress(habits, stage(progress, 0.1, 1)):
            step(0, "Counting habits")
            try:
                rows += self._rows(habit, questioned, language, step)
            except RunawayError as error:
                cautions.append(f"The row “{habit.name}” is left out. {error}")
        if unused := [h.name for h in own if not any(row.habit is h for row in rows)]:
            cautions.append(f"The analyst's rows with no use counted here: {'; '.join(unused)}.")
        if any(row.copied for row in rows):
            cautions.append(
                "Part of this text is a quotation, or also stands in a known or reference writing."
                " Uses in that part are counted, but earn no mark."
            )
        keys = tuple(one.key for one in documents)
        ordered = tuple(sorted(rows, key=_interest))
        return HabitTable(name, keys, self._shown.candidates, ordered, tuple(cautions))

    def lines(self, habit: Habit, author: str, progress: Progress = silent) -> list[Line]:
        """Every chance that a candidate had, whichever form they took."""
        known, found = self.known, self.known.counts(habit, progress).found
        own = known.writer_of[found.hits.text_of] == known.candidates.index(author)
        return list(_lines(habit, found.take(own), known.documents, progress))

    @cached_property
    def _in_english(self) -> bool:
        texts = sorted(self.known.counter.body.passages)
        sampled = texts[:: len(texts) // _SAMPLES + 1]
        sample = " ".join(text[: SAMPLE_CHARACTERS // _SAMPLES] for text in sampled)
        return bool(sample) and not other_language(sample, ENGLISH)

    def _rows(
        self, habit: Habit, questioned: "_Questioned", language: str, progress: Progress
    ) -> Iterator[Row]:
        found = questioned.counter.chances(habit, progress)
        if not len(found.forms):
            return
        copied = questioned.is_copied(found.hits)
        for form in np.unique(found.forms).tolist():
            taken = found.forms == form
            hits = list(found.take(taken).hits)
            keys = tuple(questioned.documents[hit.text].key for hit in hits)
            share = shipped().share(habit, form) if language == shipped().language else None
            # Only a rare form can be distinctive, and no other mark looks at the other writers.
            writings = self._shown if share and not share.is_rare else self.known
            counts = writings.counts(habit, progress)
            free, free_chances = int((taken & ~copied).sum()), int((~copied).sum())
            favoured = marks.is_favoured(free, free_chances)
            marked = marks.marks(counts, form, favoured, share) if free and habit.is_choice else {}
            cells = dict(zip(writings.candidates, _cells(counts, form, marked), strict=False))
            yield Row(
                habit,
                habit.forms[form].name,
                Count(len(hits), len(taken), len(set(keys))),
                tuple((hit.start, hit.end) for hit in hits),
                keys,
                len(hits) - free,
                share,
                tuple(map(cells.__getitem__, self._shown.candidates)),
            )


def _cautions(language: str, spacing: bool) -> Iterator[str]:
    if language != ENGLISH:
        yield (
            f"The text seems to be in {name_of(language)}, so only habits that need no English"
            " are counted."
        )
    if not spacing:
        yield (
            "A transcript is among these writings, and its spacing is the transcriber's. As in the"
            " analysis, nobody's habits of spacing are counted."
        )


def questioned_lines(habit: Habit, documents: Sequence[Document]) -> list[Line]:
    """Every chance in a questioned text or an account, whichever form was taken."""
    documents = _distinct(documents)
    return list(_lines(habit, HabitCounter.of(documents).chances(habit), documents, silent))


class _Questioned:
    """Questioned texts, and which of their characters stand in a copied passage or a quotation."""

    def __init__(self, documents: Sequence[Document], sources: Sources) -> None:
        self.documents = _distinct(documents)
        self.counter = HabitCounter.of(self.documents)
        body = self.counter.body
        self._copied = [np.zeros(len(text), bool) for text in body.texts]
        for passage, spans in enumerate(sources.copied(body.passages)):
            for hit in (body.as_typed(passage, *span) for span in spans):
                self._copied[hit.text][hit.start : hit.end] = True
        for copied, document in zip(self._copied, self.documents, strict=True):
            for start, end in typed_quotations(document.text):
                copied[start:end] = True

    def is_copied(self, hits: Hits) -> Bools:
        return np.array([self._copied[hit.text][hit.start] for hit in hits], bool)


def _distinct(documents: Sequence[Document]) -> list[Document]:
    """The documents without repeats: a message that an account sent twice is one writing."""
    firsts: dict[str, Document] = {}
    for one in documents:
        firsts.setdefault(one.text, one)
    return list(firsts.values())


def _cells(counts: HabitCounts, form: int, marked: dict[Mark, Bools]) -> tuple[Count, ...]:
    columns = counts.uses[:, form], counts.uses.sum(axis=1), counts.documents[:, form]
    own: list[tuple[Mark, ...]] = [()] * len(counts.uses)
    for mark, earned in marked.items():
        for writer in np.flatnonzero(earned).tolist():
            own[writer] += (mark,)
    return tuple(map(Count, *(column.tolist() for column in columns), own))


def _interest(row: Row) -> tuple[bool, bool, bool, float, str, str]:
    """Sorts the analyst's rows first, then distinctive ones, then others that tell apart.

    Within each of these, the rarest form comes first.
    """
    share = (row.background or Share(1, 5)).at_most
    theirs = row.habit.source == "analyst"
    plain = not row.has("distinctive"), not row.tells_apart()
    return not theirs, *plain, share, row.habit.name, row.form


def _lines(
    habit: Habit, found: Chances, documents: Sequence[Document], progress: Progress
) -> Iterator[Line]:
    for done, (hit, form) in enumerate(zip(found.hits, found.forms.tolist(), strict=True)):
        progress(done / len(found.forms), "Finding the lines")
        use = Use(one := documents[hit.text], hit.start, hit.end)
        before, after = use.context()
        yield Line(
            one.key, one.id, habit.forms[form].name, use.start, use.end, before, use.text, after
        )
