"""Passages of a text that stand word for word, or nearly so, in the case's writings.

Such a passage would match its source better than any style does, whoever copied it, so it is left
out of the score.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from analysis.arrays import Bools, Ints, Keys
from analysis.features.ngrams import runs
from analysis.runtime.threads import in_threads
from analysis.text.spans import Span, merged
from analysis.text.tokens import Tokens, batches, tokenise

PASSAGE_WORDS = 8
_SHINGLE = 4  # words; a passage is a chain of these, so a changed word does not hide it
_LONGEST_GAP, _MOST_SLIP = 4, 2  # words between two shingles; words more or fewer than the source
_MOST_SOURCES = 16  # of one shingle. A commoner one is tried against its first uses only.
_PLACE = np.uint64(2**32 - 1)  # half a key is enough, since one chance match makes no chain
_MARKS = ".,;:!?\"'()"


def _shingles(tokens: Tokens, length: int) -> tuple[Keys, Ints]:
    """A key for each run of words within one text, whatever its marks; and its first word."""
    words = tokens.is_word
    ((keys, firsts, _),) = runs(
        tokens.letter_keys[words], tokens.text_of[words], range(length, length + 1)
    )
    return keys, firsts


def shingles_of(texts: Sequence[str], length: int) -> Iterator[tuple[Keys, Ints, Ints]]:
    """Every run of `length` words in the texts, a batch of texts at a time.

    Each batch gives its runs' keys (runs,); their first words (runs,), counted from the start of
    the first text of all; and its texts' lengths in words (texts,).
    """

    def index(run: slice) -> tuple[Keys, Ints, Ints]:
        tokens = tokenise(texts[run])
        return *_shingles(tokens, length), tokens.words

    before = 0
    for keys, firsts, lengths in in_threads(index, list(batches(texts))):
        yield keys, firsts + before, lengths
        before += int(lengths.sum())


@dataclass(frozen=True)
class Sources:
    """Folded texts, indexed by their shingles: runs of four words."""

    shingles: Keys  # (shingles,), sorted: 32 bits of its key, then 32 of its first word's number
    ends: Ints  # (texts,): the number of words up to the end of each

    @classmethod
    def of(cls, texts: Sequence[str]) -> "Sources":
        """Index these texts."""
        shingles, words = [], []
        for keys, firsts, lengths in shingles_of(texts, _SHINGLE):
            shingles.append(keys & ~_PLACE | firsts.astype(np.uint64))
            words.append(lengths)
        ordered = np.concatenate(shingles)
        ordered.sort()
        return cls(ordered, np.cumsum(np.concatenate(words)))

    def copied(self, texts: Sequence[str], among: Bools | None = None) -> list[list[Span]]:
        """Each folded text's copied passages. `among` (sources,) chooses those that count."""
        each = in_threads(lambda run: self._copied(texts[run], among), list(batches(texts)))
        return [spans for found in each for spans in found]

    def _copied(self, texts: Sequence[str], among: Bools | None) -> list[list[Span]]:
        tokens = tokenise(texts)
        text_of = tokens.text_of[tokens.is_word]
        starts, ends = (edges[tokens.is_word] for edges in tokens.spans)
        here, there = self._matches(*_shingles(tokens, _SHINGLE))
        source = np.searchsorted(self.ends, there, "right")
        if among is not None:
            counts = among[source]
            here, there, source = here[counts], there[counts], source[counts]
        found: list[list[Span]] = [[] for _ in texts]
        for first, last in _passages(here, there, text_of[here] * len(self.ends) + source):
            text, start, end = texts[text_of[first]], int(starts[first]), int(ends[last])
            while end < len(text) and text[end] in _MARKS:
                end += 1
            found[text_of[first]].append((start - (text[start - 1 : start] == '"'), end))
        return list(map(merged, found))

    def _matches(self, keys: Keys, firsts: Ints) -> tuple[Ints, Ints]:
        """The first word of each shared shingle, in the texts and in the sources."""
        order = np.argsort(keys)  # searches in order stay in the cache
        keys, firsts = keys[order], firsts[order]
        low, high = (
            np.searchsorted(self.shingles, edge) for edge in (keys & ~_PLACE, keys | _PLACE)
        )
        sizes = np.minimum(high - low, _MOST_SOURCES)
        entries = np.arange(sizes.sum()) + np.repeat(low - np.cumsum(sizes) + sizes, sizes)
        return np.repeat(firsts, sizes), (self.shingles[entries] & _PLACE).astype(int)


def _passages(here: Ints, there: Ints, pair: Ints) -> list[tuple[int, int]]:
    """The first and last word of each long chain of shingles between one text and one source."""
    if not len(here):
        return []
    # Matches with about the same offset between text and source belong to one alignment.
    offset = there - here
    order = np.lexsort((offset, pair))
    apart = (np.diff(pair[order]) != 0) | (np.diff(offset[order]) > _MOST_SLIP)
    alignment = np.concatenate([[0], np.cumsum(apart)])
    here = here[order][np.lexsort((here[order], alignment))]
    steps = np.diff(here)
    firsts = np.flatnonzero(np.concatenate([[True], apart | (steps > _SHINGLE + _LONGEST_GAP)]))
    added = np.concatenate([[0], np.minimum(steps, _SHINGLE)])
    added[firsts] = _SHINGLE
    long = np.add.reduceat(added, firsts) >= PASSAGE_WORDS
    lasts = np.maximum.reduceat(here, firsts) + _SHINGLE - 1
    return list(zip(here[firsts][long].tolist(), lasts[long].tolist(), strict=True))
