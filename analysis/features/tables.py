"""Arithmetic on sparse tables of n-grams."""

from itertools import pairwise

import numpy as np
from scipy import sparse

from analysis.arrays import Floats, Ints, Sparse
from analysis.features.quantised import Table
from analysis.runtime.progress import Progress, silent
from analysis.runtime.threads import in_threads

_DENSE_SPEEDUP = 80  # how many products BLAS makes in the time that a sparse product takes for one
_FEW_ROWS = 16
_STRIPS = 8
_CELLS_AT_ONCE = 10_000_000
_PAIRS_AT_ONCE, _PAIRS_IN_CACHE = 200_000_000, 500_000
_DENSE_SHARE = 0.07  # of a column's cells; with more filled, BLAS beats the sparse product


def sums(groups: Ints, count: int | None = None) -> Sparse:
    """Multiplying by this adds up each group's rows. Rows of a negative group are left out."""
    rows = np.flatnonzero(groups >= 0).astype(np.int32)
    shape = (count or int(groups.max()) + 1, len(groups))
    return sparse.csr_array(
        (np.ones(len(rows), np.float32), (groups[rows].astype(np.int32), rows)), shape
    )


def means(groups: Ints) -> Sparse:
    """Groups × rows. Multiplying by this gives the mean of each group's rows."""
    adding = sums(groups)
    return scale_rows(adding, 1 / np.maximum(np.diff(adding.indptr), 1))


def with_values(table: Sparse, values: Floats) -> Sparse:
    return type(table)(
        (values.astype(np.float32, copy=False), table.indices, table.indptr), table.shape
    )


def presence(table: Sparse) -> Sparse:
    return with_values(table, np.ones(len(table.data), np.float32))


def scale_rows(table: Sparse, factors: Floats) -> Sparse:
    factors = factors.astype(np.float32)
    if table.format == "csc":
        return with_values(table, table.data * factors[table.indices])
    return with_values(table, table.data * np.repeat(factors, np.diff(table.indptr)))


def combine_rows(mixing: Sparse, table: Sparse) -> Sparse:
    """`mixing @ table` for a table stored by column, which it stays. Its rows are left unsorted."""
    mixing = mixing.tocsc()
    if mixing.shape[0] == mixing.shape[1] == mixing.nnz and (mixing.diagonal() == 1).all():
        return table  # as when each text is one piece, and none is in an account
    return (table.T @ mixing.T).T


def join_rows(table: Sparse, group_of: Ints) -> Sparse:
    """Each group's rows added up. This is several times faster than `combine_rows`.

    The table is stored by column, with its rows sorted and no entry of 0. Groups are runs of rows,
    in order, from which rows of a negative group are left out.
    """
    # A row that is left out joins the group before it and adds 0, so the rows stay sorted.
    groups = np.maximum.accumulate(group_of).clip(0).astype(np.int32)
    values, left_out = table.data.astype(np.float32), group_of < 0
    if left_out.any():
        values *= (~left_out).take(table.indices)
    places = groups.take(table.indices), table.indptr.copy()
    joined = sparse.csc_array((values, *places), (int(groups[-1]) + 1, table.shape[1]))
    joined.sum_duplicates()
    if left_out.any():
        joined.eliminate_zeros()
    return joined


def rows_joined(table: Sparse, group_of: Ints) -> Ints:
    """For each entry that `join_rows` gives, the number of rows that had it."""
    return np.asarray(join_rows(presence(table), group_of).data, np.int32)


