"""The mails of a file that holds many. One that cannot be read is listed, and the rest go on."""

from collections.abc import Callable, Iterable, Iterator

from analysis.errors import PenmarkError
from forensics_app.intake.files.file import File, explained
from forensics_app.intake.records import Item, Unreadable

Parse = Callable[[File, str], tuple[Item, int]]
"""From the file and a place in it to the mail there, and how many attachments it has."""


def mailbox_items(mails: Iterable[tuple[str, Parse]], file: File) -> Iterator[Item]:
    attachments = blank = 0
    for place, parse in mails:
        try:
            with explained():
                item, attached = parse(file, place)
        except PenmarkError as error:
            file.faults.append(Unreadable(f"{file.source}, {place}", error.cause, error.remedy))
            continue
        attachments += attached
        blank += not item.text.strip()
        yield item
    file.remark_on_attachments(attachments)
    if blank:
        file.remarks.append(
            f"Messages with no text, and items that are not mail, were left out: {blank:,}."
        )
