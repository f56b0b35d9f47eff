"""One mail, whatever held it, as a writing credited to its sender."""

import re
from collections.abc import Sequence

from analysis.errors import PenmarkError
from forensics_app.intake.readers.html_text import read_html
from forensics_app.intake.records import Item, SetAside
from forensics_app.intake.set_aside.quotations import EARLIER, QUOTATION, mail_quotes
from forensics_app.intake.set_aside.quote_marks import FORWARDED
from forensics_app.intake.set_aside.sign_offs import name_words
from forensics_app.intake.set_aside.signatures import with_signatures
from forensics_app.intake.spans import remove_span, tidy, whole

ENCRYPTED = "it is encrypted. Open it in a mail program that has the key, and save it decrypted."
_BRACKETED = re.compile(r"<([^<>]*)>")
# Outlook's plain text puts each link's target after its words.
_LINK_TARGET = re.compile(r"(?<=[^\s:(<])<(?:https?://|mailto:|tel:)[^<>\s]*>")
_ANSWERS_BELOW = re.compile(r"(?i)\b(?:below|in-?line|unten|ci-dessous|abajo|sotto|hieronder)\b")
_TAGGED_ANSWER = re.compile(r"\[([^\[\]\n]{2,40})\] *(\S.*)")
_AUTOMATIC_SUBJECT = re.compile(
    r"(?i)\s*(?:automatic reply|auto-?reply|out of office autoreply|automatische antwort"
    r"|réponse automatique|respuesta automática|risposta automatica|automatisch antwoord)\s?:"
)
_RELAYED = re.compile(r"\"?'(.+)' via ")
_ROBOT = re.compile(r"(?i)(mailer-daemon|postmaster)(@|$)")


def sender_of(header: str) -> tuple[str | None, str | None]:
    """The name and address in a From header.

    The standard parser takes the unquoted comma in `Example, Pat <pat@x.org>`, which real mail is
    full of, for two senders.
    """
    header = " ".join(header.split())
    if bracketed := list(_BRACKETED.finditer(header)):
        name, address = header[: bracketed[-1].start()], bracketed[-1][1]
    elif commented := re.fullmatch(r"(\S+@\S+) \((.*)\)", header):
        address, name = commented.groups()
    else:
        name, address = ("", header) if "@" in header else (header, "")
    if relayed := _RELAYED.match(name):  # the address is then the list's
        return relayed[1], None
    name, address = name.replace("\\", "").strip("\"' "), address.strip().lower()
    return name or address or None, address or None


def is_automatic_subject(subject: str) -> bool:
    return _AUTOMATIC_SUBJECT.match(subject) is not None


def mail_item(
    bodies: Sequence[tuple[str, bool]],
    sender: tuple[str | None, str | None],
    date: str | None,
    automatic: bool,
    place: str = "",
) -> Item:
    """`bodies` are the mail's parts in order, each with whether it is HTML."""
    text, marked = "", list[SetAside]()
    for body, is_html in bodies:
        part, spans = read_html(body).finish() if is_html else (_as_typed(body), ())
        text += "\n" if text else ""
        shift = len(text)
        marked += (SetAside(span.start + shift, span.end + shift, span.reason) for span in spans)
        text += part.rstrip("\n")
    if text.lstrip().startswith("-----BEGIN PGP MESSAGE-----"):
        raise PenmarkError(ENCRYPTED)
    author, address = sender
    if automatic or _ROBOT.match(address or author or ""):
        spans = whole(text, "automatic message")
    else:
        quoted = tidy([*marked, *mail_quotes(_prefixed(text, marked))])
        names = name_words(author, address)
        spans = _without_tagged_answers(text, with_signatures(text, quoted, names), names)
    return Item(text, place, spans, author, address, date=date)


def _as_typed(plain: str) -> str:
    return _LINK_TARGET.sub("", plain.replace("\r\n", "\n"))


def _without_tagged_answers(
    text: str, spans: tuple[SetAside, ...], names: frozenset[str]
) -> tuple[SetAside, ...]:
    """Give back "[Pat] No." inside the earlier message, where Pat says that answers are below."""
    history = next((span for span in spans if span.reason == EARLIER), None)
    if history and _ANSWERS_BELOW.search(text, 0, history.start):
        for answer in _TAGGED_ANSWER.finditer(text, history.start):
            if set(answer[1].casefold().split()) <= names:
                spans = remove_span(spans, *answer.span(2))
    return spans


def _prefixed(text: str, marked: list[SetAside]) -> str:
    """The text with what HTML marks as quoted turned to ">", so that an answer below it is seen."""
    pieces, position = [], 0
    for span in marked:
        line_start = text.rfind("\n", position, span.start) + 1 or position
        forward = FORWARDED.search(text[span.start : span.end].strip().partition("\n")[0][:100])
        if span.reason == QUOTATION and not forward and not text[line_start : span.start].strip():
            pieces += [text[position : span.start], re.sub(r"\S", ">", text[span.start : span.end])]
            position = span.end
    return "".join(pieces) + text[position:]
