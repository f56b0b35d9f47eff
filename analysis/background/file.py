"""The background model's file: a zip of plain arrays.

This module imports NumPy late, so a command can inflate the file while it imports the rest.
"""

import os
from functools import cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any
from zipfile import ZipFile

import resources
from analysis.runtime.threads import in_background

if TYPE_CHECKING:
    from numpy.typing import NDArray

SHIPPED = resources.FOLDER / "background.npz"
SETTING = "PENMARK_BACKGROUND"
_READING = Lock()


def path_in_use() -> Path:
    """The shipped file, unless the lab has named its own."""
    return Path(os.environ.get(SETTING) or SHIPPED)


@cache
def start_reading() -> None:
    """Inflate the file in another thread."""
    in_background(lambda: arrays_in(path_in_use()))


def arrays_in(path: Path) -> tuple[dict[str, "NDArray[Any]"], str]:
    """The file's arrays by name, and its SHA-256."""
    with _READING:
        return _arrays_in(path)


@cache
def _arrays_in(path: Path) -> tuple[dict[str, "NDArray[Any]"], str]:
    data = path.read_bytes()
    # np.load would inflate each array in small steps, and wait for the interpreter's lock at each.
    with ZipFile(BytesIO(data)) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    import numpy as np

    arrays = {
        name.removesuffix(".npy"): np.load(BytesIO(members.pop(name)), allow_pickle=False)
        for name in list(members)
    }
    return arrays, sha256(data).hexdigest()
