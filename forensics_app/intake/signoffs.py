"""A sender's name under a message. The "Thanks," above it is a habit, and stays."""

import re
from functools import lru_cache
from itertools import takewhile

from forensics_app.intake.lines import Line, lines_of, paragraphs
from forensics_app.intake.records import SetAside
from forensics_app.intake.spans import own_ranges, tidy

NAME = "sender's name"
SIGNATURE = "signature"

_CLOSINGS = (
    r"(?:many |with |kind |kindest |best |warm |warmest |all the |lots of |yours |much )*"
    r"(?:thanks(?: again| a lot| in advance)?|thank you|thx|regards|rgds|wishes|best|cheers|love"
    r"|sincerely|faithfully|truly|yours|take care|ta)"
    r"|(?:(?:mit )?(?:freundliche|viele|liebe|beste|schöne)n? )?gr(?:üße|üsse|uß|uss)n?|mfg|lg"
    r"|(?:bien )?cordialement|amicalement|merci|bises|(?:un )?saludos?|un abrazo|atentamente"
    r"|danke|gracias|(?:cordiali )?saluti|grazie|ciao|adios|bye|abraços?|atenciosamente"
    r"|(?:met vriendelijke )?groet(?:en)?"
)
CLOSING = re.compile(rf"(?i)(?:{_CLOSINGS})[\s,.!]*$")
OPENS_AS_CLOSING = re.compile(rf"(?i)(?:{_CLOSINGS})(?:[,.!]|\s\w+$|$)")
CONTACT = re.compile(
    r"\w@[\w-]+\.\w|https?://|\bwww\.|(?:\d[ ().-]{0,2}){7}|(?i:\be?xt?[ .-]*\d{3})"
)
# What may stand between the writer's words and the name: "see you. Pat", "love Pat", "- Pat".
_LEAD = re.compile(rf"(?i)(?:[.!?]\s|[-–—~]|\b(?:{_CLOSINGS})[,.!]?\s)\s*$")
_TRAIL = re.compile(r"(?i)[\s.,!]*(?:\b[xo]+\s*)?$")
_WORD = re.compile(r"[^\W\d_]+")
_POSTSCRIPT = re.compile(r"(?i)p\.? ?p?\.? ?s\b")
_PHONE_LABEL = re.compile(
    r"(?i)\b(?:t[eé]l\w*|phone|fax|mob\w*|cell|office|direct|[tmpf])\W{1,5}\d"
)
_ADDRESSED = re.compile(r"(?i)\b(?:you|your|my|now|please|don['’]?t)\b|\bme\b(?! \d)")
_TITLED = re.compile(r"(?:Dr|Mrs?|Ms|Prof|i\. ?[AV]|ppa)\.")
_LEADS_UP = re.compile(r"(?i):$|\b(?:address|details|contact|number|is|at|to)\W*$")
_NOT_INITIALS = {"ok", "no", "hi", "me", "so", "go", "ta"}
_CARD_LINES = 12
_TAIL = 80


@lru_cache(maxsize=4096)
def name_words(author: str | None, address: str | None) -> frozenset[str]:
    """The words of a name, from the address too: pat.example@ signs as Pat, or as PE."""
    found: set[str] = set()
    for spelling in (author or "", address or ""):
        words = _WORD.findall(spelling.partition("@")[0].casefold())
        found.update(words)
        if len(words) > 1:
            found.update(("".join(word[0] for word in words), words[0][0] + words[-1][0]))
    return frozenset(found - _NOT_INITIALS)


def _is_name(word: str, names: frozenset[str]) -> bool:
    folded = word.casefold()
    shortened = word[0].isupper() and len(word) != 2  # Steve for Steven, or an initial
    return folded in names or (shortened and any(name.startswith(folded) for name in names))


def name_at_end(line: Line, names: frozenset[str]) -> SetAside | None:
    """The sender's name, where it fills the line or closes it."""
    skipped = max(len(line.words) - _TAIL, 0)
    tail = line.words[skipped:]
    end = next(_TRAIL.finditer(tail)).start()
    start = end
    for word in reversed(list(_WORD.finditer(tail, 0, end))):
        if tail[word.end() : start].strip(" .-'’") or not _is_name(word[0], names):
            break
        start = word.start()
    before = tail[:start]
    if start == end or (before and not _LEAD.search(before)):
        return None
    if before.endswith("-") and before[-2:-1].isalnum() and not CLOSING.search(before[:-1]):
        return None  # half of a hyphenated word
    start = len(before.rstrip("-–—~ "))
    end = len(tail) if not tail[end:].strip(".,") else end
    offset = line.words_start + skipped
    return SetAside(offset + start, offset + end, NAME)


