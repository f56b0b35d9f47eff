"""What a mail's headers say of who wrote it, and whether a program did."""

import re
from email.errors import HeaderParseError
from email.header import decode_header
from email.message import Message

from forensics_app.intake.authors.names import name_key
from forensics_app.intake.authors.senders import Sender, is_relayed, sender_of
from forensics_app.intake.files.encoding import decode
from forensics_app.intake.files.file import File
from forensics_app.intake.patterns import lazy_pattern

_ENCODED_WORDS = lazy_pattern(r"(?:=\?[^?\s]+\?[BbQq]\?[^?]*\?=\s*)*=\?[^?\s]+\?[BbQq]\?[^?]*\?=")
_AUTOMATIC_SUBJECT = lazy_pattern(
    r"(?i)\s*(?:automatic reply|auto-?reply|out of (?:the )?office(?: auto-?reply| re)"
    r"|automatische antwort|abwesenheitsnotiz|réponse automatique|respuesta automática"
    r"|risposta automatica|automatisch antwoord|resposta automática|automatiskt? svar|autosvar"
    r"|automaattinen vastaus|odpowiedź automatyczna|automatická odpověď|otomatik yanıt"
    r"|автоматический ответ|自动答复|自動応答|자동 회신)\s?[:：]"
)
_ORIGINAL_SENDER = ("x-original-from", "x-original-sender", "x-mailfrom")


def _raw(message: Message, name: str) -> bytes:
    value = message.get(name, "")
    if not isinstance(value, str):  # it has raw accents, which the library would replace
        value = next(value for key, value in message.raw_items() if key.lower() == name)
    return value.encode("utf-8", "surrogateescape")


def _with_words_decoded(header: str) -> str:
    """Undo RFC 2047's encoded words, which the standard library loses beside raw accents."""

    def decoded(words: re.Match[str]) -> str:
        try:
            pieces = decode_header(words[0])
        except HeaderParseError:
            return words[0]
        return "".join(
            piece if isinstance(piece, str) else decode(piece, charset).text
            for piece, charset in pieces
        )

    return _ENCODED_WORDS.sub(decoded, header) if "=?" in header else header


def _header(message: Message, name: str, file: File) -> str:
    raw = _raw(message, name)
    # Raw accents in a header are usually in the body's encoding.
    declared = None if raw.isascii() else message.get_content_charset()
    return _with_words_decoded(file.decode(raw, declared))


def is_from_list(message: Message) -> bool:
    """Whether a mailing list sent the mail on."""
    return any(name in message for name in ("List-Id", "List-Post", "Mailing-List"))


def sender(message: Message, file: File) -> Sender:
    """The writer's name and address, from another header if a list put its own under From."""
    stated = _header(message, "from", file)
    name, address = sender_of(stated)
    lists_own = address and f"<mailto:{address}>" in str(message.get("List-Post")).lower()
    if not (lists_own or is_relayed(stated)):
        return name, address
    for header in (*_ORIGINAL_SENDER, "reply-to", "cc"):
        for one in re.split(r"(?<=>)\s*,", _header(message, header, file)):
            other, original = sender_of(one)
            if original and name_key(name or "") in (name_key(other or ""), original):
                return name, original
            if original and header in _ORIGINAL_SENDER:
                return other if lists_own and not is_relayed(stated) else name, original
    return name, address


def is_automatic_subject(subject: str) -> bool:
    """Whether a subject opens as an out-of-office reply's does."""
    return _AUTOMATIC_SUBJECT.match(subject) is not None


def is_automatic(message: Message) -> bool:
    """Whether a program wrote the mail, as with a bounce or an out-of-office reply."""
    subject = _raw(message, "subject").decode(errors="replace")
    return (
        str(message.get("Auto-Submitted", "no")).strip().lower() != "no"
        or message.get_content_type() == "multipart/report"
        or message.get("X-Autoreply") is not None
        or is_automatic_subject(_with_words_decoded(subject))
    )
