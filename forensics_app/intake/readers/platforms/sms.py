"""The XML of SMS Backup & Restore. It names the senders of received messages, but not the owner."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.parsers import expat

from analysis.errors import PenmarkError
from forensics_app.intake.authors.names import UNNAMED, address_key
from forensics_app.intake.files.file import File, Reader
from forensics_app.intake.patterns import lazy_pattern
from forensics_app.intake.records import Item
from forensics_app.intake.set_aside.chat_notices import REACTION, is_reaction
from forensics_app.intake.set_aside.sign_offs import chat_sign_off
from forensics_app.intake.spans import whole
from forensics_app.intake.tables.dates import iso_date

_RECEIVED = "1"
_OWNERS = {"2", "3", "4", "5", "6"}  # sent, draft, outbox, failed, queued
_FROM = "137"
_ABSENT = ("", "null", "(Unknown)", "insert-address-token")
# The app writes an emoji as two references to its UTF-16 halves, which XML forbids.
_HALVES = lazy_pattern(r"(?:&#5[5-7]\d{3};)+")
_TEXT_ATTRIBUTE = lazy_pattern(r' (?:body|text)="[^"]*\n[^"]*"')
_CONTROL = lazy_pattern(r"&#(?:[0-8]|1[1-24-9]|2\d|3[01]);")


@dataclass
class _Stored:
    fields: dict[str, str]
    texts: list[str] = field(default_factory=list)
    sender: str = ""


def _joined(references: re.Match[str]) -> str:
    halves = "".join(chr(int(number)) for number in re.findall(r"\d+", references[0]))
    return halves.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _well_formed(xml: str) -> str:
    xml = _CONTROL.sub("\ufffd", _HALVES.sub(_joined, xml.lstrip()))
    # A parser would turn a bare line break inside an attribute into a space.
    return _TEXT_ATTRIBUTE.sub(lambda found: re.sub(r"\r?\n", "&#10;", found[0]), xml)


def _refuse_entities(*declaration: object) -> None:
    raise PenmarkError("it declares XML entities, which no backup does. Export it again.")


def _messages(file: File) -> list[_Stored]:
    messages: list[_Stored] = []

    def start(tag: str, fields: dict[str, str]) -> None:
        if tag == "sms":
            messages.append(_Stored(fields, [fields.get("body", "")], fields.get("address", "")))
        elif tag == "mms":
            address = fields.get("address", "")
            messages.append(_Stored(fields, sender="" if "~" in address else address))
        elif tag == "part" and fields.get("ct") == "text/plain" and fields.get("text") != "null":
            messages[-1].texts.append(fields.get("text", ""))
        elif (
            tag == "addr"
            and fields.get("type") == _FROM
            and fields.get("address", "") not in _ABSENT
        ):
            messages[-1].sender = fields["address"]

    parser = expat.ParserCreate()
    parser.StartElementHandler = start
    parser.EntityDeclHandler = _refuse_entities
    parser.Parse(_well_formed(file.text), True)
    return messages


def _read(file: File) -> Iterator[Item]:
    messages = _messages(file)
    # A group message lists every member's name, so names are learnt from messages between two.
    contacts = {
        address_key(fields.get("address", "")): fields["contact_name"].strip()
        for fields in (message.fields for message in messages)
        if fields.get("contact_name", "") not in _ABSENT and "~" not in fields.get("address", "")
    }
    for number, message in enumerate(messages, 1):
        if number % 2000 == 0:
            file.advance(number / len(messages))
        text = "\n".join(part for part in message.texts if part)
        place = f"message {number}"
        date = iso_date(message.fields.get("date", "")) or None
        box = message.fields.get("msg_box") or message.fields.get("type")
        address = None if box in _OWNERS else message.sender
        author = contacts.get(address_key(address), address) if address else None
        if is_reaction(text):
            spans = whole(text, REACTION)
        elif box not in _OWNERS and not (box == _RECEIVED and author):
            spans = whole(text, UNNAMED)
        else:
            spans = chat_sign_off(text, (), author or file.options.author)
        file.owned |= box in _OWNERS
        yield Item(text, place, spans, author, address or None, date=date)


def _detect(file: File) -> bool:
    return file.head.startswith("<") and re.search(r"<smses[\s>]", file.head) is not None


READER = Reader("sms", "SMS backup", _detect, _read)
