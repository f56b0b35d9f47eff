"""The words on either side of hits: for sorting lines, and as collocates."""

from dataclasses import dataclass

import numpy as np

from analysis.arrays import Bools, Ints
from analysis.evidence import keyness
from analysis.evidence.concordance import Concordance
from analysis.evidence.matching import Hits

REACH = 4  # words on each side


@dataclass(frozen=True, slots=True)
class Collocate:
    """A word that is commoner near the hits than elsewhere in the writings searched."""

    word: str  # in lower case
    left: int  # uses within `REACH` words before a hit
    right: int  # and after one; a use between two hits is in both
    uses: int  # in all the writings searched
    keyness: float  # G²


class Neighbours:
    """The words of some writings in order, without marks, for finding what stands near a hit.

    No word has a neighbour in another paragraph.
    """

    def __init__(self, writings: Concordance) -> None:
        index = writings.body.index()
        self._spellings, rank_of = index.lower_case
        places = np.flatnonzero(~index.is_mark[index.form_of])
        forms = index.form_of[places]
        self._starts, self._ends = index.starts[places], index.ends[places]
        self._words = np.where(index.is_word[forms], rank_of[forms], -1)
        self._paragraph_of = np.cumsum(self._words < 0, dtype=np.int32)
        self._text_of = writings.body.text_of[writings.body.passage_at(self._starts + 1)]

    def words_at(self, hits: Hits, step: int) -> Ints:
        """For each hit, the alphabetical rank of the word so many steps to its right, or -1."""
        places = self._places(hits, np.array([step]))[0]
        return np.where(places >= 0, self._words[places], -1)

    def collocates(self, hits: Hits, searched: Bools, most: int) -> list[Collocate]:
        """The words found twice or more near the hits, the highest keyness first.

        `searched` has one entry a document.
        """
        steps = np.arange(1, REACH + 1)
        left, right = (self._marked(self._places(hits, side * steps)) for side in (-1, 1))
        before, after, near, everywhere = (
            np.bincount(self._words[chosen & (self._words >= 0)], minlength=len(self._spellings))
            for chosen in (left, right, left | right, searched[self._text_of])
        )
        window, words = int(near.sum()), int(everywhere.sum())
        often = np.flatnonzero((near > 1) & (near * words > everywhere * window))
        counts = zip(near[often].tolist(), (everywhere - near)[often].tolist(), strict=True)
        strengths = [keyness.log_likelihood(n, window, rest, words - window) for n, rest in counts]
        best = np.argsort(np.negative(strengths), kind="stable")[:most].tolist()
        rows = np.column_stack([often, before[often], after[often], everywhere[often]])[best]
        return [
            Collocate(self._spellings[word], on_left, on_right, uses, round(strengths[place], 2))
            for place, (word, on_left, on_right, uses) in zip(best, rows.tolist(), strict=True)
        ]

    def _marked(self, places: Ints) -> Bools:
        marked = np.zeros(len(self._words), bool)
        marked[places[places >= 0]] = True
        return marked

    def _places(self, hits: Hits, steps: Ints) -> Ints:
        """Steps × hits: the place of the word so many steps away, or -1 beyond the paragraph.

        The steps must all go the same way.
        """
        if steps[0] > 0:
            edge = np.searchsorted(self._starts, hits.ends.astype(np.int32)) - 1
            own = self._paragraph_of[edge]
        else:
            edge = np.searchsorted(self._ends, hits.starts.astype(np.int32), "right")
            own = self._paragraph_of[edge - 1]
        places = np.clip(edge + steps[:, None], 0, len(self._words) - 1)
        within = (self._paragraph_of[places] == own) & (self._words[places] >= 0)
        return np.where(within, places, -1)
