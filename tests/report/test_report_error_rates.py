"""Outside rates lead, and a finding's label claims no more than its reason."""

import csv
import io
from dataclasses import replace

import pytest

from analysis.record import Candidate, Rate
from forensics_app.report import error_rates, wording
from forensics_app.report.tables import rankings_csv


def said(analysis, **changes):
    return error_rates.for_result(analysis, replace(analysis.texts[0], **changes))


def test_the_first_page_leads_with_the_rates_for_like_conditions(current_report):
    first = current_report.page(1)
    assert first.index("Short texts") < first.index("innocent candidate for 4%")
    assert (
        first.index("innocent candidate for 4%") < first.index("flatter") < first.index("1 of 80")
    )
    assert "Long texts" not in first and "Trap" not in first
    assert "Trap: a shared greeting" in current_report and "Long texts" in current_report


def test_a_trap_is_never_a_texts_stratum_nor_in_the_range(current):
    for place in (2, 3, -1, None):
        assert "17%" not in said(current.analysis, benchmark=place)
        assert "In 2 tests" in said(current.analysis, benchmark=place)


def test_the_cases_trials_are_quoted_beside_a_finding_only_if_they_are_worse(current):
    assert "of 80" not in said(current.analysis)
    worse = replace(current.analysis.validation[0], outsider_named=Rate(9, 80, 0.06, 0.2))
    assert "in 9 of 80" in said(replace(current.analysis, validation=(worse,)))


def test_a_finding_of_none_comes_with_how_often_that_is_wrong(current):
    assert "away from the true writer for 3%" in said(current.analysis, finding="none", author=None)


def test_what_was_not_tried_is_not_an_error_rate_of_nothing(current):
    one = current.analysis.benchmarks[1]
    no_writers = replace(one, trials=0, named=0, wrong_named=0, false_none=None)
    assert "0%" not in error_rates.rates(no_writers) + " ".join(error_rates.cells(no_writers))
    no_outsiders = replace(one, outsider_trials=0, outsider_named=None)
    assert "not tried with the writer absent" in error_rates.rates(no_outsiders)
    assert "no error rate" in said(current.analysis, candidates=(Candidate("Pat", 1, None),))


def test_missing_outside_rates_are_said_before_the_cases_trials(current, current_report, printed):
    report = printed(replace(current, analysis=replace(current.analysis, benchmarks=())))
    first = report.page(1)
    assert first.index("No error rates on outside writings") < first.index("1 of 80")
    assert error_rates.NONE_FOR_OPINIONS in current_report


def test_the_limits_give_the_imitations(current_report, report):
    assert "Of 20 notes that a language model wrote" in current_report
    assert "3 got that writer named" in current_report
    assert "How often is not on record" in report


def test_a_cut_ranking_still_warns_of_who_was_not_compared(current, current_report):
    assert "Sam Varga could not be compared" in current_report.page(1)
    rows = csv.DictReader(io.StringIO(rankings_csv(current.analysis).decode("utf-8-sig")))
    assert {row["not_compared"] for row in rows} == {"1"}


@pytest.mark.parametrize(
    ("ratios", "cleared"), [((-1, -2), True), ((-0.1, -2), False), ((-1, None), False)]
)
def test_none_of_them_is_said_only_if_each_is_cleared(current, ratios, cleared):
    candidates = tuple(Candidate(str(ratio), 0, ratio) for ratio in ratios)
    result = replace(current.analysis.texts[0], finding="none", author=None, candidates=candidates)
    assert (wording.short_finding(result) == "None of them") == cleared


def test_the_second_ratio_is_named_for_what_it_is(current, current_report, report, printed):
    assert "“Same subject” is" in current_report and "“Masked” is" not in current_report
    assert "“Masked” is" in report
    alone = printed(replace(current, analysis=current.second_opinions[0], second_opinions=()))
    assert "Masked" not in alone and "Same subject" not in alone


def test_a_name_among_several_findings_comes_with_the_added_risk(current, current_report, printed):
    [text] = current.analysis.texts
    two = replace(current.analysis, texts=(text, replace(text, id="second")))
    assert "among the 2 with a ratio here" in printed(replace(current, analysis=two)).page(1)
    assert "Each rate is for one finding" not in current_report


def test_a_doubt_about_a_named_text_stands_in_the_summary_and_at_its_finding(current_report):
    assert "including 1 for which a candidate is named" in current_report.page(1)
    assert "A fair comparison is in doubt. Unlike the writings of Lee Okafor." in current_report
