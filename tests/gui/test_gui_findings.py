import threading
from dataclasses import replace
from unittest.mock import Mock

import pytest
from PySide6.QtCore import Qt

from analysis.pipeline import attribution
from analysis.record import Benchmark, Formula, Unscored, Workings
from forensics_app.case.file import Case
from forensics_app.report import wording
from forensics_app.verbs import analysing, editing, labelling


@pytest.fixture
def view(on_sample):
    view = on_sample.view("Findings")
    on_sample.pick(view.texts.table, lambda judged: "windscreen" in judged.result.id)
    return view


def test_clicking_a_phrase_opens_every_use_of_it(on_sample, view, qtbot):
    text, evidence = view.marked.text, view.evidence
    phrase = [p for p in evidence.phrases.rows if p.weight > 0 and len(p.phrase) > 2][-1]
    point = on_sample.point_of(text, phrase.start + 1)
    qtbot.mouseClick(text.page.viewport(), Qt.MouseButton.LeftButton, pos=point)
    on_sample.wait()
    assert evidence.phrases.current == phrase
    assert text.page.extraSelections()[0].cursor.selectedText() == phrase.phrase
    assert len(evidence.uses.lines.rows) == phrase.known_count
    assert {line.author for line in evidence.uses.lines.rows} == {phrase.author}
    assert wording.rarity(phrase) in evidence.phrases.cells(phrase)[0].tip

    evidence.uses.lines.selectRow(0)
    key = evidence.uses.lines.current.key
    qtbot.keyClick(evidence.uses.lines, Qt.Key.Key_Return)
    on_sample.wait()
    reader = on_sample.view("Writings").reader
    assert reader.isVisible()
    assert reader.writing.key == key


def test_any_words_can_be_looked_up_among_others_and_pinned(on_sample, view, qtbot):
    start = view.marked.text.text.index(" the ")
    on_sample.select(view.marked.text, start, start + 5)
    on_sample.until(lambda: view.evidence.uses.title.text().startswith("“the”"))
    qtbot.keyClick(view.evidence.uses.scope, Qt.Key.Key_Down)
    on_sample.wait()
    users = {line.author for line in view.evidence.uses.lines.rows}
    assert len(users) == 4
    assert view.ranking.table.current.author not in users
    on_sample.press("Pin…")
    on_sample.answer("")
    assert [(pin.phrase, pin.start) for pin in on_sample.overview.pins] == [("the", start + 1)]
    on_sample.press("Unpin")
    assert not on_sample.overview.pins


def test_any_candidate_is_explained_with_one_fit_and_two_are_compared(on_sample, view, monkeypatch):
    fitting = Mock(wraps=attribution.Attributor)
    monkeypatch.setattr(attribution, "Attributor", fitting)
    first, *_, fourth, last = (candidate.author for candidate in view.ranking.table.rows)
    for_first = view.marked.text.marks
    on_sample.pick(view.ranking.table, lambda candidate: candidate.author == fourth)
    on_sample.pick(view.ranking.table, lambda candidate: candidate.author == last)
    assert {phrase.author for phrase in view.evidence.phrases.rows} == {last}
    assert view.marked.text.marks not in ((), for_first)
    assert fitting.call_count <= 1
    view.marked.rival.setCurrentText(first)
    view.marked.rival.activated.emit(view.marked.rival.currentIndex())
    on_sample.wait()
    assert {phrase.author for phrase in view.evidence.phrases.rows} == {first, last}
    assert [key.text() for key in view.marked.legend.keys] == [f"For {last}", f"For {first}"]
    on_sample.press("Heat map")
    assert [key.text() for key in view.marked.legend.keys] == [f"Nearer {last}", f"Nearer {first}"]


def marked(view):
    return {(mark.start, mark.end) for mark in view.marked.text.marks}


def places(phrases):
    return {(start, end) for phrase in phrases for _, start, end in phrase.places}


def test_only_what_is_listed_is_marked_until_the_heat_map_is_asked_for(on_sample, view):
    evidence, table = view.texts.table.current.result.evidence[0], view.evidence.phrases
    assert marked(view) == places(evidence.phrases) != set()
    assert "An innocent candidate" in view.evidence.summary.text()
    for phrase, row in zip(table.rows, on_sample.shown(table), strict=False):
        assert not row[0].startswith("“. ")
        assert not phrase.known_count or f", in {phrase.known_documents} writing" in row[3]
    table.selectRow(1)
    on_sample.press("Heat map")
    assert marked(view) > places(evidence.phrases) and table.current == evidence.phrases[1]


def test_subject_words_have_their_own_list_and_speak_for_nobody(on_sample, view):
    stored = view.texts.table.current.result
    first, *others = stored.evidence[0].phrases
    word = replace(first, kind="topic")
    evidence = replace(stored.evidence[0], phrases=tuple(others), subject_words=(word,))
    shown_with(on_sample, {"evidence": (evidence,), "candidates": stored.candidates})
    on_sample.pick(view.texts.table, lambda judged: judged.result.keys == stored.keys)
    assert not marked(view) & places([word])
    view.show_tab("Subject words")
    assert view.evidence.phrases.rows == [word] and marked(view) == places([word])
    assert view.evidence.phrases.isColumnHidden(1) and not view.marked.legend.keys[0].isVisible()


