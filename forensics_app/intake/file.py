"""One file in the hands of a reader."""

import io
import re
import zipfile
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePosixPath

import charset_normalizer

from analysis.errors import PenmarkError
from analysis.progress import Progress, silent
from forensics_app.intake import limits
from forensics_app.intake.options import Options
from forensics_app.intake.records import Item

# Left unrestricted, the detector misreads short notes.
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "cp1252"]
HEAD_BYTES = 16_384
_CONTROLS = re.compile("[\x00-\x08]")


def decode(data: bytes, encoding: str | None = None) -> str:
    found = charset_normalizer.from_bytes(
        data,
        cp_isolation=[encoding] if encoding else ENCODINGS,
        # Wild punctuation is evidence here, not a sign of the wrong encoding.
        threshold=100.0 if encoding else 0.2,
        preemptive_behaviour=False,
    ).best()
    if found is None:
        raise PenmarkError(
            f"it is not text in {encoding or 'UTF-8, UTF-16 or Windows-1252'}. "
            "If it is text, name its encoding with --encoding, or save it as UTF-8."
        )
    return str(found).removeprefix("\ufeff")


@dataclass
class File:
    source: str
    data: bytes
    options: Options = field(default_factory=Options)
    progress: Progress = silent
    remarks: list[str] = field(default_factory=list)

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.source).suffix.lower()

    @cached_property
    def head(self) -> str:
        """The opening, good enough for telling formats apart by their ASCII landmarks."""
        opening = self.data[:HEAD_BYTES]
        encoding = "utf-16" if opening.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig"
        return opening.decode(encoding, "ignore").replace("\0", "").lstrip()

    @cached_property
    def text(self) -> str:
        text = decode(self.data, self.options.encoding)
        if _CONTROLS.search(text, 0, HEAD_BYTES):
            raise PenmarkError(
                "it holds binary data, not text. Export the writing as text, Word or PDF."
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

    def advance(self, share: float) -> None:
        self.progress(share, f"Reading {self.source}")


@dataclass(frozen=True)
class Reader:
    """A format. `read` raises PenmarkError with a cause that follows the file's name."""

    name: str
    detect: Callable[[File], bool]
    read: Callable[[File], Iterable[Item]]
    headers: Callable[[File], tuple[str, ...]] | None = None  # tables only
    correspondence: bool = False  # messages with senders, who sign them
