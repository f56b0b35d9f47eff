import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from analysis.errors import PenmarkError
from analysis.record import Workings
from analysis.runtime.progress import Cancelled
from forensics_app.case import audit, facts, integrity, originals, results, writings
from forensics_app.case.file import Case
from forensics_app.intake.options import Options
from forensics_app.verbs import (
    analysing,
    annotating,
    editing,
    importing,
    reporting,
    undoing,
    withholding,
)
from forensics_app.verbs.disclosing import disclose
from forensics_app.verbs.withholding import Choice

SECRET = "Another client's privileged words"


@pytest.fixture
def target(tmp_path):
    return tmp_path / "copy.penmark"


@pytest.fixture
def mistaken(filled, add):
    """Writing 5, from original 3, was added and undone."""
    add("known", {"id": "x1", "author": "Lee", "text": SECRET})
    undoing.undo(filled)
    return filled


def test_an_undone_import_and_kept_fits_are_not_in_the_copy(mistaken, target):
    mistaken.rows("INSERT INTO cache VALUES ('fit', 0, '', ?)", b"fitted weights")
    before, log = mistaken.path.read_bytes(), audit.log(mistaken)
    made = disclose(mistaken, target)
    assert mistaken.path.read_bytes() == before
    for content in (b"privileged", b"fitted weights"):
        assert content in before
        assert content not in target.read_bytes()
    assert "1 writing (x1), 1 original (table3.jsonl)" in made.withheld[0]
    with Case.open(target) as copy:
        assert integrity.check(copy, made.head).problems == ()
        assert audit.log(copy)[:-1] == log
        assert originals.every(copy) == originals.every(mistaken)
        assert list(writings.select(copy)) == list(writings.select(mistaken))
        assert undoing.next_steps(copy) == (None, None)
        with pytest.raises(PenmarkError, match="was withheld"):
            originals.data(copy, originals.one(copy, 3))


def test_with_nothing_to_withhold_the_copy_has_the_same_head(filled, target):
    assert disclose(filled, target).withheld == ()
    with Case.open(target) as copy:
        assert audit.head(copy) == audit.head(filled)


def test_a_withheld_file_can_be_added_to_the_copy_later(mistaken, target, tmp_path):
    disclose(mistaken, target)
    with Case.open(target) as copy:
        assert importing.add(copy, [tmp_path / "table3.jsonl"], "known", Options()).keys == [6]
        assert SECRET.encode() in originals.data(copy, originals.one(copy, 4))
        assert integrity.check(copy).problems == ()


def test_a_file_that_was_imported_again_stays_and_the_analyst_is_told(mistaken, target, tmp_path):
    importing.add(mistaken, [tmp_path / "table3.jsonl"], "reference", Options())
    assert "imported again" in " ".join(disclose(mistaken, target).cautions)
    with Case.open(target) as copy:
        assert SECRET.encode() in originals.data(copy, originals.one(copy, 4))


def test_a_questioned_text_takes_its_pins_and_analyses_with_it(filled, add, record, target):
    analysing.store(filled, record, audit.head(filled).seq)
    add("questioned", {"id": "q2", "text": f"{'so ' * 30}{SECRET}"})
    annotating.pin(filled, 5, 0, 90 + len(SECRET))
    quoting = replace(record, texts=(replace(record.texts[0], reason=SECRET),))
    analysing.store(filled, quoting, audit.head(filled).seq)
    made = disclose(filled, target, Choice("Court order", writings=(5,)))
    assert b"privileged" not in target.read_bytes()
    assert "the record of analysis 2, pin 6. Reason: Court order" in made.withheld[0]
    with Case.open(target) as copy:
        assert not facts.pins(copy)
        assert results.latest(copy).key == 1
        assert not results.latest(copy).stale
        dossier = reporting.checked_dossier(copy)
        assert dossier.withheld_runs == (("Analysis 2", "1 text supporting Pat"),)
        with pytest.raises(PenmarkError, match="record of analysis 2 was withheld"):
            analysing.recall(copy, 2)


def test_words_in_an_assumed_encoding_go_with_their_writing(filled, target, tmp_path):
    path = tmp_path / "old.csv"
    path.write_bytes("author,text\nLee,she is in the cliníc\nLee,at the café\n".encode("cp1252"))
    first, _ = importing.add(filled, [path], "known", Options()).keys
    assert originals.one(filled, 3).options.assumed_words == ("cliníc", "café")
    disclose(filled, target, Choice("Medical", writings=(first,)))
    assert b"clin" not in target.read_bytes()
    with Case.open(target) as copy:
        assert originals.one(copy, 3).options.assumed_words == ("café",)


