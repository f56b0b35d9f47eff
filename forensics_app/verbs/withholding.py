"""Working out what a disclosure copy must leave out, and saying what one lacks."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from analysis.errors import PenmarkError, Remedy
from analysis.prose import count, listing
from forensics_app.case import (
    exhibits,
    facts,
    habit_rows,
    material,
    originals,
    results,
    stored,
    withheld,
)
from forensics_app.case.file import Case
from forensics_app.case.withheld import Withheld
from forensics_app.case.writings import CURRENT
from forensics_app.verbs import concordancing, examiners_words
from forensics_app.verbs.editing import required
from forensics_app.verbs.naming import writing_at

UNDONE = "The import was undone"

_DETAILS = (exhibits.EXHIBIT, exhibits.TRANSCRIPT)
_AMONG = "IN (SELECT value FROM json_each(?))"
_FROM_FILES = "FROM writings JOIN texts USING (key) JOIN originals ON originals.key = original"


@dataclass(frozen=True, slots=True)
class Choice:
    """What the analyst withholds, and why."""

    reason: str = ""
    writings: tuple[int, ...] = ()  # keys
    originals: tuple[int, ...] = ()  # numbers; each with all the writings that were read from it
    notes: tuple[int, ...] = ()
    conclusions: tuple[int, ...] = ()
    statement: tuple[str, ...] = ()  # the names of its fields
    habit_rows: tuple[int, ...] = ()


def plan(case: Case, choice: Choice) -> list[Withheld]:
    """What was chosen, and the undone imports, less what this case already lacks."""
    gone = withheld.keys(withheld.every(case), "texts")
    chosen = _chosen(case, choice) - gone
    removed = _column(case, "SELECT key FROM writings WHERE until IS NULL AND NOT present")
    # A transcript that was corrected is history, not an undone import.
    undone = set(removed) - chosen - gone - set(exhibits.firsts(case))
    # A file that was imported again is still an exhibit, unless the analyst withholds from it.
    in_use = set(_column(case, f"SELECT DISTINCT sha256 {_FROM_FILES} WHERE {CURRENT}"))
    taken = withheld.files(case)
    own = examiners_words.chosen(case, choice.conclusions, choice.statement)
    own = [*own, *_habits(case, choice)]
    groups = []
    for reason, keys, kept, notes in (
        (choice.reason.strip(), chosen, set[str](), [*_notes(case, choice), *own]),
        (UNDONE, undone, in_use, []),
    ):
        files = set(_column(case, f"SELECT sha256 {_FROM_FILES} WHERE texts.key {_AMONG}", keys))
        files = ((files - kept) | _records(case, keys)) - taken
        taken |= files
        attached = *_pins(case, keys), *_details(case, keys), *examiners_words.on(case, keys)
        entries = tuple(dict.fromkeys([*notes, *attached, *concordancing.quoting(case, keys)]))
        if keys or entries:
            groups.append(Withheld(reason, tuple(sorted(keys)), tuple(sorted(files)), entries))
    return groups


def missing(case: Case) -> list[tuple[str, str]]:
    """What this case lacks, in words, each with the reason."""
    return [(described(case, group), group.reason) for group in withheld.every(case)]


def sentences(case: Case) -> list[str]:
    return [f"Withheld from this copy: {what}. Reason: {why}" for what, why in missing(case)]


def described(case: Case, group: Withheld) -> str:
    ids = _column(
        case, f"SELECT id FROM writings WHERE until IS NULL AND key {_AMONG}", group.texts
    )
    sources = _column(
        case, f"SELECT DISTINCT source FROM originals WHERE sha256 {_AMONG}", group.blobs
    )
    parts = [
        f"{count(len(names), noun)} ({listing(names)})"
        for noun, names in (("writing", ids), ("original", sources))
        if names
    ]
    parts += [
        f"the record of {r.title.lower()}" for r in results.runs(case) if r.sha256 in group.blobs
    ]
    if len(quoted := _quoted(group.facts)) < len(group.facts):
        parts.append("their exhibit details")
    return ", ".join([*parts, *quoted])


def cautions(case: Case, groups: list[Withheld]) -> Iterator[str]:
    """What still shows in the copy, and what can no longer be done with it."""
    texts, files = withheld.keys(groups, "texts"), withheld.keys(groups, "blobs")
    if texts:
        yield (
            "The names of withheld files stay in the copy, and so do the ids, authors, accounts,"
            " topics and dates of withheld writings."
        )
    yield from examiners_words.cautions(case, groups)
    entries = sorted(withheld.keys(groups, "facts"))
    if names := _quoted(entries):
        yield f"The log cannot be changed, and quotes up to 60 characters of {listing(names)}."
    if any(key.startswith(_DETAILS) for key in entries):
        yield "The log gives exhibit numbers, dates received and who confirmed each transcript."
    holding = case.rows(
        f"SELECT DISTINCT source, sha256 {_FROM_FILES} WHERE texts.key {_AMONG}"
        " AND texts.since = originals.since",  # an undone correction brought no file
        _json(texts),
    )
    gone = files | withheld.files(case)
    if kept := [source for source, name in holding if name not in gone]:
        yield f"Undone, but imported again and so still in the copy: {listing(kept)}."
    twins = case.rows(
        f"SELECT key, id FROM writings WHERE {CURRENT} AND words AND fingerprint IN"
        f" (SELECT fingerprint FROM writings WHERE until IS NULL AND key {_AMONG})",
        _json(texts),
    )
    if alike := [name for key, name in twins if key not in texts]:
        yield f"Still in the copy, with the same words as a withheld writing: {listing(alike)}."
    if spoilt := [
        run.title.lower()
        for run in results.runs(case)
        if run.kind in results.REPRODUCIBLE and material.given(case, run.seen, texts, run.roles)
    ]:
        yield f"These used withheld writings, so the copy cannot reproduce them: {listing(spoilt)}."


def _chosen(case: Case, choice: Choice) -> set[int]:
    if choice != Choice(choice.reason):
        required(choice.reason, "The reason for withholding")
    elif choice.reason.strip():
        raise PenmarkError("A reason was given, but nothing to withhold. Choose what it is for.")
    keys = {writing_at(case, key).key for key in choice.writings}
    firsts = exhibits.firsts(case)
    lines = {firsts[key] for key in keys if key in firsts}
    keys |= {key for key, first in firsts.items() if first in lines}  # the earlier transcripts
    files = [originals.one(case, number).sha256 for number in choice.originals]
    return keys | set(_column(case, f"SELECT texts.key {_FROM_FILES} WHERE sha256 {_AMONG}", files))


def _notes(case: Case, choice: Choice) -> list[str]:
    written = {note.number for note in facts.ever(case, "note/*", facts.Note)}
    for number in set(choice.notes) - written:
        raise PenmarkError(
            f"{case.path} has no note {number}.", Remedy("`penmark notes` lists them.")
        )
    return [f"note/{number}" for number in sorted(set(choice.notes))]


def _habits(case: Case, choice: Choice) -> list[str]:
    for number in set(choice.habit_rows) - {row.number for row in habit_rows.ever(case)}:
        raise PenmarkError(
            f"{case.path} has no habit row {number}.", Remedy("`penmark log` lists them.")
        )
    return [f"{habit_rows.KIND}/{number}" for number in sorted(set(choice.habit_rows))]


def _pins(case: Case, keys: set[int]) -> list[str]:
    numbers = {pin.number for pin in facts.ever(case, "pin/*", facts.Pin) if pin.writing in keys}
    # A pin moves with a correction, and back when that is undone.
    numbers -= {pin.number for pin in facts.pins(case) if pin.writing not in keys}
    return [f"pin/{number}" for number in sorted(numbers)]


def _details(case: Case, keys: set[int]) -> list[str]:
    names = (f"{prefix}{key}" for prefix in _DETAILS for key in keys)
    return _column(case, f"SELECT DISTINCT key FROM facts WHERE key {_AMONG} ORDER BY key", names)


def _quoted(entries: Iterable[str]) -> list[str]:
    """The notes and pins among these facts, in words."""
    return [key.replace("/", " ") for key in entries if key.startswith(("note", "pin"))]


def _records(case: Case, keys: set[int]) -> set[str]:
    """An analysis goes with any text that it quotes, or whose words it marks as copied."""
    return {
        run.sha256
        for run in results.runs(case)
        if run.kind in results.JUDGEMENTS
        and (material.given(case, run.seen, keys, ["questioned"]) or _marks_copy(case, run, keys))
    }


def _marks_copy(case: Case, run: results.Run, keys: set[int]) -> bool:
    """Such a mark would tell the other side which words a withheld writing holds."""
    if run.withheld or not material.given(case, run.seen, keys, ["known", "reference"]):
        return False
    passages = []
    for result in results.analysis(case, run).texts:
        if copied := [one for one in result.unscored if one.kind == "copied"]:
            text = material.own_words_at(case, run.seen, result.keys[0])
            passages += [text[one.start : one.end] for one in copied]
    if not passages:
        return False
    from analysis.text.copying import Sources
    from analysis.text.folding import fold

    texts = _column(case, f"SELECT text FROM texts WHERE key {_AMONG}", keys)
    return any(Sources.of([*map(fold, texts)]).copied([*map(fold, passages)], None))


def _column(case: Case, sql: str, *among: Iterable[object]) -> list[Any]:
    return [value for (value,) in case.rows(sql, *map(_json, among))]


def _json(values: Iterable[object]) -> str:
    return stored.encode(list(values))
