"""When these numbers move, raise `METHOD_VERSION` and add a row. Never edit a released row."""

from dataclasses import replace

import pytest
from sample_material import notes

from analysis import version
from analysis.pipeline.attribution import attribute

# The leader's and the runner-up's score in each analysis below, and the threshold.
NUMBERS = {
    2: [
        *(-0.143, -0.478, 2.236, -1.354, 2.023, -0.973, 1.055, -0.655, 1.252),
        *(-1.12, -0.663, 1.735, -0.109, -0.372, 1.171, -1.125, 1.398),
    ],
    3: [
        *(-0.144, -0.453, 2.378, -1.35, 2.215, -0.925, 1.135, -0.65, 1.408),
        *(-1.113, -0.602, 1.932, -0.109, -0.372, 1.171, -1.125, 1.398),
    ],
    4: [
        *(-0.126, -0.557, 2.376, -1.391, 2.213, -0.976, 1.108, -0.68, 1.452),
        *(-1.145, -0.674, 1.951, -0.109, -0.372, 1.171, -1.125, 1.398),
    ],
    6: [
        *(-0.182, -0.561, 2.395, -1.212, 2.059, -1.159, 1.314, -0.496, 1.524),
        *(-1.087, -0.668, 1.791, -0.109, -0.372, 1.171, -1.125, 1.398),
    ],
}
NUMBERS[5] = NUMBERS[4]  # they differ only where two candidates fit almost equally
MODELS = {
    2: "background 182ff582d0f073d3, calibration 125940d82525e827",
    3: "background 6cf7ce92828fdb45, calibration 8e18bbe3fefae2b2",
    4: "background 6cf7ce92828fdb45, calibration ed4c617afdf57f6c",
    5: "background 6cf7ce92828fdb45, calibration ed4c617afdf57f6c",
    6: "background 6cf7ce92828fdb45, calibration a5dd362fdbbb43d2",
}


def leading(analysis):
    return [
        one.score for result in analysis.texts + analysis.accounts for one in result.candidates[:2]
    ]


def numbers(material, attributor):
    texts = [one.text for one in material.questioned]
    asked = notes(*texts, texts[1].upper(), texts[1][:150], account="both")
    alone = replace(material, known=material.known[14:28], reference=material.known[28:])
    analysis = attributor.analyse(asked, evidence=False)
    others = attribute(alone, evidence=False), attribute(material, "delta", evidence=False)
    return [
        *leading(analysis),
        *leading(others[0]),
        *leading(others[1]),
        round(analysis.threshold, 3),
    ]


def test_the_method_version_covers_the_numbers(material, attributor):
    assert version.model() == MODELS[version.METHOD_VERSION]
    expected = NUMBERS[version.METHOD_VERSION]
    assert numbers(material, attributor) == pytest.approx(expected, abs=0.005)
    assert version.METHOD_VERSION in version.RELEASES
