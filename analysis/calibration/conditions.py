"""The measured conditions of a comparison, which say how far its scores can be trusted."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from analysis.arrays import Bools, Floats, Ints
from analysis.background.model import current
from analysis.background.placing import Placed, placed
from analysis.calibration.likeness import Profiles, nearest_others, nearest_peers, profiles
from analysis.corpus.counted import CountedCorpus, CountedQuestions
from analysis.corpus.lineup import Lineup
from analysis.features.counting import PIECE_WORDS
from analysis.features.tables import unit
from analysis.runtime.threads import in_threads
from analysis.text.folding import View

MACHINE = "log odds of machine prose"
USUAL_WRITERS, USUAL_WORDS = 5, 1_500
"""The amounts beside which a case's are measured, as the conditions' names say."""
_COHORT = 20
# Conditions are held within the range of the mock cases.
_TEXT_WORDS, _KNOWN_WORDS, _MOST_WRITERS = (20, 1_000), (100, 25_000), 200

Named = Iterator[tuple[str, Floats | float]]


@dataclass(frozen=True)
class InBackground:
    """Where a case's writers stand among the background's."""

    styles: Floats  # writers × dimensions, each of length 1
    cohorts: Floats  # candidates × dimensions: the mean of each one's nearest in the background
    kinds: Floats  # writers × the background's kinds of writing: their shares in each


@dataclass(frozen=True)
class Conditions:
    """What is needed to measure, for any text, how fairly it can be compared with each candidate.

    Each condition is one value, or one a candidate, or texts × 1, or texts × candidates.
    docs/method.md defines them. "Nearest" is the mean of the two nearest other writers in the case,
    reference writers included. Without a background, the conditions that need it are left out, and
    count as 0.
    """

    candidates: int
    of_candidates: dict[str, Floats]
    profiles: dict[str, Profiles]
    in_background: InBackground | None

    @classmethod
    def fit(cls, counted: CountedCorpus, kept: Bools, view: View) -> "Conditions":
        """Measure the conditions of the writers, on the kept documents."""
        lineup = counted.lineup(kept)
        candidates, profiled = lineup.candidates, profiles(counted, lineup)
        found = [*_amounts(counted, kept, lineup), ("no punctuation", not view.punctuation)]
        for name, own in profiled.items():
            found += _among_writers(name, own.vectors, own.steadiness, candidates)
        among = None
        if counted.placed:
            among = _placed_writers(counted.placed, lineup)
            found += _in_background(counted.placed, among, lineup)
        return cls(candidates, _as_arrays(found), profiled, among)

    @property
    def candidates_kinds(self) -> list[str | None]:
        """The background's kind of writing that each candidate's is most like."""
        among = self.in_background
        return _likeliest(among.kinds[: self.candidates]) if among else [None] * self.candidates

    def of(self, notes: CountedQuestions) -> dict[str, Floats]:
        """Every condition by name, for these texts."""
        found = [*self._of_texts(notes), *self._texts_in_background(notes)]
        return self.of_candidates | _as_arrays(found)

    def _of_texts(self, notes: CountedQuestions) -> Named:
        sizes = np.array([[one.words, len(one.posts)] for one in notes.questions])
        words, posts = sizes.T[..., None]
        length = np.log(np.clip(words, *_TEXT_WORDS) / PIECE_WORDS)
        yield "text's words, log below 100", np.minimum(length, 0)
        yield "text's words, log above 100", np.maximum(length, 0)
        yield "account's posts, log", np.minimum(np.maximum(length, 0), np.log(posts))
        each = in_threads(lambda own: own.likeness(notes), list(self.profiles.values()))
        for name, likeness in zip(self.profiles, each, strict=True):
            yield f"{name}: text with candidate", likeness[:, : self.candidates]
            yield f"{name}: text with nearest", nearest_others(likeness, self.candidates)

    def _texts_in_background(self, notes: CountedQuestions) -> Named:
        if not (among := self.in_background):
            return
        candidates, pieces = self.candidates, placed(current(), notes.counts)
        styles = notes.averaging @ unit(pieces.places)
        with_cohort = styles @ current().unit_cohort.T
        nearest = np.take_along_axis(with_cohort, _highest(with_cohort), axis=1)
        yield "style: text with nearest", nearest_others(styles @ among.styles.T, candidates)
        yield "style: text with its cohort", nearest.mean(axis=1, keepdims=True)
        yield "style: text with candidate's cohort", styles @ among.cohorts.T
        # Bhattacharyya's coefficient
        overlap = np.sqrt(_shares_in_kinds(notes)) @ np.sqrt(among.kinds).T
        own, others = overlap[:, :candidates], nearest_others(overlap, candidates)
        yield "kind: text's distance from candidate", 1 - own
        yield (
            "kind: text nearer candidate than nearest",
            np.maximum(own - others, 0) * (len(among.kinds) > 1),
        )
        machine = notes.averaging @ pieces.log_odds[:, -1:]
        yield MACHINE, machine
        yield "machine prose", np.minimum(np.logaddexp(0, machine), 6)


def kinds_of(notes: CountedQuestions) -> list[str | None]:
    """The background's kind of writing that each question is most like."""
    return _likeliest(_shares_in_kinds(notes))


