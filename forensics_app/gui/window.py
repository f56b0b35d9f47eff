"""The main window: the start page, or the page of one open case."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from analysis.runtime.progress import Progress
from forensics_app.case.file import Case
from forensics_app.gui import overview, preferences, theme
from forensics_app.gui.case_page import CasePage
from forensics_app.gui.details import NewCaseDialog
from forensics_app.gui.menus import Menus
from forensics_app.gui.session import Session
from forensics_app.gui.start_page import StartPage
from forensics_app.gui.tasks import CHANGES, Runner, Task
from forensics_app.gui.widgets import dialogs, files, plain
from forensics_app.gui.widgets.progress import ProgressIndicator
from forensics_app.verbs import cases

Opened = tuple[Path, overview.Overview]


class MainWindow(QMainWindow):
    """Opens and closes cases, takes dropped files, and holds the menus and status bar."""

    def __init__(self) -> None:
        super().__init__()
        self.runner = Runner(self)
        self.case_page: CasePage | None = None
        self._leaving = False
        self.start_page = StartPage(self.new_case, self.choose_case, self.open_sample)
        self.start_page.chosen.connect(self.open_case)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.start_page)
        self.setCentralWidget(self._pages)
        self.status, self.progress = plain.ElidedLabel(), ProgressIndicator(self.runner)
        self.status.setContentsMargins(8, 3, 8, 3)
        self.statusBar().addPermanentWidget(self.status, 1)
        self.statusBar().addPermanentWidget(self.progress)
        self.statusBar().setSizeGripEnabled(False)
        self.menus = Menus(self, self.runner)
        self.menus.new_case_wanted.connect(self.new_case)
        self.menus.case_choice_wanted.connect(self.choose_case)
        self.menus.sample_wanted.connect(self.open_sample)
        self.menus.close_wanted.connect(self.close_case)
        self.menus.recent_chosen.connect(self.open_case)
        self.menus.recent_cleared.connect(self.start_page.list_recent)
        self.runner.failed.connect(self._warn)
        self.runner.stopped.connect(self._stopped)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_system)
        self.setAcceptDrops(True)
        if not self.restoreGeometry(QByteArray.fromHex(preferences.get("geometry").encode())):
            room = self.screen().availableGeometry()
            self.resize(min(1366, room.width()), min(860, room.height() - 40))
        self._update_title_and_menus()

    def new_case(self, dropped: list[Path] | None = None) -> None:
        def create(path: Path, title: str, examiner: str, question: str) -> None:
            def make(progress: Progress) -> Path:
                with suppress(OSError):  # making the case says what is wrong with the place
                    path.parent.mkdir(exist_ok=True)
                cases.create(path, title, examiner, question).close()
                return path

            self._load("Starting the case", make, dropped)

        NewCaseDialog(self, create, dropped or [])

    def choose_case(self) -> None:
        if path := files.to_open(self, "Open a case", files.CASES):
            self.open_case(path)

    def open_case(self, path: Path) -> None:
        self._load("Opening the case", lambda _: path.absolute())

    def open_sample(self) -> None:
        folder = files.documents()

        def make(progress: Progress) -> Path:
            from forensics_app.verbs import sample

            path = sample.place_in(folder)
            sample.make(path, progress)
            return path

        self._load("Making the sample case", make)

    def close_case(self) -> None:
        self._once_stopped(self._remove_case_page)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if files.named_in(event.mimeData()):
            # Never the proposed action: after a move, the file manager would delete the evidence.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = files.named_in(event.mimeData())
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        # The program that was dragged from is frozen until this returns.
        QTimer.singleShot(0, self, lambda: self._take(paths))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if (
            event.type() == QEvent.Type.ActivationChange
            and self.isActiveWindow()
            and self.case_page
        ):
            self.case_page.notice_outside_changes()

    def closeEvent(self, event: QCloseEvent) -> None:
        for dialog in self.findChildren(dialogs.Dialog):
            if dialog.isVisible() and dialog.unsaved():
                event.ignore()
                dialog.reject()  # which asks before it discards anything
                return
        if self._busy_with() and not self._leaving:
            event.ignore()
            self._once_stopped(self._leave)
            return
        preferences.put("geometry", bytes(self.saveGeometry().toHex().data()).decode())
        self.hide()
        self.runner.finish()

    def _take(self, paths: list[Path]) -> None:
        if len(paths) == 1 and paths[0].suffix.lower() == ".penmark":
            self.open_case(paths[0])
        elif self.case_page:
            self.case_page.importer.dropped(paths)
        elif paths:
            self.new_case(paths)

    def _load(
        self, title: str, make: Callable[[Progress], Path], dropped: list[Path] | None = None
    ) -> None:
        def work(progress: Progress) -> Opened:
            path = make(progress)
            with Case.open(path) as case:
                return path, overview.read(case)

        def begin() -> None:
            self.runner.start(Task(self, CHANGES, work, lambda o: self._show(o, dropped), title))

        self._once_stopped(begin)

    def _show(self, opened: Opened, dropped: list[Path] | None) -> None:
        self._remove_case_page()
        path, first = opened
        preferences.remember(path)
        session = Session(self, self.runner, path, first)
        session.status_message.connect(self.status.setText)
        session.changed.connect(self._update_title_and_menus)
        self.case_page = CasePage(self._pages, session)
        session.setParent(self.case_page)
        self._pages.addWidget(self.case_page)
        self._pages.setCurrentWidget(self.case_page)
        self.status.setText(f"Opened {path}")
        self._update_title_and_menus()
        if dropped:
            self.case_page.importer.dropped(dropped)

    def _remove_case_page(self) -> None:
        self.runner.abandon()
        if self.case_page:
            self._pages.removeWidget(self.case_page)
            self.case_page.deleteLater()
            self.case_page = None
        self.status.setText("")
        self._update_title_and_menus()

    def _busy_with(self) -> str:
        return next((task.title for task in self.runner.watched if task.may_write), "")

    def _once_stopped(self, then: Callable[[], None]) -> None:
        def stop() -> None:
            self.runner.abandon()
            then()

        if title := self._busy_with():
            about = (
                f"Penmark is still {title[0].lower()}{title[1:]}. Stopping leaves the case whole."
            )
            dialogs.confirm(self, "Stop the work?", about, "Stop", stop)
        else:
            then()

    def _leave(self) -> None:
        self._leaving = True
        self.close()

    def _update_title_and_menus(self) -> None:
        title = self.case_page.session.overview.details.title if self.case_page else ""
        self.setWindowTitle(" – ".join(filter(None, (plain.one_line(title), "Penmark"))))
        self.menus.set_page(self.case_page)

    def _warn(self, message: str) -> None:
        dialogs.warn(self, message)

    def _stopped(self) -> None:
        self.status.setText("Cancelled.")

    def _follow_system(self) -> None:
        theme.apply()
