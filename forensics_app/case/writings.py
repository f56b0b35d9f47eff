"""The writings in a case as they stand: one by one, in pages, and summed by author."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from itertools import repeat
from typing import Any, Literal, get_args

from analysis.text.folding import fold, folding_of
from forensics_app.case import stored
from forensics_app.case.file import Case
from forensics_app.intake.pictures.formats import READER as PICTURE
from forensics_app.intake.records import SetAside
from forensics_app.intake.spans import own_words, tidy
from forensics_app.intake.words import word_count

Role = Literal["known", "questioned", "reference"]
ROLES: tuple[Role, ...] = get_args(Role)
Order = Literal["key", "role", "id", "author", "account", "topic", "date", "words"]

CURRENT = "until IS NULL AND present"
COUNTED = f"{CURRENT} AND withdrawn IS NULL"

TRANSCRIBED = f"reader = '{PICTURE}'"

# Releases before 0.3 would score a transcript's spacing as the writer's. So the stored spans cover
# all of it, and they leave it out for this reason. Later releases pass over these spans.
_NEEDS_NEWER = "transcript of a picture, which needs Penmark 0.3 or later"
_LINE_END = re.compile(r"\r\n?")
_BATCH = 500


@dataclass(frozen=True)
class Writing:
    key: int  # unique in the case, and never used again
    role: Role
    id: str
    author: str | None  # of a questioned text, whom its file names; no analysis is told
    account: str | None
    topic: str | None
    date: str | None
    withdrawn: str | None  # the reason
    words: int  # of its own words
    source: str
    sha256: str  # of the original
    original: int
    place: str
    given_id: str | None
    address: str | None
    duplicate_of: int | None  # the key of the same author's first copy, which counts for both
    text: str  # whole, set-aside passages included
    set_aside: tuple[SetAside, ...]
    transcribed: bool = False  # a person typed it from a picture, which is its original

    @cached_property
    def own_words(self) -> str:
        return own_words(self.text, self.set_aside, self.transcribed)

    @property
    def analysed(self) -> str:
        """What an analysis takes from this writing, which may be nothing."""
        unowned = self.author is None and self.role != "questioned"
        return "" if self.withdrawn or self.duplicate_of or unowned else self.own_words


@dataclass(frozen=True, slots=True)
class Query:
    role: Role | None = None
    author: str | None = None  # as the case spells it
    search: str = ""  # in the whole text, id or author, in any letter case
    withdrawn: bool | None = False  # None for both kinds
    order: Order = "key"
    descending: bool = False


@dataclass(frozen=True, slots=True)
class Author:
    role: Role
    name: str
    documents: int  # that count: not withdrawn, empty or duplicates
    words: int


def measured(text: str, set_aside: Sequence[SetAside], transcribed: bool) -> dict[str, Any]:
    """The columns of a writing that follow from what is set aside."""
    own = own_words(text, set_aside, transcribed)
    if transcribed:
        # Two that differ only in spacing are duplicates, but never of a text that came typed.
        own = f"\0{fold(own, folding_of(transcribed))}"
        edges = [0, *(edge for span in set_aside for edge in (span.start, span.end)), len(text)]
        rest = map(SetAside, edges[::2], edges[1::2], repeat(_NEEDS_NEWER))
        set_aside = tidy([*set_aside, *rest])
    return {
        "set_aside": stored.encode(set_aside),
        "words": word_count(own),
        "fingerprint": sha256(_LINE_END.sub("\n", own.strip()).encode()).hexdigest()[:32],
    }


def spans(case: Case, column: str) -> tuple[SetAside, ...]:
    """What is set aside, from the column that `measured` made."""
    if column == "[]":
        return ()
    found = stored.decode(case, column, tuple[SetAside, ...])
    return tuple(span for span in found if span.reason != _NEEDS_NEWER)


def keys(case: Case, query: Query = Query()) -> list[int]:
    """The matching writings in order. Pass any slice to `load` for a page."""
    if query.order not in get_args(Order):
        raise ValueError(query.order)
    # An OR in these tests would keep SQLite from using its index.
    tests = [
        CURRENT,
        "?1 IS NULL" if query.role is None else "role = ?1",
        "?2 IS NULL" if query.author is None else "author = ?2",
    ]
    values: list[object] = [query.role, query.author]
    if query.withdrawn is not None:
        tests.append("withdrawn IS NOT NULL" if query.withdrawn else "withdrawn IS NULL")
    if query.search:
        values.append(query.search.casefold())
        tests.append(
            "(instr(folded(id || char(10) || coalesce(author, '')), ?3)"
            " OR (SELECT instr(folded(text), ?3) FROM texts WHERE texts.key = writings.key))"
        )
    order = f"{query.order} COLLATE NOCASE {'DESC' if query.descending else 'ASC'}, key"
    sql = f"SELECT key FROM writings WHERE {' AND '.join(tests)} ORDER BY {order}"
    return [key for (key,) in case.rows(sql, *values)]


def load(case: Case, wanted: Sequence[int]) -> Iterator[Writing]:
    """These writings, in this order. No lock is held between them."""
    for start in range(0, len(wanted), _BATCH):
        batch = wanted[start : start + _BATCH]
        found = {row[0]: _writing(case, row) for row in case.rows(_LOAD, stored.encode(batch))}
        yield from (found[key] for key in batch if key in found)


def select(case: Case, query: Query = Query()) -> Iterator[Writing]:
    return load(case, keys(case, query))


def authors(case: Case) -> list[Author]:
    """The candidates, then the reference writers, each by name."""
    rows = case.rows(
        "SELECT role, author, sum(words > 0), sum(words) FROM (SELECT role, author,"
        f" max(words) AS words FROM writings WHERE {COUNTED} GROUP BY role, author, fingerprint)"
        " WHERE role != 'questioned' AND author IS NOT NULL GROUP BY role, author"
    )
    return sorted((Author(*row) for row in rows), key=lambda a: (a.role, a.name.casefold()))


def counts(case: Case) -> dict[Role, int]:
    """How many writings, not withdrawn, each role has."""
    found = dict(case.rows(f"SELECT role, count(*) FROM writings WHERE {COUNTED} GROUP BY role"))
    return {role: found.get(role, 0) for role in ROLES}


def among(wanted: Iterable[int]) -> tuple[str, str]:
    """An SQL test for the current versions of these writings, and its one value."""
    return f"{CURRENT} AND key IN (SELECT value FROM json_each(?))", stored.encode(list(wanted))


_LOAD = f"""
SELECT w.key, role, id, author, account, topic, date, withdrawn, words,
    source, sha256, original, place, given_id, address,
    CASE WHEN role != 'questioned' AND withdrawn IS NULL AND words THEN nullif((
        SELECT min(key) FROM writings WHERE {COUNTED}
        AND role = w.role AND author = w.author AND fingerprint = w.fingerprint), w.key) END,
    text, set_aside, {TRANSCRIBED}
FROM writings w JOIN texts USING (key) JOIN originals ON originals.key = original
WHERE {CURRENT} AND w.key IN (SELECT value FROM json_each(?))
"""


def _writing(case: Case, row: Sequence[Any]) -> Writing:
    *fields, set_aside, transcribed = row
    fields += [spans(case, set_aside), bool(transcribed)]
    return Writing(*fields)
