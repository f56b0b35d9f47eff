"""Innocents who share something with the note. All texts are model-written fiction."""

import random
from dataclasses import replace

import numpy as np
import pytest
from sample_material import documents, notes

from analysis.calibration.ratios import STRANGER
from analysis.corpus.material import Material
from analysis.pipeline.attribution import Attributor, attribute

LEGAL = """WHEREAS the Lessee (hereinafter "Tenant") has failed, pursuant to Clause 4(b) of the
Agreement dated 12 March 2019, to remit the sums specified in Schedule 2 thereof; and WHEREAS notice
of such default was duly served in accordance with Section 146 of the Act: the Lessor hereby
exercises the right of re-entry conferred by Clause 17(a)(ii), without prejudice to any antecedent
breach, liability or remedy; provided always that relief from forfeiture may be sought, on
application to the Court, within the period prescribed by statute (see Schedule 3, para. 9)."""
POLISHED = """I am writing to express my deep concern regarding the recent decisions made by
management. These actions have significantly impacted employee morale and created a challenging work
environment. It is crucial to address these issues promptly to ensure a positive outcome for all
involved. Additionally, I strongly encourage you to prioritize transparency and foster open
communication. Failure to do so may result in serious consequences. Thank you for your attention
to this important matter."""
HELP_DESK = """sudo apt-get install grub kernel ubuntu driver xorg partition mount boot ssh config
the i it to is a you and in how do can anyone help with my have not on but that what try ok thanks
package terminal command error version file ? ? ? /etc/fstab /dev/sda1 gnome wifi reboot"""


SUBJECTS = ("printer cups toner", "audio alsa mixer", "python pip venv", "nvidia screen monitor")


def help_desk(seed, subject=""):
    """Everyone who writes this kind of text writes it alike."""
    return " ".join(random.Random(seed).choices(HELP_DESK.split() + 2 * subject.split(), k=110))


@pytest.fixture(scope="module")
def lone_kind(material):
    chats = documents(("Lee", help_desk(text)) for text in range(12))
    asked = notes(*(help_desk(f"outsider {number}") for number in range(8)))
    return Material((*material.known, *chats), asked)


def against(analysis, result, sort):
    step = next(n for n, name in enumerate(analysis.formula.steps) if sort in name)
    return result.workings.log10_steps[step]


def test_the_only_suspect_who_writes_the_notes_kind_is_not_named(lone_kind):
    analysis = attribute(lone_kind, evidence=False)
    for result in analysis.texts:
        assert against(analysis, result, STRANGER) > analysis.threshold
        assert (result.candidates[0].author, result.finding) == ("Lee", "inconclusive")
        assert "same kind of text as Lee" in result.reason


@pytest.mark.parametrize("role", ["known", "reference"])
def test_adding_writers_of_another_kind_gets_no_colleague_named(material, role):
    staff = documents((s, help_desk(f"{s} {n}", s)) for s in SUBJECTS for n in range(12))
    case = (
        Material(staff + material.known) if role == "known" else Material(staff, (), material.known)
    )
    asked = notes(*(help_desk(f"outsider {n}", SUBJECTS[0]) for n in range(8)))
    results = Attributor(case).analyse(asked, evidence=False).texts
    assert {one.candidates[0].author for one in results} == {SUBJECTS[0]}
    assert max(one.candidates[0].score for one in results) < 1


def test_a_second_opinion_does_not_name_them_either(lone_kind):
    results = attribute(lone_kind, "delta", evidence=False).texts
    assert {(one.candidates[0].author, one.finding) for one in results} == {("Lee", "inconclusive")}


def test_comparability_says_who_is_isolated_until_reference_writers_mend_it(lone_kind):
    def lee(material):
        found = Attributor(material).comparability(material.questioned)
        return next(one for one in found.candidates if one.name == "Lee"), found

    alone, found = lee(lone_kind)
    assert (alone.kind, alone.documents, alone.comparable) == ("chat", 12, False)
    assert "Lee" in found.advice[0] and "reference writings" in found.advice[0]
    assert not any(one.comparable for one in found.questioned)
    others = documents((f"r{n % 6}", help_desk(f"reference {n}")) for n in range(60))
    assert lee(replace(lone_kind, reference=others))[0].comparable


