"""Articles pasted into a writing, where a byline, a dateline or a copyright line shows them."""

import re
from dataclasses import dataclass

from forensics_app.intake.lines import Line, lines_of
from forensics_app.intake.records import Item, SetAside
from forensics_app.intake.set_aside.contact_blocks import CLOSING, WORD
from forensics_app.intake.set_aside.quote_marks import RULE
from forensics_app.intake.spans import own_ranges

_FEWEST_WORDS = 40  # of an article
_HEADING_LINES = 10
_HEADLINE_WORDS = 16
_COVER_LINES = 12

_PERSON = r"[A-ZÀ-Þ][\w.'’-]*(?: (?:[A-ZÀ-Þ][\w.'’-]*|van|von|de|der)){1,3}"
_POST = r"(?i:(?:staff|press|business|special|contributing) (?:writers?|reporters?)|correspondent)"
_AGENCY = (
    r"(?i:AP|AFP|UPI|PA|dpa|EFE|ANSA|CNN|Reuters|Bloomberg|Dow Jones|Xinhua|Business ?Wire"
    r"|PR ?Newswire[\w-]*|Globe ?Newswire|(?:CBS\.)?MarketWatch)"
)
_MARK = re.compile(
    rf"(?m)^[ \t]*(?:(?P<byline>(?:By|BY) {_PERSON}(?:(?:,| and| AND| &) {_PERSON}){{0,3}}"
    rf"(?:[,|/ ][^\n]{{0,40}}{_POST}[^\n]{{0,40}})?"
    rf"|{_PERSON}, [^\n]{{0,30}}{_POST})(?<![.:])[ \t\r]*$"
    rf"|(?P<dateline>(?:[A-ZÀ-Þ]{{2}}[^\n]{{0,50}}?)?(?:\({_AGENCY}\)|/{_AGENCY}/) ?[-–—])"
    r"|(?P<copyright>\(?(?:Copyright|COPYRIGHT|©|\([cC]\))[^\n]{0,70}?(?:19|20)\d\d[^\n]{0,200}$))"
)
_NO_PERSON = re.compile(
    r"(?i)by (?:(?:\S+ )*(?:the|all|of|to)|this|next|close|end|order|hand|fax|e-?mail|courier|first"
    r"|special|recorded|registered|certified|\w+day|january|february|march|july|\w+ber \d+)\b"
)
_MENU = re.compile(r"<https?://[^<>\s]+>$")  # the links of a web page that was copied whole
_PUBLISHER = re.compile(
    r"\b(?:Times|Post|News\w*|Herald|Press|Journal|Tribune|Chronicle|Gazette|Telegraph|Guardian"
    r"|Daily|Magazine|Publishing|Publications|Reuters|Bloomberg|Dow Jones|BBC|CNN)\b"
)


@dataclass(frozen=True)
class Article:
    span: SetAside
    introduced: bool  # it opens below words that are the writer's own


def pasted_article(item: Item, names: frozenset[str]) -> Article | None:
    """`names` are the words of the writer's name, whose own byline shows nothing pasted."""
    if not _MARK.search(item.text):
        return None
    ranges = own_ranges(item.text, item.set_aside)
    lines = [line for own in ranges for line in lines_of(item.text, *own)]
    below = sum(len(line.words.split()) for line in lines)
    everything = below
    for index, line in enumerate(lines):
        mark = None if _NO_PERSON.match(line.words) else _MARK.match(line.words)
        if mark and mark["byline"] and len(names & set(WORD.findall(line.words.casefold()))) > 1:
            return None
        if mark and below >= _FEWEST_WORDS + (0 if mark["dateline"] else len(line.words.split())):
            if not mark["copyright"] or _PUBLISHER.search(line.words) or index < _HEADING_LINES:
                # Nothing marks where an article ends, so all that follows goes with it.
                first = _headline(lines, index)
                reason = f"pasted article, with a {mark.lastgroup}".replace("right", "right line")
                return Article(SetAside(lines[first].start, lines[-1].end, reason), first > 0)
        elif mark and mark["copyright"] and _PUBLISHER.search(line.words):
            start = lines[_below_cover_note(lines[:index])].start
            span = SetAside(start, line.end, "pasted article, with a copyright line")
            return Article(span, False) if everything - below >= _FEWEST_WORDS else None
        below -= len(line.words.split())
    return None


def _headline(lines: list[Line], index: int) -> int:
    """The first of the lines above a mark that read as a headline, paper, date or menu."""
    room = _HEADING_LINES
    for at in range(index, 0, -1):
        above = lines[at - 1].words
        if RULE.match(above):
            return at - 1
        if _MENU.search(above):
            continue
        sentence = above[-1] in ".!:," and not above.istitle() and not above.isupper()
        if sentence or not room or CLOSING.match(above) or len(above.split()) > _HEADLINE_WORDS:
            return at
        room -= 1
    return 0


def _below_cover_note(lines: list[Line]) -> int:
    """Where an article starts that is marked only at its foot: under a rule, or else at the top."""
    return next((at for at, x in enumerate(lines[:_COVER_LINES]) if RULE.match(x.words)), 0)
