"""The sequential patterns of words that a writer keeps from topic to topic.

Lorenz Leitner, "Automatic Detection of Idiosyncratic Phrases as Features for Authorship
Attribution" (slides for a master's thesis, 2020), method 2.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from analysis.arrays import Bools, Floats
from analysis.corpus.writings import Corpus
from analysis.evidence.mining.gap_bide import closed_patterns
from analysis.evidence.mining.recurring import keys_of, merged, sentences
from analysis.evidence.mining.tks import top_patterns
from analysis.features.tally import Features, Tally
from analysis.features.words import words_of
from analysis.methods.dictionary import Dictionaries, dictionary
from analysis.methods.limits import require_size
from analysis.methods.variants import variant_name
from analysis.runtime.progress import Progress


@dataclass(frozen=True)
class Patterns:
    """The settings: the miner, which of its patterns are kept, and how they are weighted."""

    miner: Literal["tks", "gap-bide"] = "tks"
    dictionary: Literal["raw", "top"] = "raw"
    weights: Literal["l1", "min-max"] = "l1"
    lengths: range = range(2, 5)
    gap: int = 1
    k: int = 500  # for TKS, and the size of a top dictionary

    @property
    def name(self) -> str:
        return variant_name("patterns", self)

    @property
    def description(self) -> str:
        mined = {"tks": f"the {self.k} commonest (TKS)", "gap-bide": "the closed ones (Gap-BIDE)"}
        return (
            "Leitner's pattern method (2020) finds the sequences of words that each candidate"
            " repeats across topics, or else across documents, and weights them by how many"
            " sentences hold them. A text scores the weights of those that it holds.\n\nA pattern"
            f" is {self.lengths[0]} to {self.lengths[-1]} words with gaps of at most {self.gap};"
            f" it takes {mined[self.miner]}, as a {self.dictionary} dictionary with {self.weights}"
            " weights. It takes no account of how common a pattern is among other writers."
        )

    def study(self, corpus: Corpus, progress: Progress) -> "PatternStudy":
        require_size(self.name, corpus, words=12_000_000, writers=10_000)
        return PatternStudy(self, corpus)

    def mine(self, texts: Sequence[str], topics: Sequence[str | None]) -> Tally:
        """One writer's dictionary."""
        sequences = sentences(words_of(texts), topics, self.gap)
        if self.miner == "tks":
            patterns = top_patterns(sequences, self.k, self.lengths)
        else:
            patterns = closed_patterns(sequences, self.lengths)
        if self.dictionary == "top":
            patterns = [patterns[number] for number in merged(patterns, gaps=True)][: self.k]
        supports = np.array([pattern.support for pattern in patterns], float)
        return dictionary(keys_of(patterns), self._normalised(supports))

    def phrases(self, texts: Sequence[str]) -> Features:
        return words_of(texts).phrases(self.lengths)

    def _normalised(self, supports: Floats) -> Floats:
        if self.weights == "l1":
            # Places left empty count as patterns seen once, or the shortest dictionary would win.
            return np.asarray(supports / (supports.sum() + max(0, self.k - len(supports))))
        spread = np.ptp(supports) if len(supports) else 0
        return (supports - supports.min()) / spread if spread else np.ones_like(supports)


@dataclass(frozen=True)
class PatternStudy:
    """A corpus, with the dictionaries that have been mined from it so far."""

    settings: Patterns
    corpus: Corpus
    # By the documents mined: a trial that takes a writer out leaves the others as they were.
    mined: dict[bytes, Tally] = field(default_factory=dict)

    def fit(self, kept: Bools, progress: Progress) -> Dictionaries:
        corpus, dictionaries = self.corpus, []
        candidates = corpus.candidates_in(kept)
        for done, writer in enumerate(candidates):
            progress(done / len(candidates), "Mining patterns")
            own = np.flatnonzero(kept & (corpus.writer_of == writer))
            if own.tobytes() not in self.mined:
                self.mined[own.tobytes()] = self.settings.mine(
                    [corpus.texts[row] for row in own], [corpus.topics[row] for row in own]
                )
            dictionaries.append(self.mined[own.tobytes()])
        return Dictionaries.of(self.settings.phrases, dictionaries)
