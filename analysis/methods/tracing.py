"""N-gram tracing: how much of a text recurs in each candidate's writings.

Grieve and others, "Attributing the Bixby Letter Using N-gram Tracing" (Digital Scholarship in the
Humanities, 2019).
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from analysis.arrays import Bools, Floats, Ints, Keys, Sparse
from analysis.corpus.writings import Corpus
from analysis.features.characters import character_ngrams
from analysis.features.counting import find
from analysis.features.tables import presence
from analysis.features.tally import Features, Tally, counted, in_batches, summed, tally
from analysis.features.words import pieces, words_of
from analysis.methods.dictionary import contrast
from analysis.methods.limits import require_others, require_size
from analysis.methods.protocol import Contributions
from analysis.methods.variants import variant_name
from analysis.runtime.progress import Progress

_PIECE_WORDS = 100


@dataclass(frozen=True)
class Tracing:
    """The settings: which n-grams are traced."""

    units: Literal["characters", "words"] = "characters"
    characters: range = range(2, 6)
    words: range = range(1, 4)

    @property
    def name(self) -> str:
        return variant_name("tracing", self)

    @property
    def description(self) -> str:
        lengths = self.characters if self.units == "characters" else self.words
        return (
            "N-gram tracing (Grieve and others, 2019) lists every different run of"
            f" {lengths[0]} to {lengths[-1]} {self.units} in the text, and asks what share of them"
            " also occur in a candidate's writings. How often each occurs does not matter.\n\n"
            "Whoever wrote most would share most, so each candidate's writings are sampled down to"
            " one size, and the share is the average over all such samples. The score is how far"
            " it lies above that of the case's average writer. Subject words count like any others."
        )

    def study(self, corpus: Corpus, progress: Progress) -> "TracingStudy":
        require_others(self.name, corpus)
        require_size(self.name, corpus, words=3_000_000, writers=2_000)
        cut = [pieces(text, _PIECE_WORDS) for text in corpus.texts]
        text_of = np.repeat(np.arange(len(cut)), list(map(len, cut)))
        counts = tally([piece for own in cut for piece in own], self.ngrams, progress=progress)
        return TracingStudy(self, corpus, counts, text_of)

    def ngrams(self, texts: Sequence[str]) -> Features:
        if self.units == "words":
            return words_of(texts).phrases(self.words)
        return character_ngrams(texts, self.characters)


@dataclass(frozen=True)
class TracingStudy:
    """The n-grams of the writings, with one row for each of the pieces that samples are made of."""

    settings: Tracing
    corpus: Corpus
    counts: Tally
    text_of: Ints  # one a piece

    def fit(self, kept: Bools, progress: Progress) -> "TracingScorer":
        progress(0, "Sampling the known writings")
        rows, candidates = kept[self.text_of], len(self.corpus.candidates_in(kept))
        table = self.counts.table[rows]
        writer_of = np.unique(self.corpus.writer_of[self.text_of[rows]], return_inverse=True)[1]
        sizes = np.maximum(np.bincount(writer_of, table.sum(axis=1)), 1)
        taken = np.minimum(min(sizes[:candidates].min(), np.median(sizes)) / sizes, 1)
        # A sample takes each piece by chance, and lacks an n-gram if it misses all that have it.
        chances = summed(presence(table), writer_of).tocsr()
        chances.data = 1 - np.repeat(1 - taken, np.diff(chances.indptr)) ** chances.data
        return TracingScorer(self.settings, self.counts.keys, chances.T.tocsr(), candidates)


@dataclass(frozen=True)
class TracingScorer:
    """Scores a text by the share of its n-grams that a sample of a candidate's writings has.

    The score is the exact average over all samples, so nothing is drawn at random.
    """

    settings: Tracing
    keys: Keys
    chances: Sparse  # n-grams × writers, candidates first: the share of samples that hold it
    candidates: int

    def score(self, texts: Sequence[str], progress: Progress) -> Floats:
        scores = []
        for batch in in_batches(texts, progress, "Tracing n-grams"):
            found = counted(self.settings.ngrams(batch), len(batch))
            shared = (presence(found.in_columns(self.keys)) @ self.chances).toarray()
            shares = shared / np.maximum(np.diff(found.table.indptr), 1)[:, None]
            scores.append((shares - shares.mean(axis=1, keepdims=True))[:, : self.candidates])
        return np.concatenate(scores)[:, :, None]

    def explain(self, text: str, candidate: int) -> Contributions:
        """An n-gram's part in the score is shared among its uses."""
        found = self.settings.ngrams([text])
        distinct, gram_of, uses = np.unique(found.keys, return_inverse=True, return_counts=True)
        rows = find(distinct, self.keys)[gram_of]
        listed = rows >= 0
        rivals = self.candidates if self.candidates > 1 else self.chances.shape[1]
        added = self.chances[rows[listed]][:, :rivals] @ contrast(rivals, candidate)
        weights = added / uses[gram_of[listed]] / len(distinct)
        return Contributions(found.starts[listed], found.ends[listed], weights[:, None])
