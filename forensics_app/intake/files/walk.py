"""The files behind the paths that the analyst named: folders and archives are opened in memory."""

import bz2
import gzip
import io
import lzma
import mmap
import os
import re
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import IO

from analysis.errors import PenmarkError
from forensics_app.intake.files import limits
from forensics_app.intake.files.encoding import decode
from forensics_app.intake.files.file import PST_SIGNATURE
from forensics_app.intake.files.folders import is_litter, owner_folder
from forensics_app.intake.records import Unreadable

_PACKAGE_MARKS = {"[Content_Types].xml", "mimetype", "word/document.xml", "xl/workbook.xml"}
_COMPRESSIONS: dict[str, Callable[[IO[bytes]], io.BufferedIOBase]] = {
    ".gz": lambda stream: gzip.GzipFile(fileobj=stream),
    ".bz2": bz2.BZ2File,
    ".xz": lzma.LZMAFile,
}
_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, UnicodeError)
_UTF8_NAME = 0x800  # the flag of a zip's member
_PASSWORD = "it is protected by a password. Unpack it with the password, and add the folder."
_LINK = "it is a link, and links are not followed. Add the file or folder that it points to."


@dataclass(frozen=True, slots=True)
class Arrival:
    source: str
    folder: str | None
    data: bytes | mmap.mmap
    start: float  # its share of the whole batch, for progress
    end: float


@dataclass(frozen=True, slots=True)
class _Place:
    source: str
    folders: tuple[str, ...]  # outermost first
    start: float
    end: float
    depth: int = 0  # of archives

    def child(self, names: Sequence[str], index: int, count: int, deeper: int = 0) -> "_Place":
        step = (self.end - self.start) / count
        start = self.start + index * step
        source = "/".join([self.source, *names])
        own_name = re.sub(r"(?i)\.zip$", "", self.source.rpartition("/")[2])
        folders = (*self.folders, own_name, *names[:-1])
        return _Place(source, folders, start, start + step, self.depth + deeper)

    def arrival(self, data: bytes | mmap.mmap, inner: str = "") -> Arrival:
        return Arrival(self.source + inner, owner_folder(self.folders), data, self.start, self.end)


@dataclass
class _Allowance:
    """What is left for one archive and all the archives inside it."""

    size: int
    files: int

    def spend(self, size: int, files: int) -> None:
        self.size -= size
        self.files -= files
        if self.size < 0 or self.files < 0:
            raise PenmarkError(
                f"it unpacks past the limit of {limits.ARCHIVE_BYTES // limits.MEGABYTE:,} MB or "
                f"{limits.ARCHIVE_FILES:,} files for one archive. Unpack the part that matters."
            )


def walk(paths: Sequence[Path]) -> Iterator[Arrival | Unreadable]:
    """Every file, in an order that depends on names alone."""
    for index, path in enumerate(paths):
        full = Path(os.path.abspath(path))  # noqa: PTH100 - resolve() would rename a named link
        folders = tuple(map(_printable, full.parent.parts[1:]))
        place = _Place(_printable(full.name), folders, index / len(paths), (index + 1) / len(paths))
        yield from _guarded(place, _on_disk(full, place))


def _printable(name: str) -> str:
    return os.fsencode(name).decode(errors="replace")


def _guarded(
    place: _Place, found: Iterator[Arrival | Unreadable]
) -> Iterator[Arrival | Unreadable]:
    try:
        yield from found
    except PenmarkError as error:
        yield Unreadable(place.source, error.cause, error.remedy)
    except FileNotFoundError as error:
        yield Unreadable(place.source, f"there is no such file ({error.filename}). Check the path.")
    except PermissionError:
        yield Unreadable(place.source, "it is locked. Close any program using it, or copy it.")
    except NotImplementedError:
        yield Unreadable(place.source, "its kind of compression is not read. Unpack it first.")
    except (OSError, ValueError, *_DAMAGE) as error:
        yield Unreadable(place.source, f"it is damaged or cut off ({error}). Obtain a whole copy.")


def _on_disk(path: Path, place: _Place) -> Iterator[Arrival | Unreadable]:
    status = path.stat()
    if stat.S_ISDIR(status.st_mode):
        yield from _in_folder(path, place)
    elif not stat.S_ISREG(status.st_mode):
        raise PenmarkError("it is not an ordinary file. Save its content to a file first.")
    else:
        with path.open("rb") as stream:
            if stream.read(len(PST_SIGNATURE)) == PST_SIGNATURE:
                limits.check_file_size(status.st_size, mapped=True)
                data = mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ)
                yield place.arrival(data)
                return
            stream.seek(0)
            allowance = _Allowance(limits.ARCHIVE_BYTES, limits.ARCHIVE_FILES)
            yield from _opened(stream, status.st_size, place, allowance)


