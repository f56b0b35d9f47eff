import json
import shutil
import sqlite3
from contextlib import closing
from hashlib import sha256

import pytest

from analysis.errors import PenmarkError
from forensics_app.case import audit, checked, integrity, results
from forensics_app.case.file import Case
from forensics_app.case.material import material_at, snapshot
from forensics_app.case.schema import SEALED
from forensics_app.verbs import analysing, annotating, editing, saving


@pytest.fixture
def worked(filled, record):
    """A case with rows in every table, and earlier versions of some."""
    editing.set_aside(filled, 1, 19, 37, "signature")
    editing.withdraw(filled, [2], "Not Pat's")
    note = annotating.write_note(filled, "First thought.")
    annotating.write_note(filled, "Second thought.", note.seq)
    analysing.store(filled, record, audit.head(filled).seq)
    assert integrity.check(filled).problems == ()
    return filled


@pytest.fixture
def noticed(worked, tmp_path):
    """Whether the check fails after some SQL is run on a copy of the case."""

    def check(sql):
        copy = shutil.copy(worked.path, tmp_path / "copy.penmark")
        with closing(sqlite3.connect(copy)) as connection:
            assert connection.executescript(f"PRAGMA synchronous = OFF; {sql}")
            assert connection.total_changes, sql
        with Case.open(copy) as case:
            return bool(integrity.check(case).problems)

    return check


@pytest.mark.parametrize("name", ["audit", *SEALED])
def test_no_value_can_be_altered_unnoticed(worked, noticed, name):
    for _, column, kind, *_ in worked.rows(f"PRAGMA table_info({name})"):
        altered = f"coalesce({column}, 0) + 99" if kind == "INTEGER" else f"quote({column}) || 'x'"
        for end in ("min", "max"):
            row = f"rowid = (SELECT {end}(rowid) FROM {name})"
            assert noticed(f"UPDATE {name} SET {column} = {altered} WHERE {row}"), column


@pytest.mark.parametrize("name", ["audit", *SEALED])
def test_no_row_can_be_removed_unnoticed(worked, noticed, name):
    for (rowid,) in worked.rows(f"SELECT rowid FROM {name}"):
        assert noticed(f"DELETE FROM {name} WHERE rowid = {rowid}"), rowid


@pytest.mark.parametrize(
    ("script", "said"),
    [
        ("UPDATE texts SET text = 'I did it' WHERE key = 3", "text of writing key:3 was altered"),
        ("UPDATE writings SET author = 'Sam' WHERE key = 1", "key:1 was altered"),
        ("UPDATE writings SET until = 2 WHERE key = 3", "key:3 was put back"),
        ("UPDATE blobs SET data = 'x' WHERE since = 2", "original table1.jsonl was altered"),
        ("DELETE FROM blobs WHERE since = 8", "Analysis 1 is missing"),
        ("UPDATE audit SET summary = 'Nothing' WHERE seq = 5", "Audit entry 5 was altered"),
        ("DELETE FROM audit WHERE seq = 8", "analysis 1 is in no audit entry"),
    ],
)
def test_the_check_says_what_was_touched(worked, tamper, script, said):
    tamper(script)
    assert said in " ".join(integrity.check(worked).problems)


@pytest.mark.parametrize("since", [2, 9])
def test_a_smuggled_row_with_a_good_seal_is_found_even_after_later_changes(worked, since):
    row = ("note/99", 1, '{"number":99,"text":"Planted"}')
    seal = audit.seal(["facts", since, *row])
    worked.rows("INSERT INTO facts VALUES (?, ?, NULL, ?, ?, ?)", row[0], since, seal, *row[1:])
    assert integrity.check(worked).problems
    annotating.write_note(worked, "An honest change, which is entry 9.")
    assert f"entry {since} wrote" in integrity.check(worked).problems[0]


def test_altered_material_is_not_passed_on(worked, tamper, tmp_path):
    tamper("UPDATE writings SET author = 'Lee' WHERE key = 3; UPDATE blobs SET data = '{}'")
    for use in (
        lambda: editing.withdraw(worked, [3], "to have the forgery sealed"),
        lambda: saving.export_original(worked, 1, tmp_path / "out"),
        lambda: results.analysis(worked, results.find(worked)),
    ):
        with pytest.raises(PenmarkError, match="altered"):
            use()


