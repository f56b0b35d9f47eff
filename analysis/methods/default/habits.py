"""The habit score: the background's network weighs each n-gram of a text for each candidate."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy import sparse

from analysis.arrays import Floats, Ints, Keys, Sparse
from analysis.background.frequencies import NOTHING_LISTED, Frequencies
from analysis.background.model import current
from analysis.background.network import (
    MOST_OTHERS,
    MOST_OTHERS_WORDS,
    WEIGHED,
    Network,
    Usage,
    describe,
    note_terms,
)
from analysis.features.counting import Counts, find
from analysis.features.ngrams import FAMILIES, TOKENS, family_runs, no_longer_than
from analysis.features.tables import column_runs, combine_rows, entries_of, products, with_values
from analysis.methods.default.explaining import Linear
from analysis.methods.default.portions import Portions
from analysis.runtime.progress import Progress, silent
from analysis.runtime.threads import all_in_threads, in_threads

_ENTRIES_AT_ONCE = 1_000_000
_ENTRIES_IN_CACHE = 8_192  # with fewer, threads spend their time passing the interpreter's lock
_KNOT_SPACING = 0.4
_NGRAMS_REMEMBERED = 20_000

PARTS = (*FAMILIES, "repeats", "sole user")
"""The habit scores. The families add up to the whole, and the last two are parts of that whole.

"Repeats" is the weight on how often the text repeats its n-grams. "Sole user" is what a candidate
gains by n-grams that no other writer in the case has. The network is trained on small cases, and
misjudges both among many candidates, so the calibration weighs them apart.
"""
_REPEATS, _SOLE_USER = len(FAMILIES), len(FAMILIES) + 1


@dataclass(frozen=True)
class Weights:
    """The network's weights for some n-grams. Each pair is for having one, and for repeating it."""

    unused: Floats  # 2 × knots × n-grams, for a candidate who never uses the n-gram
    used: list[Sparse]  # 2 of candidates × n-grams: what their uses add to that
    sole: Ints  # the n-grams that one candidate uses, and no other writer


@dataclass(frozen=True)
class Weighed:
    """Some texts' n-grams with their weights, divided into runs of columns within one family."""

    keys: Keys
    terms: list[Sparse]  # texts × keys: what each of the two weights multiplies
    runs: list[tuple[int, slice]]
    weights: list[Weights]  # one for each run


