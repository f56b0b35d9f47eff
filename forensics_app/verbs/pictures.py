"""Opening a picture or a scan, drafting its words, and reading a transcript. No case is changed."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from analysis.errors import Message, PenmarkError
from analysis.runtime.progress import Progress, silent
from forensics_app.case import integrity, originals
from forensics_app.case.file import Case
from forensics_app.intake.files.walk import Arrival, walk
from forensics_app.intake.gather import changed, single, typed_text
from forensics_app.intake.options import Options
from forensics_app.intake.pictures import transcripts
from forensics_app.intake.pictures.pages import Pages
from forensics_app.intake.records import Unreadable

if TYPE_CHECKING:
    from forensics_app.intake.pictures.ocr import Draft


@dataclass(frozen=True)
class Picture:
    """A picture or a scan as it arrived."""

    source: str
    data: bytes
    pages: Pages
    folder: str | None = None  # whose folder it lay in


def opened(path: Path, progress: Progress = silent) -> Picture:
    return _picture(single(path), progress)


def among(paths: Sequence[Path], wanted: Unreadable, progress: Progress = silent) -> Picture:
    """The picture that an import of these files, folders and zips had to leave."""
    for one in walk(paths):
        progress(0, f"Finding {wanted.source}")
        if isinstance(one, Unreadable) or one.source != wanted.source:
            continue
        if sha256(one.data).hexdigest() == wanted.picture:
            return _picture(one, progress)
    raise changed(wanted.source)


def picture_of(case: Case, original: int) -> Picture:
    """The picture behind a transcript. Its number is `Writing.original`."""
    with integrity.intact(case):
        kept = originals.one(case, original)
        data = originals.data(case, kept)
    with _about(kept.source):
        return Picture(kept.source, data, Pages(data))


def draft(picture: Picture, progress: Progress = silent) -> "Draft":
    from forensics_app.intake.pictures import ocr

    found = ocr.draft(picture.pages, progress)
    if not found.words:
        raise PenmarkError(f"OCR found no words in {picture.source}. Type the transcript instead.")
    return found


def read_transcript(
    path: Path, encoding: str | None = None
) -> tuple[str, str | None, tuple[Message, ...]]:
    """A text or Word file's words, the engine if it began as a draft, and any remarks on it."""
    text, remarks = typed_text(path, Options(encoding=encoding))
    return *transcripts.from_file(text), remarks


@contextmanager
def _about(source: str) -> Iterator[None]:
    try:
        yield
    except PenmarkError as error:
        raise error.prefixed(f"{source} was not read: ") from error


def _picture(arrival: Arrival, progress: Progress) -> Picture:
    with _about(arrival.source):
        # Only a mailbox is mapped, and its opening is enough to refuse it.
        data = arrival.data if isinstance(arrival.data, bytes) else arrival.data[:16]
        pages = Pages(data)
        pages.verify(progress)
    return Picture(arrival.source, data, pages, arrival.folder)
