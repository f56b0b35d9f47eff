"""The writers and documents that take part in one fit."""

from dataclasses import dataclass

import numpy as np

from analysis.arrays import Bools, Ints
from analysis.corpus.writings import Corpus


@dataclass(frozen=True)
class Lineup:
    """The writer of each row of a table of counts, numbered anew for one fit."""

    writer_of: Ints  # one a row of the counts; negative where the row is held out
    candidates: int  # the first so many writers; the rest are reference writers

    @classmethod
    def of(cls, corpus: Corpus, kept: Bools, text_of: Ints) -> "Lineup":
        """The writers of the kept documents. `text_of` has each row's document."""
        writer_of = np.full(len(kept), -1)
        writer_of[kept] = np.unique(corpus.writer_of[kept], return_inverse=True)[1]
        return cls(writer_of[text_of], len(corpus.candidates_in(kept)))

    @property
    def writers(self) -> int:
        return int(self.writer_of.max()) + 1
