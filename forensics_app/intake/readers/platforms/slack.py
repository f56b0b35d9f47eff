"""A Slack workspace's export: a file for each channel and day, and a list of the users."""

import html

from forensics_app.intake.files.file import Export
from forensics_app.intake.patterns import lazy_pattern
from forensics_app.intake.readers.json_records import Record
from forensics_app.intake.readers.platforms.json_exports import field, json_reader
from forensics_app.intake.readers.platforms.messages import MENTION, ChatMessage, spans_of, user_id
from forensics_app.intake.set_aside.chat_notices import AUTOMATIC, SYSTEM

_EXPORT = Export(
    r"[^/]+/\d{4}-\d\d-\d\d\.json|(?:org_)?users\.json",
    r"(?:channels|groups|dms|mpims|users|org_users|integration_logs|canvases|lists|content_flags"
    r"|file_conversations|huddle_transcripts)\.json|__\w+/.*|[^/]+/canvas_in_the_conversation\.json",
)
_TYPED = ("", "thread_broadcast", "reply_broadcast", "me_message", "file_share")
_UPLOADED = lazy_pattern(r"<@[^<>]+> (?:uploaded|shared|mentioned) a file")
_MENTION = lazy_pattern(r"<(?:[@#]|!subteam\^)[^<>]+>")
_BROADCAST = lazy_pattern(r"<!(here|channel|everyone)(?:\|[^<>]*)?>")
_LINK = lazy_pattern(r"<(\w+:[^<>|]*)(?:\|([^<>]*))?>")
_ESCAPE = lazy_pattern(r"&(?:amp|lt|gt);")


def _as_typed(text: str) -> str:
    text = _LINK.sub(lambda link: link[2] or link[1], _BROADCAST.sub(r"@\1", text))
    return _ESCAPE.sub(lambda found: html.unescape(found[0]), text)


def _message(record: Record, _: Record) -> ChatMessage:
    text, user = _as_typed(field(record, "text")), field(record, "user")
    reason = None
    if record.get("bot_id") or user == "USLACKBOT" or field(record, "subtype") == "bot_message":
        reason = AUTOMATIC
    elif field(record, "subtype") not in _TYPED or _UPLOADED.match(text):
        reason = SYSTEM
    name, date = field(record, "user_profile", "real_name"), field(record, "ts")
    return ChatMessage(
        text, name, user_id("slack", user), date, reason, spans_of(_MENTION, text, MENTION)
    )


def _user(record: Record, _: Record) -> ChatMessage:
    name = field(record, "profile", "real_name") or field(record, "real_name") or record["name"]
    return ChatMessage("", name, user_id("slack", record["id"]), by_bot=bool(record["is_bot"]))


READER = json_reader(
    "slack", "Slack JSON", {"type ts text": _message, "id name profile is_bot": _user}, _EXPORT
)
