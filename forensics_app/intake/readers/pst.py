"""An Outlook data file. Its messages are taken one at a time, folder by folder."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from analysis.errors import PenmarkError
from forensics_app.intake.files.file import PST_SIGNATURE, File, Reader
from forensics_app.intake.readers.mailbox import Parse, mailbox_items
from forensics_app.intake.readers.mapi import OutlookMessage
from forensics_app.intake.records import Item

_KIND_BITS, _SEARCH_FOLDER = 0x1F, 3  # in a folder's id; such a folder lists others' messages


@contextmanager
def _library() -> Iterator[None]:
    """Report libpff's errors as damage. It raises MemoryError for some."""
    try:
        yield
    except (OSError, MemoryError) as error:
        raise PenmarkError(
            "it is damaged or cut off. Obtain a whole copy, or mend a copy with Outlook's scanpst."
        ) from error


def _folders(root: Any) -> Iterator[tuple[str, Any]]:
    """Each folder with its path. The top one, which Outlook names for the file, is left off it."""
    waiting: list[tuple[tuple[str, ...], Any]] = [((), root)]
    seen = set()  # a damaged file may have a folder within itself
    while waiting:
        path, folder = waiting.pop()
        if folder.identifier not in seen and folder.identifier & _KIND_BITS != _SEARCH_FOLDER:
            seen.add(folder.identifier)
            yield "/".join(path[1:] or path), folder
            waiting += reversed([((*path, one.name or ""), one) for one in folder.sub_folders])


def _parse(folder: Any, index: int, file: File, place: str) -> tuple[Item, int]:
    with _library():
        stored = folder.get_sub_message(index)
        entries = {entry.entry_type: entry for entry in stored.get_record_set(0).entries}

    def lookup(key: int) -> tuple[int, bytes]:
        return (entries[key].value_type, entries[key].data or b"") if key in entries else (0, b"")

    message = OutlookMessage(lookup, file)
    # The library has no count for a message whose class it does not know.
    attachments = getattr(stored, "number_of_attachments", 0)
    return (message.item(place), attachments) if message.is_mail else (Item(""), 0)


def _read(file: File) -> Iterator[Item]:
    import pypff

    store = pypff.file()
    with _library():
        store.open_file_object(file.mapped or io.BytesIO(file.data))
        folders = list(_folders(store.root_folder))
        total = sum(folder.number_of_sub_messages for _, folder in folders)

    def messages() -> Iterator[tuple[str, Parse]]:
        held = ((*pair, at) for pair in folders for at in range(pair[1].number_of_sub_messages))
        for done, (path, folder, index) in enumerate(held):
            if done % 200 == 0:
                file.advance(done / total)
            yield f"{path}, message {index + 1}".lstrip(", "), partial(_parse, folder, index)

    yield from mailbox_items(messages(), file)


def _detect(file: File) -> bool:
    return file.data.startswith(PST_SIGNATURE)


READER = Reader("pst", "Outlook data file", _detect, _read, mail=True)