def _in_folder(path: Path, place: _Place) -> Iterator[Arrival | Unreadable]:
    entries = sorted(entry for entry in path.iterdir() if not is_litter(entry.name))
    empty = True
    for index, entry in enumerate(entries):
        child = place.child([_printable(entry.name)], index, len(entries))
        if entry.is_symlink():
            found: Iterator[Arrival | Unreadable] = iter([Unreadable(child.source, _LINK)])
        else:
            found = _guarded(child, _on_disk(entry, child))
        for arrival in found:
            empty = False
            yield arrival
    # An empty folder inside another, such as a maildir's tmp, is no fault.
    if empty and "/" not in place.source:
        raise PenmarkError("the folder holds no files. Choose the folder with the writings.")


def _opened(
    stream: IO[bytes], size: int, place: _Place, allowance: _Allowance
) -> Iterator[Arrival | Unreadable]:
    suffix = PurePosixPath(place.source).suffix.lower()
    if size and _is_archive(stream, suffix):
        yield from _in_zip(stream, place, allowance)
        return
    limits.check_file_size(size)
    stream.seek(0)
    if size and suffix in _COMPRESSIONS:
        data = _inflated(stream, size, suffix)
        allowance.spend(len(data), 0)
        yield place.arrival(data, "/" + PurePosixPath(place.source).stem)
    else:
        yield place.arrival(stream.read())


def _inflated(packed: IO[bytes], size: int, suffix: str) -> bytes:
    """These formats state no size beforehand, so it is checked as it grows."""
    data, stream = io.BytesIO(), _COMPRESSIONS[suffix](packed)
    while piece := stream.read(limits.MEGABYTE):
        data.write(piece)
        limits.check_unpacking(data.tell(), packed.tell(), size)
    return data.getvalue()


def _is_archive(stream: IO[bytes], suffix: str) -> bool:
    if suffix == ".zip":
        return True
    if stream.read(4) != b"PK\3\4":
        return False
    with zipfile.ZipFile(stream) as archive:
        return _PACKAGE_MARKS.isdisjoint(archive.namelist())


def _in_zip(
    stream: IO[bytes], place: _Place, allowance: _Allowance
) -> Iterator[Arrival | Unreadable]:
    if place.depth >= limits.ARCHIVE_DEPTH:
        raise PenmarkError(
            f"zips are nested past the limit of {limits.ARCHIVE_DEPTH}. Unpack the outer ones."
        )
    with zipfile.ZipFile(stream) as archive:
        allowance.spend(sum(entry.file_size for entry in archive.filelist), len(archive.filelist))
        named = [(_names(entry), entry) for entry in archive.filelist if not entry.is_dir()]
        members = [pair for pair in named if pair[0] and not any(map(is_litter, pair[0]))]
        if not members:
            raise PenmarkError("the zip holds no files. Choose the zip with the writings.")
        if all(entry.flag_bits & 1 for _, entry in members):
            raise PenmarkError(_PASSWORD)
        members.sort(key=lambda pair: pair[0])
        for index, (names, entry) in enumerate(members):
            child = place.child(names, index, len(members), deeper=1)
            yield from _guarded(child, _member(archive, entry, child, allowance))


def _names(entry: zipfile.ZipInfo) -> list[str]:
    path = entry.filename
    # A Mac writes UTF-8 without the flag that says so, and parts each accent from its letter.
    if not (path.isascii() or entry.flag_bits & _UTF8_NAME):
        path = decode(entry.orig_filename.encode("cp437"), usual="cp437").text
    names = re.split(r"[/\\]", unicodedata.normalize("NFC", path))
    return [name for name in names if name not in ("", ".", "..")]


def _member(
    archive: zipfile.ZipFile, entry: zipfile.ZipInfo, place: _Place, allowance: _Allowance
) -> Iterator[Arrival | Unreadable]:
    if stat.S_ISLNK(entry.external_attr >> 16):
        raise PenmarkError(_LINK)
    if entry.flag_bits & 1:
        raise PenmarkError(_PASSWORD)
    limits.check_file_size(entry.file_size)
    with archive.open(entry) as member:
        # Naming the size stops a member that understates it from being inflated whole.
        data = member.read(entry.file_size + 1)
    yield from _opened(io.BytesIO(data), len(data), place, allowance)
