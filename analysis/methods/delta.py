"""Cosine Delta: the angle between standardised frequencies of the commonest words.

Smith and Aldridge, "Improving Authorship Attribution: Optimizing Burrows' Delta Method" (Journal of
Quantitative Linguistics, 2011).
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from sklearn.preprocessing import StandardScaler, normalize

from analysis.arrays import Bools, Floats, Keys
from analysis.corpus.writings import Corpus
from analysis.features.counting import find
from analysis.features.tally import Finder, Tally, summed, tally
from analysis.features.words import tokens_of, words_of
from analysis.methods.dictionary import contrast
from analysis.methods.limits import require_others
from analysis.methods.protocol import Contributions
from analysis.methods.variants import variant_name
from analysis.runtime.progress import Progress

_NO_VARIANCE = 1e-18


@dataclass(frozen=True)
class Delta:
    """The settings: how many of the commonest words are used, and what counts as a word."""

    words: int = 150
    counting: Literal["tokens", "words"] = "tokens"

    @property
    def name(self) -> str:
        return variant_name("delta", self)

    @property
    def description(self) -> str:
        counted = {
            "tokens": "Words keep their capitals, and marks and extra spacing count as words",
            "words": "Capitals and punctuation are ignored",
        }
        return (
            f"Cosine Delta (Smith and Aldridge, 2011) takes the {self.words} commonest words of"
            " the known writings, and notes which of them the text and each candidate use more or"
            " less than the case's writers do. It scores how alike the two patterns are.\n\n"
            f"{counted[self.counting]}. The method was made for texts of thousands of"
            " words, and most of these words never occur in a short note."
        )

    def study(self, corpus: Corpus, progress: Progress) -> "DeltaStudy":
        require_others(self.name, corpus)
        return DeltaStudy(self, corpus, tally(corpus.texts, self.finder, progress=progress))

    @property
    def finder(self) -> Finder:
        return tokens_of if self.counting == "tokens" else words_of


@dataclass(frozen=True)
class DeltaStudy:
    """A corpus, with its counts of every word as documents × words."""

    settings: Delta
    corpus: Corpus
    counts: Tally

    def fit(self, kept: Bools, progress: Progress) -> "DeltaScorer":
        progress(0, "Standardising word frequencies")
        table = self.counts.table[kept]
        words = table.sum(axis=1).astype(float)
        writer_of = np.unique(self.corpus.writer_of[kept], return_inverse=True)[1]
        totals = np.bincount(writer_of, words)
        shares = 1 / totals[writer_of] / len(totals)  # every writer counts the same
        commonest = np.argsort(-(shares @ table).round(12), kind="stable")[: self.settings.words]
        columns = np.sort(commonest)
        table = table[:, columns].astype(float)
        scaler = StandardScaler().fit(
            table.toarray() / words[:, None], sample_weight=shares * words
        )
        rates = summed(table, writer_of).toarray()[: len(self.corpus.candidates_in(kept))]
        profiles = _directions(scaler, rates / totals[: len(rates), None])
        return DeltaScorer(self.settings.finder, self.counts.keys[columns], scaler, profiles)


@dataclass(frozen=True)
class DeltaScorer:
    """Scores a text by the cosine between its z-scores and each candidate's."""

    finder: Finder
    keys: Keys  # of the commonest words, sorted
    scaler: StandardScaler  # from their uses a word to z-scores
    profiles: Floats  # candidates × words, each of length 1

    def score(self, texts: Sequence[str], progress: Progress) -> Floats:
        counts = tally(texts, self.finder, progress=progress)
        rates = counts.in_columns(self.keys).toarray().astype(float)
        rates /= np.maximum(counts.table.sum(axis=1), 1)[:, None]
        return np.asarray(_directions(self.scaler, rates) @ self.profiles.T)[:, :, None]

    def explain(self, text: str, candidate: int) -> Contributions:
        """What each use of a word adds. Words that the text lacks count too, but have no place."""
        words = self.finder([text])
        columns = find(words.keys, self.keys)
        listed = columns >= 0
        counts = np.bincount(columns[listed], minlength=len(self.keys))
        standard = _directions(self.scaler, counts[None] / max(len(columns), 1))[0]
        added = standard * (contrast(len(self.profiles), candidate) @ self.profiles)
        weights = (added / np.maximum(counts, 1))[columns[listed], None]
        return Contributions(words.starts[listed], words.ends[listed], weights)


def _directions(scaler: StandardScaler, rates: Floats) -> Floats:
    """Rows of z-scores, scaled to length 1. A word with no variance is left out."""
    scores = scaler.transform(rates) * (scaler.var_ > _NO_VARIANCE)
    return np.asarray(normalize(scores.round(12)))
