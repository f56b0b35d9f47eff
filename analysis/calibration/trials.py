"""Trials on the case itself: pieces of the known writings, held out and judged as notes are."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import compress

import numpy as np

from analysis.arrays import Bools, Ints
from analysis.corpus.questioned import Question
from analysis.corpus.writings import FOLDS, Corpus
from analysis.text.tokens import tokenise

LENGTHS = (25, 50, 100, 200, 400, 800)
"""In words. They are fixed, so that one questioned text cannot move the numbers of another."""
_FEW_CANDIDATES = 12  # below this, taking writers out would make the other trials much easier
# Larger cases get fewer folds; one of theirs holds trials enough.
_WORDS_REFITTED, _WRITERS_TRIED = 5_000_000, 400
_WORDS_JUDGED = 60_000  # at each length, over all folds
_MANY_CANDIDATES = 500  # past this fewer are judged, as each is compared with every candidate
_LEAST_JUDGED = 1 / 8


@dataclass(frozen=True)
class Trial:
    """A folded text that was cut from one writer's held-out documents."""

    text: str
    length: int
    writer: int


@dataclass(frozen=True)
class Fold:
    """One refit without some documents, and the trial texts that were cut from those."""

    kept: Bools  # the documents to fit on
    candidates: Ints  # those who keep some
    questions: tuple[Question, ...]  # cut from the other documents
    lengths: Ints
    writers: Ints

    @property
    def truth(self) -> Bools:
        """Texts × candidates: who wrote it. An outsider's row is all false."""
        return np.asarray(self.writers[:, None] == self.candidates)

    @property
    def inside(self) -> Bools:
        """Which texts are by a candidate."""
        return np.isin(self.writers, self.candidates)

    def only(self, rows: Bools) -> "Fold":
        questions = tuple(compress(self.questions, rows))
        return Fold(self.kept, self.candidates, questions, self.lengths[rows], self.writers[rows])


def planned(corpus: Corpus) -> Iterator[tuple[Bools, list[Trial]]]:
    """For each refit: which documents are kept, and the trial texts cut from the others."""
    holdouts = [
        held for held in _holdouts(corpus) if held.any() and len(corpus.candidates_in(~held))
    ]
    words = int(_WORDS_JUDGED * np.clip(_MANY_CANDIDATES / corpus.candidates, _LEAST_JUDGED, 1))
    for held in holdouts:
        yield ~held, list(_trials(corpus, held, words // len(holdouts)))


def _holdouts(corpus: Corpus) -> Iterator[Bools]:
    """For each refit, which documents are held out: a fold of each writer's, or whole writers."""
    writer, fold = corpus.writer_of, corpus.fold_of
    candidate = writer < corpus.candidates
    can_spare = (np.bincount(np.unique(writer * FOLDS + fold) // FOLDS) > 1)[writer]
    pieces = [candidate & can_spare & (fold == turn) for turn in range(FOLDS)]
    if corpus.candidates >= _FEW_CANDIDATES:
        turns = min(_WORDS_REFITTED // corpus.words.sum(), -(-_WRITERS_TRIED // corpus.candidates))
        for turn in range(np.clip(turns, 1, FOLDS)):
            yield pieces[turn] | (candidate & (writer % 5 == turn))
        return
    yield from pieces
    if corpus.candidates > 1:
        turns = min(corpus.candidates, 5)
        yield from (candidate & (writer % turns == turn) for turn in range(turns))
    else:
        yield from (~candidate & (writer % FOLDS == turn) for turn in range(2))


def _trials(corpus: Corpus, held: Bools, words_judged: int) -> Iterator[Trial]:
    writers = np.unique(corpus.writer_of[held])
    rows = [np.flatnonzero(held & (corpus.writer_of == writer)) for writer in writers]
    # Each writer's held-out documents end to end, as far as they can be needed.
    rows = [own[: np.searchsorted(np.cumsum(corpus.words[own]), words_judged) + 1] for own in rows]
    joined = ["\n".join(corpus.texts[row] for row in own) for own in rows]
    word_starts = []
    for text in joined:
        tokens = tokenise([text])
        word_starts.append(np.append(tokens.spans[0][tokens.is_word], len(text)))

    for length in LENGTHS:
        stride, wanted = max(length, 50), words_judged // max(length, 100)
        # Every writer's first piece comes before anyone's second, so the prolific do not dominate.
        places = sorted(
            (first, source)
            for source, starts in enumerate(word_starts)
            for first in range(0, len(starts) - stride, stride)
        )
        for first, source in places[:wanted]:
            start, end = word_starts[source][[first, first + length]]
            yield Trial(joined[source][start:end].strip(), length, int(writers[source]))
