"""Fitting the style map: a piece should land nearer its writer's other pieces than another's."""

import numpy as np
from scipy.special import softmax

from analysis.arrays import Floats
from analysis.background.style_map import StyleMap, tf_idf
from analysis.background.training.adam import Adam
from analysis.background.training.population import Population
from analysis.features.counting import PIECE_WORDS
from analysis.features.ngrams import is_longest
from analysis.features.tables import pack, rows_using, sums, unit
from analysis.runtime.progress import Progress

DIMENSIONS = 192
_NGRAMS = 40_000
_WRITERS_AT_ONCE = 512
_PROFILE_PIECES = 4
_DROPPED = 0.4  # of a piece's n-grams at each step, so that the map cannot learn the piece by heart
_SHARPNESS = 25


def fit_style_map(
    population: Population, steps: int, random: np.random.Generator, progress: Progress
) -> StyleMap:
    counts = population.counts
    users = rows_using(sums(population.writer_of) @ counts.table) * ~is_longest(counts.keys)
    columns = np.sort(np.argsort(-users, kind="stable")[: min(_NGRAMS, np.count_nonzero(users))])
    piece_of = pack(population.writer_of, counts.words, PIECE_WORDS)
    table = sums(piece_of) @ counts.table[:, columns]
    idf = (np.log(table.shape[0] / rows_using(table)) + 1).astype(np.float32)
    table = tf_idf(table, idf)
    average = table.mean(axis=0).astype(np.float32)

    pieces = np.bincount(population.writer_of[np.unique(piece_of, return_index=True)[1]])
    firsts, kinds = np.cumsum(pieces) - pieces, population.kinds
    usable = np.flatnonzero(pieces > _PROFILE_PIECES)
    directions = random.normal(0, 0.02, (len(columns), DIMENSIONS)).astype(np.float32)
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
    return StyleMap(counts.keys[columns], idf, directions, average @ directions)


def _slope(places: Floats) -> Floats:
    """Of the loss in matching notes to profiles and profiles to notes, by cosine."""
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
    along = (slope * unit(vectors)).sum(axis=1, keepdims=True) * unit(vectors)
    return np.asarray((slope - along) / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9))
