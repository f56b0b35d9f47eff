"""A mail in MIME form: an .eml, a message in a maildir, or Apple's .emlx."""

import re
from collections.abc import Iterator
from email.errors import CloseBoundaryNotFoundDefect, StartBoundaryNotFoundDefect
from email.message import Message
from email.utils import parsedate_to_datetime
from typing import NamedTuple

from analysis.errors import PenmarkError
from forensics_app.intake.files.file import File, Reader
from forensics_app.intake.patterns import lazy_pattern
from forensics_app.intake.readers.mail import ENCRYPTED, mail_item, prefers_html
from forensics_app.intake.readers.mail_debris import without_debris
from forensics_app.intake.readers.mail_headers import is_automatic, sender
from forensics_app.intake.readers.mime import parse_mime
from forensics_app.intake.records import Item

_HEADERS = lazy_pattern(r"(?:\d+ *\r?\n)?((?:[!-9;-~]+:.*\n(?:[ \t].*\n)*)+)")
_HEADER_NAME = lazy_pattern(r"(?m)^([^\s:]+):")
_YEAR_ONE = lazy_pattern(r" 000\d ")
_FLOWED = lazy_pattern(r'(?i)format="?flowed')
_TRANSPORT = {"received", "message-id", "mime-version", "return-path", "delivered-to"}
_ENCRYPTED_TYPES = ("multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime")
_CUT = (CloseBoundaryNotFoundDefect, StartBoundaryNotFoundDefect)


class _Part(NamedTuple):
    message: Message
    body: bytes | None  # None for an attachment
    is_html: bool


def parse(data: bytes, file: File, place: str = "", recoded: bool = False) -> tuple[Item, int]:
    """A mail, and how many attachments it has.

    A `recoded` one was held as text and is now in UTF-8, whatever its headers say.
    """
    message = parse_mime(data)
    if not len(message):
        raise PenmarkError("it has no mail headers. If it is plain text, name it .txt.")
    if message.get_content_type() in _ENCRYPTED_TYPES:
        raise PenmarkError(ENCRYPTED)
    if any(isinstance(defect, _CUT) for defect in message.defects):
        raise PenmarkError("the mail is cut off before its end. Obtain a whole copy.")
    parts = list(_shown(message))
    bodies = [(_text(one, file, recoded), one.is_html) for one in parts if one.body is not None]
    item = mail_item(bodies, sender(message, file), _date(message), is_automatic(message), place)
    return item, len(parts) - len(bodies)


def _is_attached(part: Message) -> bool:
    labels = f"{part['Content-Type']} {part['Content-Disposition']}".lower()
    if "attachment" not in labels and "name" not in labels:
        return False  # without parsing their parameters, which is slow
    return part.get_content_disposition() == "attachment" or bool(part.get_filename())


def _shown(part: Message) -> Iterator[_Part]:
    """The parts that a reader is shown."""
    kind = part.get_content_type()
    if not (kind.startswith("multipart/") and part.is_multipart()):
        is_body = kind in ("text/plain", "text/html") and not _is_attached(part)
        yield _Part(part, _bytes(part) if is_body else None, kind == "text/html")
        return
    children = [list(_shown(child)) for child in part.get_payload() if isinstance(child, Message)]
    if kind == "multipart/alternative":
        children = _best_alternative(children)
    for child in children:
        yield from child


def _best_alternative(alternatives: list[list[_Part]]) -> list[list[_Part]]:
    """The plainest alternative with any text, unless the richest is nearer to what was typed."""
    bodies = [b"\n".join(x.body for x in one if x.body is not None) for one in alternatives]
    filled = [at for at, body in enumerate(bodies) if body.strip()]
    if not filled:
        return []
    richest = len(filled) > 1 and prefers_html(bodies[filled[0]], bodies[filled[-1]])
    return [alternatives[filled[-1 if richest else 0]]]


def _bytes(part: Message) -> bytes:
    payload = part.get_payload(decode=True)
    return payload if isinstance(payload, bytes) else b""


def _text(shown: _Part, file: File, recoded: bool) -> str:
    part = shown.message
    transfer = str(part["Content-Transfer-Encoding"]).strip().lower() if recoded else ""
    as_stated = not recoded or transfer in ("base64", "quoted-printable")
    text = file.decode(shown.body or b"", part.get_content_charset() if as_stated else "utf-8")
    text = text if shown.is_html else without_debris(text, file)
    if not _FLOWED.search(str(part["Content-Type"])):
        return text
    return _unflowed(text, drop_space=str(part.get_param("delsp")).lower() == "yes")


def _unflowed(text: str, drop_space: bool) -> str:
    """Undo the soft line breaks and the added spaces of RFC 3676, which nobody typed."""
    lines: list[list[str]] = []
    open_depth = None
    for line in text.replace("\r\n", "\n").split("\n"):
        depth = len(line) - len(line.lstrip(">"))
        words = line[depth:].removeprefix(" ")
        flows = words.endswith(" ") and words != "-- "
        if depth != open_depth or words == "-- ":
            lines.append([">" * depth + " " if depth else ""])
        lines[-1].append(words[:-1] if flows and drop_space else words)
        open_depth = depth if flows else None
    return "\n".join(map("".join, lines))


def _date(message: Message) -> str | None:
    stated = str(message.get("Date") or message.get("Sent", "")).strip()
    if _YEAR_ONE.search(stated):  # the library would make 2001 of it
        return None
    try:
        return parsedate_to_datetime(stated).isoformat()
    except (ValueError, OverflowError):
        return stated or None


def mail_bytes(file: File) -> bytes:
    """The file in a form that the parser reads. An editor may have saved UTF-16 or bare CRs."""
    resaved = file.data.startswith((b"\xff\xfe", b"\xfe\xff")) or b"\0" in file.data[:2]
    data = file.text.encode() if resaved else file.data.removeprefix(b"\xef\xbb\xbf")
    return data if b"\n" in data else data.replace(b"\r", b"\n")


def _read(file: File) -> list[Item]:
    data = mail_bytes(file).lstrip()
    if length := re.match(rb"(\d+) *\n", data):  # .emlx: the mail's length, and a plist after it
        data = data[length.end() : length.end() + int(length[1])]
    item, attachments = parse(data, file)
    if attachments and not item.text.strip():
        raise PenmarkError(
            "the mail has attachments but no text. Save them, and add them as files."
        )
    file.remark_on_attachments(attachments)
    return [item]


def has_transport_headers(text: str) -> bool:
    """Whether a text opens with a sender among headers that only a mail program writes."""
    names = _header_names(_headers_of(text))
    return "from" in names and not names.isdisjoint(_TRANSPORT)


def _headers_of(text: str) -> str:
    found = _HEADERS.match(text)
    return found[1] if found else ""


def _header_names(headers: str) -> set[str]:
    return {name.lower() for name in _HEADER_NAME.findall(headers)}


def _detect(file: File) -> bool:
    if file.suffix in (".eml", ".emlx"):
        return True
    headers = _headers_of(file.head)
    names = _header_names(headers)
    if "from" not in names:
        return len(names & _TRANSPORT) > 1
    # A note may open with "From: a friend". A mail has an address there, and headers to match.
    addressed = "date" in names and re.search(r"(?im)^from:.*@", headers)
    saved_by_outlook = {"sent", "subject"} <= names and re.search(r"(?im)^sent:.*\d:\d\d", headers)
    in_maildir = re.search(r"/(cur|new)/[^/]+$", file.source)
    return bool(names & _TRANSPORT or addressed or saved_by_outlook or in_maildir)


READER = Reader("eml", "mail", _detect, _read, mail=True)
