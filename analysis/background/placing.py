"""Where pieces of text stand in the background's style space, and among its kinds of writing."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from analysis.arrays import Floats, Ints, Sparse
from analysis.background.model import Background
from analysis.corpus.lineup import Lineup
from analysis.features.counting import Counts, find
from analysis.features.tables import column_runs, join_rows, means, times_dense
from analysis.features.tf_idf import weighted
from analysis.runtime.progress import Progress, silent
from analysis.runtime.threads import in_threads

_ENTRIES_AT_ONCE = 4_000_000


@dataclass(frozen=True)
class Placed:
    """Pieces of text, projected into the style space and classified by kind of writing."""

    first_rows: Ints  # of each piece, in the counts
    places: Floats  # pieces × dimensions
    log_odds: Floats  # pieces × (each kind of writing, then machine prose)

    @property
    def kind_shares(self) -> Floats:
        """Pieces × kinds of writing: the probability of each."""
        log_odds = self.log_odds[:, :-1]
        odds = np.exp(log_odds - log_odds.max(axis=1, keepdims=True))
        return np.asarray(odds / odds.sum(axis=1, keepdims=True))

    def by_writer(self, lineup: Lineup) -> Sparse:
        """Writers × pieces. Multiplying by it gives the mean of each writer's pieces."""
        return means(lineup.writer_of[self.first_rows])


def place(
    background: Background, counts: Counts, piece_of: Ints, progress: Progress = silent
) -> Placed:
    """Project the counted pieces. `piece_of` joins neighbouring rows of the counts into pieces."""
    style, kinds, pieces = background.style_map, background.kinds, int(piece_of[-1]) + 1
    columns = find(style.keys, counts.keys)
    shared = np.flatnonzero(columns >= 0)
    sizes = counts.table.indptr[columns[shared] + 1] - counts.table.indptr[columns[shared]]
    runs = [shared[run] for run in column_runs(sizes, _ENTRIES_AT_ONCE)]

    def project(own: Ints) -> Floats:
        """A few n-grams at a time, so that a large case's table is never copied whole."""
        table = counts.table[:, columns[own]]
        table = join_rows(table, piece_of) if pieces < len(piece_of) else table
        table = weighted(table, style.idf[own])
        squares = np.bincount(table.indices, np.square(table.data), pieces).astype(np.float32)
        in_style, in_kinds = times_dense(table, style.directions, own), table @ kinds.weights[own]
        return np.column_stack([in_style, in_kinds, squares])

    total = np.zeros((pieces, len(style.origin) + len(kinds.intercepts) + 1), np.float32)
    for done, added in enumerate(in_threads(project, runs), 1):
        total += added
        progress(done / len(runs), "Placing styles")
    places, log_odds = np.hsplit(
        total[:, :-1] / (np.sqrt(total[:, -1:]) + 1e-9), [len(style.origin)]
    )
    first_rows = np.unique(piece_of, return_index=True)[1]
    return Placed(first_rows, places - style.origin, log_odds + kinds.intercepts)


_PLACED: WeakKeyDictionary[Counts, Placed] = WeakKeyDictionary()


def placed(background: Background, notes: Counts) -> Placed:
    """As `place`, with each row as a piece. It is remembered, as scores and conditions need it."""
    if notes not in _PLACED:
        _PLACED[notes] = place(background, notes, np.arange(len(notes.words)))
    return _PLACED[notes]
