"""What every reader shares: the file being read, and the description of a format."""

import io
import re
import zipfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from mmap import mmap
from pathlib import PurePosixPath
from typing import Any

from analysis.errors import PenmarkError, Remedy
from analysis.runtime.progress import Cancelled, Progress, silent
from forensics_app.intake.files import limits
from forensics_app.intake.files.encoding import affected_words, decode
from forensics_app.intake.files.json_values import json_values
from forensics_app.intake.options import Options
from forensics_app.intake.records import Item, Unreadable

HEAD_BYTES = 16_384
OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"  # Outlook's messages, and old or encrypted Office files
PST_SIGNATURE = b"!BDN"
PASSWORD = "it is protected by a password. Open it with the password, and save a copy without."
_ASSIGNMENT = re.compile(r"\s*window\.[\w.]+ *=")
_CONTROLS = re.compile("[\x00-\x08]")


@dataclass(frozen=True)
class Export:
    """Where a platform's export keeps its files. Both patterns are of paths within the export."""

    own: str  # the file in hand; the export's folder is what stands before it in the source
    others: str  # files that hold no messages
    one_account: bool = False  # all its files have the same owner

    def folder_of(self, source: str) -> str | None:
        own = re.search(f"/(?:{self.own})$", source)
        return source[: own.start()] if own else None


@dataclass
class File:
    """A file being read: its bytes, its text in several forms, and what its reader notes."""

    source: str
    data: bytes
    options: Options = field(default_factory=Options)
    progress: Progress = silent
    mapped: mmap | None = None  # the whole of a file that stays on disk; `data` is its opening

    # What the reader found, besides the writings.
    format: str = ""  # in the analyst's words
    columns: dict[str, str] = field(default_factory=dict)  # the header chosen for each field
    affected: dict[str, None] = field(default_factory=dict)  # words that another encoding alters
    remarks: list[str] = field(default_factory=list)
    faults: list[Unreadable] = field(default_factory=list)  # of parts, where the rest can be read
    attached: set[str] = field(default_factory=set)  # the names of files that may lie beside it
    export: Export | None = None
    scanned: bool = False  # a picture of the writing: any text is a stamp, or a scanner's OCR
    chat: bool = False  # if so, its folder's name is not taken for a writer's
    owned: bool = False  # from one person's phone or account; messages with no writer are theirs
    owner: str | None = None  # the id of the person whose export this is
    names: Counter[tuple[str, str]] = field(default_factory=Counter)  # uses of each id and name
    bots: set[str] = field(default_factory=set)  # their ids
    addresses: dict[str, str] = field(default_factory=dict)  # from Exchange's to the mail address

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.source).suffix.lower()

    @property
    def export_folder(self) -> str | None:
        """The source of the folder or zip that is this file's export, if it came in one."""
        return self.export.folder_of(self.source) if self.export else None

    @cached_property
    def head(self) -> str:
        """The first bytes, decoded roughly, for detecting the format."""
        opening = self.data[:HEAD_BYTES]
        encoding = "utf-16" if opening.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig"
        return re.sub(r"\r\n?", "\n", opening.decode(encoding, "ignore").replace("\0", "")).lstrip()

    @cached_property
    def text(self) -> str:
        text = self.decode(self.data)
        # Some exports end a text with a stray NUL, so a few are let pass.
        if len(_CONTROLS.findall(text, 0, HEAD_BYTES)) > 1 + min(len(text), HEAD_BYTES) // 100:
            raise PenmarkError(
                "it holds binary data. Export the writing as text, Word or PDF.",
                Remedy(
                    "If it is text already, name its encoding with --encoding, such as utf-16-le.",
                    "If it is text already, name its encoding under Encoding, such as utf-16-le.",
                ),
            )
        return text

    @cached_property
    def json(self) -> list[tuple[int, Any]]:
        """Each JSON value with its line number, after any `window.name =`, as in X's archive."""
        assigned = _ASSIGNMENT.match(self.text)
        return list(json_values(self.text, assigned.end() if assigned else 0))

    def decode(self, data: bytes, declared: str | None = None) -> str:
        """Decode a part of the file. If its encoding is a guess, note the words to check."""
        text, assumed = decode(data, declared, self.options.encoding)
        if assumed:
            self.affected |= dict.fromkeys(affected_words(text))
        return text

    @cached_property
    def parts(self) -> dict[str, int]:
        """The unpacked size of each part of an office document, which is a zip."""
        if not self.data.startswith(b"PK\3\4"):
            return {}
        with zipfile.ZipFile(io.BytesIO(self.data)) as package:
            sizes = {part.filename: part.file_size for part in package.infolist()}
        if sum(sizes.values()) > limits.DOCUMENT_BYTES:
            raise PenmarkError(
                f"it unpacks to more than the limit of {limits.DOCUMENT_BYTES // limits.MEGABYTE} "
                "MB for one document. Split it, or save it as text."
            )
        return sizes

    def part(self, name: str) -> bytes:
        with zipfile.ZipFile(io.BytesIO(self.data)) as package, package.open(name) as part:
            return part.read(self.parts[name] + 1)

    def has_stream(self, name: str) -> bool:
        """Whether an OLE file's directory lists this name."""
        return name.encode("utf-16-le") in self.data

    def remark_on_attachments(self, count: int) -> None:
        if count:
            self.remarks.append(
                f"Attachments were not read: {count:,}. Add any that matter as files."
            )

    def advance(self, share: float) -> None:
        self.progress(share, f"Reading {self.source}")


@dataclass(frozen=True)
class Reader:
    """How to detect and read one format. The errors of `read` are shown after the file's name."""

    name: str  # stored with each original, so it never changes
    title: str
    detect: Callable[[File], bool]
    read: Callable[[File], Iterable[Item]]
    headers: Callable[[File], tuple[str, ...]] | None = None  # tables only
    mail: bool = False  # its senders' programs append signatures


@contextmanager
def explained() -> Iterator[None]:
    """Turn whatever a library raises on a damaged file into a PenmarkError."""
    try:
        yield
    except (PenmarkError, Cancelled, ImportError, MemoryError):
        raise
    except Exception as error:
        detail = " ".join(str(error).split())[:120] or type(error).__name__
        raise PenmarkError(
            f"it is damaged or cut off ({detail}). Obtain a whole copy, or save it afresh."
        ) from error
