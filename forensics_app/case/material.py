"""The writings that an analysis is given, now or at any earlier entry of the audit log.

Everything is computed from what is read here, and a case that fails the check is refused.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import starmap
from operator import attrgetter
from typing import Any

from analysis.corpus.material import Document, Material
from analysis.runtime.progress import Progress, silent
from forensics_app.case import audit, faults, integrity, stored, withheld
from forensics_app.case.file import Case
from forensics_app.case.writings import ROLES, TRANSCRIBED, Role, Writing, spans
from forensics_app.intake.placeholder_dates import real_date
from forensics_app.intake.spans import joints, own_words

_STANDING = "w.since <= ?1 AND (until IS NULL OR until > ?1) AND present"
_AT = f"""
SELECT w.key, role, id, author, account, topic, date, withdrawn, {{}}
    text, set_aside, fingerprint, words, {TRANSCRIBED}
FROM writings w JOIN texts USING (key) JOIN originals ON originals.key = original
WHERE {_STANDING} AND (?2 OR role = 'questioned')
ORDER BY w.key
"""
_PROVENANCE = "words, source, sha256, original, place, given_id, address,"
# The material needs fewer columns, and making a Writing of each row took as long as reading it.
_USED = (
    *("key", "role", "id", "author", "account", "topic", "date", "withdrawn"),
    *("duplicate_of", "text", "set_aside", "transcribed"),
)
_KNOWN_CHANGED = """
SELECT 1 FROM writings WHERE since > ?1 AND since <= ?2 AND role != 'questioned'
UNION ALL SELECT 1 FROM writings WHERE until > ?1 AND until <= ?2 AND role != 'questioned' LIMIT 1
"""


@dataclass(frozen=True)
class Snapshot:
    """Every writing as it stood at one audit entry, the withdrawn ones too."""

    seen: int
    writings: tuple[Writing, ...]

    def material(self) -> Material:
        """The authors' own words, without withdrawn writings and duplicates."""
        return _material(map(attrgetter(*_USED), self.writings))


def snapshot(
    case: Case, seen: int | None = None, progress: Progress = silent, roles: Sequence[Role] = ROLES
) -> Snapshot:
    """The writings at audit entry `seen`, such as a stored run's; by default, now.

    It is refused if any writing in one of the `roles` that are needed was withheld.
    """
    with integrity.intact(case, progress):
        seen = audit.head(case).seq if seen is None else seen
        _require_disclosed(case, seen, roles)
        rows = case.rows(_AT.format(_PROVENANCE), seen, True)
    return Snapshot(seen, tuple(starmap(Writing, _fields(case, rows))))


def material_at(case: Case, seen: int, held: tuple[int, Material] | None = None) -> Material:
    """The material at audit entry `seen`.

    `held` is another entry's number and material. Its known and reference writings are used again
    if none has changed between the two.
    """
    with integrity.intact(case):
        _require_disclosed(case, seen, ROLES)
        if held and case.value(_KNOWN_CHANGED, *sorted((seen, held[0]))):
            held = None
        rows = case.rows(_AT.format(""), seen, held is None)
    read = _material(_fields(case, rows))
    return replace(held[1], questioned=read.questioned) if held else read


def own_words_at(case: Case, seen: int, key: int) -> str:
    """One writing's own words, as they stood at audit entry `seen`."""
    with integrity.intact(case):
        [(text, set_aside, transcribed)] = case.rows(
            f"SELECT text, set_aside, {TRANSCRIBED} FROM writings w JOIN texts USING (key)"
            f" JOIN originals ON originals.key = original WHERE {_STANDING} AND w.key = ?2",
            seen,
            key,
        )
    return own_words(text, spans(case, set_aside), transcribed)


def given(case: Case, seen: int, keys: Collection[int], roles: Sequence[Role]) -> list[str]:
    """The ids of those of these writings that were in use at an entry, in one of the roles."""
    rows = case.rows(
        f"SELECT id, role FROM writings w WHERE {_STANDING} AND withdrawn IS NULL"
        " AND key IN (SELECT value FROM json_each(?2))",
        seen,
        stored.encode(list(keys)),
    )
    return [name for name, role in rows if role in roles]


def _require_disclosed(case: Case, seen: int, roles: Sequence[Role]) -> None:
    if ids := given(case, seen, withheld.keys(withheld.every(case), "texts"), roles):
        raise faults.withheld(case.path, f"The writing {ids[0]}, which this result used,")


def _fields(case: Case, rows: Iterable[Any]) -> Iterator[tuple[Any, ...]]:
    """Rows of `_AT` as a `Writing`'s fields, with duplicates found and spans decoded."""
    firsts: dict[tuple[str, str, str], int] = {}
    for row in rows:
        key, role, _, author, _, _, _, withdrawn = row[:8]
        text, set_aside, fingerprint, words, transcribed = row[-5:]
        if role not in ROLES:
            raise faults.damaged(case.path, f"writing key:{key} has no proper role")
        first = key
        if role != "questioned" and author and not withdrawn and words:
            first = firsts.setdefault((role, author, fingerprint), key)
        duplicate_of = None if first == key else first
        yield *row[:-5], duplicate_of, text, spans(case, set_aside), bool(transcribed)


def _material(writings: Iterable[tuple[Any, ...]]) -> Material:
    """The documents to analyse, from each writing's `_USED` fields."""
    documents: dict[Role, dict[int, Document]] = {role: {} for role in ROLES}
    wordless = set()
    for row in writings:
        key, role, id, author, account, topic, date, withdrawn, first, text, aside, typed = row
        if withdrawn:
            continue
        kept = documents[role]
        if first:
            # Copies may differ in topic, and the order of import must not choose between them.
            topics = filter(None, (kept[first].topic, topic))
            kept[first] = replace(kept[first], topic=min(topics, default=None))
            continue
        own = own_words(text, aside, typed)
        if role == "questioned":  # it gets a result even if none of it is left
            author = None
        elif author is None or not own or own.isspace():
            wordless.add(author if role == "known" else None)
            continue
        cuts = joints(text, aside) if aside else ()
        # Earlier releases stored placeholder dates.
        kept[key] = Document(key, id, own, author, account, topic, real_date(date), typed, cuts)
    emptied = wordless - {document.author for document in documents["known"].values()}
    return Material(
        known=tuple(documents["known"].values()),
        questioned=tuple(documents["questioned"].values()),
        reference=tuple(documents["reference"].values()),
        emptied=tuple(sorted(filter(None, emptied))),
    )
