"""Writing files for the analyst: whole or not at all, and never over a case."""

import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from analysis.errors import PenmarkError
from forensics_app.case import originals
from forensics_app.case.file import Case


def save(case: Case, data: bytes, target: Path) -> None:
    with _explained(target):
        if target.suffix.lower() == ".penmark" or (target.exists() and target.samefile(case.path)):
            raise PenmarkError(f"{target} names a case, which is never replaced. Choose another.")
    write(data, target)


def write(data: bytes, target: Path) -> None:
    with _explained(target):
        if target.exists() and not target.is_file():
            raise PenmarkError(f"{target} is not an ordinary file. Give the name of a file.")
        _replace(target.resolve(), data)


def require_target(target: Path, suffix: str) -> None:
    """Refuse now a file that could not be written after long work."""
    if target.suffix.lower() != suffix or target.is_dir():
        raise PenmarkError(f"{target} will not do. Give the name of a file that ends in {suffix}.")
    if not target.parent.is_dir() or not os.access(target.parent, os.W_OK):
        raise PenmarkError(f"{target} cannot be written. Choose a folder that you can write to.")


def export_original(case: Case, key: int, target: Path) -> originals.Kept:
    """Write out an original, byte for byte. A writing's is `Writing.original`."""
    original = originals.one(case, key)
    save(case, originals.data(case, original), target)
    return original


@contextmanager
def _explained(target: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise PenmarkError(
            f"{target} cannot be written: {error.strerror}. Close it if it is open, or choose a"
            " folder that you can write to."
        ) from None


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
