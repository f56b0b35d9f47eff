"""WhatsApp's exported chats, from Android and iPhone, in any locale."""

import re
from collections.abc import Iterator

from forensics_app.intake.files.file import File, Reader
from forensics_app.intake.lines import UNSEEN, UNSEEN_MARKS, lines_of
from forensics_app.intake.patterns import lazy_pattern
from forensics_app.intake.readers.platforms.messages import ChatMessage, chat_items
from forensics_app.intake.readers.platforms.text_exports import entries
from forensics_app.intake.records import Item, SetAside
from forensics_app.intake.set_aside.chat_notices import SYSTEM, is_event, notices
from forensics_app.intake.tables.dates import EAST_ASIAN_DATE

_NUMERIC_DATE = rf"\d{{1,4}}[{UNSEEN_MARKS}]?[./-] ?\d\d?[{UNSEEN_MARKS}]?[./-] ?\d{{1,4}}"
_NAMED_MONTH = r"(?:\d\d?\.? (?:de )?\w{3,9}\.?(?: de)?|[A-Z][a-z]{2,8} \d\d?,) \d{4}"
_DATE = rf"(?P<date>{_NUMERIC_DATE}|{_NAMED_MONTH}|{EAST_ASIAN_DATE})\.?"
_CLOCK = r"\d\d?(?:[:.]| h )\d\d(?:[:.]\d\d)?"
# Words around the clock are the locale's: "PM", "p. m.", "klo", "下午", "in the evening".
_TIME = rf"[^\d\n\]]{{0,12}}{_CLOCK}[^\d\n\]–-]{{0,18}}?"
_STAMPS = tuple(
    lazy_pattern(rf"(?m)^[{UNSEEN_MARKS}]*{stamp}")
    for stamp in (
        rf"{_DATE}[,،\s]{_TIME} [-–] ",  # Android
        rf"\[{_DATE}[,،\s]{_TIME}\] ",  # iPhone
        rf"\[{_TIME}, {_DATE}\] ",  # copied from the desktop program
        rf"\[(?P<date>\d\d?[./-]\d\d?)\.?,? {_TIME}\] ",  # copied on a phone
        rf"{_DATE},? {_CLOCK}(?:\s[AP]M)?: ",  # early iPhones
    )
)
_SPEAKER = lazy_pattern(r"([^\n:]{1,80}):(?: |(?=\r?\n)|$)")
_ATTACHED = lazy_pattern(r"(?m)<[^<>:\n]+: ([^<>\n]+\.\w+)>|^\u200e?(\S[^\n]*\.\w+) \([^()\n]+\)")
_TITLE_LINES = 3


def _first_stamp(text: str) -> re.Match[str] | None:
    found = filter(None, (stamp.search(text) for stamp in _STAMPS))
    return min(found, key=lambda stamp: stamp.start(), default=None)


def _message(entry: str, date: str, iphone: bool) -> ChatMessage:
    speaker = _SPEAKER.match(entry)
    if not speaker or is_event(speaker[1]):
        return ChatMessage(entry, date=date, reason=SYSTEM)
    text = entry[speaker.end() :]
    name = " ".join(speaker[1].translate(UNSEEN).split()).removeprefix("~ ")
    number = name if re.fullmatch(r"\+[\d ()\u2011-]+", name) else ""
    marked = notices(text, iphone)
    if (pasted := _first_stamp(text)) and _SPEAKER.match(text, pasted.end()):
        marked += (SetAside(pasted.start(), len(text), "pasted from another chat"),)
    return ChatMessage(text, name, number, date, marked=marked)


def _attached(message: ChatMessage) -> set[str]:
    """The names of the files that came with a message."""
    said = (message.text[span.start : span.end] for span in message.marked if span.reason == SYSTEM)
    return {found[1] or found[2] for notice in said for found in _ATTACHED.finditer(notice)}


def _read(file: File) -> Iterator[Item]:
    text = file.text if "\n" in file.text else file.text.replace("\r", "\n")
    first = _first_stamp(text)
    if not first:
        return iter(())
    placed = [("line 1", ChatMessage(text[: first.start()].rstrip(), reason=SYSTEM))]
    for place, stamp, entry in entries(text, first.re):
        message = _message(entry, stamp["date"], iphone=first.re.pattern != _STAMPS[0].pattern)
        file.attached |= _attached(message)
        placed.append((place, message))
    return chat_items(placed, file)


def _detect(file: File) -> bool:
    first = _first_stamp(file.head)
    if not first or file.suffix in (".csv", ".tsv"):
        return False
    stamps = list(first.re.finditer(file.head))
    spoken = sum(_SPEAKER.match(file.head, stamp.end()) is not None for stamp in stamps)
    above = len(lines_of(file.head, 0, first.start()))
    # A diary has stamps but few speakers. A letter may quote a chat, but does not open with it.
    opens = above == 0 or (above <= _TITLE_LINES and spoken > above)
    signed = "WhatsApp" in file.source or "end-to-end encrypt" in file.head
    return opens and spoken > 0 and (spoken * 3 >= len(stamps) or signed)


READER = Reader("whatsapp", "WhatsApp chat", _detect, _read)
