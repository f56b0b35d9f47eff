"""The legal notices that a firm puts under its mail."""

from collections.abc import Iterator

from forensics_app.intake.lines import Line, lowered, paragraphs, wraps
from forensics_app.intake.patterns import PhrasePatterns, lazy_pattern
from forensics_app.intake.records import SetAside
from forensics_app.intake.set_aside.quote_marks import RULE

# These are sought in `lowered` words.
_MESSAGE = (
    *("email", "e-mail", "messag", "communication", "transmission", "nachricht", "courriel"),
    *("mensa[jg]e", "correo", "comunica", "bericht"),
)
_INFORMATION = "the information (?:contained|transmitted)"
_SUBJECTS = PhrasePatterns(*_MESSAGE, _INFORMATION)
_THIS_MESSAGE = lazy_pattern(
    r"\b(?:this|diese[rs]?|ce|cet|le présent|est[ea]|el presente|quest[oa]|dit|deze)"
    rf" (?:\w+ )?(?:{'|'.join(_MESSAGE)})|\b{_INFORMATION}"
)
_TERMS = lazy_pattern(
    r"confiden[tc]|privileged|intended (?:recipient|solely|only|for the)|addressee|in error"
    r"|by mistake|notify the sender|(?:and|or) any (?:attachments|files)|unauthori[sz]ed"
    r"|named recipient|if you (?:have )?received (?:it|this)"
    r"|strictly prohibited|(?:views|opinions) expressed|no liability"
    r"|vertraulich|irrtümlich|adressat|unbefugte|destinat[aá]i?r|par erreur|por error|por engano"
    r"|riservat|per errore|vertrouwelijk|geadresseerde"
)
_REGISTRATION = PhrasePatterns(
    *("registered (?:in [a-z]+|office|charity)", r"company n(?:umber|o\b)"),
    *(r"registration n(?:umber|o\b)", r"vat n(?:umber|o\b)", "sitz der gesellschaft"),
    *(
        "amtsgericht",
        "handelsregister",
        r"hra(?<!\whra) ?\d",
        r"hrb(?<!\whrb) ?\d",
        "geschäftsführ",
    ),
    *("ust-id", "ustid", "siège social", r"rcs(?<!\wrcs)\b", "au capital de", "registro mercantil"),
)
_HEADING = lazy_pattern(
    r"(?i)[\W_]*(?:(?:confidentiality|legal|important|privacy|e-?mail) )?"
    r"(?:notice|disclaimer|statement|aviso legal|avertissement|hinweis)[\W_]*"
)
_FIRST_PERSON = lazy_pattern(r"\bI\b(?! dati)|\b(?:[Mm]y|[Ii]ch|[Jj]e)\b")


def disclaimers(lines: list[Line]) -> Iterator[SetAside]:
    """The legal notices among a mail's own lines, each with its heading."""
    small = lowered(" ".join([line.words for line in lines]))
    if not (_SUBJECTS.may_be_in(small) or _REGISTRATION.may_be_in(small)):
        return
    continued, passed = False, 0
    for paragraph in paragraphs(lines):
        first = _first_line(paragraph, continued)
        continued = first is not None
        if first is not None:
            first += passed
            while first and _is_heading(lines[first - 1].words):
                first -= 1
            yield SetAside(lines[first].start, paragraph[-1].end, "disclaimer")
        passed += len(paragraph)


def _is_heading(words: str) -> bool:
    return len(words) < 100 and bool(_HEADING.fullmatch(words) or RULE.match(words))


def _first_line(paragraph: list[Line], continued: bool) -> int | None:
    """The line of a paragraph on which a notice starts. Below a notice, one legal term will do."""
    words = " ".join(line.words for line in paragraph)
    small = lowered(words)
    registered = len(_REGISTRATION.found_in(small))
    if continued and (registered or _TERMS.search(small) or RULE.match(words)):
        return None if _FIRST_PERSON.search(words) else 0
    needed = 2 if paragraph[0].start else 3  # a mail's first words are seldom a notice
    about_itself = _SUBJECTS.may_be_in(small) and _THIS_MESSAGE.search(small)
    if registered < 2 and not (about_itself and len(set(_TERMS.findall(small))) >= needed):
        return None
    # The writer's last line may stand right above it, with no blank line between.
    opens = _REGISTRATION.found_in if registered >= 2 else _THIS_MESSAGE.search
    first = next((at for at, x in enumerate(paragraph) if opens(lowered(x.words))), 0)
    while first and _runs_on(paragraph[first - 1], paragraph[first]):
        first -= 1
    notice = " ".join(line.words for line in paragraph[first:])
    return None if _FIRST_PERSON.search(notice) else first


def _runs_on(line: Line, following: Line) -> bool:
    return wraps(line, following) and line.words[-1] not in ".?!"
