"""The Search view, and the ways into it, on the sample case."""

import csv
import re

import pytest
from PIL import Image
from PySide6.QtCore import Qt, QTimer

from analysis.evidence import matching
from analysis.evidence.habits.catalogue import catalogue
from analysis.evidence.habits.habit import Form, Habit
from analysis.evidence.search import query_of
from analysis.evidence.terms import Terms
from forensics_app.case.exhibits import Confirmation
from forensics_app.case.file import Case
from forensics_app.verbs import editing, habits, pictures, transcribing

Key = Qt.Key


@pytest.fixture
def view(on_sample):
    return on_sample.view("Search")


def search(analyst, view, query):
    view.form.query.setText(query)
    analyst.qtbot.keyClick(view.form.query, Key.Key_Return)
    analyst.wait()


def choose(analyst, box, text):
    box.setCurrentText(text)
    box.activated.emit(box.currentIndex())
    analyst.wait()


def test_lines_are_fetched_as_they_come_in_sight_and_open_at_that_very_use(on_sample, view, qtbot):
    search(on_sample, view, "the")
    known = [one.own_words for one in on_sample.writings() if one.role == "known"]
    uses = sum(len(re.findall(r"(?i)\bthe\b", text)) for text in known)
    assert len(view.lines.rows) == uses == sum(one.hits for one in view.rates.rows)
    assert view.lines.rows.lacking(range(uses - 1, uses))
    view.lines.selectRow(uses - 1)
    on_sample.wait()
    assert {row[1].lower() for row in on_sample.shown(view.lines)} == {"the"}
    line = view.lines.current
    qtbot.keyClick(view.lines, Key.Key_Return)
    on_sample.wait()
    reader = on_sample.view("Writings").reader
    [lit] = reader.text.page.extraSelections()
    start = lit.cursor.selectionStart()
    assert reader.writing.key == line.key and reader.writing.text[start + 3 :].startswith(
        line.after
    )


def test_lines_are_sorted_narrowed_to_a_writer_and_exported(on_sample, view, qtbot, tmp_path):
    search(on_sample, view, "could|should|would of")
    choose(on_sample, view.order, "First to the right")
    following = [line.after.split()[0].lower() for line in view.lines.rows]
    assert len(set(following)) > 2 and following == sorted(following)
    target = on_sample.will_pick(tmp_path / "lines.csv")
    on_sample.press("Export CSV…")
    with target.open(encoding="utf-8-sig", newline="") as file:
        assert [
            row["right"].strip("' ").split()[0].lower() for row in csv.DictReader(file)
        ] == following
    search(on_sample, view, "you")
    view.rates.selectRow(1)
    rate = view.rates.current
    qtbot.keyClick(view.rates, Key.Key_Return)
    on_sample.wait()
    assert (len(view.lines.rows), view.lines.rows[0].author) == (rate.hits, rate.writer)
    view.collocates.selectRow(0)
    word = view.collocates.current.word
    qtbot.keyClick(view.collocates, Key.Key_Return)
    on_sample.wait()
    assert (view.results.terms.query, view.results.terms.author) == (word, rate.writer)


def test_a_bad_or_runaway_pattern_is_a_sentence_and_the_window_lives(on_sample, view, monkeypatch):
    search(on_sample, view, "alot")
    choose(on_sample, view.form.syntax, "Regular expression")
    search(on_sample, view, "(<b>")
    assert "not a regular expression" in view.lines.empty.text()
    assert not (view.lines.rows or view.rates.rows or view.pin.isEnabled())
    monkeypatch.setattr(matching, "SECONDS", 0.3)
    ticks, timer = [], QTimer(view, interval=10)
    timer.timeout.connect(lambda: ticks.append(view.lines.empty.text()))
    timer.start()
    search(on_sample, view, r"(\w|\w\w|.)+(?<=#)")
    assert "was stopped" in view.lines.empty.text() and ticks.count("Searching…") > 3


def test_a_search_follows_the_writings_and_is_logged_only_if_pinned(on_sample, view):
    log = on_sample.log()
    search(on_sample, view, "alot")
    assert on_sample.log() == log
    key, hits = view.lines.rows[0].key, len(view.lines.rows)
    on_sample.case_page.session.change(lambda case: editing.withdraw(case, [key], "Not theirs"))
    on_sample.wait()
    assert 0 < len(view.lines.rows) < hits
    on_sample.press("Pin…")
    on_sample.answer("Only he")
    assert view.pin.text() == "Unpin"
    search(on_sample, view, "")
    findings = on_sample.view("Findings")
    findings.show_tab("Pins and notes")
    on_sample.press("Edit…")
    on_sample.answer("Only Marsh")
    assert on_sample.shown(findings.annotations.table) == [["Search", "“alot”: Only Marsh"]]
    on_sample.press("Search again")
    assert view.isVisible() and view.results.terms == Terms("alot")
    on_sample.view("Findings")
    on_sample.press("Remove")
    assert not on_sample.overview.searches and on_sample.view("Search").pin.text() == "Pin…"


