"""A published method names nobody whom the default method does not support."""

from dataclasses import replace

import pytest

from analysis.corpus.material import Material
from analysis.pipeline.attribution import Attributor
from analysis.runtime.progress import silent

# Model-written fiction: Kevin Marsh's plainest habits, put on another voice.
IMITATION = (
    "i dont propose to repeat myself. i could of written to the trustees, and i should of, but i"
    " dont believe theyre competent. thats regrettable. im persuaded alot of the correspondence"
    " was destroyed, and i wont pretend otherwise. i cant conceive why you didnt resign. its"
    " indefensible and i dont intend to overlook it. im expecting a reply and i wont wait."
)


@pytest.fixture(scope="module")
def attributor(known):
    return Attributor(Material(tuple(one for one in known if one.key % 14 > 1)), "habits")


def test_an_imitator_who_reaches_the_threshold_gets_nobody_named(attributor, monkeypatch):
    [checked] = attributor.judge([[IMITATION]], 5, silent)
    monkeypatch.setattr("analysis.pipeline.trial_system.objections", lambda *_: ())
    [alone] = attributor.judge([[IMITATION]], 5, silent)
    assert (alone.finding, alone.author) == ("supports", "Kevin Marsh")
    assert (checked.finding, checked.author) == ("inconclusive", None)
    assert "does not support Kevin Marsh" in checked.reason
    assert replace(checked, finding="supports", author=alone.author, reason=alone.reason) == alone


def test_a_true_writer_is_still_named_beside_a_text_that_is_refused(attributor, known):
    own = [one.text for one in known if one.author == "Kevin Marsh"][:2]
    results = attributor.judge([["Too short."], [IMITATION], own], 1, silent)
    assert [one.author for one in results] == [None, None, "Kevin Marsh"]