def _amounts(counted: CountedCorpus, kept: Bools, lineup: Lineup) -> Named:
    corpus, writers, candidates = counted.corpus, lineup.writers, lineup.candidates
    writer_of = np.unique(corpus.writer_of[kept], return_inverse=True)[1]
    words = np.bincount(writer_of, corpus.words[kept])
    amounts, lengths = np.log(words), np.log(words / np.bincount(writer_of))
    known = np.log(np.clip(words[:candidates], *_KNOWN_WORDS) / USUAL_WORDS)
    yield "constant", 1
    yield "known words, log below 1,500", np.minimum(known, 0)
    yield "usual known words, log above 1,500", np.maximum(known, 0).mean()
    yield "known words, log beside the others'", (amounts - amounts.mean())[:candidates].clip(-2, 2)
    yield (
        "usual length, log beside the others'",
        (lengths - lengths.mean())[:candidates].clip(-1.5, 1.5),
    )
    yield "largest writer's excess share", words.max() / words.sum() - 1 / writers
    yield "writers, log beside 5", np.log(min(writers, _MOST_WRITERS) / USUAL_WRITERS)
    yield "candidates, log beside 5", np.log(candidates / USUAL_WRITERS)
    yield "writers, 1 over their number", 1 / writers
    yield "no other writer", writers == 1
    yield "no background", not counted.background


def _among_writers(name: str, vectors: Floats, steadiness: Floats, candidates: int) -> Named:
    likeness = vectors @ vectors.T
    peers = nearest_peers(likeness)
    usual = float(np.median(peers))
    with_all = (likeness.sum(axis=1) - likeness.diagonal()) / max(len(likeness) - 1, 1)
    yield f"{name}: candidate with self", steadiness[:candidates]
    yield f"{name}: candidate with nearest", peers[:candidates]
    yield f"{name}: candidate with nearest, less all", (peers - with_all)[:candidates]
    yield f"{name}: usual writer with nearest", usual
    yield f"{name}: candidate's shortfall", np.maximum(usual - peers[:candidates], 0)


def _placed_writers(known: Placed, lineup: Lineup) -> InBackground:
    by_writer, cohort = known.by_writer(lineup), current().unit_cohort
    styles = unit(by_writer @ known.places)
    near = _highest(styles[: lineup.candidates] @ cohort.T)
    kinds = by_writer @ known.kind_shares
    return InBackground(styles, cohort[near].mean(axis=1), kinds)


def _in_background(known: Placed, among: InBackground, lineup: Lineup) -> Named:
    candidates, by_writer = lineup.candidates, known.by_writer(lineup)
    pieces, mean = np.diff(by_writer.indptr), by_writer @ unit(known.places)
    between_pieces = (np.square(mean).sum(axis=1) * pieces - 1) / np.maximum(pieces - 1, 1)
    yield from _among_writers("style", among.styles, between_pieces, candidates)
    with_cohort = (among.cohorts * among.styles[:candidates]).sum(axis=1)
    yield "style: candidate with their cohort", with_cohort
    kinds = by_writer @ known.log_odds[:, :-1]
    squares = np.square(kinds).sum(axis=1)
    apart = np.maximum(squares[:, None] + squares - 2 * kinds @ kinds.T, 0) / kinds.shape[1]
    yield "kind: candidate's distance from nearest", -nearest_peers(-np.sqrt(apart))[:candidates]
    yield "kind: candidate's share in one kind", among.kinds[:candidates].max(axis=1)


def _as_arrays(found: Iterable[tuple[str, Floats | float]]) -> dict[str, Floats]:
    return {name: np.asarray(value, np.float32) for name, value in found}


def _shares_in_kinds(notes: CountedQuestions) -> Floats:
    """Questions × the background's kinds of writing."""
    return np.asarray(notes.averaging @ placed(current(), notes.counts).kind_shares)


def _likeliest(shares: Floats) -> list[str | None]:
    names = current().kinds.names
    return [names[own.argmax()] if own.max() > 0.5 and len(names) > 1 else None for own in shares]


def _highest(likeness: Floats) -> Ints:
    """For each row, the columns of its cohort: the background's writers who are nearest."""
    size = min(_COHORT, likeness.shape[1])
    return np.argpartition(-likeness, size - 1, axis=1)[:, :size]
