"""The Habits view, on the sample case."""

import csv

from PySide6.QtCore import Qt

from forensics_app.case.file import Case
from forensics_app.gui.habits import filters
from forensics_app.verbs import editing

Key = Qt.Key


def test_a_cell_opens_every_chance_that_it_counts_by_keyboard_too(on_sample, qtbot):
    view = on_sample.view("Habits")
    grid = view.grid
    assert len(grid.rows) == len(view.table.rows)
    view.filter.kind.setCurrentText("Contradicting")
    assert grid.rows and all(row.has("contradicts") for row in grid.rows)
    view.filter.kind.setCurrentText("All rows")
    view.filter.search.setText("spaces after a sentence")
    on_sample.wait()
    row = grid.current
    assert len(view.lines.rows) == row.questioned.chances
    for _ in range(3):
        qtbot.keyClick(grid, Key.Key_Right)
    on_sample.wait()
    count = row.candidates[1]
    assert grid.author == view.table.candidates[1] and grid.author in view.chosen.text()
    assert on_sample.shown(grid)[0][4].startswith(f"{count.uses} of {count.chances} chances")
    forms = [line.form for line in view.lines.rows]
    assert len(forms) == count.chances > 0 and forms.count(row.form) == count.uses
    qtbot.keyClick(grid, Key.Key_Return)
    line = view.lines.current
    qtbot.keyClick(view.lines, Key.Key_Return)
    assert on_sample.view("Writings").writings.table.current == line.key


def test_the_analyst_adds_a_row_and_exports_it_then_removes_it_and_undoes_that(on_sample):
    view = on_sample.view("Habits")
    on_sample.press("Your rows…")
    dialog = on_sample.dialog()
    dialog.forms.setPlainText("(the")
    dialog.regex.setChecked(True)
    on_sample.press("Add the row")
    assert "not a regular expression" in dialog.problem.text()
    dialog.forms.setPlainText("the\nthis")
    dialog.name.setText("=<b>mine")
    dialog.regex.setChecked(False)
    on_sample.press("Add the row")
    assert view.grid.rows[0].habit.name == "=<b>mine" and not dialog.problem.text()
    on_sample.press("Close")
    target = on_sample.will_pick(on_sample.folder / "table.csv")
    on_sample.press("Export CSV…")
    with target.open(encoding="utf-8-sig", newline="") as file:
        lines = list(csv.DictReader(file))
    assert len(lines) == 5 * len(view.table.rows) and lines[0]["habit"] == "'=<b>mine"
    on_sample.press("Your rows…")
    on_sample.press("Remove the row")
    on_sample.press("Close")
    assert view.grid.rows[0].habit.source != "analyst"
    on_sample.choose("Undo")
    assert view.grid.rows[0].habit.source == "analyst"
    assert on_sample.log()[-3:] == ["habit", "habit", "undo"]


def test_many_candidates_are_shown_a_page_at_a_time(on_sample, monkeypatch):
    monkeypatch.setattr(filters, "CANDIDATES_AT_ONCE", 2)
    view = on_sample.view("Habits")

    def names():
        shown = (n for n in range(3, 8) if not view.grid.isColumnHidden(n))
        return [view.grid.model().headerData(n, Qt.Orientation.Horizontal) for n in shown]

    seen = names()
    for _ in range(2):
        on_sample.press("Next")
        seen += names()
    assert sorted(seen) == list(view.table.candidates)
    view.pages.search.setText("shona; KEVIN")
    assert sorted(names()) == ["Kevin Marsh", "Shona Reid"]
    view.pages.search.setText("nobody")
    on_sample.wait()
    assert names() == [] and view.grid.author is None


def test_the_table_follows_the_writings(on_sample):
    view = on_sample.view("Habits")
    view.subject.setCurrentIndex(1)
    on_sample.wait()
    assert view.table.name == view.subject.currentText()
    for left in (1, 0):
        with Case.open(view.session.path) as case:
            editing.withdraw(case, list(view.table.keys), "Not in dispute")
        view.session.refresh()
        on_sample.wait()
        assert view.subject.count() == left
    assert view.table is None and "questioned text" in view.empty.message.text()
