"""WhatsApp's exported chats, from Android and iPhone, in any locale."""

import re
from collections.abc import Iterator

from forensics_app.intake.files.file import File, Reader
from forensics_app.intake.lines import UNSEEN_MARKS, lines_of
from forensics_app.intake.records import Item, SetAside
from forensics_app.intake.set_aside.chat_notices import SYSTEM, is_event, notices
from forensics_app.intake.set_aside.quotations import QUOTATION
from forensics_app.intake.set_aside.sign_offs import chat_sign_off
from forensics_app.intake.spans import tidy, whole
from forensics_app.intake.tables.dates import iso_dates

_NUMERIC_DATE = rf"\d{{1,4}}[{UNSEEN_MARKS}]?[./-] ?\d\d?[{UNSEEN_MARKS}]?[./-] ?\d{{1,4}}"
_DATE = rf"(?P<date>{_NUMERIC_DATE}|(?:\d\d? \w{{3,9}}\.?|[A-Z][a-z]{{2,8}} \d\d?,) \d{{4}})\.?"
_CLOCK = r"\d\d?(?:[:.]| h )\d\d(?:[:.]\d\d)?"
# Words around the clock are the locale's: "PM", "p. m.", "klo", "下午", "in the evening".
_TIME = rf"[^\d\n\]]{{0,12}}{_CLOCK}[^\d\n\]–-]{{0,18}}?"
_STAMPS = tuple(
    re.compile(rf"(?m)^[{UNSEEN_MARKS}]*{stamp}")
    for stamp in (
        rf"{_DATE}[,،\s]{_TIME} [-–] ",  # Android
        rf"\[{_DATE}[,،\s]{_TIME}\] ",  # iPhone
        rf"\[{_TIME}, {_DATE}\] ",  # copied from the desktop program
        rf"\[(?P<date>\d\d?[./-]\d\d?)\.?,? {_TIME}\] ",  # copied on a phone
        rf"{_DATE},? {_CLOCK}(?:\s[AP]M)?: ",  # early iPhones
    )
)
_SPEAKER = re.compile(r"([^\n:]{1,80}):(?: |(?=\r?\n)|$)")
_ATTACHED = re.compile(r"(?m)<[^<>:\n]+: ([^<>\n]+\.\w+)>|^\u200e?(\S[^\n]*\.\w+) \([^()\n]+\)")
_TITLE_LINES = 3


def _first_stamp(text: str) -> re.Match[str] | None:
    found = filter(None, (stamp.search(text) for stamp in _STAMPS))
    return min(found, key=lambda stamp: stamp.start(), default=None)


def _spans(text: str, author: str) -> tuple[SetAside, ...]:
    spans = list(notices(text))
    if (pasted := _first_stamp(text)) and _SPEAKER.match(text, pasted.end()):
        spans.append(SetAside(pasted.start(), len(text), "pasted from another chat"))
    quoted = (x for x in lines_of(text) if x.words.startswith("> ")) if ">" in text else ()
    spans += (SetAside(line.start, line.end, QUOTATION) for line in quoted)
    return chat_sign_off(text, tidy(spans), author)


def _attached(item: Item) -> set[str]:
    """The names of the files that came with a message."""
    marks = (item.text[span.start : span.end] for span in item.set_aside if span.reason == SYSTEM)
    return {found[1] or found[2] for mark in marks for found in _ATTACHED.finditer(mark)}


def _read(file: File) -> Iterator[Item]:
    text = file.text if "\n" in file.text else file.text.replace("\r", "\n")
    first = _first_stamp(text)
    stamps = list(first.re.finditer(text)) if first else []
    days = [re.sub(f"[{UNSEEN_MARKS}]", "", stamp["date"]) for stamp in stamps]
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
        if speaker and not is_event(speaker[1]):
            name = " ".join(re.sub(f"[{UNSEEN_MARKS}]", "", speaker[1]).split()).removeprefix("~ ")
            number = name if re.fullmatch(r"\+[\d ()\u2011-]+", name) else None
            item = Item(words, place, _spans(words, name), name, number, date=date)
            file.attached |= _attached(item)
            yield item
        else:
            notice = entry.rstrip("\r\n")
            yield Item(notice, place, whole(notice, SYSTEM), date=date)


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


READER = Reader("whatsapp", _detect, _read)
