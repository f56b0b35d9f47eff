"""Bytes kept under their SHA-256: originals, logos and result records."""

from collections.abc import Iterator
from hashlib import sha256

from forensics_app.case import faults
from forensics_app.case.change import Change
from forensics_app.case.file import Case

PART = 16 << 20
"""Bytes in a row. SQLite holds at most 1 GB in one value, and copies each value that it stores."""


def parts(data: bytes) -> Iterator[tuple[int, bytes]]:
    return enumerate(data[start : start + PART] for start in range(0, len(data) or 1, PART))


def put(change: Change, data: bytes) -> str:
    """Keep the bytes, once however often they are put, and return their SHA-256."""
    name = sha256(data).hexdigest()
    held = change.case.value("SELECT length(data) FROM blobs WHERE sha256 = ?", name)
    for number, part in () if held else parts(data):
        if held is None:
            change.insert("blobs", [{"sha256": name, "part": number, "data": part}])
        else:  # it was withheld, and its rows still have the seals of these bytes
            sql = "UPDATE blobs SET data = ? WHERE sha256 = ? AND part = ?"
            change.case.rows(sql, part, name, number)
    return name


def get(case: Case, name: str) -> bytes:
    rows = case.rows("SELECT CAST(data AS BLOB) FROM blobs WHERE sha256 = ? ORDER BY part", name)
    data = b"".join(part for (part,) in rows)
    if sha256(data).hexdigest() != name:
        raise faults.damaged(case.path, f"the file kept as {name} no longer has that SHA-256")
    return data
