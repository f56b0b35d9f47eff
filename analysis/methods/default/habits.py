"""Each n-gram of the note, weighed by the background's network for each candidate."""

from dataclasses import dataclass, field

import numpy as np
from scipy import sparse

from analysis.arrays import Floats, Ints, Keys, Sparse
from analysis.background.frequencies import Frequencies
from analysis.background.network import Network, Usage, describe, note_terms
from analysis.corpus.lineup import Lineup
from analysis.features.counting import Counts
from analysis.features.ngrams import family_runs
from analysis.features.tables import column_runs, combine_rows, products
from analysis.methods.default.blocks import Blocks
from analysis.methods.default.part import Explainer, by_family
from analysis.runtime.progress import Progress
from analysis.runtime.threads import in_threads

# The most that the network has seen of a case's other writers; more are scaled down to this.
_MOST_OTHERS, _MOST_OTHERS_WORDS = 100, 150_000
_ENTRIES_AT_ONCE = 1_000_000
_ENTRIES_IN_CACHE = 4_096
_RUNS_HELD = 20
_KNOT_SPACING = 0.4

Weights = list[tuple[Floats, Sparse]]
"""The n-grams' weights, for having one and for repeating it.

Each is a pair: knots × n-grams for a candidate who never uses the n-gram, and the sparse
candidates × n-grams that their uses add to that.
"""


@dataclass(frozen=True)
class Habits:
    counts: Counts
    frequencies: Frequencies
    network: Network

    def fit(self, lineup: Lineup, progress: Progress) -> "FittedHabits":
        blocks = Blocks(self.counts, lineup, progress)
        return FittedHabits(self.frequencies, self.network, blocks, lineup.writers, *_grid(blocks))


