"""Two logged searches that need no analysis: for linked texts, and for stray known writings."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from analysis.calibration import verbal
from analysis.progress import Progress
from forensics_app.case import results
from forensics_app.case.file import Case
from forensics_app.case.results import Run
from forensics_app.gui.session import Session
from forensics_app.gui.tasks import ANALYSES
from forensics_app.gui.widgets import dialogs, plain
from forensics_app.gui.widgets.activity import Activity
from forensics_app.gui.widgets.table import Cell, Column, Table
from forensics_app.report import wording


@dataclass(frozen=True, slots=True)
class Row:
    key: int  # of the writing that it opens
    cells: tuple[Cell | str, ...]


@dataclass(frozen=True)
class Search:
    kind: str  # of its stored runs
    title: str
    action: str
    promise: str
    columns: tuple[tuple[str, int], ...]
    run: Callable[[Case, Progress], Run]
    read: Callable[[Case, Run], tuple[str, list[Row]]]  # what to say of it, and its rows


class SearchPane(QWidget):
    """Shows the stored run `number`, or the latest of its kind."""

    def __init__(self, session: Session, search: Search, number: int | None = None) -> None:
        super().__init__()
        self._session, self._search, self._number = session, search, number
        self._shown: Run | None = None
        columns = [
            Column(title, partial(_cell, place), width, title == "Ratio")
            for place, (title, width) in enumerate(search.columns)
        ]
        self.table = Table(search.title, columns, search.promise)
        self.about = plain.label(role="quiet", wrap=True)
        self.start = plain.button(search.action, self._start)
        self.setLayout(plain.column(self.table, plain.row(self.start, self.about, grow=self.about)))
        self.table.opened.connect(self._open)
        session.changed.connect(self._catch_up)
        session.runner.changed.connect(self._enable)

    def showEvent(self, event: QShowEvent) -> None:
        self._catch_up()

    def _catch_up(self) -> None:
        runs = [run for run in self._session.overview.runs if run.kind == self._search.kind]
        run = next((run for run in reversed(runs) if self._number in (None, run.key)), None)
        if run and run != self._shown and self.isVisible():
            self._shown, read = run, self._search.read
            self._session.look(self, lambda case, _: read(case, run), self._show)

    def _show(self, found: tuple[str, list[Row]]) -> None:
        said, rows = found
        stale = "The writings have changed since. " if self._shown and self._shown.stale else ""
        self.about.setText(stale + said)
        self.table.set_rows(rows, None)

    def _enable(self) -> None:
        self.start.setEnabled(not self._session.runner.working(ANALYSES))

    def _start(self) -> None:
        self._number, said = None, self._session.said
        self._session.run(
            "Searching", self._search.run, lambda run: said.emit(f"Found {run.outcome}."), ANALYSES
        )

    def _open(self) -> None:
        if row := self.table.current:
            self._session.writing_wanted.emit(row.key, "")


def show(parent: QWidget, session: Session, search: Search, number: int | None = None) -> None:
    dialog, pane = dialogs.Dialog(parent, search.title), SearchPane(session, search, number)
    pane.table.opened.connect(dialog.accept)
    dialog.present(
        pane, plain.row(None, Activity(session.runner)), width=1060, height=480, grow=pane
    )


def _cell(place: int, row: Row) -> Cell | str:
    return row.cells[place]


def _link(case: Case, progress: Progress) -> Run:
    from forensics_app.verbs import linking

    return linking.link_questioned(case, progress=progress)[0]


def _read_links(case: Case, run: Run) -> tuple[str, list[Row]]:
    from analysis.linking import Linking

    found = results.record(case, run, Linking)
    groups = {
        member: f"{number}, in conflict" if group.conflicting else str(number)
        for number, group in enumerate(found.groups, 1)
        for member in group.members
    }
    rows = []
    for pair in found.pairs:
        first, second = found.sources[pair.first], found.sources[pair.second]
        linked = pair.finding == "linked"
        cells = (
            first.id,
            second.id,
            Cell(pair.finding.capitalize(), "supporting" if linked else "text", linked),
            wording.ratio_figure(pair.log10_lr),
            pair.reason or verbal.support(pair.log10_lr),
            groups[pair.first] if linked else "",
        )
        rows.append(Row(first.keys[0], cells))
    return f"Found {run.outcome}. {found.rule}", rows


def _find_strays(case: Case, progress: Progress) -> Run:
    from forensics_app.verbs import linking

    return linking.find_strays(case, progress=progress)[0]


def _read_strays(case: Case, run: Run) -> tuple[str, list[Row]]:
    from analysis.strays import Strays

    found = results.record(case, run, Strays)
    rows = []
    for one in found.writings:
        other = f"{one.nearest_other} ({wording.ratio_figure(one.nearest_log10_lr)})"
        cells = (
            one.id,
            one.author,
            Cell(
                "Stray" if one.stray else "Not a stray",
                "against" if one.stray else "quiet",
                one.stray,
            ),
            wording.ratio_figure(one.log10_lr),
            other if one.nearest_other else "–",
        )
        rows.append(Row(one.key, cells))
    return f"Found {run.outcome}; {found.not_checked:,} could not be checked. {found.rule}", rows


# The kinds are spelt out, since importing the verbs' own names for them would load the analysis.
LINKS = Search(
    "linking",
    "Linked texts",
    "Look for links",
    "Which questioned texts or accounts share a writer? This needs no suspect.",
    (
        ("This", 25),
        ("And this", 25),
        ("Finding", 12),
        ("Ratio", 7),
        ("That they share a writer", 0),
        ("Group", 11),
    ),
    _link,
    _read_links,
)
STRAYS = Search(
    "search for strays",
    "Stray writings",
    "Look for strays",
    "Which known writings look like someone else's, as from a shared login or an assistant?",
    (
        ("Writing", 0),
        ("Credited to", 24),
        ("Finding", 12),
        ("Ratio", 7),
        ("Nearest other writer", 0),
    ),
    _find_strays,
    _read_strays,
)
BY_KIND = {search.kind: search for search in (LINKS, STRAYS)}
