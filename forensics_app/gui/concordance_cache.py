"""Finds the uses of a phrase in an analysis's writings, and keeps their index in memory."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from analysis.runtime.progress import Progress
from forensics_app.case.file import Case
from forensics_app.verbs.fitting import Fitted

if TYPE_CHECKING:
    from analysis.evidence.concordance import Concordance


@dataclass(frozen=True, slots=True)
class UseInContext:
    """One use of a phrase, with the words around it."""

    key: int  # of the writing
    id: str
    author: str
    before: str
    phrase: str
    after: str


@dataclass(frozen=True, slots=True)
class Uses:
    """The literal query for a stretch of a questioned text, and the lines that it finds."""

    query: str
    lines: list[UseInContext]


class ConcordanceCache:
    """The index of all the writings, and that of the candidates last asked about.

    Call it only from a worker, since indexing may take seconds.
    """

    def __init__(self, fitted: Fitted) -> None:
        self._fitted = fitted
        self._everyone: tuple[object, Concordance] | None = None
        self._own: Concordance | None = None  # of the candidates last asked about

    def uses(
        self,
        case: Case,
        seen: int,
        place: tuple[int, int, int],
        authors: frozenset[str],
        others: bool,
        progress: Progress,
    ) -> Uses:
        """Every use by these candidates or, with `others`, by every other writer.

        `place` is the key of a questioned text, and the words' start and end in it.
        """
        from analysis.evidence.archive import writings_of
        from analysis.evidence.concordance import Concordance, query_at

        material, (key, start, end) = self._fitted.material(case, seen), place
        text = next(one for one in material.questioned if one.key == key)
        basis = material.known, material.reference
        if self._everyone and self._everyone[0] == basis:
            writings = self._everyone[1]
        elif others:
            self._everyone = None  # or two would be in memory at once
            self._everyone = basis, (writings := writings_of(material, progress))
        else:
            own = tuple(one for one in material.known if one.author in authors)
            if not self._own or self._own.documents != own:
                self._own = Concordance(own, progress)
            writings = self._own
        writings.body.index(progress)
        query, lines = query_at(text, start, end), []
        for use in writings.uses(query):
            progress(0, "")
            if ((one := use.document).author in authors) != others:
                before, after = use.context()
                lines.append(
                    UseInContext(one.key, one.id, one.author or "", before, use.text, after)
                )
        return Uses(query, lines)
