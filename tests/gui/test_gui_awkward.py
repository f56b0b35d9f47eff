"""Awkward material and awkward cases. Each gives a right answer or a clear reason."""

import os
import shutil

import pytest
from PySide6.QtCore import Qt

from forensics_app.case.file import Case
from forensics_app.gui.concordance_cache import UseInContext
from forensics_app.verbs import annotating, cases
from forensics_app.verbs.sample import FOLDER


def test_one_suspect_and_a_five_word_note_in_a_path_with_accents(analyst, tmp_path):
    folder = tmp_path / "Affaire Müller"
    folder.mkdir()
    (folder / "cinq mots.txt").write_text("You will pay for this")
    cases.create(folder / "dossier é.penmark").close()
    analyst.open(folder / "dossier é.penmark")
    notes = folder / "cinq mots.txt", FOLDER / "questioned" / "note-on-windscreen.txt"
    analyst.drop(FOLDER / "known" / "Kevin Marsh", *notes)
    analyst.press("Add")
    assert not analyst.dialog().writers.name.isVisible()
    analyst.press("Add")
    analyst.press("Analyse")

    view = analyst.view("Findings")
    analyst.pick(view.texts.table, lambda judged: judged.result.words == 5)
    assert "too short" in view.finding.reason.text()
    assert view.ranking.title.text() == "The one candidate, who is not named"
    assert not view.ranking.legend.text()
    analyst.pick(view.texts.table, lambda judged: judged.result.words > 5)
    assert {row[-2] for row in analyst.shown(view.evidence.phrases)} == {"–"}

    assert "one candidate" in analyst.view("Validation").how.text()
    profile = analyst.view("Profiles")
    assert "no other writer" in profile.weighing.text()
    profile.tabs.setCurrentIndex(1)
    analyst.wait()
    assert "nobody to compare with" in profile.key.text()


@pytest.mark.parametrize(
    ("words", "before_is_left"), [(("Πού", "είναι", "τώρα"), True), (("أين", "هو", "الآن"), False)]
)
def test_a_concordance_runs_the_way_that_its_script_does(on_sample, words, before_is_left):
    uses = on_sample.view("Findings").evidence.uses.lines
    uses.show_lines([UseInContext(1, "a.txt", "Pat", *words)])
    before, after = (uses.visualRect(uses.model().index(0, n)).x() for n in (0, 2))
    assert (before < after) == before_is_left


def test_a_read_only_case_says_so_and_can_be_read(analyst, sample_path, tmp_path, monkeypatch):
    path = shutil.copy(sample_path, tmp_path / "sealed.penmark")
    # File modes do not stop root. A later "write version" in the header stops SQLite for everyone.
    data = path.read_bytes()
    path.write_bytes(data[:18] + b"\3" + data[19:])
    usual = os.access
    monkeypatch.setattr(os, "access", lambda place, mode: place != path and usual(place, mode))
    analyst.open(path)
    assert "read-only" in analyst.case_page.notice.message.text()
    assert not analyst.case_page.analyse.isEnabled()
    findings = analyst.view("Findings")
    analyst.select(findings.marked.text, 0, 5)
    analyst.until(findings.evidence.uses.pin.isEnabled)
    analyst.press("Pin…")
    analyst.answer("")
    assert "read-only" in analyst.warning()
    analyst.view("Report")
    target = analyst.will_pick(tmp_path / "report.pdf")
    analyst.press("Save as PDF…")
    assert target.read_bytes().startswith(b"%PDF")


def test_a_change_made_elsewhere_shows_on_coming_back_to_the_window(on_sample):
    on_sample.choose("Write a Note")
    elsewhere = on_sample.dialog()
    elsewhere.activateWindow()
    on_sample.until(elsewhere.isActiveWindow)
    with Case.open(on_sample.case_page.session.path) as case:
        annotating.write_note(case, "From the other window")
    on_sample.qtbot.keyClick(elsewhere, Qt.Key.Key_Escape)
    on_sample.window.activateWindow()
    on_sample.qtbot.waitUntil(lambda: bool(on_sample.overview.notes))
    assert [note.text for note in on_sample.overview.notes] == ["From the other window"]
