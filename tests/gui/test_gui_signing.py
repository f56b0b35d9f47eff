"""From a computed finding to a report that the examiner can sign."""

import io

import docx
import pypdf

from forensics_app.case import statement
from forensics_app.case.file import Case
from forensics_app.verbs import cases, concluding, editing, examiners


def opening(report):
    pages = pypdf.PdfReader(io.BytesIO(report.pdf)).pages
    return " ".join(pages[0].extract_text().split())


def test_conclusions_and_a_statement_reach_both_files(on_sample, tmp_path):
    analyst = on_sample
    found = analyst.overview.analysed.analysis
    analyst.choose("Your Conclusions")
    listing = analyst.dialog()
    analyst.press("Write…")
    assert not analyst.dialog().confirm.isEnabled()
    analyst.dialog().reasons.setPlainText("I favour <b>Shona</b> for one text.")
    analyst.press("Save")
    analyst.pick(listing.table, lambda row: row.subject.name == "letter-in-post-tray.txt")
    analyst.press("Write…")
    form = analyst.dialog()
    form.finding.setCurrentText("Supports one candidate")
    assert not form.confirm.isEnabled()
    form.author.setCurrentText("Shona Reid")
    form.strength.setCurrentText("weak")
    form.reasons.setPlainText("Her commas.")
    analyst.press("Save")
    assert analyst.shown(listing.table)[1][1::2] == ["Supports Shona Reid (weak)", "Differs"]
    analyst.press("Close")
    assert analyst.overview.analysed.analysis == found

    report = analyst.view("Report")
    assert "I favour <b>Shona</b> for one text." in opening(report)
    assert "weak support for Shona Reid" in opening(report)
    assert "Empty: Qualifications" in report.gaps.message.text()
    analyst.press("Statement…")
    form = analyst.dialog()
    assert not form.boxes["declaration"].toPlainText()
    form.boxes["qualifications"].setPlainText("MA in linguistics")
    assert form.tabs.tabText(0) == "You (2 empty)"
    form.tabs.setCurrentIndex(form.tabs.count() - 1)
    analyst.press("Add the suggested wording")
    analyst.press("Save")
    assert "Qualifications" not in report.gaps.message.text()
    assert not examiners.latest()  # the sample's examiner is nobody

    target = analyst.will_pick(tmp_path / "report.docx")
    analyst.press("Save for Word…")
    assert analyst.dialog().windowTitle() == "The report is not complete"
    assert not target.exists()
    analyst.press("Save anyway…")
    printed = "\n".join(paragraph.text for paragraph in docx.Document(target).paragraphs)
    for words in ("MA in linguistics", "Her commas.", "my duty is to help the court"):
        assert words in printed
    assert analyst.log()[-3:] == ["conclude", "conclude", "state"]


def test_a_merge_calls_for_review_and_a_conclusion_can_be_removed_and_restored(on_sample):
    analyst = on_sample
    with Case.open(analyst.case_page.session.path) as case:
        text = concluding.subjects(case)[1]
        concluding.conclude(case, text, "supports", "Shona Reid", reasons="Her commas.")
        editing.merge(case, ["Priya Raman"], "Shona Reid")
    analyst.press("Analyse")
    analyst.choose("Your Conclusions")
    table = analyst.dialog().table
    analyst.pick(table, lambda row: row.conclusion)
    assert analyst.shown(table)[1][3] == "To review"
    analyst.press("Write…")
    analyst.press("Save")
    assert table.current.conclusion.doubts == ()
    analyst.press("Remove")
    assert table.current.conclusion is None
    analyst.press("Close")
    analyst.choose("Undo")
    analyst.choose("Your Conclusions")
    assert analyst.dialog().table.rows[1].conclusion.reasons == "Her commas."
    analyst.press("Close")


def test_typed_words_are_not_lost_and_the_examiners_reach_their_next_case(analyst, monkeypatch):
    analyst.press("New case…")
    analyst.dialog().title.setText("First")
    analyst.dialog().examiner.setText("Dr Cole")
    analyst.press("Start the case")
    analyst.choose("Your Statement")
    form = analyst.dialog()
    form.boxes["qualifications"].setPlainText("PhD")
    form.boxes["instructions"].setPlainText("From the depot's solicitors")
    analyst.press("Cancel")
    assert analyst.dialog().windowTitle() == "Discard your changes?"
    analyst.press("Cancel")
    with monkeypatch.context() as patched:
        patched.setattr(cases, "MOST_CHARACTERS", 10)
        analyst.press("Save")
    assert "Instructions received" in analyst.warning()
    assert analyst.dialog() is form
    analyst.press("Save")

    analyst.choose("New Case")
    assert analyst.dialog().examiner.text() == "Dr Cole"
    analyst.dialog().title.setText("Second")
    analyst.press("Start the case")
    analyst.choose("Your Statement")
    boxes = analyst.dialog().boxes
    assert all(analyst.dialog().tabs.isAncestorOf(boxes[name]) for name in statement.FIELDS)
    assert [box.toPlainText() for box in boxes.values() if box.toPlainText()] == ["PhD"]
    boxes["range"].setPlainText("Second thoughts")
    analyst.press("Cancel")
    analyst.press("Discard")
    assert not analyst.dialogs()
    assert analyst.log() == ["create"]


def test_a_field_of_the_statement_can_be_withheld(on_empty, tmp_path):
    with Case.open(on_empty.case_page.session.path) as case:
        cases.state(case, instructions="Privileged advice", assistants="Nobody helped")
    on_empty.choose("Copy for Disclosure")
    dialog = on_empty.dialog()
    dialog.table.ticked.emit([row.name for row in dialog.table.rows].index("instructions"))
    dialog.reason.setText("Privilege")
    copy = on_empty.will_pick(tmp_path / "copy.penmark")
    on_empty.press("Save the copy…")
    on_empty.press("Close")
    assert b"Privileged advice" not in copy.read_bytes()
    assert b"Nobody helped" in copy.read_bytes()
