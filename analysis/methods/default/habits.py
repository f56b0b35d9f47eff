"""Each n-gram of the note, weighed by the background's network for each candidate.

The network was trained on a few thousand known words a writer. A candidate with more is cut into
blocks, and their weights are averaged, so more known text is no advantage.
"""

from dataclasses import dataclass

import numpy as np
from joblib import Parallel, delayed
from scipy import sparse

from analysis.arrays import Floats, Ints, Sparse
from analysis.background.frequencies import Frequencies
from analysis.background.network import Network, Usage, describe, note_terms
from analysis.features.counting import Counts, find
from analysis.features.tables import presence, products, rows_using, split_evenly, sums
from analysis.methods.default.part import Lineup
from analysis.progress import Progress

_BLOCK_WORDS = (2_000, 5_000)
# The most that the network has seen of a case's other writers; more are scaled down to this.
_MOST_OTHERS, _MOST_OTHERS_WORDS = 100, 150_000
_PAIRS_AT_ONCE = 2_000_000
_PAIRS_IN_CACHE = 8_192
_KNOT_SPACING = 0.4


@dataclass(frozen=True)
class Habits:
    counts: Counts
    frequencies: Frequencies
    network: Network

    def fit(self, lineup: Lineup) -> "FittedHabits":
        return FittedHabits(self, lineup)


