import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from analysis.errors import PenmarkError
from forensics_app.case import audit, blobs, facts, integrity, originals, schema, writings
from forensics_app.case.cache import Cache
from forensics_app.case.file import Case
from forensics_app.intake.files.paths import extended
from forensics_app.intake.options import Options
from forensics_app.verbs import annotating, cases, importing, saving

pytestmark = pytest.mark.system


def test_a_case_is_one_file_that_brings_everything_back(filled, tmp_path):
    assert list(filled.path.parent.iterdir()) == [filled.path]
    copy = tmp_path / "Zoë's copy #1; 50%20.penmark"
    copy.write_bytes(filled.path.read_bytes())
    with Case.open(copy) as again:
        assert facts.details(again).title == "The yard"
        assert list(writings.select(again)) == list(writings.select(filled))
        assert integrity.check(again).head == audit.head(filled).hash
    assert copy.read_bytes() == filled.path.read_bytes()


def test_the_released_format_has_not_drifted():
    assert (schema.FORMAT, audit.seal([*schema.STATEMENTS, schema.SEALED])[:16]) == (
        1,
        "e80194837a8d5b0d",
    )
    # printf '["facts",1,"caf\\u00e9",null]' | sha256sum
    assert audit.seal(["facts", 1, "café", None]).startswith("4430477cc706bc01")


def test_an_existing_file_is_never_replaced(tmp_path):
    path = tmp_path / "mine.penmark"
    path.write_text("precious")
    with pytest.raises(PenmarkError, match="already exists"):
        cases.create(path)
    assert path.read_text() == "precious"


def test_a_case_and_its_report_may_lie_past_260_characters(tmp_path):
    folder = tmp_path.joinpath(*["folder " * 9 + "x"] * 5)
    extended(folder).mkdir(parents=True)
    with cases.create(folder / "deep.penmark") as case:
        annotating.write_note(case, "Still here.")
        saving.require_target(folder / "report.pdf", ".pdf")
        saving.save(case, b"report", folder / "report.pdf")
        assert not integrity.check(case).problems
    assert (extended(folder) / "report.pdf").read_bytes() == b"report"


@pytest.mark.skipif(sys.platform != "win32", reason="other systems allow the name")
def test_nothing_is_hidden_in_an_alternate_data_stream(case, tmp_path):
    before = set(tmp_path.iterdir())
    with pytest.raises(PenmarkError, match="does not allow ':'"):
        cases.create(tmp_path / "Re: threats.penmark")
    with pytest.raises(PenmarkError, match="does not allow ':'"):
        saving.save(case, b"report", tmp_path / "Re: threats.pdf")
    assert set(tmp_path.iterdir()) == before


