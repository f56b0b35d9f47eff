"""Adding a picture with its confirmed transcript, and correcting the transcript."""

import re
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256

from analysis.errors import Message, PenmarkError, Remedy
from analysis.prose import listing
from analysis.runtime.progress import silent
from forensics_app.case import exhibits, facts, writings
from forensics_app.case.audit import Entry
from forensics_app.case.change import Change, changing
from forensics_app.case.exhibits import NO_EXHIBIT, Confirmation, Exhibit
from forensics_app.case.file import Case
from forensics_app.case.writings import CURRENT, Role, Writing
from forensics_app.intake.authors.speakers import conversation
from forensics_app.intake.options import Options
from forensics_app.intake.pictures import formats, transcripts
from forensics_app.intake.readers.document import document
from forensics_app.intake.records import Item, Original
from forensics_app.intake.spans import own_words
from forensics_app.verbs import labelling
from forensics_app.verbs.editing import required
from forensics_app.verbs.filing import Added, file_all
from forensics_app.verbs.naming import writing_at
from forensics_app.verbs.pictures import Picture


def add(
    case: Case,
    picture: Picture,
    text: str,
    role: Role,
    confirmation: Confirmation,
    *,
    author: str | None = None,
    id: str | None = None,
    exhibit: Exhibit = NO_EXHIBIT,
) -> Added:
    """Keep the picture as an original, and its confirmed transcript as the writing."""
    text, exhibit = transcripts.checked(text), labelling.tidied(exhibit)
    confirmation = replace(confirmation, by=_name(confirmation.by))
    author = None if author is None else required(author, "The author's name")
    if role != "questioned" and not (author or picture.folder):
        raise PenmarkError(
            f"A {role} picture needs its author.",
            Remedy("Name them (--author NAME).", "Name them."),
        )
    item = Item(text, set_aside=transcripts.illegible(text), id=id)
    digest = sha256(picture.data).hexdigest()
    original = Original(
        picture.source, picture.data, digest, formats.READER, (item,), picture.folder
    )

    def record(change: Change, keys: Sequence[int]) -> str:
        facts.put(change, f"{exhibits.TRANSCRIPT}{keys[0]}", confirmation)
        labelled = labelling.at_import(change, keys, exhibit)
        return f", as a transcript {_confirmed(confirmation)}{labelled}"

    with case.writing():
        earlier = _transcripts_of(case, digest)
        options = Options(author, questioned=role == "questioned")
        added = file_all(case, [original], role, options, {}, silent, record)
    if added.keys:
        added.remarks += _on_others_words(text)
    if added.keys and earlier:
        added.remarks.append(
            Message(
                f"This picture already had a transcript: {listing(earlier)}. If this one was meant"
                " to replace it, undo, and correct that one.",
                Remedy("Use `penmark transcript`."),
            )
        )
    return added


def correct(
    case: Case, key: int, text: str, reason: str, confirmation: Confirmation
) -> Entry | None:
    """Replace a transcript. The writing gets a new key, and the old text stays under the old."""
    text, by = transcripts.checked(text), _name(confirmation.by)
    reason = required(reason, "The reason for the correction")
    with changing(case) as change:
        old = transcribed(writing_at(case, key))
        if text == old.text:
            return None
        new = change.next_key("texts")
        [read] = change.versions("texts", "key = ?", key)
        [filed] = change.versions("writings", *writings.among([key]))
        spans = transcripts.carried(old.text, old.set_aside, text)
        change.insert("texts", [{**read, "key": new, "text": text}])
        change.supersede("writings", [{**filed, "present": 0}])
        change.insert("writings", [{**filed, "key": new, **writings.measured(text, spans, True)}])
        history = exhibits.history(case, key)
        confirmation = Confirmation(by, confirmation.ocr or history[-1].ocr, history[0].key, reason)
        facts.put(change, f"{exhibits.TRANSCRIPT}{new}", confirmation)
        _move_pins(change, key, new, own_words(text, spans, transcribed=True))
        said = f"Corrected the transcript of {old.id}, now key:{new}, {_confirmed(confirmation)}"
        return change.log("correct", said)


def transcribed(writing: Writing) -> Writing:
    if not writing.transcribed:
        raise PenmarkError(
            f"{writing.id} is no transcript: it was read from {writing.source} as it stands."
        )
    return writing


def _name(typed: str) -> str:
    return required(" ".join(typed.split()), "The name of whoever checked the transcript")


def _confirmed(confirmation: Confirmation) -> str:
    how = "begun by OCR" if confirmation.ocr else "typed without OCR"
    return f"{how} and confirmed by {confirmation.by}"


def _transcripts_of(case: Case, digest: str) -> list[str]:
    rows = case.rows(
        "SELECT id FROM originals CROSS JOIN texts ON original = originals.key CROSS JOIN writings"
        f" ON writings.key = texts.key WHERE sha256 = ? AND reader = ? AND {CURRENT}",
        digest,
        formats.READER,
    )
    return [name for (name,) in rows]


def _on_others_words(text: str) -> list[Message]:
    """They are not set aside for the analyst: finding them rests on line breaks."""
    item = document(text)
    if not (item.set_aside or conversation(item)):
        return []
    return [
        Message(
            "The transcript seems to hold other people's words, such as a quotation or a chat."
            " Nothing in a transcript is set aside for you: set them aside now.",
            Remedy("Use `penmark set-aside`."),
        )
    ]


def _move_pins(change: Change, old: int, new: int, own: str) -> None:
    """To the nearest place where the phrase still stands, however it is now spaced."""
    for pin in facts.pins(change.case):
        pattern = r"\s+".join(map(re.escape, pin.phrase.split()))
        if pin.writing == old and (uses := list(re.finditer(pattern, own))):
            use = min(uses, key=lambda use: abs(use.start() - pin.start))
            moved = replace(pin, writing=new, phrase=use[0], start=use.start(), end=use.end())
            facts.put(change, f"pin/{pin.number}", moved)
