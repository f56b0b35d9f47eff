from math import log10

import numpy as np
import pytest
from lir.algorithms.bayeserror import elub as lir_elub
from lir.data.models import LLRData
from lir.metrics import cllr as lir_cllr
from sample_material import ratios_of

from analysis.calibration.formula import in_order
from analysis.calibration.metrics import cllr, elub
from analysis.calibration.ratios import SAME_SUBJECT
from analysis.calibration.validation import rate
from analysis.decision import verbal
from analysis.decision.rule import LEAST_AGAINST, Rule, Verdict


@pytest.mark.parametrize("seed", range(6))
def test_cllr_and_elub_agree_with_lir(seed):
    random = np.random.default_rng(seed)
    same = np.arange(600) < random.integers(40, 300)
    ratios = random.normal(np.where(same, 1, -1) * random.uniform(0.3, 2), random.uniform(0.5, 1.5))
    labels = same.astype(int)
    assert cllr(ratios, same) == pytest.approx(lir_cllr(LLRData(features=ratios, labels=labels)))
    assert elub(ratios, same) == pytest.approx(lir_elub(ratios.copy(), labels), abs=0.011)


@pytest.mark.parametrize(
    ("scores", "conditions", "verdict"),
    [
        ([2.5, -1, -2], {}, Verdict.SUPPORTS),
        ([2.5, 2, -2], {}, Verdict.SEVERAL),
        *(
            ([2.5, -1, -2], {"against": {name: log10(least) - 0.01}}, Verdict.NOT_AGAINST_EACH)
            for name, least in LEAST_AGAINST.items()
        ),
        ([2.5, -1, -2], {"against": {SAME_SUBJECT: 0.9}}, Verdict.SUPPORTS),
        (
            [2.5, -1, -2],
            {"against": {SAME_SUBJECT: 0.9}, "on_subject": [0]},
            Verdict.NOT_AGAINST_EACH,
        ),
        ([2.5, -1, -2], {"against": {SAME_SUBJECT: 1.1}, "on_subject": [0]}, Verdict.SUPPORTS),
        ([2.5, -1, -2], {"machine": True}, Verdict.MACHINE),
        ([1, -1, -2], {}, Verdict.TOO_WEAK),
        ([-0.1, -0.5, -2], {}, Verdict.TOO_WEAK),
        ([-1.2, -1.5, -2], {}, Verdict.NONE),
        ([-1.2, -1.5, -2], {"other_kind": [2]}, Verdict.OTHER_KIND),
        ([-1.2, -1.5, -2], {"machine": True}, Verdict.MACHINE),
    ],
)
def test_the_rule(scores, conditions, verdict):
    assert Rule(3, -2, 3).apply(ratios_of(scores, **conditions)) == [verdict]


def test_a_ratio_that_names_one_of_five_does_not_name_one_of_a_hundred():
    for candidates, verdict in (5, Verdict.SUPPORTS), (100, Verdict.TOO_WEAK):
        ratios = ratios_of([2.0] + [-2.0] * (candidates - 1))
        assert Rule(candidates, -2, 3).apply(ratios) == [verdict]


def test_a_ratio_that_prints_as_a_line_of_the_scale_reads_as_that_line():
    assert verbal.ratio(log10(1_023)) == "1,000"
    assert verbal.strength(log10(1_023)) == verbal.strength(3) == "moderately strong"


def test_the_rule_says_when_its_threshold_lies_past_the_bound():
    assert "before it is bounded" in str(Rule(1000, -2, 3))
    assert "before it is bounded" not in str(Rule(5, -2, 3))


def test_a_rate_has_wilsons_interval_where_trials_are_independent():
    found = rate(np.zeros(20, bool), np.arange(20))
    assert (found.low, found.high) == pytest.approx((0, 0.1611), abs=1e-4)


def test_a_rate_is_less_sure_where_a_writers_trials_go_together():
    hits = np.arange(100) < 60
    spread, clustered = rate(hits, np.arange(100) % 5), rate(hits, np.arange(100) // 20)
    assert clustered.high - clustered.low > 3 * (spread.high - spread.low)


@pytest.mark.parametrize(
    ("log10_lr", "words", "figure"),
    [
        (0.0, "no support either way", "1"),
        (0.5, "weak support for", "3.2"),
        (-1.6, "moderate support against", "1/40"),
        (3.0, "moderately strong support for", "1,000"),
        (4.1, "very strong support for", "13,000"),
    ],
)
def test_the_verbal_scale(log10_lr, words, figure):
    assert (verbal.support(log10_lr), verbal.ratio(log10_lr)) == (words, figure)


@pytest.mark.parametrize("candidates", [1, 2, 5, 300])
def test_the_best_fit_ranks_first_and_no_ratio_is_strengthened_for_it(candidates):
    ratios, fits = np.random.default_rng(0).normal(-1, 1.5, (2, 200, candidates)).astype("f4")
    moved = in_order(ratios, fits)
    assert (moved.round(6).argmax(axis=1) == fits.argmax(axis=1)).all()
    assert (np.abs(moved) <= np.abs(ratios) + 2e-3).all()
    assert (moved * ratios > -0.01).all()


@pytest.mark.parametrize("candidates", [2, 5, 300])
def test_no_ratio_jumps_when_rounding_swaps_two_fits(candidates):
    chance = np.random.default_rng(0)
    ratios = chance.normal(0.5, 1.5, (200, candidates)).astype("f4")
    tied = chance.integers(candidates, size=ratios.shape) / 2
    here, there = (
        in_order(ratios, (tied + chance.uniform(0, 1e-4, tied.shape)).astype("f4")) for _ in "12"
    )
    assert np.abs(here - there).max() < 0.01


def test_ratios_that_already_stand_in_the_order_of_the_fits_are_left_alone():
    ratios = np.array([[-0.5, 2.5, 0.3, -2]], "f4")
    np.testing.assert_allclose(in_order(ratios, 2 * ratios), ratios, atol=1e-4)
