"""A search's latest results, with the button that runs it."""

from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from forensics_app.case.results import Run
from forensics_app.gui.searches.kinds import LoggedSearch, ResultRow
from forensics_app.gui.session import Session
from forensics_app.gui.tasks import ANALYSES
from forensics_app.gui.widgets import dialogs, plain
from forensics_app.gui.widgets.progress import ProgressIndicator
from forensics_app.gui.widgets.table import Cell, Column, Table


class LoggedSearchPane(QWidget):
    """Shows the stored search `number`, or else the latest of its kind, and runs a new one."""

    def __init__(self, session: Session, search: LoggedSearch, number: int | None = None) -> None:
        super().__init__()
        self._session, self._search, self._number = session, search, number
        self._shown: Run | None = None
        columns = [
            Column(title, partial(_cell, place), width, title == "Ratio")
            for place, (title, width) in enumerate(search.columns)
        ]
        self.table = Table(search.title, columns, search.purpose)
        self.about = plain.label(role="quiet", wrap=True)
        self.start = plain.button(search.action, self._start)
        self.setLayout(plain.column(self.table, plain.row(self.start, self.about, grow=self.about)))
        self.table.opened.connect(self._open)
        session.changed.connect(self._refresh)
        session.runner.changed.connect(self._enable)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        runs = [run for run in self._session.overview.runs if run.kind == self._search.kind]
        run = next((run for run in reversed(runs) if self._number in (None, run.key)), None)
        if run and run != self._shown and self.isVisible():
            self._shown, read = run, self._search.read
            self._session.read(self, lambda case, _: read(case, run), self._show)

    def _show(self, found: tuple[str, list[ResultRow]]) -> None:
        said, rows = found
        stale = "The writings have changed since. " if self._shown and self._shown.stale else ""
        self.about.setText(stale + said)
        self.table.set_rows(rows, None)

    def _enable(self) -> None:
        self.start.setEnabled(not self._session.runner.working(ANALYSES))

    def _start(self) -> None:
        self._number, said = None, self._session.status_message
        self._session.run(
            "Searching", self._search.run, lambda run: said.emit(f"Found {run.outcome}."), ANALYSES
        )

    def _open(self) -> None:
        if row := self.table.current:
            self._session.writing_wanted.emit(row.key, "", "")


def show_search(
    parent: QWidget, session: Session, search: LoggedSearch, number: int | None = None
) -> None:
    dialog, pane = dialogs.Dialog(parent, search.title), LoggedSearchPane(session, search, number)
    pane.table.opened.connect(dialog.accept)
    dialog.present(
        pane, plain.row(None, ProgressIndicator(session.runner)), width=1060, height=480, grow=pane
    )


def _cell(place: int, row: ResultRow) -> Cell | str:
    return row.cells[place]
