"""The archive of an account on X, formerly Twitter: its posts and direct messages."""

import html
import re
from collections.abc import Iterator

from analysis.errors import PenmarkError
from forensics_app.intake.files.file import Export, File, Reader
from forensics_app.intake.patterns import lazy_pattern
from forensics_app.intake.readers.json_records import Record
from forensics_app.intake.readers.platforms.json_exports import Shapes, field, messages
from forensics_app.intake.readers.platforms.messages import (
    MENTION,
    ChatMessage,
    chat_items,
    spans_of,
    user_id,
)
from forensics_app.intake.records import Item
from forensics_app.intake.set_aside.quotations import FORWARD
from forensics_app.intake.tables.site_dumps import RETWEET

_WRITTEN = r"(?:(?:deleted.|community.|note.)?tweets?|direct.messages?(?:.group)?)"
_UNWRITTEN = rf"(?!{_WRITTEN}(?:-part\d+)?\.js$)"
_EXPORT = Export(r"data/[^/]+", rf"[^/]+\.html|assets/.*|data/{_UNWRITTEN}.*", one_account=True)
_DATA_FOLDER = Export(r"[^/]+", rf"{_UNWRITTEN}[^/]+\.js|\w+_media/.*", one_account=True)
_PART = lazy_pattern(r"window\.YTD\.(\w+)\.part")
_REPLIED_TO = lazy_pattern(r"\A(?:@\w+ )+")  # the site puts them there
_SHORT_LINK = lazy_pattern(r"https?://t\.co/\w+")


def _message(escaped: str, date: str, sender: str = "") -> ChatMessage:
    text = html.unescape(escaped)
    marked = (*spans_of(_REPLIED_TO, text, MENTION), *spans_of(_SHORT_LINK, text, "shortened link"))
    reason = FORWARD if RETWEET.match(text) else None
    return ChatMessage(text, "", user_id("x", sender), date, reason, marked, by_owner=not sender)


def _account(record: Record, _: Record) -> ChatMessage:
    return ChatMessage(
        "", field(record, "username"), user_id("x", record["accountId"]), by_owner=True
    )


_SHAPES: Shapes = {
    "accountId username": _account,
    "full_text": lambda post, _: _message(field(post, "full_text"), field(post, "created_at")),
    "noteTweetId": lambda post, _: _message(field(post, "core", "text"), field(post, "createdAt")),
    "senderId text": lambda sent, _: _message(
        field(sent, "text"), field(sent, "createdAt"), field(sent, "senderId")
    ),
}


def _read(file: File) -> Iterator[Item]:
    part = _PART.match(file.head)
    if not (part and re.fullmatch(f"account|{_WRITTEN}", part[1])):
        raise PenmarkError(
            "this part of an X archive holds none of its owner's words. Leave it out."
        )
    return chat_items(messages(file, _SHAPES), file, _EXPORT, _DATA_FOLDER)


READER = Reader("x", "X archive", lambda file: _PART.match(file.head) is not None, _read)
