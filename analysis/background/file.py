"""Reading the background's file of plain arrays.

This module needs only NumPy, so the file can be unpacked while the rest of the analysis loads.
"""

import os
from functools import cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from threading import Lock
from typing import Any
from zipfile import ZipFile

import numpy as np
from numpy.typing import NDArray

import resources
from analysis.arrays import Floats, Ints
from analysis.runtime.threads import in_background

SHIPPED = resources.FOLDER / "background.npz"
SETTING = "PENMARK_BACKGROUND"
_READING = Lock()


def path_in_use() -> Path:
    """The shipped file, unless the lab has named its own."""
    return Path(os.environ.get(SETTING) or SHIPPED)


@cache
def start_reading() -> None:
    """Unpack the file in another thread."""
    in_background(lambda: arrays_in(path_in_use()))


def arrays_in(path: Path) -> tuple[dict[str, NDArray[Any]], str]:
    """The file's arrays by name, and its SHA-256."""
    with _READING:
        return _arrays_in(path)


@cache
def _arrays_in(path: Path) -> tuple[dict[str, NDArray[Any]], str]:
    data = path.read_bytes()
    # np.load would inflate each array in small steps, and wait for the interpreter's lock at each.
    with ZipFile(BytesIO(data)) as archive:
        arrays = {
            name.removesuffix(".npy"): np.load(BytesIO(archive.read(name)), allow_pickle=False)
            for name in archive.namelist()
        }
    return arrays, sha256(data).hexdigest()


def quantised(values: Floats, count: int) -> tuple[Ints, Floats]:
    """A table as columns × rows of `count` levels; and each column's lowest value and step."""
    lowest = values.min(axis=0)
    step = np.maximum(values.max(axis=0) - lowest, 1e-9) / (count - 1)
    levels = np.round((values - lowest) / step).astype(np.uint8)
    return np.ascontiguousarray(levels.T), np.stack([lowest, step]).astype(np.float32)


def restored(levels: Ints, scale: Floats) -> Floats:
    """The table that `quantised` was given, to the nearest level."""
    values = levels * scale[1, :, None]
    values += scale[0, :, None]
    return np.asarray(values.T)
