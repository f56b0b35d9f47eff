import csv
import io
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pypdf
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QPlainTextEdit

from analysis import version
from forensics_app import __version__
from forensics_app.case.file import Case
from forensics_app.gui import preferences
from forensics_app.verbs import analysing


def test_the_check_passes_holds_to_a_head_and_finds_tampering(on_sample):
    view = on_sample.view("Audit")
    assert len(view.log.rows) == on_sample.overview.head.seq
    view.earlier.setText(view.log.rows[-1].hash)
    on_sample.press("Check the case")
    assert view.state.text() == "The case is intact"
    assert "entry 1" in view.found.text()

    with closing(sqlite3.connect(on_sample.case_page.session.path)) as connection, connection:
        connection.execute("UPDATE texts SET text = 'Other words.' WHERE key = 3")
    on_sample.press("Check the case")
    assert view.state.text() == "The check failed"
    assert "was altered" in view.found.text()
    report = on_sample.view("Report")
    assert "was altered" in report.waiting.message.text()
    assert not report.save.isEnabled()


def test_an_analysis_is_reproduced(on_sample):
    on_sample.view("Audit")
    on_sample.press("Reproduce it")
    assert on_sample.dialog().windowTitle() == "Reproduced"


def test_the_preview_follows_notes_details_and_options(on_sample):
    on_sample.choose("Write a Note")
    on_sample.dialog().findChild(QPlainTextEdit).setPlainText("The envelope was not kept.")
    on_sample.press("Save")
    on_sample.choose("Details")
    on_sample.dialog().lab.setText("North Laboratory")
    on_sample.press("Save")
    view = on_sample.view("Report")
    view.paper.setCurrentText("Letter")
    on_sample.press("Hide the candidates' names", wait=False)
    assert not view.save.isEnabled()
    on_sample.wait()
    pages = pypdf.PdfReader(io.BytesIO(view.pdf)).pages
    printed = " ".join(page.extract_text() for page in pages)
    assert round(pages[0].mediabox.width) == 612
    assert "North Laboratory" in printed
    assert "The envelope was not kept." in printed
    assert not any(author.name in printed for author in on_sample.overview.authors)


def test_notes_are_rewritten_and_removed(on_sample):
    view = on_sample.view("Findings")
    view.show_tab("Pins and notes")
    for button, words in (("Write a note…", "First thought."), ("Edit…", "Second thought.")):
        on_sample.press(button)
        on_sample.dialog().findChild(QPlainTextEdit).setPlainText(words)
        on_sample.press("Save")
        assert on_sample.shown(view.annotations.table) == [["Note", words]]
    on_sample.press("Remove")
    assert not on_sample.overview.notes


def test_rankings_are_exported_and_a_bad_place_is_a_sentence(on_sample, tmp_path):
    target = on_sample.will_pick(tmp_path / "ranks")
    on_sample.choose("Rankings as CSV")
    rows = list(csv.reader(target.with_suffix(".csv").read_text("utf-8-sig").splitlines()))
    assert len(rows) == 1 + 2 * 5
    on_sample.will_pick(tmp_path / "missing" / "ranks.csv")
    on_sample.choose("Rankings as CSV")
    assert "cannot be written" in on_sample.warning()


def test_a_new_case_is_never_proposed_among_the_exhibits(analyst, tmp_path):
    (exhibits := tmp_path / "exhibits").mkdir()
    preferences.put("folder", str(exhibits))
    analyst.press("New case…")
    assert analyst.dialog().path.parent == tmp_path
    (cases := tmp_path / "cases").mkdir()
    analyst.will_pick(cases)
    analyst.press("Choose a folder…")
    analyst.press("Cancel")

    for folder, proposed in ((exhibits, cases), (cases, tmp_path)):
        (folder / "note.txt").write_text("Leave it by the gate.")
        analyst.drop(folder / "note.txt")
        assert analyst.dialog().path.parent == proposed
        analyst.press("Cancel")


def test_a_case_altered_while_it_is_open_is_not_analysed(on_sample):
    on_sample.press("Analyse")
    log = on_sample.log()
    with closing(sqlite3.connect(on_sample.case_page.session.path)) as connection, connection:
        connection.execute("UPDATE writings SET author = 'Another' WHERE key = 3")
    on_sample.press("Analyse")
    assert "was altered" in on_sample.warning()
    assert on_sample.log() == log


def test_an_older_analysis_is_shown_but_not_worked_on(analyst, tmp_path):
    released = Path(__file__).parents[1] / "case" / "released" / "format-1.penmark"
    analyst.open(shutil.copyfile(released, tmp_path / "old.penmark"))
    view = analyst.view("Findings")
    assert "alot" in [phrase.phrase for phrase in view.marked.shown.phrases]
    assert "An earlier release" in view.evidence.summary.text()
    marked = {view.marked.text.text[mark.start : mark.end] for mark in view.marked.text.marks}
    assert marked == {phrase.phrase for phrase in view.evidence.phrases.rows}
    analyst.pick(view.evidence.phrases, lambda phrase: phrase.phrase == "alot")
    assert view.evidence.uses.lines.rows
    view.show_tab("Second opinions")
    analyst.press("Ask the other methods")
    assert "Install Penmark 0.1.0" in analyst.warning()
    analyst.view("Audit")
    analyst.press("Reproduce it")
    assert analyst.dialog().windowTitle() == "Not run again"
    assert "Install Penmark 0.1.0" in analyst.dialog().findChild(QLabel).text()


def test_evidence_is_not_worked_out_by_another_method(on_sample, monkeypatch):
    with Case.open(on_sample.case_page.session.path) as case:
        analysing.analyse(case, evidence=False)
    monkeypatch.setattr(version, "METHOD_VERSION", version.METHOD_VERSION + 1)
    on_sample.open(case.path)
    shown = on_sample.view("Findings").marked.shown
    assert f"Install Penmark {__version__}" in shown.remark
    assert shown.text
    assert not shown.evidence


def test_a_copy_is_made_for_disclosure_and_says_what_it_lacks(on_sample, tmp_path):
    secret = next(one for one in on_sample.writings() if one.role == "known")
    on_sample.choose("Copy for Disclosure")
    dialog = on_sample.dialog()
    dialog.search.setText(" ".join(secret.own_words.split()[:7]))
    assert [item.kind for item in dialog.table.rows] == ["Writing"]
    on_sample.qtbot.keyClick(dialog.table, Qt.Key.Key_Space)
    assert not dialog.confirm.isEnabled()
    dialog.reason.setText("<b>Medical</b>")
    on_sample.will_pick(on_sample.case_page.session.path)
    on_sample.press("Save the copy…")
    assert "already exists" in on_sample.warning()
    target = on_sample.will_pick(tmp_path / "disclosed.penmark")
    on_sample.press("Save the copy…")
    assert "<b>Medical</b>" in on_sample.dialog().findChild(QPlainTextEdit).toPlainText()
    on_sample.press("Close")
    assert secret.text[:60].encode() not in target.read_bytes()

    on_sample.open(target)
    assert on_sample.view("Findings").marked.shown.evidence
    view = on_sample.view("Audit")
    on_sample.press("Check the case")
    assert view.state.text() == "The case is intact"
    assert secret.id in view.found.text()
