"""SQLite's errors, said so that an analyst knows what to do."""

import sqlite3
from pathlib import Path

from analysis.errors import PenmarkError

_REMEDIES = {
    sqlite3.SQLITE_BUSY: (
        "is busy: another program is writing to it or checking it. Let that finish, then try again."
    ),
    sqlite3.SQLITE_READONLY: (
        "is read-only, or its folder is. Copy it to a folder that you can write to, and work on"
        " the copy."
    ),
    sqlite3.SQLITE_FULL: "was not changed, because the disk is full. Free space and try again.",
    sqlite3.SQLITE_IOERR: (
        "could not be read or written, and was not changed. Check that its disk is connected and"
        " has free space, then try again."
    ),
    sqlite3.SQLITE_CANTOPEN: (
        "cannot be opened. Check that you have permission to use it and to write in its folder."
    ),
    sqlite3.SQLITE_NOTADB: "is not a Penmark case. Choose a .penmark file, or start a new case.",
    sqlite3.SQLITE_TOOBIG: "cannot hold a writing that long. Split it into shorter ones.",
}


def damaged(path: Path, how: object) -> PenmarkError:
    return PenmarkError(f"{path} is damaged or was altered ({how}). Go back to a good copy of it.")


def exists(path: Path) -> PenmarkError:
    return PenmarkError(f"{path} already exists. Choose another name.")


def withheld(path: Path, what: str) -> PenmarkError:
    return PenmarkError(f"{what} was withheld from {path}. Ask whoever disclosed the case for it.")


def not_text(error: UnicodeEncodeError) -> PenmarkError:
    """The error for a string that cannot be stored, as from a terminal in another encoding."""
    return PenmarkError(f"{error.object[:60]!a} holds bytes that are not text. Type it again.")


def refusal(path: Path, code: int) -> PenmarkError:
    """The error for one of SQLite's primary result codes."""
    return PenmarkError(f"{path} {_REMEDIES[code]}")


def explained(path: Path, error: sqlite3.Error) -> PenmarkError:
    """The error to show in place of one of SQLite's."""
    # Errors raised by Python's own module, such as text that is not UTF-8, carry no code.
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code in _REMEDIES:
        return refusal(path, code)
    return damaged(path, str(error).partition(" with text ")[0])