@dataclass(frozen=True)
class FittedHabits:
    """Most candidates never use most n-grams, and that weight depends only on amounts of text.

    So it is worked out at a few knots and blended, and a sparse table holds what use adds to it.
    """

    frequencies: Frequencies
    network: Network
    blocks: Blocks
    writers: int
    knots: Floats  # pairs of a block's words and the other writers' words
    blend: Floats  # candidates × knots
    # A lone note is scored and then explained, and its weights are most of the work of both.
    _last: list[tuple[Keys, Weights]] = field(default_factory=list)

    def score(self, notes: Counts, progress: Progress) -> Floats:
        terms, families = _terms(notes), family_runs(notes.keys)
        if terms[0].shape[0] == 1 and len(self._runs(notes.keys, _ENTRIES_AT_ONCE)) <= _RUNS_HELD:
            weights = self._held(notes.keys)
            each = (
                [(unused[:, own], used[:, own]) for unused, used in weights] for own in families
            )
            return np.stack(
                [self._score(*job, terms) for job in zip(each, families, strict=True)], -1
            )
        runs = [
            (family, slice(own.start + run.start, own.start + run.stop))
            for family, own in enumerate(families)
            for run in self._runs(notes.keys[own], _ENTRIES_AT_ONCE)
        ]
        scored = in_threads(
            lambda job: self._score(self._weights(notes.keys[job[1]]), job[1], terms), runs
        )
        scores = np.zeros((terms[0].shape[0], len(self.blend), len(families)), np.float32)
        for done, added in enumerate(scored):
            scores[..., runs[done][0]] += added
            progress((done + 1) / len(runs), "Weighing habits")
        return scores

    def added(self, notes: Counts, mixing: Sparse, leaders: Ints) -> Sparse:
        """Rows of `mixing` × n-grams: what each adds to the score of the row's leader.

        `mixing` averages the texts that each row is made of.
        """
        terms = [combine_rows(mixing, term) for term in _terms(notes)]

        def weigh(run: slice) -> Sparse:
            own = [term[:, run].tocoo() for term in terms]
            wanted = own[0].col.astype(np.int64) * len(self.blend) + leaders[own[0].row]
            total = sparse.csc_array(own[0].shape, dtype=np.float32)
            for term, (unused, used) in zip(
                own, self._weights(notes.keys[run], wanted), strict=True
            ):
                owner = leaders[term.row]
                weights = np.einsum("ek,ke->e", self.blend[owner], unused[:, term.col])
                weights += used[owner, term.col] if term.nnz else 0
                total += sparse.csc_array((term.data * weights, term.coords), term.shape)
            return total

        return sparse.hstack(list(in_threads(weigh, self._runs(notes.keys, _ENTRIES_AT_ONCE))))

    def explainer(self, note: Counts) -> Explainer:
        terms, weights = [term.toarray()[0] for term in _terms(note)], self._held(note.keys)

        def explain(lead: Floats) -> Floats:
            each = [
                term * (lead @ self.blend @ unused + lead.astype(np.float32) @ used)
                for term, (unused, used) in zip(terms, weights, strict=True)
            ]
            return by_family(np.sum(each, axis=0), note.keys)

        return explain

    def _runs(self, keys: Keys, entries: int) -> list[slice]:
        return column_runs(self.blocks.entries(keys) + len(self.knots), entries)

    def _held(self, keys: Keys) -> Weights:
        for held, weights in self._last:
            if np.array_equal(held, keys):
                return weights
        runs = self._runs(keys, _ENTRIES_AT_ONCE // 8)  # small enough for every core to get some
        each = list(in_threads(lambda run: self._weights(keys[run]), runs))
        weights = [
            (np.hstack([unused for unused, _ in term]), sparse.hstack([used for _, used in term]))
            for term in zip(*each, strict=True)
        ]
        self._last[:] = [(keys, weights)]
        return weights

    def _score(self, weights: Weights, run: slice, terms: list[Sparse]) -> Floats:
        scores = np.zeros((terms[0].shape[0], len(self.blend)))
        for term, (unused, used) in zip(terms, weights, strict=True):
            own = term[:, run]
            scores += own @ unused.T @ self.blend.T + products(own, used)
        return scores

    def _weights(self, keys: Keys, wanted: Ints | None = None) -> Weights:
        blocks, uses = self.blocks, self.blocks.uses(keys, wanted)
        rows = self.frequencies.rows(keys)
        inputs, rate = describe(keys, rows, self.frequencies)
        encoded = self.network.encode(inputs)
        zero, one = np.zeros(1, np.float32), np.ones(1, np.float32)

        def weigh(ngram: Ints, own: Floats, others_words: Floats, *in_block: Floats) -> Floats:
            scale = np.minimum(1, _MOST_OTHERS_WORDS / np.maximum(others_words, 1))
            times = (uses.all_times[ngram] - own) * scale
            users = (uses.all_users[ngram] - (own > 0)) * min(1, _MOST_OTHERS / self.writers)
            others = times, np.minimum(users, times), others_words * scale
            return self._run(encoded, ngram, [*in_block, *others, rate[ngram]])

        seen = np.flatnonzero((rows >= 0) | (uses.all_times > 0))
        unused = np.zeros((2, len(self.knots), len(keys)), np.float32)
        for knot, (words, others_words) in enumerate(self.knots[..., None]):
            unused[:, knot, seen] = weigh(seen, zero, others_words, zero, zero, words, one)

        owner = blocks.owner[uses.block]
        in_block = uses.times, uses.documents, blocks.words[owner], blocks.documents[uses.block]
        each = weigh(uses.ngram, uses.pair_times[uses.pair], blocks.others_words[owner], *in_block)
        used = np.array(
            [np.bincount(uses.pair, term, len(uses.pair_owner)) for term in each], np.float32
        )
        lacking = blocks.each[uses.pair_owner] - np.bincount(uses.pair)
        some = np.flatnonzero(lacking)
        owner = uses.pair_owner[some]
        in_block = zero, zero, blocks.words[owner], one
        elsewhere = uses.pair_ngram[some], uses.pair_times[some], blocks.others_words[owner]
        used[:, some] += lacking[some] * weigh(*elsewhere, *in_block)
        used /= blocks.each[uses.pair_owner]
        for knot, blend in enumerate(self.blend.T):
            used -= blend.take(uses.pair_owner) * unused[:, knot].take(uses.pair_ngram, axis=1)

        places = uses.pair_owner, np.searchsorted(uses.pair_ngram, np.arange(len(keys) + 1))
        shape = len(self.blend), len(keys)
        return [(unused[term], sparse.csc_array((used[term], *places), shape)) for term in (0, 1)]

    def _run(self, encoded: Floats, ngram: Ints, usage: list[Floats]) -> Floats:
        """`usage` holds the fields of `Usage`, for more entries than fit the cache at once."""
        columns = np.broadcast_arrays(*usage)
        weights = np.empty((2, len(ngram)), np.float32)
        for start in range(0, len(ngram), _ENTRIES_IN_CACHE):
            run = slice(start, start + _ENTRIES_IN_CACHE)
            some = Usage(*(column[run] for column in columns))
            weights[:, run] = self.network.weights(encoded.take(ngram[run], axis=0), some).T
        return weights


def _terms(notes: Counts) -> list[Sparse]:
    terms = note_terms(notes.table, notes.words)
    return [combine_rows(notes.averaging, term) for term in terms]


def _grid(blocks: Blocks) -> tuple[Floats, Floats]:
    """Knots that span both amounts of text, and each candidate's blend of them."""
    axes, blends = [], []
    for words, least in (blocks.words, 0), (blocks.others_words, 1_000):
        logs = np.log(words + least)
        knots = np.linspace(
            logs.min(), logs.max(), 1 + int(np.ceil(np.ptp(logs) / _KNOT_SPACING - 0.05))
        )
        axes.append(np.maximum(np.exp(knots) - least, 0))
        blends.append(np.stack([np.interp(logs, knots, own) for own in np.eye(len(knots))], axis=1))
    knots = np.stack(np.meshgrid(*axes, indexing="ij"), axis=-1).reshape(-1, 2)
    blend = (blends[0][:, :, None] * blends[1][:, None, :]).reshape(len(blocks.words), -1)
    needed = blend.any(axis=0)
    return knots[needed].astype(np.float32), blend[:, needed].astype(np.float32)
