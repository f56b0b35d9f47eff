"""A result stores what it was made with, and is never worked on by another method in silence."""

import json
import platform
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from pypdf import PdfReader

from analysis import version
from analysis.calibration import coefficients
from analysis.searches.linking import Linking
from analysis.searches.strays import Strays
from forensics_app import __version__
from forensics_app.case import results, software
from forensics_app.case.file import Case
from forensics_app.verbs import analysing, linking, sample

CASE = Path("case.penmark")
FORMAT_1 = Path(__file__).parents[1] / "case" / "released" / "format-1.penmark"
LINK, STRAYS = 3, 4


@pytest.fixture(scope="module")
def worked_once(tmp_path_factory):
    """The sample's analysis, a second opinion, a link search and a search for strays."""
    path = tmp_path_factory.mktemp("versions") / CASE
    main = sample.make(path)
    with Case.open(path) as case:
        analysing.store(case, main.analysis, main.run.seen, main=main.run)
        linking.link_questioned(case)
        linking.find_strays(case, "Kevin Marsh")
    return path


@pytest.fixture
def today(penmark, worked_once):
    shutil.copy(worked_once, CASE)


@pytest.fixture
def older(penmark):
    shutil.copyfile(FORMAT_1, CASE)


def _reported(penmark):
    penmark("report", "-o", "report.pdf")
    pages = PdfReader("report.pdf").pages
    return " ".join(word for page in pages for word in page.extract_text().split())


def test_every_version_of_the_method_has_a_release():
    assert list(version.RELEASES) == list(range(1, version.METHOD_VERSION + 1))


def test_every_result_stores_its_software_and_model(penmark, today):
    stored = [run["settings"] for run in penmark.json("analyses")]
    assert len(stored) == 4
    for settings in stored:
        assert settings["release"] == __version__
        assert settings["method_version"] == version.METHOD_VERSION
        assert settings["library:Python"] == platform.python_version()
        assert settings["library:numpy"] == np.__version__
        assert settings["model"] == version.model()


def test_the_report_prints_the_stored_software_and_not_todays(penmark, today, monkeypatch):
    monkeypatch.setattr(software, "_libraries", lambda: (("numpy", "99.1"),))
    assert "99.1" not in _reported(penmark)
    penmark("link")
    printed = _reported(penmark)
    assert f"numpy {np.__version__}" in printed
    assert f"Linking 5 {software.current()}" in printed


def test_an_older_report_claims_none_of_todays_libraries(penmark, older):
    printed = _reported(penmark)
    assert "Penmark 0.1.0, method version 1, library versions not recorded" in printed
    assert "numpy" not in printed


@pytest.mark.parametrize(
    "words",
    [
        ("reproduce",),
        ("reproduce", "--analysis", 3),
        ("opinions",),
        ("explain", "windscreen", "--author", "Kevin Marsh", "--analysis", 3),
    ],
)
def test_an_older_analysis_names_the_release_to_install(penmark, older, words):
    assert "Install Penmark 0.1.0" in penmark.refuses(*words)
    assert CASE.read_bytes() == FORMAT_1.read_bytes()


def test_an_older_analysis_still_shows_the_evidence_that_it_holds(penmark, older):
    assert "alot" in penmark("explain", "windscreen", "--author", "Kevin Marsh")
    said = json.loads(penmark.raw("reproduce", CASE, "--json").out)
    assert (said["agrees"], said["repeated"]) == (False, False)


def test_a_later_method_names_the_release_that_it_stored(penmark, today, monkeypatch):
    monkeypatch.setattr(version, "METHOD_VERSION", 1)
    monkeypatch.setattr(version, "RELEASES", {1: "0.1.0"})
    assert f"Install Penmark {__version__}" in penmark.refuses("reproduce", "--analysis", LINK)


def test_another_calibration_is_never_used_in_silence(penmark, today, monkeypatch):
    then = version.model()
    monkeypatch.setattr(coefficients, "digest", lambda: "0" * 64)
    for words in (["opinions"], *(["reproduce", "--analysis", n] for n in (1, LINK, STRAYS))):
        assert f"another model ({then})" in penmark.refuses(*words)


@pytest.mark.parametrize(
    ("number", "kind", "rows"), [(LINK, Linking, "pairs"), (STRAYS, Strays, "writings")]
)
def test_a_search_is_reproduced_and_a_forged_one_is_not(penmark, today, number, kind, rows):
    assert f"{number} is reproduced" in penmark("reproduce", "--analysis", number)
    with Case.open(CASE) as case:
        run = results.find(case, number, results.REPRODUCIBLE)
        true = results.record(case, run, kind)
        first, *rest = getattr(true, rows)
        forged = replace(true, **{rows: (replace(first, log10_lr=9.0), *rest)})
        alike = {name: getattr(run, name) for name in ("kind", "seen", "method", "settings")}
        results.store(case, forged, outcome=run.outcome, **alike)
    assert "log10 ratio 9.0" in penmark.refuses("reproduce", "--analysis", 5)
