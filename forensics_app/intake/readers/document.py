"""A whole file as one writing. It may be a mail that somebody pasted or printed."""

import re
from collections.abc import Iterable
from dataclasses import replace

from analysis.errors import PenmarkError
from forensics_app.intake.authors.speakers import conversation, pasted_conversation
from forensics_app.intake.lines import lines_of
from forensics_app.intake.readers.html_text import FURNITURE
from forensics_app.intake.records import Item, SetAside
from forensics_app.intake.remedies import ONE_WRITER
from forensics_app.intake.set_aside.mail_footers import ADDED, is_device_line
from forensics_app.intake.set_aside.quotations import EARLIER, FORWARD, plain_quotes
from forensics_app.intake.set_aside.signatures import with_signatures
from forensics_app.intake.spans import tidy

_NAMES_SHOWN = 4
_SENTENCE = re.compile(r"(?:\w\S* ){4}\S*[.!?:](?:\s|$)")


def check_one_writer(item: Item) -> None:
    """Refuse a document that is a conversation. One that only quotes some turns is a letter."""
    # A page may keep each message's time or name in what looks like a footer.
    others = tuple(span for span in item.set_aside if span.reason != FURNITURE)
    found = conversation(item) or conversation(replace(item, set_aside=others))
    if not found:
        return
    introduced = _SENTENCE.search(item.text, max(found.start - 500, 0), found.start)
    quoted = introduced and pasted_conversation(item)
    if not quoted or 2 * (found.end - found.start) > len(item.text):
        raise PenmarkError(
            f"it reads as {found.turns:,} turns by several people "
            f"({', '.join(found.names[:_NAMES_SHOWN])}), in a layout that is not known, so it "
            "cannot go to one writer. Export the chat as JSON, or put its messages in a table with "
            "an author and a text column.",
            ONE_WRITER,
        )


def document(text: str, marked: Iterable[SetAside] = ()) -> Item:
    """`marked` is what the file's own markup shows not to be the writer's."""
    spans = tidy([*marked, *plain_quotes(text)])
    if any(span.reason in (EARLIER, FORWARD) for span in spans):
        return Item(text, set_aside=with_signatures(text, spans, frozenset()))
    added = (SetAside(x.start, x.end, ADDED) for x in lines_of(text) if is_device_line(x.words))
    return Item(text, set_aside=tidy([*spans, *added]))
