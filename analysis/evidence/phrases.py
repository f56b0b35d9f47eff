"""From a note's token weights to phrases that a person can read and check."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from analysis.arrays import Bools, Floats, Ints, Keys
from analysis.background.frequencies import Frequencies
from analysis.corpus.writings import Corpus
from analysis.evidence.concordance import TokenIndex, joined_to_last
from analysis.evidence.kinds import capitalised_within_sentence, topic_words
from analysis.evidence.marked_text import OWN, MarkedText
from analysis.features.ngrams import TOKENS, Scheme, occurrences
from analysis.record import Evidence, Phrase

_PHRASES_FOR, _PHRASES_AGAINST = 12, 6
_SHORTLIST = 600  # only the weightiest runs are looked up in the known writings


class Archive:
    """The writings and the background, in which phrases are looked up."""

    def __init__(self, corpus: Corpus, common: Keys, frequencies: Frequencies | None) -> None:
        self.corpus, self.common, self.frequencies = corpus, common, frequencies
        self._index = TokenIndex(corpus.texts)

    def uses_by_writer(self, keys: Keys, joined: Bools) -> Ints:
        texts = self._index.text_of[self._index.find(keys, joined)]
        return np.bincount(self.corpus.writer_of[texts], minlength=self.corpus.writers)


class Exhibit:
    """One note, ready to give the evidence on any candidate."""

    def __init__(self, note: MarkedText, archive: Archive) -> None:
        self.note, self._archive = note, archive
        tokens = note.tokens
        self._keys, self._joined = tokens.keys[OWN], joined_to_last(tokens)[OWN]
        # The same runs come up for one candidate after another.
        self._uses = cache(
            lambda start, stop: archive.uses_by_writer(
                self._keys[start:stop], self._joined[start:stop]
            )
        )
        self._small_keys, self._is_word = tokens.small_keys[OWN], tokens.is_word[OWN]
        self._topical = topic_words(tokens, archive.common, archive.corpus.language)[OWN]
        self._names = self._topical & capitalised_within_sentence(tokens)[OWN]
        self._shares = archive.frequencies and [
            archive.frequencies.share_of_writers(grams.keys[OWN])
            for grams in occurrences(tokens, Scheme(archive.common, (TOKENS,)))
        ]

    def evidence(self, weights: Floats, score: float, candidate: int, author: str) -> Evidence:
        weights = weights.round(5)
        phrases = [
            self._phrase(run, weights, uses, candidate, author)
            for side in (1, -1)
            for run, uses in self._runs(side, weights, candidate)
        ]
        return Evidence(
            author,
            round(score - float(weights.sum()), 5),
            self.note.heat(weights),
            tuple(sorted(phrases, key=lambda phrase: -abs(phrase.weight))),
        )

    def _runs(self, side: int, weights: Floats, candidate: int) -> Iterator[tuple[slice, Ints]]:
        taken = np.zeros(len(weights), bool)
        listed: set[tuple[int, ...]] = set()
        phrases = 0
        for run in self.note.weightiest(side * weights)[:_SHORTLIST]:
            if taken[run].any():
                continue
            if (gist := self._gist(run)) <= listed:
                taken[run] = True  # or it would come back with one more word beside it
                continue
            uses = self._uses(run.start, run.stop)
            # A phrase can only speak for someone who uses it. A word against may be new to all.
            if uses[candidate] if side > 0 else uses.any() or run.stop - run.start == 1:
                taken[run] = True
                listed |= gist
                phrases += 1
                yield run, uses
                if phrases == (_PHRASES_FOR if side > 0 else _PHRASES_AGAINST):
                    return

    def _gist(self, run: slice) -> set[tuple[int, ...]]:
        """What a phrase shows: each subject word, else its words in order, else its marks."""
        keys, topical, words = self._small_keys[run], self._topical[run], self._is_word[run]
        if topical.any():
            return {(key,) for key in keys[topical].tolist()}
        return {tuple((keys[words] if words.any() else keys).tolist())}

    def _phrase(
        self, run: slice, weights: Floats, uses: Ints, candidate: int, author: str
    ) -> Phrase:
        start, end = int(self.note.starts[run.start]), int(self.note.ends[run.stop - 1])
        return Phrase(
            author=author,
            phrase=self.note.text[start:end],
            start=start,
            end=end,
            weight=round(float(weights[run].sum()), 4),
            known_count=int(uses[candidate]),
            kind="name"
            if self._names[run].any()
            else "topic"
            if self._topical[run].any()
            else "habit",
            other_users=int(np.count_nonzero(np.delete(uses, candidate))),
            other_writers=len(uses) - 1,
            background_share=self._background_share(run),
        )

    def _background_share(self, run: slice) -> float | None:
        """Unknown for a phrase longer than any listed, unless a part of it is already too rare."""
        if not self._shares:
            return None
        length = run.stop - run.start
        listed = min(length, len(self._shares))
        share = float(self._shares[listed - 1][run.start : run.stop - listed + 1].min())
        return None if share and length > listed else round(min(share, 1), 4)
