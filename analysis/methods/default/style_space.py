"""Nearness in the background's style space."""

from dataclasses import dataclass

import numpy as np

from analysis.arrays import Floats
from analysis.background.style_map import StyleMap, tf_idf
from analysis.corpus.writings import Corpus
from analysis.features.counting import PIECE_WORDS, Counts
from analysis.features.tables import means, pack, sums, unit
from analysis.methods.default.part import Explainer, Lineup
from analysis.runtime.progress import Progress
from analysis.runtime.threads import all_in_threads

_DAMPING = 0.35  # of the directions in which this case's writers vary from piece to piece
_PIECES_AT_ONCE = 1_000


class StyleSpace:
    def __init__(
        self, corpus: Corpus, counts: Counts, style_map: StyleMap, progress: Progress
    ) -> None:
        groups = corpus.group_of[counts.text_of]
        piece_of = pack(groups, counts.words, PIECE_WORDS)
        self._map = style_map
        self._first_rows = np.unique(piece_of, return_index=True)[1]
        progress(0, "Placing styles")
        table, joining = style_map.table(counts), sums(piece_of)

        def place(start: int) -> Floats:
            return style_map.place(joining[start : start + _PIECES_AT_ONCE] @ table)

        starts = range(0, joining.shape[0], _PIECES_AT_ONCE)
        self._places = np.concatenate(all_in_threads(place, starts, progress, "Placing styles"))

    def fit(self, lineup: Lineup, progress: Progress) -> "FittedStyleSpace":
        writer_of = lineup.writer_of[self._first_rows]
        kept = writer_of >= 0
        profiles = means(writer_of) @ self._places
        wandering = self._places[kept] - profiles[writer_of[kept]]
        spread = (wandering.T @ wandering).astype(float)
        sizes, axes = np.linalg.eigh(spread / (np.trace(spread) / len(spread) + 1e-9))
        damp = axes / np.sqrt(1 + _DAMPING * sizes)
        # What all the case's writers share is the kind of writing, and tells none of them apart.
        centre = profiles.mean(axis=0) * (lineup.writers - 1) / (lineup.writers + 3)
        return FittedStyleSpace(
            self._map, centre, damp, unit((profiles[: lineup.candidates] - centre) @ damp)
        )


@dataclass(frozen=True)
class FittedStyleSpace:
    style_map: StyleMap
    centre: Floats
    damp: Floats
    profiles: Floats

    def _places(self, notes: Counts) -> Floats:
        pieces = self.style_map.place(self.style_map.table(notes))
        return np.asarray((notes.averaging @ pieces - self.centre) @ self.damp)

    def score(self, notes: Counts, progress: Progress) -> Floats:
        return unit(self._places(notes)) @ self.profiles.T

    def explainer(self, note: Counts) -> Explainer:
        style = self.style_map
        vector = note.averaging @ tf_idf(style.table(note), style.idf)
        columns = np.searchsorted(note.keys, style.keys[vector.indices])
        scale = vector.data / (np.linalg.norm(self._places(note)) + 1e-9)

        def explain(lead: Floats) -> Floats:
            added = np.zeros(len(note.keys))
            added[columns] = scale * (
                style.directions[vector.indices] @ (self.damp @ (lead @ self.profiles))
            )
            return added

        return explain
