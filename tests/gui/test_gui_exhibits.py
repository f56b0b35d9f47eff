"""Pictures, transcripts and exhibit details in the real window."""

import sys
import threading
import zipfile
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPlainTextEdit

from forensics_app.case import exhibits
from forensics_app.case.exhibits import Exhibit
from forensics_app.case.file import Case
from forensics_app.intake.pictures import ocr

sys.path.insert(0, str(Path(__file__).parent.parent / "intake"))
from picture_samples import NOTE, from_a_phone, photographed, printed, saved, several


def put(analyst, name, data):
    path = analyst.folder / name
    path.write_bytes(data)
    return path


def dropped(analyst, *paths):
    analyst.drop(*paths)
    analyst.wait()
    return analyst.dialog()


def transcribe(analyst, text, action="Confirm and add"):
    dialog = analyst.dialog()
    dialog.editor.setPlainText(text)
    assert not dialog.confirm.isEnabled()
    dialog.checked.setChecked(True)
    analyst.press(action)
    analyst.wait()


def held(analyst, read, *keys):
    with Case.open(analyst.case_page.session.path) as case:
        return read(case, *keys)


@pytest.fixture
def note(on_empty):
    return put(on_empty, "note.png", saved(printed(size=12)))


def test_a_photograph_is_drafted_checked_and_added(on_empty, monkeypatch):
    analyst, threads, real = on_empty, [], ocr.draft
    monkeypatch.setattr(ocr, "draft", lambda *a: threads.append(threading.get_ident()) or real(*a))
    page = printed("You will be sorrry. Put the monney back before they heaar about it")
    dialog = dropped(analyst, put(analyst, "IMG.jpg", from_a_phone(photographed(page))))
    canvas = dialog.viewer.canvas
    assert canvas.whole.width() > canvas.whole.height()
    fitted = canvas.zoom
    analyst.press("Zoom in")
    assert canvas.zoom > fitted
    analyst.press("Draft with OCR")
    assert threads and threading.get_ident() not in threads
    assert dialog.editor.doubtful == ["sorrry.", "monney", "heaar"]
    assert len(dialog.editor.extraSelections()) == 3
    assert canvas.frame.isVisible()
    analyst.press("This word is right")
    analyst.press("Mark illegible")
    assert dialog.editor.doubtful == ["heaar"]
    dialog.by.setText("Jo Mills")
    dialog.checked.setChecked(True)
    analyst.qtbot.keyClick(dialog.by, Qt.Key.Key_Return)
    assert analyst.dialog() is dialog
    dialog.exhibit.show_value(Exhibit("JM/4", "The noticeboard", "4/3/2024"))
    for _ in range(2):
        assert not analyst.writings()
        analyst.press("Confirm and add")
        analyst.press("They are as written")
        if analyst.dialogs():
            assert "year first" in dialog.problem.text()
            dialog.exhibit.received.setText("2024-03-04")
    [writing] = analyst.writings()
    assert (writing.role, writing.transcribed) == ("questioned", True)
    assert " ".join(writing.own_words.split()).startswith("You will be sorrry. Put the back")
    [version] = held(analyst, exhibits.history, writing.key)
    assert (version.confirmed_by, version.ocr.split()[0]) == ("Jo Mills", "Tesseract")
    reader = analyst.view("Writings").reader
    assert "JM/4" in reader.exhibit.text()
    assert "Jo Mills" in reader.confirmed.text()


def test_without_ocr_it_says_how_to_get_it_and_typing_works(on_empty, note, monkeypatch):
    monkeypatch.setitem(sys.modules, "tesserocr", None)
    on_empty.will_pick(note)
    on_empty.choose("Transcribe a Picture")
    on_empty.press("Draft with OCR")
    assert "pip install" in on_empty.dialog().problem.text()
    transcribe(on_empty, NOTE)
    assert [one.text for one in on_empty.writings()] == [NOTE]
    assert held(on_empty, exhibits.history, 1)[0].ocr is None


