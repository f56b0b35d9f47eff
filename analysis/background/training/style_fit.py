"""Fitting the style map: a piece should land nearer its writer's other pieces than another's."""

from dataclasses import dataclass

import numpy as np
from scipy.special import softmax

from analysis.arrays import Floats, Ints, Keys, Sparse
from analysis.background.style_map import StyleMap
from analysis.background.training.adam import Adam
from analysis.features.tables import unit
from analysis.runtime.progress import Progress

DIMENSIONS = 256
_WRITERS_AT_ONCE = 512
_PROFILE_PIECES = 4
_DROPPED = 0.4  # of a piece's n-grams at each step, so that the map cannot learn the piece by heart
_SHARPNESS = 25


@dataclass(frozen=True)
class Pieces:
    """A population's pieces, as tf-idf vectors of its most widely used n-grams."""

    keys: Keys
    idf: Floats
    vectors: Sparse
    writer_of: Ints  # one a piece, in order
    kinds: Ints  # one a writer


def fit_style_map(
    population: Pieces, steps: int, random: np.random.Generator, progress: Progress
) -> StyleMap:
    """Fit the map by a contrastive loss, in which the batch's other writers are the negatives."""
    table, kinds = population.vectors, population.kinds
    average = table.T @ np.full(table.shape[0], 1 / table.shape[0], np.float32)
    pieces = np.bincount(population.writer_of)
    firsts = np.cumsum(pieces) - pieces
    usable = np.flatnonzero(pieces > _PROFILE_PIECES)

    directions = random.normal(0, 0.02, (table.shape[1], DIMENSIONS)).astype(np.float32)
    descent = Adam([directions], steps, rate=4e-3, decay=0.15)
    for step in range(steps):
        progress(step / steps, "Fitting the style map")
        # Writers of one kind together, or the map would learn to tell blogs from forums.
        peers = usable[kinds[usable] == kinds[random.choice(usable)]]
        writers = random.choice(peers, min(len(peers), _WRITERS_AT_ONCE), replace=False)
        own = pieces[writers, None]
        # The pieces next to the note's are often of the same document, so they are passed over.
        apart = 2 + random.integers(own - 3, size=(len(writers), _PROFILE_PIECES))
        chosen = (random.integers(own) + np.insert(apart, 0, 0, axis=1)) % own
        batch = table[(firsts[writers, None] + chosen).ravel()]
        batch.data *= (random.random(batch.nnz, np.float32) > _DROPPED) / np.float32(1 - _DROPPED)
        batch.eliminate_zeros()
        places = batch @ directions - average @ directions
        slope = _slope(places.reshape(len(writers), -1, DIMENSIONS)).reshape(places.shape)
        descent.step([batch.T.tocsr() @ slope - np.outer(average, slope.sum(axis=0))])
    return StyleMap(population.keys, population.idf, directions, average @ directions)


def _slope(places: Floats) -> Floats:
    """The gradient of the loss in matching notes to profiles and back, by cosine.

    `places` and the result are writers × (a note, then the profile's pieces) × dimensions.
    """
    notes, profiles = places[:, 0], places[:, 1:].mean(axis=1)
    likeness = _SHARPNESS * unit(notes) @ unit(profiles).T
    error = (
        softmax(likeness, axis=0)
        + softmax(likeness, axis=1)
        - 2 * np.eye(len(notes), dtype=np.float32)
    )
    slope = np.empty_like(places)
    slope[:, 0] = _through_unit(notes, error @ unit(profiles))
    slope[:, 1:] = _through_unit(profiles, error.T @ unit(notes))[:, None] / _PROFILE_PIECES
    return slope


def _through_unit(vectors: Floats, slope: Floats) -> Floats:
    """The gradient for some vectors, from that for the same vectors scaled to length 1."""
    along = (slope * unit(vectors)).sum(axis=1, keepdims=True) * unit(vectors)
    return np.asarray((slope - along) / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9))
