"""Text files and Markdown: whatever no other reader claims."""

from forensics_app.intake.file import File, Reader
from forensics_app.intake.quotes import plain_quotes
from forensics_app.intake.records import Item


def _read(file: File) -> list[Item]:
    return [Item(file.text, set_aside=plain_quotes(file.text))]


READER = Reader("text", lambda file: True, _read)
