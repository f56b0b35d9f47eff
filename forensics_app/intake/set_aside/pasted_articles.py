"""Articles pasted into a writing, where a byline, a dateline or a copyright line shows them."""

from dataclasses import dataclass
from itertools import accumulate

from forensics_app.intake.lines import Line
from forensics_app.intake.patterns import lazy_pattern
from forensics_app.intake.records import Item, SetAside
from forensics_app.intake.set_aside.contact_blocks import CLOSING, SIGNATURE, WORD
from forensics_app.intake.set_aside.quote_marks import RULE
from forensics_app.intake.set_aside.sign_offs import NAME
from forensics_app.intake.spans import own_lines

_FEWEST_WORDS = 40  # of an article
_HEADING_LINES = 10
_HEADLINE_WORDS = 16
_COVER_LINES = 12

_PERSON = r"[A-ZÀ-Þ][\w.'’-]*(?: (?:[A-ZÀ-Þ][\w.'’-]*|van|von|de|der)){1,3}"
_POST = r"(?i:(?:staff|press|business|special|contributing) (?:writers?|reporters?)|correspondent)"
_AGENCY = (
    r"(?i:AP|AFP|UPI|PA|dpa|EFE|ANSA|CNN|Reuters|Bloomberg|Dow Jones|Xinhua|Business ?Wire"
    r"|PR ?Newswire[\w-]*|Globe ?Newswire|(?:CBS\.)?MarketWatch|Europa Press|ANP|Belga|APA|Lusa"
    r"|Keystone-SDA|Adnkronos|PAP|dpa[/-]\w+)"
)
# A place in capitals and whatever follows it, or else a short one with at most a date.
_PLACE = (
    r"(?:[A-ZÀ-Þ]{2}[^\n]{0,50}?"
    r"|[A-ZÀ-Þ][\w/-]+(?: (?:de |do |am )?[A-ZÀ-Þ][\w/-]+)?(?:, \d\d?\.? [\w. ]{3,20}?)? )"
)
# It opens with the line break before it, which a search finds much faster than ^.
_MARK = lazy_pattern(
    rf"(?m)\n[ \t]*(?:(?P<byline>(?:By|BY) {_PERSON}(?:(?:,| and| AND| &) {_PERSON}){{0,3}}"
    rf"(?:[,|/ ][^\n]{{0,40}}{_POST}[^\n]{{0,40}})?"
    rf"|{_PERSON}, [^\n]{{0,30}}{_POST})(?<![.:])[ \t\r]*$"
    rf"|(?P<dateline>{_PLACE}?(?:\({_AGENCY}\)|/{_AGENCY}/)\.? ?[-–—])"
    rf"|(?P<translated>(?:Von|Par|Por|[Dd]i|Door|Av) {_PERSON}"
    rf"(?:(?:,| und| et| y| e| en| &) {_PERSON}){{0,3}}(?<![.:])[ \t\r]*$)"
    r"|(?P<copyright>\(?(?:Copyright|COPYRIGHT|©|\([cC]\))[^\n]{0,70}?(?:19|20)\d\d[^\n]{0,200}$))"
)
_REASONS: dict[str | None, str] = {
    "byline": "pasted article, with a byline",
    "translated": "pasted article, with a byline",
    "dateline": "pasted article, with a dateline",
    "copyright": "pasted article, with a copyright line",
}
_NO_PERSON = lazy_pattern(
    r"(?i)by (?:(?:\S+ )*(?:the|all|of|to)|this|next|close|end|order|hand|fax|e-?mail|courier|first"
    r"|special|recorded|registered|certified|\w+day|january|february|march|july|\w+ber \d+)\b"
    r"|(?:von (?:(?:[dms]?ein|ihr|unser)e[mr]|de[mr]|.* (?:nach|bis))|par (?:lettre|courrier|avion)"
    r"|por (?:favor|correo|correio|qu[eé]|e[ls]|la|lo|tu|su)|door (?:de|het|to))\b"
)
_MENU = lazy_pattern(r"<https?://[^<>\s]+>$")  # the links of a web page that was copied whole
_PUBLISHER = lazy_pattern(
    r"\b(?:Times|Post|News\w*|Herald|Press|Journal|Tribune|Chronicle|Gazette|Telegraph|Guardian"
    r"|Daily|Magazine|Publishing|Publications|Reuters|Bloomberg|Dow Jones|BBC|CNN"
    r"|\w*[Zz]eitung|Verlag|Spiegel|dpa|AFP|EFE|ANSA|Diario|Ediciones|El País|Le Monde|Le Figaro"
    r"|Corriere|Editoriale|Dagblad)\b"
)


@dataclass(frozen=True)
class Article:
    """Where a pasted article lies in a writing."""

    span: SetAside
    introduced: bool  # it opens below words that are the writer's own


def pasted_article(item: Item, names: frozenset[str]) -> Article | None:
    """The first pasted article in a writing, if it has one.

    `names` are the words of the writer's name. An article under their own byline is theirs.
    """
    if not _MARK.search(f"\n{item.text}"):
        return None
    # A headline and byline under the sender's name may have been taken for a signature.
    quoted = [span for span in item.set_aside if span.reason not in (NAME, SIGNATURE)]
    lines = own_lines(item.text, quoted)
    signed = min((span.end for span in item.set_aside if span.reason == NAME), default=0)
    below_name = sum(line.start < signed for line in lines)
    above = [0, *accumulate(len(line.words.split()) for line in lines)]
    for index, line in enumerate(lines):
        mark = None if _NO_PERSON.match(line.words) else _MARK.match(f"\n{line.words}")
        if not mark:
            continue
        shared = names & set(WORD.findall(line.words.casefold()))
        signs = mark["byline"] or mark["translated"]
        if signs and shared and (len(shared) > 1 or shared == names):
            return None
        reason, published = _REASONS[mark.lastgroup], _PUBLISHER.search(line.words)
        top = below_name if below_name <= index else 0
        # In those languages the word also means "from" or "for", so a headline must stand above.
        if mark["translated"] and _headline(lines[top:], index - top) == index - top:
            continue
        if above[-1] - above[index + (not mark["dateline"])] >= _FEWEST_WORDS:
            if not mark["copyright"] or published or index - top < _HEADING_LINES:
                # Nothing marks where an article ends, so all that follows goes with it.
                first = top + _headline(lines[top:], index - top)
                return Article(SetAside(lines[first].start, lines[-1].end, reason), first > 0)
        elif mark["copyright"] and published and above[index] - above[top] >= _FEWEST_WORDS:
            first = top + _below_cover_note(lines[top:index])
            return Article(SetAside(lines[first].start, line.end, reason), False)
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
