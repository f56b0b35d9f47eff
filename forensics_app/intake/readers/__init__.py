"""One reader a format. The first in the list that recognises a file reads it."""

from analysis.errors import PenmarkError
from forensics_app.intake.files.file import File, Reader, explained
from forensics_app.intake.readers import (
    delimited,
    docx,
    eml,
    json_table,
    mbox,
    msg,
    odt,
    pdf,
    plain,
    rtf,
    unsupported,
    web_page,
    workbook,
)
from forensics_app.intake.readers.platforms import sms, whatsapp
from forensics_app.intake.records import Item

READERS: tuple[Reader, ...] = (
    docx.READER,
    odt.READER,
    workbook.READER,
    msg.READER,
    pdf.READER,
    rtf.READER,
    mbox.READER,
    eml.READER,
    sms.READER,
    web_page.READER,
    whatsapp.READER,
    json_table.READER,
    delimited.READER,
    plain.READER,
)


def read(file: File) -> tuple[Reader, tuple[Item, ...]]:
    with explained():
        reader = _reader_of(file)
        items = tuple(item for item in reader.read(file) if item.text.strip())
    if not items and file.faults:
        raise PenmarkError(file.faults[0].cause)
    if not items:
        raise PenmarkError("it holds no text. Check that it is the right file.")
    if file.owned:
        file.remarks.append(
            "It does not name the phone's owner, who wrote the sent messages. An author given for "
            "this file is taken to be the owner, unless a contact has the name."
        )
    return reader, items


def headers(file: File) -> tuple[str, ...]:
    with explained():
        reader = _reader_of(file)
        return tuple(filter(None, reader.headers(file))) if reader.headers else ()


def _reader_of(file: File) -> Reader:
    if not file.data:
        raise PenmarkError("it is empty. Check that it was copied whole.")
    unsupported.refuse(file)
    return next(reader for reader in READERS if reader.detect(file))
