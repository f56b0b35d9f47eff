"""Text files and Markdown: whatever no other reader claims."""

from analysis.errors import PenmarkError
from forensics_app.intake.files.file import File, Reader
from forensics_app.intake.readers.document import document
from forensics_app.intake.readers.mail_debris import without_debris
from forensics_app.intake.records import Item


def _read(file: File) -> list[Item]:
    if file.parts:
        raise PenmarkError("it is a kind of document that is not read. Save it as Word or PDF.")
    if file.suffix == ".xml":
        raise PenmarkError(
            "it is XML, but no SMS backup. Export its writings as CSV, and add that."
        )
    return [document(without_debris(file.text, file))]


READER = Reader("text", "plain text", lambda file: True, _read)
