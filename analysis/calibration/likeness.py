"""How alike a case's writers and texts are in the broad ways that go with a kind of writing."""

from dataclasses import dataclass

import numpy as np

from analysis.arrays import Floats, Ints, Keys
from analysis.corpus.counted import CountedCorpus, CountedQuestions
from analysis.corpus.lineup import Lineup
from analysis.features.counting import in_columns
from analysis.features.ngrams import (
    CAPITAL,
    CONTENT,
    MARKED,
    MASKED,
    NUMERIC,
    WORDS,
    columns_of,
    traits_of,
)
from analysis.features.tables import combine_rows, rows_using, sums, unit

NEAREST = 2
"""So many of the nearest other writers stand for those who write as someone does."""
_MOST_COLUMNS = 3_000


def nearest_peers(likeness: Floats) -> Floats:
    """Each writer's mean likeness to their nearest, from writers × writers. 0 if alone."""
    return np.diagonal(nearest_others(likeness, len(likeness))).copy()


def nearest_others(likeness: Floats, candidates: int) -> Floats:
    """For each candidate, the mean of a row's highest values besides the candidate's own.

    `likeness` is rows × writers, and the result is rows × candidates.
    """
    others = min(NEAREST, likeness.shape[1] - 1)
    best = -np.partition(-likeness, others, axis=1)[:, : others + 1]
    left_out = np.maximum(likeness[:, :candidates], best[:, others:])
    return np.asarray((best.sum(axis=1, keepdims=True) - left_out) / max(others, 1))


@dataclass(frozen=True)
class Profiles:
    """Each writer's use of some n-grams, as its departure from the population's."""

    keys: Keys
    rates: Floats  # uses a word in the background, or else among the case's writers
    vectors: Floats  # writers × n-grams, each of length 1
    steadiness: Floats  # one a writer: the cosine between two halves of their documents

    @classmethod
    def of(cls, counted: CountedCorpus, lineup: Lineup, columns: Ints) -> "Profiles":
        """Profile the writers on the most widely used of these columns of the counts."""
        counts, writers = counted.counts, lineup.writers
        half = counted.corpus.fold_of[counts.text_of] % 2 == 0
        adding = sums(lineup.writer_of), sums(np.where(half, lineup.writer_of, -1), writers)
        table = counts.table[:, columns]
        whole = combine_rows(adding[0], table)
        breadth = rows_using(whole) + np.log1p(whole.sum(axis=0))
        widest = np.sort(np.argsort(-breadth.round(4), kind="stable")[:_MOST_COLUMNS])
        widest = widest[breadth[widest] > 0]
        keys, uses = counts.keys[columns[widest]], whole[:, widest].toarray()
        first = combine_rows(adding[1], table[:, widest]).toarray()
        words, first_words = (one @ counts.words.astype(np.float32) for one in adding)
        if background := counted.background:
            rates = background.frequencies.rates(keys)
        else:
            rates = (uses / np.maximum(words, 1)[:, None]).mean(axis=0)
        halves = _departure(first, first_words, rates) * _departure(
            uses - first, words - first_words, rates
        )
        return cls(keys, rates, _departure(uses, words, rates), halves.sum(axis=1))

    def likeness(self, notes: CountedQuestions) -> Floats:
        """Questions × writers: the cosine between the text's profile and the writer's."""
        uses = (notes.adding @ in_columns(notes.counts, self.keys)).toarray()
        words = notes.adding @ notes.counts.words.astype(np.float32)
        return _departure(uses, words, self.rates) @ self.vectors.T


def profiles(counted: CountedCorpus, lineup: Lineup) -> dict[str, Profiles]:
    """The writers' profiles of content words, function words and marks, by name."""
    keys = counted.counts.keys
    words, masked = columns_of(keys, WORDS, 1, 1), columns_of(keys, MASKED, 1, 2)
    traits = traits_of(keys[words])
    chosen = {
        "content words": words[traits & (CONTENT | NUMERIC) == CONTENT],
        "function words": words[traits & CONTENT == 0],
        "marks": masked[traits_of(keys[masked]) & (MARKED | CAPITAL) > 0],
    }
    return {name: Profiles.of(counted, lineup, columns) for name, columns in chosen.items()}


def _departure(uses: Floats, words: Floats, rates: Floats) -> Floats:
    """Observed less expected uses, over their deviation, in rows of length 1."""
    expected = words[:, None] * rates
    return unit((uses - expected) / np.sqrt(uses + expected + 1))
