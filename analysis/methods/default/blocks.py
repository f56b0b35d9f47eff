"""The candidates' n-gram counts, in blocks of a few thousand words.

The network was trained on that much known text a writer. A candidate who has more is cut into
blocks, whose weights are averaged, so more known text is no advantage.
"""

from dataclasses import dataclass

import numpy as np

from analysis.arrays import Floats, Ints, Keys
from analysis.corpus.lineup import Lineup
from analysis.features.counting import Counts, find
from analysis.features.tables import (
    column_runs,
    combine_rows,
    presence,
    rows_using,
    split_evenly,
    sums,
)
from analysis.runtime.progress import Progress
from analysis.runtime.threads import all_in_threads

_BLOCK_WORDS = (2_000, 5_000)
_ENTRIES_AT_ONCE = 4_000_000


@dataclass(frozen=True)
class Uses:
    """Of some n-grams: an entry for each block that has one, and a pair for each such candidate."""

    ngram: Ints  # one an entry, as are the next four
    block: Ints
    times: Floats
    documents: Floats
    pair: Ints
    pair_ngram: Ints  # one a pair, as are the next two
    pair_owner: Ints
    pair_times: Floats
    all_times: Floats  # one an n-gram, reference writers included
    all_users: Floats


class Blocks:
    def __init__(self, counts: Counts, lineup: Lineup, progress: Progress) -> None:
        writer_of, candidates = lineup.writer_of, lineup.candidates
        words = np.bincount(writer_of[writer_of >= 0], counts.words[writer_of >= 0])
        rows = np.flatnonzero((writer_of >= 0) & (writer_of < candidates))
        size = np.clip(1.5 * np.quantile(words[:candidates], 0.1), *_BLOCK_WORDS)
        block_of = split_evenly(writer_of[rows], counts.words[rows], size)
        self.owner = writer_of[rows][np.unique(block_of, return_index=True)[1]]
        self.each = np.bincount(self.owner)
        self.words = (words[:candidates] / self.each).astype(np.float32)
        self.others_words = (words.sum() - words[:candidates]).astype(np.float32)

        stretch_of = np.full(len(writer_of), -1)  # a document, or its part within one block
        _, firsts, stretch_of[rows] = np.unique(
            block_of * len(writer_of) + counts.text_of[rows], return_index=True, return_inverse=True
        )
        self.documents = np.bincount(block_of[firsts]).astype(np.float32)
        into_stretches, into_blocks = sums(stretch_of), sums(block_of[firsts])
        into_reference = sums(np.where(writer_of >= candidates, writer_of, -1), lineup.writers)

        def gather(run: slice) -> list[Ints]:
            table = counts.table[:, run]
            # Each product reverses the order of the rows, so two need next to no sorting.
            stretches = combine_rows(into_stretches, table)
            times, documents = (
                combine_rows(into_blocks, one) for one in (stretches, presence(stretches))
            )
            times.sort_indices()
            documents.sort_indices()
            reference = combine_rows(into_reference, table)
            totals = np.stack([reference.sum(axis=0), rows_using(reference)])
            columns = rows_using(times), times.indices, times.data, documents.data, totals
            return [_narrowed(column) for column in columns]

        runs = column_runs(rows_using(counts.table), _ENTRIES_AT_ONCE)
        gathered = all_in_threads(gather, runs, progress, "Fitting the candidates")
        sizes, self._block, self._times, self._documents, self._reference = map(
            np.hstack, zip(*gathered, strict=True)
        )
        self._keys, self._ends = counts.keys, np.insert(np.cumsum(sizes, dtype=np.int32), 0, 0)

    def entries(self, keys: Keys) -> Ints:
        """How many blocks have each n-gram."""
        return self._sizes(find(keys, self._keys))

    def uses(self, keys: Keys, wanted: Ints | None = None) -> Uses:
        """`wanted` chooses pairs, each as its n-gram's place × the candidates + its candidate."""
        columns = find(keys, self._keys)
        sizes = self._sizes(columns)
        ngram = np.repeat(np.arange(len(keys)), sizes)
        skipped = self._ends[columns] - np.cumsum(sizes) + sizes
        entries = np.arange(len(ngram)) + np.repeat(skipped, sizes)
        block, times = self._block[entries].astype(int), self._times[entries].astype(np.float32)
        owner = self.owner[block]
        cells = ngram * len(self.each) + owner
        new_pair = np.diff(cells, prepend=-1) != 0
        totals = [np.bincount(ngram, values, len(keys)) for values in (times, new_pair)]
        all_times, all_users = (totals + (columns >= 0) * self._reference[:, columns]).astype(
            np.float32
        )
        if wanted is not None:
            chosen = find(cells, np.sort(wanted)) >= 0
            ngram, entries, block = ngram[chosen], entries[chosen], block[chosen]
            times, owner, new_pair = times[chosen], owner[chosen], new_pair[chosen]
        pair = np.cumsum(new_pair) - 1
        return Uses(
            ngram,
            block,
            times,
            self._documents[entries].astype(np.float32),
            pair,
            ngram[new_pair],
            owner[new_pair],
            np.bincount(pair, times).astype(np.float32),
            all_times,
            all_users,
        )

    def _sizes(self, columns: Ints) -> Ints:
        ends = self._ends
        return np.where(columns >= 0, ends[columns + 1] - ends[columns], 0)


def _narrowed(counts: Ints) -> Ints:
    """In the smallest type that holds them: these tables are most of a large case's memory."""
    return counts.astype(np.min_scalar_type(int(counts.max(initial=0))))