@dataclass(frozen=True)
class FittedHabits:
    """The candidates' counts, from which any n-gram's weight for any candidate is worked out.

    Most candidates never use most n-grams, and the weight then depends only on amounts of text. So
    it is worked out for a few amounts (the knots) and interpolated, and a sparse table holds what a
    candidate's own uses add to it.
    """

    portions: Portions
    mixture: Floats | None  # of the background's kinds of writing; None in another language
    knots: Floats  # pairs of a portion's words and the other writers' words
    blend: Floats  # candidates × knots

    @classmethod
    def fit(cls, portions: Portions, mixture: Floats | None) -> "FittedHabits":
        return cls(portions, mixture, *_grid(portions))

    def weigh(self, notes: Counts, progress: Progress) -> Weighed:
        """Run the network on every n-gram of these texts."""
        columns = np.flatnonzero(no_longer_than(notes.keys, WEIGHED))
        keys = notes.keys[columns]
        by_piece = note_terms(notes.table[:, columns], notes.words)
        work = self.portions.entries(keys) + len(self.knots)
        runs = [
            (family, slice(own.start + run.start, own.start + run.stop))
            for family, own in enumerate(family_runs(keys))
            for run in column_runs(work[own], _ENTRIES_AT_ONCE)
        ]
        weights = all_in_threads(
            lambda run: self._weights(keys[run[1]]), runs, progress, "Weighing habits"
        )
        terms = [combine_rows(notes.averaging, term) for term in by_piece]
        weighed = Weighed(keys, terms, runs, weights)
        self._latest[:] = [weighed] if len(keys) <= _NGRAMS_REMEMBERED else []
        return weighed

    def score(self, weighed: Weighed, progress: Progress) -> Floats:
        """Texts × candidates × `PARTS`."""
        jobs = list(zip(weighed.weights, weighed.runs, strict=True))
        scored = in_threads(lambda job: _sums(job[0], job[1][1], weighed.terms), jobs)
        shape = len(PARTS), weighed.terms[0].shape[0]
        at_knots = np.zeros((*shape, len(self.knots)), np.float32)
        scores = np.zeros((*shape, len(self.blend)), np.float32)
        for done, (unused, used) in enumerate(scored):
            family, run = weighed.runs[done]
            for total, (having, repeating) in (at_knots, unused), (scores, used):
                total[family] += having
                total[family] += repeating
                total[_REPEATS] += repeating
            _add_sole_users(scores[_SOLE_USER], weighed.weights[done], run, weighed.terms)
            progress((done + 1) / len(jobs), "Weighing habits")
        for total, unused in zip(scores, at_knots, strict=True):
            total += unused @ self.blend.T
        return np.moveaxis(scores, 0, -1)

    def added(self, weighed: Weighed, mixing: Sparse, leaders: Ints) -> tuple[Sparse, Keys]:
        """What each n-gram adds to the score of each question's leader, and the n-grams' keys.

        The table is questions × n-grams, without runs of characters. `mixing` is questions × texts,
        and averages the texts that each question is made of.
        """

        def of_run(job: tuple[Weights, slice]) -> Sparse:
            weights, run = job
            total = sparse.csc_array((len(leaders), run.stop - run.start), dtype=np.float32)
            for term, unused, used in zip(weighed.terms, weights.unused, weights.used, strict=True):
                own = combine_rows(mixing, term[:, run])
                ngram = np.repeat(np.arange(own.shape[1]), np.diff(own.indptr))
                owner = leaders[own.indices]
                each = (self.blend.T.take(owner, axis=1) * unused.take(ngram, axis=1)).sum(axis=0)
                each += used[owner, ngram] if own.nnz else 0
                total += with_values(own, own.data * each)
            return total

        jobs = [
            (weights, run)
            for weights, (family, run) in zip(weighed.weights, weighed.runs, strict=True)
            if family >= TOKENS
        ]
        return sparse.hstack(list(in_threads(of_run, jobs))), weighed.keys[jobs[0][1].start :]

    def explainer(self, notes: Counts) -> Linear:
        """What each n-gram of these texts adds to each of `PARTS`."""
        wanted = notes.keys[no_longer_than(notes.keys, WEIGHED)]
        ready = (one for one in self._latest if (find(wanted, one.keys) >= 0).all())
        weighed = next(ready, None) or self.weigh(notes, silent)
        columns = find(notes.keys, weighed.keys)  # -1 for the others, which weigh nothing

        def for_lead(lead: Floats) -> Floats:
            added = np.zeros((2, len(PARTS), len(weighed.keys) + 1), np.float32)
            for weights, (family, run) in zip(weighed.weights, weighed.runs, strict=True):
                used = np.array([lead @ table for table in weights.used])
                added[:, family, run] = each = used + lead @ self.blend @ weights.unused
                added[1, _REPEATS, run] = each[1]
                added[:, _SOLE_USER, run.start + weights.sole] = used[:, weights.sole]
            return added.take(columns, axis=2)

        terms = note_terms(notes.table, notes.words)
        return Linear(np.array([(notes.averaging @ term).toarray() for term in terms]), for_lead)

    @cached_property
    def _latest(self) -> list[Weighed]:
        """The last texts that were weighed, if they were few. Their evidence is wanted next."""
        return []

    @cached_property
    def _model(self) -> tuple[Frequencies, Network]:
        if self.mixture is None:
            return NOTHING_LISTED, current().network_alone
        return replace(current().frequencies, mixture=self.mixture), current().network

    def _weights(self, keys: Keys) -> Weights:
        portions, (frequencies, network) = self.portions, self._model
        uses, rows = portions.uses(keys), frequencies.rows(keys)
        inputs, rate = describe(keys, rows, frequencies)
        encoded = network.encode(inputs)
        zero, one = np.zeros(1, np.float32), np.ones(1, np.float32)

        def weigh(ngram: Ints, own: Floats, others_words: Floats, *in_portion: Floats) -> Floats:
            # More of the others than the network has seen are scaled down.
            scale = np.minimum(1, MOST_OTHERS_WORDS / np.maximum(others_words, 1))
            times = (uses.all_times[ngram] - own) * scale
            users = (uses.all_users[ngram] - (own > 0)) * min(1, MOST_OTHERS / portions.writers)
            others = times, np.minimum(users, times), others_words * scale
            return self._run(encoded, ngram, [*in_portion, *others, rate[ngram]])

        seen = np.flatnonzero((rows >= 0) | (uses.all_times > 0))
        unused = np.zeros((2, len(self.knots), len(keys)), np.float32)
        for knot, (words, others_words) in enumerate(self.knots[..., None]):
            unused[:, knot, seen] = weigh(seen, zero, others_words, zero, zero, words, one)

        owner = portions.owner[uses.portion]
        in_portion = (
            uses.times,
            uses.documents,
            portions.words[owner],
            portions.documents[uses.portion],
        )
        each = weigh(
            uses.ngram, uses.pair_times[uses.pair], portions.others_words[owner], *in_portion
        )
        used = np.array(
            [np.bincount(uses.pair, term, len(uses.pair_owner)) for term in each], np.float32
        )
        lacking = portions.each[uses.pair_owner] - np.bincount(uses.pair)
        some = np.flatnonzero(lacking)
        owner = uses.pair_owner[some]
        in_portion = zero, zero, portions.words[owner], one
        elsewhere = uses.pair_ngram[some], uses.pair_times[some], portions.others_words[owner]
        used[:, some] += lacking[some] * weigh(*elsewhere, *in_portion)
        used /= portions.each[uses.pair_owner]
        for knot, blend in enumerate(self.blend.T):
            used -= blend.take(uses.pair_owner) * unused[:, knot].take(uses.pair_ngram, axis=1)

        places = uses.pair_owner, np.searchsorted(uses.pair_ngram, np.arange(len(keys) + 1))
        shape = len(self.blend), len(keys)
        tables = [sparse.csc_array((term, *places), shape) for term in used]
        return Weights(unused, tables, uses.pair_ngram[uses.all_users[uses.pair_ngram] == 1])

    def _run(self, encoded: Floats, ngram: Ints, usage: list[Floats]) -> Floats:
        """The network's two outputs, 2 × entries. `usage` holds the fields of `Usage`."""
        columns = np.broadcast_arrays(*usage)
        weights = np.empty((2, len(ngram)), np.float32)
        for start in range(0, len(ngram), _ENTRIES_IN_CACHE):
            run = slice(start, start + _ENTRIES_IN_CACHE)
            some = Usage(*(column[run] for column in columns))
            weights[:, run] = self._model[1].weights(encoded.take(ngram[run], axis=0), some).T
        return weights


