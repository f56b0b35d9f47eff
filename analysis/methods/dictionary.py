"""The scorer of every method that adds up a weight for each feature in the text."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from analysis.arrays import Floats, Keys, Sparse
from analysis.features.counting import find
from analysis.features.tally import Finder, Tally, counted, in_batches, stacked
from analysis.methods.protocol import Contributions
from analysis.runtime.progress import Progress
from analysis.text.tokens import tokenise


@dataclass(frozen=True)
class Dictionaries:
    """Scores a text by adding up the weights that its features have in each dictionary.

    The sum is divided by the text's words, so that texts of all lengths share a scale.
    """

    finder: Finder
    keys: Keys  # sorted
    weights: Sparse  # keys × dictionaries
    mixture: Sparse  # dictionaries × candidates: how much of each goes into a candidate's score

    @classmethod
    def of(
        cls, finder: Finder, dictionaries: Sequence[Tally], mixture: Floats | None = None
    ) -> "Dictionaries":
        """From one row of weights for each dictionary; by default, one dictionary a candidate."""
        rows = stacked(dictionaries)
        mixing = sparse.eye_array(rows.table.shape[0]) if mixture is None else mixture
        return cls(finder, rows.keys, rows.table.T.tocsr(), sparse.csr_array(mixing))

    def score(self, texts: Sequence[str], progress: Progress) -> Floats:
        scores = []
        for batch in in_batches(texts, progress, "Scoring"):
            counts = counted(self.finder(batch), len(batch)).in_columns(self.keys)
            totals = (counts @ self.weights @ self.mixture).toarray()
            scores.append(totals / np.maximum(tokenise(batch).words, 1)[:, None])
        return np.concatenate(scores)[:, :, None]

    def explain(self, text: str, candidate: int) -> Contributions:
        found = self.finder([text])
        rows = find(found.keys, self.keys)
        listed = rows >= 0
        against = self.mixture @ contrast(self.mixture.shape[1], candidate)
        weights = self.weights[rows[listed]] @ against / max(tokenise([text]).words[0], 1)
        return Contributions(found.starts[listed], found.ends[listed], weights[:, None])


def dictionary(keys: Keys, weights: Floats) -> Tally:
    """One dictionary, as a table of one row. The weights of a repeated key are added."""
    kinds, kind_of = np.unique(keys, return_inverse=True)
    return Tally(kinds, sparse.csr_array(np.bincount(kind_of, weights, len(kinds))[None] * 1.0))


def contrast(candidates: int, candidate: int) -> Floats:
    """One factor a candidate, whose product with scores is one candidate's less the mean.

    An only candidate's score is left as it is.
    """
    signs = np.full(candidates, -1 / candidates if candidates > 1 else 0.0)
    signs[candidate] += 1
    return signs
