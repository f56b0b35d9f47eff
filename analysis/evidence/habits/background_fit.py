"""Counting the catalogue and the misspellings in a population of writers."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np
from scipy.special import gammaln

from analysis.arrays import Floats, Ints
from analysis.corpus.material import Document
from analysis.evidence.habits import spelling
from analysis.evidence.habits.background import FEWEST_USERS, Figures, HabitBackground, definition
from analysis.evidence.habits.catalogue import ENGLISH, catalogue
from analysis.evidence.habits.counting import HabitCounter
from analysis.evidence.habits.habit import Habit
from analysis.evidence.habits.vocabulary import Vocabulary
from analysis.runtime.progress import Progress, silent
from analysis.text.language import main_language

Writer = Sequence[Document]

_WRITERS_AT_ONCE = 500
_LANGUAGE_SAMPLES = 200
_CONCENTRATIONS = np.geomspace(0.1, 300, 36)


def fit(
    writers: Sequence[Writer], kinds: Sequence[str], progress: Progress = silent
) -> HabitBackground:
    """Count a population's habits. `kinds` names the corpora that the writers come from."""
    sampled = writers[:: len(writers) // _LANGUAGE_SAMPLES + 1]
    language = main_language([" ".join(one.text for one in writer) for writer in sampled])
    habits = catalogue(language)
    counts: list[list[Ints]] = [[] for _ in habits]
    spellers = _Spellers()
    for first in range(0, len(writers), _WRITERS_AT_ONCE):
        progress(first / len(writers), "Counting habits")
        batch = writers[first : first + _WRITERS_AT_ONCE]
        counter = HabitCounter.of([one for writer in batch for one in writer])
        writer_of = np.repeat(np.arange(len(batch)), list(map(len, batch)))
        for habit, own in zip(habits, counts, strict=True):
            own.append(counter.chances(habit).by_group(writer_of, len(batch), habit))
        if language == ENGLISH:
            spellers.add(counter, writer_of)
    figures = {
        habit.name: found
        for habit, own in zip(habits, counts, strict=True)
        if (found := figures_of(habit, np.concatenate(own)))
    }
    return HabitBackground(language, len(writers), tuple(kinds), figures, *spellers.figures())


def figures_of(habit: Habit, uses: Ints) -> Figures | None:
    """One habit's figures, from its uses as writers × forms. None if too few had a chance."""
    uses = uses[uses.any(axis=1)]
    if len(uses) < FEWEST_USERS:
        return None
    users = np.count_nonzero(uses, axis=0).tolist()
    rates = (uses / uses.sum(axis=1, keepdims=True)).mean(axis=0)
    shown = [
        (number, float(f"{rate:.3g}")) if number >= FEWEST_USERS else (None, None)
        for number, rate in zip(users, rates, strict=True)
    ]
    return Figures(
        definition(habit),
        len(uses),
        tuple(number for number, _ in shown),
        tuple(rate for _, rate in shown),
        _concentration(uses[:, rates > 0], rates[rates > 0]),
    )


def _concentration(uses: Ints, rates: Floats) -> float:
    """The Dirichlet concentration under which the writers' counts are likeliest."""

    def likelihood(weight: float) -> float:
        forms = gammaln(uses + weight * rates) - gammaln(weight * rates)
        return float(forms.sum() - (gammaln(uses.sum(axis=1) + weight) - gammaln(weight)).sum())

    # Of equals, as when nobody had two chances, the one that trusts a writer's own counts least.
    best = max(_CONCENTRATIONS[::-1], key=lambda weight: round(likelihood(weight), 6))
    return float(f"{best:.3g}")


class _Spellers:
    """How many writers use each common word, and each misspelling of one."""

    def __init__(self) -> None:
        self._spellings: Counter[str] = Counter()
        self._words: Counter[str] = Counter()
        self._corrections: dict[str, str] = {}

    def add(self, counter: HabitCounter, writer_of: Ints) -> None:
        corrections = Vocabulary(counter).corrections()
        self._corrections |= corrections
        for words in _words_by_writer(counter, writer_of):
            own = [word for word in words if word in corrections or spelling.is_common(word)]
            self._spellings.update(own)
            self._words.update({corrections.get(word, word) for word in own})

    def figures(self) -> tuple[dict[str, int], dict[str, int], tuple[str, ...]]:
        """The last three fields of `HabitBackground`."""
        users = {word: n for word, n in sorted(self._spellings.items()) if n >= FEWEST_USERS}
        wrong = [word for word in users if word in self._corrections]
        terms = [word for word in wrong if users[word] > self._spellings[self._corrections[word]]]
        words = {word: self._words[word] for word in users if spelling.is_common(word)}
        return words, {word: users[word] for word in wrong if word not in terms}, tuple(terms)


def _words_by_writer(counter: HabitCounter, writer_of: Ints) -> Iterator[set[str]]:
    body, index = counter.body, counter.body.index()
    spellings, spelling_of = index.lower_case
    writers = writer_of[body.text_of[body.passage_at(index.ends)]]
    for forms in np.split(index.form_of, np.flatnonzero(np.diff(writers)) + 1):
        yield {spellings[number] for number in np.unique(spelling_of[forms]).tolist()}
