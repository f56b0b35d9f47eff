"""Known and questioned texts with their n-grams, counted once for every score and condition."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from analysis.arrays import Bools, Sparse
from analysis.background.model import Background, current
from analysis.background.placing import Placed, place
from analysis.corpus.lineup import Lineup
from analysis.corpus.questioned import Question
from analysis.corpus.writings import Corpus
from analysis.features.counting import PIECE_WORDS, Counts, count
from analysis.features.ngrams import SCORED, Scheme
from analysis.features.tables import means, pack, presence, sums
from analysis.runtime.progress import Progress, stage
from analysis.text.masking import commonest_words
from analysis.text.tokens import tokenise


def background_for(corpus: Corpus) -> Background | None:
    """The background, if it is in the corpus's language."""
    background = current()
    return background if background.language == corpus.language else None


def scheme_for(corpus: Corpus) -> Scheme:
    """The n-grams to count. Without a background, the commonest words are the case's own."""
    if background := background_for(corpus):
        return Scheme(background.common, longest=SCORED)
    groups = corpus.writer_of % 20
    bodies = [
        [corpus.texts[row] for row in np.flatnonzero(groups == group)]
        for group in np.unique(groups)
    ]
    samples = [tokenise(texts[:: 1 + len(texts) // 500]) for texts in bodies]
    return Scheme(commonest_words(samples), longest=SCORED)


@dataclass(frozen=True)
class CountedCorpus:
    """A corpus with its n-gram counts, and its pieces' places in the background's style space."""

    corpus: Corpus
    scheme: Scheme
    counts: Counts
    background: Background | None  # None in another language than the background's
    placed: Placed | None

    @classmethod
    def of(cls, corpus: Corpus, scheme: Scheme, progress: Progress) -> "CountedCorpus":
        background = background_for(corpus)
        counts = count(corpus.texts, scheme, PIECE_WORDS, stage(progress, 0, 0.7))
        if not background:
            return cls(corpus, scheme, counts, None, None)
        piece_of = pack(corpus.group_of[counts.text_of], counts.words, PIECE_WORDS)
        placed = place(background, counts, piece_of, stage(progress, 0.7, 1))
        return cls(corpus, scheme, counts, background, placed)

    def lineup(self, kept: Bools) -> Lineup:
        return Lineup.of(self.corpus, kept, self.counts.text_of)


@dataclass(frozen=True)
class CountedQuestions:
    """Questioned texts and accounts with their n-gram counts.

    A post that is questioned both alone and in its account is counted once.
    """

    questions: Sequence[Question]
    counts: Counts  # of the distinct bundles
    mixing: Sparse  # questions × bundles: the mean of each question's

    @classmethod
    def of(
        cls, questions: Sequence[Question], scheme: Scheme, progress: Progress
    ) -> "CountedQuestions":
        bundles = [bundle for question in questions for bundle in question.bundles]
        rows = {bundle: row for row, bundle in enumerate(dict.fromkeys(bundles))}
        question_of = np.repeat(np.arange(len(questions)), [len(one.bundles) for one in questions])
        mixing = means(question_of) @ sums(np.array([rows[bundle] for bundle in bundles])).T
        return cls(questions, count(list(rows), scheme, PIECE_WORDS, progress), mixing)

    @cached_property
    def averaging(self) -> Sparse:
        """Questions × the rows of the counts: the mean of each question's pieces."""
        return self.mixing @ self.counts.averaging

    @cached_property
    def adding(self) -> Sparse:
        """Questions × the rows of the counts: the sum of each question's pieces."""
        return presence(self.averaging)
