"""What the window must tell the analyst, and what it must not lose or cut off."""

from PySide6.QtWidgets import QLabel

from forensics_app.gui.widgets.table import Column, Table
from forensics_app.verbs import editing


def test_a_pasted_text_that_is_wholly_set_aside_is_remarked_on(on_empty):
    on_empty.case_page.importer.paste()
    on_empty.dialog().text.setPlainText("On Monday, Sam wrote:\n> Pay up or else.\n> I mean it.\n")
    on_empty.press("Add")
    assert "Every word was set aside" in on_empty.dialog().findChild(QLabel).text()
    on_empty.press("Close")


def test_a_note_is_not_lost_to_escape_or_to_closing_the_window(on_empty):
    on_empty.choose("Write a Note")
    dialog = on_empty.dialog()
    dialog.box.setPlainText("An hour's thought.")
    for leave in (dialog.reject, on_empty.window.close):
        leave()
        assert on_empty.dialog().windowTitle() == "Discard your changes?"
        on_empty.press("Cancel")
    on_empty.press("Save")
    assert [note.text for note in on_empty.overview.notes] == ["An hour's thought."]


def test_comparability_points_out_one_person_under_two_names(on_sample):
    [writing, *_] = (one for one in on_sample.writings() if one.author == "Kevin Marsh")
    session = on_sample.case_page.session
    session.change(lambda case: editing.reassign(case, [writing.key], "Marsh, Kevin"))
    on_sample.wait()
    aliases = on_sample.view("Comparability").cautions.aliases
    assert aliases.isVisible() and "Marsh, Kevin" in aliases.message.text()


def test_a_fitted_column_cuts_off_no_figure(qtbot):
    table = Table("Rates", [Column("Error", str, 5, fitted=True), Column("Rest", str)])
    qtbot.addWidget(table)
    table.set_rows(["3%", longest := "under 0.1% (limit 0.4%)"])
    assert table.columnWidth(0) > table.fontMetrics().horizontalAdvance(longest)
