"""The known and reference writings of a case, with each habit counted by writer."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from analysis.arrays import Ints
from analysis.corpus.material import Material
from analysis.evidence.concordance import compared_documents
from analysis.evidence.habits.counting import Chances, HabitCounter
from analysis.evidence.habits.habit import Habit
from analysis.evidence.habits.vocabulary import Vocabulary
from analysis.runtime.progress import Progress, silent, stage
from analysis.text.copying import Sources


@dataclass(frozen=True)
class HabitCounts:
    """One habit's chances in the known and reference writings, and its counts by writer."""

    found: Chances
    uses: Ints  # writers × forms
    documents: Ints  # writers × forms: the writings that have the form


class KnownWritings:
    """The known and reference writings, in which habits are counted.

    Writers are numbered with the `candidates` first, in the order of their names, and then the
    reference writers. `writer_of` has one entry a document.
    """

    def __init__(self, material: Material, progress: Progress = silent) -> None:
        names = {one.author or "" for one in material.known}.union(material.emptied)
        self.candidates = tuple(sorted(names, key=lambda name: (name.casefold(), name)))
        self.documents = tuple(compared_documents(material))
        numbers: dict[str | int, int] = {name: n for n, name in enumerate(self.candidates)}
        self.writer_of = np.array(
            [numbers.setdefault(one.author or one.key, len(numbers)) for one in self.documents], int
        )
        self.writers = len(numbers)
        self.counter = HabitCounter.of(self.documents, stage(progress, 0, 0.4))
        self.counter.body.index(stage(progress, 0.4, 1))
        self.vocabulary = Vocabulary(self.counter)
        self._counted: dict[Habit, HabitCounts] = {}

    def counts(self, habit: Habit, progress: Progress = silent) -> HabitCounts:
        """A habit's counts. They are made when first asked for, and then kept."""
        if habit not in self._counted:
            found = self.counter.chances(habit, progress)
            by_text = found.by_group(np.arange(len(self.documents)), len(self.documents), habit)
            self._counted[habit] = HabitCounts(
                found, *map(self._by_writer, (by_text, np.sign(by_text)))
            )
        return self._counted[habit]

    @cached_property
    def sources(self) -> Sources:
        return Sources.of(self.counter.body.passages or [""])

    def _by_writer(self, by_text: Ints) -> Ints:
        sums = [np.bincount(self.writer_of, column, self.writers) for column in by_text.T]
        return np.array(sums, int).T
