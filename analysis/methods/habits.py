"""A score for the choices that a text makes among the forms of the habit catalogue.

It follows the consistent and distinctive features of Grant, "TXT 4N6" (Journal of Law and Policy,
2013), with each writer's rates shrunk towards the population's.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from analysis.arrays import Bools, Floats, Ints, Sparse
from analysis.corpus.writings import Corpus
from analysis.evidence.habits.background import FEWEST_USERS, shipped
from analysis.evidence.habits.counting import Chances, HabitCounter
from analysis.evidence.habits.views import countable
from analysis.features.tally import summed
from analysis.methods.dictionary import contrast
from analysis.methods.limits import require_others, require_size
from analysis.methods.protocol import Contributions
from analysis.runtime.progress import Progress, silent, with_progress
from analysis.text.folding import View

# These three were chosen on mock cases of background writers: docs/methods/habits.md.
_BACKGROUND_WRITERS = 5  # what the background counts for, beside the case's own writers
_SHRINKAGE = 2  # times the fitted concentration, since uses in one writing are not independent
_REPEATS = 0.5  # n chances at one habit in a text count as n to this power
_USUAL_CONCENTRATION = 2.0  # where the background has no figures


@dataclass(frozen=True)
class Habits:
    """The habit method. It has no settings."""

    @property
    def name(self) -> str:
        return "habits"

    @property
    def description(self) -> str:
        return (
            "The habit method, after Grant (2013), looks only at choices among forms, such as dont"
            " or don't, and one space or two. For each choice that the text makes, it asks how much"
            " more often the candidate makes it than writers at large do. A candidate who had few"
            " chances is taken to be much like everyone else.\n\n"
            "It uses the shipped catalogue alone, and none of the analyst's rows. Habits are the"
            " part of a style that is easiest to see, and so the easiest to imitate."
        )

    def study(self, corpus: Corpus, progress: Progress) -> "HabitStudy":
        require_others(self.name, corpus)
        require_size(self.name, corpus, words=12_000_000, writers=2_000)
        forms = Forms(corpus.language, corpus.view)
        return HabitStudy(corpus, forms, forms.counted(corpus.texts, progress))


class Forms:
    """The forms of the habits that can be counted in a language and a view, as columns.

    `rates` and `concentrations` are the background's, with one entry a form.
    """

    def __init__(self, language: str, view: View) -> None:
        self._habits = countable(language, view)
        sizes = [len(habit.forms) for habit in self._habits]
        self._firsts = np.cumsum(sizes) - sizes
        self._habit_of = np.repeat(np.arange(len(sizes)), sizes)
        rates, concentrations = [], []
        for habit in self._habits:
            known = shipped().figures(habit) if language == shipped().language else None
            if known:  # An unlisted form is taken to have a quarter of `FEWEST_USERS`.
                rates += [rate or FEWEST_USERS / 4 / known.writers for rate in known.rates]
            else:
                rates += [1.0] * len(habit.forms)
            concentrations.append(known.concentration if known else _USUAL_CONCENTRATION)
        self.rates: Floats = rates / self.chances(np.array(rates))
        self.concentrations: Floats = np.repeat(concentrations, sizes)

    def chances(self, uses: Floats) -> Floats:
        """For each form, in the last axis, the uses of all its habit's forms."""
        return np.asarray(np.add.reduceat(uses, self._firsts, axis=-1)[..., self._habit_of])

    def found(self, texts: Sequence[str], progress: Progress) -> Iterator[tuple[Chances, Ints]]:
        """Each habit's chances in folded texts, and the column of the form taken at each."""
        counter = HabitCounter.of_folded(texts)
        for (habit, step), first in zip(
            with_progress(self._habits, progress), self._firsts, strict=True
        ):
            step(0, "Counting habits")
            chances = counter.chances(habit)
            yield chances, first + chances.forms

    def counted(self, texts: Sequence[str], progress: Progress) -> Sparse:
        """The uses of each form in folded texts, as texts × forms."""
        places = [(one.hits.text_of, columns) for one, columns in self.found(texts, progress)]
        rows, columns = map(np.concatenate, zip(*places, strict=True))
        shape = len(texts), len(self.rates)
        return sparse.csr_array((np.ones(len(rows)), (rows, columns)), shape)


@dataclass(frozen=True)
class HabitStudy:
    """A corpus, with its uses of each form as documents × forms."""

    corpus: Corpus
    forms: Forms
    uses: Sparse

    def fit(self, kept: Bools, progress: Progress) -> "HabitScorer":
        progress(0, "Weighing the habits")
        writer_of = np.unique(self.corpus.writer_of[kept], return_inverse=True)[1]
        uses = summed(self.uses[kept], writer_of).toarray()
        chances = self.forms.chances(uses)
        # Every writer counts the same, however much they wrote.
        rates = uses / np.maximum(chances, 1)
        pooled = _BACKGROUND_WRITERS * self.forms.rates + rates.sum(axis=0)
        usual = pooled / self.forms.chances(pooled)
        prior = _SHRINKAGE * self.forms.concentrations
        weights = np.log((uses + prior * usual) / (chances + prior) / usual)
        return HabitScorer(self.forms, weights[: len(self.corpus.candidates_in(kept))])


@dataclass(frozen=True)
class HabitScorer:
    """Scores a text by the weighted mean of the weights of the forms that it takes.

    `weights` is candidates × forms: the log of the candidate's rate over the usual rate.
    """

    forms: Forms
    weights: Floats

    def score(self, texts: Sequence[str], progress: Progress) -> Floats:
        uses = self.forms.counted(texts, progress).toarray()
        return np.asarray(uses * self._worth(uses) @ self.weights.T)[:, :, None]

    def explain(self, text: str, candidate: int) -> Contributions:
        found = list(self.forms.found([text], silent))
        spans = [(hit.start, hit.end) for chances, _ in found for hit in chances.hits]
        starts, ends = np.array(spans, int).reshape(-1, 2).T
        columns = np.concatenate([columns for _, columns in found])
        worth = self._worth(np.bincount(columns, minlength=len(self.forms.rates)) * 1.0)
        added = worth * (contrast(len(self.weights), candidate) @ self.weights)
        return Contributions(starts, ends, added[columns, None])

    def _worth(self, uses: Floats) -> Floats:
        """The share of a text's score that one use of each form has. A text's shares sum to 1."""
        worth = np.maximum(self.forms.chances(uses), 1) ** -_REPEATS
        return np.asarray(worth / np.maximum((uses * worth).sum(axis=-1, keepdims=True), 1))
