"""The examiner's pinned phrases, with their uses in the known writings, and notes."""

import re
from collections import defaultdict
from collections.abc import Iterator

from analysis.evidence.concordance import Concordance, Use
from analysis.evidence.labels import label
from analysis.prose import count
from analysis.text.folding import fold
from forensics_app.report import blocks, excerpts
from forensics_app.report.blocks import Block
from forensics_app.report.brief import Brief, dated
from forensics_app.report.dossier import Pin
from forensics_app.report.printable import (
    LINE_END,
    SPACE,
    clip,
    one_line,
    right_to_left,
    show_spacing,
)

_MOST_LINES, _MOST_LINES_OF_OTHERS = 8, 3
_MOST_WRITERS = 5


def pins(brief: Brief) -> Iterator[Block]:
    if not brief.dossier.pins:
        return
    yield blocks.heading("Phrases that the examiner picked out")
    yield blocks.paragraph(
        "The choice of these “pins” and the comments are the examiner’s, and change no ratio. "
        "Penmark looked up each in the known writings of every candidate, as whole words and "
        f"marks, whatever the capitals and spacing. {LINE_END} is a line break, and {SPACE} a "
        "space that print would hide.",
        leads=True,
    )
    for number, pin in enumerate(brief.dossier.pins, 1):
        yield from _pin(brief, number, pin)


def notes(brief: Brief) -> Iterator[Block]:
    if brief.dossier.notes:
        yield blocks.heading("The examiner’s notes")
    for note in brief.dossier.notes:
        lead = f"Note by the examiner, {dated(note.date)}."
        yield from blocks.paragraphs(brief.hide.text(note.text), lead)


def _pin(brief: Brief, number: int, pin: Pin) -> Iterator[Block]:
    key = next((key for key, text in brief.questioned.items() if text.id == pin.writing), None)
    where, phrase = f"In “{brief.writing(pin.writing)}”", brief.hide.text(pin.phrase)
    if key is not None and pin.start is not None:
        # Cut from its text, so that part of a name is hidden too.
        span = pin.start, pin.start + len(pin.phrase)
        [phrase] = brief.hide.pieces(brief.questioned[key].text, span)
        if line := brief.line(key, pin.start):
            where += f", line {line}"
        text = brief.questioned[key].text
        if any(edge and text[edge - 1 : edge + 1].isalpha() and edge < len(text) for edge in span):
            where += " (where it begins or ends inside a word)"
    where += f", concerning {brief.name(pin.author)}." if pin.author else "."
    uses = _uses(brief, pin.phrase)
    yield blocks.label(f"Pin {number}: {label(clip(one_line(show_spacing(phrase)), 600))}")
    yield blocks.paragraph(f"{where} {_users(brief, pin, uses)}")
    if pin.comment.strip():
        yield from blocks.paragraphs(brief.hide.text(pin.comment), "The examiner’s comment.")
    users = sorted(uses, key=lambda name: (name != pin.author, -len(uses[name]), brief.name(name)))
    for name in users[:_MOST_WRITERS]:
        most = _MOST_LINES if name == pin.author else _MOST_LINES_OF_OTHERS
        shown = excerpts.spread(uses[name], most)
        yield _concordance(brief, name, uses[name], shown, right_to_left(pin.phrase))
    if len(users) > _MOST_WRITERS:
        yield blocks.abridged(
            f"These are {_MOST_WRITERS} of the {len(users):,} candidates who use it.",
            "Penmark’s window shows every use.",
        )


def _uses(brief: Brief, phrase: str) -> dict[str, list[Use]]:
    """By candidate. Only writings that may hold the phrase are indexed, as a case can be large."""
    word = max(re.findall("[A-Za-z]+", fold(phrase)), key=len, default="").lower()
    known = brief.dossier.material.known
    uses = defaultdict(list)
    for use in Concordance(d for d in known if _may_hold(d.text, word)).uses(phrase):
        uses[use.document.author or ""].append(use)
    return uses


def _may_hold(text: str, word: str) -> bool:
    """Folding can make a word out of other characters, or out of entities."""
    return word in text.lower() or not text.isascii() or "&" in text


def _users(brief: Brief, pin: Pin, uses: dict[str, list[Use]]) -> str:
    candidates = {writer.name for writer in brief.analysis.writers}
    if pin.author not in candidates:
        return f"It is used by {len(uses):,} of {count(len(candidates), 'candidate')}."
    name, own = brief.name(pin.author), len(uses.get(pin.author, ()))
    said = f"The known writings of {name} have {count(own, 'use') if own else 'no use'} of it."
    typed = sum(use.text == pin.phrase for use in uses.get(pin.author, ()))
    if typed < own:
        said = f"{said[:-1]}, {typed or 'none'} with just these capitals and this spacing."
    if others := len(candidates) - 1:
        said += f" It is used by {len(uses) - bool(own):,} of {count(others, 'other candidate')}."
    return said


def _concordance(brief: Brief, name: str, uses: list[Use], shown: list[Use], rtl: bool) -> Block:
    writings = count(len({use.document.key for use in uses}), "writing")
    about = f": {count(len(uses), 'use')} in {writings}"
    about += f", of which these are {len(shown)}" if len(shown) < len(uses) else ""
    printed = [excerpts.concordance_line(use, brief.hide) for use in shown]
    return blocks.concordance([("strong", brief.name(name)), ("quiet", about)], printed, rtl)
