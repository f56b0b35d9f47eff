"""A mailbox in one file. The standard library reads these only from disk, not from a zip."""

import re
from collections.abc import Iterator
from functools import partial

from analysis.errors import PenmarkError
from forensics_app.intake.files.file import File, Reader
from forensics_app.intake.patterns import lazy_pattern
from forensics_app.intake.readers import eml
from forensics_app.intake.readers.mailbox import Parse, mailbox_items
from forensics_app.intake.records import Item

# Some programs leave "From " unescaped in a body, so a time and a header must follow.
# Looking back for the line's start, instead of opening with ^, lets a search skip to each "From ".
_OPENING = r"From (?<!.From )(?:[^\n]*\d:\d\d[^\n]*|\S+@\S+ *\r?|- *\r?)\n(?=[!-9;-~]+:)"
_SEPARATOR = lazy_pattern(_OPENING.encode())
_ESCAPED = lazy_pattern(rb">(?<!.>)(>*From )")


def _read(file: File) -> Iterator[Item]:
    data = eml.mail_bytes(file)
    separators = [found.span() for found in _SEPARATOR.finditer(data)]
    if not separators or data[: separators[0][0]].strip():
        raise PenmarkError("it does not start as a mailbox does. Export it again as mbox.")
    ends = [start for start, _ in separators[1:]] + [len(data)]

    def messages() -> Iterator[tuple[str, Parse]]:
        for number, ((_, start), end) in enumerate(zip(separators, ends, strict=True), 1):
            if number % 200 == 0:
                file.advance(start / len(data))
            mail = data[start:end]
            mail = _ESCAPED.sub(rb"\1", mail) if b">From " in mail else mail
            yield f"message {number}", partial(eml.parse, mail)

    return mailbox_items(messages(), file)


def _detect(file: File) -> bool:
    return file.suffix in (".mbox", ".mbx") or re.match(_OPENING, file.head) is not None


READER = Reader("mbox", "mbox mailbox", _detect, _read, mail=True)
