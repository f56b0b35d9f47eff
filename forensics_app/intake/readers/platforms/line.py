"""A chat history from LINE on a phone: a time, a name and a message, with tabs between."""

from collections.abc import Iterator

from forensics_app.intake.files.file import File, Reader
from forensics_app.intake.patterns import lazy_pattern
from forensics_app.intake.readers.platforms.messages import ChatMessage, Placed, chat_items
from forensics_app.intake.readers.platforms.text_exports import entries, log_text
from forensics_app.intake.records import Item
from forensics_app.intake.set_aside.chat_notices import SYSTEM

_TIME = r"[^\s\d]{0,4} ?\d\d?[:.]\d\d(?:[ \u202f]?[AaPp]\.?[Mm]\.?)?\t"
_DAY = r"[^\d\t\n]{0,12}(?P<day>\d{1,4}[./-] ?\d\d?[./-] ?\d{1,4})[^\d\t\n]{0,14}"
_STAMP = lazy_pattern(rf"(?m)^(?:{_DAY}\n(?={_TIME})|{_TIME}(?:(?P<name>[^\t\n]*)\t)?)")
# What was sent in place of words is named in brackets, in the phone's language.
_NOTICE = lazy_pattern(
    r"(?s)\[[^\[\]\n]{1,30}\]|☎.*|.{1,40} unsent a message\."
    r"|.{0,40}メッセージの送信を取り消しました"
    r"|\[(?:Albums?|Notes?|Location|Contact|File|Poll|アルバム|ノート|位置情報|連絡先|投票)\].*"
)


def _unquoted(text: str) -> str:
    """Undo the quotation marks, as in CSV, around a message of several lines."""
    if "\n" not in text or not text[0] == text[-1] == '"':
        return text
    inner = text[1:-1]
    return inner if '"' in inner.replace('""', "") else inner.replace('""', '"')


def _messages(text: str) -> Iterator[Placed]:
    day = ""
    for place, stamp, entry in entries(text, _STAMP):
        day = stamp["day"] or day
        reason = SYSTEM if not stamp["name"] or _NOTICE.fullmatch(entry) else None
        yield place, ChatMessage(_unquoted(entry), stamp["name"] or "", "", day, reason)


def _read(file: File) -> Iterator[Item]:
    return chat_items(_messages(log_text(file)), file)


def _detect(file: File) -> bool:
    stamps = list(_STAMP.finditer(file.head))
    opens = bool(stamps) and stamps[0]["day"] and file.head.count("\n", 0, stamps[0].start()) <= 4
    return bool(opens) and any(stamp["name"] for stamp in stamps)


READER = Reader("line", "LINE chat", _detect, _read)
