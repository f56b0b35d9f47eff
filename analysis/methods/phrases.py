"""Each candidate's phrases, weighted by tf-idf.

Lorenz Leitner, "Automatic Detection of Idiosyncratic Phrases as Features for Authorship
Attribution" (slides for a master's thesis, 2020), method 1.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from analysis.arrays import Bools, Keys
from analysis.corpus.writings import Corpus
from analysis.evidence.mining.recurring import as_patterns, merged
from analysis.features.ngrams import runs
from analysis.features.tables import rows_using
from analysis.features.tally import Features, Tally, summed, tally
from analysis.features.tf_idf import idf, tf_idf
from analysis.features.words import english_stop_words, words_of
from analysis.methods.dictionary import Dictionaries, dictionary
from analysis.methods.limits import require_size
from analysis.methods.variants import variant_name
from analysis.runtime.progress import Progress
from analysis.text.masking import commonest_words
from analysis.text.tokens import tokenise

_LOOKED_AT = 4  # phrases looked at for each one that a top dictionary keeps


@dataclass(frozen=True)
class Phrases:
    """The settings: which phrases make a candidate's dictionary, and their lengths in words."""

    dictionary: Literal["raw", "no-stop-words", "top"] = "no-stop-words"
    lengths: range = range(2, 5)
    top: int = 500

    @property
    def name(self) -> str:
        return variant_name("phrases", self)

    @property
    def description(self) -> str:
        kept = {
            "raw": "All of a candidate's phrases are used",
            "no-stop-words": "Phrases of stop words alone are left out",
            "top": f"Only a candidate's {self.top} heaviest phrases are used",
        }
        return (
            "Leitner's phrase method (2020) weights each candidate's phrases by how often they use"
            " them and how few of the other writers do. A text scores the weights of the phrases"
            f" that it holds.\n\nA phrase is {self.lengths[0]} to {self.lengths[-1]} words of one"
            f" sentence, without capitals or punctuation. {kept[self.dictionary]}. The method is"
            " meant for writers on one subject; otherwise it also measures the subject."
        )

    def study(self, corpus: Corpus, progress: Progress) -> "PhraseStudy":
        require_size(self.name, corpus, words=12_000_000, writers=10_000)
        return PhraseStudy(self, corpus, progress)


class PhraseStudy:
    """A corpus, with its counts of phrases as documents × phrases."""

    def __init__(self, settings: Phrases, corpus: Corpus, progress: Progress) -> None:
        self._settings, self._corpus = settings, corpus
        self._stop_words = _stop_words(corpus) if settings.dictionary == "no-stop-words" else None
        self._counts = tally(corpus.texts, self._phrases, progress=progress)

    def fit(self, kept: Bools, progress: Progress) -> Dictionaries:
        progress(0, "Weighing phrases")
        counts = summed(self._counts.table[kept], self._corpus.writer_of[kept])
        candidates = self._corpus.candidates_in(kept)
        weights = tf_idf(
            counts[: len(candidates)], idf(rows_using(counts), counts.shape[0]), sublinear=False
        )
        if self._settings.dictionary != "top":
            return Dictionaries.of(self._phrases, [Tally(self._counts.keys, weights)])
        tops = []
        for row, writer in enumerate(candidates):
            progress(row / len(candidates), "Choosing each candidate's phrases")
            own = np.flatnonzero(kept & (self._corpus.writer_of == writer))
            whole = Tally(self._counts.keys, weights[[row]])
            tops.append(self._top([self._corpus.texts[text] for text in own], whole))
        return Dictionaries.of(self._phrases, tops)

    def _phrases(self, texts: Sequence[str]) -> Features:
        words, lengths = words_of(texts), self._settings.lengths
        found = words.phrases(lengths)
        if self._stop_words is None:
            return found
        before = np.cumsum(np.append(False, ~np.isin(words.keys, self._stop_words)))
        places = runs(words.keys, words.sentence_of, lengths)
        return found.where(
            np.concatenate([before[last + 1] > before[at] for _, at, last in places])
        )

    def _top(self, texts: Sequence[str], whole: Tally) -> Tally:
        """The heaviest phrases, less those that are only ever used within a longer one."""
        keys, weights = whole.keys[whole.table.indices], whole.table.data
        best = np.lexsort((keys, -weights))[: _LOOKED_AT * self._settings.top]
        phrases = as_patterns(words_of(texts), keys[best], self._settings.lengths)
        chosen = best[list(merged(phrases))[: self._settings.top]]
        return dictionary(keys[chosen], weights[chosen])


def _stop_words(corpus: Corpus) -> Keys:
    if corpus.language == "en":
        return english_stop_words()
    return commonest_words([tokenise(corpus.texts[:: 1 + len(corpus.texts) // 2000])], 100)
