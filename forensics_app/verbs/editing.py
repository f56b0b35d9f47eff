"""Correcting what is analysed. Each verb returns its audit entry, or None if nothing changed."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from analysis.errors import PenmarkError
from analysis.prose import listing
from forensics_app.case import facts, pinned_searches, writings
from forensics_app.case.audit import Entry
from forensics_app.case.change import Change, Row, changing
from forensics_app.case.file import Case
from forensics_app.case.writings import CURRENT, Writing
from forensics_app.intake import spans
from forensics_app.intake.authors.names import name_key
from forensics_app.intake.pictures import transcripts
from forensics_app.intake.records import SetAside
from forensics_app.verbs.naming import author_named, spellings, writing_at


def withdraw(case: Case, keys: Sequence[int], reason: str) -> Entry | None:
    """Take writings out of every later analysis, without erasing them."""
    reason = required(reason, "A reason for withdrawing")
    with changing(case) as change:
        names = _revise(change, current_rows(change, keys), withdrawn=reason)
        return change.log("withdraw", f"Withdrew {names}: {reason}")


def reinstate(case: Case, keys: Sequence[int], reason: str) -> Entry | None:
    reason = required(reason, "A reason for reinstating")
    with changing(case) as change:
        names = _revise(change, current_rows(change, keys), withdrawn=None)
        return change.log("reinstate", f"Reinstated {names}: {reason}")


def reassign(case: Case, keys: Sequence[int], author: str) -> Entry | None:
    """Credit writings to another author, who may be new to the case."""
    author = required(author, "The author's name")
    with changing(case) as change:
        author = spellings(case).get(name_key(author), author)
        names = _revise(change, current_rows(change, keys), author=author)
        return change.log("reassign", f"Credited {names} to {author}")


def group(case: Case, keys: Sequence[int], account: str | None) -> Entry | None:
    """Put questioned texts in an account, to be judged together too, or in none."""
    account = None if account is None else required(account, "The account's name")
    with changing(case) as change:
        rows = current_rows(change, keys)
        if others := [row["id"] for row in rows if row["role"] != "questioned"]:
            raise PenmarkError(f"Only questioned texts form accounts. Leave out {listing(others)}.")
        names = _revise(change, rows, account=account)
        where = f"the account {account}" if account else "no account"
        return change.log("group", f"Put {names} in {where}")


def merge(case: Case, authors: Sequence[str], into: str) -> Entry | None:
    """File these authors' writings under one name, old or new. With one author, it renames."""
    into = required(into, "The author's name")
    with changing(case) as change:
        names = list(dict.fromkeys(author_named(case, name) for name in authors))
        target = spellings(case).get(name_key(into))
        if target and target not in names:
            into = target
        for name in names:
            rows = change.versions("writings", f"{CURRENT} AND author = ?", name)
            _revise(change, rows, author=into)
        for pin in facts.pins(case):
            if pin.author in names:
                facts.put(change, f"pin/{pin.number}", replace(pin, author=into))
        pinned_searches.follow_merge(change, names, into)
        if len({*names, target or names[0]}) == 1:
            return change.log("rename", f"Renamed {names[0]} as {into}")
        return change.log("merge", f"Merged {', '.join(n for n in names if n != into)} into {into}")


def set_aside(case: Case, key: int, start: int, end: int, reason: str) -> Entry | None:
    """Set a passage aside. Offsets are code points of the whole text, `Writing.text`."""
    span = SetAside(start, end, required(reason, "A reason for setting it aside"))
    with changing(case) as change:
        writing = _respan(change, key, start, end, lambda old: spans.add_span(old, span))
        said = f"Set aside characters {start}–{end} of {writing.id}: {span.reason}"
        return change.log("set aside", said)


def restore(case: Case, key: int, start: int, end: int) -> Entry | None:
    """Give back to the author whatever is set aside between these offsets."""
    with changing(case) as change:
        writing = _respan(change, key, start, end, lambda old: spans.remove_span(old, start, end))
        return change.log("restore", f"Restored characters {start}–{end} of {writing.id}")


def required(typed: str, what: str) -> str:
    if not typed.strip():
        raise PenmarkError(f"{what} cannot be blank. Type one.")
    return typed.strip()


def current_rows(change: Change, keys: Sequence[int]) -> list[Row]:
    rows = change.versions("writings", *writings.among(keys))
    for missing in set(keys) - {row["key"] for row in rows}:
        writing_at(change.case, missing)
    return rows


def _revise(change: Change, rows: Sequence[Row], **columns: object) -> str:
    """Change the rows that differ, and name them for the log."""
    differing = [row for row in rows if any(row[name] != new for name, new in columns.items())]
    change.supersede("writings", ({**row, **columns} for row in differing))
    return listing([row["id"] for row in differing])


def _respan(
    change: Change,
    key: int,
    start: int,
    end: int,
    edit: Callable[[tuple[SetAside, ...]], tuple[SetAside, ...]],
) -> Writing:
    writing = writing_at(change.case, key)
    if not 0 <= start < end <= len(writing.text):
        raise PenmarkError(
            f"{start}–{end} is no passage of {writing.id}. Give a start and a later end, from 0"
            f" to {len(writing.text)}."
        )
    edited = edit(writing.set_aside)
    if writing.transcribed:
        edited = transcripts.with_illegible(writing.text, edited)
    columns = writings.measured(writing.text, edited, writing.transcribed)
    _revise(change, current_rows(change, [key]), **columns)
    return writing
