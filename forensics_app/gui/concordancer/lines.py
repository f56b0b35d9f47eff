"""A search's lines, which a worker fetches a page at a time as they come into sight."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from forensics_app.gui.concordance_cache import UseInContext
from forensics_app.gui.concordance_table import ConcordanceTable
from forensics_app.gui.session import Session

if TYPE_CHECKING:
    from analysis.evidence.search import Results

_PAGE = 50
_PENDING = UseInContext(0, "", "", "", "…", "")


class PagedLines(Sequence[UseInContext]):
    """All of a search's lines, with a placeholder for each that has not been fetched.

    Make it on a worker, since it sorts the hits and fetches the first page.
    """

    def __init__(self, results: "Results") -> None:
        self.results = results
        self._fetched: dict[int, list[UseInContext]] = {}
        self.fetch([0])

    def __len__(self) -> int:
        return len(self.results)

    def __getitem__(self, place: Any) -> Any:
        rows = range(len(self))[place]
        if isinstance(rows, range):
            return [self[row] for row in rows]
        page = self._fetched.get(rows // _PAGE)
        return page[rows % _PAGE] if page else _PENDING

    def lacking(self, rows: range) -> list[int]:
        """The numbers of these rows' pages that are yet to be fetched."""
        return sorted({row // _PAGE for row in rows} - set(self._fetched))

    def fetch(self, pages: Sequence[int]) -> None:
        for page in pages:
            self._fetched[page] = [
                UseInContext(
                    n.key, n.id, n.author or f"Questioned: {n.id}", n.left, n.text, n.right
                )
                for n in self.results.lines(slice(page * _PAGE, (page + 1) * _PAGE))
            ]


class HitTable(ConcordanceTable):
    """Shows `PagedLines`, and has a worker fetch each page as it scrolls into view."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, "Lines of the search")
        self.rows_shown.connect(self._fetch)

    def _fetch(self) -> None:
        pages = self.rows
        if isinstance(pages, PagedLines) and (lacking := pages.lacking(self.visible_rows)):
            self._session.read(self, lambda *_: pages.fetch(lacking), lambda _: self.redraw())
