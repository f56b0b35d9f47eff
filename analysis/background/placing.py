"""Where pieces of text stand in the background's style space, and among its kinds of writing."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from analysis.arrays import Floats, Ints, Sparse
from analysis.background.model import Background
from analysis.corpus.lineup import Lineup
from analysis.features.counting import Counts
from analysis.features.tables import means, sums
from analysis.runtime.progress import Progress, silent
from analysis.runtime.threads import all_in_threads

_PIECES_AT_ONCE = 1_000


@dataclass(frozen=True)
class Placed:
    first_rows: Ints  # of each piece, in the counts
    places: Floats  # pieces × dimensions
    log_odds: Floats  # pieces × (each kind of writing, then machine prose)

    def by_writer(self, lineup: Lineup) -> Sparse:
        """Writers × pieces: the mean of each writer's."""
        return means(lineup.writer_of[self.first_rows])


def place(
    background: Background, counts: Counts, piece_of: Ints, progress: Progress = silent
) -> Placed:
    """`piece_of` joins the rows of the counts into pieces."""
    style, joining = background.style_map, sums(piece_of)
    table = style.table(counts)

    def some(start: int) -> tuple[Floats, Floats]:
        vectors = style.vectors(joining[start : start + _PIECES_AT_ONCE] @ table)
        return style.place(vectors), background.kinds.log_odds(vectors)

    starts = range(0, joining.shape[0], _PIECES_AT_ONCE)
    each = all_in_threads(some, starts, progress, "Placing styles")
    places, log_odds = map(np.concatenate, zip(*each, strict=True))
    first_rows = np.unique(piece_of, return_index=True)[1]
    return Placed(first_rows, places, log_odds)


_PLACED: WeakKeyDictionary[Counts, Placed] = WeakKeyDictionary()


def placed(background: Background, notes: Counts) -> Placed:
    """Each row as a piece. The scores and the conditions both ask, so the answer is remembered."""
    if notes not in _PLACED:
        _PLACED[notes] = place(background, notes, np.arange(len(notes.words)))
    return _PLACED[notes]
