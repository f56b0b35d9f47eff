"""Attribution by one logistic verifier for each candidate.

Shrestha, Mukherjee and Solorio, "Large Scale Authorship Attribution of Online Reviews".
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from sklearn.linear_model import LogisticRegression

from analysis.arrays import Bools, Floats, Ints, Sparse
from analysis.corpus.writings import Corpus
from analysis.features.counting import find
from analysis.features.families import Families, FeatureSpace, occurrences
from analysis.features.syntax import require_tagger
from analysis.features.tally import in_batches
from analysis.features.words import pieces
from analysis.methods.dictionary import contrast
from analysis.methods.limits import require_others, require_size
from analysis.methods.protocol import Contributions
from analysis.methods.variants import variant_name
from analysis.runtime.draws import drawn
from analysis.runtime.progress import Progress, silent

Negatives = Literal["nos", "nrs"]

_REVIEW_WORDS = 240  # the paper's average text; far longer writings are cut to it
_MOST_EXAMPLES = 400  # of each class


@dataclass(frozen=True)
class Verifiers:
    """The settings: where a verifier's negative examples come from, and its penalty."""

    negatives: Negatives = "nrs"
    c: float = 10.0  # the inverse of the penalty on weights

    @property
    def name(self) -> str:
        return variant_name("verifiers", self)

    @property
    def description(self) -> str:
        source = {"nrs": "all the other writers (NRS)", "nos": "half of the other writers (NOS)"}
        return (
            "The verifiers of Shrestha, Mukherjee and Solorio are one logistic regression for each"
            " candidate, fitted to tell their writings from as many by other writers. A text scores"
            " the log odds that each verifier gives it.\n\nThe features are words, runs of"
            " characters, parts of speech and chunks, with measures of density, readability and"
            f" vocabulary. The other writings are drawn from {source[self.negatives]}, in the same"
            " way in every run."
        )

    def study(self, corpus: Corpus, progress: Progress) -> "VerifierStudy":
        require_others(self.name, corpus)
        require_size(self.name, corpus, words=12_000_000, writers=2_000)
        require_tagger(self.name, corpus.language)
        cut = [
            pieces(text, _REVIEW_WORDS) if words > 3 * _REVIEW_WORDS else [text]
            for text, words in zip(corpus.texts, corpus.words, strict=True)
        ]
        text_of = np.repeat(np.arange(len(cut)), [len(parts) for parts in cut])
        features = Families.of([part for parts in cut for part in parts], progress)
        return VerifierStudy(self, corpus, text_of, features)


@dataclass(frozen=True)
class VerifierStudy:
    """A corpus as examples with their features. An example is a writing, or a piece of one."""

    settings: Verifiers
    corpus: Corpus
    text_of: Ints  # one an example
    features: Families

    def fit(self, kept: Bools, progress: Progress) -> "VerifierScorer":
        settings, training = self.settings, self.features.rows(kept[self.text_of])
        writer_of = self.corpus.writer_of[self.text_of[kept[self.text_of]]]
        space = FeatureSpace(training)
        vectors = space.vectors(training)
        del training
        candidates = self.corpus.candidates_in(kept)
        weights = np.zeros((vectors.shape[1], len(candidates)), np.float32)
        intercepts = np.zeros(len(candidates))
        for column, writer in enumerate(candidates):
            progress(column / len(candidates), "Fitting the verifiers")
            own = np.flatnonzero(writer_of == writer)
            others = negatives_for(writer, writer_of, settings.negatives)
            size = min(len(own), len(others), _MOST_EXAMPLES)
            if not size:
                continue  # a trial has taken the only other writer out, so the odds are even
            rows = np.concatenate([drawn(side, size, column, 0) for side in (own, others)])
            labels = np.repeat([1, 0], size)
            weights[:, column], intercepts[column] = _verifier(vectors[rows], labels, settings.c)
        return VerifierScorer(space, weights, intercepts)


@dataclass(frozen=True)
class VerifierScorer:
    """Scores a text by the log odds that each candidate's verifier gives it."""

    space: FeatureSpace
    weights: Floats  # features × candidates
    intercepts: Floats

    def score(self, texts: Sequence[str], progress: Progress) -> Floats:
        scores = [
            self.space.vectors(Families.of(batch, silent)) @ self.weights + self.intercepts
            for batch in in_batches(texts, progress, "Asking the verifiers")
        ]
        return np.concatenate(scores)[:, :, None]

    def explain(self, text: str, candidate: int) -> Contributions:
        """What each word and n-gram adds. The measures of style have no place in the text."""
        vector = self.space.vectors(Families.of([text], silent)).toarray()[0]
        used = np.flatnonzero(vector)
        vector[used] *= self.weights[used] @ contrast(len(self.intercepts), candidate)
        added = np.split(vector, np.cumsum([len(keys) for keys in self.space.keys]))
        parts = []
        for found, keys, sums in zip(occurrences([text])[0], self.space.keys, added, strict=False):
            columns = find(found.keys, keys)
            listed, columns = found.where(columns >= 0), columns[columns >= 0]
            each = sums[columns] / np.bincount(columns)[columns]
            parts.append((listed.starts, listed.ends, each[:, None]))
        return Contributions(*map(np.concatenate, zip(*parts, strict=True)))


def negatives_for(writer: int, writer_of: Ints, negatives: Negatives) -> Ints:
    """The examples that a writer's verifier may be fitted against."""
    if negatives == "nrs":
        return np.flatnonzero(writer_of != writer)
    others = np.setdiff1d(writer_of, [writer])
    half = drawn(others, (len(others) + 1) // 2, len(others), int((others < writer).sum()))
    return np.flatnonzero(np.isin(writer_of, half))


def _verifier(examples: Sparse, labels: Ints, c: float) -> tuple[Floats, float]:
    """The weights and the intercept of one logistic regression."""
    # liblinear is three times as fast here as the other solvers, but it penalises the intercept
    # too, unless that is scaled up.
    model = LogisticRegression(C=c, solver="liblinear", intercept_scaling=10, tol=1e-6)
    model.fit(examples, labels)
    return model.coef_[0], model.intercept_[0]
