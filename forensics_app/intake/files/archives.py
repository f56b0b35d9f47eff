"""Zips and compressed files, which are unpacked in memory and within the limits."""

import bz2
import gzip
import io
import lzma
import re
import stat
import unicodedata
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import IO

from analysis.errors import PenmarkError
from forensics_app.intake.files import limits
from forensics_app.intake.files.encoding import decode
from forensics_app.intake.files.folders import is_system_file
from forensics_app.intake.files.places import LINK, Found, Place, guarded

# Office documents are zips too, and are told by these members.
_PACKAGE_MARKS = {"[Content_Types].xml", "mimetype", "word/document.xml", "xl/workbook.xml"}
_COMPRESSIONS: dict[str, Callable[[IO[bytes]], io.BufferedIOBase]] = {
    ".gz": lambda stream: gzip.GzipFile(fileobj=stream),
    ".bz2": bz2.BZ2File,
    ".xz": lzma.LZMAFile,
}
_UTF8_NAME = 0x800  # the flag of a zip's member
_PASSWORD = "it is protected by a password. Unpack it with the password, and add the folder."


@dataclass
class _Allowance:
    """The bytes and files that one archive, with all the archives inside it, may still yield."""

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


def unpacked(stream: IO[bytes], size: int, place: Place) -> Found:
    """The files in an archive of `size` bytes, or the file itself if it is not one."""
    return _opened(stream, size, place, _Allowance(limits.ARCHIVE_BYTES, limits.ARCHIVE_FILES))


def _opened(stream: IO[bytes], size: int, place: Place, allowance: _Allowance) -> Found:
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
    """Unpack gz, bz2 or xz. These state no size, so the size is checked as it grows."""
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


def _in_zip(stream: IO[bytes], place: Place, allowance: _Allowance) -> Found:
    if place.depth >= limits.ARCHIVE_DEPTH:
        raise PenmarkError(
            f"zips are nested past the limit of {limits.ARCHIVE_DEPTH}. Unpack the outer ones."
        )
    with zipfile.ZipFile(stream) as archive:
        allowance.spend(sum(entry.file_size for entry in archive.filelist), len(archive.filelist))
        named = [(_names(entry), entry) for entry in archive.filelist if not entry.is_dir()]
        members = [pair for pair in named if pair[0] and not any(map(is_system_file, pair[0]))]
        if not members:
            raise PenmarkError("the zip holds no files. Choose the zip with the writings.")
        if all(entry.flag_bits & 1 for _, entry in members):
            raise PenmarkError(_PASSWORD)
        members.sort(key=lambda pair: pair[0])
        for index, (names, entry) in enumerate(members):
            child = place.child(names, index, len(members), deeper=1)
            yield from guarded(child, _member(archive, entry, child, allowance))


def _names(entry: zipfile.ZipInfo) -> list[str]:
    path = entry.filename
    # A Mac writes UTF-8 without the flag that says so, and parts each accent from its letter.
    if not (path.isascii() or entry.flag_bits & _UTF8_NAME):
        path = decode(entry.orig_filename.encode("cp437"), usual="cp437").text
    names = re.split(r"[/\\]", unicodedata.normalize("NFC", path))
    return [name for name in names if name not in ("", ".", "..")]


def _member(
    archive: zipfile.ZipFile, entry: zipfile.ZipInfo, place: Place, allowance: _Allowance
) -> Found:
    if stat.S_ISLNK(entry.external_attr >> 16):
        raise PenmarkError(LINK)
    if entry.flag_bits & 1:
        raise PenmarkError(_PASSWORD)
    limits.check_file_size(entry.file_size)
    with archive.open(entry) as member:
        # Naming the size stops a member that understates it from being inflated whole.
        data = member.read(entry.file_size + 1)
    yield from _opened(io.BytesIO(data), len(data), place, allowance)
