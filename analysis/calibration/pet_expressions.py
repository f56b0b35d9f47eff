"""How densely a text uses a candidate's pet expressions, beside their own writings.

An imitator copies what they saw recur. The true writer also repeats many expressions that the known
writings hold only once, and uses the recurring ones no more densely than they do elsewhere.
"""

import numpy as np

from analysis.arrays import Floats, Ints
from analysis.corpus.counted import CountedQuestions
from analysis.corpus.lineup import Lineup
from analysis.features.counting import Counts, in_columns
from analysis.features.tables import combine_rows, presence, products, rows_using, sums, with_values

_SHARED_WITH = 8  # an expression is a writer's own if at most one other in so many uses it


class PetExpressions:
    def __init__(self, counts: Counts, lineup: Lineup, columns: Ints) -> None:
        writer_of = lineup.writer_of
        by_writer = combine_rows(sums(writer_of), counts.table[:, columns])
        users = rows_using(by_writer)
        own = np.flatnonzero((users > 0) & (users <= 1 + (lineup.writers - 1) // _SHARED_WITH))
        self._keys, by_writer = counts.keys[columns[own]], by_writer[:, own][: lineup.candidates]
        self._once, self._recurring = presence(by_writer == 1), presence(by_writer > 1)

        # Each known piece is judged as a note is: by the candidate's other documents.
        rows = np.flatnonzero((writer_of >= 0) & (writer_of < lineup.candidates))
        pieces = counts.table[:, columns[own]].tocsr()[rows]
        document_of = np.unique(counts.text_of[rows], return_inverse=True)[1]
        by_document = sums(document_of) @ pieces
        owner = writer_of[rows][np.unique(document_of, return_index=True)[1]]
        entries = by_document.tocoo()
        totals = by_writer.tocsr()[owner[entries.row], entries.col] if entries.nnz else entries.data
        recurs = with_values(by_document, totals - entries.data > 1)
        in_pieces = recurs.multiply(sums(document_of) @ presence(pieces)).sum(axis=1)
        words = np.bincount(writer_of[rows], counts.words[rows])
        self._usual = (np.bincount(owner, in_pieces) / np.maximum(words, 1)).astype(np.float32)

    def measures(self, notes: CountedQuestions) -> tuple[Floats, Floats]:
        """Questions × candidates: the log of the recurring ones' number over two yardsticks.

        The first is their number in as much of the candidate's own writing, and the second the
        number of the text's expressions that the candidate used once.
        """
        used = notes.adding @ presence(in_columns(notes.counts, self._keys))
        recurring, once = (products(used, table) for table in (self._recurring, self._once))
        expected = np.outer(notes.adding @ notes.counts.words.astype(np.float32), self._usual)
        return np.log((recurring + 1) / (expected + 1)), np.log((recurring + 1) / (once + 1))
