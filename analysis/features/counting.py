"""N-gram counts of texts, or of their pieces, as one sparse table."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from analysis.arrays import Ints, Keys, Sparse
from analysis.features.ngrams import KEY_BITS, Scheme, occurrences
from analysis.features.tables import column_runs, means, narrowed
from analysis.runtime.progress import Progress, silent, stage
from analysis.runtime.threads import all_in_threads
from analysis.text.tokens import Tokens, batches, tokenise

PIECE_WORDS = 100
_ENTRIES_AT_ONCE = 2_000_000
_ROW_BITS = np.uint64(64 - KEY_BITS)  # room for more rows than a batch has characters


@dataclass(frozen=True, eq=False)
class Counts:
    """N-gram counts, as a sparse table of rows (texts, or pieces of them) × n-grams."""

    keys: Keys  # one a column, sorted
    table: Sparse  # stored by column
    text_of: Ints  # one a row
    words: Ints

    @cached_property
    def averaging(self) -> Sparse:
        """Texts × rows. Multiplying by it gives the mean of each text's pieces."""
        return means(self.text_of)

    def runs(self, columns: Ints) -> list[slice]:
        """Neighbouring columns, in runs that are small enough to be copied and worked on."""
        first = int(columns[0]) if len(columns) else 0
        sizes = np.diff(self.table.indptr[first : first + len(columns) + 1])
        runs = column_runs(sizes, _ENTRIES_AT_ONCE)
        return [slice(first + run.start, first + run.stop) for run in runs]


def count(
    texts: Sequence[str],
    scheme: Scheme,
    piece_words: int | None = None,
    progress: Progress = silent,
) -> Counts:
    """Count folded texts: one row a text or, given `piece_words`, a piece of about that length."""
    runs = list(batches(texts))
    if len(runs) == 1:
        return _count_batch(texts, 0, scheme, piece_words)

    def count_batch(run: slice) -> Counts:
        part = _count_batch(texts[run], run.start, scheme, piece_words)
        # All the parts are held beside the whole, and only their arrays are read again.
        part.table.data, part.table.indices = map(narrowed, (part.table.data, part.table.indices))
        return part

    parts = all_in_threads(count_batch, runs, stage(progress, 0, 0.7), "Counting n-grams")
    return _stack(parts, stage(progress, 0.7, 1))


