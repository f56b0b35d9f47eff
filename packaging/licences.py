"""The licence texts of all that the bundle holds."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution
from pathlib import Path

from contents import ROOT, cmu_file
from packaging.utils import canonicalize_name

# A wheel's bill of materials gives the terms of each library that is compiled into it.
_LICENCE = re.compile(r"(?i)licen[cs]e|copying|notice|\.dist-info/sboms/")
_CODE = (".py", ".pyc", ".pyi", ".so", ".pyd")
_TEXTS = ROOT / "packaging" / "licence-texts"
_QT = "LGPL-3.0 GPL-3.0"
# The texts that each of these wheels lacks, for itself or for the libraries and fonts inside it.
_LACKING = {
    "certifi": "MPL-2.0",
    "lxml": "LGPL-2.1",
    "pyphen": "LGPL-2.1",
    "pyside6-essentials": f"{_QT} ICU",
    "pyside6-pdf": _QT,
    "shiboken6": _QT,
    "tesserocr": "Apache-2.0 Leptonica libjpeg-turbo libpng libtiff libwebp JBIG-KIT GPL-2.0",
    "tqdm": "MPL-2.0",
    "typst": "typst-fonts GUST-Font-License GPL-3.0 MPL-2.0",
}


def gather(folder: Path, distributions: Iterable[Distribution], binaries: Iterable[str]) -> None:
    """Fill the folder afresh. A distribution with no licence text stops the build."""
    shutil.rmtree(folder, ignore_errors=True)
    index = []
    for distribution in distributions:
        for name, source in _texts(distribution).items():
            _copy(source, folder / distribution.name / name)
        index.append(f"{distribution.name} {distribution.version}: {_terms(distribution)}\n")
    for source in (ROOT / "resources" / "fonts").glob("LICENSE*"):
        _copy(source, folder / "fonts" / source.name)
    _copy(ROOT / "resources" / "habits" / "LICENSE-SCOWL.txt", folder / "SCOWL" / "LICENSE.txt")
    _copy(cmu_file("LICENSE"), folder / "CMU-dictionary" / "LICENSE.txt")
    _copy(_python_licence(), folder / "Python" / "LICENSE.txt")
    for package, source in _system_texts(binaries):
        _copy(source, folder / "system" / f"{package}.txt")
    (folder / "INDEX.txt").write_text("".join(index), "utf-8")


def _texts(distribution: Distribution) -> dict[str, Path]:
    texts = {
        re.sub(r"^[^/]+\.dist-info/(licenses/)?", "", file.as_posix()): Path(file.locate())
        for file in distribution.files or ()
        if _LICENCE.search(file.as_posix()) and file.suffix not in _CODE and ".." not in file.parts
    }
    for name in _LACKING.get(canonicalize_name(distribution.name), "").split():
        texts[f"{name}.txt"] = _TEXTS / f"{name}.txt"
    if all(name.startswith("sboms/") for name in texts):
        raise SystemExit(f"{distribution.name} carries no licence text, so it cannot be bundled.")
    return texts


def _terms(distribution: Distribution) -> str:
    fields = distribution.metadata
    stated = fields.get("License-Expression") or fields.get("License") or ""
    if stated and "\n" not in stated:  # some put the whole text there
        return stated
    classifiers = (one for one in fields.get_all("Classifier", ()) if one.startswith("License ::"))
    return ", ".join(one.split(" :: ")[-1] for one in classifiers) or "see its folder"


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for file in sorted(Path(folder).glob("LICENSE*.txt")):
            return file
    raise SystemExit(f"The Python in {sys.base_prefix} has no LICENSE.txt. Build with another.")


def _system_texts(binaries: Iterable[str]) -> Iterator[tuple[str, Path]]:
    """The copyright file of each Debian or Ubuntu package from which a library was taken."""
    # By the last two parts, since dpkg may know /usr/lib as /lib.
    patterns = [
        "*/" + "/".join(Path(binary).parts[-2:])
        for binary in binaries
        if binary.startswith(("/lib", "/usr/lib"))
    ]
    if not patterns or not shutil.which("dpkg-query"):
        return
    owners = subprocess.run(["dpkg-query", "--search", *patterns], capture_output=True, text=True)
    for package in sorted({line.partition(":")[0] for line in owners.stdout.splitlines()}):
        if (file := Path("/usr/share/doc", package, "copyright")).is_file():
            yield package, file
    for file in Path("/usr/share/common-licenses").iterdir():  # which those files refer to
        yield f"common-licenses/{file.name}", file


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
