"""Installing from copies of the real tagger. Nothing here uses the network."""

import shutil
import sys
from pathlib import Path

import pytest

from analysis.features import tagger_files
from analysis.runtime.progress import Cancelled
from forensics_app.verbs import models

pytestmark = pytest.mark.system
FULL_NAME = "en_core_web_sm-3.8.0"


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    """The tagger as its wheel lays it out, less the parts that are never loaded."""
    root = tmp_path_factory.mktemp("package")
    unused = shutil.ignore_patterns("parser", "ner", "senter", "lemmatizer")
    shutil.copytree(tagger_files.required(), root / "en_core_web_sm" / FULL_NAME, ignore=unused)
    return root


@pytest.fixture(autouse=True)
def folder(package, monkeypatch, tmp_path):
    monkeypatch.setenv("PENMARK_MODELS", str(tmp_path / "models"))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setattr(models, "RELEASES", (tmp_path / "releases").as_uri())
    monkeypatch.setattr(tagger_files, "find_spec", lambda name: None)
    return tmp_path / "models"


def pretend_conda(tmp_path, script):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin" / "micromamba").write_text(
        f"#!{sys.executable}\nimport os, shutil, sys\n{script}"
    )
    (tmp_path / "bin" / "micromamba").chmod(0o755)


def test_a_failed_install_leaves_the_earlier_one(run, package, folder):
    assert "not installed" in run("models")
    run("models", "install", "--from", package)
    assert str(folder / FULL_NAME) in run("models")

    damaged = Path(shutil.copytree(package, "damaged"))
    next(damaged.rglob("tok2vec")).joinpath("model").write_bytes(b"cut short")
    assert "cannot be loaded" in run("models", "install", "--from", damaged, status=1)
    assert [one.name for one in folder.iterdir()] == [FULL_NAME]
    assert (folder / FULL_NAME / "tok2vec" / "model").stat().st_size > 100


def test_without_conda_the_wheel_is_downloaded(run, package, folder, tmp_path):
    assert "--from" in run("models", "install", status=1)
    wheel = tmp_path / "releases" / FULL_NAME / f"{FULL_NAME}-py3-none-any.whl"
    wheel.parent.mkdir(parents=True)
    Path(shutil.make_archive("wheel", "zip", package)).rename(wheel)
    run("models", "install")
    assert tagger_files.installed() == folder / FULL_NAME


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for conda is a script")
def test_conda_only_downloads_and_from_conda_forge_alone(run, package, folder, tmp_path):
    pretend_conda(
        tmp_path,
        "assert '--override-channels --channel conda-forge' in ' '.join(sys.argv)\n"
        "assert '--download-only' in sys.argv, 'conda installs nothing without a Python'\n"
        f"shutil.copytree({str(package)!r}, os.environ['CONDA_PKGS_DIRS'])",
    )
    run("models", "install")
    assert tagger_files.installed() == folder / FULL_NAME


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for conda is a script")
def test_what_conda_says_is_passed_on(run, tmp_path):
    pretend_conda(tmp_path, "sys.exit('no route to the channel')")
    assert "no route to the channel" in run("models", "install", status=1)


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for conda is a script")
def test_a_conda_that_hangs_can_be_cancelled(folder, tmp_path):
    def cancel(share, doing):
        raise Cancelled

    pretend_conda(tmp_path, "import time; time.sleep(3600)")
    with pytest.raises(Cancelled):
        models.install(progress=cancel)
    assert not list(folder.iterdir())


def test_a_wrong_source_or_folder_is_named(run, package, monkeypatch):
    Path("empty").mkdir()
    Path("note.whl").write_text("not a wheel")
    for source, fault in (
        ("gone", "does not exist"),
        ("empty", "does not hold"),
        ("note.whl", "is not"),
    ):
        assert f"{source} {fault}" in run("models", "install", "--from", source, status=1)
    monkeypatch.setenv("PENMARK_MODELS", "note.whl/models")
    assert "PENMARK_MODELS" in run("models", "install", "--from", package, status=1)