@pytest.mark.parametrize("terms", [Terms("a * of"), Terms(r"\w+", "regex", order="left")])
def test_a_case_with_no_writings_has_no_hits(on_empty, terms):
    view = on_empty.view("Search")
    view.ask(terms)
    on_empty.wait()
    assert view.title.text().startswith("0 hits") and not view.export.isEnabled()


def hits_of(analyst, name):
    view = analyst.view("Search")
    return next(one.hits for one in view.rates.rows if one.writer == name)


def test_a_phrase_or_selected_words_are_sent_from_the_findings(on_sample):
    view = on_sample.view("Findings")
    on_sample.pick(view.texts.table, lambda judged: "windscreen" in judged.result.id)
    phrase = view.evidence.phrases.current
    on_sample.press("Send to Search")
    assert hits_of(on_sample, phrase.author) == phrase.known_count
    on_sample.view("Findings")
    start = view.marked.text.text.index("could of")
    on_sample.select(view.marked.text, start + 2, start + 7)
    on_sample.until(lambda: view.evidence.uses.title.text().startswith("“could of”"))
    on_sample.press("Send to Search")
    assert on_sample.view("Search").results.terms == Terms("could of", "literal")


def test_a_transcripts_phrase_finds_the_uses_that_were_counted(on_sample):
    typed = next(one for one in on_sample.writings() if "windscreen" in one.id).text
    retyped = typed.replace("could of", "could\n\nof").replace("should of", "should\n\n of")
    picture = on_sample.folder / "note.png"
    Image.new("L", (60, 40), 255).save(picture)
    with Case.open(on_sample.case_page.session.path) as case:
        transcribing.add(case, pictures.opened(picture), retyped, "questioned", Confirmation("Al"))
    on_sample.case_page.session.refresh()
    on_sample.wait()
    on_sample.press("Analyse")
    view = on_sample.view("Findings")
    on_sample.pick(view.texts.table, lambda judged: judged.result.id == "note.png")
    on_sample.pick(view.ranking.table, lambda candidate: candidate.author == "Kevin Marsh")
    on_sample.pick(view.evidence.phrases, lambda phrase: "\n\n" in phrase.phrase)
    phrase = view.evidence.phrases.current
    assert len(view.evidence.uses.lines.rows) == phrase.known_count > 0
    on_sample.press("Send to Search")
    assert hits_of(on_sample, phrase.author) == phrase.known_count


def test_a_habit_and_a_profiles_own_spelling_are_sent(on_sample):
    view = on_sample.view("Habits")
    view.subject.setCurrentText("note-on-windscreen.txt")
    on_sample.wait()
    for words, can_be_sent in (("spaces after a sentence", False), ("a lot / alot", True)):
        view.filter.search.setText(words)
        on_sample.wait()
        assert view.search.isEnabled() == can_be_sent
    cells = zip(view.table.candidates, view.grid.current.candidates, strict=True)
    on_sample.press("Send to Search")
    assert all(hits_of(on_sample, name) == cell.uses for name, cell in cells)
    profile = on_sample.view("Profiles")
    on_sample.pick(profile.writers, lambda writer: writer.name == "Kevin Marsh")
    on_sample.pick(profile.spellings, lambda habit: habit.uses > 1)
    spelling = profile.spellings.current
    assert {line.phrase.lower() for line in profile.examples.rows} == {spelling.phrase.lower()}
    on_sample.press("Send to Search")
    assert hits_of(on_sample, "Kevin Marsh") == spelling.uses


def test_the_search_for_any_form_finds_its_examples():
    own = Form(
        "own", ("wom?n|lad*", "a * of"), examples=("two [Ladies] came", "it's [a ton of] it")
    )
    for habit in (Habit("mine", "", (own,), "analyst"), *catalogue()):
        for form in () if habit.layout else habit.forms:
            query = query_of(habits.search_for(habit, form.name))
            for example in form.examples:
                before, use, after = re.fullmatch(r"(?s)(.*?)\[(.*)\](.*)", example).groups()
                span = len(before), len(before + use)
                hits = matching.Body([before + use + after]).find(query)
                assert span in [(hit.start, hit.end) for hit in hits], (habit.name, example)