def test_a_head_allows_later_entries_but_no_rewritten_history(filled, record, tmp_path):
    fork = shutil.copy(filled.path, tmp_path / "fork.penmark")
    analysing.store(filled, record, audit.head(filled).seq)
    reported = audit.head(filled)
    annotating.write_note(filled, "Later.")
    copied = f"{reported.hash[:32].upper()}\n{reported.hash[32:]}"
    verdict = integrity.check(filled, copied)
    assert (verdict.problems, verdict.held_to) == ((), reported.seq)

    with Case.open(fork) as without_the_analysis:
        annotating.write_note(without_the_analysis, "Later.")
        assert not integrity.check(without_the_analysis).problems
        assert "rewritten" in integrity.check(without_the_analysis, reported.hash).problems[0]


@pytest.mark.parametrize("typed", ["", "abc123", "g" * 64])
def test_a_head_must_be_a_whole_hash(case, typed):
    with pytest.raises(PenmarkError, match="not a hash"):
        integrity.check(case, typed)


@pytest.fixture
def checks(monkeypatch):
    """One item for each whole check that is run."""
    run, check = [], integrity.check
    monkeypatch.setattr(integrity, "check", lambda *a, **k: run.append(a) or check(*a, **k))
    return run


@pytest.fixture(autouse=True)
def slow_to_check(monkeypatch):
    """As in a large case, whose check is worth remembering."""
    monkeypatch.setattr(checked, "_CHECKING_A_BYTE", 10**6)


def test_our_own_changes_need_no_second_check(worked, add, checks):
    snapshot(worked)
    add("questioned", {"text": "A new note."})
    with Case.open(worked.path) as again:
        annotating.write_note(again, "From another connection.")
        assert snapshot(again).material().questioned[-1].text == "A new note."
    assert len(checks) == 1


@pytest.mark.parametrize("mode", ["DELETE", "WAL"])
def test_an_outside_change_is_noticed_even_behind_one_of_ours(worked, tamper, mode):
    tamper(f"PRAGMA journal_mode = {mode}")
    snapshot(worked)
    tamper("UPDATE writings SET author = 'Lee' WHERE key = 3")
    with pytest.raises(PenmarkError, match="key:3 was altered"):
        snapshot(worked)
    annotating.write_note(worked, "An honest change.")
    with pytest.raises(PenmarkError, match="key:3 was altered"):
        snapshot(worked)


def test_an_outside_change_just_after_our_commit_is_noticed(worked, tamper, monkeypatch):
    snapshot(worked)
    remember = checked.remember

    def overtaken(path):
        tamper("UPDATE writings SET author = 'Lee' WHERE key = 3")
        remember(path)

    monkeypatch.setattr(checked, "remember", overtaken)
    annotating.write_note(worked, "An honest change.")
    with pytest.raises(PenmarkError, match="key:3 was altered"):
        snapshot(worked)


def test_bytes_changed_without_sqlite_are_noticed(worked):
    snapshot(worked)
    worked.path.write_bytes(worked.path.read_bytes().replace(b"the van is", b"the car is"))
    with Case.open(worked.path) as again, pytest.raises(PenmarkError, match="was altered"):
        snapshot(again)


def test_a_seal_is_the_documented_hash_whatever_its_values():
    rows = [["texts", 1, None, f"a{chr(code)}b"] for code in (*range(256), 0x2028, 0xD800, 0x1F620)]
    for row in [*rows, [2**70, -1], [1e16, float("inf"), True]]:
        written = json.dumps(row, separators=(",", ":"))
        assert audit.seal(row) == sha256(written.encode()).hexdigest()


def test_a_text_cannot_be_swapped_for_the_blob_that_it_spells_in_base64(worked, add, noticed):
    add("questioned", {"text": "YWJj"})
    assert noticed("UPDATE texts SET text = x'616263' WHERE text = 'YWJj'")


def test_the_material_is_the_same_read_either_way(worked, add):
    twice = [{"author": "Sam", "text": "Twice.", "topic": topic} for topic in ("vans", "keys")]
    add("known", *twice, {"author": "Lee", "text": "Gone."})
    editing.set_aside(worked, 7, 0, 5, "quoted")
    taken = snapshot(worked)
    material = material_at(worked, taken.seen)
    assert material == taken.material() and material.emptied == ("Lee",)
    used = [one.analysed for one in taken.writings if one.role == "known" and one.analysed]
    assert [one.text for one in material.known] == used and material.known[-1].topic == "keys"
