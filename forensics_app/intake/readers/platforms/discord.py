"""Discord, as DiscordChatExporter saves a channel and as Discord hands over one's own messages."""

from collections.abc import Iterator

from forensics_app.intake.files.file import Export, File, Reader
from forensics_app.intake.patterns import lazy_pattern
from forensics_app.intake.readers.json_records import Record
from forensics_app.intake.readers.platforms.json_exports import field, json_reader, kind
from forensics_app.intake.readers.platforms.messages import (
    MENTION,
    ChatMessage,
    Placed,
    chat_items,
    spans_of,
    user_id,
)
from forensics_app.intake.readers.platforms.table_exports import Cells, TableExport
from forensics_app.intake.readers.platforms.text_exports import entries, log_text
from forensics_app.intake.records import Item
from forensics_app.intake.set_aside.chat_notices import SYSTEM

_CHANNEL = Export(r"[^/]+", r"[^/]+\.(?:json|csv|txt|html)_Files/.*")
_PACKAGE = Export(
    r"[Mm]essages/c?\d+/messages\.\w+",
    r"(?i)README\.txt|(?:account|activit\w+|ads|programs|servers|support_tickets)/.*"
    r"|messages/(?!c?\d+/messages\.).*",
    one_account=True,
)
_DELETED_USERS = "456226577798135808"  # one id for them all
_TYPED = ("default", "reply", "0", "19")
_MENTION = lazy_pattern(r"<(?:@[!&]?|#|t:)\d+(?::\w)?>")
_CUSTOM_EMOJI = lazy_pattern(r"<a?(:\w+:)\d+>")
# CSV and text do not say a message's type, so the exporter's own sentences are known by sight.
_NOTICE = lazy_pattern(
    r"(?:Joined the server|Pinned a message|Started a thread|Left the group|Changed the channel "
    r"(?:icon|name)|Started a call(?: that lasted .*)?|(?:Added|Removed) (?:a recipient|.+ (?:to"
    r"|from) the group))\.|Changed the channel name: .*"
)
_PREAMBLE = lazy_pattern(r"={20,} *\nGuild: ")
_POSTAMBLE = lazy_pattern(r"(?m)^={20,} *\nExported \S+ message")
_STAMP = lazy_pattern(
    r"(?m)(?<=\n\n)\[(?P<date>(?=[^\]\n]{0,30}\d[:.]\d\d)\d[^\]\n]{8,40})\] "
    r"(?P<name>[^\n]{1,80}?)(?: \(pinned\))? *$\n?"
)
_APPENDED = lazy_pattern(
    r"(?ms)^\{(?:Attachments|Embed|Stickers|Reactions|Forwarded Message)\} *$.*"
)


def _message(
    text: str, name: str, user: str, date: str, typed: bool, bot: bool = False
) -> ChatMessage:
    text = _CUSTOM_EMOJI.sub(r"\1", text)
    user = user_id("discord", user != _DELETED_USERS and user)
    reason = None if typed else SYSTEM
    return ChatMessage(
        text, name, user, date, reason, spans_of(_MENTION, text, MENTION), by_bot=bot
    )


def _record(record: Record, _: Record) -> ChatMessage:
    author = record["author"] if isinstance(record["author"], dict) else {}
    name = field(author, "name") or field(author, "username")
    bot = bool(author.get("isBot") or author.get("bot"))
    text, date = field(record, "content"), field(record, "timestamp")
    return _message(text, name, field(author, "id"), date, kind(record, "type") in _TYPED, bot)


def _row(cells: Cells) -> ChatMessage:
    text = cells["content"]
    typed = not _NOTICE.fullmatch(text)
    return _message(text, cells["author"], cells["authorid"], cells["date"], typed)


def _own(text: str, date: str) -> ChatMessage:
    text = _CUSTOM_EMOJI.sub(r"\1", text)
    return ChatMessage(text, date=date, marked=spans_of(_MENTION, text, MENTION), by_owner=True)


def _log(text: str) -> Iterator[Placed]:
    for place, stamp, entry in entries(_POSTAMBLE.split(text)[0], _STAMP):
        words = _APPENDED.sub("", entry).rstrip("\n")
        yield (
            place,
            _message(
                words, stamp["name"], "", stamp["date"], not _NOTICE.fullmatch(words.rstrip())
            ),
        )


def _read_log(file: File) -> Iterator[Item]:
    return chat_items(_log(log_text(file)), file, _CHANNEL)


JSON = json_reader(
    "discord",
    "Discord JSON",
    {"type timestamp content author": _record},
    _CHANNEL,
    landmark="discriminator",
)
TEXT = Reader("discord-text", "Discord text", lambda f: bool(_PREAMBLE.match(f.head)), _read_log)
CSV = TableExport("Discord CSV", ("authorid author date content attachments",), _row, (_CHANNEL,))
OWN_JSON = json_reader(
    "discord-package",
    "Discord data package",
    {
        "ID Timestamp Contents Attachments": lambda r, _: _own(
            field(r, "Contents"), field(r, "Timestamp")
        )
    },
    _PACKAGE,
)
OWN_CSV = TableExport(
    "Discord data package",
    ("id timestamp contents attachments",),
    lambda cells: _own(cells["contents"], cells["timestamp"]),
    (_PACKAGE,),
)
