"""Whether anything in a case was altered, removed or added behind Penmark's back."""

import re
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from hashlib import sha256
from itertools import groupby
from typing import Any

from analysis.errors import PenmarkError
from analysis.runtime.progress import Progress, silent
from forensics_app.case import audit, checked, faults, withheld
from forensics_app.case.change import material_after
from forensics_app.case.file import Case
from forensics_app.case.schema import SEALED, VERSIONED
from forensics_app.case.waiting import holding
from forensics_app.case.withheld import Withheld

_MOST_FAULTS = 5  # that SQLite reports at a time
_CACHE_KIB = 4096  # pages are read in order, so filling a large cache only costs time
_NAMES = {
    "originals": "The record of original {}",
    "texts": "The text of writing key:{}",
    "writings": "The author, role or set-aside passages of writing key:{}",
    "facts": "The analyst's entry {!r}",
    "results": "The record of analysis {}",
}


@dataclass(frozen=True, slots=True)
class Verdict:
    """What the check of a case found."""

    problems: tuple[str, ...]  # each a sentence; none if the case is intact
    head: str
    entries: int
    held_to: int | None  # the entry whose hash the case was held to


def check(case: Case, head: str | None = None, progress: Progress = silent) -> Verdict:
    """Recompute every hash. With `head`, the chain must also pass through that hash."""
    wanted = None if head is None else _hash(head)
    with case.reading(), case.setting("cache_size", -_CACHE_KIB):
        entries = audit.log(case)
        try:
            absent = withheld.every(case)
        except PenmarkError:  # the list was altered, which its seal will show
            absent = []
        wholes: dict[str, str] = {}
        problems = [*_file(case), *_chain(entries), *_rows(case, entries, absent, wholes, progress)]
        problems += [*_blobs(case, absent, wholes), *_versions(case)]
        if absent:
            problems += _concealed(case, entries, absent)
    if problems:
        checked.forget(case.path)
    held_to = next((entry.seq for entry in entries if entry.hash == wanted), None)
    if wanted and held_to is None:
        problems.append(
            f"No audit entry has the hash {wanted}: the log was rewritten or cut short, or this is"
            " an earlier copy or another case."
        )
    last = entries[-1].hash if entries else audit.NOTHING
    return Verdict(tuple(dict.fromkeys(problems)), last, len(entries), held_to)


@contextmanager
def intact(case: Case, progress: Progress = silent) -> Iterator[None]:
    """Refuse a case that fails the check, or else hold it still while the block reads it.

    The check is not repeated while only this process has written to the file.
    """
    if case.found_intact:
        yield
        return
    with ExitStack() as held:
        with holding(checked.lock(case.path), progress, "Checking the case"):
            held.enter_context(case.reading())
            case.value("PRAGMA data_version")  # the first read takes the lock
            if not checked.holds(case.path):
                recheck(case, progress=progress)
                if not case.in_wal_mode():
                    checked.remember(case.path)
        case.found_intact = True
        try:
            yield
        finally:
            case.found_intact = False


def require_intact(case: Case, progress: Progress = silent) -> None:
    """Refuse a case that fails the check."""
    with intact(case, progress):
        pass


def recheck(case: Case, head: str | None = None, progress: Progress = silent) -> None:
    """Run the whole check now, and refuse a case that fails it."""
    if problems := check(case, head, progress).problems:
        raise faults.damaged(case.path, problems[0].removesuffix("."))


def _hash(typed: str) -> str:
    # A hash copied from a PDF may be broken over lines.
    joined = re.sub(r"[\s\u00ad\u200b-]", "", typed).lower()
    if not re.fullmatch("[0-9a-f]{64}", joined):
        raise PenmarkError(f"{typed!r} is not a hash. Copy all 64 characters from the report.")
    return joined


def _file(case: Case) -> Iterator[str]:
    # This also holds each index to its table, so that no query sees other data than we check.
    for scope in _scopes(case):
        for (said,) in case.rows(f"PRAGMA integrity_check({scope})")[:_MOST_FAULTS]:
            if said != "ok":
                yield f"The file is damaged: {said}."


def _scopes(case: Case) -> tuple[str | int, ...]:
    """What SQLite is to check: the whole file, or all tables but a kept fit, which may be huge."""
    if case.value("SELECT 1 FROM cache LIMIT 1"):
        return ("sqlite_master", "audit", *SEALED)  # the first takes in the list of free pages
    return (_MOST_FAULTS,)


def _chain(entries: list[audit.Entry]) -> Iterator[str]:
    if not entries:
        yield "The audit log is empty."
    previous, seq = audit.NOTHING, 0
    for entry in entries:
        if entry.hash != entry.due_hash():
            yield f"Audit entry {entry.seq} was altered."
        if (entry.previous, entry.seq) != (previous, seq + 1):
            yield f"The audit chain is broken before entry {entry.seq}."
        previous, seq = entry.hash, entry.seq


