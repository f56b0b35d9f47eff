"""The names that a case knows its authors and writings by."""

import re
from collections import Counter
from collections.abc import Iterable

from analysis.errors import PenmarkError, Remedy
from analysis.prose import listing
from forensics_app.case import writings
from forensics_app.case.file import Case
from forensics_app.case.writings import CURRENT, Writing
from forensics_app.intake.authors.names import name_key


def spellings(case: Case) -> dict[str, str]:
    """How the case spells each author, by `name_key`."""
    rows = case.rows(f"SELECT DISTINCT author FROM writings WHERE {CURRENT} AND author IS NOT NULL")
    return {name_key(name): name for (name,) in rows}


def best_spellings(names: Iterable[str]) -> dict[str, str]:
    """One spelling an author, whatever the order: "Pat" before "PAT", and that before "pat"."""
    ranked = sorted({name.strip() for name in names}, key=lambda n: (n.islower(), n.isupper(), n))
    return {name_key(name): name for name in reversed(ranked)}


def author_named(case: Case, name: str) -> str:
    """The case's spelling of an author that the analyst typed."""
    known = spellings(case)
    if name_key(name) not in known:
        choice = f"Its authors are {listing(sorted(known.values()), 10)}" if known else "Add some"
        raise PenmarkError(f"{case.path} has no author {name!r}. {choice}.")
    return known[name_key(name)]


def writing_named(case: Case, name: str) -> Writing:
    """The writing with this id, or with the key in "key:12"."""
    by_key = re.fullmatch(r"key:([0-9]{1,15})", name)
    column, value = ("key", int(by_key[1])) if by_key else ("id", name)
    rows = case.rows(f"SELECT key FROM writings WHERE {CURRENT} AND {column} = ?", value)
    if len(rows) > 1:
        raise PenmarkError(
            f"{len(rows)} writings have the id {name!r}. Name one by its key:"
            f" {listing([f'key:{key}' for (key,) in rows])}."
        )
    if not rows:
        raise PenmarkError(
            f"{case.path} has no writing {name!r}.", Remedy("`penmark list` shows the ids.")
        )
    return writing_at(case, rows[0][0])


def writing_at(case: Case, key: int) -> Writing:
    for writing in writings.load(case, [key]):
        return writing
    raise PenmarkError(
        f"{case.path} has no writing key:{key}.", Remedy("`penmark list` shows the keys.")
    )


def find_passage(text: str, passage: str, name: str) -> tuple[int, int]:
    """The offsets of words that occur once in the writing called `name`."""
    found = [match.span() for match in re.finditer(re.escape(passage), text)] if passage else []
    if not found:
        raise PenmarkError(f"{name} does not contain {passage!r}. Copy the words exactly as typed.")
    if len(found) > 1:
        places = listing([f"{start}:{end}" for start, end in found])
        raise PenmarkError(
            f"{passage!r} is in {name} at {places}.", Remedy("Choose one with --span.")
        )
    return found[0]


class Ids:
    """Hands out ids that nothing else has, by numbering a second "note" as "note (2)"."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = set(taken)
        self._tries: Counter[str] = Counter()

    def fresh(self, wanted: str) -> str:
        name = wanted
        while name in self._taken:
            self._tries[wanted] += 1
            name = f"{wanted} ({self._tries[wanted] + 1})"
        self._taken.add(name)
        return name