class FittedHabits:
    def __init__(self, habits: Habits, lineup: Lineup) -> None:
        self._habits, self._candidates = habits, lineup.candidates
        counts, writer_of = habits.counts, lineup.writer_of
        kept = writer_of >= 0
        words = np.bincount(writer_of[kept], counts.words[kept])
        rows = np.flatnonzero(kept & (writer_of < lineup.candidates))
        size = np.clip(1.5 * np.quantile(words[: lineup.candidates], 0.1), *_BLOCK_WORDS)
        blocks = split_evenly(writer_of[rows], counts.words[rows], size)
        self._owner = writer_of[rows][np.unique(blocks, return_index=True)[1]]
        self._blocks = np.bincount(self._owner)

        stretch_of = np.full(len(kept), -1)  # a document, or the part of it within one block
        _, firsts, stretch_of[rows] = np.unique(
            blocks * len(kept) + counts.text_of[rows], return_index=True, return_inverse=True
        )
        stretches = sums(stretch_of) @ counts.table
        self._times = (sums(blocks[firsts]) @ stretches).tocsc()
        self._documents = (sums(blocks[firsts]) @ presence(stretches)).tocsc().data
        del stretches
        reference = (
            sums(np.where(writer_of >= lineup.candidates, writer_of, -1), lineup.writers)
            @ counts.table
        )
        self._reference_times, self._reference_users = reference.sum(axis=0), rows_using(reference)

        own_words = words[: lineup.candidates]
        others_words = words.sum() - own_words
        self._in_words = (own_words / self._blocks).astype(np.float32)
        self._in_documents = np.bincount(blocks[firsts]).astype(np.float32)
        self._others_words = others_words.astype(np.float32)
        self._users_scale = min(1, _MOST_OTHERS / lineup.writers)
        self._knots, self._blend = _grid(self._in_words, 1_000 + self._others_words)

    def score(self, notes: Counts, progress: Progress) -> Floats:
        terms = [(notes.averaging @ term).tocsc() for term in note_terms(notes.table, notes.words)]
        columns = find(notes.keys, self._habits.counts.keys)
        pairs = np.where(columns >= 0, rows_using(self._times)[columns], 0) + len(self._knots)
        batches = np.split(
            np.arange(len(columns)), np.flatnonzero(np.diff(np.cumsum(pairs) // _PAIRS_AT_ONCE)) + 1
        )
        jobs = (delayed(self._score)(notes, terms, batch) for batch in batches)
        run = Parallel(-1 if len(batches) > 1 else 1, prefer="threads", return_as="generator")
        scores = np.zeros((terms[0].shape[0], self._candidates))
        for done, added in enumerate(run(jobs), 1):
            scores += added
            progress(done / len(batches), "Weighing habits")
        return scores

    def explain(self, note: Counts, candidate: int) -> Floats:
        added = np.zeros(len(note.keys))
        weights = self._weights(note, np.arange(len(note.keys)))
        lead = np.eye(1, self._candidates, candidate)[0] - 1 / self._candidates
        for term, (unused, used) in zip(note_terms(note.table, note.words), weights, strict=True):
            added += (note.averaging @ term).toarray()[0] * (
                lead @ self._blend @ unused + lead @ used
            )
        return added

    def _score(self, notes: Counts, terms: list[Sparse], batch: Ints) -> Floats:
        span = slice(batch[0], batch[-1] + 1)
        return np.asarray(
            sum(
                term[:, span] @ unused.T @ self._blend.T + products(term[:, span], used)
                for term, (unused, used) in zip(terms, self._weights(notes, batch), strict=True)
            )
        )

    def _weights(self, notes: Counts, batch: Ints) -> list[tuple[Floats, Sparse]]:
        """For each note term, the weights of some of the notes' n-grams, in two parts.

        Most candidates never use most n-grams. That weight depends only on the amounts of text, so
        it is worked out at a few knots and blended. The second part is what use adds to it.
        """
        habits, keys = self._habits, notes.keys[batch]
        columns, rows = find(keys, habits.counts.keys), habits.frequencies.rows(keys)
        inputs, rate = describe(keys, rows, habits.frequencies)
        encoded = habits.network.encode(inputs)

        # One entry for each block that has the n-gram, then one pair for each candidate who has it.
        first = self._times.indptr[np.maximum(columns, 0)]
        sizes = np.where(columns >= 0, self._times.indptr[columns + 1] - first, 0)
        ngram = np.repeat(np.arange(len(keys)), sizes)
        entries = np.arange(len(ngram)) + np.repeat(first - np.cumsum(sizes) + sizes, sizes)
        block, times = self._times.indices[entries], self._times.data[entries]
        owner = self._owner[block]
        new_pair = np.diff(ngram * self._candidates + owner, prepend=-1) != 0
        pair = np.cumsum(new_pair) - 1
        pair_ngram, pair_owner = ngram[new_pair], owner[new_pair]
        own = np.bincount(pair, times).astype(np.float32)
        in_case = columns >= 0
        all_times = (
            np.bincount(ngram, times, len(keys)) + in_case * self._reference_times[columns]
        ).astype(np.float32)
        all_users = (
            np.bincount(pair_ngram, minlength=len(keys)) + in_case * self._reference_users[columns]
        ).astype(np.float32)

        def weigh(
            ngram: Ints,
            times: Floats,
            documents: Floats,
            in_words: Floats,
            in_documents: Floats,
            own: Floats,
            others_words: Floats,
        ) -> Floats:
            scale = np.minimum(1, _MOST_OTHERS_WORDS / np.maximum(others_words, 1))
            others_times = (all_times[ngram] - own) * scale
            others_users = np.minimum(
                (all_users[ngram] - (own > 0)) * self._users_scale, others_times
            )
            usage = np.broadcast_arrays(
                times,
                documents,
                in_words,
                in_documents,
                others_times,
                others_users,
                others_words * scale,
                rate[ngram],
            )
            weights = np.empty((len(ngram), 2), np.float32)
            for start in range(0, len(ngram), _PAIRS_IN_CACHE):
                some = slice(start, start + _PAIRS_IN_CACHE)
                weights[some] = habits.network.weights(
                    encoded[ngram[some]], Usage(*(values[some] for values in usage))
                )
            return weights

        zero, one = np.zeros(1, np.float32), np.ones(1, np.float32)
        seen = np.flatnonzero((rows >= 0) | (all_times > 0))
        unused = np.zeros((len(self._knots), len(keys), 2), np.float32)
        for knot, (in_words, others_words) in enumerate(self._knots):
            unused[knot, seen] = weigh(
                seen,
                zero,
                zero,
                in_words * one,
                one,
                zero,
                np.maximum(others_words - 1_000, 0) * one,
            )
        used = sums(pair, max(len(own), 1))[: len(own)] @ weigh(
            ngram,
            times,
            self._documents[entries],
            self._in_words[owner],
            self._in_documents[block],
            own[pair],
            self._others_words[owner],
        )
        lacking = self._blocks[pair_owner] - np.bincount(pair)
        some = np.flatnonzero(lacking)
        used[some] += lacking[some, None] * weigh(
            pair_ngram[some],
            zero,
            zero,
            self._in_words[pair_owner[some]],
            one,
            own[some],
            self._others_words[pair_owner[some]],
        )
        used /= self._blocks[pair_owner, None]
        for knot, blend in enumerate(self._blend.T):
            used -= blend[pair_owner, None] * unused[knot, pair_ngram]
        ends = np.searchsorted(pair_ngram, np.arange(len(keys) + 1))
        shape = (self._candidates, len(keys))
        return [
            (unused[..., term], sparse.csc_array((used[:, term].copy(), pair_owner, ends), shape))
            for term in range(2)
        ]


def _grid(first: Floats, second: Floats) -> tuple[Floats, Floats]:
    """Knots that span two amounts, and each candidate's blend of them, linear in the logarithms."""
    axes = []
    for logs in np.log(first), np.log(second):
        knots = np.linspace(
            logs.min(), logs.max(), 1 + int(np.ceil(np.ptp(logs) / _KNOT_SPACING - 0.05))
        )
        axes.append(
            (
                np.exp(knots),
                np.stack([np.interp(logs, knots, own) for own in np.eye(len(knots))], 1),
            )
        )
    (first_knots, first_blend), (second_knots, second_blend) = axes
    knots = np.stack(np.meshgrid(first_knots, second_knots, indexing="ij"), axis=-1).reshape(-1, 2)
    blend = (first_blend[:, :, None] * second_blend[:, None, :]).reshape(len(first), -1)
    needed = blend.any(axis=0)
    return knots[needed].astype(np.float32), blend[:, needed].astype(np.float32)
