"""A case in each released format must open whole in every later release.

`released` holds the cases, which are model-written fiction, and beside each, what commands printed
when it was made. Never remake one: a new format, or a release with other records, gets a new pair.
"""

import json
import shutil
from hashlib import sha256
from pathlib import Path

import pytest
from pypdf import PdfReader

from forensics_app.case.schema import FORMAT
from forensics_app.cli.main import main

RELEASED = Path(__file__).with_name("released")
FORMATS = [f"format-{number}" for number in range(1, FORMAT + 1)]


@pytest.fixture(params=[*FORMATS, *(f"release-0.{minor}.0" for minor in range(2, 6))])
def released(request):
    return RELEASED / f"{request.param}.penmark"


@pytest.fixture
def recorded(released):
    return json.loads(released.with_suffix(".json").read_bytes())


@pytest.fixture
def run(released, tmp_path, capsys, monkeypatch):
    """Runs a command on a copy of the case, with no way to analyse it again."""
    copy = shutil.copyfile(released, tmp_path / released.name)
    monkeypatch.setattr("analysis.pipeline.attribution.Attributor.__init__", _analysed_again)

    def command(name, *words):
        status = main([name, str(copy), *map(str, words)])
        out, err = capsys.readouterr()
        assert status == 0, err
        return json.loads(out) if "--json" in words else out

    return command


def _analysed_again(*_, **__):
    pytest.fail("The stored analysis was not used.")


def _cut_to(now, then):
    """Without the keys that were not recorded, since later releases may add some."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: _cut_to(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(_cut_to, now, then))
    return now


def test_its_chain_passes_through_the_head_it_had(run, recorded):
    assert "intact" in run("check", "--head", recorded["head"])


def test_it_shows_the_same_texts_notes_and_findings(run, recorded):
    for command, then in recorded["printed"].items():
        assert _cut_to(run(*command.split(), "--json"), then) == then, command


def test_its_originals_come_back_byte_for_byte(run, recorded, tmp_path):
    for original in recorded["printed"]["originals"]:
        run("original", original["key"], "-o", tmp_path / original["source"])
        assert (
            sha256((tmp_path / original["source"]).read_bytes()).hexdigest() == original["sha256"]
        )


def test_it_gives_a_report(run, recorded, tmp_path):
    run("report", "-o", tmp_path / "report.pdf")
    pages = PdfReader(tmp_path / "report.pdf").pages
    printed = " ".join(word for page in pages for word in page.extract_text().split())
    assert [words for words in recorded["reported"] if words not in printed] == []


def test_it_takes_a_change_and_keeps_its_history(run, recorded):
    run("note", "Opened again.")
    assert "intact" in run("check", "--head", recorded["head"])
