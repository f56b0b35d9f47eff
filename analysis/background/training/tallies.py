"""Counting a population into `Frequencies`."""

from collections.abc import Sequence

import numpy as np

from analysis.arrays import Floats, Ints, Keys
from analysis.background.frequencies import FEWEST_WRITERS, Frequencies, listing
from analysis.background.training.population import Population
from analysis.features.tables import combine_rows, presence, rows_using, sums

MOST_NGRAMS = 1_200_000  # keeps the model's file small
_PRIOR_WORDS = 200_000  # how much text the pooled rate counts for beside a kind's own


def shared_ngrams(counted: Sequence[tuple[Keys, Ints]]) -> tuple[Keys, Ints]:
    """The n-grams that enough writers share for none to be identified by one, and their users.

    `counted` has each kind's n-grams, with the number of its writers who use each.
    """
    keys, users = map(np.concatenate, zip(*counted, strict=True))
    order = np.argsort(keys)
    keys, firsts = np.unique(keys[order], return_index=True)
    users = np.add.reduceat(users[order], firsts)
    kept = users >= max(FEWEST_WRITERS, np.sort(users)[-MOST_NGRAMS - 1 :][0] + 1)
    return keys[kept], users[kept]


def tally(population: Population) -> Floats:
    """One kind's counts, as 9 × n-grams.

    The rows are its writers and its words in all; then each n-gram's uses, users, users in both
    halves of their writing, documents and pieces; and pairs of writers on one topic who share it,
    as found and as expected by chance.
    """
    counts, writer = population.counts, population.writer_of
    document_words = np.bincount(counts.text_of, counts.words)
    middle = (np.cumsum(document_words) - document_words / 2)[counts.text_of]
    words = np.bincount(writer, counts.words)
    later = middle > (np.cumsum(words) - words / 2)[writer]
    first, second = (population.users(np.where(half, writer, -1)) for half in (~later, later))
    whole = combine_rows(sums(writer), counts.table)
    users = rows_using(whole)
    topic_of = np.unique([one.topic or "" for one in population.members], return_inverse=True)[1]
    on_topic, sizes = combine_rows(sums(topic_of), presence(whole)), np.bincount(topic_of)
    pairs = len(words) * (len(words) - 1)
    return np.stack(
        np.broadcast_arrays(
            len(words),
            words.sum(),
            whole.sum(axis=0),
            users,
            first + second - users,
            population.users(counts.text_of),
            rows_using(counts.table),
            # Writers' partners on their own topic who share it, as found and by chance.
            (1 / sizes) @ (on_topic.power(2) - on_topic),
            (sizes - 1).sum() * (users * (users - 1.0)) / pairs,
        ),
        dtype=float,
    )


def frequencies(keys: Keys, kinds: Sequence[Floats], fewest: float = FEWEST_WRITERS) -> Frequencies:
    """Pool each kind's `tally`, and list the n-grams that have at least `fewest` users."""
    tallied = np.sum(kinds, axis=0)
    listed = tallied[3] >= fewest
    writers, words, uses, users, in_both_halves, documents, pieces, *on_topic = tallied[:, listed]
    in_one_half = (users + in_both_halves) / 2
    by_chance = in_one_half / writers
    loyalty = ((in_both_halves + 0.5) / (in_one_half + 5) - by_chance) / (1.02 - by_chance)
    rate = uses / words
    ratios = (
        rate,
        users / writers,
        np.exp(loyalty),
        documents / users,
        uses / documents,
        uses / pieces,
        (on_topic[0] + 0.3) / (on_topic[1] + 0.3),
    )
    by_kind = [(own[2, listed] / rate + _PRIOR_WORDS) / (own[1, 0] + _PRIOR_WORDS) for own in kinds]
    return listing(keys[listed], *(np.log(own).T.astype(np.float32) for own in (ratios, by_kind)))