def test_a_failed_creation_leaves_no_file(tmp_path):
    with pytest.raises(PenmarkError, match="not text"):
        cases.create(tmp_path / "a.penmark", "half \udce9 a character")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda path, good: None, "no case at"),
        (lambda path, good: path.mkdir(), "is a folder"),
        (lambda path, good: path.touch(), "not a Penmark case"),
        (lambda path, good: path.write_text("a letter " * 99), "not a Penmark case"),
        (lambda path, good: path.write_bytes(good[:68] + bytes(4) + good[72:]), "not a Penmark"),
        (lambda path, good: path.write_bytes(good[: len(good) // 2]), "damaged"),
        (lambda path, good: path.write_bytes(good[:63] + b"\2" + good[64:]), "newer Penmark"),
    ],
)
def test_what_cannot_be_opened_is_named_with_its_cause(filled, tmp_path, make, said):
    path = tmp_path / "other.penmark"
    make(path, filled.path.read_bytes())
    with pytest.raises(PenmarkError, match=said) as error:
        Case.open(path)
    assert path.name in str(error.value)


@pytest.mark.parametrize(
    ("script", "said"),
    [
        ("CREATE TRIGGER t AFTER INSERT ON audit BEGIN DELETE FROM texts; END", "trigger 't'"),
        ("DROP TABLE facts; CREATE VIEW facts AS SELECT 1", "view 'facts'"),
        ("CREATE TABLE extra (text)", "table 'extra'"),
        ("DROP TABLE results", "missing"),
    ],
)
def test_a_schema_that_is_not_ours_is_refused(case, tamper, script, said):
    tamper(script)
    with pytest.raises(PenmarkError, match=said):
        Case.open(case.path)


def test_a_busy_case_says_so_and_can_still_be_read(filled):
    with closing(sqlite3.connect(filled.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        with filled.waiting(0), pytest.raises(PenmarkError, match="another program"):
            annotating.write_note(filled, "Blocked.")
        assert len(writings.keys(filled)) == 4
    assert annotating.write_note(filled, "Free again.")


def test_a_read_only_case_can_be_checked_but_not_changed(filled):
    # File modes do not stop root; a later "write version" in the header stops everyone.
    data = filled.path.read_bytes()
    filled.path.write_bytes(data[:18] + b"\3" + data[19:])
    with Case.open(filled.path) as case:
        assert not integrity.check(case).problems
        Cache(case).put("fit", "/part", b"is simply not kept")
        for write in (case.require_writable, lambda: annotating.write_note(case, "No.")):
            with pytest.raises(PenmarkError, match="read-only"):
                write()


def test_a_full_disk_adds_nothing(filled, add):
    head = audit.head(filled)
    filled.rows(f"PRAGMA max_page_count = {filled.value('PRAGMA page_count') + 5}")
    with pytest.raises(PenmarkError, match="disk is full"):
        add("known", *({"author": "Lee", "text": f"note {n}"} for n in range(500)))
    assert (audit.head(filled), len(writings.keys(filled))) == (head, 4)
    assert not integrity.check(filled).problems


KILLED_IMPORT = """
import os, sys
from pathlib import Path
from forensics_app.case.file import Case
from forensics_app.intake.options import Options
from forensics_app.verbs import importing

def die(share, doing):
    if doing == "Saving the writings":
        os.kill(os.getpid(), 9)  # SIGKILL, and on Windows the exit status

case = Case.open(Path(sys.argv[1]))
case.rows("PRAGMA cache_size = 5")  # so that half the import has reached the file
importing.add(case, [Path(sys.argv[2])], "known", Options(), die)
"""


def test_a_killed_import_adds_nothing(filled, table):
    before = filled.path.read_bytes()
    rows = table(*({"author": "Lee", "text": f"note {n} " * 30} for n in range(500)))
    killed = subprocess.run([sys.executable, "-c", KILLED_IMPORT, filled.path, rows])
    assert abs(killed.returncode) == 9
    assert len(filled.path.read_bytes()) > len(before)
    with Case.open(filled.path) as case:
        assert len(writings.keys(case)) == 4
    assert filled.path.read_bytes() == before
    assert list(filled.path.parent.iterdir()) == [filled.path]


def test_another_tools_wal_mode_is_turned_off_at_the_next_change(filled, tamper):
    filled.close()
    tamper("PRAGMA journal_mode = WAL")
    with Case.open(filled.path) as case:
        annotating.write_note(case, "One file again.")
        assert list(case.path.parent.iterdir()) == [case.path]


def test_an_original_of_many_parts_comes_back_byte_for_byte(case, tmp_path, monkeypatch):
    monkeypatch.setattr(blobs, "PART", 7)
    source = tmp_path / "note.txt"
    source.write_bytes("Leave £500 by the gate.\r\nI mean it. ".encode("utf-16"))
    importing.add(case, [source], "questioned", Options())
    saving.export_original(case, originals.every(case)[0].key, tmp_path / "out")
    assert (tmp_path / "out").read_bytes() == source.read_bytes()
    assert not integrity.check(case).problems


def test_nothing_is_saved_over_the_case(filled, tmp_path):
    before = filled.path.read_bytes()
    (tmp_path / "link.pdf").hardlink_to(filled.path)
    for target in (filled.path, tmp_path / "link.pdf", tmp_path, tmp_path / "no" / "folder.pdf"):
        with pytest.raises(PenmarkError, match=target.name):
            saving.save(filled, b"report", target)
    assert filled.path.read_bytes() == before
