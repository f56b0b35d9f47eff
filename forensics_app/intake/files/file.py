"""One file in the hands of a reader."""

import io
import math
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePosixPath

import charset_normalizer

from analysis.errors import PenmarkError
from analysis.runtime.progress import Cancelled, Progress, silent
from forensics_app.intake.files import limits
from forensics_app.intake.options import Options
from forensics_app.intake.records import Item, Unreadable

# Left unrestricted, the detector misreads short notes. With UTF-16 allowed to lack its byte order
# mark, it takes "Straße" for Chinese.
ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_MOST_CHAOS = 0.2  # the library's own default
HEAD_BYTES = 16_384
OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"  # Outlook's messages, and old or encrypted Office files
PASSWORD = "it is protected by a password. Open it with the password, and save a copy without."
_CONTROLS = re.compile("[\x00-\x08]")


def decode(data: bytes, encoding: str | None = None) -> str:
    if encoding:
        try:
            return data.decode(encoding).removeprefix("\ufeff")
        except (UnicodeError, LookupError):
            raise PenmarkError(f"it is not text in {encoding}. Name another encoding.") from None
    found = charset_normalizer.from_bytes(
        data, cp_isolation=ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    # The library doubts wild punctuation, but bytes are never valid Unicode by chance. Any bytes
    # can pass for Windows-1252, so only that reading has to look like text.
    best = min(found, key=lambda match: ENCODINGS.index(match.encoding), default=None)
    if best is None or (best.encoding == "cp1252" and best.chaos > _MOST_CHAOS):
        raise PenmarkError(
            "it is not text in UTF-8, UTF-16 or Windows-1252. "
            "If it is text, name its encoding with --encoding, or save it as UTF-8."
        )
    return str(best).removeprefix("\ufeff")


@dataclass
class File:
    source: str
    data: bytes
    options: Options = field(default_factory=Options)
    progress: Progress = silent
    remarks: list[str] = field(default_factory=list)
    faults: list[Unreadable] = field(default_factory=list)  # of parts, where the rest can be read
    attached: set[str] = field(default_factory=set)  # the names of files that may lie beside it
    owned: bool = False  # from a phone, whose owner is the one writer that it does not name

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.source).suffix.lower()

    @cached_property
    def head(self) -> str:
        """The opening, good enough for telling formats apart by their ASCII landmarks."""
        opening = self.data[:HEAD_BYTES]
        encoding = "utf-16" if opening.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig"
        return re.sub(r"\r\n?", "\n", opening.decode(encoding, "ignore").replace("\0", "")).lstrip()

    @cached_property
    def text(self) -> str:
        text = decode(self.data, self.options.encoding)
        # Some exports end a text with a stray NUL, so a few are let pass.
        if len(_CONTROLS.findall(text, 0, HEAD_BYTES)) > 1 + min(len(text), HEAD_BYTES) // 100:
            raise PenmarkError(
                "it holds binary data. Export the writing as text, Word or PDF. "
                "If it is text already, name its encoding with --encoding, such as utf-16-le."
            )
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
    """A format. `read` raises PenmarkError with a cause that follows the file's name."""

    name: str
    detect: Callable[[File], bool]
    read: Callable[[File], Iterable[Item]]
    headers: Callable[[File], tuple[str, ...]] | None = None  # tables only
    mail: bool = False  # its senders' programs append signatures


@contextmanager
def explained() -> Iterator[None]:
    """Libraries meet a damaged file with errors of every type. One file must not end a batch."""
    try:
        yield
    except (PenmarkError, Cancelled, ImportError, MemoryError):
        raise
    except Exception as error:
        detail = " ".join(str(error).split())[:120] or type(error).__name__
        raise PenmarkError(
            f"it is damaged or cut off ({detail}). Obtain a whole copy, or save it afresh."
        ) from error
