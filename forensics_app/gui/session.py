"""The views' access to the open case."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from analysis.runtime.progress import Progress
from forensics_app.case.audit import Entry
from forensics_app.case.file import Case
from forensics_app.gui import overview
from forensics_app.gui.concordance_cache import ConcordanceCache
from forensics_app.gui.overview import Overview
from forensics_app.gui.tasks import ANALYSES, CHANGES, Runner, Task
from forensics_app.verbs import analysing
from forensics_app.verbs.concordancing import HeldIndex
from forensics_app.verbs.fitting import Fitted

Found = TypeVar("Found")
Work = Callable[[Case, Progress], Found]


class Session(QObject):
    """Runs work on the open case, holds its overview, and passes requests between views.

    Only worker threads touch the file, each through its own connection.
    """

    changed = Signal()  # `overview` is new
    status_message = Signal(str)
    view_wanted = Signal(str)
    writing_wanted = Signal(int, str, str)  # its key, words to highlight, and what is before them
    search_wanted = Signal(object)  # its `Terms`

    def __init__(self, parent: QObject, runner: Runner, path: Path, first: Overview) -> None:
        super().__init__(parent)
        self.runner, self.path, self.overview = runner, path, first
        # For workers only, since filling any of these may take seconds.
        self.fitted, self.search_index = Fitted(), HeldIndex()
        self.concordances = ConcordanceCache(self.fitted)
        self._number: int | None = None
        self._next_view = ""

    def read(
        self,
        owner: QObject,
        work: Work[Found],
        done: Callable[[Found], object],
        *,
        about: str = "",
        title: str = "",
        failed: Callable[[str], object] | None = None,
        stopped: Callable[[], object] | None = None,
    ) -> None:
        """Run `work` on a worker, and give its result to `done`.

        It cancels an unfinished read that has the same `owner` and `about`. The other arguments are
        those of `Task`.
        """
        queue = (id(owner), about)
        self.runner.replace(Task(owner, queue, self._on_case(work), done, title, failed, stopped))

    def discard(self, owner: QObject, about: str = "") -> None:
        """Cancel the unfinished read that has this `owner` and `about`, and call nothing back."""
        self.runner.discard((id(owner), about))

    def run(
        self,
        title: str,
        work: Work[Found],
        done: Callable[[Found], object],
        queue: str = CHANGES,
        failed: Callable[[str], object] | None = None,
    ) -> None:
        """Queue work that may change the case, and refresh the views when it ends."""

        # Cancelled work is followed by a refresh too: second opinions that were finished stay.
        def finished(found: Found) -> None:
            done(found)
            self.refresh()

        task = Task(self, queue, self._on_case(work), finished, title, failed, self.refresh)
        task.may_write = bool(title)
        self.runner.start(task)

    def read_locked(
        self,
        owner: QObject,
        title: str,
        work: Work[Found],
        done: Callable[[Found], object],
        failed: Callable[[str], object] | None = None,
        stopped: Callable[[], object] | None = None,
    ) -> None:
        """Queue a long read that locks the case. Changes wait until it ends."""
        self.runner.start(Task(owner, CHANGES, self._on_case(work), done, title, failed, stopped))

    def change(self, verb: Callable[[Case], Entry | None]) -> None:
        """Queue a quick change, and show its audit entry in the status bar."""
        self.run("", lambda case, _: verb(case), self._logged)

    def analyse(self) -> None:
        if self.runner.working(ANALYSES):  # a second click must not log a second analysis
            self.status_message.emit("Wait for the work in progress, or cancel it.")
            return
        fitted = self.fitted
        self.run(
            "Analysing",
            lambda case, progress: analysing.analyse(case, progress=progress, fitted=fitted),
            self._analysed,
            ANALYSES,
        )

    def show_analysis(self, number: int | None) -> None:
        """Go to the findings of analysis `number`, or with None, of the latest."""
        self._number, self._next_view = number, "Findings"
        self.refresh()

    def refresh(self) -> None:
        number, held = self._number, self.overview
        self.read(self, lambda case, _: overview.read(case, number, held), self._refreshed)

    def _refreshed(self, fresh: Overview) -> None:
        self.overview = fresh
        self.changed.emit()
        if self._next_view:
            self.view_wanted.emit(self._next_view)
            self._next_view = ""

    def _logged(self, entry: Entry | None) -> None:
        self.status_message.emit(entry.summary if entry else "Nothing was changed.")

    def _analysed(self, analysed: analysing.Analysed) -> None:
        self._number, self._next_view = None, "Findings"
        self.status_message.emit(f"Analysis {analysed.run.key}: {analysed.run.outcome}")

    def _on_case(self, work: Work[Found]) -> Callable[[Progress], Found]:
        path = self.path

        def opened(progress: Progress) -> Found:
            with Case.open(path) as case:
                return work(case, progress)

        return opened
