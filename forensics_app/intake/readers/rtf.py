"""Rich text, as WordPad, TextEdit and Word save it."""

from forensics_app.intake.files.file import File, Reader
from forensics_app.intake.readers.document import document
from forensics_app.intake.readers.html_text import read_html
from forensics_app.intake.readers.rtf_text import rtf_text, wraps_html
from forensics_app.intake.records import Item


def _read(file: File) -> list[Item]:
    text = rtf_text(file.data, file.options.encoding)
    return [document(*read_html(text).finish()) if wraps_html(file.data) else document(text)]


READER = Reader("rtf", "rich text", lambda file: file.head.startswith("{\\rtf"), _read)
