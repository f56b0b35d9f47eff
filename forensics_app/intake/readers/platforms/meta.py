"""The messages in Facebook's and Instagram's "Download your information", in JSON or HTML."""

import re
from collections.abc import Iterator
from typing import Any

from forensics_app.intake.files.file import Export, File
from forensics_app.intake.patterns import lazy_pattern
from forensics_app.intake.readers.json_records import Record
from forensics_app.intake.readers.platforms import html_exports as html
from forensics_app.intake.readers.platforms.json_exports import field, json_reader
from forensics_app.intake.readers.platforms.messages import ChatMessage, spans_of
from forensics_app.intake.readers.web_page import page_source
from forensics_app.intake.set_aside.chat_notices import REACTION, SYSTEM
from forensics_app.intake.tables.site_dumps import ungarbled

_THREAD = r"message_\d+\.(?:json|html)"
_EXPORT = Export(
    rf"(?:your_\w+/)?messages/\w+/[^/]+/{_THREAD}",
    rf"(?!.*/{_THREAD}$)(?:(?:your_\w+|messages|media|files)/.*|.*/no-data\.txt"
    r"|.*\.(?:html|json|jpg|png|gif|webp|heic|mp4|m4a|aac|srt))",
)
_ONE_THREAD = Export(_THREAD, r"(?:photos|videos|gifs|audio|files)/.*")
# The classes of a message and its parts, today's and those used until 2022.
_CARD, _SENDER = ("_a6-g", "_2lej"), ("_a6-h", "_2lel")
_BODY, _DATE = ("_a6-p", "_2let"), ("_a6-o", "_2lem")
_SECTION_NOTE = "_a70f"  # on the pages that list posts, friends or logins in the same boxes
_EDITED = lazy_pattern(r" \(edited\)$")
_REACTION = lazy_pattern(r"(?:.{1,40} )?(?:[Ll]iked a message|[Rr]eacted \S+ to your message) ?")
_NOTICE = lazy_pattern(
    r"(?:(?-i:You|[^\sa-z]\S*(?: [^\sa-z]\S*){0,3}|(?=\S{0,30}[._\d])\S++) "
    r"(?:sent (?:an attachment|a (?:photo|video|link|sticker|GIF|voice message|(?:live )?location))"
    r"|shared a (?:story|post|reel)|unsent a message|(?:un)?pinned a message|left the group"
    r"|(?:added|removed) .+ (?:to|from) the group|(?:named|created) the group.*|created a poll.*"
    r"|(?:set|cleared) (?:the|your|his|her|their)(?: own)? (?:nickname|emoji|quick reaction).*"
    r"|changed the (?:group (?:photo|name)|(?:chat )?(?:theme|colou?rs)).*|voted for .* poll.*"
    r"|(?:started|joined|missed) (?:an?|the|your) (?:\w+ )?(?:call|video chat)(?: from .*)?"
    r"|waved (?:at|hello).*)|You are now connected on Messenger|(?:The )?(?:video|audio) (?:chat"
    r"|call) ended|You can now (?:call|message) .* each other.*|This poll is no longer available"
    r")\.?",
    re.IGNORECASE,
)


def _message(
    text: str, name: str, date: str, event: bool = False, shared: bool = False
) -> ChatMessage:
    # In any language, what stands in for a shared post is a sentence that opens with the sender.
    stand_in = shared and text.endswith(".") and text.split()[:1] == name.split()[:1]
    reason = SYSTEM if event or stand_in or _NOTICE.fullmatch(text) else None
    reason = REACTION if _REACTION.fullmatch(text) else reason
    return ChatMessage(text, name, "", date, reason, spans_of(_EDITED, text, SYSTEM))


def _record(record: Record, thread: Record) -> ChatMessage:
    name = field(record, "sender_name")
    # The export has no ids, so two members of one name cannot be told apart.
    if sum(field(member, "name") == name for member in thread.get("participants") or ()) > 1:
        name = ""
    event = bool(record.keys() & {"call_duration", "users"} or record.get("is_unsent"))
    event = event or field(record, "type") not in ("", "Generic", "Share")
    text, date = ungarbled(field(record, "content")), field(record, "timestamp_ms")
    return _message(text, ungarbled(name), date, event, "share" in record)


def _encrypted_chat_record(record: Record, _: Record) -> ChatMessage:
    text, name, date = (field(record, key) for key in ("text", "senderName", "timestamp"))
    return _message(text, name, date, bool(record["isUnsent"]))


def _page(root: Any) -> Iterator[ChatMessage]:
    for card in html.of_class(root, *_CARD):
        body = html.first(card, *_BODY)
        if body is None or html.of_class(card, *_CARD):
            continue
        for reactions in body.findall(".//ul"):
            reactions.clear(keep_tail=True)
        # The text is the second of a row of boxes. What was shared or attached follows it.
        boxes = body.findall("div/div")
        text, _ = html.typed_text(boxes[1] if len(boxes) > 1 else body)
        name, date = (html.words_of(html.first(card, *part)) for part in (_SENDER, _DATE))
        yield _message(text, name, date, shared=any(map(html.words_of, boxes[2:])))


def _is_page(file: File) -> bool:
    source = page_source(file)
    classes = (f'[" ](?:{"|".join(part)})[" ]' for part in (_CARD, _SENDER, _BODY))
    thread = re.search(f"{_THREAD}$", file.source) or _SECTION_NOTE not in source
    return bool(thread) and all(re.search(pattern, source) for pattern in classes)


JSON = json_reader(
    "meta",
    "Facebook or Instagram JSON",
    {"sender_name timestamp_ms": _record, "senderName timestamp isUnsent": _encrypted_chat_record},
    _EXPORT,
    _ONE_THREAD,
)
HTML = html.html_reader(
    "meta-html", "Facebook or Instagram HTML", _is_page, _page, _EXPORT, _ONE_THREAD
)
