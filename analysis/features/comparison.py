"""One writer's style measures beside the other writers'."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from analysis.corpus.writings import Writings
from analysis.features.style import measures, richness, typing_habits
from analysis.features.words import pieces
from analysis.runtime.progress import Progress, silent
from analysis.text.language import main_language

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
    ours = _means(own, english)
    theirs = []
    for done, other in enumerate(others):
        progress(done / len(others), "Measuring the other writers")
        theirs.append(_means(other, english, _MOST_PIECES))
    found = []
    for name, value in ours.items():
        values = [other[name] for other in theirs]
        found.append(
            Measure(
                name,
                value,
                round(float(np.median(values)), 3) if values else None,
                min(values, default=None),
                max(values, default=None),
                sum(other < value for other in values),
            )
        )
    return Style(own.name, len(others), tuple(found))


def _means(writer: Writings, english: bool, most: int | None = None) -> dict[str, float]:
    text = "\n".join(writer.texts)
    parts = pieces(text, PIECE_WORDS)[:most]
    end = 0
    for part in parts:
        end = text.index(part, end) + len(part)
    # Pieces are cut in mid-sentence, so all but richness is measured on the uncut text.
    whole = [text[:end]]
    found = measures(whole, english) | richness(parts) | typing_habits(whole)
    return {name: round(float(values.mean()), 3) for name, values in found.items()}
