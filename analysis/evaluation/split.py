"""Which of each author's texts are fitted on, and which are held out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np

from analysis.arrays import Ints
from analysis.corpus.limits import FEWEST_KNOWN_WORDS
from analysis.corpus.material import Document, Material
from analysis.corpus.questioned import FEWEST_WORDS
from analysis.corpus.writings import Writings

_HELD_OUT = 0.2
_TEXTS_IN_ALL = 2_000  # held out, unless that would leave an account fewer than...
_ACCOUNT_TEXTS = 5


@dataclass(frozen=True)
class Split:
    """One author's texts, divided into those that are fitted on and those that are held out.

    They come in the order of their hashes, which is as good as random, and is the same whatever the
    order of import.
    """

    name: str
    fitted: tuple[tuple[str, str | None], ...]  # each with its topic
    held_out: tuple[str, ...]


def splits(writers: Sequence[Writings], topic: str | None = None) -> list[Split]:
    """A split for each writer who has enough text; given a topic, of their texts on it."""
    most = most_held_out(len(writers))
    return [one for writer in writers if (one := _split(writer, topic, most))]


def most_held_out(writers: int) -> int:
    """How many texts one author may have held out, among so many writers."""
    return max(_ACCOUNT_TEXTS, _TEXTS_IN_ALL // max(writers, 1))


def _split(writer: Writings, topic: str | None, most: int) -> Split | None:
    rows = [row for row, about in enumerate(writer.topics) if topic in (None, about)]
    judgeable = [row for row in rows if writer.words[row] >= FEWEST_WORDS]
    held = judgeable[: min(most, max(1, round(_HELD_OUT * len(rows))))]
    fitted = sorted(set(rows) - set(held))
    if not held or sum(writer.words[row] for row in fitted) < FEWEST_KNOWN_WORDS:
        return None
    return Split(
        writer.name,
        tuple((unfolded(writer.texts[row]), writer.topics[row]) for row in fitted),
        tuple(unfolded(writer.texts[row]) for row in held),
    )


def unfolded(text: str) -> str:
    """A text that folds to this one again. A lone line end would be taken for a wrapped line."""
    return text.replace("\n", "\n\n")


def material(authors: Iterable[Split]) -> Material:
    """The authors' fitted texts, as the known writings of a case."""
    keys = count()
    return Material(
        tuple(
            Document(next(keys), "", text, author.name, topic=topic)
            for author in authors
            for text, topic in author.fitted
        )
    )


def flattened(by_writer: Sequence[Sequence[str]]) -> tuple[list[str], Ints]:
    """The texts in one list, and the number of each one's writer."""
    writers = np.repeat(np.arange(len(by_writer)), [len(texts) for texts in by_writer])
    return [text for texts in by_writer for text in texts], writers
