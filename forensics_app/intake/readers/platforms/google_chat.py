"""Google Chat, from Google Takeout."""

from forensics_app.intake.files.file import Export
from forensics_app.intake.readers.json_records import Record
from forensics_app.intake.readers.platforms.json_exports import field, json_reader, kind
from forensics_app.intake.readers.platforms.messages import ChatMessage
from forensics_app.intake.set_aside.chat_notices import SYSTEM

_EXPORT = Export(
    r"(?:Google Chat/[^/]+/[^/]+/)?messages\.json",
    r"archive_browser\.html|group_info\.json|File-[^/]+|Google Chat/(?!.*/messages\.json$).*",
)
_EVENTS = {"membership_changed", "room_updated", "group_retention_settings_updated"}


def _message(record: Record, _: Record) -> ChatMessage:
    event = any(_EVENTS & note.keys() for note in record.get("annotations") or ())
    return ChatMessage(
        field(record, "text"),
        field(record, "creator", "name"),
        field(record, "creator", "email").lower(),
        field(record, "created_date") or field(record, "updated_date"),
        SYSTEM if event else None,
        by_bot=kind(record, "creator", "user_type") == "bot",
    )


READER = json_reader(
    "google-chat",
    "Google Chat JSON",
    {"creator created_date": _message, "creator updated_date": _message},
    _EXPORT,
    landmark="user_type",
)
