"""One writer's style measures beside the other writers'."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

import numpy as np

from analysis.arrays import Floats
from analysis.corpus.writings import Writings
from analysis.features.style import measures, richness, typing_habits
from analysis.features.words import pieces
from analysis.runtime.progress import Progress, silent
from analysis.text.language import main_language
from analysis.text.tokens import batches

PIECE_WORDS = 200
"""Richness depends on length, so everyone's is measured on pieces of the same size."""

_MOST_PIECES = 25  # of another writer: enough to place them, and quick with a thousand


@dataclass(frozen=True, slots=True)
class Measure:
    """One measure of a writer's style, and where it lies among the other writers' values."""

    name: str
    value: float
    others_median: float | None  # None where there is no other writer
    others_lowest: float | None
    others_highest: float | None
    others_below: int  # how many of the other writers have a lower value


@dataclass(frozen=True, slots=True)
class Style:
    """All of one writer's measures of style."""

    author: str
    other_writers: int
    measures: tuple[Measure, ...]


def compare(own: Writings, others: Sequence[Writings], progress: Progress = silent) -> Style:
    """Measure one writer's style, and set it beside each of the others'."""
    english = main_language(own.texts[:20]) == "en"
    samples = [_Sample.of(own), *(_Sample.of(other, _MOST_PIECES) for other in others)]
    parts = []
    for batch in batches([sample.whole for sample in samples]):
        progress(batch.start / len(samples), "Measuring the writers")
        parts.append(_measured(samples[batch], english))
    found = []  # without pandas, whose import would add a fifth to the command
    for name in parts[0]:
        value, *values = (round(one, 3) for part in parts for one in part[name].tolist())
        found.append(
            Measure(
                name,
                value,
                round(median(values), 3) if values else None,
                min(values, default=None),
                max(values, default=None),
                sum(other < value for other in values),
            )
        )
    return Style(own.name, len(others), tuple(found))


@dataclass(frozen=True)
class _Sample:
    """The part of a writer's texts that is measured, both uncut and in pieces."""

    whole: str
    pieces: list[str]

    @classmethod
    def of(cls, writer: Writings, most: int | None = None) -> "_Sample":
        text = "\n".join(writer.texts)
        parts, end = pieces(text, PIECE_WORDS)[:most], 0
        for part in parts:
            end = text.index(part, end) + len(part)
        return cls(text[:end], parts)


def _measured(samples: Sequence[_Sample], english: bool) -> dict[str, Floats]:
    """Each measure by name, with one value a sample."""
    # Pieces are cut in mid-sentence, so all but richness is measured on the uncut text.
    whole = [sample.whole for sample in samples]
    sample_of = np.repeat(np.arange(len(samples)), [len(sample.pieces) for sample in samples])
    by_piece = richness([piece for sample in samples for piece in sample.pieces])
    means = {
        name: np.bincount(sample_of, values) / np.bincount(sample_of)
        for name, values in by_piece.items()
    }
    return measures(whole, english) | means | typing_habits(whole)
