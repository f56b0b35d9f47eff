"""Nearness in the background's style space."""

from dataclasses import dataclass

import numpy as np

from analysis.arrays import Floats
from analysis.background.model import Background
from analysis.background.placing import Placed, placed
from analysis.corpus.lineup import Lineup
from analysis.features.counting import Counts
from analysis.features.tables import unit
from analysis.methods.default.part import Explainer
from analysis.runtime.progress import Progress


@dataclass(frozen=True)
class StyleSpace:
    background: Background
    known: Placed

    def fit(self, lineup: Lineup, progress: Progress) -> "FittedStyleSpace":
        profiles = self.known.by_writer(lineup)[: lineup.candidates] @ self.known.places
        return FittedStyleSpace(self.background, unit(profiles))


@dataclass(frozen=True)
class FittedStyleSpace:
    """A text's score is the mean of its pieces' cosines with the candidate's mean piece."""

    background: Background
    profiles: Floats  # candidates × dimensions, each of length 1

    def score(self, notes: Counts, progress: Progress) -> Floats:
        places = notes.averaging @ unit(placed(self.background, notes).places)
        return np.asarray(places @ self.profiles.T)[..., None]

    def explainer(self, note: Counts) -> Explainer:
        style = self.background.style_map
        lengths = np.linalg.norm(placed(self.background, note).places, axis=1) + 1e-9
        vector = style.vectors(style.table(note)).T @ (1 / lengths / len(lengths))
        used = np.flatnonzero(vector)
        columns = np.searchsorted(note.keys, style.keys[used])

        def explain(lead: Floats) -> Floats:
            added = np.zeros((len(note.keys), 1))
            added[columns, 0] = vector[used] * (style.directions[used] @ (lead @ self.profiles))
            return added

        return explain
