"""Second opinions, the searches, profiles and the tagger."""

from dataclasses import replace
from unittest.mock import Mock

import pytest

from analysis.features import tagger_files
from forensics_app.case.file import Case
from forensics_app.gui.searches.pane import LoggedSearchPane
from forensics_app.report import wording
from forensics_app.verbs import analysing, compiling, opinions, profiles


@pytest.fixture
def no_tagger(monkeypatch, tmp_path):
    monkeypatch.setenv(tagger_files.FOLDER_VARIABLE, str(tmp_path / "models"))
    monkeypatch.setattr(tagger_files, "find_spec", lambda name: None)


def test_second_opinions_are_listed_with_any_that_was_declined(on_sample, monkeypatch, no_tagger):
    monkeypatch.setattr(opinions, "NAMES", ("phrases", "lambdag"))
    view = on_sample.view("Findings")
    view.show_tab("Second opinions")
    on_sample.press("Ask the other methods")
    given, declined = on_sample.shown(view.opinions.table)
    with Case.open(on_sample.case_page.session.path) as case:
        [stored] = opinions.recall(case).given
    assert given[:2] == ["phrases", wording.short_finding(stored.analysis.texts[0])]
    assert declined[0] == "lambdag"
    assert "Tools menu" in declined[-1]
    assert view.opinions.tagger.isVisible()


def test_links_are_found_and_can_be_read_again_from_the_audit(on_sample, monkeypatch):
    monkeypatch.undo()  # two lone texts can be compared only by the default method
    view = on_sample.view("Findings")
    view.show_tab("Linked texts")
    on_sample.press("Look for links")
    [row] = on_sample.shown(view.links.table)
    assert set(row[:2]) == {text.id for text in on_sample.overview.analysed.analysis.texts}
    on_sample.view("Audit")
    on_sample.press("Show its findings")
    assert on_sample.shown(on_sample.dialog().findChild(LoggedSearchPane).table) == [row]
    with Case.open(on_sample.case_page.session.path) as case:
        [reported] = compiling.dossier(case).link_searches
    assert (reported.number, reported.same_material, reported.found.searched) == (2, True, 1)


def test_a_checked_writing_opens_from_the_search_for_strays(on_sample):
    on_sample.choose("Stray Writings")
    on_sample.press("Look for strays")
    table = on_sample.dialog().findChild(LoggedSearchPane).table
    assert len(table.rows) == on_sample.overview.counts["known"]
    table.selectRow(3)
    name = table.current.cells[0]
    table.opened.emit()
    on_sample.wait()
    assert on_sample.view("Writings").reader.writing.id == name


def test_a_profile_shows_phrases_with_examples_and_measures(on_sample):
    view = on_sample.view("Profiles")
    view.search.setText("kevin")
    view.method.setCurrentText("Patterns, with gaps")
    on_sample.wait()
    with Case.open(on_sample.case_page.session.path) as case:
        expected = profiles.phrases(case, "Kevin Marsh", "patterns").phrases
    assert view.phrases.rows == expected
    assert [line.phrase for line in view.examples.rows] == [e.text for e in expected[0].examples]
    assert not view.measures.rows
    view.tabs.setCurrentIndex(1)
    on_sample.wait()
    assert "Words a sentence" in [row[0] for row in on_sample.shown(view.measures)]


def test_profiles_read_the_case_once_and_measure_a_sample_of_many(on_sample, monkeypatch):
    reading = Mock(wraps=profiles.snapshot)
    monkeypatch.setattr(profiles, "snapshot", reading)
    monkeypatch.setattr(profiles, "MOST_COMPARED", 2)
    view = on_sample.view("Profiles")
    first = view.phrases.rows
    on_sample.pick(view.writers, lambda writer: writer.name == "Shona Reid")
    assert view.phrases.rows not in ((), first)
    view.tabs.setCurrentIndex(1)
    on_sample.wait()
    assert "range of 2 of the 4 others" in view.key.text()
    assert reading.call_count == 1


def test_a_wrong_folder_for_the_tagger_is_a_sentence(analyst, no_tagger, tmp_path):
    analyst.will_pick(tmp_path / "stick").mkdir()
    analyst.choose("Install the Tagger")
    analyst.press("Install from a folder…")
    said = analyst.warning()
    assert "does not hold" in said
    assert "`" not in said


@pytest.mark.skipif(not tagger_files.installed(), reason="it takes a copy of the tagger")
def test_the_tagger_installs_from_a_folder(analyst, monkeypatch, tmp_path):
    analyst.will_pick(tagger_files.installed())
    monkeypatch.setenv(tagger_files.FOLDER_VARIABLE, str(tmp_path / "models"))
    analyst.choose("Install the Tagger")
    analyst.press("Install from a folder…")
    assert analyst.dialog().windowTitle() == "Installed"
    assert tagger_files.installed().parent == tmp_path / "models"


def test_a_contradicting_opinion_comes_first_and_is_flagged(on_sample):
    analysis = on_sample.overview.analysed.analysis

    def finding(method, found, author=None):
        texts = tuple(replace(text, finding=found, author=author) for text in analysis.texts)
        return replace(analysis, method=method, texts=texts)

    def store(case):
        main = analysing.store(case, finding("default", "supports", "Kevin Marsh"), seen).run
        analysing.store(case, finding("delta", "inconclusive"), seen, main=main)
        analysing.store(case, finding("phrases", "none"), seen, main=main)

    seen = on_sample.overview.head.seq
    on_sample.case_page.session.change(store)
    on_sample.wait()
    view = on_sample.view("Findings")
    assert [one.method for one in view.opinions.table.rows] == ["phrases", "delta"]
    assert view.tabs.tabText(4) == "Second opinions (contradicted)"
