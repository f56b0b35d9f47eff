"""Microsoft Teams' chats and channels, as Microsoft Graph gives them."""

from forensics_app.intake.readers.html_text import element_text, parse_html
from forensics_app.intake.readers.json_records import Record
from forensics_app.intake.readers.platforms.json_exports import field, json_reader, kind
from forensics_app.intake.readers.platforms.messages import ChatMessage, user_id
from forensics_app.intake.records import SetAside
from forensics_app.intake.set_aside.chat_notices import AUTOMATIC, SYSTEM


def _message(record: Record, _: Record) -> ChatMessage:
    text, marked = field(record, "body", "content"), tuple[SetAside, ...]()
    if kind(record, "body", "contentType") == "html":
        text, marked = element_text(parse_html(text), spaced=False).finish()
    reason = None if kind(record, "messageType") == "message" else SYSTEM
    return ChatMessage(
        text,
        field(record, "from", "user", "displayName"),
        user_id("teams", field(record, "from", "user", "id")),
        field(record, "createdDateTime"),
        AUTOMATIC if field(record, "from", "application", "id") else reason,
        marked,
    )


READER = json_reader("teams", "Teams JSON", {"messageType from body createdDateTime": _message})
