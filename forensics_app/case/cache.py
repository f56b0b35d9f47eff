"""Fitted arrays kept with the case. They can be made again, so they are outside custody."""

from contextlib import suppress
from hashlib import sha256

from analysis.errors import PenmarkError
from forensics_app.case.blobs import parts
from forensics_app.case.file import Case

KEPT = 8
"""How many entries are kept; older ones give way."""


def get(case: Case, name: str) -> bytes | None:
    """The bytes put under this name, or None if they are missing or damaged."""
    rows = case.rows(
        "SELECT sha256, CAST(data AS BLOB) FROM cache WHERE name = ? ORDER BY part", name
    )
    data = b"".join(part for _, part in rows)
    return data if rows and rows[0][0] == sha256(data).hexdigest() else None


def put(case: Case, name: str, data: bytes) -> None:
    """Keep the bytes if the case can take them: a busy or full one only costs a refit."""
    checksum = sha256(data).hexdigest()
    with suppress(PenmarkError), case.writing():
        case.rows(
            "DELETE FROM cache WHERE name NOT IN (SELECT name FROM cache WHERE name != ?"
            " GROUP BY name ORDER BY max(rowid) DESC LIMIT ?)",
            name,
            KEPT - 1,
        )
        for number, part in parts(data):
            case.rows("INSERT INTO cache VALUES (?, ?, ?, ?)", name, number, checksum, part)
