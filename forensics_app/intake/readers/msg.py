"""An Outlook message."""

import re

from analysis.errors import PenmarkError
from forensics_app.intake.files.file import OLE_SIGNATURE, File, Reader
from forensics_app.intake.readers.mail import ENCRYPTED, is_automatic_subject, mail_item, sender_of
from forensics_app.intake.records import Item

# Property ids from MS-OXPROPS. The sender typed the mail, even if on somebody else's behalf.
_NAMES = (0x0C1A, 0x0042)
_ADDRESSES = (0x5D01, 0x0C1F, 0x5D02, 0x0065)
_SUBMITTED = 0x0039
_AUTOMATIC = re.compile(r"(?i)REPORT\.|IPM\.Note\.Rules\.")


def _read(file: File) -> list[Item]:
    from oxmsg import Message

    message = Message.load(file.data)
    if message.message_class.upper() == "IPM.NOTE.SMIME":
        raise PenmarkError(ENCRYPTED)

    def stated(ids: tuple[int, ...]) -> list[str]:
        values = (message.properties.str_prop_value(each) or "" for each in ids)
        return [value.strip("\0 ") for value in values if value.strip("\0 ")]

    header_name, header_address = sender_of(message.sender or "")
    # Inside a firm the address may be a directory path, which no other format would match.
    addresses = [*stated(_ADDRESSES), header_address or ""]
    address = next((each.lower() for each in addresses if "@" in each), header_address)
    author = next(iter(stated(_NAMES)), header_name)
    plain = (message.body or "").rstrip("\0")
    body = plain if plain.strip() else (message.html_body or "").rstrip("\0")
    if not body.strip():
        raise PenmarkError("the mail has no plain or HTML text. Save it from Outlook as text.")
    file.remark_on_attachments(message.attachment_count)
    sent = message.properties.date_prop_value(_SUBMITTED)
    automatic = bool(_AUTOMATIC.match(message.message_class)) or is_automatic_subject(
        message.subject or ""
    )
    bodies = [(body, not plain.strip())]
    return [mail_item(bodies, (author, address), sent.isoformat() if sent else None, automatic)]


def _detect(file: File) -> bool:
    return file.data.startswith(OLE_SIGNATURE) and (
        file.suffix == ".msg" or file.has_stream("__properties_version1.0")
    )


READER = Reader("msg", _detect, _read, mail=True)
