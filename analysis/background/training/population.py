"""A labelled corpus, counted."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from analysis.arrays import Ints
from analysis.features.counting import PIECE_WORDS, Counts, count
from analysis.features.ngrams import Scheme
from analysis.runtime.progress import Progress


@dataclass(frozen=True)
class Member:
    """One writer of the population."""

    kind: int  # which kind of writing: blogs, forum posts, mail...
    texts: tuple[str, ...]  # folded, earliest first
    topic: str | None  # the one that they mostly write in


@dataclass(frozen=True)
class Population:
    members: Sequence[Member]
    counts: Counts  # stored by row, since training draws rows
    writer_of: Ints  # one a row

    @classmethod
    def of(cls, members: Sequence[Member], scheme: Scheme, progress: Progress) -> "Population":
        texts = [text for member in members for text in member.texts]
        counts = count(texts, scheme, PIECE_WORDS, progress)
        writers = np.repeat(np.arange(len(members)), [len(member.texts) for member in members])
        return cls(members, replace(counts, table=counts.table.tocsr()), writers[counts.text_of])

    @property
    def kinds(self) -> Ints:
        """One a writer."""
        return np.array([member.kind for member in self.members])