def test_pictures_in_a_zip_take_their_turns_after_its_texts(on_empty):
    analyst, page = on_empty, printed(size=12)
    with zipfile.ZipFile(path := analyst.folder / "desks.zip", "w") as archive:
        archive.writestr("Pat/letter.txt", "Kindly return the trailer.")
        archive.writestr("Pat/a.pdf", several("PDF", page, page.rotate(90, expand=True)))
        archive.writestr("Sam/b.png", saved(page)[:900])
        archive.writestr("Sam/c.png", saved(page))
        archive.writestr("Sam/d.png", saved(page))
        archive.writestr("Sam/e.heic", b"\0\0\0\x18ftypheic" + bytes(90))
    preview = dropped(analyst, path)
    assert "4 pictures or scans" in preview.pictures.text()
    assert "HEIC" in preview.problems.message.text()
    analyst.press("Add")
    analyst.wait()
    viewer = analyst.dialog().viewer
    analyst.press("Next page")
    assert viewer.canvas.whole.height() > viewer.canvas.whole.width()
    analyst.press("Turn")
    assert viewer.canvas.whole.height() < viewer.canvas.whole.width()
    transcribe(analyst, NOTE)
    assert "cut off" in analyst.dialog().viewer.problem.text()
    analyst.press("Leave this out")
    analyst.press("Leave out the 1 after this")
    transcribe(analyst, "Mine, I think.")
    assert not analyst.dialogs()
    assert [(w.role, w.author, w.transcribed) for w in analyst.writings()] == [
        ("known", "Pat", False),
        ("known", "Pat", True),
        ("known", "Sam", True),
    ]


def test_typing_is_not_lost_without_a_question(on_empty, note):
    dialog = dropped(on_empty, note)
    dialog.editor.setPlainText("An hour's work")
    assert not on_empty.window.close()
    on_empty.press("Cancel")
    assert dialog.editor.text == "An hour's work"
    on_empty.press("Cancel")
    on_empty.press("Discard")
    assert not on_empty.dialogs()
    assert on_empty.log() == ["create"]


def test_a_transcript_is_corrected_with_its_history_and_undone(on_empty, note):
    dropped(on_empty, note)
    transcribe(on_empty, "You could of <b>asked")
    on_empty.press("Picture and transcript…")
    dialog = on_empty.dialog()
    assert not dialog.viewer.canvas.whole.isNull()
    dialog.reason.setText("A word was missed")
    transcribe(on_empty, "You could of asked first", "Confirm the correction")
    assert on_empty.view("Writings").reader.writing.text == "You could of asked first"
    on_empty.press("Picture and transcript…")
    on_empty.press("History: 2 versions")
    told = on_empty.dialog().findChild(QPlainTextEdit).toPlainText()
    assert "A word was missed" in told
    assert "You could of <b>asked" in told
    on_empty.press("Close")
    on_empty.press("Cancel")
    on_empty.choose("Undo")
    assert [one.text for one in on_empty.writings()] == ["You could of <b>asked"]


def test_exhibit_details_are_given_at_import_and_changed_for_several(on_empty):
    analyst = on_empty
    dialog = dropped(analyst, put(analyst, "a.txt", b"Pay up."), put(analyst, "b.txt", b"Now."))
    dialog.exhibit.show_value(Exhibit("JM/1", "The post room", "yesterday"))
    analyst.press("Add")
    assert "year first" in analyst.warning()
    dialog.exhibit.received.clear()
    analyst.press("Add")
    analyst.press("Exhibit details…")
    analyst.answer("JM/2")
    analyst.view("Writings").writings.table.selectAll()
    analyst.choose("Exhibit Details")
    analyst.dialog().exhibit.received.setText("2024-03-04")
    analyst.press("Save")
    assert held(analyst, exhibits.every) == {
        1: Exhibit("JM/2", "The post room", "2024-03-04"),
        2: Exhibit("JM/1", "The post room", "2024-03-04"),
    }
    analyst.choose("Undo")
    assert held(analyst, exhibits.of, 1) == Exhibit("JM/2", "The post room")
