"""Mock cases, drawn from a population, on which the network is trained."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from analysis.arrays import Bools, Floats, Ints, Keys, Sparse
from analysis.background.network import MOST_OTHERS
from analysis.background.training.population import Population
from analysis.features.tables import presence, rows_using, sums

FEWEST_WORDS = 700
_WRITERS = (1, 2, 3, 5, 5, 5, 5, 8, 20, 60, 150, MOST_OTHERS)
_KNOWN_WORDS = (200, 400, 800, 1_500, 2_500, 5_000)
_NOTE_WORDS = (25, 50, 100, 100, 100, 150)
_SUSPECTS = 5  # scored at once; a larger case's other writers only add to the counts
_OUTSIDERS = 3


@dataclass(frozen=True)
class MockCase:
    """A few suspects' counts and some notes with known answers, over the notes' n-grams."""

    kind: int
    columns: Ints  # the notes' n-grams, among the population's
    times: Floats  # suspects × n-grams
    documents: Floats
    in_words: Floats  # suspects × 1
    in_documents: Floats
    all_times: Floats  # of all the case's writers
    all_users: Floats
    all_words: float
    notes: Sparse
    note_words: Ints
    truth: Bools  # notes × suspects
    word_keys: Keys  # the words in the known writings...
    word_uses: Floats  # ...and how often each is used


def mock_cases(population: Population, random: np.random.Generator) -> Iterator[MockCase]:
    """An endless stream of cases of every size, each within one kind of writing."""
    members = population.members
    rows = np.split(
        np.arange(len(population.writer_of)), np.flatnonzero(np.diff(population.writer_of)) + 1
    )
    of_kind = {
        kind: [n for n, one in enumerate(members) if one.kind == kind]
        for kind in {member.kind for member in members}
    }
    while True:
        first = members[int(random.integers(len(members)))]
        peers = of_kind[first.kind]
        on_topic = [number for number in peers if members[number].topic == first.topic]
        wanted = random.choice(_WRITERS)
        if len(on_topic) >= 12 and wanted < MOST_OTHERS and random.random() < 0.6:
            peers = on_topic
        size = min(wanted + _OUTSIDERS, len(peers))
        drawn = [
            rows[number][:: random.choice((1, -1))] for number in random.choice(peers, size, False)
        ]
        yield from _cases(population, first.kind, drawn, random)


def _divide(
    population: Population, rows: Ints, known_words: int, random: np.random.Generator
) -> tuple[list[Ints], Ints]:
    """Two notes from one end of a writer's rows, and known text from the other end."""
    words, document = population.counts.words, population.counts.text_of
    notes = []
    for wanted in random.choice(_NOTE_WORDS, 2):
        note = rows[: np.searchsorted(np.cumsum(words[rows]), 0.8 * wanted) + 1]
        rest = rows[~np.isin(document[rows], document[note])]
        if words[rest].sum() >= min(_KNOWN_WORDS):
            notes.append(note)
            rows = rest
    rows = rows[::-1]
    return notes, rows[: np.searchsorted(np.cumsum(words[rows]), known_words) + 1]


def _cases(
    population: Population, kind: int, drawn: Sequence[Ints], random: np.random.Generator
) -> Iterator[MockCase]:
    counts = population.counts
    equal = random.random() < 0.6
    amounts = (
        random.choice(_KNOWN_WORDS[1:], 1) if equal else random.choice(_KNOWN_WORDS, len(drawn))
    )
    notes, known = zip(
        *(
            _divide(population, rows, words, random)
            for rows, words in zip(drawn, np.resize(amounts, len(drawn)), strict=True)
        ),
        strict=True,
    )
    writers = len(drawn) - _OUTSIDERS
    rows = np.concatenate(known[:writers])
    writer_of = np.repeat(np.arange(writers), [len(own) for own in known[:writers]])
    _, firsts, document_of = np.unique(counts.text_of[rows], return_index=True, return_inverse=True)
    words = np.bincount(writer_of, counts.words[rows]).astype(np.float32)
    document_totals = np.bincount(writer_of[firsts]).astype(np.float32)
    table = population.by_row[rows]
    uses = table[:, population.word_columns].sum(axis=0)
    in_words = counts.keys[population.word_columns[uses > 0]], uses[uses > 0]
    for suspects in np.array_split(np.arange(writers), -(-writers // _SUSPECTS))[:6]:
        asked = [(note, writer) for writer in suspects for note in notes[writer]]
        asked += [(note, -1) for own in notes[writers:] for note in own[:1]]
        if not asked:
            continue
        note_of = np.repeat(np.arange(len(asked)), [len(note) for note, _ in asked])
        note_rows = np.concatenate([note for note, _ in asked])
        columns = np.flatnonzero(np.bincount(population.by_row[note_rows].indices))
        used = table[:, columns]
        times = sums(writer_of) @ used
        documents = sums(writer_of[firsts]) @ presence(sums(document_of) @ used)
        yield MockCase(
            kind,
            columns,
            times[suspects].toarray(),
            documents[suspects].toarray(),
            words[suspects, None],
            document_totals[suspects, None],
            times.sum(axis=0),
            rows_using(times).astype(np.float32),
            float(words.sum()),
            sums(note_of) @ population.by_row[note_rows][:, columns],
            np.bincount(note_of, counts.words[note_rows]).astype(int),
            np.array([writer for _, writer in asked])[:, None] == suspects,
            *in_words,
        )
