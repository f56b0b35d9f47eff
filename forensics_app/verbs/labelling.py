"""Recording writings' exhibit number, source and date received."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta

from analysis.errors import PenmarkError
from analysis.prose import listing
from forensics_app.case import exhibits, stored
from forensics_app.case.audit import Entry
from forensics_app.case.change import Change, changing
from forensics_app.case.exhibits import NO_EXHIBIT, Exhibit
from forensics_app.case.file import Case
from forensics_app.verbs.editing import current_rows


def label(
    case: Case,
    keys: Sequence[int],
    number: str | None = None,
    source: str | None = None,
    received: str | None = None,
) -> Entry | None:
    """Set the details that are given, and leave the others. An empty one is cleared."""
    typed = {"number": number, "source": source, "received": received}
    given = {name: value for name, value in typed.items() if value is not None}
    new = tidied(Exhibit(**given))
    given = {name: getattr(new, name) for name in given}
    with changing(case) as change:
        ids = {row["key"]: row["id"] for row in current_rows(change, keys)}
        held, firsts = exhibits.every(case), exhibits.firsts(case)
        wanted = {key: replace(held.get(key, NO_EXHIBIT), **given) for key in ids}
        changed = [key for key in ids if wanted[key] != held.get(key, NO_EXHIBIT)]
        put(change, {firsts.get(key, key): wanted[key] for key in changed})
        said = [*_in_the_log(new), *(f"no {name}" for name in given if not given[name])]
        names = listing([ids[key] for key in changed])
        return change.log("exhibit", f"Recorded for {names}: {', '.join(said)}")


def tidied(exhibit: Exhibit) -> Exhibit:
    """As it is stored. A date that could be read in two ways is refused."""
    number, source = (" ".join(typed.split()) for typed in (exhibit.number, exhibit.source))
    return Exhibit(number, source, _date(exhibit.received.strip()))


def put(change: Change, by_key: dict[int, Exhibit]) -> None:
    rows = (
        {"key": f"{exhibits.EXHIBIT}{key}", "present": int(bool(one)), "value": stored.encode(one)}
        for key, one in by_key.items()
    )
    change.supersede("facts", rows)


def at_import(change: Change, keys: Sequence[int], exhibit: Exhibit) -> str:
    """Label new writings, and return the ending of the import's summary."""
    if not exhibit:
        return ""
    put(change, dict.fromkeys(keys, exhibit))
    return f"; recorded {', '.join(_in_the_log(exhibit))}"


def _in_the_log(exhibit: Exhibit) -> list[str]:
    """Without the source, who may need to be withheld from a copy. The log never can be."""
    said = f"exhibit number {exhibit.number}", "the source", f"received {exhibit.received}"
    values = exhibit.number, exhibit.source, exhibit.received
    return [words for words, value in zip(said, values, strict=True) if value]


def _date(typed: str) -> str:
    if not typed:
        return ""
    day = None
    if found := re.fullmatch("([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})", typed):
        with suppress(ValueError):
            day = date(*map(int, found.groups()))
    if day is None:
        raise PenmarkError(
            f"{typed!r} will not do as the date received. Give the year first, as in 2024-03-31."
        )
    if day > date.today() + timedelta(days=1):  # it may be tomorrow where it was received
        raise PenmarkError(f"The date received, {day}, is in the future. Check the year.")
    return day.isoformat()