def test_comparability_points_out_amounts_and_dates(material):
    known = [replace(one, date="2009-03-01T10:00") for one in material.known[10:]]
    asked = [replace(material.questioned[0], date="2024-05-02")]
    found = Attributor(Material(tuple(known))).comparability(asked)
    assert found.candidates[0].dates == ("2009-03-01", "2009-03-01")
    assert any("Add known writings by Dana Whitlock:" in one for one in found.advice)
    assert any("over 5 years from the questioned texts" in one for one in found.advice)


@pytest.mark.parametrize(
    ("text", "why"), [(LEGAL, "another kind of writing"), (POLISHED, "language model's prose")]
)
def test_another_kind_of_writing_or_machine_prose_clears_nobody(attributor, text, why):
    (result,) = attributor.analyse(notes(text), evidence=False).texts
    assert result.finding == "inconclusive"
    assert why in result.reason


def test_a_few_habits_put_on_another_voice_name_nobody(attributor, material):
    words = material.questioned[0].text.split()
    for place, habit in enumerate(["alot", "could of", "Anyway", "theres", "dont", "didnt..."] * 2):
        words.insert(11 * place + 3, habit)
    (result,) = attributor.analyse(notes(" ".join(words)), evidence=False).texts
    assert (result.candidates[0].author, result.finding) == ("Kevin Marsh", "inconclusive")


def test_a_finding_says_how_much_rests_on_a_few_habits(analysis, material):
    result = analysis.texts[1]
    assert 0.1 < result.workings.habit_share < 0.6
    assert "alot" in result.workings.habits
    assert all(habit in material.questioned[1].text for habit in result.workings.habits)
    assert "a few words or marks that anyone could copy: “" in result.reason


def test_the_record_alone_leads_from_the_scores_to_the_ratio(analysis):
    formula = analysis.formula
    scores = np.array([name.endswith("*") for name in formula.inputs])
    weights = np.array([one.weights for one in formula.regressions])
    shares = [float(step.rpartition(" ")[2][:-1]) for step in formula.steps if "(share" in step]
    for result in analysis.texts:
        values, steps = np.array(result.workings.values), np.array(result.workings.log10_steps)
        sums = weights @ np.where(scores, np.exp(weights[0] @ values) * values, values)
        assert sums[1:-1] / np.log(10) == pytest.approx(steps[: len(sums) - 2], abs=0.01)
        against_all = 1 / (shares @ 10 ** -steps[: len(shares)])
        chance = 1 / (1 + np.exp(-sums[-1]))
        ratio = chance + (1 - chance) * against_all
        assert np.log10(ratio) == pytest.approx(result.candidates[0].score, abs=0.01)
        assert steps[-1] == pytest.approx(result.candidates[0].log10_lr, abs=0.001)


def test_outside_rates_are_for_this_model_and_for_each_texts_conditions(attributor, material):
    threat = material.questioned[1].text
    analysis = attributor.analyse(notes(threat.upper(), POLISHED, "Too short."), evidence=False)
    capitals, machine, short = analysis.texts
    assert "machine prose" in analysis.benchmarks[machine.benchmark].material
    assert capitals.benchmark not in (None, machine.benchmark)
    assert short.benchmark is None
    assert analysis.imitation.trials == 20


def test_nobody_is_named_where_the_cases_own_trials_name_outsiders(material, analysis):
    writer = next(text.author for text in analysis.texts if text.author)
    known = tuple(
        replace(one, author=f"{one.author} {one.key % 2}") if one.author != writer else one
        for one in material.known
    )
    doubled = attribute(replace(material, known=known), evidence=False)
    (stopped,) = [text for text in doubled.texts if text.candidates[0].score >= doubled.threshold]
    assert (stopped.finding, stopped.author) == ("inconclusive", None)
    assert stopped.reason.startswith(f"{writer} reaches the threshold, but the ratios cannot")
