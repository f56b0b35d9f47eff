"""The Python that any release's docs/case-format.md showed must go on working."""

import pkgutil
import re
from pathlib import Path

import pytest

MANUAL = (Path(__file__).parents[2] / "docs" / "case-format.md").read_text("utf-8")
FIRST_RELEASE = """
    case.writings case.originals case.material case.facts case.audit case.results case.integrity
    case.cache case.file.Case.open case.writings.Query case.writings.keys case.writings.load
    verbs.cases verbs.sample verbs.importing verbs.editing verbs.annotating.write_note
    verbs.undoing verbs.flagging verbs.analysing verbs.reproducing verbs.reporting verbs.saving
"""


def test_every_name_of_the_first_manual_and_of_todays_can_be_imported():
    todays = re.findall(r"`((?:case|verbs)\.[\w.]+)`", MANUAL)
    assert "verbs.disclosing" in todays
    for name in {*FIRST_RELEASE.split(), *todays}:
        assert pkgutil.resolve_name(f"forensics_app.{name}")


@pytest.mark.parametrize("number", [0, 1])
def test_the_manuals_programs_run(number, filled, add, monkeypatch, capsys):
    """Both have stood unchanged since release 0.1.0."""
    add("known", {"id": "r1", "author": "Sam", "text": "Who changed the rota?"})
    monkeypatch.chdir(filled.path.parent)
    exec(re.findall(r"```python\n(.*?)```", MANUAL, re.S)[number], {})
    head = filled.value("SELECT hash FROM audit ORDER BY seq DESC")
    printed = [f"{head}\n", "r1 Sam 4\nWrote note 5: The rota is discussed by several writers.\n"]
    assert capsys.readouterr().out == printed[number]
