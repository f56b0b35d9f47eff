import os
import shutil
import stat
import subprocess
import sys

import pytest

from analysis.errors import PenmarkError
from forensics_app.verbs import saving

pytestmark = pytest.mark.system
posix = pytest.mark.skipif(os.name != "posix", reason="Windows has no modes, and few links")


def _refused(case, target, why):
    before = target.read_bytes()
    with pytest.raises(PenmarkError, match=why):
        saving.save(case, b"report", target)
    assert target.read_bytes() == before


def test_a_case_under_another_ending_is_not_replaced(filled, tmp_path):
    other = tmp_path / "other.pdf"
    shutil.copy(filled.path, other)
    _refused(filled, other, "names a case")
    with pytest.raises(PenmarkError, match="names a case"):
        saving.require_target(other, ".pdf")


@posix
def test_a_case_behind_a_link_is_not_replaced(filled, tmp_path):
    (tmp_path / "link.pdf").symlink_to(shutil.copy(filled.path, tmp_path / "other.bak"))
    _refused(filled, tmp_path / "link.pdf", "names a case")


def test_an_original_is_not_replaced_under_any_name(filled, tmp_path):
    moved = (tmp_path / "table1.jsonl").rename(tmp_path / "moved.csv")
    _refused(filled, moved, "original table1.jsonl")
    moved.write_bytes(moved.read_bytes().swapcase())
    saving.save(filled, b"report", moved)
    assert moved.read_bytes() == b"report"


def test_a_read_only_file_is_not_replaced(filled, tmp_path):
    (target := tmp_path / "exhibit.pdf").write_bytes(b"kept")
    target.chmod(0o444)
    _refused(filled, target, "read-only")


@pytest.mark.skipif(sys.platform != "win32", reason="other systems replace an open file")
def test_a_file_that_is_open_elsewhere_is_kept_and_named(filled, tmp_path):
    (target := tmp_path / "report.pdf").write_bytes(b"being read")
    with target.open("rb"):
        _refused(filled, target, "Close it if it is open")
    assert not list(tmp_path.glob("*.unfinished"))


@posix
@pytest.mark.parametrize("unnamed", [True, False])
def test_cases_and_what_is_saved_are_the_owners_alone(filled, tmp_path, monkeypatch, unnamed):
    if not unnamed:
        monkeypatch.delattr(os, "O_TMPFILE", raising=False)
    new, old = tmp_path / "new.csv", tmp_path / "old.csv"
    old.touch(0o644)
    for target in new, old:
        saving.save(filled, b"key", target)
        assert target.read_bytes() == b"key"
    assert {stat.S_IMODE(path.stat().st_mode) for path in (new, old, filled.path)} == {0o600}


def _killed_while_writing(target, prelude=""):
    script = (
        f"import os, sys, pathlib; {prelude}\nfrom forensics_app.verbs import saving\n"
        "os.fsync = lambda _: os._exit(9)\nsaving.write(b'secret', pathlib.Path(sys.argv[1]))"
    )
    assert subprocess.run([sys.executable, "-c", script, target]).returncode == 9


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has files without names")
def test_a_killed_write_leaves_nothing(tmp_path):
    _killed_while_writing(tmp_path / "report.pdf")
    assert list(tmp_path.iterdir()) == []


def test_elsewhere_what_it_leaves_is_in_sight_and_goes_at_the_next_write(tmp_path):
    target = tmp_path / "report.pdf"
    _killed_while_writing(target, "vars(os).pop('O_TMPFILE', None)")
    (left,) = tmp_path.iterdir()
    assert left.match("report.pdf.*.unfinished")
    saving.write(b"whole", target)
    assert list(tmp_path.iterdir()) == [target]


def test_a_case_is_flushed_to_the_disk_itself(case):
    assert case.value("PRAGMA fullfsync") == 1
