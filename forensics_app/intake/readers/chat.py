"""WhatsApp's exported chats, from Android and iPhone, in any locale."""

import re
from collections.abc import Iterator

from forensics_app.intake.dates import iso_dates
from forensics_app.intake.file import File, Reader
from forensics_app.intake.lines import lines_of
from forensics_app.intake.records import Item, SetAside
from forensics_app.intake.signoffs import chat_sign_off
from forensics_app.intake.spans import tidy, whole

_MARKS = "\u200e\u200f\u202a\u202c\u2068\u2069\ufeff"  # unseen marks of writing direction
_DATE = rf"(?P<date>\d{{1,4}}[{_MARKS}]?[./-] ?\d\d?[{_MARKS}]?[./-] ?\d{{1,4}})\.?"
_CLOCK = r"\d\d?(?:[:.]| h )\d\d(?:[:.]\d\d)?"
# Words around the clock are the locale's: "PM", "p. m.", "klo", "下午", "in the evening".
_TIME = rf"[^\d\n\]]{{0,12}}{_CLOCK}[^\d\n\]–-]{{0,18}}?"
_STAMPS = tuple(
    re.compile(rf"(?m)^[{_MARKS}]*{stamp}")
    for stamp in (
        rf"{_DATE}[,،\s]{_TIME} [-–] ",  # Android
        rf"\[{_DATE}[,،\s]{_TIME}\] ",  # iPhone
        rf"\[{_TIME}, {_DATE}\] ",  # copied from the desktop program
        rf"{_DATE},? {_CLOCK}(?:\s[AP]M)?: ",  # early iPhones
    )
)
_SPEAKER = re.compile(r"([^\n:]{1,80}):(?: |(?=\r?\n)|$)")
_EVENT = re.compile(
    r"(?i)\b(?:changed (?:the|this|their)|created (?:the )?group|security code|end-to-end"
    r"|den betreff|die gruppe|cambió el|creó el|a modifié|a créé)\b"
)
_NOTICE = re.compile(
    r"(?im)^\u200e?<[^<>\n]*\s[^<>\n]*>(?=\r?$)|\u200e<[^<>\n]+>"  # <Media omitted>, in any locale
    r"|<(?:this message was edited|diese nachricht wurde bearbeitet|se editó este mensaje\.?"
    r"|ce message a été modifié|mensagem editada)>"
    r"|\u200e(?:image|video|audio|sticker|gif|document|contact card) omitted"
    r"|^\u200e?\S[^\n]*\.\w{3,4} \([^()\n]*(?:attached|angehängt|adjunto|joint|anexado|allegato"
    r"|bijgevoegd)\)"
    r"|^(?:location|standort|ubicación|localisation): https://maps\S+"
)
_WHOLE_NOTICE = re.compile(
    r"(?is)(?:this message was deleted|you deleted this message|null|live location shared"
    r"|missed (?:group )?(?:voice|video) call|waiting for this message.*|POLL:\r?\n.*"
    r"|(?:image|video|audio|sticker|gif|document) omitted|messages and calls are end-to-end.*"
    r"|diese nachricht wurde gelöscht|du hast diese nachricht gelöscht|verpasster \w+anruf"
    r"|se eliminó este mensaje|eliminaste este mensaje|(?:video)?llamada perdida"
    r"|ce message a été supprimé|vous avez supprimé ce message|appel \w+ manqué"
    r"|(?:esta )?mensagem (?:foi )?apagada|você apagou esta mensagem|dit bericht is verwijderd"
    r"|questo messaggio è stato eliminato|hai eliminato questo messaggio)\.?"
)
_SYSTEM = "system message"
_TITLE_LINES = 3


def _first_stamp(text: str) -> re.Match[str] | None:
    found = filter(None, (stamp.search(text) for stamp in _STAMPS))
    return min(found, key=lambda stamp: stamp.start(), default=None)


def _is_event(speaker: str) -> bool:
    """A notice may hold a colon too, as in `Pat changed the subject to "Yard: rota"`."""
    inside_quotes = sum(map(speaker.count, '"“”„«»')) % 2 == 1
    return inside_quotes or _EVENT.search(speaker) is not None


def _spans(text: str, author: str) -> tuple[SetAside, ...]:
    notices = [SetAside(*found.span(), _SYSTEM) for found in _NOTICE.finditer(text)]
    # An iPhone opens its own words, in whatever language, with a left-to-right mark.
    if _WHOLE_NOTICE.fullmatch(text.strip(_MARKS)) or (text[:1] == "\u200e" and not notices):
        return whole(text, _SYSTEM)
    if pasted := _first_stamp(text):
        notices.append(SetAside(pasted.start(), len(text), "pasted from another chat"))
    quoted = (x for x in lines_of(text) if x.words.startswith("> ")) if ">" in text else ()
    spans = tidy([*notices, *(SetAside(line.start, line.end, "quotation") for line in quoted)])
    return chat_sign_off(text, spans, author)


def _read(file: File) -> Iterator[Item]:
    text = file.text if "\n" in file.text else file.text.replace("\r", "\n")
    first = _first_stamp(text)
    stamps = list(first.re.finditer(text)) if first else []
    days = [re.sub(f"[{_MARKS}]", "", stamp["date"]) for stamp in stamps]
    dates = iso_dates(days, file.remarks)
    starts = [stamp.start() for stamp in stamps] + [len(text)]
    yield Item(text[: starts[0]].rstrip(), "line 1")
    line = 1 + text.count("\n", 0, starts[0])
    for index, stamp in enumerate(stamps):
        if index % 2000 == 0:
            file.advance(index / len(stamps))
        entry = text[stamp.end() : starts[index + 1]]
        place, date = f"line {line}", dates[days[index]]
        line += entry.count("\n")
        speaker = _SPEAKER.match(entry)
        words = entry[speaker.end() if speaker else 0 :].rstrip("\r\n")
        if speaker and not _is_event(speaker[1]):
            name = " ".join(re.sub(f"[{_MARKS}]", "", speaker[1]).split()).removeprefix("~ ")
            number = name if re.fullmatch(r"\+[\d ()\u2011-]+", name) else None
            yield Item(words, place, _spans(words, name), name, number, date=date)
        else:
            notice = entry.rstrip("\r\n")
            yield Item(notice, place, whole(notice, _SYSTEM), date=date)


def _detect(file: File) -> bool:
    first = _first_stamp(file.head)
    if not first or file.suffix in (".csv", ".tsv"):
        return False
    stamps = list(first.re.finditer(file.head))
    spoken = sum(_SPEAKER.match(file.head, stamp.end()) is not None for stamp in stamps)
    above = len(lines_of(file.head, 0, first.start()))
    # A diary has stamps but few speakers. A letter may quote a chat, but does not open with it.
    opens = above == 0 or (above <= _TITLE_LINES and spoken > above)
    return opens and spoken > 0 and (spoken * 3 >= len(stamps) or "WhatsApp" in file.source)


READER = Reader("whatsapp", _detect, _read)
