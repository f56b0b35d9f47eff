"""Comparability, workings and unscored stretches, on the sample with the real method."""

import shutil
from pathlib import Path

import pytest

import resources
from analysis.decision import verbal
from forensics_app.case.file import Case
from forensics_app.cli.main import main
from forensics_app.verbs import analysing

SAMPLE = Path(resources.__file__).parent / "sample"
NOTE = (SAMPLE / "questioned" / "note-on-windscreen.txt").read_text(encoding="utf-8")
SOURCE = min((SAMPLE / "known" / "Dana Whitlock").iterdir())
COPIED = " ".join(SOURCE.read_text(encoding="utf-8").split()[5:30])


@pytest.fixture(scope="module")
def untidy(tmp_path_factory):
    path = str(tmp_path_factory.mktemp("untidy") / "case.penmark")
    note = f"😠 {NOTE} {COPIED} See https://example.org/x and p\u0430y."
    for command, *words in (
        ["new"],
        ["add", str(SAMPLE / "known"), "--as", "known"],
        ["add", "--text", "hi its me", "--author", "Lee Short", "--as", "known"],
        ["add", "--text", note, "--id", "note", "--as", "questioned"],
        ["attribute"],
    ):
        assert main([command, path, *words]) == 0
    return path


@pytest.fixture(autouse=True)
def case(penmark, untidy, capsys):
    shutil.copy(untidy, "case.penmark")
    capsys.readouterr()


def test_it_gives_what_an_analysis_stores_and_leaves_the_case_alone(penmark):
    before = Path("case.penmark").read_bytes()
    found = penmark.json("comparability")
    assert Path("case.penmark").read_bytes() == before
    assert found == penmark.json("analyses", 1)["comparability"]
    assert len(found["candidates"]) == 6 and found["advice"]


def test_it_needs_no_questioned_text_and_cuts_long_tables(penmark):
    penmark("withdraw", "note", "--reason", "Not yet")
    said = penmark("comparability", "--top", 5)
    assert "Not compared" in said and "5 of 6, those in doubt first" in said
    assert "no questioned text" in " ".join(said.split())


def test_top_does_not_hide_who_was_not_compared(penmark):
    assert "Lee Short could not be compared" in penmark("analyses", 1, "--top", 1)


def test_explain_gives_what_was_not_scored(penmark):
    found = penmark.json("explain", "note", "--author", "Kevin Marsh")["unscored"]
    words = {one["kind"]: one["text"] for one in found}
    assert COPIED[20:-20] in words["copied"]
    assert (words["link"], words["disguised"]) == ("https://example.org/x", "p\u0430y.")
    assert "Disguised word (U+0430)" in penmark("explain", "note", "--author", "Kevin Marsh")


def test_explain_gives_the_steps_only_for_the_candidate_whose_they_are(penmark):
    analysis = penmark.json("analyses", 1)
    first, second, *_ = analysis["texts"][0]["candidates"]
    steps = analysis["formula"]["steps"]
    said = penmark("explain", "note", "--author", first["author"])
    assert all(step in said for step in steps)
    assert f"The way to {verbal.ratio(first['log10_lr'])}," in said
    assert steps[0] not in penmark("explain", "note", "--author", second["author"])
    assert penmark.json("explain", "note", "--author", second["author"])["workings"] is None


def test_outside_rates_come_before_the_cases_trials(penmark):
    said = " ".join(penmark("analyses", 1).split())
    assert said.lower().index("on outside writings") < said.index("flatter")


@pytest.mark.parametrize("source", [True, False])
def test_a_mark_of_copying_does_not_give_a_withheld_writing_away(penmark, source):
    known = penmark.json("list", "--as", "known")
    key = next(w["key"] for w in known if (COPIED in " ".join(w["text"].split())) == source)
    penmark("disclose", "-o", "copy.penmark", "--withhold", f"key:{key}", "--reason", "Private")
    assert (b'"kind":"copied"' in Path("copy.penmark").read_bytes()) != source
    if not source:
        with Case.open(Path("copy.penmark")) as copy:
            assert analysing.recall(copy).analysis.texts[0].unscored
