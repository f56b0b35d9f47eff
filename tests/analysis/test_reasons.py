from math import log10
from types import SimpleNamespace

import numpy as np
import pytest
from sample_material import ratios_of

from analysis.calibration.ratios import SAME_TYPING
from analysis.decision import reasons
from analysis.decision.rule import AWAY, Rule, Verdict
from analysis.record import Candidate, Result
from forensics_app.report.wording import headline


def judged(*sizes, lower=-3, upper=3, **conditions):
    rule, ratios = Rule(len(sizes), lower, upper), ratios_of(np.log10(sizes), **conditions)
    names, scores = ("Pat", "Sam", "Lee")[: len(sizes)], ratios.log10[0]
    ranked = tuple(map(Candidate, names, scores.tolist(), rule.bound(scores).tolist()))
    roster = SimpleNamespace(compared=[SimpleNamespace(name=name) for name in names], left_out=[])
    verdict = Verdict(rule.apply(ratios)[0])
    finding, reason = reasons.explain(verdict, ranked, rule, roster, ratios, 0, None)
    return Result("q", (1,), 100, finding, None, reason, ranked)


def test_none_owns_up_to_a_candidate_whom_the_scale_does_not_clear():
    ratios = ratios_of(np.log10([1 / 1.9] + [1 / 90] * 9))
    rule, scores = Rule(10, -3, 3), ratios.log10[0].tolist()
    ranked = tuple(map(Candidate, ["Pat", *"abcdefghi"], scores, scores))
    verdict, roster = Verdict(rule.apply(ratios)[0]), SimpleNamespace(left_out=[])
    finding, reason = reasons.explain(verdict, ranked, rule, roster, ratios, 0, None)
    result = Result("q", (1,), 100, finding, None, reason, ranked)
    assert headline(result) == "The evidence points away from the candidates as a group."
    assert "not clear each of them: the ratio for Pat is 1/1.9" in result.reason
    assert "points away" not in result.reason


def test_none_gives_the_least_support_against_anyone():
    result = judged(1 / 12, 1 / 50)
    assert headline(result) == "The evidence points away from all of the candidates."
    assert result.reason.endswith("for Pat, is 1/12: moderate support against.")


@pytest.mark.parametrize("candidates", [1, 2])
def test_the_average_in_the_reason_is_the_rules(candidates):
    inside, outside = (judged(*[1 / size] * candidates) for size in (AWAY + 0.01, AWAY - 0.01))
    assert (inside.finding, outside.finding) == ("none", "inconclusive")
    assert f"1/{AWAY} or less" in inside.reason and "bounding" not in inside.reason


def test_an_average_that_the_printed_ratios_would_not_give_is_explained():
    assert "before bounding" in judged(1 / 19, 1 / 19, lower=-log10(2.5)).reason


def test_an_isolated_leader_who_falls_short_is_told_which_writings_would_mend_it():
    results = [judged(4, isolated=[0]), judged(4), judged(4, 1, isolated=[1])]
    results += [judged(400, isolated=[0]), judged(0.01, isolated=[0])]
    told = ["Add reference writings like theirs" in result.reason for result in results]
    assert told == [True, False, False, False, False]


def test_another_kind_of_writing_clears_nobody_and_says_whose():
    result = judged(1 / 50, 1 / 50, other_kind=[1])
    assert result.finding == "inconclusive"
    assert "clears nobody" in result.reason
    assert "another kind of writing than the known writings of Sam" in result.reason


def test_the_reason_names_the_explanation_that_was_not_ruled_out():
    result = judged(400, 1 / 50, against={SAME_TYPING: -1})
    assert result.finding == "inconclusive"
    assert "1/10" in result.reason and "may lie in capitals, punctuation" in result.reason
