"""One reader a format. The first in the list that recognises a file reads it."""

from collections.abc import Iterator
from contextlib import contextmanager

from analysis.errors import PenmarkError
from analysis.progress import Cancelled
from forensics_app.intake.file import File, Reader
from forensics_app.intake.readers import delimited, json_table, plain
from forensics_app.intake.records import Item

READERS: tuple[Reader, ...] = (json_table.READER, delimited.READER, plain.READER)


def read(file: File) -> tuple[Reader, tuple[Item, ...]]:
    with _faults_explained():
        reader = _reader_of(file)
        items = tuple(item for item in reader.read(file) if item.text.strip())
    if not items:
        raise PenmarkError("it holds no text. Check that it is the right file.")
    return reader, items


def headers(file: File) -> tuple[str, ...]:
    with _faults_explained():
        reader = _reader_of(file)
        return tuple(filter(None, reader.headers(file))) if reader.headers else ()


def _reader_of(file: File) -> Reader:
    if not file.data:
        raise PenmarkError("it is empty. Check that it was copied whole.")
    return next(reader for reader in READERS if reader.detect(file))


@contextmanager
def _faults_explained() -> Iterator[None]:
    """Libraries meet a damaged file with errors of every type, and one file must not end a batch."""
    try:
        yield
    except (PenmarkError, Cancelled, ImportError, MemoryError):
        raise
    except Exception as error:
        detail = " ".join(str(error).split())[:120] or type(error).__name__
        raise PenmarkError(
            f"it is damaged or cut off ({detail}). Obtain a whole copy, or save it afresh."
        ) from error
