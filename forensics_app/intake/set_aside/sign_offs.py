"""A sender's name under a message. The "Thanks," above it is a habit, and stays."""

from functools import lru_cache

from forensics_app.intake.lines import Line, lines_of
from forensics_app.intake.patterns import lazy_pattern
from forensics_app.intake.records import SetAside
from forensics_app.intake.set_aside.contact_blocks import (
    CARD_LINES,
    CLOSING,
    CLOSINGS,
    CONTACT,
    POSTSCRIPT,
    SIGNATURE,
    WORD,
    card_below,
    is_card_line,
    is_contact,
    unsigned_card,
)
from forensics_app.intake.spans import own_ranges, tidy

NAME = "sender's name"

# What may stand between the writer's words and the name: "see you. Pat", "love Pat", "- Pat".
_LEAD = lazy_pattern(rf"(?i)(?:[.!?]\s|[-–—~]|\b(?:{CLOSINGS})[,.!]?\s)\s*$")
_TRAIL = lazy_pattern(r"(?i)[\s.,!]*(?:\b[xo]+\s*)?$")
_TITLED = lazy_pattern(r"(?:Dr|Mrs?|Ms|Prof|i\. ?[AV]|ppa)\.")
_NOT_INITIALS = {"ok", "no", "hi", "me", "so", "go", "ta"}
_TAIL = 80


@lru_cache(maxsize=4096)
def name_words(author: str | None, address: str | None) -> frozenset[str]:
    """The words of a name, from the address too: pat.example@ signs as Pat, or as PE."""
    found: set[str] = set()
    for spelling in (author or "", address or ""):
        words = WORD.findall(spelling.partition("@")[0].casefold())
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
    for word in reversed(list(WORD.finditer(tail, 0, end))):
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


def sign_off(lines: list[Line], names: frozenset[str]) -> list[SetAside]:
    """The name at the foot of a mail's own lines, and the card beneath it."""
    postscripts = (
        i for i, x in enumerate(lines) if x.words[0] in "pP" and POSTSCRIPT.match(x.words)
    )
    lines = lines[: next(postscripts, None)]
    foot = range(max(len(lines) - CARD_LINES, 1), len(lines))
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
        below = card_below(lines, index) if name else []
        if name and (alone or any(map(is_contact, below))):
            return _signed(name, lines, index, below)
    return unsigned_card(lines)


def _signed(name: SetAside, lines: list[Line], index: int, card: list[Line]) -> list[SetAside]:
    spans = [name, SetAside(card[0].start, card[-1].end, SIGNATURE)] if card else [name]
    if (
        index
        and name.start == lines[index].words_start
        and not lines[index - 1].words.strip("-—_=*~")
    ):
        spans.append(SetAside(lines[index - 1].start, name.start, SIGNATURE))
    return spans


def _card_name(lines: list[Line], index: int, names: frozenset[str]) -> SetAside | None:
    line = lines[index]
    name = SetAside(line.words_start, line.words_start + len(line.words), NAME)
    return name if _opens_card(lines, index, names) else None


def _opens_card(lines: list[Line], index: int, names: frozenset[str]) -> bool:
    """Whether a line opens a card with a name, as "Bob" under "Regards," or "Pat Lee, Manager"."""
    words = WORD.findall(lines[index].words)
    if CLOSING.match(lines[index - 1].words) and 0 < len(words) <= 3:
        return all(word.istitle() for word in words) and not CONTACT.search(lines[index].words)
    own = sum(word.casefold() in names for word in words[:4])
    return own >= 2 or (own == 1 and len(words) <= 2 and all(word.istitle() for word in words))


def chat_sign_off(
    text: str, spans: tuple[SetAside, ...], author: str | None
) -> tuple[SetAside, ...]:
    """The spans given, and the sender's name if the message ends with it."""
    names = frozenset(WORD.findall((author or "").casefold()))
    if not any(name in text[-2 * _TAIL :].casefold() for name in names):
        return spans
    ranges = own_ranges(text, spans)
    lines = lines_of(text, *ranges[-1]) if ranges else []
    name = name_at_end(lines[-1], names) if lines else None
    return tidy([*spans, name]) if name else spans
