"""One of Outlook's messages, from the properties that a msg or PST file holds (MS-OXPROPS)."""

import email
import re
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from email.message import Message

from analysis.errors import PenmarkError
from forensics_app.intake.authors.senders import Sender, sender_of
from forensics_app.intake.files.encoding import code_page_label, codec_of
from forensics_app.intake.files.file import File
from forensics_app.intake.patterns import lazy_pattern
from forensics_app.intake.readers import mail_headers, outlook_text
from forensics_app.intake.readers.mail import ENCRYPTED, mail_item, prefers_html
from forensics_app.intake.readers.mail_debris import without_debris
from forensics_app.intake.readers.rtf_text import rtf_text, wraps_html
from forensics_app.intake.records import Item

Lookup = Callable[[int], tuple[int, bytes]]
"""From a property's id to its type and bytes. A property that is missing has no bytes."""

UNICODE, ANSI, BINARY = 0x1F, 0x1E, 0x102
_CLASS, _SUBJECT, _SUBMITTED, _HEADERS = 0x001A, 0x0037, 0x0039, 0x007D
_PLAIN, _RTF, _HTML = 0x1000, 0x1009, 0x1013
_INTERNET_CODE_PAGE, _LOCALE, _CODE_PAGE = 0x3FDE, 0x3FF1, 0x3FFD
# Each party's name, address and SMTP address. Inside a firm the second is a directory path.
_SENDER, _REPRESENTED = (0x0C1A, 0x0C1F, 0x5D01), (0x0042, 0x0065, 0x5D02)
_RECEIVERS = (0x0040, 0x0076, 0x5D07), (0x0044, 0x0078, 0x5D08)
_MAIL = lazy_pattern(r"(?i)$|REPORT\.|IPM(?:$|\.(?:Note|Post|Schedule\.Meeting|SkypeTeams))")
_AUTOMATIC = lazy_pattern(r"(?i)REPORT\.|IPM\.Note\.(?:Rules|Microsoft\.(?:Missed|Voicemail))")
# Windows' code page for each language that does not use 1252, by Windows' number for the language.
_LANGUAGES = {
    874: (0x1E,),
    932: (0x11,),
    936: (0x04,),
    949: (0x12,),
    950: (0x0404, 0x0C04, 0x1404),
    1250: (0x05, 0x0E, 0x15, 0x18, 0x1A, 0x1B, 0x1C, 0x24),
    1251: (0x02, 0x19, 0x22, 0x23, 0x2F, 0x3F, 0x0C1A),
    1253: (0x08,),
    1254: (0x1F,),
    1255: (0x0D,),
    1256: (0x01, 0x20, 0x29),
    1257: (0x25, 0x26, 0x27),
    1258: (0x2A,),
}
_BY_LANGUAGE = {language: page for page, languages in _LANGUAGES.items() for language in languages}
# Outlook keeps text in Windows' own code page for the script, whatever the mail travelled in.
_KEPT_AS = {20866: 1251, 21866: 1251, 28592: 1250, 28595: 1251, 28596: 1256, 28597: 1253}
_KEPT_AS |= {28598: 1255, 38598: 1255, 28605: 1252, 50220: 932, 50221: 932, 50222: 932, 51932: 932}


class OutlookMessage:
    """A message whose properties are fetched through `lookup`."""

    def __init__(self, lookup: Lookup, file: File) -> None:
        self._lookup, self._file = lookup, file

    @property
    def is_mail(self) -> bool:
        """False for contacts, appointments and tasks, which are stored as mails are."""
        return _MAIL.match(self._text(_CLASS)) is not None

    def item(self, place: str = "") -> Item:
        kind = self._text(_CLASS)
        if kind.upper() == "IPM.NOTE.SMIME":
            raise PenmarkError(ENCRYPTED)
        if kind.upper().startswith("IPM.NOTE.MICROSOFT.CONVERSATION"):
            raise PenmarkError(
                "it is a saved chat between several people. "
                "Put its messages in a table with an author and a text column."
            )
        headers = email.message_from_string(self._text(_HEADERS))
        # In a PST, two control characters give the length of a subject's prefix.
        subject = re.sub("(?s)^\x01.", "", self._text(_SUBJECT))
        automatic = (
            _AUTOMATIC.match(kind) is not None
            or mail_headers.is_automatic_subject(subject)
            or mail_headers.is_automatic(headers)
        )
        return mail_item([self._body()], self._sender(headers), self._date(), automatic, place)

    def _number(self, key: int) -> int:
        return int.from_bytes(self._lookup(key)[1][:4], "little")

    def _text(self, key: int) -> str:
        kind, data = self._lookup(key)
        if kind == UNICODE or not data:  # a field that Outlook cut short may end in half an emoji
            return data.decode("utf-16-le", "replace").rstrip("\0")
        return self._file.decode(data, self._label(kind)).rstrip("\0")

    def _label(self, kind: int) -> str | None:
        internet, locale = self._number(_INTERNET_CODE_PAGE), self._number(_LOCALE)
        by_language = _BY_LANGUAGE.get(locale) or _BY_LANGUAGE.get(locale & 0x3FF)
        pages = [self._number(_CODE_PAGE), by_language, _KEPT_AS.get(internet, internet)]
        stated = filter(None, [internet, *pages] if kind == BINARY else pages)
        return next(filter(codec_of, map(code_page_label, stated)), None)

    def _body(self) -> tuple[str, bool]:
        """The body, and whether it is HTML."""
        plain, html = self._text(_PLAIN), self._text(_HTML)
        packed = b"" if html.strip() else self._lookup(_RTF)[1]
        if packed:
            from compressed_rtf import decompress

            rtf = decompress(packed)
            if wraps_html(rtf):
                html = rtf_text(rtf, self._file.options.encoding)
            elif not plain.strip():
                plain = rtf_text(rtf, self._file.options.encoding)
        rich = html.strip() and (not plain.strip() or prefers_html(plain.encode(), html.encode()))
        if rich:
            return html, True
        return without_debris(outlook_text.as_typed(plain), self._file), False

    def _party(self, keys: tuple[int, int, int]) -> Sender:
        name, address, smtp = (self._text(key).strip() for key in keys)
        if address.startswith("/") and smtp:
            self._file.addresses[address.lower()] = smtp.lower()
        return sender_of(f"{name} <{smtp or address}>")

    def _sender(self, headers: Message) -> Sender:
        """The sender, even of a mail on another's behalf. For a list's mail, its first writer."""
        sender, represented, *_ = map(self._party, (_SENDER, _REPRESENTED, *_RECEIVERS))
        stated = mail_headers.sender(headers, self._file)
        if stated[0] and mail_headers.is_from_list(headers):
            return stated
        parties = [party for party in (sender, represented, stated) if party[0]]
        name, address = parties[0] if parties else (None, None)
        mailed = (other for named, other in parties if named == name and other and "@" in other)
        smtp = next(mailed, address)
        if address and address.startswith("/") and smtp and smtp != address:
            self._file.addresses[address] = smtp
        return name, smtp

    def _date(self) -> str | None:
        ticks = int.from_bytes(self._lookup(_SUBMITTED)[1], "little")  # of 100 ns, from 1601
        try:
            sent = datetime(1601, 1, 1, tzinfo=UTC) + timedelta(seconds=ticks // 10**7)
        except OverflowError:  # the largest number stands for "never"
            return None
        return sent.isoformat() if ticks else None
