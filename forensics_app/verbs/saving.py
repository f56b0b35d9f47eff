"""Writing files for the analyst: whole or not at all, and never over a case."""

import os
import uuid
from contextlib import suppress
from pathlib import Path

from analysis.errors import PenmarkError
from forensics_app.case import originals
from forensics_app.case.file import Case


def save(case: Case, data: bytes, target: Path) -> None:
    try:
        if target.suffix.lower() == ".penmark" or (target.exists() and target.samefile(case.path)):
            raise PenmarkError(f"{target} names a case, which is never replaced. Choose another.")
        if target.exists() and not target.is_file():
            raise PenmarkError(f"{target} is not an ordinary file. Give the name of a file.")
        _replace(target.resolve(), data)
    except OSError as error:
        raise PenmarkError(
            f"{target} cannot be written: {error.strerror}. Close it if it is open, or choose a"
            " folder that you can write to."
        ) from None


def export_original(case: Case, key: int, target: Path) -> originals.Kept:
    """Write out an original, byte for byte. A writing's is `Writing.original`."""
    original = originals.one(case, key)
    save(case, originals.data(case, original), target)
    return original


def _replace(target: Path, data: bytes) -> None:
    partial = target.with_name(f".{uuid.uuid4().hex}.part")
    try:
        with partial.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(target)
    finally:
        with suppress(OSError):
            partial.unlink()
