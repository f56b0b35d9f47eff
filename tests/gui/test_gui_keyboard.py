"""What the mouse can do, the keyboard can."""

import pytest
import shiboken6
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QToolTip, QWidget

from forensics_app.gui.importing.roles import RolePicker
from forensics_app.gui.widgets import plain
from forensics_app.gui.widgets.dialogs import Dialog
from forensics_app.gui.widgets.table import Cell, Column, Table

Key, Modifier = Qt.Key, Qt.KeyboardModifier


@pytest.fixture(autouse=True)
def _let_go_of_the_keys(qtbot):
    """Qt remembers the last event's modifiers, and a later test's selections would obey them."""
    yield
    idle = QWidget()
    qtbot.keyClick(idle, Key.Key_Escape)
    shiboken6.delete(idle)


def test_enter_presses_the_focused_button_and_not_the_dialogs_main_one(qtbot):
    qtbot.addWidget(owner := QWidget())
    done = []
    dialog = Dialog(owner, "Add writings", "Add")
    dialog.accepted.connect(lambda: done.append("added"))
    dialog.present(merge := plain.button("Merge", lambda: done.append("merged")))
    qtbot.keyClick(merge, Key.Key_Return)
    assert done == ["merged"]


def test_arrows_choose_a_role(qtbot):
    qtbot.addWidget(picker := RolePicker("known"))
    with qtbot.waitActive(picker):
        picker.show()
    picker.options["known"].setFocus()
    qtbot.keyClick(picker.options["known"], Key.Key_Right)
    assert picker.role == "questioned"


def test_alt_and_a_digit_sort_by_that_column_and_then_reverse_it(on_sample, qtbot):
    table = on_sample.view("Writings").writings.table
    words = {writing.key: writing.words for writing in on_sample.writings()}
    for falling in (False, True):
        qtbot.keyClick(table, Key.Key_5, Modifier.AltModifier)
        on_sample.wait()
        shown = [words[key] for key in table.rows]
        assert len(set(shown)) > 1 and shown == sorted(shown, reverse=falling)


def test_shift_f1_shows_a_rows_tips_as_plain_text(qtbot):
    columns = [Column("Name", str), Column("Amount", lambda _: Cell("Thin", tip="Add more."))]
    qtbot.addWidget(table := Table("Writers", columns))
    table.set_rows(["<b>Pat"])
    table.show()
    qtbot.keyClick(table, Key.Key_F1, Modifier.ShiftModifier)
    assert "Name: &lt;b&gt;Pat\nAmount: Add more." in QToolTip.text()
    QToolTip.hideText()
    qtbot.waitUntil(lambda: not QToolTip.isVisible())