def test_an_empty_list_says_so_and_clears_nobody(on_sample, view):
    stored = view.texts.table.current.result
    emptied = tuple(replace(one, phrases=()) for one in stored.evidence)
    shown_with(on_sample, {"evidence": emptied, "candidates": stored.candidates})
    assert view.evidence.phrases.empty.isVisible() and not marked(view)
    assert "says little either way" in view.evidence.summary.text()
    assert view.tabs.tabText(0) == "Phrases (0 for, 0 against)"


def test_the_whole_note_and_every_name_are_in_sight(on_sample, view):
    assert view.marked.text.page.verticalScrollBar().maximum() == 0
    assert view.ranking.table.verticalScrollBar().maximum() == 0
    name = view.fontMetrics().horizontalAdvance("100. david.delainey@enron.com 1/1,000")
    assert view.ranking.table.columnWidth(0) > name


def test_in_a_narrow_window_the_figures_give_way_before_the_phrase(on_sample, view):
    table = view.evidence.phrases
    assert not table.isColumnHidden(5)
    on_sample.window.resize(1000, 700)
    on_sample.wait()
    assert table.isColumnHidden(5) and table.columnWidth(0) > table.columnWidth(3)


def test_one_of_many_candidates_is_found_by_name(on_sample, view, qtbot):
    ranked = view.texts.table.current.result.candidates
    crowd = [replace(ranked[-1], author=f"Writer {n}") for n in range(50)]
    shown_with(on_sample, {"candidates": (*ranked[:-1], *crowd, ranked[-1])})
    qtbot.keyClicks(view.ranking.search, ranked[-1].author[:6].lower())
    on_sample.wait()
    assert view.marked.shown.authors == (ranked[-1].author,)
    assert view.ranking.table.cells(ranked[-1])[0].value.name == f"55. {ranked[-1].author}"


def test_an_exhibit_number_shows_without_losing_the_place(on_sample, view):
    key = view.marked.shown.key
    on_sample.case_page.session.change(lambda case: labelling.label(case, [key], number="JM/4"))
    on_sample.wait()
    assert view.marked.title.text().startswith("JM/4 · note-on-windscreen.txt")
    view.texts.search.setText("jm/4")
    assert [judged.result.keys for judged in view.texts.table.rows] == [(key,)]


def test_an_inconclusive_leader_is_not_dressed_as_a_winner(on_sample):
    analysis = on_sample.overview.analysed.analysis
    texts = [replace(text, finding="inconclusive", author=None) for text in analysis.texts]
    with Case.open(on_sample.case_page.session.path) as case:
        analysing.store(case, replace(analysis, texts=tuple(texts)), on_sample.overview.head.seq)
    on_sample.case_page.session.refresh()
    on_sample.wait()
    view = on_sample.view("Findings")
    for place in range(len(texts)):
        view.texts.table.selectRow(place)
        leader = view.ranking.table.rows[0]
        assert leader.author not in view.finding.headline.text()
        assert "none is named" in view.ranking.title.text()
        assert not any(cell.bold for cell in view.ranking.table.cells(leader))


def shown_with(analyst, of_texts, **of_analysis):
    analysis = analyst.overview.analysed.analysis
    texts = tuple(replace(text, **of_texts) for text in analysis.texts)
    with Case.open(analyst.case_page.session.path) as case:
        stored = replace(analysis, texts=texts, **of_analysis)
        analysing.store(case, stored, analyst.overview.head.seq)
    analyst.case_page.session.refresh()
    analyst.wait()
    return analyst.view("Findings")


def test_the_banner_leads_with_outside_rates_or_says_there_are_none(on_sample, view):
    assert view.finding.errors.text().startswith("No error rates on outside writings")
    long = Benchmark("Long texts", 0.9, 0.6, 0, 0.005, 0.3, 400, 200)
    short = replace(long, material="Short texts", outsider_named=0.04)
    shown_with(on_sample, {"benchmark": 1}, benchmarks=(long, short))
    assert "(short texts). It named an innocent candidate for 4%" in view.finding.errors.text()
    rows = on_sample.shown(on_sample.view("Validation").benchmarks)
    assert [row[0] for row in rows] == ["Short texts (2 findings here)", "Long texts"]


