"""Install the part-of-speech tagger, from a copy or over the network."""

import json
import os
import shutil
import subprocess
import tempfile
import time
import zipfile
import zlib
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from analysis.errors import PenmarkError, Remedy
from analysis.features.tagger_files import (
    FOLDER_VARIABLE,
    NAME,
    VERSION,
    installed,
    models_folder,
)
from analysis.runtime.progress import Progress, silent

__all__ = ["install", "installed"]

RELEASES = "https://github.com/explosion/spacy-models/releases/download"
_FULL_NAME = f"{NAME}-{VERSION}"
_WHEEL = f"{_FULL_NAME}-py3-none-any.whl"
_CONDAS = ("micromamba", "mamba", "conda")
_CONDA_SECONDS = 600
_SILENCE_SECONDS = 30
_BY_HAND = Remedy(
    f"Fetch {_WHEEL} from spaCy's model releases on another machine, and run"
    " `penmark models install --from` with that file.",
    f"Fetch {_WHEEL} from spaCy's model releases on another machine, and install the tagger"
    " from that file.",
)


def install(source: Path | None = None, progress: Progress = silent) -> Path:
    """Install from a folder or wheel, or else from conda-forge, or else from spaCy's releases.

    Returns the tagger's folder. A failure leaves any earlier copy as it was.
    """
    from analysis.features.syntax import Tagger

    target = models_folder() / _FULL_NAME
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".installing-") as name:
            work = Path(name)
            found = _model_in(source or _fetch(work, progress), work)
            progress(0.8, "Trying the tagger")
            staged = shutil.copytree(found, work / "staged")
            Tagger(staged).tokens(["It works."])
            if target.exists():
                target.rename(work / "replaced")
            staged.rename(target)
    except OSError as error:
        raise PenmarkError(
            f"The tagger cannot be put in {target.parent}: {error.strerror or error}. Set"
            f" {FOLDER_VARIABLE} to a folder that you can write to."
        ) from None
    return target


def _fetch(work: Path, progress: Progress) -> Path:
    if conda := next(filter(None, map(shutil.which, _CONDAS)), None):
        return _from_conda_forge(conda, work / "conda", progress)
    return _download(work / _WHEEL, progress)


def _from_conda_forge(conda: str, packages: Path, progress: Progress) -> Path:
    """Have conda unpack the package into a cache of our own, at `packages`.

    It is not installed, since conda would need a Python in the new environment for that.
    """
    command = [conda, "create", "--yes", "--quiet", "--download-only", "--no-deps"]
    command += ["--prefix", str(packages.with_name("unused")), "--override-channels"]
    command += ["--channel", "conda-forge", f"spacy-model-{NAME}={VERSION}"]
    log = packages.with_suffix(".log")
    with (
        log.open("wb") as errors,
        subprocess.Popen(
            command,
            env=os.environ | {"CONDA_PKGS_DIRS": str(packages)},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=errors,
        ) as process,
    ):
        try:
            deadline = time.monotonic() + _CONDA_SECONDS
            while process.poll() is None and time.monotonic() < deadline:
                progress(0, "Fetching the tagger from conda-forge")  # which raises to cancel
                time.sleep(0.1)
        finally:
            process.kill()
    if process.returncode:
        said = " ".join(log.read_text("utf-8", "replace").split())[-300:] or "no answer"
        raise PenmarkError(
            f"{Path(conda).name} could not fetch the tagger from conda-forge ({said}).", _BY_HAND
        )
    return packages


def _download(wheel: Path, progress: Progress) -> Path:
    address = f"{RELEASES}/{_FULL_NAME}/{_WHEEL}"
    with wheel.open("wb") as file:
        try:
            with urlopen(address, timeout=_SILENCE_SECONDS) as answer:
                size = int(answer.headers.get("Content-Length") or 0)
                while block := answer.read(1 << 16):
                    file.write(block)
                    progress(0.8 * file.tell() / max(size, file.tell()), "Downloading the tagger")
        except (OSError, HTTPException) as error:
            raise PenmarkError(f"{address} cannot be fetched ({error}).", _BY_HAND) from None
    return wheel


def _model_in(source: Path, work: Path) -> Path:
    """The folder that spaCy loads, wherever it lies in the source."""
    if not source.exists():
        raise PenmarkError(f"{source} does not exist. Give the tagger's folder, or {_WHEEL}.")
    folder = source
    if source.is_file():
        folder = work / "unpacked"
        try:
            with zipfile.ZipFile(source) as archive:
                archive.extractall(folder)
        except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError):
            raise PenmarkError(f"{source} is not a whole wheel.", _BY_HAND) from None
    for config in sorted(folder.rglob("config.cfg")):
        if _full_name(config.with_name("meta.json")) == _FULL_NAME:
            return config.parent
    raise PenmarkError(f"{source} does not hold {NAME} {VERSION}.", _BY_HAND)


def _full_name(meta: Path) -> str | None:
    try:
        return "{lang}_{name}-{version}".format_map(json.loads(meta.read_bytes()))
    except (OSError, ValueError, KeyError, TypeError):
        return None
