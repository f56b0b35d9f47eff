"""The real window, driven as an analyst would. A leaked thread or widget fails the test."""

import gc
import os
import shutil
import threading

os.environ["QT_QPA_PLATFORM"] = "offscreen"

import pytest
from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, QSettings, Qt, QUrl
from PySide6.QtGui import QAction, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QFileDialog,
    QLineEdit,
    QMessageBox,
)

from analysis.methods import registry
from forensics_app.case import audit, writings
from forensics_app.case.file import Case
from forensics_app.gui import app
from forensics_app.gui.widgets import files
from forensics_app.verbs import cases, sample

PATIENCE = 120_000  # milliseconds; only a hung test waits so long


class Analyst:
    def __init__(self, qtbot, monkeypatch, folder):
        self.qtbot, self.monkeypatch, self.folder = qtbot, monkeypatch, folder
        self.window = app.start(None)
        self.window.resize(1366, 700)

    @property
    def case_page(self):
        return self.window.case_page

    @property
    def overview(self):
        return self.case_page.session.overview

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)

    def wait(self):
        for _ in range(2):
            QApplication.processEvents()
            self.until(lambda: self.window.runner.idle)

    def open(self, path):
        self.window.open_case(path)
        self.wait()

    def view(self, name):
        view = self.case_page.show_view(name)
        self.wait()
        return view

    def dialogs(self):
        return [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]

    def dialog(self):
        return self.dialogs()[-1]

    def warning(self):
        """Read the message box, and dismiss it."""
        box = self.dialog()
        assert isinstance(box, QMessageBox)
        assert box.textFormat() == Qt.TextFormat.PlainText
        text = box.text()
        box.accept()
        return text

    def press(self, text, within=None, wait=True):
        within = within or next(reversed(self.dialogs()), self.window)
        buttons = within.findChildren(QAbstractButton)
        [button] = [b for b in buttons if b.isVisible() and b.text().replace("&", "") == text]
        assert button.isEnabled()
        button.click()
        if wait:
            self.wait()

    def action(self, start):
        actions = self.window.findChildren(QAction)
        return next(a for a in actions if a.text().replace("&", "").startswith(start))

    def choose(self, start):
        action = self.action(start)
        assert action.isEnabled()
        action.trigger()
        self.wait()

    def answer(self, text):
        dialog = self.dialog()
        dialog.findChild(QLineEdit).setText(text)
        self.press(dialog.confirm.text())

    def pick(self, table, wanted):
        table.selectRow(next(n for n, row in enumerate(table.rows) if wanted(row)))
        self.wait()

    def select(self, text, start, end):
        """Select a stretch of a `TextView`, as by dragging."""
        text.page.setTextCursor(text._cursor(start, end))

    def point_of(self, text, offset):
        """In a `TextView`'s viewport, just inside the character."""
        return text.page.cursorRect(text._cursor(offset, offset)).center() + QPoint(1, 0)

    def drop(self, *paths):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
        offered = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
        how = (offered, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier)
        dropping = QDropEvent(QPointF(300, 300), *how)
        QApplication.sendEvent(self.window, QDragEnterEvent(QPointF(300, 300), *how))
        QApplication.sendEvent(self.window, dropping)
        assert dropping.dropAction() == Qt.DropAction.CopyAction
        self.wait()

    def will_pick(self, path):
        """The system's file dialogs are not ours to drive."""
        for name in ("getSaveFileName", "getOpenFileName"):
            self.monkeypatch.setattr(QFileDialog, name, lambda *_: (str(path), ""))
        self.monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(path)], ""))
        self.monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(path))
        return path

    def shown(self, table):
        """The text of the rows in sight, as the table's model has it."""
        model = table.model()
        return [
            [model.index(row, column).data() or "" for column in range(model.columnCount())]
            for row in table.visible_rows
        ]

    def writings(self):
        with Case.open(self.case_page.session.path) as case:
            return list(writings.select(case, writings.Query(withdrawn=None)))

    def log(self):
        with Case.open(self.case_page.session.path) as case:
            return [entry.action for entry in audit.log(case)]


def prefer_speed(monkeypatch):
    """The window treats all methods alike, so the quickest stands in for the default."""
    monkeypatch.setitem(registry._CLASSES, "default", registry._CLASSES["delta"])


@pytest.fixture(scope="session")
def sample_path(tmp_path_factory):
    path = tmp_path_factory.mktemp("sample") / "sample.penmark"
    with pytest.MonkeyPatch.context() as monkeypatch:
        prefer_speed(monkeypatch)
        sample.make(path)
    return path


@pytest.fixture
def analyst(qtbot, monkeypatch, tmp_path):
    QSettings.setPath(
        QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path / "settings")
    )
    monkeypatch.setattr(files, "documents", lambda: tmp_path)
    thresholds = gc.get_threshold()
    driver = Analyst(qtbot, monkeypatch, tmp_path)
    yield driver
    unread = [box.text() for box in driver.dialogs() if isinstance(box, QMessageBox)]
    driver.window.runner.finish()
    assert driver.window.close()
    driver.window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.set_threshold(*thresholds)
    assert not unread
    assert not [thread for thread in threading.enumerate() if thread.name == "penmark"]
    assert not QApplication.allWidgets()


@pytest.fixture
def on_empty(analyst, tmp_path):
    cases.create(tmp_path / "empty.penmark").close()
    analyst.open(tmp_path / "empty.penmark")
    return analyst


@pytest.fixture
def on_sample(analyst, sample_path, tmp_path, monkeypatch):
    prefer_speed(monkeypatch)
    analyst.open(shutil.copy(sample_path, tmp_path / "copy.penmark"))
    return analyst
