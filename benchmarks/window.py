"""How quick the window is: opening, every view, the longest stall, and Cancel.

    python benchmarks/window.py [--writings 50000] [--authors 1000] [--quick]
    python benchmarks/window.py --views CASE
    python benchmarks/window.py --search CASE

It drives the real window, off screen unless there is a display. Without a CASE, the writings
are the sample case's words, shuffled. `--views` analyses a copy of the CASE. A stall is the longest
wait of a timer that asks to run every 5 ms.
"""

import argparse
import csv
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import window_views
from PySide6.QtCore import QEventLoop, QSettings, Qt, QTimer
from PySide6.QtWidgets import QApplication
from window_views import Step

from analysis.evidence.terms import Terms
from forensics_app.gui import app
from forensics_app.gui.widgets.chart import Chart
from forensics_app.gui.window import MainWindow

HEADINGS = f"{'':<36}{'takes':>9}{'of CPU':>9}{'stall':>9}"


class Watch:
    """Times the gaps in the event loop."""

    def __init__(self, window: MainWindow) -> None:
        self.window, self.longest, self._last = window, 0.0, 0.0
        self.worst = 0.0  # the longest stall of all that were reported
        self._timer = QTimer(interval=5, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self._timer.start()
        window.runner.failed.connect(self._fail)

    def run(self, action: Callable[[], object], seconds: float | None = None) -> float:
        """Do the action, then run the window until it is idle or so many seconds have passed."""
        self.longest = 0
        self._last = began = time.perf_counter()
        action()
        while True:
            spin(5)
            taken = time.perf_counter() - began
            if self._finished() or (seconds is not None and taken >= seconds):
                self._tick()
                return taken

    def report(
        self, name: str, action: Callable[[], object], seconds: float | None = None
    ) -> float:
        """Run the action as `run` does, and print a row under `HEADINGS`."""
        began = time.process_time()
        taken = self.run(action, seconds)
        used = time.process_time() - began
        self.worst = max(self.worst, self.longest)
        print(f"{name:<36}{taken:7.2f} s{used:7.2f} s{1000 * self.longest:6.0f} ms", flush=True)
        return taken

    def _finished(self) -> bool:
        """A chart waits for resizing to stop before it starts its task."""
        return self.window.runner.idle and not any(
            chart.isVisible() and chart.image.isNull() for chart in self.window.findChildren(Chart)
        )

    def _tick(self) -> None:
        now = time.perf_counter()
        self.longest, self._last = max(self.longest, now - self._last), now

    def _fail(self, message: str) -> None:
        print(f"The window said: {message}", flush=True)
        os._exit(1)


def spin(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def write_table(path: Path, writings: int, authors: int) -> None:
    from forensics_app.verbs.sample import FOLDER

    words = [w for file in sorted(FOLDER.rglob("known/*/*.txt")) for w in file.read_text().split()]
    chance = random.Random(0)
    with path.open("w", newline="", encoding="utf-8") as file:
        rows = csv.writer(file)
        rows.writerow(("author", "text"))
        for number in range(writings):
            text = " ".join(chance.choices(words, k=chance.randint(20, 80)))
            rows.writerow((f"Writer {number % authors}", text))


def steps(window: MainWindow, table: Path) -> Iterator[Step]:
    from forensics_app.gui.importing.dialog import ImportDialog
    from forensics_app.verbs import editing, undoing
    from forensics_app.verbs.sample import FOLDER

    case_page = window.case_page
    session = case_page.session

    def add() -> None:
        next(d for d in window.findChildren(ImportDialog) if d.isVisible()).accept()

    yield "Preview the import", lambda: case_page.importer.dropped([table])
    yield "Add the writings", add
    yield "Preview two notes", lambda: case_page.importer.dropped(list(FOLDER.glob("questioned/*")))
    yield "Add the notes", add
    view = case_page.show_view("Writings")
    listing = view.writings

    def search(words: str) -> None:
        listing.search.setText(words)
        listing.show_query(view.writers.query)

    yield "Scroll to the top", listing.table.scrollToTop
    yield "Scroll to the end", listing.table.scrollToBottom
    yield "Sort by writer", lambda: listing.table.horizontalHeader().sectionClicked.emit(1)
    yield "Search", lambda: search("rota")
    yield "Clear the search", lambda: search("")
    yield "Select all", listing.table.selectAll
    keys = listing.table.selected
    yield "Withdraw all", lambda: session.change(lambda case: editing.withdraw(case, keys, "trial"))
    yield "Undo", lambda: session.change(undoing.undo)


def seconds_to_open(case: Path) -> tuple[float, float]:
    """In a new process: until the window is drawn, and until the case is in it."""
    began = time.perf_counter()
    command = [sys.executable, __file__, "--only-open", str(case)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        drawn, filled = (time.perf_counter() - began for _ in process.stdout)
    return drawn, filled


def only_open(case: Path) -> None:
    window = app.start(case)
    window.repaint()
    print("drawn", flush=True)
    while not (window.case_page and window.runner.idle):
        spin(5)
    window.repaint()
    print("filled", flush=True)
    window.close()


def watching(case: Path) -> Watch:
    """Open the case in a new window, and print the headings of the times."""
    window = app.start(case)
    window.resize(1366, 700)
    watch = Watch(window)
    watch.run(window.repaint)
    print(HEADINGS)
    return watch


def measure(folder: Path, arguments: argparse.Namespace) -> None:
    from forensics_app.verbs import cases

    path, table = folder / "large.penmark", folder / "writings.csv"
    write_table(table, arguments.writings, arguments.authors)
    cases.create(path).close()
    watch, cancels = watching(path), []
    window, report = watch.window, watch.report
    for name, action in steps(window, table):
        report(name, action)
    drawn, filled = seconds_to_open(path)
    case_page = window.case_page
    for after in arguments.cancel_after:
        report(f"Cancel after {after:g} s", case_page.analyse.click, after)
        if not window.runner.idle:
            began = time.perf_counter()
            window.runner.cancel()
            while not case_page.analyse.isEnabled():
                spin(5)
            freed = time.perf_counter() - began
            cancels.append((freed, freed + report("  until its worker ends", window.repaint)))
    if not arguments.quick:
        for name, action in window_views.steps(case_page):
            report(name, action)
    window.close()
    print(f"\n{arguments.writings:,} writings by {arguments.authors:,} writers")
    print(f"The window is drawn in {drawn:.2f} s, and shows the case in {filled:.2f} s (aim: 2 s)")
    print(f"Longest stall: {1000 * watch.worst:.0f} ms (aim: 200 ms)")
    if cancels:
        freed, ended = map(max, zip(*cancels, strict=True))
        print(
            f"Cancel frees the window in {freed:.2f} s, and the worker in {ended:.2f} s (aim: 2 s)"
        )
    if hasattr(os, "getloadavg"):
        print(f"Load average: {os.getloadavg()[0]:.1f}, on {os.cpu_count()} cores")


def measure_views(folder: Path, case: Path) -> None:
    """Every view, on a copy of a case of your own that is ready to analyse."""
    copy = Path(shutil.copy(case, folder))
    watch = watching(copy)
    for name, action in window_views.steps(watch.window.case_page):
        watch.report(name, action)
    watch.window.close()
    drawn, filled = seconds_to_open(copy)
    print(f"\nReopened, the window is drawn in {drawn:.2f} s, and shows the case in {filled:.2f} s")
    print(f"Longest stall: {1000 * watch.worst:.0f} ms (aim: 200 ms)")


def measure_search(case: Path) -> None:
    """From Enter until the lines, rates and collocates are drawn, in a case of your own."""
    from search_speed import QUERIES

    watch = watching(case)
    window, report = watch.window, watch.report
    report("Open the view, and index", lambda: window.case_page.show_view("Search"))
    view = window.case_page.show_view("Search")
    # The last reads every character, since it opens with no fixed letters and leaves its word.
    for terms in (*QUERIES, Terms(r"\b\w+ing the\b", "regex")):
        report(terms.query, partial(view.ask, terms))
        print(f"  {view.title.text() or view.lines.empty.text()}")
        if len(view.lines.rows) > 100_000:
            report("  scroll to the end", view.lines.scrollToBottom)
    window.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--writings", type=int, default=50_000)
    parser.add_argument("--authors", type=int, default=1_000)
    parser.add_argument("--cancel-after", type=float, nargs="*", default=[0.5, 3, 8, 20])
    parser.add_argument("--quick", action="store_true", help="let no analysis finish")
    parser.add_argument("--views", type=Path, metavar="CASE", help="time every view on this case")
    parser.add_argument("--search", type=Path, metavar="CASE", help="time the Search view alone")
    parser.add_argument("--only-open", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
        if arguments.only_open:
            only_open(arguments.only_open)
        elif arguments.views:
            measure_views(Path(folder), arguments.views)
        elif arguments.search:
            measure_search(arguments.search)
        else:
            measure(Path(folder), arguments)


if __name__ == "__main__":
    main()
