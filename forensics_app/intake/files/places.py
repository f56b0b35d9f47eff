"""Where a file lies among the folders and archives of an import, and what was found there."""

import lzma
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from mmap import mmap

from analysis.errors import PenmarkError
from forensics_app.intake.files.folders import owner_folder
from forensics_app.intake.records import Unreadable

LINK = "it is a link, and links are not followed. Add the file or folder that it points to."
_DAMAGE = (OSError, ValueError, EOFError, zipfile.BadZipFile, zlib.error, lzma.LZMAError)


@dataclass(frozen=True, slots=True)
class Arrival:
    """One file's bytes, out of any archive, before a reader has seen them."""

    source: str  # its path from the named file or folder down, with "/" on every system
    folder: str | None  # the nearest folder that may be named for its writer
    data: bytes | mmap
    start: float  # the import's progress before and after this file, from 0 to 1
    end: float


Found = Iterator[Arrival | Unreadable]


@dataclass(frozen=True, slots=True)
class Place:
    """The position of a file, folder or archive in an import. The fields are as in `Arrival`."""

    source: str
    folders: tuple[str, ...]  # those above it, outermost first
    start: float
    end: float
    depth: int = 0  # the number of archives around it

    def child(self, names: Sequence[str], index: int, count: int, deeper: int = 0) -> "Place":
        """The place of one of `count` entries here, whose path from here is `names`."""
        step = (self.end - self.start) / count
        start = self.start + index * step
        source = "/".join([self.source, *names])
        own_name = re.sub(r"(?i)\.zip$", "", self.source.rpartition("/")[2])
        folders = (*self.folders, own_name, *names[:-1])
        return Place(source, folders, start, start + step, self.depth + deeper)

    def arrival(self, data: bytes | mmap, inner: str = "") -> Arrival:
        return Arrival(self.source + inner, owner_folder(self.folders), data, self.start, self.end)


def guarded(place: Place, found: Found) -> Found:
    """Pass on what is found at a place. A failure becomes a record, so the import goes on."""
    try:
        yield from found
    except PenmarkError as error:
        yield Unreadable(place.source, error.cause, error.remedy)
    except FileNotFoundError:
        yield Unreadable(place.source, "it was moved or deleted during the import. Add it again.")
    except PermissionError:
        yield Unreadable(
            place.source,
            "it is locked, or you may not read it. Close any program using it, or copy it.",
        )
    except NotImplementedError:
        yield Unreadable(place.source, "its kind of compression is not read. Unpack it first.")
    except _DAMAGE as error:
        yield Unreadable(place.source, f"it is damaged or cut off ({error}). Obtain a whole copy.")
