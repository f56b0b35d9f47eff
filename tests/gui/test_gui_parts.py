import threading

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QObject
from PySide6.QtGui import QTextCursor, QTextDocument

from forensics_app.gui.tasks import ANALYSES, CHANGES, Runner, Task
from forensics_app.gui.widgets.offsets import Offsets
from forensics_app.gui.widgets.text import PART, TextView


@pytest.fixture
def runner(qtbot):
    owner = QObject()
    made = Runner(owner)
    yield made
    made.finish()


@settings(deadline=None)
@given(st.text("a \t\r\n😀\u00a0\u2028\u2029\ufffc\ufdd0\0é\u202e"))
def test_offsets_agree_with_qt_whatever_the_text(qapp, text):
    offsets, document = Offsets(text, 0, len(text)), QTextDocument()
    QTextCursor(document).insertText(offsets.shown)
    assert offsets.position(len(text)) == document.characterCount() - 1
    for offset, letter in enumerate(text):
        if letter in "a😀é":
            cursor = QTextCursor(document)
            cursor.setPosition(offsets.position(offset))
            cursor.setPosition(offsets.position(offset + 1), QTextCursor.MoveMode.KeepAnchor)
            assert cursor.selectedText() == letter
            assert offsets.offset(cursor.selectionStart()) == offset
            assert offsets.offset(cursor.selectionEnd()) == offset + 1


def test_a_long_text_turns_to_the_part_that_is_lit(qtbot):
    view, text = TextView("Text"), "😀 word\r\n" * PART + "needle"
    qtbot.addWidget(view)
    view.show_text(text)
    view.highlight(len(text) - 6, len(text))
    assert view.page.extraSelections()[0].cursor.selectedText() == "needle"


def test_an_analysis_waits_for_the_changes_before_it(runner, qtbot):
    gate, order, threads = threading.Event(), [], set()

    def done(name):
        order.append(name)
        threads.add(threading.current_thread())

    runner.start(Task(runner, CHANGES, lambda _: gate.wait() and "first", done))
    runner.start(Task(runner, CHANGES, lambda _: "second", done))
    runner.start(Task(runner, ANALYSES, lambda _: "analysis", done))
    runner.start(Task(runner, "look", lambda _: "look", done))
    qtbot.waitUntil(lambda: order == ["look"])
    gate.set()
    qtbot.waitUntil(lambda: runner.idle)
    assert order == ["look", "first", "second", "analysis"]
    assert threads == {threading.main_thread()}


def test_only_the_latest_look_is_answered(runner, qtbot):
    answers = []
    for number in range(5):
        runner.replace(Task(runner, "look", lambda _, number=number: number, answers.append))
    qtbot.waitUntil(lambda: runner.idle)
    assert answers == [4]


def test_closing_still_saves_the_changes_that_wait(runner):
    saved = []
    for number in range(3):
        runner.start(Task(runner, CHANGES, lambda _, number=number: saved.append(number), print))
    runner.finish()
    assert saved == [0, 1, 2]


def test_an_unforeseen_fault_is_a_sentence(runner, qtbot):
    with qtbot.waitSignal(runner.failed) as failure:
        runner.start(Task(runner, CHANGES, lambda _: 1 / 0, print))
    assert failure.args[0].startswith("Penmark met a fault of its own (ZeroDivisionError")