def _rows(
    case: Case,
    entries: list[audit.Entry],
    absent: list[Withheld],
    wholes: dict[str, str],
    progress: Progress,
) -> Iterator[str]:
    """Check every seal and digest. The blobs are read only once, so this fills `wholes` too."""
    logged = {entry.seq for entry in entries}
    seals = defaultdict(list)
    for done, (table, columns) in enumerate(SEALED.items()):
        sql = f"SELECT seal, since, {', '.join(columns)} FROM {table}"
        blank = withheld.keys(absent, table)
        if table == "blobs":
            rows = _hashing(case.stream(f"{sql} ORDER BY sha256, part"), wholes)
        else:
            rows = case.stream(sql)
        for number, (seal, since, *values) in enumerate(rows):
            if number % 1000 == 0:
                progress(done / len(SEALED), "Checking the seals")
            seals[since].append(str(seal))
            if since not in logged:
                yield f"{_name(case, table, values[0])} is in no audit entry."
            elif values[0] in blank and values == withheld.blanked(table, values):
                continue
            elif seal != audit.seal([table, since, *values]):
                yield f"{_name(case, table, values[0])} was altered."
    for entry in entries:
        if entry.digest != audit.digest(seals[entry.seq]):
            yield (
                f"What audit entry {entry.seq} wrote is not all as it was: something was removed,"
                " added or replaced."
            )


def _hashing(parts: Iterator[Any], wholes: dict[str, str]) -> Iterator[Any]:
    """Pass on the rows of `blobs`, and note each whole file's SHA-256 in `wholes` by its name.

    Another thread adds each part to its file's hash while the caller checks the part's seal.
    """
    with ThreadPoolExecutor(1) as helper:
        for name, group in groupby(parts, key=lambda row: row[2]):
            whole = sha256()
            for row in group:
                data = row[-1] if isinstance(row[-1], bytes) else repr(row[-1]).encode()
                added = helper.submit(whole.update, data)
                yield row
                added.result()
            wholes[name] = whole.hexdigest()


def _blobs(case: Case, absent: list[Withheld], wholes: dict[str, str]) -> Iterator[str]:
    blank, nothing = withheld.keys(absent, "blobs"), sha256().hexdigest()
    for name, found in wholes.items():
        if found not in (name, nothing if name in blank else name):
            yield f"{_name(case, 'blobs', name)} was altered."
    for (name,) in case.rows(
        "SELECT sha256 FROM originals UNION SELECT sha256 FROM results"
        " EXCEPT SELECT sha256 FROM blobs"
    ):
        yield f"{_name(case, 'blobs', name)} is missing."


def _versions(case: Case) -> Iterator[str]:
    """Check each `until`, which no seal covers, against the next version's `since`."""
    for table in VERSIONED:
        for (key,) in case.rows(
            "SELECT key FROM (SELECT key, until, lead(since) OVER (PARTITION BY key ORDER BY since)"
            f" AS next FROM {table}) WHERE until IS NOT next"
        ):
            yield f"{_name(case, table, key)} was put back to an earlier state, or hidden."


def _concealed(case: Case, entries: list[audit.Entry], absent: list[Withheld]) -> Iterator[str]:
    """Check that nothing was removed under cover of withholding.

    A blank row's seal cannot be recomputed, so it could be the seal of a row that was removed.
    """
    material = audit.NOTHING
    stored = {since for (since,) in case.rows("SELECT since FROM results")}
    for entry in entries:
        material = material_after(case, entry.seq, material)
        if material != entry.material or (entry.action == "analyse" and entry.seq not in stored):
            yield f"Something that audit entry {entry.seq} wrote is missing, and not as withheld."
            break
    for (key,) in case.rows(
        "SELECT key FROM writings EXCEPT"
        " SELECT texts.key FROM texts JOIN originals ON originals.key = original"
    ):
        yield f"{_name(case, 'texts', key)} is missing."
    for table, versioned in (("texts", "writings"), ("facts", "facts")):
        blank = withheld.keys(absent, table)
        for (key,) in case.rows(f"SELECT key FROM {versioned} WHERE until IS NULL AND present"):
            if key in blank:
                yield f"{_name(case, table, key)} is withheld, and yet in use."


def _name(case: Case, table: str, key: object) -> str:
    if table != "blobs":
        return _NAMES[table].format(key)
    if source := case.value("SELECT source FROM originals WHERE sha256 = ?", key):
        return f"The original {source}"
    if number := case.value("SELECT key FROM results WHERE sha256 = ?", key):
        return f"Analysis {number}"
    return f"The file kept as {key}"
