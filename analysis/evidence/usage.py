"""Who uses one phrase, how often, and on how many separate occasions."""

import numpy as np

from analysis.evidence.concordance import Concordance
from analysis.evidence.matching import Hits
from analysis.evidence.queries import Wording
from analysis.text.tokens import scramble

_BURST = 1_000  # characters of one writing, in which any number of uses are one occasion
_SURROUNDINGS = 4  # tokens on each side that make two uses the same passage


class Usage:
    """The uses of one phrase in the known and reference writings.

    `writers` are the numbers of those who use it, and `uses` has an entry for each of them.
    """

    def __init__(self, writings: Concordance, wording: Wording) -> None:
        self._writings, self._length = writings, len(wording.tokens)
        self._hits = writings.body.find(wording)
        self._writer_of = writings.writer_of[self._hits.text_of]
        uses = np.bincount(self._writer_of)
        (self.writers,) = uses.nonzero()
        self.uses = uses[self.writers]

    def hits(self, writer: int) -> Hits:
        return self._hits.take((self._writer_of == writer).nonzero()[0])

    def documents(self, writer: int) -> int:
        return len(set(self.hits(writer).text_of.tolist()))

    def others(self, writer: int) -> tuple[int, int]:
        """How many other writers use it, and how often in all."""
        uses = self.uses[self.writers != writer]
        return len(uses), int(uses.sum())

    def occasions(self, writer: int) -> int:
        """A writer's uses, counting once those that are close together or in a repeated passage.

        It is 0 unless the phrase recurs: on two occasions, and in two writings if they have two.
        """
        if self.documents(writer) < min(2, self._writings.document_counts[writer]):
            return 0
        hits = self.hits(writer)
        body, text_of = hits.body, hits.text_of
        origins = body.origins[np.searchsorted(body.text_of, text_of)]
        bursts = origins + (hits.starts - origins) // _BURST
        occasions = min(len(set(bursts.tolist())), self.contexts(writer))
        return occasions if occasions > 1 else 0

    def contexts(self, writer: int) -> int:
        """How many different surroundings their uses have."""
        hits = self.hits(writer)
        edges, index = self._writings.passage_edges, hits.body.index()
        passages = hits.body.passage_at(hits.starts)
        steps = np.arange(-_SURROUNDINGS, self._length + _SURROUNDINGS)[:, None]
        places = index.token_at(hits.starts) + steps
        places = np.clip(places, edges[passages], edges[passages + 1] - 1)
        factors = scramble(np.arange(1, len(steps) + 1, dtype=np.uint64))[:, None]
        return len(set((index.keys(places) * factors).sum(axis=0).tolist()))
