"""What an analyst does in each view of the window, as steps for `window.py` to time."""

from collections.abc import Callable, Iterator
from functools import partial

from analysis.evidence.terms import Terms
from forensics_app.gui.case_page import VIEWS, CasePage
from forensics_app.gui.widgets.table import Table

Step = tuple[str, Callable[[], object]]


def steps(page: CasePage) -> Iterator[Step]:
    """Open and use each view in turn, analysing after Comparability, then return to each."""
    for name in VIEWS:
        if name == "Findings":
            yield "Analyse", page.analyse.click
        yield f"{name}: open", partial(page.show_view, name)
        for what, action in _USES[name](page.show_view(name)):
            yield f"{name}: {what}", action
    for name in VIEWS:
        yield f"{name}: return", partial(page.show_view, name)


def _select(table: Table, row: int = -1) -> Callable[[], None]:
    return lambda: table.selectRow(row % max(len(table.rows), 1))


def _writings(view) -> Iterator[Step]:
    def search(words: str) -> None:
        view.writings.search.setText(words)
        view.writings.show_query(view.writers.query)

    yield "the last writing", _select(view.writings.table)
    yield "search", partial(search, "would")
    yield "clear the search", partial(search, "")
    yield "a writer", _select(view.writers.table, 3)


def _comparability(view) -> Iterator[Step]:
    yield "a candidate", _select(view.candidates)


def _findings(view) -> Iterator[Step]:
    yield "a phrase", _select(view.evidence.phrases)
    yield "its uses by others", partial(_choose, view.evidence.uses.scope, 1)
    yield "the last candidate", _select(view.ranking.table)
    yield "the one before", _select(view.ranking.table, -2)
    yield "the heat map", view.marked.heat_map.click
    yield "no heat map", view.marked.heat_map.click
    yield "another text", _select(view.texts.table)
    yield "the workings", partial(view.show_tab, "Workings")
    yield "the phrases", partial(view.show_tab, "Phrases")


def _habits(view) -> Iterator[Step]:
    grid = view.grid
    yield "a candidate's cell", lambda: grid.setCurrentIndex(grid.model().index(0, 3))
    yield "the cell below", lambda: grid.setCurrentIndex(grid.model().index(1, 3))
    yield "scroll to the end", grid.scrollToBottom
    yield "another text", partial(_choose, view.subject, view.subject.count() - 1)


def _search(view) -> Iterator[Step]:
    for terms in (Terms("the"), Terms("a * of"), Terms(r"\b\w+ing the\b", "regex")):
        yield terms.query, partial(view.ask, terms)
    yield "sort by the left", partial(_choose, view.order, 3)


def _profiles(view) -> Iterator[Step]:
    yield "another writer", _select(view.writers)
    yield "a phrase", _select(view.phrases)
    yield "the style measures", partial(view.tabs.setCurrentIndex, 1)
    yield "a third writer", _select(view.writers, -2)
    yield "patterns", partial(_choose, view.method, 2)


def _validation(view) -> Iterator[Step]:
    yield "another length", partial(_choose, view.length, view.length.count() - 1)


def _report(view) -> Iterator[Step]:
    bar = view.pages.view.verticalScrollBar()
    yield "the middle page", lambda: bar.setValue(bar.maximum() // 2)
    yield "pseudonyms", view.pseudonyms.click


def _audit(view) -> Iterator[Step]:
    yield "check the case", view.check.click


def _choose(box, place: int) -> None:
    """Choose from a combo box as a click would."""
    box.setCurrentIndex(place)
    box.activated.emit(place)


_USES = {
    "Writings": _writings,
    "Comparability": _comparability,
    "Findings": _findings,
    "Habits": _habits,
    "Search": _search,
    "Profiles": _profiles,
    "Validation": _validation,
    "Report": _report,
    "Audit": _audit,
}
