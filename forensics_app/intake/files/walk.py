"""Find the files in the paths that the analyst named, going through folders and archives."""

import mmap
import os
import stat
from collections.abc import Sequence
from pathlib import Path

from analysis.errors import PenmarkError
from forensics_app.intake.files import archives, limits
from forensics_app.intake.files.file import PST_SIGNATURE
from forensics_app.intake.files.folders import is_system_file
from forensics_app.intake.files.paths import absolute, extended, is_link, portable_name
from forensics_app.intake.files.places import LINK, Arrival, Found, Place, guarded

__all__ = ["Arrival", "walk"]


def walk(paths: Sequence[Path]) -> Found:
    """Every file. The paths keep their order, and a folder's entries are in code-point order."""
    for index, path in enumerate(map(absolute, paths)):
        folders = tuple(map(portable_name, path.parent.parts[1:]))
        share = index / len(paths), (index + 1) / len(paths)
        place = Place(portable_name(path.name), folders, *share)
        yield from guarded(place, _named(path, place))


def _named(path: Path, place: Place) -> Found:
    """What a path that the analyst named holds. If that path is itself a link, it is followed."""
    if not extended(path).exists():
        raise PenmarkError(f"there is no such file ({path}). Check the path.")
    yield from _on_disk(extended(path), extended(path).stat(), place)


def _on_disk(path: Path, status: os.stat_result, place: Place) -> Found:
    if stat.S_ISDIR(status.st_mode):
        yield from _in_folder(path, place)
        return
    if not stat.S_ISREG(status.st_mode):
        raise PenmarkError("it is not an ordinary file. Save its content to a file first.")
    with path.open("rb") as stream:
        if stream.read(len(PST_SIGNATURE)) == PST_SIGNATURE:
            limits.check_file_size(status.st_size, mapped=True)
            yield place.arrival(mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ))
        else:
            stream.seek(0)
            yield from archives.unpacked(stream, status.st_size, place)


def _in_folder(path: Path, place: Place) -> Found:
    # By name, since paths sort without regard to case on Windows alone.
    entries = sorted(
        (portable_name(entry.name), entry)
        for entry in path.iterdir()
        if not is_system_file(entry.name)
    )
    empty = True
    for index, (name, entry) in enumerate(entries):
        child = place.child([name], index, len(entries))
        for found in guarded(child, _entry(entry, child)):
            empty = False
            yield found
    # An empty folder inside another, such as a maildir's tmp, is no fault.
    if empty and "/" not in place.source:
        raise PenmarkError("the folder holds no files. Choose the folder with the writings.")


def _entry(path: Path, place: Place) -> Found:
    status = path.lstat()
    if is_link(status):
        raise PenmarkError(LINK)
    yield from _on_disk(path, status, place)
