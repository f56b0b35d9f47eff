"""Counting a population into `Frequencies`."""

from dataclasses import replace

import numpy as np

from analysis.arrays import Bools, Floats, Keys
from analysis.background.frequencies import FEWEST_WRITERS, UNLISTED, Frequencies
from analysis.background.training.population import Population
from analysis.features.tables import rows_using, sums

MOST_NGRAMS = 1_000_000  # keeps the model's file small


def shared_only(population: Population) -> Population:
    """Without the n-grams that few writers use: those could identify them."""
    counts = population.counts
    users = rows_using(sums(population.writer_of) @ counts.table)
    fewest = max(FEWEST_WRITERS, np.sort(users)[-MOST_NGRAMS - 1 :][0] + 1)
    kept = np.flatnonzero(users >= fewest)
    shared = replace(counts, keys=counts.keys[kept], table=counts.table[:, kept])
    return replace(population, counts=shared)


def tally(population: Population, chosen: Bools) -> Floats:
    """For the chosen writers: their number and words, then five counts of each n-gram."""
    counts, writer = population.counts, population.writer_of
    rows = chosen[writer]
    document_words = np.bincount(counts.text_of, counts.words)
    middle = (np.cumsum(document_words) - document_words / 2)[counts.text_of]
    words = np.bincount(writer, counts.words)
    later = middle > (np.cumsum(words) - words / 2)[writer]
    first, second = (
        sums(np.where(rows & half, writer, -1), len(words)) @ counts.table
        for half in (~later, later)
    )
    whole = first + second
    return np.stack(
        np.broadcast_arrays(
            chosen.sum(),
            counts.words[rows].sum(),
            whole.sum(axis=0),
            rows_using(whole),
            rows_using(first) + rows_using(second) - rows_using(whole),
            rows_using(sums(np.where(rows, counts.text_of, -1)) @ counts.table),
            rows_using(counts.table[np.flatnonzero(rows)]),
        ),
        dtype=float,
    )


def frequencies(keys: Keys, tallied: Floats, fewest: float = FEWEST_WRITERS) -> Frequencies:
    listed = tallied[3] >= fewest
    writers, words, uses, users, in_both_halves, documents, pieces = tallied[:, listed]
    in_one_half = (users + in_both_halves) / 2
    by_chance = in_one_half / writers
    loyalty = ((in_both_halves + 0.5) / (in_one_half + 5) - by_chance) / (1.02 - by_chance)
    ratios = (
        uses / words,
        users / writers,
        np.exp(loyalty),
        documents / users,
        uses / documents,
        uses / pieces,
    )
    measures = np.log(np.stack(ratios, axis=1))
    return Frequencies(keys[listed], np.concatenate([measures, UNLISTED], dtype=np.float32))
