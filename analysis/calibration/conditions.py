"""How far a case, or a note, lies outside the kind of writing that the calibration knows."""

from collections.abc import Sequence

import numpy as np

from analysis.arrays import Floats, Ints, Keys
from analysis.background.frequencies import Frequencies
from analysis.background.style_map import StyleMap
from analysis.corpus.writings import FOLDS, Corpus
from analysis.features.counting import PIECE_WORDS, Counts, count, find
from analysis.features.ngrams import CHARACTERS, MASKED, SORTS, WORDS, Scheme, sort_of
from analysis.features.tables import combine_rows, sums, unit

_TELLING = [SORTS.index(sort) for sort in ((CHARACTERS, 3), (WORDS, 1), (MASKED, 1), (MASKED, 2))]
_PRIOR_WORDS = 3_000
_SAMPLE_WORDS = 100_000
_FEWEST_PIECES = 8
# In deviations: where a note starts to lose weight, and where it is down to the least.
_UNUSUAL, _ALIEN, _LEAST_WEIGHT = 1.6, 3.2, 0.2


def peculiarity(corpus: Corpus, common: Keys, style_map: StyleMap) -> float:
    """How alike pieces of one candidate are, seen from the background population.

    In a kind of writing that the background lacks, everyone's pieces are alike. With few writers
    in the case, nothing else tells that from one person's style.
    """
    likeness = []
    for candidate in range(min(corpus.candidates, 10)):
        rows = np.flatnonzero(corpus.writer_of == candidate)
        text = "\n".join(corpus.texts[row][:3_000] for row in rows[:100])[:15_000]
        places = unit(
            style_map.place(style_map.table(count([text], Scheme(common), PIECE_WORDS // 2)))
        )
        pieces = len(places)
        likeness.append(((places @ places.T).sum() - pieces) / max(pieces * (pieces - 1), 1))
    return float(np.mean(likeness))


class Register:
    """The kind of writing in the known texts, taken together.

    People write differently in a letter and in a chat, and no trial behind the calibration crosses
    such a gap. A note that fits the known writings worse than their own pieces do counts for less.
    """

    def __init__(self, corpus: Corpus, common: Keys, frequencies: Frequencies) -> None:
        self._scheme, self._frequencies = Scheme(common), frequencies
        rows = np.flatnonzero(corpus.writer_of < corpus.candidates)
        rows = rows[:: 1 + corpus.words[rows].sum() // _SAMPLE_WORDS]
        known = count([corpus.texts[row] for row in rows], self._scheme, PIECE_WORDS)
        fold_of = corpus.fold_of[rows][known.text_of]
        in_fold = combine_rows(sums(fold_of, FOLDS), known.table).toarray()
        self._keys = known.keys
        self._times = np.pad(in_fold.sum(axis=0) - in_fold, ((0, 0), (0, 1)))
        self._words = known.words.sum() - np.bincount(fold_of, known.words, FOLDS)
        long_enough = np.flatnonzero(known.words >= 15)
        self._usual: tuple[float, float] | None = None
        if len(long_enough) >= _FEWEST_PIECES and len(np.unique(fold_of)) > 1:
            fits = self._fits(known)[long_enough, fold_of[long_enough]]
            middle = np.average(fits, weights=known.words[long_enough])
            spread = np.sqrt(np.mean((fits - middle) ** 2 * _precision(known.words[long_enough])))
            self._usual = float(middle), float(spread) + 1e-6

    def weights(self, texts: Sequence[str]) -> Floats:
        """What each folded text's log ratios are multiplied by."""
        if self._usual is None:
            return np.ones(len(texts))
        notes = count(texts, self._scheme)
        middle, spread = self._usual
        deviations = (
            (middle - self._fits(notes).mean(axis=1)) / spread * np.sqrt(_precision(notes.words))
        )
        return np.asarray(np.interp(deviations, (_UNUSUAL, _ALIEN), (1, _LEAST_WEIGHT)))

    def _fits(self, counts: Counts) -> Floats:
        """Rows × folds: how much likelier its n-grams are in the other folds than at large."""
        telling = np.flatnonzero(np.isin(sort_of(counts.keys), _TELLING))
        keys, table = counts.keys[telling], counts.table[:, telling]
        rate = np.exp(self._frequencies.measures[self._frequencies.rows(keys), 0])
        in_case = (self._times[:, find(keys, self._keys)] + rate * _PRIOR_WORDS) / (
            self._words[:, None] + _PRIOR_WORDS
        )
        return np.asarray(table @ np.log(in_case / rate).T / table.sum(axis=1)[:, None])


def _precision(words: Ints) -> Floats:
    """Past the length of a piece, a text's own subject keeps it from growing any more typical."""
    return np.sqrt(np.minimum(words, PIECE_WORDS) / PIECE_WORDS)
