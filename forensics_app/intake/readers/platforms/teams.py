"""Microsoft Teams' chats and channels, as Microsoft Graph gives them."""

from forensics_app.intake.readers.html_text import element_text, parse_html
from forensics_app.intake.readers.platforms.json_exports import Record, field, json_reader
from forensics_app.intake.readers.platforms.messages import Message, user_id
from forensics_app.intake.records import SetAside
from forensics_app.intake.set_aside.chat_notices import SYSTEM


def _message(record: Record, _: Record) -> Message:
    text, marked = field(record, "body", "content"), tuple[SetAside, ...]()
    if field(record, "body", "contentType") == "html":
        text, marked = element_text(parse_html(text), spaced=False).finish()
    return Message(
        text,
        field(record, "from", "user", "displayName"),
        user_id("teams", field(record, "from", "user", "id")),
        field(record, "createdDateTime"),
        None if record["messageType"] == "message" else SYSTEM,
        marked,
        by_bot=bool(field(record, "from", "application", "id")),
    )


READER = json_reader("teams", "Teams JSON", {"messageType from body createdDateTime": _message})
