"""One reader a format. The first in the list that recognises a file reads it."""

from dataclasses import replace

from analysis.errors import PenmarkError
from forensics_app.intake.files.file import File, Reader, explained
from forensics_app.intake.pictures.formats import SIGNATURE, NeedsTranscript, is_pdf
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
    pst,
    rtf,
    unsupported,
    web_page,
    workbook,
)
from forensics_app.intake.readers.document import check_one_writer
from forensics_app.intake.readers.platforms import (
    discord,
    google_chat,
    irc,
    line,
    meta,
    skype,
    slack,
    sms,
    teams,
    telegram,
    whatsapp,
    x_archive,
)
from forensics_app.intake.records import Item

READERS: tuple[Reader, ...] = (
    pst.READER,
    docx.READER,
    odt.READER,
    workbook.READER,
    msg.READER,
    pdf.READER,
    rtf.READER,
    mbox.READER,
    eml.READER,
    sms.READER,
    telegram.HTML,
    meta.HTML,
    web_page.READER,
    x_archive.READER,
    discord.TEXT,
    whatsapp.READER,
    line.READER,
    irc.READER,
    telegram.JSON,
    discord.JSON,
    discord.OWN_JSON,
    slack.READER,
    meta.JSON,
    google_chat.READER,
    teams.READER,
    skype.READER,
    json_table.READER,
    delimited.READER,
    plain.READER,
)
NO_TEXT = "it holds no text. Check that it is the right file."
_DOCUMENTS = (docx.READER, odt.READER, pdf.READER, rtf.READER, web_page.READER, plain.READER)


def read(file: File) -> tuple[Reader, tuple[Item, ...]]:
    """A chat may give no writings: among an export's many files, that is no fault."""
    with explained():
        reader = _reader_of(file)
        items = tuple(item for item in reader.read(file) if item.text.strip())
    if file.scanned:
        raise NeedsTranscript("it is a scan, whose text layer is at most a stamp or unchecked OCR.")
    if not items and file.faults:
        raise PenmarkError(file.faults[0].cause, file.faults[0].remedy)
    if not items and not file.chat:
        raise PenmarkError(NO_TEXT)
    if reader in _DOCUMENTS and not file.options.one_writer:
        check_one_writer(items[0])
    file.format = file.format or reader.title
    return reader, items


def read_again(file: File, name: str) -> list[Item]:
    """The texts of a stored original, by the reader that it was added with, whoever wrote them."""
    reader = next((reader for reader in READERS if reader.name == name), None)
    file = replace(file, options=replace(file.options, one_writer=True))
    with explained():
        return list((reader or _reader_of(file)).read(file))


def whole_text(file: File) -> str:
    """A transcript. One that looks like a mail, a chat or a table is not taken apart."""
    if is_pdf(file.data) or SIGNATURE.match(file.data):
        raise PenmarkError("it is a picture or a PDF. Give a text or Word file.")
    with explained():
        unsupported.refuse(file)
        for reader in (docx.READER, odt.READER, rtf.READER):
            if reader.detect(file):
                return "".join(item.text for item in reader.read(file))
        return file.text


def headers(file: File) -> tuple[str, ...]:
    with explained():
        reader = _reader_of(file)
        return tuple(filter(None, reader.headers(file))) if reader.headers else ()


def _reader_of(file: File) -> Reader:
    if not file.data:
        raise PenmarkError("it is empty. Check that it was copied whole.")
    unsupported.refuse(file)
    return next(reader for reader in READERS if reader.detect(file))
