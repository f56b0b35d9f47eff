"""What a mail program or a firm adds to one message, as far as that message alone shows it."""

import re
from collections.abc import Iterator

from forensics_app.intake.lines import Line, lines_of, paragraphs
from forensics_app.intake.quote_marks import RULE
from forensics_app.intake.records import SetAside
from forensics_app.intake.signoffs import SIGNATURE, is_card_line, sign_off
from forensics_app.intake.spans import own_ranges, tidy

_DEVICES = (
    r"(?:iphone|ipad|android|samsung|galaxy|blackberry|huawei|pixel|outlook|yahoo|windows|t-mobile"
    r"|verizon|proton ?mail|gmail|mobile|smartphone|phone|tablet)"
)
_ADDED_LINE = re.compile(
    r"(?i)(?:(?:sent (?:from|via|with|using)|get(?= outlook for)|envoyé (?:de|depuis)"
    r"|enviado (?:desde|do|de)|inviato da|verzonden (?:vanaf|met)|verstuurd vanaf|skickat från"
    r"|gesendet (?:von|mit))"
    rf"(?: my| mon| mi| meu| mijn| min| meinem| the| mail for)? {_DEVICES}"
    r"(?: for \w+.*|[^.,!?]{0,40}\.?)"
    rf"|von meinem {_DEVICES}.{{0,30}} gesendet\.?"
    r"|\[cid:[^\]]+\]|\[image: [^\]]+\]|(?:- \S.* )?<< ?[^<>]+\.\w{2,4} ?>>"
    r"|\(see attached file: .*\)|- \S[^\n]{0,80}\.(?:docx?|xlsx?|pptx?|pdf|vcf|jpg|gif|htm|zip)"
    r"|\[?(?:caution|external|warning)\b.{0,30}(?:mail|message) (?:originated|came) from outside.*"
    r"|(?:P )?please consider the environment before printing.*"
    r"|this e-?mail has been (?:checked|scanned) for viruses.*)$"
)
_LEGAL_OPENING = re.compile(
    r"(?i)[\W_]*(?:(?:confidentiality|legal|important|privileged)?\s?(?:notice|note|disclaimer)\W+)?"
    r"(?:this|the (?:information|contents?)|diese|ce (?:message|courriel)|este|el contenido|questo)"
)
_LEGAL_TERMS = re.compile(
    r"(?i)confidential|privileged|intended (?:recipient|solely|only)|addressee|in error|prohibited"
    r"|notify the sender|vertraulich|irrtümlich|adressat|confidenti[ea]l|destinatai?r|par erreur"
    r"|confidencial|por error|riservat|per errore"
)
_LEGAL_SUBJECT = re.compile(
    r"(?i)e-?mail|messag|communication|transmission|nachricht|mensaje|correo"
)
_SIGNATURE_LINES = 15


def with_signatures(
    text: str, quoted: tuple[SetAside, ...], names: frozenset[str]
) -> tuple[SetAside, ...]:
    """The spans given, and with them a mail's footers, signature and signing name."""
    spans = tidy([*quoted, *(s for lines in _own(text, quoted) for s in _added(text, lines))])
    return tidy([*spans, *(s for lines in _own(text, spans) for s in sign_off(lines, names))])


def _own(text: str, spans: tuple[SetAside, ...]) -> Iterator[list[Line]]:
    return (lines_of(text, start, end) for start, end in own_ranges(text, spans))


def _added(text: str, lines: list[Line]) -> Iterator[SetAside]:
    for index, line in enumerate(lines):
        if line.words == "--" and len(lines) - index <= _SIGNATURE_LINES:
            # "-- " is the standard mark. Without its space it may be the writer's own divider.
            below = lines[index + 1 :]
            standard = text.startswith("-- ", line.words_start)
            if standard or sum(is_card_line(x.words) for x in below) * 2 >= len(below):
                yield SetAside(line.start, lines[-1].end, SIGNATURE)
        elif len(line.words) < 300 and _ADDED_LINE.match(line.words):
            yield SetAside(line.start, line.end, "added by the mail program")
    for paragraph in paragraphs(lines):
        opening = next((x for x in paragraph if _LEGAL_OPENING.match(x.words[:200])), None)
        if opening and _is_disclaimer(" ".join(text[opening.start : paragraph[-1].end].split())):
            first = paragraph[0] if RULE.match(paragraph[0].words) else opening
            yield SetAside(first.start, paragraph[-1].end, "disclaimer")


def _is_disclaimer(words: str) -> bool:
    terms = {term.casefold() for term in _LEGAL_TERMS.findall(words)}
    personal = re.search(r"\bI\b", words)
    return len(terms) >= 2 and not personal and _LEGAL_SUBJECT.search(words[:120]) is not None
