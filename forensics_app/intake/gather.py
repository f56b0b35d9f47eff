"""From the paths that the analyst named to originals and the writings in them."""

import codecs
import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from pathlib import Path

from analysis.errors import PenmarkError
from analysis.runtime.progress import Progress, silent, stage
from forensics_app.intake import readers
from forensics_app.intake.authors import names
from forensics_app.intake.files.file import File, Reader
from forensics_app.intake.files.walk import Arrival, walk
from forensics_app.intake.options import Options
from forensics_app.intake.records import Item, Original, Unreadable
from forensics_app.intake.set_aside.repeated_signatures import Boilerplate
from forensics_app.intake.tables.columns import FIELDS

_READING_SHARE = 0.8


@dataclass(frozen=True)
class _Reading:
    source: str
    digest: bytes
    owner: str | None
    reader: Reader
    items: tuple[Item, ...]
    remarks: tuple[str, ...]
    faults: tuple[Unreadable, ...]
    attached: frozenset[str]  # the sources that its attachments would have


def gather(
    paths: Sequence[Path], options: Options, progress: Progress = silent
) -> Iterator[Original | Unreadable]:
    """One record for each file, and one more for each message of a mailbox that cannot be read.

    Signatures and namesakes show only across a whole batch, so every file is read before the first
    is yielded. Only the text is held meanwhile: the bytes are fetched again, one file at a time.
    """
    _check(options)
    reading_progress = stage(progress, 0, _READING_SHARE)
    results = [
        found if isinstance(found, Unreadable) else _read(found, options, reading_progress)
        for found in walk(paths)
    ]
    # What was sent in a chat lies beside it, and is not by whomever the folder is named for.
    attached = {name for one in results if isinstance(one, _Reading) for name in one.attached}
    wanted = [one for one in results if isinstance(one, _Reading) and one.source not in attached]
    settled = _settle(wanted, options)
    storing_progress = stage(progress, _READING_SHARE, 1)
    for result, found in zip_longest(results, walk(paths)):
        if result and result.source in attached:
            continue
        if isinstance(result, Unreadable):
            yield result
            continue
        if not (result and isinstance(found, Arrival) and result.digest == _digest(found)):
            raise PenmarkError(
                f"{found.source if found else 'A folder'} changed while it was being read. "
                "Close any program that is writing to it, and add it again."
            )
        storing_progress(found.start, f"Adding {found.source}")
        reading = next(settled)
        yield Original(
            found.source,
            found.data,
            reading.reader.name,
            reading.items,
            found.folder,
            reading.remarks,
        )
        yield from reading.faults


def table_columns(path: Path, options: Options) -> tuple[str, ...]:
    """The headers of a table, whether or not any is recognised. Other files have none."""
    _check(options)
    found = next(walk([path]), None) if path.is_file() and path.suffix.lower() != ".zip" else None
    if not isinstance(found, Arrival):
        return ()
    try:
        return readers.headers(File(found.source, found.data, options))
    except PenmarkError as error:
        raise PenmarkError(f"{found.source}: {error}") from error


def _check(options: Options) -> None:
    try:
        codecs.lookup(options.encoding or "utf-8")
    except LookupError:
        raise PenmarkError(
            f"{options.encoding!r} is not an encoding. Try utf-8, cp1252, cp1251 or shift_jis."
        ) from None
    for name in options.columns:
        if name not in FIELDS:
            raise PenmarkError(f"A column cannot be {name!r}. Choose from {', '.join(FIELDS)}.")


def _digest(arrival: Arrival) -> bytes:
    return hashlib.sha256(arrival.data).digest()


def _read(arrival: Arrival, options: Options, progress: Progress) -> _Reading | Unreadable:
    file = File(arrival.source, arrival.data, options, stage(progress, arrival.start, arrival.end))
    file.advance(0)
    try:
        reader, items = readers.read(file)
    except PenmarkError as error:
        return Unreadable(arrival.source, str(error))
    # The folder's name alone would make one person of the owners of two phones.
    name = "/".join(filter(None, (arrival.folder, arrival.source.rpartition("/")[2])))
    owner = f"Owner of {name}" if file.owned else None
    folder = arrival.source.rpartition("/")[0]
    attached = frozenset(f"{folder}/{name}" for name in file.attached)
    file.remark_on_attachments(len(attached))
    remarks, faults = tuple(file.remarks), tuple(file.faults)
    return _Reading(file.source, _digest(arrival), owner, reader, items, remarks, faults, attached)


def _settle(readings: list[_Reading], options: Options) -> Iterator[_Reading]:
    """Decide what takes the whole batch to decide."""
    everything = [item for reading in readings for item in reading.items]
    owners_words = any(
        not item.author for reading in readings if reading.owner for item in reading.items
    )
    if options.author and not owners_words:
        names.check_named(options.author, everything)
    namesakes = names.namesakes(everything)
    boilerplate = Boilerplate(
        item for reading in readings if reading.reader.mail for item in reading.items
    )

    def settled(reading: _Reading) -> _Reading:
        items = names.credited(reading.items, options, reading.owner)
        if reading.reader.mail:
            items = tuple(map(boilerplate.set_aside, items))
        return replace(reading, items=tuple(names.told_apart(item, namesakes) for item in items))

    return map(settled, readings)