def test_only_the_last_step_of_the_workings_reads_as_a_ratio(on_sample, view):
    assert "did not record" in view.workings.steps.empty.text()
    formula = Formula("Add up.", ("cups",), (), ("Against a visitor", "The ratio"))
    shown_with(on_sample, {"workings": Workings("Pat", (0.25,), (6.0, 2.0))}, formula=formula)
    view.show_tab("Workings")
    on_sample.wait()
    steps = on_sample.shown(view.workings.steps)
    assert steps == [["Against a visitor", "+6.000", ""], ["The ratio", "+2.000", "100"]]
    assert "100, the ratio for Pat, who ranks first but is not named" in view.workings.title.text()
    assert on_sample.shown(view.workings.values) == [["cups", "0.25"]]


def test_a_copied_passage_is_marked_and_listed_even_without_a_ratio(on_sample, view):
    unrated = tuple(replace(c, log10_lr=None) for c in view.ranking.table.rows)
    shown_with(on_sample, {"unscored": (Unscored("copied", 4, 20),), "candidates": unrated})
    assert [(mark.start, mark.end) for mark in view.marked.text.marks] == [(4, 20)]
    assert view.tabs.tabText(2) == "Not scored (1)"
    view.unscored.table.selectRow(0)
    lit = view.marked.text.page.extraSelections()[0]
    assert lit.cursor.selectedText() == view.marked.text.text[4:20]


def test_a_candidate_beyond_the_stored_ranking_is_still_said_to_be_uncompared(on_sample, view):
    assert not view.ranking.missing.isVisible()
    writers = on_sample.overview.analysed.analysis.writers
    lee = replace(writers[0], name="Lee", not_compared="has too little")
    shown_with(on_sample, {}, writers=(*writers, lee))
    assert view.ranking.missing.isVisible()
    assert view.ranking.missing.text().startswith("Lee could not be compared")


def test_changed_writings_are_flagged_and_accounts_judged(on_sample, view):
    keys = [text.keys[0] for text in on_sample.overview.analysed.analysis.texts]
    on_sample.case_page.session.change(lambda case: editing.group(case, keys, "anon99"))
    on_sample.wait()
    assert "have changed" in view.banner.message.text()
    on_sample.press("Analyse again")
    assert not view.banner.isVisible()
    on_sample.pick(view.texts.table, lambda judged: judged.account)
    assert view.marked.member.count() == 2
    assert view.marked.shown.key in keys
    table, account = view.evidence.phrases, view.texts.table.current.result
    on_sample.pick(view.ranking.table, lambda candidate: candidate.author == "Kevin Marsh")
    own = next(one.phrases for one in account.evidence if one.author == "Kevin Marsh")
    assert table.rows == list(own)
    on_sample.pick(table, lambda phrase: phrase.places[0][0] != view.marked.shown.key)
    on_sample.press(view.evidence.next.text())
    [lit] = view.marked.text.page.extraSelections()
    assert view.marked.shown.key == table.current.places[0][0]
    assert lit.cursor.selectedText().lower() == table.current.phrase.lower()
    assert len(view.evidence.uses.lines.rows) == table.current.known_count
    on_sample.press("Pin…")
    on_sample.answer("")
    assert on_sample.overview.pins[0].writing == view.marked.shown.key

    runs = on_sample.view("Audit").runs
    on_sample.pick(runs, lambda run: run.key == 1)
    on_sample.press("Show its findings")
    assert "not the latest" in view.banner.message.text()
    assert not any(judged.account for judged in view.texts.table.rows)


def test_validation_gives_the_recorded_rates_and_draws_both_plots(on_sample):
    view = on_sample.view("Validation")
    trials = on_sample.overview.analysed.analysis.validation[view.length.currentIndex()]
    rate = trials.wrong_named
    assert view.wrong.figure.text().startswith(f"{rate.hits:,} of {rate.trials:,}")
    for chart in (view.tippett, view.curve):
        on_sample.until(lambda chart=chart: not chart.image.isNull())
        column = {chart.image.pixel(chart.width() // 2, y) for y in range(chart.image.height())}
        assert len(column) > 2


def test_an_analysis_that_is_deaf_to_cancel_frees_the_window_and_is_not_kept(
    on_sample, monkeypatch
):
    started, gate, before = threading.Event(), threading.Event(), on_sample.log()

    def deaf(*_, **__):
        started.set()
        gate.wait()
        return on_sample.overview.analysed.analysis

    monkeypatch.setattr(attribution.Attributor, "analyse", deaf)
    on_sample.press("Analyse", wait=False)
    on_sample.until(started.is_set)
    on_sample.action("Cancel the Work").trigger()
    free = on_sample.case_page.analyse.isEnabled()
    gate.set()
    on_sample.wait()
    assert free
    assert on_sample.log() == before


def test_the_window_fits_once_for_one_analysis_after_another(on_sample, monkeypatch):
    fitting = Mock(wraps=attribution.Attributor)
    monkeypatch.setattr(attribution, "Attributor", fitting)
    first = on_sample.overview.analysed
    for _ in range(2):
        on_sample.press("Analyse")
    latest = on_sample.overview.analysed
    assert (latest.run.key, fitting.call_count) == (first.run.key + 2, 1)
    assert latest.analysis == first.analysis
