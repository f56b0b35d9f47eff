"""Chats that name nobody, such as one copied from a phone's screen."""

from collections import Counter
from itertools import pairwise
from statistics import median

from forensics_app.intake.patterns import lazy_pattern
from forensics_app.intake.records import Item
from forensics_app.intake.spans import own_lines

_LINES_TO_A_MESSAGE = 4  # at most
_FEWEST_EACH_WAY = 2
_FEWEST_TIMED = 6
_USUAL_MINUTES = 3  # between two messages, at most; a diary's entries lie further apart
_DIRECTION = lazy_pattern(
    r"(?i)[\d\s\[\]():/.,-]{0,30}(?:[ap]m\W{1,3})?(?:(?P<arrow>[→←])"
    r"|(?:(?P<sent>sent|outgoing|gesendet|envoyé|enviado|inviato|verzonden)"
    r"|received|incoming|empfangen|reçu|recibido|recebido|ricevuto|ontvangen)"
    r"(?: ?[:\]\t]|$|\W{1,3}\d))"
)
_CLOCK = r"(?<![\d:])(\d\d?):([0-5]\d)(?::\d\d)?(?:\s?[AaPp][Mm])?"
_OPENING_TIME = lazy_pattern(rf"\W?(?:(?:\w+ )?\d[\w/., -]{{4,20}})?{_CLOCK}")
_CLOSING_TIME = lazy_pattern(rf"{_CLOCK}\W{{0,3}}$")


def unnamed_messages(item: Item) -> int:
    """How many messages a writing has, if it reads as such a chat; else 0.

    They are marked as sent and received, or have times that follow within minutes.
    """
    lines = [line.words for line in own_lines(item.text, item.set_aside)]
    found = max(_directed(lines), _timed(lines))
    return found if _LINES_TO_A_MESSAGE * found >= len(lines) else 0


def _directed(lines: list[str]) -> int:
    marks = filter(None, map(_DIRECTION.match, lines))
    sent = Counter(bool(mark["sent"]) or mark["arrow"] == "→" for mark in marks)
    return sent.total() if min(sent[True], sent[False]) >= _FEWEST_EACH_WAY else 0


def _timed(lines: list[str]) -> int:
    times = (_OPENING_TIME.match(x) or _CLOSING_TIME.search(x[-20:]) for x in lines if ":" in x)
    minutes = [60 * int(time[1]) + int(time[2]) for time in times if time]
    if len(minutes) < _FEWEST_TIMED:
        return 0
    gap = median(abs(later - earlier) for earlier, later in pairwise(minutes))
    return len(minutes) if gap <= _USUAL_MINUTES else 0
