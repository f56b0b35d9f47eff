"""The hash-chained log of everything that was done to a case."""

import getpass
import json
from collections.abc import Iterable
from dataclasses import astuple, dataclass, replace
from datetime import UTC, datetime
from hashlib import sha256

import msgspec

from forensics_app import __version__
from forensics_app.case import faults
from forensics_app.case.file import Case

NOTHING = "0" * 64
"""Stands for the hash before the first entry, and for the material of an empty case."""

_PLAIN = frozenset({str, int, type(None)})
_ENCODER = json.JSONEncoder(
    separators=(",", ":"),
    check_circular=False,
    default=lambda data: {"sha256": sha256(data).hexdigest()},
)


@dataclass(frozen=True, slots=True)
class Entry:
    """One entry of the audit log: a change or an analysis, with the hashes that seal it."""

    seq: int
    time: str  # ISO 8601, in UTC
    user: str  # the account on the computer
    software: str
    action: str
    summary: str
    material: str  # equal in two entries when an analysis would be given the same writings
    digest: str  # of the rows that the change wrote
    previous: str
    hash: str = ""

    def due_hash(self) -> str:
        """The hash that this entry's other fields give, which `hash` must equal."""
        return seal(astuple(self)[:-1])


def seal(values: Iterable[object]) -> str:
    """The SHA-256 of values written as a compact, ASCII-only JSON array."""
    return sha256(_as_json(list(values))).hexdigest()


def _as_json(values: list[object]) -> bytes:
    # msgspec is much faster, and writes the same bytes for ASCII text, whole numbers and nulls.
    # It would write a blob as text, so any other type must go the slow way.
    if _PLAIN.issuperset(map(type, values)):
        try:
            written = msgspec.json.encode(values)
        except UnicodeEncodeError:
            pass
        else:
            if written.isascii() and b"\x7f" not in written:
                return written
    return _ENCODER.encode(values).encode()


def digest(seals: Iterable[str]) -> str:
    """One hash for all the rows that an entry wrote, whatever their order."""
    return seal(sorted(seals))


def log(case: Case) -> list[Entry]:
    """Every entry, oldest first."""
    return [Entry(*row) for row in case.rows("SELECT * FROM audit ORDER BY seq")]


def head(case: Case) -> Entry:
    """The latest entry, whose hash stands for the whole case."""
    entry = latest(case)
    if entry is None:
        raise faults.damaged(case.path, "its audit log is empty")
    return entry


def latest(case: Case) -> Entry | None:
    """Like `head`, but None for a case that is still being created."""
    rows = case.rows("SELECT * FROM audit ORDER BY seq DESC LIMIT 1")
    return Entry(*rows[0]) if rows else None


def append(case: Case, action: str, summary: str, material: str, seals: Iterable[str]) -> Entry:
    """Add an entry that is chained to the latest, and covers the rows with these seals."""
    last = latest(case)
    entry = Entry(
        seq=last.seq + 1 if last else 1,
        time=datetime.now(UTC).isoformat(timespec="seconds"),
        user=user(),
        software=f"Penmark {__version__}",
        action=action,
        summary=summary,
        material=material,
        digest=digest(seals),
        previous=last.hash if last else NOTHING,
    )
    entry = replace(entry, hash=entry.due_hash())
    case.rows("INSERT INTO audit VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", *astuple(entry))
    return entry


def user() -> str:
    """The name of the account on the computer."""
    try:
        return getpass.getuser().encode(errors="replace").decode()
    except (KeyError, OSError, ImportError):  # an account with no name, as in some containers
        return "unknown"
