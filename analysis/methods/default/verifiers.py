"""Linear verifiers as weighted sums of the pieces that they were fitted on, by either solver."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from analysis.arrays import Floats, Ints, Keys, Sparse
from analysis.features.counting import Counts
from analysis.features.ngrams import family_of, family_runs
from analysis.features.tables import products
from analysis.features.tf_idf import scaled, weighted
from analysis.methods.default.part import Explainer, by_family
from analysis.runtime.progress import Progress, shared_out

Vectoriser = Callable[[Counts], tuple[Sparse, Ints, Ints]]
"""Texts × the n-grams that the pieces also have; and their columns there and in `Counts`."""


def vectors(table: Sparse, keys: Keys, idf: Floats, shares: Floats) -> Sparse:
    """Sublinear tf-idf, with each family of n-grams scaled to its share of the squared length."""
    return scaled(weighted(table, idf), family_of(keys), shares)


@dataclass(frozen=True)
class VerifierBlock:
    pieces: Sparse  # pieces × n-grams, by column
    shares: Floats  # pieces × candidates
    origin: Floats  # candidates × families: what the average piece scores

    @classmethod
    def of(cls, pieces: Sparse, keys: Keys, shares: Floats, average: Floats) -> "VerifierBlock":
        """`average` is each piece's part in the average piece."""
        centre = pieces.T @ average.astype(np.float32)
        family = family_of(keys)
        each = (pieces @ (centre * (family == n)) for n in range(len(family_runs(keys))))
        return cls(pieces, shares, np.stack([own @ shares for own in each], axis=1))


@dataclass(frozen=True)
class FittedVerifiers:
    vectoriser: Vectoriser
    blocks: Sequence[VerifierBlock]

    def score(self, notes: Counts, progress: Progress) -> Floats:
        table, columns, shared = self.vectoriser(notes)
        runs = family_runs(notes.keys[shared])
        scores = []
        for block, step in shared_out(self.blocks, progress):
            each = [
                products(table[:, run], block.pieces[:, columns[run]], own) @ block.shares
                for run, own in shared_out(runs, step)
            ]
            scores.append(np.stack(each, axis=-1) - block.origin)
        return np.hstack(scores)

    def explainer(self, note: Counts) -> Explainer:
        table, columns, shared = self.vectoriser(note)
        pieces = [block.pieces[:, columns] for block in self.blocks]
        ends = np.cumsum([len(block.origin) for block in self.blocks])

        def explain(lead: Floats) -> Floats:
            leads = np.split(lead.astype(np.float32), ends[:-1])
            each = zip(self.blocks, leads, pieces, strict=True)
            added = np.zeros(len(note.keys))
            added[shared] = table.toarray()[0] * sum(b.shares @ own @ met for b, own, met in each)
            return by_family(added, note.keys)

        return explain
