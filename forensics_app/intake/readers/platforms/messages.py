"""From any platform's messages to writings. A platform only says what each message is."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from forensics_app.intake.authors.names import UNNAMED
from forensics_app.intake.files.file import Export, File
from forensics_app.intake.lines import UNSEEN
from forensics_app.intake.patterns import lazy_pattern
from forensics_app.intake.records import Item, SetAside
from forensics_app.intake.set_aside.chat_notices import AUTOMATIC, REACTION, SYSTEM, is_reaction
from forensics_app.intake.set_aside.quotations import QUOTATION, plain_quotes
from forensics_app.intake.set_aside.sign_offs import chat_sign_off
from forensics_app.intake.spans import tidy, whole
from forensics_app.intake.tables.dates import iso_dates

MENTION = "mention"

_QUOTED_TO_THE_END = lazy_pattern(r"(?ms)^>>> .*")
# Platforms show everyone who has left under one name.
_DEPARTED = lazy_pattern(
    r"(?i)deleted[ _](?:user|account)(?:#0+)?|(?:facebook|instagram|unknown)[ -](?:user|nutzer)"
    r"|(?:utilisateur|usuario|usuário|utente) (?:de |do |di )?(?:facebook|instagram)|unknown"
)


@dataclass(frozen=True, slots=True)
class ChatMessage:
    """One message as its platform describes it. One with no text only gives a user's name."""

    text: str
    name: str = ""
    user: str = ""  # the platform's id, as `user_id` spells it, or a phone number or address
    date: str = ""
    reason: str | None = None  # why none of it is its sender's own words
    marked: tuple[SetAside, ...] = ()  # the stretches that are not
    by_owner: bool = False  # sent from the exported phone or account
    by_bot: bool = False  # as is all else from this user


Placed = tuple[str, ChatMessage]  # with its place in the file


def user_id(platform: str, user: object) -> str:
    """An id with its platform before it, as in "slack:U01", since ids recur across platforms."""
    return f"{platform}:{user}" if user else ""


def spans_of(pattern: re.Pattern[str], text: str, reason: str) -> tuple[SetAside, ...]:
    """Set aside each match of a pattern."""
    return tuple(SetAside(*found.span(), reason) for found in pattern.finditer(text))


def chat_items(messages: Iterable[Placed], file: File, *exports: Export) -> Iterator[Item]:
    """A chat's messages as writings, each under its sender.

    `exports` are the layouts that the file may have come in, the most complete first.
    """
    placed = list(messages)
    file.chat = True
    file.export = next((one for one in exports if one.folder_of(file.source)), None)
    for _, message in placed:
        _note_sender(message, file)
    dates = iso_dates((_plain(message.date) for _, message in placed), file.remarks)
    # Bots, and those who only joined, are no writers.
    writers = {_name(one) for _, one in placed if _reason(one) not in (SYSTEM, AUTOMATIC)}
    for number, (place, message) in enumerate(placed):
        if number % 2000 == 0:
            file.advance(number / len(placed))
        name = _name(message)
        author = name if name and name in writers else None
        spans = _set_aside(message, name, file)
        address = (author and message.user) or None
        date = dates[_plain(message.date)] or None
        yield Item(message.text, place, spans, author, address, date=date)


def _plain(value: str) -> str:
    return " ".join(value.translate(UNSEEN).split())


def _name(message: ChatMessage) -> str:
    name = _plain(message.name)
    return message.user if not name or _DEPARTED.fullmatch(name) else name


def _note_sender(message: ChatMessage, file: File) -> None:
    if message.user and (name := _name(message)) != message.user:
        file.names[message.user, name] += 1
    if message.user and message.by_bot:
        file.bots.add(message.user)
    if message.by_owner:
        file.owner = message.user or file.owner
        file.owned |= not _name(message)


def _reason(message: ChatMessage) -> str | None:
    if message.by_bot:
        return AUTOMATIC
    return message.reason or (REACTION if is_reaction(message.text) else None)


def _set_aside(message: ChatMessage, name: str, file: File) -> tuple[SetAside, ...]:
    text = message.text
    if reason := _reason(message):
        return whole(text, reason)
    if not (name or message.by_owner or (file.options.questioned and not file.owned)):
        return whole(text, UNNAMED)
    quoted = (*spans_of(_QUOTED_TO_THE_END, text, QUOTATION), *plain_quotes(text))
    signer = file.options.author if not name else None if name == message.user else name
    return chat_sign_off(text, tidy([*message.marked, *quoted]), signer)
