import os
import subprocess
import sys
import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QTextDocument
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QTableView,
    QTextEdit,
)

from forensics_app.gui import theme
from forensics_app.gui.case_page import VIEWS
from forensics_app.gui.widgets import plain


def test_every_view_fits_a_laptop_is_named_and_shows_plain_text(on_sample):
    window = on_sample.window
    window.activateWindow()
    on_sample.until(window.isActiveWindow)
    for name in VIEWS:
        assert on_sample.view(name).isVisible()
        assert window.isActiveWindow()  # a widget shown before it has a parent takes the keyboard
    assert window.minimumSizeHint().width() <= 1280
    assert window.minimumSizeHint().height() <= 660
    for kind in (QTableView, QTextEdit, QLineEdit, QComboBox):
        assert all(widget.accessibleName() for widget in window.findChildren(kind))
    for table in window.findChildren(QTableView):
        header = table.horizontalHeader()
        for place in range(header.count()) if not header.isHidden() else ():
            stretches = header.sectionResizeMode(place) == header.ResizeMode.Stretch
            if not (stretches or header.isSectionHidden(place)):
                title = table.model().headerData(place, Qt.Orientation.Horizontal)
                widths = map(table.fontMetrics().horizontalAdvance, title.split("\n"))
                assert header.sectionSize(place) >= max(widths) + 14
    labels = window.findChildren(QLabel)
    assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}
    actions = window.findChildren(QAction)
    keys = [key.toString() for action in actions for key in action.shortcuts()]
    assert len(keys) == len(set(keys))


def test_a_tooltip_shows_markup_as_typed(qapp):
    typed = '<img src="x"> &amp; <b>two  spaces</b>'
    document = QTextDocument()
    document.setHtml(plain.tip(typed))
    assert document.toPlainText() == typed


def test_the_keyboard_reaches_every_control(on_sample, qtbot):
    window = on_sample.window
    window.activateWindow()
    on_sample.until(window.isActiveWindow)
    for name in ("Writings", "Findings", "Search", "Profiles", "Audit"):
        number = Qt.Key(Qt.Key.Key_1 + VIEWS.index(name))
        qtbot.keyClick(window, number, Qt.KeyboardModifier.ControlModifier)
        assert on_sample.case_page.tabs.currentIndex() == VIEWS.index(name)
        view, reached = on_sample.view(name), set()
        for _ in range(40):
            qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Tab)
            reached.add(QApplication.focusWidget())
        kinds = (QTableView, QTextEdit, QLineEdit, QComboBox, QAbstractButton)
        controls = [w for kind in kinds for w in view.findChildren(kind) if w.isVisible()]
        named = {w for w in controls if w.isEnabled() and (w.accessibleName() or w.text())}
        assert named <= reached
    qtbot.keyClick(window, Qt.Key.Key_F, Qt.KeyboardModifier.ControlModifier)
    assert QApplication.focusWidget().accessibleName() == "Search the log"


def test_the_theme_reaches_what_is_already_drawn(on_sample):
    page = on_sample.view("Findings").marked.text.page
    for name, colours in (("Dark", theme.DARK), ("Light", theme.LIGHT)):
        on_sample.choose(name)
        assert page.viewport().grab().toImage().pixelColor(2, 2).name() == colours.surface
        assert page.palette().text().color().name() == colours.text


@pytest.mark.parametrize("colours", [theme.LIGHT, theme.DARK])
def test_all_text_has_the_contrast_that_wcag_asks(colours):
    def light(colour):
        parts = (byte / 255 for byte in bytes.fromhex(colour[1:]))
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    for ink in (colours.text, colours.quiet, colours.supporting, colours.against):
        for ground in (colours.window, colours.surface, colours.selection, colours.band):
            low, high = sorted((light(ink), light(ground)))
            assert high / low >= 4.5


def test_a_file_that_is_no_case_is_refused_and_the_open_one_stays(on_empty, tmp_path):
    (tmp_path / "&lt;b.penmark").write_text("Not a case, though it is named like one.")
    on_empty.drop(tmp_path / "&lt;b.penmark")
    assert "&lt;b.penmark is not a Penmark case" in on_empty.warning()
    assert on_empty.case_page.session.path.name == "empty.penmark"


def test_empty_views_say_what_to_do_next(on_empty):
    for name in ("Findings", "Validation", "Report"):
        assert "Add known writings" in on_empty.view(name).empty.message.text()
    on_empty.press("Go to Writings")
    assert on_empty.case_page.tabs.currentIndex() == 0


def test_the_sample_opens_from_the_start_page(analyst, sample_path, tmp_path):
    (tmp_path / "sample.penmark").write_bytes(sample_path.read_bytes())
    analyst.press("Open the sample case")
    assert "model-written fiction" in analyst.window.windowTitle()


def test_a_cancelled_analysis_leaves_no_trace(on_sample, monkeypatch):
    def endless(*_, progress, **__):
        while True:
            progress(0.5, "Fitting")
            threading.Event().wait(0.005)

    monkeypatch.setattr("analysis.pipeline.attribution.Attributor.analyse", endless)
    before = on_sample.log()
    on_sample.press("Analyse", wait=False)
    on_sample.until(lambda: on_sample.window.progress.doing.text() == "Fitting…")
    assert not on_sample.case_page.analyse.isEnabled()
    on_sample.case_page.session.analyse()
    assert len(on_sample.window.runner.watched) == 1
    assert not on_sample.window.close()
    assert "still analysing" in on_sample.dialog().findChild(QLabel).text()
    on_sample.dialog().reject()
    on_sample.press("Cancel")
    assert on_sample.log() == before
    assert on_sample.case_page.analyse.isEnabled()


def test_opening_the_window_loads_no_heavy_library(sample_path, tmp_path):
    script = """
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from forensics_app.gui import app
application = QApplication([])
def report():
    print(sorted({"numpy", "matplotlib", "typst", "sklearn"} & set(sys.modules)))
    application.quit()
QTimer.singleShot(0, report)
sys.exit(app.run(Path(sys.argv[1])))
"""
    environment = os.environ | {"XDG_CONFIG_HOME": str(tmp_path)}
    command = [sys.executable, "-c", script, str(sample_path)]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
    assert done.stdout.strip() == "[]"
