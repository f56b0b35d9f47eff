"""A published method names nobody whom the default method does not support."""

from dataclasses import replace

import pytest

import resources
from analysis.corpus.material import Document, Material
from analysis.pipeline.attribution import Attributor, attribute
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


def test_nobody_is_named_where_the_default_methods_trials_name_outsiders(known):
    two_names = tuple(
        replace(one, author=f"{one.author} {one.key % 2}") if one.author == "Priya Raman" else one
        for one in known
    )
    note = (resources.FOLDER / "sample/questioned/note-on-windscreen.txt").read_text("utf-8")
    opinion = Attributor(Material(two_names)).with_method("habits")
    [result] = opinion.analyse([Document(0, "note", note)], evidence=False).texts
    assert (result.finding, result.author) == ("inconclusive", None)
    assert result.reason.startswith("Kevin Marsh reaches the threshold, but the default method's")


def test_a_method_gives_the_same_analysis_on_writings_that_another_has_prepared(known):
    material = Material(known[2:], known[:2])
    first = Attributor(material, "habits")
    first.analyse(material.questioned, evidence=False)
    second = first.with_method("delta").analyse(material.questioned, evidence=False)
    assert second == attribute(material, "delta", evidence=False)
