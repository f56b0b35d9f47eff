"""How densely a text uses a candidate's pet expressions, beside their own writings.

An imitator copies what they saw recur. The true writer also repeats many expressions that the known
writings hold only once, and uses the recurring ones no more densely than they do elsewhere.
"""

from collections import ChainMap
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from analysis.arrays import Bools, Floats, Ints
from analysis.corpus.counted import CountedQuestions
from analysis.corpus.lineup import Lineup
from analysis.features.counting import Counts
from analysis.features.ngrams import TOKENS, WORDS, columns_of
from analysis.features.tables import (
    combine_rows,
    join_rows,
    presence,
    products,
    rows_joined,
    rows_using,
)
from analysis.methods.default.portions import Portions
from analysis.runtime.threads import in_threads

_SORTS = {"as typed": (TOKENS, 1, 2), "in words alone": (WORDS, 2, 2)}
_SHARED_WITH = 8  # an expression is a writer's own if at most one other in so many uses it


@dataclass(frozen=True)
class PetExpressions:
    """How densely each candidate uses their own recurring expressions, in their known writings."""

    usual: dict[str, Floats]

    @classmethod
    def fit(cls, counts: Counts, lineup: Lineup) -> "PetExpressions":
        """Count each known piece's pet expressions, by the candidate's other documents."""
        kept, writers = lineup.writer_of >= 0, lineup.writers
        document_of = np.where(kept, counts.text_of, -1)
        owner = np.zeros(document_of.max() + 1, int)
        owner[document_of[kept]] = lineup.writer_of[kept]
        words = np.bincount(lineup.writer_of[kept], counts.words[kept])

        def recurring(run: slice) -> Ints:
            table = counts.table[:, run]
            by_document, pieces = join_rows(table, document_of), rows_joined(table, document_of)
            by_writer, documents = join_rows(by_document, owner), rows_joined(by_document, owner)
            users = rows_using(by_writer)
            totals = by_writer.data * np.repeat(_are_own(users, writers), users)
            recurs = np.repeat(totals, documents) - by_document.data > 1
            return np.bincount(owner[by_document.indices[recurs]], pieces[recurs], writers)

        usual = {}
        for name, sorts in _SORTS.items():
            found = sum(in_threads(recurring, counts.runs(columns_of(counts.keys, *sorts))))
            usual[name] = (found / np.maximum(words, 1))[: lineup.candidates].astype(np.float32)
        return cls(usual)

    def measures(self, portions: Portions, notes: CountedQuestions) -> dict[str, Floats]:
        """Named measures, each questions × candidates, of the text's use of pet expressions.

        Their number in the text is compared, as a log ratio, with their number in as much of the
        candidate's own writing, and with the number of its expressions that the candidate used only
        once.
        """
        words = notes.adding @ notes.counts.words.astype(np.float32)

        def of_sort(name: str) -> dict[str, Floats]:
            columns = columns_of(notes.counts.keys, *_SORTS[name])
            used = combine_rows(notes.adding, presence(notes.counts.table[:, columns]))
            uses = portions.uses(notes.counts.keys[columns])
            own = _are_own(uses.all_users, portions.writers)[uses.pair_ngram]
            shape, found = (len(portions.each), len(columns)), []
            for chosen in own & (uses.pair_times > 1), own & (uses.pair_times == 1):
                ends = np.searchsorted(uses.pair_ngram[chosen], np.arange(len(columns) + 1))
                entries = np.ones(ends[-1], np.float32), uses.pair_owner[chosen], ends
                found.append(products(used, sparse.csc_array(entries, shape)))
            recurring, once = found
            density = np.log((recurring + 1) / (np.outer(words, self.usual[name]) + 1))
            beside_once = np.log((recurring + 1) / (once + 1))
            return {
                f"pet expressions {name}: log density": density,
                f"pet expressions {name}: log excess": np.maximum(density, 0),
                f"pet expressions {name}: log beside those used once": beside_once,
            }

        return dict(ChainMap(*in_threads(of_sort, list(_SORTS))))


def _are_own(users: Ints | Floats, writers: int) -> Bools:
    return np.asarray(users <= 1 + (writers - 1) // _SHARED_WITH)
