"""Replacing a file whole or not at all, with one that only its owner can read."""

import os
import re
import uuid
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from forensics_app.case.file import OWNER_ONLY


def replace(target: Path, data: bytes) -> None:
    """Write a file beside the target, then rename it over the target.

    A killed write may leave a file that ends in .unfinished, which the next write removes.
    """
    stem = target.name[:40]
    leftover = re.compile(rf"{re.escape(stem)}\.[0-9a-f]{{32}}\.unfinished")
    with suppress(OSError):
        for path in target.parent.iterdir():
            if leftover.fullmatch(path.name):
                path.unlink()
    partial = target.with_name(f"{stem}.{uuid.uuid4().hex}.unfinished")
    try:
        if not _write_unnamed(partial, data):
            with open(partial, "xb", opener=_open_for_owner) as file:
                _write(file, data)
        partial.replace(target)
    finally:
        with suppress(OSError):
            partial.unlink()


def _open_for_owner(path: str, flags: int) -> int:
    return os.open(path, flags, OWNER_ONLY)


def _write_unnamed(path: Path, data: bytes) -> bool:
    """On Linux a file can get its name once it is whole, so a killed write leaves nothing."""
    unnamed = getattr(os, "O_TMPFILE", None)
    if unnamed is None:
        return False
    try:
        with os.fdopen(os.open(path.parent, unnamed | os.O_WRONLY, OWNER_ONLY), "wb") as file:
            _write(file, data)
            # Without a folder's descriptor, Python would link the symbolic link itself.
            open_files = os.open("/proc/self/fd", os.O_RDONLY)
            try:
                os.link(str(file.fileno()), path, src_dir_fd=open_files)
            finally:
                os.close(open_files)
    except OSError:  # not every file system can
        return False
    return True


def _write(file: BinaryIO, data: bytes) -> None:
    file.write(data)
    file.flush()
    os.fsync(file.fileno())
