"""Tables of counts for the published methods, whose features are of many sorts.

`counting.count` serves the default method, and knows only the n-grams that the background lists.
Phrases within a sentence, tags, chunks and longer n-grams are counted here.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from analysis.arrays import Bools, Ints, Keys, Sparse
from analysis.features.counting import distinct, find
from analysis.features.ngrams import runs
from analysis.features.tables import sums
from analysis.runtime.progress import Progress, silent
from analysis.text.tokens import batches


@dataclass(frozen=True)
class Features:
    """Every use of some features in a run of texts, with one entry a use in each array."""

    keys: Keys
    text_of: Ints
    starts: Ints  # within the text
    ends: Ints

    def where(self, chosen: Bools | Ints) -> "Features":
        return Features(
            self.keys[chosen], self.text_of[chosen], self.starts[chosen], self.ends[chosen]
        )


@dataclass(frozen=True)
class Tally:
    """A sparse table of texts × features, with the key of each column."""

    keys: Keys  # one a column, sorted
    table: Sparse  # one row a text

    def in_columns(self, keys: Keys) -> Sparse:
        """The table with other columns; features that are not among `keys` are dropped."""
        places = find(self.keys, keys)
        shared = np.flatnonzero(places >= 0)
        kept = self.table if len(shared) == len(places) else self.table[:, shared]
        columns = places[shared].astype(np.int32)[kept.indices]
        return sparse.csr_array((kept.data, columns, kept.indptr), (kept.shape[0], len(keys)))


Finder = Callable[[Sequence[str]], Features]
"""Gives every use of a method's features in some folded texts."""


def ngrams(units: Features, lengths: range, group_of: Ints | None = None) -> Features:
    """N-grams of the units, none of which crosses from one group (or else text) to the next."""
    parts = runs(units.keys, units.text_of if group_of is None else group_of, lengths)
    keys, firsts, lasts = map(np.concatenate, zip(*parts, strict=True))
    return Features(keys, units.text_of[firsts], units.starts[firsts], units.ends[lasts])


def counted(found: Features, texts: int) -> Tally:
    """The table of counts of these uses, with a row for each of so many texts."""
    keys, columns = np.unique(found.keys, return_inverse=True)
    places = found.text_of.astype(np.int32), columns.astype(np.int32)
    table = sparse.csc_array((np.ones(len(columns), np.float32), places), (texts, len(keys)))
    return Tally(keys, table.tocsr())


def stacked(parts: Sequence[Tally]) -> Tally:
    """The tables one under another, with a column for every feature of any of them."""
    keys = distinct(np.concatenate([part.keys for part in parts]))
    return Tally(keys, sparse.vstack([part.in_columns(keys) for part in parts], format="csr"))


def in_batches(texts: Sequence[str], progress: Progress, doing: str) -> Iterator[Sequence[str]]:
    """The texts in batches that fit the processor's cache, with progress before each."""
    for run in batches(texts):
        progress(run.start / len(texts), doing)
        yield texts[run]


def tally(
    texts: Sequence[str], finder: Finder, keys: Keys | None = None, progress: Progress = silent
) -> Tally:
    """How often each feature occurs in each text; given `keys`, those features alone."""
    parts: Iterable[Tally] = (
        counted(finder(batch), len(batch)) for batch in in_batches(texts, progress, "Counting")
    )
    if keys is None:
        return stacked(list(parts))
    return Tally(keys, sparse.vstack([part.in_columns(keys) for part in parts], format="csr"))


def summed(table: Sparse, group_of: Ints) -> Sparse:
    """One row for each group that is present, in order: the sum of its rows."""
    return sums(np.unique(group_of, return_inverse=True)[1]) @ table
