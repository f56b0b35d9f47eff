"""From a method's contributions to a heat map, and to phrases that a person can read."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from analysis.arrays import Floats, Ints, Keys
from analysis.background.frequencies import Frequencies
from analysis.corpus import Corpus
from analysis.features.ngrams import LONGEST, WORDS, Scheme, occurrences
from analysis.phrases.concordance import TokenIndex, joined_to_last
from analysis.phrases.kinds import capitalised_within_sentence, topic_words
from analysis.record import Evidence, Phrase, PhraseKind
from analysis.text.folding import View, fold_with_offsets
from analysis.text.tokens import BREAK, Tokens, tokenise

_LONGEST_PHRASE = 5
_PHRASES_FOR, _PHRASES_AGAINST = 12, 6
_SHORTLIST = 600  # the weightiest stretches; only these are looked up in the known writings
_FAINTEST = 0.005


@dataclass(frozen=True)
class Note:
    """A questioned text, with each token's place in the folded text and in the text as typed."""

    text: str
    folded: str
    tokens: Tokens
    starts: Ints
    ends: Ints

    @classmethod
    def of(cls, text: str, view: View) -> "Note":
        folded, starts, ends = fold_with_offsets(text, view)
        tokens = tokenise([folded])
        first, last = (offsets[1:-1] for offsets in tokens.spans)
        return cls(text, folded, tokens, starts[first], ends[last - 1])

    def spread(self, starts: Ints, ends: Ints, weights: Floats) -> Floats:
        """Share each stretch's weight among the tokens that it touches, or give it to the nearest."""
        first, last = (offsets[1:-1] for offsets in self.tokens.spans)
        low = np.minimum(np.searchsorted(last, starts, "right"), len(last) - 1)
        high = np.maximum(np.searchsorted(first, ends), low + 1)
        each = weights / (high - low)
        steps = np.bincount(low, each, len(last) + 1) - np.bincount(high, each, len(last) + 1)
        return np.cumsum(steps)[:-1]


class Exhibits:
    """Looks a note's phrases up in the corpus and the background."""

    def __init__(self, corpus: Corpus, common: Keys, frequencies: Frequencies | None) -> None:
        self._corpus, self._common, self._frequencies = corpus, common, frequencies
        self._index = TokenIndex(corpus.texts)

    def evidence(
        self, note: Note, weights: Floats, score: float, candidate: int, author: str
    ) -> Evidence:
        weights = weights.round(5)
        phrases = [
            *self._phrases(note, weights, candidate, author, 1),
            *self._phrases(note, weights, candidate, author, -1),
        ]
        return Evidence(
            author,
            round(score - float(weights.sum()), 5),
            _heat(note, weights),
            tuple(sorted(phrases, key=lambda phrase: -abs(phrase.weight))),
        )

    def _phrases(
        self, note: Note, weights: Floats, candidate: int, author: str, side: int
    ) -> Iterator[Phrase]:
        keys, joined = note.tokens.keys[1:-1], joined_to_last(note.tokens)[1:-1]
        taken = np.zeros(len(keys), bool)
        listed: set[bytes] = set()
        for run in _weightiest(note, side * weights):
            if taken[run].any() or keys[run].tobytes() in listed:
                continue
            uses = self._index.find(keys[run], joined[run])
            uses_by = np.bincount(
                self._corpus.writer_of[self._index.text_of[uses]], minlength=self._corpus.writers
            )
            # A phrase can only speak for someone who uses it. One against them may be new to all.
            if not (uses_by[candidate] if side > 0 else len(uses) or run.stop - run.start == 1):
                continue
            taken[run] = True
            listed.add(keys[run].tobytes())
            start, end = int(note.starts[run.start]), int(note.ends[run.stop - 1])
            yield Phrase(
                author,
                note.text[start:end],
                start,
                end,
                round(float(weights[run].sum()), 4),
                int(uses_by[candidate]),
                self._kind(note.tokens, run),
                int(np.count_nonzero(np.delete(uses_by, candidate))),
                self._corpus.writers - 1,
                self._background_share(note, run),
            )
            if len(listed) == (_PHRASES_FOR if side > 0 else _PHRASES_AGAINST):
                return

    def _kind(self, tokens: Tokens, run: slice) -> PhraseKind:
        topical = topic_words(tokens, self._common, self._corpus.language)[1:-1][run]
        if (topical & capitalised_within_sentence(tokens)[1:-1][run]).any():
            return "name"
        return "topic" if topical.any() else "habit"

    def _background_share(self, note: Note, run: slice) -> float | None:
        """Unknown for a phrase longer than any listed, unless a part of it is already too rare."""
        if self._frequencies is None:
            return None
        first, last = (offsets[1:-1][run] for offsets in note.tokens.spans)
        found = list(
            occurrences(
                tokenise([note.folded[first[0] : last[-1]]]), Scheme(self._common, (WORDS,))
            )
        )
        share = self._frequencies.share_of_writers(
            found[min(len(first), LONGEST[WORDS]) - 1].keys[1:-1]
        ).min()
        return None if share and len(first) > LONGEST[WORDS] else round(min(float(share), 1), 4)


def _heat(note: Note, weights: Floats) -> tuple[tuple[int, int, float], ...]:
    """Tokens that were one character as typed, as the dots of an ellipsis, are one again."""
    firsts = np.flatnonzero(note.starts >= np.concatenate([[0], note.ends[:-1]]))
    ends, joint = np.maximum.reduceat(note.ends, firsts), np.add.reduceat(weights, firsts).round(5)
    return tuple(zip(note.starts[firsts].tolist(), ends.tolist(), joint.tolist(), strict=True))


def _weightiest(note: Note, weights: Floats) -> list[slice]:
    """Runs of tokens, those with most weight for their length first."""
    tokens = note.tokens
    classes, codes = tokens.classes[tokens.starts][1:-1], tokens.codes[tokens.starts][1:-1]
    # A run of one mark, such as "!!!", is not cut.
    can_open = (classes > BREAK) & (
        tokens.is_word[1:-1] | ~joined_to_last(tokens)[1:-1] | (codes != np.roll(codes, 1))
    )
    can_close = (classes > BREAK) & (
        np.roll(can_open | (classes <= BREAK), -1) | (np.arange(len(codes)) == len(codes) - 1)
    )
    before, breaks = (
        np.concatenate([[0], np.cumsum(values)]) for values in (weights, classes == BREAK)
    )
    runs = []
    for length in range(1, min(_LONGEST_PHRASE, len(weights)) + 1):
        totals = before[length:] - before[:-length]
        fit = (
            can_open[: len(totals)]
            & can_close[length - 1 :]
            & (breaks[length:] == breaks[:-length])
        )
        runs += [
            (-round(totals[start] / length**0.4, 4), start, length)
            for start in np.flatnonzero(fit & (totals > _FAINTEST))
        ]
    return [slice(start, start + length) for _, start, length in sorted(runs)[:_SHORTLIST]]
