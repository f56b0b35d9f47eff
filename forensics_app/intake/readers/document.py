"""A whole file as one writing. It may be a mail that somebody pasted or printed."""

from collections.abc import Iterable

from forensics_app.intake.lines import lines_of
from forensics_app.intake.records import Item, SetAside
from forensics_app.intake.set_aside.mail_footers import ADDED, is_device_line
from forensics_app.intake.set_aside.quotations import EARLIER, FORWARD, plain_quotes
from forensics_app.intake.set_aside.signatures import with_signatures
from forensics_app.intake.spans import tidy


def document(text: str, marked: Iterable[SetAside] = ()) -> Item:
    """`marked` is what the file's own markup shows not to be the writer's."""
    spans = tidy([*marked, *plain_quotes(text)])
    if any(span.reason in (EARLIER, FORWARD) for span in spans):
        return Item(text, set_aside=with_signatures(text, spans, frozenset()))
    added = (SetAside(x.start, x.end, ADDED) for x in lines_of(text) if is_device_line(x.words))
    return Item(text, set_aside=tidy([*spans, *added]))
