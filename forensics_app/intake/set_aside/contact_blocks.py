"""Closing words, and the contact block (or "card") of title, firm and numbers under them."""

import re
from functools import lru_cache
from itertools import takewhile

from forensics_app.intake.lines import Line, paragraphs
from forensics_app.intake.patterns import lazy_pattern
from forensics_app.intake.records import SetAside

SIGNATURE = "signature"

CLOSINGS = (
    r"(?:many |with |kind |kindest |best |warm |warmest |all the |lots of |yours |much )*"
    r"(?:thanks(?: again| a lot| in advance)?|thank you|thx|regards|rgds|wishes|best|cheers|love"
    r"|sincerely|faithfully|truly|yours|take care|ta)"
    r"|(?:(?:mit )?(?:freundliche|viele|liebe|beste|schöne)n? )?gr(?:üße|üsse|uß|uss)n?|mfg|lg"
    r"|(?:bien )?cordialement|amicalement|merci|bises|(?:un )?saludos?|un abrazo|atentamente"
    r"|danke|gracias|(?:cordiali )?saluti|grazie|ciao|adios|bye|abraços?|atenciosamente"
    r"|(?:met vriendelijke )?groet(?:en)?"
)
CLOSING = lazy_pattern(rf"(?i)(?:{CLOSINGS})[\s,.!]*$")
OPENS_AS_CLOSING = lazy_pattern(rf"(?i)(?:{CLOSINGS})(?:[,.!]|\s\w+$|$)")
CONTACT = lazy_pattern(
    r"\w@[\w-]+\.\w|https?://|\bwww\.|(?:\d[ ().-]{0,2}){7}|(?i:\be?xt?[ .-]*\d{3})"
)
POSTSCRIPT = lazy_pattern(r"(?i)p\.? ?p?\.? ?s\b")
_PHONE_LABEL = lazy_pattern(
    r"(?i)\b(?:t[eé]l\w*|phone|fax|mob\w*|cell|office|direct|[tmpf])\W{1,5}\d"
)
_ADDRESSED = lazy_pattern(r"(?i)\b(?:you|your|my|now|please|don['’]?t)\b|\bme\b(?! \d)")
_LEADS_UP = lazy_pattern(r"(?i):$|\b(?:address|details|contact|number|is|at|to)\W*$")
CARD_LINES = 12
WORD = lazy_pattern(r"[^\W\d_]+")


@lru_cache(maxsize=4096)  # a sender's card stands under each of their mails
def is_card_line(words: str) -> bool:
    """Whether a line reads like a business card's: a title, a firm, a street or a number."""
    parts = WORD.findall(words)
    small = sum(part.islower() and len(part) > 3 for part in parts)
    if POSTSCRIPT.match(words) or CLOSING.match(words) or len(words) > 120:
        return False
    if CONTACT.search(words):
        prose = sum(part.isalpha() and part.islower() for part in words.split())
        return prose <= 2
    sentence = words[-1] in ".?!" and not re.search(r"\b(?:Inc|Ltd|Corp|Co|[A-Z])\.$", words)
    sentence = sentence or _ADDRESSED.search(words) is not None
    return not sentence and len(parts) <= 8 and small <= len(parts) // 2 and not words.islower()


def is_contact(line: Line) -> bool:
    """Whether a line of a card gives a number, a mail address or a link."""
    return is_card_line(line.words) and CONTACT.search(line.words) is not None


def card_below(lines: list[Line], index: int) -> list[Line]:
    """The card under the name on this line. If its paragraph gives a number, all of that is."""
    card = list(takewhile(lambda line: is_card_line(line.words), lines[index + 1 :]))
    rest = paragraphs(lines[index:])[0][1:]
    return max(card, rest, key=len) if any(map(is_contact, rest)) else card


def unsigned_card(lines: list[Line]) -> list[SetAside]:
    """A card with no name: a last paragraph with a labelled number, which no words introduce."""
    *above, card = paragraphs(lines) or [[]]
    if not above or not 3 <= len(card) <= CARD_LINES:
        return []
    ended = not _LEADS_UP.search(above[-1][-1].words)
    numbered = any(is_contact(line) and _PHONE_LABEL.search(line.words) for line in card)
    if ended and numbered and all(is_card_line(line.words) for line in card):
        return [SetAside(card[0].start, card[-1].end, SIGNATURE)]
    return []