def test_habits_go_with_the_questioned_text_that_they_quote(filled, record, target):
    own = Workings("Pat", (), (1.75,), ("privileged",), 0.5)
    quoting = replace(record, texts=(replace(record.texts[0], workings=own),))
    analysing.store(filled, quoting, audit.head(filled).seq)
    disclose(filled, target, Choice("Court order", writings=(4,)))
    assert b"privileged" in filled.path.read_bytes()
    assert b"privileged" not in target.read_bytes()


def test_a_copy_is_disclosed_again_for_another_reason(mistaken, target, tmp_path):
    note = annotating.write_note(mistaken, f"{'so ' * 30}counsel said").seq
    annotating.write_note(mistaken, "Rewritten.", note)
    head = disclose(mistaken, target, Choice("Private", originals=(1,))).head
    with Case.open(target) as copy:
        made = disclose(copy, tmp_path / "second.penmark", Choice("Advice", notes=(note,)))
    with Case.open(tmp_path / "second.penmark") as second:
        reasons = [reason for _, reason in withholding.missing(second)]
        assert reasons == ["Private", withholding.UNDONE, "Advice"]
        assert integrity.check(second, head).problems == ()
        assert [writing.id for writing in writings.select(second)] == ["q1"]
    assert b"counsel" not in second.path.read_bytes()
    assert "quotes up to 60 characters of note 6" in made.cautions[0]


def test_the_same_words_in_another_writing_are_pointed_out(filled, add, target):
    add("known", {"id": "twin", "author": "Pat", "text": "the van is mine"})
    made = disclose(filled, target, Choice("Private", writings=(2,)))
    assert "same words as a withheld writing: twin" in " ".join(made.cautions)


@pytest.mark.parametrize(
    ("choice", "said"),
    [
        (Choice(" ", writings=(1,)), "cannot be blank"),
        (Choice("Private"), "nothing to withhold"),
        (Choice("Private", writings=(99,)), "no writing"),
        (Choice("Private", originals=(99,)), "no original"),
        (Choice("Private", notes=(99,)), "no note"),
    ],
)
def test_a_bad_choice_writes_nothing(filled, target, choice, said):
    with pytest.raises(PenmarkError, match=said):
        disclose(filled, target, choice)
    assert not target.exists()


def test_it_replaces_nothing_and_leaves_nothing_when_cancelled(filled, target):
    def cancel(share, doing):
        if doing == "Copying the case":
            raise Cancelled

    with pytest.raises(Cancelled):
        disclose(filled, target, progress=cancel)
    assert not list(target.parent.glob("copy*"))
    with pytest.raises(PenmarkError, match="already exists"):
        disclose(filled, filled.path)
    assert integrity.check(filled).problems == ()


# Moves the seal of a removed row onto one more blank part of the withheld file.
_DISGUISE = (
    "INSERT INTO blobs SELECT (SELECT sha256 FROM originals WHERE key = 3), 1, since, seal, x''"
    " FROM {0} WHERE {1}; DELETE FROM {0} WHERE {1};"
)


@pytest.mark.parametrize(
    "script",
    [
        "UPDATE texts SET text = 'Planted' WHERE key = 5",
        "UPDATE texts SET text = '', place = '', given_id = NULL, given_author = NULL",
        "UPDATE blobs SET data = x'' WHERE since = 2",
        "UPDATE facts SET value = 'broken' WHERE key GLOB 'withheld/*'",
        _DISGUISE.format("results", "key = 1"),
        _DISGUISE.format("texts", "key = 1"),
        _DISGUISE.format("originals", "key = 1"),
        _DISGUISE.format("writings", "key = 1 AND author = 'Sam'")
        + "UPDATE writings SET until = NULL WHERE key = 1",
    ],
)
def test_withholding_covers_no_other_change(mistaken, record, target, script):
    editing.reassign(mistaken, [1], "Sam")
    analysing.store(mistaken, record, audit.head(mistaken).seq)
    disclose(mistaken, target)
    with closing(sqlite3.connect(target)) as connection:
        connection.executescript(script)
    with Case.open(target) as copy:
        assert integrity.check(copy).problems