def _sums(weights: Weights, run: slice, terms: list[Sparse]) -> tuple[Floats, list[Floats]]:
    """One run's sums for each term: 2 × texts × knots, and 2 of texts × candidates."""
    own = [term[:, run] for term in terms]
    unused = np.array([term @ table.T for term, table in zip(own, weights.unused, strict=True)])
    return unused, list(map(products, own, weights.used))


def _add_sole_users(scores: Floats, weights: Weights, run: slice, terms: list[Sparse]) -> None:
    """Add to texts × candidates. Each of these n-grams has one entry, that of its only user."""
    for term, used in zip(terms, weights.used, strict=True):
        entries, sizes = entries_of(term.indptr, run.start + weights.sole)
        uses = np.repeat(used.indptr[weights.sole], sizes)
        places = term.indices[entries], used.indices[uses]
        np.add.at(scores, places, term.data[entries] * used.data[uses])


def _grid(portions: Portions) -> tuple[Floats, Floats]:
    """The knots, which span both amounts of text; and each candidate's interpolation weights."""
    axes, blends = [], []
    for words, least in (portions.words, 0), (portions.others_words, 1_000):
        logs = np.log(words + least)
        knots = np.linspace(
            logs.min(), logs.max(), 1 + int(np.ceil(np.ptp(logs) / _KNOT_SPACING - 0.05))
        )
        axes.append(np.maximum(np.exp(knots) - least, 0))
        blends.append(np.stack([np.interp(logs, knots, own) for own in np.eye(len(knots))], axis=1))
    knots = np.stack(np.meshgrid(*axes, indexing="ij"), axis=-1).reshape(-1, 2)
    blend = (blends[0][:, :, None] * blends[1][:, None, :]).reshape(len(portions.words), -1)
    needed = blend.any(axis=0)
    return knots[needed].astype(np.float32), blend[:, needed].astype(np.float32)
