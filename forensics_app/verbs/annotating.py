"""The analyst's own notes and pinned phrases. They go in the report, and move no number."""

from analysis.errors import PenmarkError, Remedy
from analysis.prose import excerpt
from forensics_app.case import facts, pinned_searches
from forensics_app.case.audit import Entry
from forensics_app.case.change import changing
from forensics_app.case.facts import Note, Pin
from forensics_app.case.file import Case
from forensics_app.verbs.editing import required
from forensics_app.verbs.naming import author_named, writing_at


def write_note(case: Case, text: str, number: int | None = None) -> Entry | None:
    """Add a note, whose number is its entry's `seq`, or rewrite the one with this number."""
    text = required(text, "A note")
    with changing(case) as change:
        if number is not None and number not in [note.number for note in facts.notes(case)]:
            raise _no_such(case, "note", number)
        note = Note(change.seq if number is None else number, text)
        facts.put(change, f"note/{note.number}", note)
        verb = "Wrote" if number is None else "Rewrote"
        return change.log("note", f"{verb} note {note.number}: {excerpt(text)}")


def pin(
    case: Case, key: int, start: int, end: int, author: str | None = None, comment: str = ""
) -> Entry | None:
    """Pin `own_words[start:end]` of a questioned text. Pinning it again changes its comment."""
    with changing(case) as change:
        writing = writing_at(case, key)
        if writing.role != "questioned":
            raise PenmarkError(f"{writing.id} is not a questioned text. Pin a phrase of one.")
        if not 0 <= start < end <= len(writing.own_words):
            raise PenmarkError(f"{start}–{end} is no phrase of {writing.id}. Choose one in it.")
        author = author_named(case, author) if author else None
        place = (key, start, end, author)
        same = (
            p.number for p in facts.pins(case) if (p.writing, p.start, p.end, p.author) == place
        )
        number, phrase = next(same, change.seq), writing.own_words[start:end]
        facts.put(change, f"pin/{number}", Pin(number, key, phrase, start, end, author, comment))
        return change.log("pin", f"Pinned “{excerpt(phrase)}” in {writing.id} as pin {number}")


def remove_note(case: Case, number: int) -> Entry:
    return _remove(case, "note", number, f"note/{number}")


def unpin(case: Case, number: int) -> Entry:
    """A pinned phrase or search."""
    searches = [one.key for one in pinned_searches.current(case) if one.number == number]
    return _remove(case, "pin", number, searches[0] if searches else f"pin/{number}")


def _remove(case: Case, kind: str, number: int, key: str) -> Entry:
    with changing(case) as change:
        facts.remove(change, key)
        if entry := change.log(kind, f"Removed {kind} {number}"):
            return entry
        raise _no_such(case, kind, number)


def _no_such(case: Case, kind: str, number: int) -> PenmarkError:
    return PenmarkError(
        f"{case.path} has no {kind} {number}.", Remedy("`penmark notes` lists them.")
    )
