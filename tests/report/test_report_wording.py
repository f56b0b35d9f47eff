from dataclasses import replace

import pytest

from analysis.calibration.outside import rates
from analysis.prose import listing
from forensics_app.report import error_rates, excerpts, heat_map, wording
from forensics_app.report.printable import clip, fenced, show_spacing
from forensics_app.report.pseudonyms import Pseudonyms


@pytest.fixture
def phrase(dossier):
    return dossier.analysis.texts[0].evidence[0].phrases[0]


@pytest.mark.parametrize(
    ("share", "words"),
    [(0, "0%"), (0.0004, "under 0.1%"), (0.025, "2.5%"), (0.996, "over 99%"), (1, "100%")],
)
def test_a_share_is_never_rounded_to_certainty(share, words):
    assert wording.percent(share) == words


@pytest.mark.parametrize(
    ("log10_lr", "words"),
    [
        (2.0, "100 times more probable if Pat wrote it than if someone else did"),
        (-1.0, "10 times more probable if someone else wrote it than if Pat did"),
        (0.1, "about as probable"),
        (None, "No likelihood ratio"),
    ],
)
def test_a_ratio_is_read_in_its_own_direction(log10_lr, words):
    assert words in wording.ratio_in_words("Pat", log10_lr)


@pytest.mark.parametrize(
    ("others", "share", "words"),
    [
        (2, 0.03, "Used by 1 of 2 other writers in this case, and by 3% of background writers."),
        (0, 0.0, "Used by too few background writers to list."),
        (0, None, "There are no other writers to compare with."),
    ],
)
def test_rarity(phrase, others, share, words):
    assert wording.rarity(replace(phrase, other_writers=others, background_share=share)) == words


def test_listing():
    listed = [listing(list("abcd"[:length]), 3) for length in range(5)]
    assert listed == ["", "a", "a and b", "a, b and c", "a, b, c and 1 more"]


def test_only_spacing_that_print_would_hide_gets_a_sign():
    assert show_spacing("a b  c\td \n e") == "a b␣␣c⇥d␣\n␣e"


def test_the_stronger_of_two_overlapping_phrases_shows(phrase):
    phrases = [replace(phrase, start=0, end=5), replace(phrase, start=3, end=8, weight=-2)]
    assert excerpts.marked_up("aa bb cc dd", (0, 11), phrases, [(9, 11, -0.3)], Pseudonyms()) == [
        ("for", "aa ", 0),
        ("against", "bb", 0),
        ("mark", "1", 0),
        ("against", " cc", 0),
        ("mark", "2", 0),
        ("plain", " ", 0),
        ("plain", "dd", -0.3),
    ]


def test_faint_weights_show_in_a_long_text_and_not_in_a_note():
    tokens = [(3 * n, 3 * n + 1, 0.001 * (-1) ** n) for n in range(25_000)]
    assert heat_map.tints(tokens[:100]) == []
    assert heat_map.tints(tokens)[:2] == [(0, 1, heat_map.DEEPEST), (3, 4, -heat_map.DEEPEST)]


def test_a_small_weight_is_not_rounded_to_nothing():
    assert [wording.weight(w) for w in (0.314, -0.003, 0.0004)] == ["+0.31", "−0.003", "+0.0004"]


def test_a_figure_after_an_arabic_name_keeps_its_place():
    assert fenced("for أحمد سالم; 1 text by Pat") == "for أحمد سالم\u200e; 1 text by Pat"


def test_outside_rates_are_ranges_and_warn_of_another_language(dossier):
    [one] = dossier.analysis.benchmarks
    tests = replace(one, wrong_named=0), replace(one, named=0.05, wrong_named=0, outsider_named=0)
    analysis = replace(dossier.analysis, benchmarks=tests)
    assert error_rates.in_words(analysis) == (
        "In 2 tests on outside writings, the method named the true writer for 5% to 30% of the"
        " texts, and a wrong candidate for none. With the writer absent, it named an innocent one"
        " for up to 2%. None of those tests was matched to this case’s conditions."
    )
    assert "were in English" in error_rates.in_words(replace(analysis, language="el"))


@pytest.mark.parametrize("unit", ["word ", "a\n", "字"])
def test_a_long_text_is_cut_to_a_page_around_the_strongest_phrase(phrase, unit):
    text = unit * 20_000
    start, end = excerpts.window(text, [replace(phrase, start=9000, end=9001)])
    assert start <= 9000 < end <= start + 3000
    assert text.count("\n", start, end) <= 51


def test_only_a_firm_opinion_contradicts_a_firm_finding(dossier):
    pat = replace(dossier.analysis.texts[0], finding="supports", author="Pat")
    unsure = replace(pat, finding="inconclusive", author=None)
    assert wording.agreement(pat, pat) == wording.SAME
    assert wording.agreement(replace(pat, author="Sam"), pat) == wording.CONTRADICTS
    assert wording.agreement(unsure, pat) == "Does not confirm it"
    assert wording.agreement(pat, unsure) == "Goes further"


def test_an_outside_rate_of_none_has_an_upper_limit(dossier):
    [old] = dossier.analysis.benchmarks
    new = replace(old, wrong_named=0, outsider_named=0.013, trials=160, outsider_trials=80)
    assert error_rates.cells(new)[3:6] == ["0% (limit 2.4%)", "–", "1.3% (limit 6.8%)"]
    assert "error rate of 6.8%" in error_rates.in_words(
        replace(dossier.analysis, benchmarks=(new,))
    )
    assert error_rates.cells(old) == ["–", "80%", "30%", "1.1%", "–", "2%", "0.50"]


def test_each_shipped_rate_is_a_whole_number_of_its_trials():
    for one in rates("default").benchmarks:
        shares = [(share, one.trials) for share in (one.ranked_first, one.named, one.wrong_named)]
        for share, trials in (*shares, (one.outsider_named, one.outsider_trials)):
            if trials:
                assert round(share * trials) / trials == pytest.approx(share, abs=0.00051)


@pytest.mark.parametrize(
    ("text", "clipped"),
    [
        ("the ratio is 1,250 here", "the ratio is…"),
        ("the ratio is 12 here", "the ratio is 12…"),
        ("the ratio is 125", "the ratio is 125"),
        ("a " + "x" * 30, "a " + "x" * 13 + "…"),
    ],
)
def test_a_cut_splits_no_word_or_figure_unless_it_must(text, clipped):
    assert clip(text, 16) == clipped
