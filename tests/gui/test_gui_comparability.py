import threading
from dataclasses import replace
from unittest.mock import Mock

import pytest

from analysis.pipeline import attribution
from analysis.record import Comparability, Holding
from forensics_app.verbs import editing


@pytest.fixture
def changed(on_sample):
    """The stored comparability is no longer of the case as it stands."""
    keys = [text.keys[0] for text in on_sample.overview.analysed.analysis.texts]
    on_sample.case_page.session.change(lambda case: editing.group(case, keys, "anon99"))
    on_sample.wait()
    return on_sample


def test_an_empty_case_says_what_to_add(on_empty):
    assert "Add known writings" in on_empty.view("Comparability").empty.message.text()


def test_the_writings_lead_to_it_before_the_first_analysis(on_sample):
    session = on_sample.case_page.session
    session.overview = replace(session.overview, analysed=None)
    on_sample.view("Writings")
    on_sample.press("Check comparability")
    assert (
        on_sample.case_page.tabs.tabText(on_sample.case_page.tabs.currentIndex()) == "Comparability"
    )


def test_it_follows_the_case_logs_nothing_and_shares_its_fit(changed, monkeypatch):
    fitting, before = Mock(wraps=attribution.Attributor), changed.log()
    monkeypatch.setattr(attribution, "Attributor", fitting)
    view = changed.view("Comparability")
    assert "anon99" in [row[0] for row in changed.shown(view.questioned)]
    kinds = [row[1] for row in changed.shown(view.candidates)]
    assert len(kinds) == 5 and all(k.startswith("most like") or k == "not placed" for k in kinds)
    assert changed.log() == before
    changed.press("Analyse")
    assert fitting.call_count == 1
    assert changed.overview.analysed.analysis.comparability == view.found


def test_it_can_be_cancelled_and_then_lists_a_crowd(changed, monkeypatch):
    started, gate = threading.Event(), threading.Event()
    crowd = [Holding(f"user{n}", "reviews", 9, 900, 100, None, True, None) for n in range(5000)]
    crowd[700] = replace(crowd[700], comparable=False, remark="<b>Alone</b>.")

    def slow(*_):
        started.set()
        gate.wait()
        return Comparability(tuple(crowd[:1000]), tuple(crowd[1000:]), ("Add more.",))

    monkeypatch.setattr(attribution.Attributor, "comparability", slow)
    view = changed.case_page.show_view("Comparability")
    changed.until(started.is_set)
    changed.action("Cancel the Work").trigger()
    gate.set()
    changed.wait()
    assert view.found is None
    changed.press("Check now")
    assert changed.shown(view.candidates)[0][0] == "user700"
    assert (view.remark.text, view.advice.text) == ("user700: <b>Alone</b>.", "Add more.")
    view.search.setText("user4999")
    assert (len(view.candidates.rows), len(view.questioned.rows)) == (0, 1)
