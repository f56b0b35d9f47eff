"""Nearness in the background's style space."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from analysis.arrays import Floats
from analysis.background.model import current
from analysis.background.placing import Placed, placed
from analysis.corpus.lineup import Lineup
from analysis.features.counting import Counts, find
from analysis.features.tables import unit
from analysis.features.tf_idf import tf_idf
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

    def explainer(self, note: Counts) -> Callable[[Floats], Floats]:
        """A function from a weight for each candidate to what each n-gram adds to their sum.

        Its result is n-grams × 1.
        """
        style = current().style_map
        rows = find(note.keys, style.keys)
        columns = np.flatnonzero(rows >= 0)
        vectors = tf_idf(note.table[:, columns], style.idf[rows[columns]])
        directions = style.directions[rows[columns]]
        lengths = np.linalg.norm(vectors @ directions - style.origin, axis=1) + 1e-9
        vector = vectors.T @ (1 / lengths / len(lengths))

        def explain(lead: Floats) -> Floats:
            added = np.zeros((len(note.keys), 1), np.float32)
            added[columns, 0] = vector * (directions @ (lead @ self.profiles))
            return added

        return explain
