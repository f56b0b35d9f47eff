"""Starting the window."""

import gc
import signal
import sys
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

import resources
from forensics_app import __version__
from forensics_app.gui import errors, theme
from forensics_app.gui.window import MainWindow


class Application(QApplication):
    """Tells of a case that was double-clicked on macOS, which sends an event and no argument."""

    file_opened = Signal(object)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def run(case_path: Path | None) -> int:
    """Show the window until it is closed, and return the exit status."""
    application = QApplication.instance() or Application(sys.argv[:1])
    window = start(case_path)
    if isinstance(application, Application):
        application.file_opened.connect(window.open_case)

    def explain(kind: type, error: BaseException, trace: TracebackType | None) -> None:
        window.runner.failed.emit(errors.sentence(error))

    usual_hook, sys.excepthook = sys.excepthook, explain
    # Python's own handler would wait for the next click. A case survives being cut off.
    usual_handler = signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        return application.exec()
    finally:
        window.runner.finish()
        sys.excepthook = usual_hook
        signal.signal(signal.SIGINT, usual_handler)


def start(case_path: Path | None) -> MainWindow:
    """Show the window, in an application that already exists."""
    # The window needs the interpreter often and briefly. By default it would wait 5 ms each time.
    sys.setswitchinterval(0.0005)
    # A full collection stops every thread, and reading a large case would set off dozens.
    gc.set_threshold(10_000, 2, 1_000)
    QApplication.setApplicationName("Penmark")
    QApplication.setApplicationVersion(__version__)
    QApplication.setWindowIcon(QIcon(str(resources.FOLDER / "icon.svg")))
    theme.apply()
    window = MainWindow()
    window.show()
    if case_path:
        window.open_case(case_path)
    return window
