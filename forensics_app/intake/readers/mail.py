"""One mail, whatever held it, as a writing credited to its sender."""

import re
from collections.abc import Sequence

from analysis.errors import PenmarkError
from forensics_app.intake.patterns import lazy_pattern
from forensics_app.intake.readers.html_text import read_html
from forensics_app.intake.records import Item, SetAside
from forensics_app.intake.set_aside.chat_notices import AUTOMATIC
from forensics_app.intake.set_aside.quotations import EARLIER, QUOTATION, mail_quotes
from forensics_app.intake.set_aside.quote_marks import FORWARDED
from forensics_app.intake.set_aside.sign_offs import name_words
from forensics_app.intake.set_aside.signatures import with_signatures
from forensics_app.intake.spans import remove_span, tidy, whole

ENCRYPTED = "it is encrypted. Open it in a mail program that has the key, and save it decrypted."
_LOST_MARKS = ((b"<blockquote", b"\n>"), (b"gmail_signature", b"\n--"))
# What programs write in the plain form for emphasis, links, bullets, smileys and paragraphs.
_ADDED_MARKS = tuple(
    (lazy_pattern(tag), lazy_pattern(mark))
    for tag, mark in (
        (rb"<(?:b|i|u|strong|em)[\s>]", rb"\s[*_/][^\s*_/]"),
        (rb"<a\s", rb"\s[<(\[] ?(?:https?:|mailto:|tel:)"),
        (rb"<li[\s>]|mso-list", rb"\n *(?:[-*]|\d+\.)\s"),
        (rb"wingdings", rb"\s[JKL]\b"),
        (rb"msonormal", rb"\n\n(?: |\xc2?\xa0)?\n\n"),
    )
)
# Outlook's plain text puts each link's target after its words.
_ADDRESS = r"(?:https?://|mailto:|tel:)[^<>\s]*"
LINK_TARGET = f"<{_ADDRESS}>"
_JOINED_TARGET = lazy_pattern(rf"<(?<=[^\s:(<]<){_ADDRESS}>")
_ANSWERS_BELOW = lazy_pattern(r"(?i)\b(?:below|in-?line|unten|ci-dessous|abajo|sotto|hieronder)\b")
_TAGGED_ANSWER = lazy_pattern(r"\[([^\[\]\n]{2,40})\] *(\S.*)")
_ROBOT = lazy_pattern(r"(?i)(mailer-daemon|postmaster)(@|$)")


def prefers_html(plain: bytes, html: bytes) -> bool:
    """Whether a mail's plain form lacks marks that its HTML has, or has some that nobody typed."""
    plain, small = b"\n" + plain.replace(b"\r", b""), html.lower()
    return any(tag in html and mark not in plain for tag, mark in _LOST_MARKS) or any(
        tag.search(small) and mark.search(plain) for tag, mark in _ADDED_MARKS
    )


def mail_item(
    bodies: Sequence[tuple[str, bool]],
    sender: tuple[str | None, str | None],
    date: str | None,
    automatic: bool,
    place: str = "",
) -> Item:
    """One mail as a writing, with all but its sender's own words set aside.

    `bodies` are the mail's parts in order, each with whether it is HTML.
    """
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
        spans = whole(text, AUTOMATIC)
    else:
        quoted = mail_quotes(_prefixed(text, marked))
        quoted = tidy([*marked, *quoted]) if marked else quoted
        names = name_words(author, address)
        spans = _without_tagged_answers(text, with_signatures(text, quoted, names), names)
    return Item(text, place, spans, author, address, date=date)


def _as_typed(plain: str) -> str:
    return _JOINED_TARGET.sub("", plain.replace("\r\n", "\n"))


def _without_tagged_answers(
    text: str, spans: tuple[SetAside, ...], names: frozenset[str]
) -> tuple[SetAside, ...]:
    """Give back "[Pat] No." inside the earlier message, where Pat says that answers are below."""
    if "[" not in text:
        return spans
    history = next((span for span in spans if span.reason == EARLIER), None)
    answers = list(_TAGGED_ANSWER.finditer(text, history.start)) if history else []
    if history and answers and _ANSWERS_BELOW.search(text, 0, history.start):
        for answer in answers:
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
