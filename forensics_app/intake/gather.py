"""Reading the paths that the analyst named into originals and the writings in them."""

import codecs
import hashlib
import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, zip_longest
from pathlib import Path

from analysis.errors import Message, PenmarkError, Remedy
from analysis.runtime.progress import Progress, silent, stage
from forensics_app.intake import readers
from forensics_app.intake.batch import Reading, settle
from forensics_app.intake.files.encoding import WORDS_SHOWN
from forensics_app.intake.files.file import HEAD_BYTES, File
from forensics_app.intake.files.paths import extended
from forensics_app.intake.files.walk import Arrival, walk
from forensics_app.intake.options import Options
from forensics_app.intake.pictures.formats import NeedsTranscript
from forensics_app.intake.records import Original, Unreadable
from forensics_app.intake.tables.columns import FIELDS

_READING_SHARE = 0.8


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
    sources = [one.file.source if isinstance(one, Reading) else one.source for one in results]
    readings = [one for one in results if isinstance(one, Reading)]
    passed_over = _companions(readings, sources)
    # A list of users is passed over, but its names are wanted.
    wanted = [one for one in readings if one.file.source not in passed_over or not one.items]
    wordless = not any(one.items for one in wanted)
    settle(wanted, options)
    storing_progress = stage(progress, _READING_SHARE, 1)
    for source, result, found in zip_longest(sources, results, walk(paths)):
        if source in passed_over:
            continue
        if isinstance(result, Unreadable):
            yield result
            continue
        if not (result and isinstance(found, Arrival) and _is_unchanged(found, result)):
            raise changed(found.source if found else "A folder")
        storing_progress(found.start, f"Adding {found.source}")
        yield Unreadable(found.source, readers.NO_TEXT) if wordless else _original(result, found)
        yield from result.file.faults


def gather_pasted(source: str, data: bytes, options: Options) -> list[Original | Unreadable]:
    """Pasted text, read as a file would be."""
    _check(options)
    arrival = Arrival(source, None, data, 0, 1)
    reading = _read(arrival, options, silent)
    if isinstance(reading, Unreadable) or not reading.items:
        fault = reading if isinstance(reading, Unreadable) else Unreadable(source, readers.NO_TEXT)
        raise PenmarkError(f"The pasted text cannot be read: {fault.cause}", fault.remedy)
    settle([reading], options)
    return [_original(reading, arrival), *reading.file.faults]


def changed(source: str) -> PenmarkError:
    """The error for a file whose bytes are no longer those that were read."""
    return PenmarkError(
        f"{source} changed while it was being read. "
        "Close any program that is writing to it, and add it again."
    )


def table_columns(path: Path, options: Options) -> tuple[str, ...]:
    """The headers of a table, whether or not any is recognised. Other files have none."""
    _check(options)
    is_plain_file = extended(path).is_file() and path.suffix.lower() != ".zip"
    found = next(walk([path]), None) if is_plain_file else None
    if not isinstance(found, Arrival):
        return ()
    try:
        return readers.headers(_file(found, options))
    except PenmarkError as error:
        raise error.prefixed(f"{found.source}: ") from error


def single(path: Path) -> Arrival:
    """The one file that a path names."""
    found = [] if extended(path).is_dir() else list(islice(walk([path]), 2))
    if len(found) != 1:
        raise PenmarkError(f"{path} is not one file. Name one picture, and its own transcript.")
    if isinstance(found[0], Unreadable):
        raise found[0].error
    return found[0]


def typed_text(path: Path, options: Options) -> tuple[str, tuple[Message, ...]]:
    """A transcript file as one text, and the remarks on reading it."""
    _check(options)
    arrival = single(path)
    file = _file(arrival, options)
    try:
        text = readers.whole_text(file)
    except PenmarkError as error:
        raise error.prefixed(f"The transcript {arrival.source} was not read: ") from error
    return text, (*map(Message, file.remarks), *filter(None, [_encoding_remark(file)]))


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


def _digest(arrival: Arrival) -> str:
    return hashlib.sha256(arrival.data).hexdigest()


def _is_unchanged(arrival: Arrival, reading: Reading) -> bool:
    """A mapped file can still change after this, so it is checked as it is stored instead."""
    return not isinstance(arrival.data, bytes) or _digest(arrival) == reading.sha256


def _file(arrival: Arrival, options: Options, progress: Progress = silent) -> File:
    if isinstance(arrival.data, bytes):
        return File(arrival.source, arrival.data, options, progress)
    return File(arrival.source, arrival.data[:HEAD_BYTES], options, progress, arrival.data)


def _read(arrival: Arrival, options: Options, progress: Progress) -> Reading | Unreadable:
    file = _file(arrival, options, stage(progress, arrival.start, arrival.end))
    file.advance(0)
    try:
        reader, items = readers.read(file)
    except NeedsTranscript as error:
        return Unreadable(arrival.source, error.cause, error.remedy, _digest(arrival))
    except PenmarkError as error:
        return Unreadable(arrival.source, error.cause, error.remedy)
    file.remark_on_attachments(len(file.attached))
    found = replace(file, data=b"", mapped=None)
    return Reading(found, reader, items, arrival.folder, _digest(arrival))


def _companions(readings: Sequence[Reading], sources: Sequence[str]) -> set[str]:
    """The sources of the media and other files that came with a chat. They are passed over."""
    companions = {f"{one.directory}/{name}" for one in readings for name in one.file.attached}
    exports = {
        (one.file.export_folder, one.file.export.others): one.file
        for one in readings
        if one.file.export and one.file.export_folder and one.items
    }
    ordered = sorted(sources)
    for (folder, pattern), file in exports.items():
        # "0" follows "/", so these are the sources within the folder.
        within = ordered[bisect(ordered, f"{folder}/") : bisect(ordered, f"{folder}0")]
        others = {one for one in within if re.fullmatch(pattern, one.removeprefix(f"{folder}/"))}
        others -= {file.source}
        if others:
            file.remarks.append(
                f"Other files of this export were passed over: {len(others):,}. "
                "Add any that matter on their own, with their author."
            )
        companions |= others
    return companions


def _assumed(file: File) -> tuple[str, ...]:
    return tuple(islice(file.affected, WORDS_SHOWN))


def _encoding_remark(file: File) -> Message | None:
    if not (assumed := _assumed(file)):
        return None
    return Message(
        f"It does not state its encoding, so Windows-1252 was assumed. Check: "
        f"{', '.join(assumed)}{' and more' if len(file.affected) > len(assumed) else ''}.",
        Remedy(
            "If these are garbled, name another with --encoding.",
            "If these are garbled, name another under Encoding.",
        ),
    )


def _original(reading: Reading, arrival: Arrival) -> Original:
    file = reading.file
    return Original(
        file.source,
        arrival.data,
        reading.sha256,
        reading.reader.name,
        reading.items,
        None if file.chat else reading.folder,
        tuple(file.remarks),
        file.format,
        file.columns,
        _assumed(file),
        _encoding_remark(file),
    )
