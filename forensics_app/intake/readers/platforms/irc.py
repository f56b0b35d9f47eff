"""IRC logs: a line for each message, with the nick in angle brackets or, from WeeChat, in tabs."""

import re
from collections.abc import Iterator

from forensics_app.intake.files.file import File, Reader
from forensics_app.intake.lines import lines_of
from forensics_app.intake.patterns import lazy_pattern
from forensics_app.intake.readers.platforms.messages import MENTION, ChatMessage, Placed, chat_items
from forensics_app.intake.readers.platforms.text_exports import log_text
from forensics_app.intake.records import Item, SetAside
from forensics_app.intake.set_aside.chat_notices import SYSTEM
from forensics_app.intake.set_aside.quotations import FORWARD

_DAY = r"(?:(?P<day>\d{1,4}[./-]\d\d?[./-]\d{1,4})[ T]|\w{3} [ \d]?\d )?"
_STAMP = rf"[\[(]?{_DAY}\d\d?:\d\d(?::\d\d)?(?:\.\d+)?(?:Z|[+-]\d\d:?\d\d| ?[APap][Mm])?[\])]?"
_NICK = r"[ @+%&~]?(?P<nick>[\w\[\]\\`^{|}][^\s<>!]{0,40})"
_SPOKEN = (
    lazy_pattern(rf"(?:{_STAMP}\s*(?:#\S+ )?)?<{_NICK}(?:![^\s>]+)?>(?:[ \t]|$)"),
    lazy_pattern(rf"(?P<day>\d{{4}}-\d\d-\d\d) \d\d:\d\d:\d\d\t{_NICK}\t"),
)
_EVENT = lazy_pattern(rf"{_STAMP}\s|===|\*|-[-!]-|Session \w+:")
_COLOURS = lazy_pattern(r"\x03(?:\d\d?(?:,\d\d?)?)?|[\x02\x0f\x16\x1d\x1f]")
_BOT = lazy_pattern(r".*(?:Bot|[-_\[]bot\]?)\d*|(?i:(?:chan|nick|memo)serv|ubott?u|bot)")
_RELAYED = lazy_pattern(r"<[^<>\n]{1,40}> ")  # by a bridge from another network, or pasted
_ADDRESSED = lazy_pattern(r"(\S+)[:,] ")


def _spoken(line: str) -> re.Match[str] | None:
    return next(filter(None, (form.match(line) for form in _SPOKEN)), None)


def _messages(text: str) -> Iterator[Placed]:
    lines = [(line, _spoken(line)) for line in _COLOURS.sub("", text).split("\n")]
    nicks = {spoken["nick"] for _, spoken in lines if spoken}
    for number, (line, spoken) in enumerate(lines, 1):
        if not spoken:
            yield f"line {number}", ChatMessage(line, reason=SYSTEM)
            continue
        words, nick, day = line[spoken.end() :], spoken["nick"], spoken["day"] or ""
        to = _ADDRESSED.match(words)  # the program completes the nick, and adds the colon
        marked = (SetAside(*to.span(), MENTION),) if to and to[1] in nicks else ()
        reason, bot = FORWARD if _RELAYED.match(words) else None, bool(_BOT.fullmatch(nick))
        yield f"line {number}", ChatMessage(words, nick, "", day, reason, marked, by_bot=bot)


def _read(file: File) -> Iterator[Item]:
    return chat_items(_messages(log_text(file)), file)


def _detect(file: File) -> bool:
    lines = [line.words for line in lines_of(_COLOURS.sub("", file.head))]
    spoken = [found for found in map(_spoken, lines) if found]
    if not spoken or file.suffix in (".csv", ".tsv") or f"</{spoken[0]['nick']}>" in file.head:
        return False
    # A letter may quote a log, and a note may open with one word in angle brackets.
    logged = sum(bool(_spoken(line) or _EVENT.match(line)) for line in lines)
    return logged >= 0.8 * len(lines) and (len(spoken) > 1 or not spoken[0][0].startswith("<"))


READER = Reader("irc", "IRC log", _detect, _read)
