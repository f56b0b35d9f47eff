import random
from dataclasses import replace

import pytest

from analysis.errors import PenmarkError
from forensics_app.case import audit, facts, integrity, results, writings
from forensics_app.case.material import snapshot
from forensics_app.case.writings import Query
from forensics_app.verbs import analysing, annotating, cases, comparing, editing, undoing
from forensics_app.verbs.naming import writing_at


def state(case):
    everything = tuple(writings.select(case, Query(withdrawn=None)))
    return everything, facts.details(case), facts.notes(case), facts.pins(case)


def test_a_passage_is_set_aside_and_restored_while_the_text_stays(filled):
    editing.set_aside(filled, 1, 19, 37, "signature")
    writing = writing_at(filled, 1)
    assert (writing.analysed, writing.words) == ("i could of told u.", 5)
    editing.restore(filled, 1, 0, 37)
    assert writing_at(filled, 1).analysed == writing.text


def test_merging_takes_the_cases_spelling_and_renaming_takes_the_analysts(filled):
    annotating.pin(filled, 4, 2, 10, "sam")
    assert editing.merge(filled, ["sam"], "PAT").summary == "Merged Sam into Pat"
    assert editing.merge(filled, ["pat"], "PAT").summary == "Renamed Pat as PAT"
    assert [(a.name, a.documents) for a in writings.authors(filled)] == [("PAT", 3)]
    assert [(pin.phrase, pin.author) for pin in facts.pins(filled)] == [("could of", "PAT")]


def test_a_change_that_changes_nothing_is_not_logged(filled):
    head = audit.head(filled)
    assert editing.reinstate(filled, [1], "It never left") is None
    assert editing.reassign(filled, [1], " pat") is None
    assert editing.restore(filled, 1, 0, 5) is None
    assert cases.describe(filled, title="The yard") is None
    assert audit.head(filled) == head


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda case: editing.withdraw(case, [1], " "), "reason"),
        (lambda case: editing.withdraw(case, [1, 99], "Why"), "key:99"),
        (lambda case: editing.set_aside(case, 1, 5, 999, "Why"), "from 0 to 37"),
        (lambda case: editing.merge(case, ["Pat", "Lee"], "Sam"), "authors are Pat and Sam"),
        (lambda case: editing.group(case, [1, 4], "troll"), "Leave out p1"),
        (lambda case: annotating.pin(case, 1, 0, 1), "not a questioned"),
        (lambda case: annotating.unpin(case, 1), "no pin 1"),
        (lambda case: annotating.write_note(case, "New", 1), "no note 1"),
        (lambda case: cases.describe(case, logo=case.path), "PNG or JPEG"),
        (undoing.redo, "nothing to redo"),
        (analysing.recall, "not been analysed"),
    ],
)
def test_a_refused_change_leaves_the_case_alone(filled, change, said):
    before = filled.path.read_bytes()
    with pytest.raises(PenmarkError, match=said):
        change(filled)
    assert filled.path.read_bytes() == before


def test_a_logo_is_kept_until_it_is_removed(case, tmp_path):
    image = tmp_path / "logo.png"
    image.write_bytes(b"\x89PNG\r\n\x1a\n and the rest")
    cases.describe(case, logo=image)
    cases.describe(case, lab="North lab")
    assert facts.logo(case) == image.read_bytes()
    cases.describe(case, logo=False)
    assert (facts.logo(case), facts.details(case).lab) == (None, "North lab")


def test_an_analysis_is_stale_exactly_while_its_material_differs(filled, record):
    seen = snapshot(filled)
    run = analysing.store(filled, record, seen.seen).run
    assert "1 text supporting Pat" in audit.head(filled).summary
    annotating.write_note(filled, "Notes are not material.")
    assert not results.find(filled).stale
    editing.reassign(filled, [2], "Sam")
    assert results.find(filled).stale
    assert snapshot(filled, run.seen) == seen != snapshot(filled)
    undoing.undo(filled)
    assert analysing.recall(filled) == analysing.Analysed(run, record)


def test_a_change_made_during_an_analysis_leaves_it_stale(filled, record):
    seen = snapshot(filled).seen
    editing.withdraw(filled, [1], "Meanwhile")
    assert analysing.store(filled, record, seen).run.stale


def test_second_opinions_and_other_results_stand_beside_the_main_analysis(filled, record):
    main = analysing.store(filled, record, 3).run
    second = analysing.store(filled, replace(record, method="delta"), main.seen, main=main).run
    links = results.store(filled, [[1, 4]], kind="links", seen=3, method="x", outcome="1 link")
    assert (results.find(filled), results.second_opinions(filled, main)) == (main, [second])
    assert results.record(filled, links, list[list[int]]) == [[1, 4]]


def test_undo_passes_over_analyses_and_stops_at_the_empty_case(filled, record):
    analysing.store(filled, record, 3)
    assert "Undid entry 3" in undoing.undo(filled).summary
    undoing.undo(filled)
    assert (writings.keys(filled), len(results.runs(filled))) == ([], 1)
    with pytest.raises(PenmarkError, match="nothing to undo"):
        undoing.undo(filled)


@pytest.mark.parametrize("seed", range(4))
def test_any_history_can_be_undone_redone_and_recovered(filled, add, seed):
    filled.rows("PRAGMA synchronous = OFF")
    dice = random.Random(seed)
    names = ["Pat", "Sam", "lee", "Lee"]
    changes = [
        lambda key: editing.withdraw(filled, [key], "Doubtful"),
        lambda key: editing.reinstate(filled, [key], "Sound"),
        lambda key: editing.reassign(filled, [key], dice.choice(names)),
        lambda key: editing.set_aside(
            filled, key, dice.randrange(4), dice.randrange(4, 9), "quote"
        ),
        lambda key: editing.restore(filled, key, 2, 6),
        lambda key: editing.merge(filled, [writing_at(filled, 1).author], dice.choice(names)),
        lambda key: annotating.write_note(filled, f"About {key}"),
        lambda key: cases.describe(filled, question=f"Who wrote {key}?"),
        lambda key: add("known", {"author": dice.choice(names), "text": "the van is mine"}).entry,
    ]
    past, future, history = [], [], {}
    for _ in range(80):
        now, roll = state(filled), dice.random()
        history[audit.head(filled).seq] = now[0]
        if roll < 0.3 and past:
            future.append(now)
            assert undoing.undo(filled) and state(filled) == past.pop()
        elif roll < 0.5 and future:
            past.append(now)
            assert undoing.redo(filled) and state(filled) == future.pop()
        elif dice.choice(changes)(dice.choice(now[0]).key):
            past.append(now)
            future.clear()
    assert integrity.check(filled).problems == ()
    assert {seq: snapshot(filled, seq).writings for seq in history} == history


def test_reproduction_allows_a_hundredth_and_no_more(record):
    def altered(**fields):
        (result,) = record.texts
        ranking = (replace(result.candidates[0], **fields), result.candidates[1])
        return replace(record, texts=(replace(result, candidates=ranking),))

    assert comparing.analyses(record, altered(log10_lr=1.76)) == comparing.Comparison(
        [], pytest.approx(0.01)
    )
    for fields in ({"log10_lr": 1.77}, {"log10_lr": None}, {"score": 3.0}, {"author": "Lee"}):
        assert "q1: Pat" in comparing.analyses(record, altered(**fields)).differences[0]
