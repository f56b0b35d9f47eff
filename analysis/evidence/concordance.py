"""Every use of a query in a body of writings, with whose it is and the words around it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from analysis.arrays import Ints
from analysis.corpus.material import Document, Material
from analysis.evidence.matching import Body, Hits, Indexed
from analysis.evidence.queries import Query, Wording, literal
from analysis.runtime.progress import Progress, silent

CONTEXT = 90  # characters on each side


@dataclass(frozen=True, slots=True)
class Use:
    """One use of a query in a writing: `document.text[start:end]`."""

    document: Document
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.document.text[self.start : self.end]

    def context(self, width: int = CONTEXT) -> tuple[str, str]:
        """What stands before and after, as far as the nearest passage that was set aside."""
        text, cuts = self.document.text, self.document.cuts
        first = max([0, self.start - width, *(cut + 1 for cut in cuts if cut < self.start)])
        last = min([self.end + width, *(cut for cut in cuts if cut >= self.end)])
        return text[first : self.start], text[self.end : last]


def compared_documents(material: Material) -> list[Document]:
    """The known and reference writings, without reference writings by a candidate.

    Those would make the candidate's own habits look common among other writers.
    """
    names = {(document.author or "").casefold() for document in material.known}
    names.update(name.casefold() for name in material.emptied)
    reference = (one for one in material.reference if (one.author or "").casefold() not in names)
    return [*material.known, *reference]


def wording_at(document: Document, start: int, end: int) -> Wording:
    """The whole words and marks of a stretch, as they were counted.

    Folding depends on the whole text, so the same characters on their own may read otherwise.
    """
    body = Body.of([document])
    index, (opens, closes) = body.index(), body.offsets_of(0, np.array([start, end]))
    first, last = int(index.token_at(np.array(opens))), int(np.searchsorted(index.starts, closes))
    return body.wording(first, max(last - first, 0))


def query_at(document: Document, start: int, end: int) -> str:
    """The literal query that finds a stretch's wording: the stretch as typed, if that does."""
    wording, typed = wording_at(document, start, end), " ".join(document.text[start:end].split())
    return typed if str(literal(typed)).lower() == str(wording) else str(wording)


class Concordance:
    """Writings that are indexed once, so that many queries can be looked up in them.

    `writers` are their authors' names; a document with no author is a writer of its own, under its
    id. `writer_of` has each document's number among them, and `document_counts` has one entry a
    writer.
    """

    def __init__(
        self,
        documents: Iterable[Document],
        progress: Progress = silent,
        indexed: Indexed | None = None,
    ) -> None:
        self.documents = tuple(documents)
        self.body = Body.of(self.documents, progress, indexed)
        numbers: dict[str | int, int] = {}
        self.writer_of: Ints = np.array(
            [numbers.setdefault(one.author or one.key, len(numbers)) for one in self.documents], int
        )
        firsts = np.unique(self.writer_of, return_index=True)[1].tolist()
        self.writers = [self.documents[n].author or self.documents[n].id for n in firsts]
        self.document_counts: Ints = np.bincount(self.writer_of)

    @cached_property
    def words(self) -> Ints:
        """How many words each writer has."""
        index = self.body.index()
        each = np.add.reduceat(
            index.is_word.take(index.form_of), self.passage_edges[:-1], dtype=int
        )
        return np.bincount(self.writer_of[self.body.text_of], each).astype(int)

    def tokens_of(self, writer: int) -> Ints:
        """The places in the body's index of all that one writer wrote."""
        edges = self.passage_edges
        own = np.flatnonzero(self.writer_of[self.body.text_of] == writer).tolist()
        return np.concatenate([np.arange(edges[passage], edges[passage + 1]) for passage in own])

    def traced(self, hits: Hits) -> Iterator[Use]:
        """Each hit as a use in its document, with offsets in the text as typed."""
        return (Use(self.documents[hit.text], hit.start, hit.end) for hit in hits)

    def uses(self, query: str | Query) -> Iterator[Use]:
        """Every use of a query, in the order of the documents. A string is a literal phrase."""
        return self.traced(self.body.find(literal(query) if isinstance(query, str) else query))

    @cached_property
    def passage_edges(self) -> Ints:
        """Each passage's first place in the body's index, and then the index's end."""
        index = self.body.index()
        return np.append(index.token_at(self.body.origins - 1), len(index.form_of))
