"""The seven families of features of the `verifiers` method.

Shrestha, Mukherjee and Solorio, "Large Scale Authorship Attribution of Online Reviews", section
4.3.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse
from sklearn.preprocessing import StandardScaler

from analysis.arrays import Bools, Floats, Ints, Keys, Sparse
from analysis.features.characters import character_ngrams
from analysis.features.style import measures
from analysis.features.syntax import chunks, tag
from analysis.features.tables import rows_using
from analysis.features.tally import (
    Features,
    Tally,
    counted,
    in_batches,
    ngrams,
    stacked,
)
from analysis.features.tf_idf import idf, tf_idf
from analysis.features.words import words_of
from analysis.runtime.progress import Progress

_UP_TO_THREE = range(1, 4)
_MOST_FEATURES = 30_000  # of each kind
_FURTHEST = 3.0  # standard deviations; a measure of a short text can be wild
_WEIGHTS = (1.0, 1.0, 0.5, 0.25)  # of the words, characters, tags and chunks
_MEASURE_WEIGHT = 0.02  # a standard deviation counts about as much as one n-gram


def occurrences(texts: Sequence[str]) -> tuple[list[Features], Floats]:
    """The uses of words and of n-grams of characters, tags and chunks; and texts × measures."""
    tagged = tag(texts)
    trigrams = counted(ngrams(tagged, range(3, 4)), len(texts)).table
    diversity = np.diff(trigrams.indptr) / np.maximum(trigrams.sum(axis=1), 1)
    found = [
        words_of(texts),
        character_ngrams(texts, _UP_TO_THREE, small=True),
        ngrams(tagged, _UP_TO_THREE),
        ngrams(chunks(tagged), _UP_TO_THREE),
    ]
    return found, np.column_stack([*measures(texts).values(), diversity])


@dataclass(frozen=True)
class Families:
    """The features of some texts: four tables of counts, and `measures` as texts × measures."""

    tallies: Sequence[Tally]  # the words come first
    measures: Floats

    @classmethod
    def of(cls, texts: Sequence[str], progress: Progress) -> "Families":
        tallies, measured = [], []
        for batch in in_batches(texts, progress, "Tagging and counting"):
            found, values = occurrences(batch)
            tallies.append([counted(kind, len(batch)) for kind in found])
            measured.append(values)
        return cls([stacked(kind) for kind in zip(*tallies, strict=True)], np.concatenate(measured))

    def rows(self, chosen: Bools | Ints) -> "Families":
        tallies = [Tally(tally.keys, tally.table[chosen]) for tally in self.tallies]
        return Families(tallies, self.measures[chosen])


class FeatureSpace:
    """The features that recur in some training texts, with their idf or their scaling.

    `keys` has the sorted keys of the words, and then of the character, tag and chunk n-grams.
    """

    def __init__(self, training: Families) -> None:
        self.keys: list[Keys] = []
        self._idfs: list[Floats] = []
        for tally in training.tallies:
            users = rows_using(tally.table)
            commonest = np.argsort(-users, kind="stable")[:_MOST_FEATURES]
            columns = np.sort(commonest[users[commonest] > 1])
            self.keys.append(tally.keys[columns])
            self._idfs.append(idf(users[columns], len(training.measures)))
        uses = training.tallies[0].in_columns(self.keys[0]).sum(axis=0)
        self._frequency_classes = np.floor(np.log2(uses.max(initial=1) / uses))
        self._scaler = StandardScaler().fit(self._measures(training))

    def vectors(self, texts: Families) -> Sparse:
        """Texts × features: the columns of `keys`, kind after kind, and then the measures."""
        kinds = zip(texts.tallies, self.keys, self._idfs, _WEIGHTS, strict=True)
        blocks = [
            (weight * tf_idf(tally.in_columns(keys), idfs)).astype(np.float32)
            for tally, keys, idfs, weight in kinds
        ]
        standard = self._scaler.transform(self._measures(texts)).clip(-_FURTHEST, _FURTHEST)
        blocks.append(sparse.csr_array(_MEASURE_WEIGHT * standard, dtype=np.float32))
        return sparse.hstack(blocks, format="csr")

    def _measures(self, texts: Families) -> Floats:
        """Texts × measures, with the mean word frequency class, which depends on the training."""
        words = texts.tallies[0]
        classes = words.in_columns(self.keys[0]) @ self._frequency_classes
        return np.column_stack([texts.measures, classes / np.maximum(words.table.sum(axis=1), 1)])