def column_runs(work: Ints, size: int) -> list[slice]:
    """Runs of columns that each hold about so much of the work."""
    edges = np.flatnonzero(np.diff(np.cumsum(work) // size)) + 1
    return [slice(start, end) for start, end in pairwise([0, *edges, len(work)])]


def rows_using(table: Sparse) -> Ints:
    """How many rows have each column."""
    if table.format == "csc":
        return np.asarray(np.diff(table.indptr))
    return np.bincount(table.indices, minlength=table.shape[1])


def products(left: Sparse, right: Sparse, progress: Progress = silent) -> Floats:
    """`left @ right.T`, dense. Much-used columns are multiplied as dense ones, which is faster."""
    if right.shape[0] <= _FEW_ROWS:
        return np.asarray(left @ right.T.toarray())
    same = left is right
    left = left.tocsc()
    right = left if same else right.tocsc()
    pairs = rows_using(left).astype(float) * rows_using(right)
    cells = left.shape[0] * right.shape[0]
    is_busy = pairs > cells / _DENSE_SPEEDUP + (left.shape[0] + right.shape[0]) / 4
    busy, quiet = np.flatnonzero(is_busy), np.flatnonzero(~is_busy & (pairs > 0))
    step = _CELLS_AT_ONCE // max(left.shape[0], right.shape[0]) + 1
    jobs = [(busy[start : start + step], True) for start in range(0, len(busy), step)]
    jobs += [(quiet[run], False) for run in column_runs(pairs[quiet], _PAIRS_AT_ONCE)]

    def multiply(job: tuple[Ints, bool]) -> Floats:
        columns, dense = job
        first = left[:, columns].toarray() if dense else left[:, columns]
        if same:
            return np.asarray(first @ first.T) if dense else _upper_products(first)
        second = right[:, columns]
        return first @ second.toarray().T if dense else _sparse_product(first.tocsr(), second.T)

    result = np.zeros((left.shape[0], right.shape[0]), np.float32)
    large = pairs.sum() > _PAIRS_AT_ONCE
    for done, added in enumerate(in_threads(multiply, jobs) if large else map(multiply, jobs), 1):
        result += added
        progress(done / len(jobs), "Comparing texts")
    return np.triu(result) + np.triu(result, 1).T if same else result


def _upper_products(table: Sparse) -> Floats:
    """`table @ table.T`, dense, with most of what lies below the diagonal left as 0."""
    result, by_row = np.zeros((table.shape[0], table.shape[0]), np.float32), table.tocsr()
    for start, end in pairwise(np.linspace(0, len(result), _STRIPS + 1, dtype=int)):
        result[start:end, start:] = _sparse_product(by_row[start:end], table[start:].T)
    return result


def _sparse_product(left: Sparse, right: Sparse) -> Floats:
    """`left @ right`, dense, for tables stored by row.

    Each entry of `left` scales a row of `right`, and `toarray` adds those up. SciPy's own product
    takes twice as long, and scikit-learn's holds the interpreter's lock.
    """
    result = np.zeros((left.shape[0], right.shape[1]), np.float32)
    sizes = np.diff(right.indptr)[left.indices]
    ends = np.insert(np.cumsum(sizes), 0, 0)[left.indptr]
    for rows in column_runs(np.diff(ends), _PAIRS_IN_CACHE):
        bounds = slice(rows.start, rows.stop + 1)
        entries = slice(left.indptr[rows.start], left.indptr[rows.stop])
        taken = right[left.indices[entries]]
        values = np.repeat(left.data[entries].astype(np.float32), sizes[entries])
        values *= taken.data
        places = taken.indices, (ends[bounds] - ends[rows.start]).astype(np.int32)
        sparse.csr_array((values, *places), result[rows].shape).toarray(out=result[rows])
    return result


def times_dense(table: Sparse, matrix: Table, rows: Ints | None = None) -> Floats:
    """`table @ matrix[rows]`. Much-used columns are multiplied as dense ones, which is faster."""

    def taken(columns: Ints | slice) -> Floats:
        return matrix[columns if rows is None else rows[columns]].astype(np.float32, copy=False)

    table, height = table.tocsc(), table.shape[0]
    if table.nnz * matrix.shape[1] < _PAIRS_AT_ONCE // 10:
        return np.asarray(table @ taken(slice(None)))
    is_busy = rows_using(table) > _DENSE_SHARE * height
    busy, quiet = np.flatnonzero(is_busy), np.flatnonzero(~is_busy)
    result = table[:, quiet].tocsr() @ taken(quiet)
    step = _CELLS_AT_ONCE // height + 1
    for start in range(0, len(busy), step):
        columns = busy[start : start + step]
        result += table[:, columns].toarray() @ taken(columns)
    return np.asarray(result)


def narrowed(counts: Ints | Floats) -> Ints:
    """The counts in the smallest type that holds them. They are most of a large case's memory."""
    return counts.astype(np.min_scalar_type(int(counts.max(initial=0))))


def entries_of(ends: Ints, columns: Ints) -> tuple[Ints, Ints]:
    """Where these columns' entries stand in a table stored by column, and how many each has.

    `ends` is the table's `indptr`. Column -1 has no entries.
    """
    sizes = np.where(columns >= 0, ends[columns + 1] - ends[columns], 0)
    skipped = ends[columns] - np.cumsum(sizes) + sizes
    return np.arange(sizes.sum()) + np.repeat(skipped, sizes), sizes


def pack(groups: Ints, words: Ints, size: float) -> Ints:
    """Each row's piece, when a group's neighbouring rows are joined up to about `size` words."""
    pieces, piece, held, last = [], -1, 0, None
    for group, length in zip(groups.tolist(), words.tolist(), strict=True):
        if group != last or held + length / 2 > size:
            piece, held = piece + 1, 0
        held, last = held + length, group
        pieces.append(piece)
    return np.array(pieces)


def split_evenly(groups: Ints, words: Ints, size: float) -> Ints:
    """As `pack`, for groups that stand in order, but a group's pieces are about equally long."""
    totals = np.maximum(np.bincount(groups, words), 1)
    pieces = np.maximum(1, np.round(totals / size)).astype(int)
    before = np.cumsum(words) - words / 2
    before -= (np.cumsum(words) - words)[np.searchsorted(groups, groups)]
    within = np.minimum(before / totals[groups] * pieces[groups], pieces[groups] - 1).astype(int)
    return np.unique((np.cumsum(pieces) - pieces)[groups] + within, return_inverse=True)[1]


def unit(vectors: Floats) -> Floats:
    """The vectors (along the last axis) scaled to length 1."""
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9))
