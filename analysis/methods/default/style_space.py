"""Nearness in the background's style space."""

from dataclasses import dataclass

import numpy as np

from analysis.arrays import Floats
from analysis.background.model import current
from analysis.background.placing import Placed, placed
from analysis.corpus.lineup import Lineup
from analysis.features.counting import Counts, find
from analysis.features.tables import scale_rows, unit
from analysis.features.tf_idf import tf_idf
from analysis.methods.default.explaining import Linear
from analysis.runtime.progress import Progress


@dataclass(frozen=True)
class StyleSpace:
    """The candidates' mean places in the style space.

    A text's score is the mean of its pieces' cosines with the candidate's place.
    """

    profiles: Floats  # candidates × dimensions, each of length 1

    @classmethod
    def fit(cls, known: Placed, lineup: Lineup) -> "StyleSpace":
        return cls(unit(known.by_writer(lineup)[: lineup.candidates] @ known.places))

    def score(self, notes: Counts, progress: Progress) -> Floats:
        """Texts × candidates × 1."""
        places = notes.averaging @ unit(placed(current(), notes).places)
        return np.asarray(places @ self.profiles.T)[..., None]

    def explainer(self, notes: Counts) -> Linear:
        """What each n-gram of these texts adds to the score."""
        style = current().style_map
        rows = find(notes.keys, style.keys)
        columns = np.flatnonzero(rows >= 0)
        vectors = tf_idf(notes.table[:, columns], style.idf[rows[columns]])
        directions = style.directions[rows[columns]]
        lengths = np.linalg.norm(vectors @ directions - style.origin, axis=1) + 1e-9

        def for_lead(lead: Floats) -> Floats:
            added = np.zeros((1, 1, len(notes.keys)), np.float32)
            added[0, 0, columns] = directions @ (lead @ self.profiles)
            return added

        values = np.zeros((1, notes.averaging.shape[0], len(notes.keys)), np.float32)
        values[0][:, columns] = (notes.averaging @ scale_rows(vectors, 1 / lengths)).toarray()
        return Linear(values, for_lead)