def is_card_line(words: str) -> bool:
    """Whether a line reads like a business card's: a title, a firm, a street or a number."""
    parts = _WORD.findall(words)
    small = sum(part.islower() and len(part) > 3 for part in parts)
    if _POSTSCRIPT.match(words) or CLOSING.match(words) or len(words) > 120:
        return False
    if CONTACT.search(words):
        prose = sum(part.isalpha() and part.islower() for part in words.split())
        return prose <= 2
    sentence = words[-1] in ".?!" and not re.search(r"\b(?:Inc|Ltd|Corp|Co|[A-Z])\.$", words)
    sentence = sentence or _ADDRESSED.search(words) is not None
    return not sentence and len(parts) <= 8 and small <= len(parts) // 2 and not words.islower()


def sign_off(lines: list[Line], names: frozenset[str]) -> list[SetAside]:
    """The name at the foot of a mail's own lines, and the card beneath it."""
    lines = lines[: next((i for i, x in enumerate(lines) if _POSTSCRIPT.match(x.words)), None)]
    foot = range(max(len(lines) - _CARD_LINES, 1), len(lines))
    card = len(lines)
    while card > foot.start and is_card_line(lines[card - 1].words):
        card -= 1
    for index in range(max(card - 1, 0), len(lines)):
        name = name_at_end(lines[index], names)
        if index >= card and (not name or _TITLED.match(lines[index].words)):
            name = _card_name(lines, index, names) or name
        if name:
            return _signed(name, lines, index, lines[index + 1 :])
    # Beneath the name and card there may be something else, such as a motto or an afterthought.
    for index in foot:
        name = name_at_end(lines[index], names)
        alone = name and name.start == lines[index].words_start
        if not alone:
            name = _card_name(lines, index, names) if is_card_line(lines[index].words) else None
        below = _card_below(lines, index) if name else []
        if name and (alone or any(map(_is_contact, below))):
            return _signed(name, lines, index, below)
    return _unsigned_card(lines)


def _is_contact(line: Line) -> bool:
    return is_card_line(line.words) and CONTACT.search(line.words) is not None


def _card_below(lines: list[Line], index: int) -> list[Line]:
    """A paragraph that opens with the name and gives a number is a card to its end."""
    card = list(takewhile(lambda line: is_card_line(line.words), lines[index + 1 :]))
    rest = paragraphs(lines[index:])[0][1:]
    return max(card, rest, key=len) if any(map(_is_contact, rest)) else card


def _signed(name: SetAside, lines: list[Line], index: int, card: list[Line]) -> list[SetAside]:
    spans = [name, SetAside(card[0].start, card[-1].end, SIGNATURE)] if card else [name]
    if (
        index
        and name.start == lines[index].words_start
        and not lines[index - 1].words.strip("-—_=*~")
    ):
        spans.append(SetAside(lines[index - 1].start, name.start, SIGNATURE))
    return spans


def _unsigned_card(lines: list[Line]) -> list[SetAside]:
    """A department's card: a last paragraph with a labelled number, which no words lead up to."""
    *above, card = paragraphs(lines) or [[]]
    if not above or not 3 <= len(card) <= _CARD_LINES:
        return []
    ended = not _LEADS_UP.search(above[-1][-1].words[-_TAIL:])
    numbered = any(_is_contact(line) and _PHONE_LABEL.search(line.words) for line in card)
    if ended and numbered and all(is_card_line(line.words) for line in card):
        return [SetAside(card[0].start, card[-1].end, SIGNATURE)]
    return []


def _card_name(lines: list[Line], index: int, names: frozenset[str]) -> SetAside | None:
    line = lines[index]
    name = SetAside(line.words_start, line.words_start + len(line.words), NAME)
    return name if _opens_card(lines, index, names) else None


def _opens_card(lines: list[Line], index: int, names: frozenset[str]) -> bool:
    """A name that the headers do not spell: "Bob" under "Regards,", or "Pat Example, Manager"."""
    words = _WORD.findall(lines[index].words)
    if CLOSING.match(lines[index - 1].words) and 0 < len(words) <= 3:
        return all(word.istitle() for word in words) and not CONTACT.search(lines[index].words)
    own = sum(word.casefold() in names for word in words[:4])
    return own >= 2 or (own == 1 and len(words) <= 2 and all(word.istitle() for word in words))


def chat_sign_off(
    text: str, spans: tuple[SetAside, ...], author: str | None
) -> tuple[SetAside, ...]:
    """The spans given, and the sender's name if the message ends with it."""
    names = frozenset(_WORD.findall((author or "").casefold()))
    if not any(name in text[-2 * _TAIL :].casefold() for name in names):
        return spans
    ranges = own_ranges(text, spans)
    lines = lines_of(text, *ranges[-1]) if ranges else []
    name = name_at_end(lines[-1], names) if lines else None
    return tidy([*spans, name]) if name else spans
