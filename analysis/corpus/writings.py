"""The known and reference writings in the one order that their content fixes.

Nothing downstream sees names or the order of import, so neither can move a number.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256

import numpy as np

from analysis.arrays import Bools, Ints
from analysis.corpus.material import Document
from analysis.features.tables import pack
from analysis.runtime.progress import Progress, silent
from analysis.text.folding import AS_TYPED, View
from analysis.text.tokens import count_words

FOLDS = 4
_BUNDLE_WORDS = 100
_PREPARING = "Preparing the known writings"
# A further view costs a further fit, often for one stray note, so a large case's is cut down.
_VIEW_WORDS, _VIEW_WORDS_EACH = 1_000_000, 1_000


@dataclass(frozen=True)
class Writings:
    """One writer's distinct texts, folded."""

    name: str
    texts: tuple[str, ...]
    topics: tuple[str | None, ...]
    words: tuple[int, ...]


@dataclass(frozen=True)
class Corpus:
    """The documents that are scored, grouped by writer: candidates, then reference writers.

    `texts`, `topics`, `words` and `writer_of` each have one entry a document.
    """

    texts: tuple[str, ...]  # folded
    topics: tuple[str | None, ...]
    words: Ints
    writer_of: Ints
    candidates: int
    language: str
    view: View = AS_TYPED  # in which the texts stand

    @property
    def writers(self) -> int:
        return int(self.writer_of[-1]) + 1

    @property
    def known_words(self) -> Ints:
        """Each candidate's number of words."""
        return np.bincount(self.writer_of, self.words)[: self.candidates].astype(int)

    @cached_property
    def fold_of(self) -> Ints:
        """Each document's fold. Trials hold out one fold of a writer's documents at a time."""
        return pack(self.writer_of, self.words, _BUNDLE_WORDS) % FOLDS

    @property
    def group_of(self) -> Ints:
        """Each document's writer and fold as one number: what a trial holds out together."""
        return np.asarray(self.writer_of * FOLDS + self.fold_of)

    def candidates_in(self, kept: Bools) -> Ints:
        """The candidates who still have writings when only the kept documents are used."""
        return np.unique(self.writer_of[kept & (self.writer_of < self.candidates)])

    def subset(self, kept: Bools) -> "Corpus":
        """The kept documents, with their writers numbered anew."""
        rows = np.flatnonzero(kept)
        return Corpus(
            tuple(self.texts[row] for row in rows),
            tuple(self.topics[row] for row in rows),
            self.words[rows],
            np.unique(self.writer_of[rows], return_inverse=True)[1],
            len(self.candidates_in(kept)),
            self.language,
            self.view,
        )

    def used_in(self, view: View) -> Bools:
        """The documents that are fitted on in this view."""
        before = np.cumsum(self.words) - self.words
        before -= before[np.searchsorted(self.writer_of, self.writer_of)]
        most = max(_VIEW_WORDS / self.writers, _VIEW_WORDS_EACH) if view.stripped else np.inf
        return np.asarray(before < most)

    def seen_as(self, view: View) -> "Corpus":
        """The corpus with its texts changed as the view asks."""
        if view == AS_TYPED:
            return self
        some = self.subset(self.used_in(view))
        return replace(some, texts=tuple(map(view.of, some.texts)), view=view)


def by_writer(documents: Iterable[Document], progress: Progress = silent) -> list[Writings]:
    """Each writer's texts, with duplicates counted once. A text with no author stands alone."""
    found: dict[str, dict[str, str | None]] = defaultdict(dict)
    ordered = sorted(documents, key=lambda document: document.topic or "")
    for done, document in enumerate(ordered):
        if done % 500 == 0:
            progress(done / len(ordered) / 2, _PREPARING)
        text = document.folded
        found[document.author or _digest([text]).hex()].setdefault(text, document.topic)
    writers: list[Writings] = []
    for name, topics in found.items():
        progress((1 + len(writers) / len(found)) / 2, _PREPARING)
        texts = sorted(topics, key=lambda text: _digest([text]))
        worded = [pair for pair in zip(texts, count_words(texts), strict=True) if pair[1]]
        writers.append(
            Writings(
                name,
                tuple(text for text, _ in worded),
                tuple(topics[text] for text, _ in worded),
                tuple(words for _, words in worded),
            )
        )
    return sorted(writers, key=lambda writer: (_digest(writer.texts), writer.name))


def assemble(
    candidates: Sequence[Writings], reference: Sequence[Writings], language: str
) -> Corpus:
    """One corpus of these writers, with the candidates first."""
    writers = [*candidates, *reference]
    return Corpus(
        tuple(text for writer in writers for text in writer.texts),
        tuple(topic for writer in writers for topic in writer.topics),
        np.array([words for writer in writers for words in writer.words]),
        np.repeat(np.arange(len(writers)), [len(writer.texts) for writer in writers]),
        len(candidates),
        language,
    )


def _digest(texts: Iterable[str]) -> bytes:
    return sha256("\0".join(texts).encode("utf-8", "surrogatepass")).digest()
