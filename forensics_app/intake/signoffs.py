"""A sender's name under a message. The "Thanks," above it is a habit, and stays."""

import re
from functools import lru_cache
from itertools import takewhile

from forensics_app.intake.lines import Line, lines_of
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
CONTACT = re.compile(
    r"\w@[\w-]+\.\w|https?://|\bwww\.|(?:\d[ ().-]{0,2}){7}|(?i:\be?xt?[ .-]*\d{3})"
)
# What may stand between the writer's words and the name: "see you. Pat", "love Pat", "- Pat".
_LEAD = re.compile(rf"(?i)(?:[.!?]\s|[-–—~]|\b(?:{_CLOSINGS})[,.!]?\s)\s*$")
_TRAIL = re.compile(r"(?i)[\s.,!]*(?:\b[xo]+\s*)?$")
_WORD = re.compile(r"[^\W\d_]+")
_POSTSCRIPT = re.compile(r"(?i)p\.? ?p?\.? ?s\b")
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
    return not sentence and len(parts) <= 8 and small <= len(parts) // 2 and not words.islower()


def sign_off(lines: list[Line], names: frozenset[str]) -> list[SetAside]:
    """The name at the foot of a mail's own lines, and the card beneath it."""
    lines = lines[: next((i for i, x in enumerate(lines) if _POSTSCRIPT.match(x.words)), None)]
    card = len(lines)
    while card > max(len(lines) - _CARD_LINES, 1) and is_card_line(lines[card - 1].words):
        card -= 1
    for index in range(max(card - 1, 0), len(lines)):
        line, below = lines[index], lines[index + 1 :]
        name = name_at_end(line, names)
        if not name and index >= card and _opens_card(lines, index, names):
            name = SetAside(line.words_start, line.words_start + len(line.words), NAME)
        if name:
            return _signed(name, below)
    # Beneath the name and card there may be something else, such as a motto or an afterthought.
    for index in reversed(range(max(len(lines) - _CARD_LINES, 1), len(lines))):
        if (name := name_at_end(lines[index], names)) and name.start == lines[index].words_start:
            return _signed(name, list(takewhile(_on_card, lines[index + 1 :])))
    return []


def _on_card(line: Line) -> bool:
    return is_card_line(line.words)


def _signed(name: SetAside, card: list[Line]) -> list[SetAside]:
    return [name, SetAside(card[0].start, card[-1].end, SIGNATURE)] if card else [name]


def _opens_card(lines: list[Line], index: int, names: frozenset[str]) -> bool:
    """A name that the headers do not spell: "Bob" under "Regards,", or "Pat Example, Manager"."""
    words = _WORD.findall(lines[index].words)
    if CLOSING.match(lines[index - 1].words) and 0 < len(words) <= 3:
        return all(word.istitle() for word in words) and not CONTACT.search(lines[index].words)
    own = sum(word.casefold() in names for word in words[:3])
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
