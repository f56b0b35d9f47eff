"""Signatures and notices that show only by closing several of one sender's mails.

A repeated line is not enough: "Let me know if you need anything." is a habit, and so evidence.
The repeated ending must also read like a card, stand under the name or a rule, or be long.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from forensics_app.intake.authors.names import address_key, name_key
from forensics_app.intake.lines import Line, paragraphs
from forensics_app.intake.records import Item, SetAside
from forensics_app.intake.set_aside.contact_blocks import (
    CLOSING,
    SIGNATURE,
    is_card_line,
    is_contact,
)
from forensics_app.intake.set_aside.quote_marks import RULE
from forensics_app.intake.set_aside.sign_offs import NAME, name_at_end, name_words
from forensics_app.intake.spans import own_lines, tidy, with_aside

REPEATED = "repeated signature or notice"
REPEATS = 3
LONG_WORDS = 25
_TAIL_LINES = 30
GREETING = re.compile(r"(?i)(?:dear|hi|hello|hey|hallo|bonjour|hola)\b.{0,30}|.{1,30}[,:]")


class Boilerplate:
    """The endings that recur in each sender's mails. The order of the mails makes no difference."""

    def __init__(self, mails: Iterable[Item]) -> None:
        # For each sender's closing line, the openings that it was seen under. Copies of one mail,
        # and one letter sent to several people, open alike and so count once.
        self._openings: dict[int, tuple[int, ...]] = {}
        # A sender who once signs as Bob under "Regards," is Bob wherever else a mail ends so.
        self._signed: defaultdict[tuple[str, str], frozenset[str]] = defaultdict(frozenset)
        for mail in mails:
            for span in mail.set_aside:
                if span.reason == NAME:
                    name = mail.text[span.start : span.end]
                    self._signed[_sender(mail)] |= name_words(name, None)
            lines = own_lines(mail.text, mail.set_aside)
            opening = next((line for line in lines if not GREETING.fullmatch(line.words)), None)
            opened = hash(opening and opening.words)
            for line in lines[-_TAIL_LINES:]:
                if opening and line.start > opening.start:
                    key = _key(mail, line)
                    seen = self._openings.get(key, ())
                    if len(seen) < REPEATS and opened not in seen:
                        self._openings[key] = (*seen, opened)

    def set_aside(self, mail: Item) -> Item:
        """The mail with its sender's repeated ending, and any name learnt elsewhere, set aside."""
        lines = own_lines(mail.text, mail.set_aside)
        other_names = self._signed[_sender(mail)] - name_words(mail.author, mail.address)
        if lines and other_names and (name := name_at_end(lines[-1], other_names)):
            mail = replace(mail, set_aside=tidy([*mail.set_aside, name]))
            lines = own_lines(mail.text, mail.set_aside)
        first = len(lines)
        while first > 1 and len(self._openings.get(_key(mail, lines[first - 1]), ())) >= REPEATS:
            first -= 1
        start = _block_start(mail, lines[first:])
        if start is None:
            return mail
        return with_aside(mail, SetAside(start, len(mail.text), REPEATED))


def _sender(mail: Item) -> tuple[str, str]:
    return name_key(mail.author or ""), address_key(mail.address or "")


def _key(mail: Item, line: Line) -> int:
    return hash((mail.address or mail.author, " ".join(line.words.split())))


def _block_start(mail: Item, repeated: list[Line]) -> int | None:
    """The offset at which a repeated ending becomes a signature, below any habitual closing."""
    signed = [span.end for span in mail.set_aside if span.reason in (NAME, SIGNATURE)]
    for paragraph in paragraphs(repeated):
        long = sum(len(line.words.split()) for line in paragraph) >= LONG_WORDS
        for index, line in enumerate(paragraph):
            pair = paragraph[index : index + 2]
            card = len(pair) == 2 and all(is_card_line(x.words) for x in pair)
            under_name = signed and line.start >= signed[-1]
            if card or is_contact(line) or under_name or RULE.match(line.words):
                return line.start
            if long and not CLOSING.match(line.words):
                return line.start
    return None
