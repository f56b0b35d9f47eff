"""A labelled corpus, counted."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from analysis.arrays import Ints, Keys, Sparse
from analysis.features.counting import PIECE_WORDS, Counts, count, in_columns
from analysis.features.ngrams import WORDS, Scheme, columns_of
from analysis.features.tables import combine_rows, rows_using, sums
from analysis.runtime.progress import Progress


@dataclass(frozen=True)
class Member:
    """One writer of the population."""

    kind: int  # which kind of writing: blogs, forum posts, mail...
    texts: tuple[str, ...]  # folded, earliest first
    topic: str | None  # the one that they mostly write in


@dataclass(frozen=True)
class Population:
    """Some members' n-gram counts, with one row for each piece of about 100 words."""

    members: Sequence[Member]
    counts: Counts
    writer_of: Ints  # one a row

    @classmethod
    def of(cls, members: Sequence[Member], scheme: Scheme, progress: Progress) -> "Population":
        texts = [text for member in members for text in member.texts]
        counts = count(texts, scheme, PIECE_WORDS, progress)
        writers = np.repeat(np.arange(len(members)), [len(member.texts) for member in members])
        return cls(members, counts, writers[counts.text_of])

    @cached_property
    def by_row(self) -> Sparse:
        """The table of counts, for drawing rows."""
        return self.counts.table.tocsr()

    @cached_property
    def word_columns(self) -> Ints:
        return columns_of(self.counts.keys, WORDS, 1, 1)

    def users(self, group_of: Ints) -> Ints:
        """How many groups of rows have each n-gram."""
        return rows_using(combine_rows(sums(group_of), self.counts.table))

    def keeping(self, keys: Keys) -> "Population":
        """A copy that counts only these n-grams."""
        counts = replace(self.counts, keys=keys, table=in_columns(self.counts, keys))
        return replace(self, counts=counts)
