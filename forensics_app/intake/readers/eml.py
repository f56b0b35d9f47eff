"""A mail in MIME form: an .eml, a message in a maildir, or Apple's .emlx."""

import email
import re
from collections.abc import Iterator
from email.errors import CloseBoundaryNotFoundDefect, StartBoundaryNotFoundDefect
from email.header import decode_header
from email.message import Message
from email.utils import parsedate_to_datetime

from analysis.errors import PenmarkError
from forensics_app.intake.files.file import File, Reader, decode
from forensics_app.intake.readers.mail import ENCRYPTED, is_automatic_subject, mail_item, sender_of
from forensics_app.intake.records import Item

_HEADERS = re.compile(r"(?:\d+ *\r?\n)?((?:[!-9;-~]+:.*\n(?:[ \t].*\n)*)+)")
_TRANSPORT = {"received", "message-id", "mime-version", "return-path", "delivered-to"}
_ENCRYPTED_TYPES = ("multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime")
_SAME_MARKS = ((b"<blockquote", b"\n>"), (b"gmail_signature", b"\n--"))
_CUT = (CloseBoundaryNotFoundDefect, StartBoundaryNotFoundDefect)
# Mail programs write the wider character set under the narrower one's name.
_MEANT = {"iso-8859-1": "cp1252", "gb2312": "gb18030", "ks_c_5601-1987": "cp949"}


def parse(data: bytes, file: File, place: str = "") -> tuple[Item, int]:
    """A mail, and how many attachments it has."""
    message = email.message_from_bytes(data)
    if not message.keys():
        raise PenmarkError("it has no mail headers. If it is plain text, name it .txt.")
    if message.get_content_type() in _ENCRYPTED_TYPES:
        raise PenmarkError(ENCRYPTED)
    if any(isinstance(defect, _CUT) for defect in message.defects):
        raise PenmarkError("the mail is cut off before its end. Obtain a whole copy.")
    parts = list(_shown(message))
    bodies = [
        (_body(part, file), part.get_content_subtype() == "html")
        for part in parts
        if _is_body(part)
    ]
    automatic = (
        str(message.get("Auto-Submitted", "no")).strip().lower() != "no"
        or message.get_content_type() == "multipart/report"
        or "X-Autoreply" in message
        or is_automatic_subject(str(message.get("Subject", "")))
    )
    item = mail_item(bodies, sender_of(_sender(message, file)), _date(message), automatic, place)
    return item, len(parts) - len(bodies)


def _is_body(part: Message) -> bool:
    attached = part.get_content_disposition() == "attachment" or part.get_filename()
    return part.get_content_type() in ("text/plain", "text/html") and not attached


def _shown(part: Message) -> Iterator[Message]:
    """The parts that a reader is shown."""
    if part.get_content_maintype() != "multipart" or not part.is_multipart():
        yield part
        return
    children = [list(_shown(child)) for child in part.get_payload() if isinstance(child, Message)]
    if part.get_content_subtype() == "alternative":
        children = _best_alternative(children)
    for child in children:
        yield from child


def _best_alternative(alternatives: list[list[Message]]) -> list[list[Message]]:
    """The plainest with any text, unless only the richest shows whose words are whose."""
    bodies = [b"\n".join(_bytes(part) for part in one if _is_body(part)) for one in alternatives]
    filled = [at for at, body in enumerate(bodies) if body.strip()]
    if not filled:
        return []
    plain, rich = b"\n" + bodies[filled[0]], bodies[filled[-1]]
    unmarked = any(in_html in rich and in_plain not in plain for in_html, in_plain in _SAME_MARKS)
    return [alternatives[filled[-1 if unmarked else 0]]]


def _bytes(part: Message) -> bytes:
    payload = part.get_payload(decode=True)
    return payload if isinstance(payload, bytes) else b""


def _as_declared(data: bytes, charset: str | None, file: File) -> str:
    try:
        return data.decode(_MEANT.get(charset or "", charset) or "ascii")
    except (LookupError, UnicodeError):  # it declares nothing usable, so it is like any text file
        return decode(data, file.options.encoding)


def _body(part: Message, file: File) -> str:
    text = _as_declared(_bytes(part), part.get_content_charset(), file).removeprefix("\ufeff")
    if not re.search(r'(?i)format="?flowed', str(part.get("Content-Type"))):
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


def _sender(message: Message, file: File) -> str:
    raw = next((value for key, value in message.raw_items() if key.lower() == "from"), "")
    header = _as_declared(raw.encode("ascii", "surrogateescape"), "utf-8", file)
    if not header.isascii():
        return header
    return "".join(
        piece if isinstance(piece, str) else _as_declared(piece, charset, file)
        for piece, charset in decode_header(header)
    )


def _date(message: Message) -> str | None:
    stated = str(message.get("Date") or message.get("Sent", "")).strip()
    try:
        return parsedate_to_datetime(stated).isoformat()
    except (ValueError, OverflowError):
        return stated or None


def mail_bytes(file: File) -> bytes:
    """Mail that was saved from an editor may be in UTF-16, or have an old Mac's line ends."""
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


def _detect(file: File) -> bool:
    if file.suffix in (".eml", ".emlx"):
        return True
    found = _HEADERS.match(file.head)
    headers = found[1] if found else ""
    names = {name.lower() for name in re.findall(r"(?m)^([^\s:]+):", headers)}
    if "from" not in names:
        return len(names & _TRANSPORT) > 1
    # A note may open with "From: a friend". A mail has an address there, and headers to match.
    addressed = "date" in names and re.search(r"(?im)^from:.*@", headers)
    saved_by_outlook = {"sent", "subject"} <= names and re.search(r"(?im)^sent:.*\d:\d\d", headers)
    in_maildir = re.search(r"/(cur|new)/[^/]+$", file.source)
    return bool(names & _TRANSPORT or addressed or saved_by_outlook or in_maildir)


READER = Reader("eml", _detect, _read, mail=True)
