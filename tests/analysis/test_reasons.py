from math import log10

import numpy as np
import pytest

from analysis.decision import reasons
from analysis.decision.rule import Rule, Verdict
from analysis.record import Candidate, Result
from forensics_app.report.wording import headline


def judged(*ratios, lower=-3, upper=3):
    rule = Rule(len(ratios), lower, upper)
    scores = np.log10([ratios])
    names = ("Pat", "Sam", "Lee")
    ranked = tuple(map(Candidate, names, scores[0].tolist(), rule.bound(scores[0]).tolist()))
    finding, reason = reasons.explain(Verdict(rule.apply(scores, scores)[0]), ranked, rule, [])
    return Result("q", (1,), 100, finding, None, reason, ranked)


def test_none_owns_up_to_a_candidate_whom_the_scale_does_not_clear():
    result = judged(1 / 1.4, 1 / 50, 1 / 50)
    assert headline(result) == "The evidence points away from the candidates as a group."
    assert "not clear each of them: the ratio for Pat is 1/1.4" in result.reason
    assert "points away" not in result.reason


def test_none_gives_the_least_support_against_anyone():
    result = judged(1 / 12, 1 / 50)
    assert headline(result) == "The evidence points away from all of the candidates."
    assert result.reason.endswith("for Pat, is 1/12: moderate support against.")


@pytest.mark.parametrize("candidates", [1, 2])
def test_the_average_in_the_reason_is_the_rules(candidates):
    inside, outside = (judged(*[1 / size] * candidates) for size in (3.01, 2.99))
    assert (inside.finding, outside.finding) == ("none", "inconclusive")
    assert "1/3 or less" in inside.reason and "bounding" not in inside.reason


def test_an_average_that_the_printed_ratios_would_not_give_is_explained():
    assert "before bounding" in judged(1 / 9, 1 / 9, lower=-log10(2.5)).reason


def test_only_a_lone_candidate_without_reference_writers_is_told_to_add_them():
    told = [
        "Add reference writings" in result.reason
        for result in (judged(4), judged(4, upper=3.5), judged(4, 1), judged(400), judged(0.1))
    ]
    assert told == [True, False, False, False, False]
