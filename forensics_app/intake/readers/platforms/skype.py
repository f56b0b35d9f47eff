"""The messages.json of a Skype export. Teams for personal use exports the same."""

from forensics_app.intake.files.file import Export
from forensics_app.intake.patterns import lazy_pattern
from forensics_app.intake.readers.html_text import element_text, parse_html
from forensics_app.intake.readers.json_records import Record
from forensics_app.intake.readers.platforms.json_exports import field, json_reader, kind
from forensics_app.intake.readers.platforms.messages import ChatMessage, user_id
from forensics_app.intake.set_aside.chat_notices import SYSTEM
from forensics_app.intake.set_aside.quotations import FORWARD

_EXPORT = Export(r"messages\.json", r"(?:endpoints|invites)\.json|media/.*")
_TYPED = ("text", "richtext", "richtexthtml")
_PERSON, _BOT = "8", "28"  # what an id opens with
_QUOTE = lazy_pattern(r"(?<=<)(/?)quote\b")


def _message(record: Record, _: Record) -> ChatMessage:
    source = _QUOTE.sub(r"\1blockquote", field(record, "content"))
    keeps_spaces = not source.startswith(("<p>", "<div>"))
    body = parse_html(f"<div>{source}</div>")
    text, marked = element_text(body, keeps_spaces, spaced=False).finish()
    network, _colon, user = field(record, "from").rpartition("/")[2].partition(":")
    reason = None if kind(record, "messagetype") in _TYPED and network == _PERSON else SYSTEM
    if "forward" in " ".join(record.get("properties") or ()).lower():
        reason = FORWARD
    name, date = field(record, "displayName"), field(record, "originalarrivaltime")
    return ChatMessage(
        text, name, user_id("skype", user), date, reason, marked, by_bot=network == _BOT
    )


READER = json_reader("skype", "Skype JSON", {"messagetype from content": _message}, _EXPORT)
