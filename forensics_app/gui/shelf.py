"""The writings as an analysis saw them, held in memory so that each click need not read them."""

from dataclasses import dataclass
from threading import RLock
from typing import TYPE_CHECKING

from analysis.material import Material
from analysis.progress import Progress
from forensics_app.case.file import Case
from forensics_app.case.material import snapshot

if TYPE_CHECKING:
    from analysis.phrases.concordance import Concordance

_CONTEXT = 90
_INDEXES_KEPT = 6


@dataclass(frozen=True, slots=True)
class Line:
    """One use of a phrase, with the words around it."""

    key: int  # of the writing
    id: str
    author: str
    before: str
    phrase: str
    after: str


class Shelf:
    """For workers only: its methods may take seconds."""

    def __init__(self) -> None:
        self._lock = RLock()
        self._seen = 0
        self._material = Material(())
        self._indexes: dict[tuple[frozenset[str], bool], Concordance] = {}

    def material(self, case: Case, seen: int) -> Material:
        with self._lock:
            if seen != self._seen:
                self._material, self._seen = snapshot(case, seen).material(), seen
                self._indexes = {}
            return self._material

    def uses(
        self,
        case: Case,
        seen: int,
        phrase: str,
        authors: frozenset[str],
        others: bool,
        progress: Progress,
    ) -> list[Line]:
        """Every use by these candidates or, with `others`, by every other writer."""
        from analysis.phrases.concordance import Concordance

        with self._lock:
            material, indexes = self.material(case, seen), self._indexes
        index = indexes.get((authors, others))
        if index is None:
            known = [one for one in material.known if (one.author in authors) != others]
            index = Concordance([*known, *material.reference] if others else known)
            if len(indexes) >= _INDEXES_KEPT:
                indexes.clear()
            indexes[authors, others] = index
        lines = []
        for use in index.uses(phrase):
            progress(0, "")
            one, text = use.document, use.document.text
            before = text[max(0, use.start - _CONTEXT) : use.start]
            after = text[use.end : use.end + _CONTEXT]
            found = text[use.start : use.end]
            lines.append(Line(one.key, one.id, one.author or "", before, found, after))
        return lines
