"""Telegram Desktop's exports of one chat or a whole account, in JSON or HTML."""

from collections.abc import Iterator
from typing import Any

from forensics_app.intake.files.file import Export, File
from forensics_app.intake.readers.json_records import Record
from forensics_app.intake.readers.platforms import html_exports as html
from forensics_app.intake.readers.platforms.json_exports import field, json_reader, kind
from forensics_app.intake.readers.platforms.messages import ChatMessage, user_id
from forensics_app.intake.readers.text_builder import TextBuilder
from forensics_app.intake.set_aside.chat_notices import AUTOMATIC, SYSTEM
from forensics_app.intake.set_aside.quotations import FORWARD, QUOTATION

_EXPORT = Export(
    r"(?:chats/chat_\d+/)?[^/]+",
    r"export_results\.html|(?:chats/chat_\d+/)?(?:css|js|images|lists|photos|files|contacts"
    r"|stickers|stories|profile_pictures|video_files|voice_messages|round_video_messages)/.*",
)


def _record(record: Record, chat: Record) -> ChatMessage:
    text = TextBuilder()
    for run in record["text"] if isinstance(record["text"], list) else [record["text"]]:
        with text.aside(QUOTATION if field(run, "type").endswith("blockquote") else None):
            text.write(field(run, "text") or field(run))
    name, user = field(record, "from"), field(record, "from_id").removeprefix("user")
    if user and (signed := field(record, "author")):  # one of the people who run a channel
        name, user = f"{name} ({signed})", f"{user}/{signed}"
    reason = (
        SYSTEM if kind(record, "type") != "message" else AUTOMATIC if "via_bot" in record else None
    )
    # The key is there, with no name, when the first writer has deleted their account.
    if record.keys() & {"forwarded_from", "saved_from"}:
        reason = FORWARD
    bot = field(chat, "type") == "bot_chat" and user == field(chat, "id")
    bot = bot or ("inline_bot_buttons" in record and not reason and user.isdigit())
    words, marked = text.finish()
    date = field(record, "date")
    return ChatMessage(words, name, user_id("telegram", user), date, reason, marked, by_bot=bot)


def _page(root: Any) -> Iterator[ChatMessage]:
    name, through_bot = "", False
    for message in html.of_class(root, "message"):
        body, classes = html.first(message, "body", axis="./"), message.get("class").split()
        if "service" in classes:
            continue
        # A message that follows another by the same person does not name them again.
        if (sender := html.first(body, "from_name", axis="./")) is not None:
            name, through_bot = sender.text or "", "via @" in html.words_of(sender)
        elif "joined" not in classes:
            name = ""
        name = name.partition(" via @")[0]
        signed = html.words_of(html.first(body, "signature", axis="./")).strip()
        forwarded = html.first(body, "forwarded") is not None
        reason = FORWARD if forwarded else AUTOMATIC if through_bot else None
        text, marked = html.typed_text(html.first(body, "text", axis=".//" if forwarded else "./"))
        stamp = html.first(body, "date", axis="./")
        date = "" if stamp is None else stamp.get("title", "").replace(" UTC", " ")
        writer = f"{name} ({signed})" if signed else name
        yield ChatMessage(text, writer, "", date, reason, marked)


def _is_page(file: File) -> bool:
    return "page_wrap" in file.head and 'class="history"' in file.head


JSON = json_reader(
    "telegram", "Telegram JSON", {"id type date text": _record}, _EXPORT, landmark="from_id"
)
HTML = html.html_reader("telegram-html", "Telegram HTML", _is_page, _page, _EXPORT)
