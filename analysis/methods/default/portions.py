"""The writers' n-gram counts, in portions of some thousands of words.

A candidate who has far more known text than the others is cut into portions, whose weights are
averaged, so more known text is no advantage.
"""

from dataclasses import dataclass

import numpy as np

from analysis.arrays import Floats, Ints, Keys
from analysis.background.network import WEIGHED
from analysis.corpus.lineup import Lineup
from analysis.features.counting import Counts, find
from analysis.features.ngrams import columns_of
from analysis.features.tables import (
    entries_of,
    join_rows,
    narrowed,
    rows_joined,
    rows_using,
    split_evenly,
)
from analysis.runtime.progress import Progress
from analysis.runtime.threads import all_in_threads

_PORTION_WORDS = (2_000, 12_000)


@dataclass(frozen=True)
class Uses:
    """Some n-grams' counts: an entry for each portion that has one, and a pair for its owner."""

    ngram: Ints  # one an entry, as are the next four
    portion: Ints
    times: Floats
    documents: Floats
    pair: Ints
    pair_ngram: Ints  # one a pair, as are the next two
    pair_owner: Ints
    pair_times: Floats
    all_times: Floats  # one an n-gram, reference writers included
    all_users: Floats


@dataclass(frozen=True)
class Portions:
    """The counts, as a sparse table of portions × n-grams stored by column.

    A candidate has one portion or more, and a reference writer has one.
    """

    keys: Keys
    ends: Ints  # where each n-gram's entries start, and where the last end
    portion: Ints  # one an entry, as are the next two
    times: Ints
    in_documents: Ints
    owner: Ints  # one a portion, as is the next
    documents: Floats
    each: Ints  # one a candidate: how many portions they have
    words: Floats  # one a candidate: in each of their portions
    others_words: Floats  # one a candidate

    @classmethod
    def of(cls, counts: Counts, lineup: Lineup, progress: Progress) -> "Portions":
        rows, candidates = np.flatnonzero(lineup.writer_of >= 0), lineup.candidates
        writer_of = lineup.writer_of[rows]
        words = np.bincount(writer_of, counts.words[rows])
        size = np.clip(1.5 * np.quantile(words[:candidates], 0.1), *_PORTION_WORDS)
        portion_of = split_evenly(writer_of, counts.words[rows] * (writer_of < candidates), size)
        owner = writer_of[np.unique(portion_of, return_index=True)[1]]
        each = np.bincount(owner)[:candidates]

        stretch_of = np.full(len(counts.words), -1)  # a document, or its part within one portion
        _, firsts, stretch_of[rows] = np.unique(
            portion_of * len(stretch_of) + counts.text_of[rows],
            return_index=True,
            return_inverse=True,
        )

        def gather(run: slice) -> list[Ints | Keys]:
            stretches = join_rows(counts.table[:, run], stretch_of)
            times = join_rows(stretches, portion_of[firsts])
            documents = rows_joined(stretches, portion_of[firsts])
            columns = rows_using(times), times.indices, times.data, documents
            return [counts.keys[run], *map(narrowed, columns)]

        families = (columns_of(counts.keys, family, 1, n) for family, n in enumerate(WEIGHED))
        runs = [run for columns in families for run in counts.runs(columns)]
        gathered = all_in_threads(gather, runs, progress, "Fitting the candidates")
        keys, sizes, portion, times, documents = map(np.concatenate, zip(*gathered, strict=True))
        return cls(
            keys,
            np.insert(np.cumsum(sizes, dtype=np.int32), 0, 0),
            portion,
            times,
            documents,
            owner,
            np.bincount(portion_of[firsts]).astype(np.float32),
            each,
            (words[:candidates] / each).astype(np.float32),
            (words.sum() - words[:candidates]).astype(np.float32),
        )

    @property
    def writers(self) -> int:
        return int(self.owner[-1]) + 1

    def entries(self, keys: Keys) -> Ints:
        """How many portions have each n-gram."""
        columns = find(keys, self.keys)
        return np.where(columns >= 0, self.ends[columns + 1] - self.ends[columns], 0)

    def uses(self, keys: Keys) -> Uses:
        entries, sizes = entries_of(self.ends, find(keys, self.keys))
        ngram, candidates = np.repeat(np.arange(len(keys)), sizes), len(self.each)
        portion, times = self.portion[entries].astype(int), self.times[entries].astype(np.float32)
        owner = self.owner[portion]
        cells = ngram * self.writers + owner
        new_pair = np.diff(cells, prepend=-1) != 0
        totals = (np.bincount(ngram, values, len(keys)) for values in (times, new_pair))
        all_times, all_users = (total.astype(np.float32) for total in totals)
        if self.writers > candidates:
            chosen = owner < candidates
            ngram, entries, portion = ngram[chosen], entries[chosen], portion[chosen]
            times, owner, new_pair = times[chosen], owner[chosen], new_pair[chosen]
        pair = np.cumsum(new_pair) - 1
        return Uses(
            ngram,
            portion,
            times,
            self.in_documents[entries].astype(np.float32),
            pair,
            ngram[new_pair],
            owner[new_pair],
            np.bincount(pair, times).astype(np.float32),
            all_times,
            all_users,
        )
