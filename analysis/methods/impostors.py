"""The impostors method: how often a candidate stays nearest as the comparison is varied.

Koppel and Winter, "Determining If Two Documents Are Written by the Same Author" (Journal of the
Association for Information Science and Technology, 2014).
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

from analysis.arrays import Bools, Floats, Ints, Keys, Sparse
from analysis.corpus.writings import Corpus
from analysis.features.characters import character_ngrams
from analysis.features.counting import find
from analysis.features.tables import rows_using
from analysis.features.tally import Features, Tally, in_batches, summed, tally
from analysis.features.tf_idf import idf, tf_idf
from analysis.methods.dictionary import contrast
from analysis.methods.limits import require_others, require_size
from analysis.methods.protocol import Contributions
from analysis.methods.variants import variant_name
from analysis.runtime.draws import drawn, uniform
from analysis.runtime.progress import Progress

_TINY = 1e-12


@dataclass(frozen=True)
class Impostors:
    """The settings: the length and number of character n-grams, and how rounds are drawn."""

    n: int = 4
    features: int = 100_000
    rounds: int = 100
    impostors: int = 25  # in each round, at most
    similarity: Literal["cosine", "min-max"] = "cosine"

    @property
    def name(self) -> str:
        return variant_name("impostors", self)

    @property
    def description(self) -> str:
        return (
            "The impostors method (Koppel and Winter, 2014) compares the text with a candidate and"
            f" with other writers of the case {self.rounds} times, each time on a random half of"
            f" the runs of {self.n} characters. It scores how often the candidate is the"
            f" nearest.\n\nEach round draws up to {self.impostors} writers as impostors, and"
            f" nearness is {self.similarity} similarity. The draws are the same in every run."
        )

    def study(self, corpus: Corpus, progress: Progress) -> "ImpostorStudy":
        require_others(self.name, corpus)
        require_size(self.name, corpus, words=12_000_000, writers=2_000)
        return ImpostorStudy(self, corpus, tally(corpus.texts, self.ngrams, progress=progress))

    def ngrams(self, texts: Sequence[str]) -> Features:
        return character_ngrams(texts, range(self.n, self.n + 1))


@dataclass(frozen=True)
class ImpostorStudy:
    """A corpus, with its counts of character n-grams as documents × n-grams."""

    settings: Impostors
    corpus: Corpus
    counts: Tally

    def fit(self, kept: Bools, progress: Progress) -> "ImpostorScorer":
        progress(0, "Drawing impostors")
        settings = self.settings
        counts = summed(self.counts.table[kept], self.corpus.writer_of[kept])
        totals, writers = counts.sum(axis=0), counts.shape[0]
        commonest = np.argsort(-totals, kind="stable")[: settings.features]
        columns = np.sort(commonest[totals[commonest] > 0])
        counts = counts[:, columns]
        idfs = idf(rows_using(counts), writers)
        rivals = min(settings.impostors, max(2, (writers + 1) // 2))
        rounds = range(settings.rounds)
        return ImpostorScorer(
            settings,
            self.counts.keys[columns],
            idfs,
            tf_idf(counts, idfs).T.tocsr(),
            np.column_stack([uniform(len(columns), turn) > 0.5 for turn in rounds]),
            np.array([drawn(np.arange(writers), rivals, turn, 1) for turn in rounds]),
            len(self.corpus.candidates_in(kept)),
        )


@dataclass(frozen=True)
class ImpostorScorer:
    """Scores a text by the share of rounds in which a candidate is nearer than all impostors."""

    settings: Impostors
    keys: Keys
    idfs: Floats
    profiles: Sparse  # features × writers
    halves: Bools  # features × rounds
    impostors: Ints  # one row of writers a round
    candidates: int

    def score(self, texts: Sequence[str], progress: Progress) -> Floats:
        scores = [
            self._wins(self._similarities(*vector))[: self.candidates]
            for batch in in_batches(texts, progress, "Comparing with impostors")
            for vector in self._vectors(batch)
        ]
        return np.array(scores)[:, :, None]

    def explain(self, text: str, candidate: int) -> Contributions:
        """Share the wins among the n-grams that the text has in common with the candidate.

        Wins are no sum over the text. So each n-gram's part in the similarity is multiplied by the
        slope of wins on similarity, over all the writers.
        """
        ((columns, values),) = self._vectors([text])
        shared = self._shared(columns, values)
        likeness = shared.sum(axis=0) - shared.sum(axis=0).mean()
        wins = self._wins(self._similarities(columns, values))
        slope = max(likeness @ wins, 0) / (likeness @ likeness + _TINY)
        rivals = self.candidates if self.candidates > 1 else len(wins)
        added = slope * shared[:, :rivals] @ contrast(rivals, candidate)
        found = self.settings.ngrams([text])
        places = find(found.keys, self.keys[columns])
        found, places = found.where(places >= 0), places[places >= 0]
        weights = added[places] / np.bincount(places)[places]
        return Contributions(found.starts, found.ends, weights[:, None])

    def _vectors(self, texts: Sequence[str]) -> list[tuple[Ints, Floats]]:
        """Each text's tf-idf vector, as the columns that it uses and their values."""
        counts = tally(texts, self.settings.ngrams, self.keys).table
        table = tf_idf(counts, self.idfs)
        cuts = table.indptr[1:-1]
        return list(zip(np.split(table.indices, cuts), np.split(table.data, cuts), strict=True))

    def _shared(self, columns: Ints, values: Floats) -> Floats:
        """The text's n-grams × writers: what each adds to the similarity's numerator."""
        combine = np.multiply if self.settings.similarity == "cosine" else np.minimum
        return np.asarray(combine(self.profiles[columns].toarray(), values[:, None]))

    @cached_property
    def _profile_sizes(self) -> Floats:
        """Rounds × writers: the sum of squares, or for min-max the sum, in each round's half."""
        sized = self.profiles.power(2 if self.settings.similarity == "cosine" else 1)
        return np.asarray(sized.T @ self.halves + _TINY).T

    def _similarities(self, columns: Ints, values: Floats) -> Floats:
        """Rounds × writers: the text's similarity on each round's half of the n-grams."""
        halves = self.halves[columns].T.astype(float)
        shared = halves @ self._shared(columns, values)
        if self.settings.similarity == "cosine":
            sizes = np.sqrt(self._profile_sizes * (halves @ values**2 + _TINY)[:, None])
        else:
            sizes = self._profile_sizes + (halves @ values)[:, None] - shared
        return np.asarray(shared / sizes)

    def _wins(self, similarities: Floats) -> Floats:
        """The share of rounds in which each writer beats every impostor other than themselves."""
        rounds, writers = similarities.shape
        if writers == 1:
            return np.full(1, 0.5)  # a trial has taken the only other writer out
        rivals = np.take_along_axis(similarities, self.impostors, axis=1)
        second, best = np.partition(rivals, -2, axis=1)[:, -2:].T
        wins = similarities > best[:, None]
        nearest = self.impostors[np.arange(rounds), rivals.argmax(axis=1)]
        wins[np.arange(rounds), nearest] = best > second
        # Worth less than one win, nearness only orders those who won equally often.
        nearness = similarities.mean(axis=0)
        return np.asarray((wins.sum(axis=0) + nearness / (2 * nearness.max() + _TINY)) / rounds)
