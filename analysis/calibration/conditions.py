"""The measured conditions of a comparison, which say how far its scores can be trusted."""

from collections.abc import Iterator

import numpy as np
from scipy.special import softmax

from analysis.arrays import Bools, Floats, Ints
from analysis.background.placing import placed
from analysis.calibration.likeness import nearest_others, nearest_peers, profiles
from analysis.calibration.pet_expressions import PetExpressions
from analysis.corpus.counted import Counted, CountedQuestions
from analysis.features.counting import PIECE_WORDS
from analysis.features.ngrams import TOKENS, WORDS, columns_of
from analysis.features.tables import means, unit
from analysis.text.folding import View

MACHINE = "log odds of machine prose"
_USUAL_WORDS = 1_500
_COHORT = 20
_EXPRESSIONS = {"as typed": (TOKENS, 1, 2), "in words alone": (WORDS, 2, 3)}
# Conditions are held within the range of the mock cases.
_TEXT_WORDS, _KNOWN_WORDS, _MOST_WRITERS = (20, 1_000), (100, 25_000), 200

Named = Iterator[tuple[str, Floats | float]]


class Conditions:
    """Each is one value, or one a candidate, or texts × 1, or texts × candidates.

    "Nearest" is the mean of the two nearest other writers in the case, reference writers included.
    Without a background, the conditions that need it are left out, and count as 0.
    """

    def __init__(self, counted: Counted, kept: Bools, view: View) -> None:
        self._counted, self._lineup = counted, counted.lineup(kept)
        counts, lineup = counted.counts, self._lineup
        self._profiles = profiles(counted, lineup)
        self._expressions = {
            name: PetExpressions(counts, lineup, columns_of(counts.keys, *sorts))
            for name, sorts in _EXPRESSIONS.items()
        }
        found = [*self._amounts(kept), ("no punctuation", not view.punctuation)]
        for name, own in self._profiles.items():
            found += self._among_writers(name, own.vectors, own.steadiness)
        self.candidates_kinds: list[str | None] = [None] * lineup.candidates
        found += self._in_background()
        self.of_candidates = {name: np.asarray(value, np.float32) for name, value in found}

    def of(self, notes: CountedQuestions) -> dict[str, Floats]:
        found = [*self._of_texts(notes), *self._texts_in_background(notes)]
        return self.of_candidates | {name: np.asarray(value, np.float32) for name, value in found}

    def kinds(self, notes: CountedQuestions) -> list[str | None]:
        """The background's kind of writing that each question is most like."""
        if not (background := self._counted.background):
            return [None] * len(notes.questions)
        log_odds = placed(background, notes.counts).log_odds
        return self._likeliest(notes.averaging @ softmax(log_odds[:, :-1], axis=1))

    def _likeliest(self, shares: Floats) -> list[str | None]:
        names = self._counted.background.kinds.names if self._counted.background else ()
        return [
            names[own.argmax()] if own.max() > 0.5 and len(names) > 1 else None for own in shares
        ]

    def _amounts(self, kept: Bools) -> Named:
        corpus, writers, candidates = (
            self._counted.corpus,
            self._lineup.writers,
            self._lineup.candidates,
        )
        writer_of = np.unique(corpus.writer_of[kept], return_inverse=True)[1]
        words = np.bincount(writer_of, corpus.words[kept])
        amounts, lengths = np.log(words), np.log(words / np.bincount(writer_of))
        known = np.log(np.clip(words[:candidates], *_KNOWN_WORDS) / _USUAL_WORDS)
        yield "constant", 1
        yield "known words, log below 1,500", np.minimum(known, 0)
        yield "usual known words, log above 1,500", np.maximum(known, 0).mean()
        yield (
            "known words, log beside the others'",
            (amounts - amounts.mean())[:candidates].clip(-2, 2),
        )
        yield (
            "usual length, log beside the others'",
            (lengths - lengths.mean())[:candidates].clip(-1.5, 1.5),
        )
        yield "writers, log beside 5", np.log(min(writers, _MOST_WRITERS) / 5)
        yield "candidates, log beside 5", np.log(candidates / 5)
        yield "writers, 1 over their number", 1 / writers
        yield "no other writer", writers == 1
        yield "no background", not self._counted.background

    def _among_writers(self, name: str, vectors: Floats, steadiness: Floats) -> Named:
        candidates, peers = self._lineup.candidates, nearest_peers(vectors @ vectors.T)
        usual = float(np.median(peers))
        yield f"{name}: candidate with self", steadiness[:candidates]
        yield f"{name}: candidate with nearest", peers[:candidates]
        yield f"{name}: usual writer with nearest", usual
        yield f"{name}: candidate's shortfall", np.maximum(usual - peers[:candidates], 0)

    def _in_background(self) -> Named:
        background, known = self._counted.background, self._counted.placed
        if not (background and known):
            return
        candidates, by_writer = self._lineup.candidates, known.by_writer(self._lineup)
        self._styles, self._cohort = unit(by_writer @ known.places), unit(background.cohort)
        pieces, mean = np.diff(by_writer.indptr), by_writer @ unit(known.places)
        between_pieces = (np.square(mean).sum(axis=1) * pieces - 1) / np.maximum(pieces - 1, 1)
        yield from self._among_writers("style", self._styles, between_pieces)
        near = _highest(self._styles[:candidates] @ self._cohort.T)
        self._own_cohorts = (
            means(np.repeat(np.arange(candidates), near.shape[1])) @ self._cohort[near.ravel()]
        )
        yield (
            "style: candidate with their cohort",
            (self._own_cohorts * self._styles[:candidates]).sum(axis=1),
        )
        log_odds = known.log_odds[:, :-1]
        self._kinds, kinds = by_writer @ softmax(log_odds, axis=1), by_writer @ log_odds
        self.candidates_kinds = self._likeliest(self._kinds[:candidates])
        squares = np.square(kinds).sum(axis=1)
        apart = np.maximum(squares[:, None] + squares - 2 * kinds @ kinds.T, 0) / kinds.shape[1]
        yield (
            "kind: candidate's distance from nearest",
            -nearest_peers(-np.sqrt(apart))[:candidates],
        )
        yield "kind: candidate's share in one kind", self._kinds[:candidates].max(axis=1)

    def _of_texts(self, notes: CountedQuestions) -> Named:
        words, posts = np.array([[one.words, len(one.posts)] for one in notes.questions]).T[
            ..., None
        ]
        length = np.log(np.clip(words, *_TEXT_WORDS) / PIECE_WORDS)
        yield "text's words, log below 100", np.minimum(length, 0)
        yield "text's words, log above 100", np.maximum(length, 0)
        yield "account's posts, log", np.minimum(np.maximum(length, 0), np.log(posts))
        for name, own in self._profiles.items():
            likeness = own.likeness(notes)
            yield f"{name}: text with candidate", likeness[:, : self._lineup.candidates]
            yield f"{name}: text with nearest", nearest_others(likeness, self._lineup.candidates)
        for name, expressions in self._expressions.items():
            density, beside_once = expressions.measures(notes)
            yield f"pet expressions {name}: log density", density
            yield f"pet expressions {name}: log excess", np.maximum(density, 0)
            yield f"pet expressions {name}: log beside those used once", beside_once

    def _texts_in_background(self, notes: CountedQuestions) -> Named:
        if not (background := self._counted.background):
            return
        candidates, pieces = self._lineup.candidates, placed(background, notes.counts)
        styles = notes.averaging @ unit(pieces.places)
        with_cohort = styles @ self._cohort.T
        nearest = np.take_along_axis(with_cohort, _highest(with_cohort), axis=1)
        yield "style: text with nearest", nearest_others(styles @ self._styles.T, candidates)
        yield "style: text with its cohort", nearest.mean(axis=1, keepdims=True)
        yield "style: text with candidate's cohort", styles @ self._own_cohorts.T
        kinds = notes.averaging @ softmax(pieces.log_odds[:, :-1], axis=1)
        overlap = np.sqrt(kinds) @ np.sqrt(self._kinds).T  # Bhattacharyya's coefficient
        own, others = overlap[:, :candidates], nearest_others(overlap, candidates)
        yield "kind: text's distance from candidate", 1 - own
        yield (
            "kind: text nearer candidate than nearest",
            np.maximum(own - others, 0) * (self._lineup.writers > 1),
        )
        machine = notes.averaging @ pieces.log_odds[:, -1:]
        yield MACHINE, machine
        yield "machine prose", np.minimum(np.logaddexp(0, machine), 6)


def _highest(likeness: Floats) -> Ints:
    """For each row, the columns of its cohort: the background's writers who are nearest."""
    size = min(_COHORT, likeness.shape[1])
    return np.argpartition(-likeness, size - 1, axis=1)[:, :size]