def _stack(parts: list[Counts], progress: Progress) -> Counts:
    """Stack the batches' tables, a range of keys at a time so that searches stay in the cache."""
    first_rows = np.cumsum([0, *(len(part.words) for part in parts)])
    entries = sum(part.table.nnz for part in parts)
    sample = np.sort(np.concatenate([part.keys[::101] for part in parts]))
    edges = sample[:: 1 + len(sample) * _ENTRIES_AT_ONCE // max(entries, 1)][1:]
    cuts = np.array([[0, *np.searchsorted(part.keys, edges), len(part.keys)] for part in parts])
    before = np.sum([part.table.indptr[own] for part, own in zip(parts, cuts, strict=True)], axis=0)
    # At least 16 bits, of which NumPy takes logarithms in single precision.
    kind = np.result_type(np.uint16, *{part.table.dtype for part in parts})
    times, rows = np.empty(entries, kind), np.empty(entries, np.int32)

    def merge(run: int) -> tuple[Keys, Ints]:
        """Each column's entries are written straight to their final place."""
        spans = list(zip(parts, first_rows, cuts[:, run], cuts[:, run + 1], strict=False))
        keys = distinct(np.concatenate([part.keys[low:high] for part, _, low, high in spans]))
        columns = [np.searchsorted(keys, part.keys[low:high]) for part, _, low, high in spans]
        ends = [part.table.indptr[low : high + 1] for part, _, low, high in spans]
        sizes = [np.diff(own) for own in ends]
        totals = np.bincount(np.concatenate(columns), np.concatenate(sizes), len(keys)).astype(int)
        starts = before[run] + np.cumsum(totals) - totals
        free = starts.copy()
        for (part, first_row, *_), own, end, size in zip(spans, columns, ends, sizes, strict=True):
            places = np.arange(end[0], end[-1]) + np.repeat(free[own] - end[:-1], size)
            times[places] = part.table.data[end[0] : end[-1]]
            rows[places] = part.table.indices[end[0] : end[-1]] + np.int32(first_row)
            free[own] += size
        return keys, starts.astype(np.int32)

    merged = all_in_threads(merge, range(len(edges) + 1), progress, "Counting n-grams")
    keys, starts = map(np.concatenate, zip(*merged, strict=True))
    text_of = np.concatenate([part.text_of for part in parts])
    words = np.concatenate([part.words for part in parts])
    places = rows, np.append(starts, np.int32(entries))
    return Counts(keys, sparse.csc_array((times, *places), (len(words), len(keys))), text_of, words)


def distinct(keys: Keys) -> Keys:
    """The distinct keys, in order. It sorts `keys` in place, many times faster than `np.unique`."""
    keys.sort()
    return keys[_firsts(keys)]


def find(keys: Keys | Ints, among: Keys | Ints) -> Ints:
    """Each key's place among sorted keys, or -1."""
    if not len(among):
        return np.full(len(keys), -1)
    places = np.minimum(np.searchsorted(among, keys), len(among) - 1)
    return np.where(among[places] == keys, places, -1)


def in_columns(counts: Counts, keys: Keys) -> Sparse:
    """The table with `keys` as its columns. Other n-grams are dropped."""
    columns = find(keys, counts.keys)
    shared = counts.table[:, columns[columns >= 0]]
    ends = shared.indptr[np.concatenate([[0], np.cumsum(columns >= 0)])]
    return sparse.csc_array((shared.data, shared.indices, ends), (shared.shape[0], len(keys)))


def _firsts(ordered: Keys) -> Ints:
    return np.flatnonzero(
        np.concatenate([np.ones(min(len(ordered), 1), bool), ordered[1:] != ordered[:-1]])
    )


def _rows(tokens: Tokens, piece_words: int | None) -> tuple[Ints, Ints]:
    """Each token's row, and each row's text. A text's pieces are equally long."""
    words, text_of = tokens.words, tokens.text_of
    pieces = np.maximum(1, np.round(words / (piece_words or np.inf))).astype(int)
    words_before = np.maximum(
        np.cumsum(tokens.is_word) - 1 - (np.cumsum(words) - words)[text_of], 0
    )
    piece = words_before * pieces[text_of] // np.maximum(words, 1)[text_of]
    return (np.cumsum(pieces) - pieces)[text_of] + piece, np.repeat(np.arange(len(words)), pieces)


def _count_batch(
    texts: Sequence[str], first: int, scheme: Scheme, piece_words: int | None
) -> Counts:
    tokens = tokenise(texts)
    token_rows, text_of = _rows(tokens, piece_words)
    row_at = np.repeat(token_rows, np.diff(tokens.starts, append=len(tokens.codes))).astype(
        np.uint64
    )
    each = occurrences(tokens, scheme)
    packed = np.concatenate([found.keys << _ROW_BITS | row_at.take(found.starts) for found in each])
    packed.sort()
    firsts = _firsts(packed)
    times = np.diff(firsts.astype(np.int32), append=np.int32(len(packed))).astype(np.float32)
    keys = packed.take(firsts)
    rows = keys.astype(np.int32) & (2 ** int(_ROW_BITS) - 1)
    keys >>= _ROW_BITS
    columns = _firsts(keys)
    ends = np.append(columns, len(keys)).astype(np.int32)
    table = sparse.csc_array((times, rows, ends), (len(text_of), len(columns)))
    words = np.bincount(token_rows[tokens.is_word], minlength=len(text_of))
    return Counts(keys[columns], table, text_of + first, words)
