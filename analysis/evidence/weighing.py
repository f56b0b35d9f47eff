"""One text's or account's evidence on a candidate: its heat map, phrases and subject words."""

from collections.abc import Callable, Sequence

import numpy as np

from analysis.arrays import Floats, Ints
from analysis.corpus.questioned import Question
from analysis.evidence import chance
from analysis.evidence.archive import Archive
from analysis.evidence.marked_text import MarkedText
from analysis.evidence.phrases import Listed, PhraseFinder, Weigher
from analysis.evidence.unscored import scored_text
from analysis.record import Evidence

Explainer = Callable[[str], tuple[Ints, Ints, Floats]]
"""For a folded text: the starts, ends and weights of the stretches that add to one score."""


class Weighing:
    """Turns a method's weights on one text or account into the evidence on each candidate.

    An account's texts are weighed one by one, each in proportion to its words.
    """

    def __init__(self, question: Question, archive: Archive) -> None:
        self._question, self._archive = question, archive
        texts = [one for one in question.members or (question,) if one.words]
        self._shares = np.array([one.words for one in texts]) / sum(one.words for one in texts)
        self._marked = [MarkedText.of(t.typed or "", scored_text(t, question.view)) for t in texts]
        self.scored = [text.folded for text in self._marked]
        self._finder = PhraseFinder(texts, archive, question.view.spacing)
        # Each token's offset in the finder's body, by which weights are added up for phrases.
        self._places = np.concatenate(
            [self._finder.body.offsets_of(n, text.starts) for n, text in enumerate(self._marked)]
        )

    def evidence(self, candidates: Sequence[tuple[str, float, Explainer]]) -> tuple[Evidence, ...]:
        """The evidence on each candidate, who is given as a name, a score and an explainer."""
        # A method reuses its work on a text for the next candidate, so texts are the outer loop.
        weights = [
            [(share * text.spread(*explain(text.folded))).round(5) for _, _, explain in candidates]
            for text, share in zip(self._marked, self._shares, strict=True)
        ]
        by_candidate = list(zip(*weights, strict=True))
        listed = self._finder.phrases(
            [
                (author, self._weigher(np.concatenate(each)))
                for (author, _, _), each in zip(candidates, by_candidate, strict=True)
            ]
        )
        return tuple(
            self._evidence(author, score, each[0], lists)
            for (author, score, _), each, lists in zip(
                candidates, by_candidate, listed, strict=True
            )
        )

    def _weigher(self, weights: Floats) -> Weigher:
        """A function that gives the weight of any span, from each token's weight."""
        before = np.concatenate([[0], np.cumsum(weights)])

        def weigh(starts: Ints, ends: Ints) -> Floats:
            first, last = self._places.searchsorted(starts), self._places.searchsorted(ends)
            return np.asarray(before[last] - before[first])

        return weigh

    def _evidence(self, author: str, score: float, weights: Floats, listed: Listed) -> Evidence:
        """`weights` are those of the first text's tokens. Only a single text has a heat map."""
        single = not self._question.members
        known_words, _ = self._archive.words_of(self._archive.writings.writers.index(author))
        return Evidence(
            author,
            round(score - float(weights.sum()), 5) if single else score,
            self._marked[0].heat(weights) if single else (),
            listed.phrases,
            listed.subject_words,
            chance.nearest(self._question.words, known_words),
        )
