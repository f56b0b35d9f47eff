"""What a mail program, a gateway or a mailing list adds to a message."""

from collections.abc import Iterator

from forensics_app.intake.lines import UNSEEN_MARKS, Line, lowered, paragraphs, wraps
from forensics_app.intake.patterns import lazy_pattern
from forensics_app.intake.records import SetAside
from forensics_app.intake.set_aside.quote_marks import RULE

ADDED = "added by the mail program"

_MAKES = (
    r"(?:iphone|ipad|ios|android|samsung|galaxy|blackberry|huawei|xperia|xiaomi|pixel|nokia|outlook"
    r"|yahoo|aol|windows|t-mobile|verizon|proton ?mail|gmail|gmx|web\.de|k-9 mail|smartphone)"
)
_SENT_FROM = (
    r"(?:sent (?:from|via|with|using)|envoyé (?:de|depuis|à partir)"
    r"|enviado (?:desde|do|de|a partir)"
    r"|inviato dal?|(?:verzonden|verstuurd) (?:vanaf|vanuit|met|via)|skickat från|sendt fra"
    r"|gesendet (?:von|mit)|wysłane z|odesláno z|lähetetty|отправлено (?:с|из)|发自|從我的)"
)
_DEVICE_LINE = lazy_pattern(
    rf"(?i){_SENT_FROM}(?:.{{0,30}}(?<![a-z]){_MAKES}.{{0,60}}"
    r"| (?:my|a|mon|mi|meu|mijn|meinem) (?:mobile|cell|phone|tablet|handy|móvil|celular|portable)"
    r"(?: phone| device)?(?:[.,;:]| -|$).{0,40})"
    rf"|(?:von meinem|diese nachricht wurde von meinem) .{{0,20}}{_MAKES}.{{0,50}} gesendet\.?"
    rf"|{_MAKES}(?:から送信|['’]\w+ gönderildi)"
    r"|(?:\w+ )?outlook (?:for|für|pour|para|per|voor|för|til) (?:ios|android|mac)(?: \w+laden)?"
    r"|yahoo mail: search, organi[sz]e, conquer"
)
_SPOKEN = lazy_pattern(r"\bI\b|(?i:\b(?:you|we|it|but)\b)")
_OTHER_LINE = lazy_pattern(
    r"(?i)\[image: [^\]]+\]|\[.*(?:automatically generated|generated content may be incorrect).*\]"
    r"|(?:- \S.* )?<< ?[^<>]+\.\w{2,4} ?>>|\(see attached file: .*\)"
    r"|\W*(?:external|extern)(?: (?:e-?mail|sender|message))?[\]*>]+"
    r"|(?:some people who received this message|you) don['’]t often get email from .*"
    r"|(?:p )?please consider the environment before printing.*"
    r"|this e-?mail has been (?:checked|scanned) for viruses.*|virus-free\. ?www\.\S+"
)
# Lotus Notes lists attachments so. Among other dashed lines, it is the writer's own list.
_ATTACHMENT = lazy_pattern(r"(?i)- \S.{0,80}\.(?:docx?|xlsx?|pptx?|pdf|vcf|jpg|gif|htm|zip)")
_BANNER = lazy_pattern(
    r"(?i)\W*(?:(?:caution|external|warning|attention)\b.{0,30})?this (?:e-?mail|message) "
    r"(?:originated|came|is|was sent) from (?:outside|an external)"
)
_UNDER_A_RULE = lazy_pattern(
    r"(?i)microsoft teams (?:meeting|need help)|.{1,60} mailing list(?: --|$)"
)
# Each choice opens with a character, and only then looks back for the line's start: that is faster.
_ANYWHERE = lazy_pattern(
    r"\[cid:[^\]\n]+\]|-----BEGIN PGP SIGNED MESSAGE-----(?:\nHash: .*)?"
    # A list's archive says so where it took out an attachment.
    r"|-(?<!.-)(?m:-{13} [^-\n]{4,40} -{14}$)(?=\n.*(?:scrubbed|\.\.\.)|\n?\Z)(?s:.*)"
    r"|\[\[alternative \w+ version deleted\]\]|\[Non-text portions of this message[^\]\n]*\]"
    r"|You(?<!.You) received this message because you are subscribed to (?s:.*)"
    r"|-----BEGIN PGP SIGNATURE-----(?s:.*?)(?:-----END PGP SIGNATURE-----|\Z)"
)
# One test, of `lowered` words, passes nearly every line that a person typed.
_MAY_BE_ADDED = lazy_pattern(
    "|".join(one.pattern.removeprefix("(?i)") for one in (_DEVICE_LINE, _OTHER_LINE, _BANNER))
    + f"|- |[{UNSEEN_MARKS}]"
)
_LONGEST = 300  # characters in a line that a program added


def is_device_line(words: str) -> bool:
    """Whether a line is "Sent from my iPhone" or the like, and not a typed sentence."""
    words = words.strip(UNSEEN_MARKS)
    return (
        len(words) < _LONGEST and bool(_DEVICE_LINE.fullmatch(words)) and not _SPOKEN.search(words)
    )


def footers(text: str, lines: list[Line]) -> Iterator[SetAside]:
    """Footers, banners and marks of attachments among these lines of a mail."""
    if not lines:
        return
    for found in _ANYWHERE.finditer(text, lines[0].start, lines[-1].end):
        yield SetAside(*found.span(), ADDED)
    small = lowered("\n".join([line.words[:_LONGEST] for line in lines])).split("\n")
    for paragraph in paragraphs(lines) if any(map(_MAY_BE_ADDED.match, small)) else ():
        listed = not all(_is_attachment(x) for x in paragraph if x.words.startswith("- "))
        for index, line in enumerate(paragraph):
            if last := _last_added(paragraph, index, listed):
                yield SetAside(line.start, last.end, ADDED)
    for index, line in enumerate(lines[:-1]):
        ruled = not line.words[0].isalnum() and RULE.match(line.words)
        if ruled and _UNDER_A_RULE.match(lines[index + 1].words):
            closing = (below for below in lines[index + 1 :] if below.words == line.words)
            yield SetAside(line.start, next(closing, lines[-1]).end, ADDED)


def _is_attachment(line: Line) -> bool:
    return _ATTACHMENT.fullmatch(line.words) is not None


def _last_added(paragraph: list[Line], index: int, in_list: bool) -> Line | None:
    """The last line of what a program added, if that starts on this one."""
    line = paragraph[index]
    if len(line.words) > _LONGEST:
        return None
    if _BANNER.match(line.words):
        while index + 1 < len(paragraph) and _runs_on(paragraph[index], paragraph[index + 1]):
            index += 1
        return paragraph[index]
    attached = line.words.startswith("- ") and not in_list
    return (
        line
        if attached or is_device_line(line.words) or _OTHER_LINE.fullmatch(line.words)
        else None
    )


def _runs_on(line: Line, following: Line) -> bool:
    return wraps(line, following) and (
        line.words[-1] != "." or following.words.startswith("Do not")
    )
