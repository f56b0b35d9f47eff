import pytest

SCORES = [0.003, -0.107, -0.122, -0.127, -0.284, 1.894, -2.594, -2.612, -2.716, -2.846]


def test_the_sample_case_keeps_its_scores(analysis):
    scores = [one.score for result in analysis.texts for one in result.candidates]
    assert scores == pytest.approx(SCORES, abs=0.005)
