"""Bytes kept under their SHA-256: originals, logos and result records."""

from collections.abc import Iterable, Iterator
from hashlib import sha256
from io import BytesIO
from mmap import mmap

from forensics_app.case import faults
from forensics_app.case.change import Change
from forensics_app.case.file import Case

PART = 16 << 20
"""Bytes in a row. SQLite holds at most 1 GB in one value, and copies each value that it stores."""


def parts(data: bytes | mmap) -> Iterator[tuple[int, bytes]]:
    """The bytes in numbered pieces, one for each row."""
    return enumerate(data[start : start + PART] for start in range(0, len(data) or 1, PART))


def stored_under(case: Case, table: str, column: str, name: str) -> tuple[int, Iterator[bytes]]:
    """How many bytes stand under a name, and those bytes a little at a time.

    Take them all within one `Case.reading`.
    """
    rows = case.rows(
        f"SELECT rowid, length(data) FROM {table} WHERE {column} = ? ORDER BY part", name
    )
    pieces = (some for rowid, _ in rows for some in case.data(table, rowid))
    return sum(size or 0 for _, size in rows), pieces


def put(change: Change, data: bytes) -> str:
    """Keep the bytes, once however often they are put, and return their SHA-256."""
    name = sha256(data).hexdigest()
    put_parts(change, name, parts(data))
    return name


def put_mapped(change: Change, name: str, data: mmap) -> bool:
    """Keep a file that stays on disk, and say whether what was kept still has this SHA-256.

    Each part is hashed on another thread while it is stored.
    """
    from concurrent.futures import ThreadPoolExecutor

    digest = sha256()

    def hashed() -> Iterator[tuple[int, bytes]]:
        with ThreadPoolExecutor(1) as pool:
            for number, part in parts(data):
                hashing = pool.submit(digest.update, part)
                yield number, part
                hashing.result()

    return not put_parts(change, name, hashed()) or digest.hexdigest() == name


def put_parts(change: Change, name: str, numbered: Iterable[tuple[int, bytes]]) -> bool:
    """Keep bytes whose SHA-256 is already known. Return False if the case had them."""
    held = change.case.value("SELECT length(data) FROM blobs WHERE sha256 = ?", name)
    for number, part in () if held else numbered:
        if held is None:
            change.insert("blobs", [{"sha256": name, "part": number, "data": part}])
        else:  # it was withheld, and its rows still have the seals of these bytes
            sql = "UPDATE blobs SET data = ? WHERE sha256 = ? AND part = ?"
            change.case.rows(sql, part, name, number)
    return not held


def get(case: Case, name: str) -> bytes:
    """The bytes kept under a SHA-256, checked against it."""
    digest = sha256()
    with case.reading():
        size, pieces = stored_under(case, "blobs", "sha256", name)
        whole = BytesIO(bytes(size))  # so that it is held only once
        for some in pieces:
            digest.update(some)
            whole.write(some)
    if digest.hexdigest() != name:
        raise faults.damaged(case.path, f"the file kept as {name} no longer has that SHA-256")
    return whole.getvalue()[: whole.tell()]
