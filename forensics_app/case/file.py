"""Creating, opening and locking the one SQLite file that is a case."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path
from typing import Any, Self

from analysis.errors import PenmarkError
from forensics_app.case import checked, faults, schema
from forensics_app.intake.files.paths import extended, require_valid_name

OWNER_ONLY = 0o600
"""The mode of every file that holds case material."""

_SETTINGS = (
    "fullfsync = ON",  # on macOS a plain fsync leaves the data in the drive's cache
    "trusted_schema = OFF",
    "cell_size_check = ON",
    "temp_store = MEMORY",  # sorting must not spill case text into temporary files
    # Readers are shut out once a change outgrows the cache, so let most changes fit (128 MB).
    "cache_size = -131072",
    # Only a kept fit is ever deleted. Blanking its pages would copy each to the journal first.
    "secure_delete = OFF",
)
_LOCK_SECONDS = 5.0  # to wait for another program's lock
_PAGE_BYTES = 16 << 10  # large values are read and written a page at a time
_READ_BYTES = 1 << 20


def is_case(path: Path) -> bool:
    """Whether a file begins as a case does, whatever its name, format or state."""
    with path.open("rb") as file:
        header = file.read(72)
    return header.startswith(b"SQLite format 3\0") and (
        int.from_bytes(header[68:]) == schema.APPLICATION_ID
    )


class Case:
    """An open case. It belongs to the thread that opened it; a worker opens its own."""

    def __init__(self, path: Path) -> None:
        """Connect without looking inside. Use `Case.open`, or `verbs.cases.create`."""
        self.path = path
        self.found_intact = False  # in the transaction under way
        with self._explained():
            self.connection = sqlite3.connect(
                extended(path.absolute()), _LOCK_SECONDS, isolation_level=None
            )
        self.connection.create_function("folded", 1, str.casefold, deterministic=True)

    @classmethod
    def open(cls, path: Path) -> Self:
        """Open a case, or say why the file is not one that this release can read."""
        # Path's own tests raise on a forbidden folder.
        if os.path.isdir(extended(path)):  # noqa: PTH112
            raise PenmarkError(f"{path} is a folder, not a case. Choose a .penmark file.")
        if not os.path.isfile(extended(path)):  # noqa: PTH113
            raise PenmarkError(f"There is no case at {path}. Check the name, or start a new case.")
        case = cls(path)
        try:
            case._configure()
            case._require_own_schema()
        except BaseException:
            case.close()
            raise
        return case

    @classmethod
    @contextmanager
    def create(cls, path: Path) -> Iterator[Self]:
        """Make an empty case. If the block raises, the file is removed."""
        require_valid_name(path)
        try:
            extended(path).touch(OWNER_ONLY, exist_ok=False)
        except FileExistsError:
            raise faults.exists(path) from None
        except OSError as error:
            raise PenmarkError(
                f"{path} cannot be made: {error.strerror}. Choose a folder that you can write to."
            ) from None
        try:
            with cls(path) as case:
                case.rows(f"PRAGMA page_size = {_PAGE_BYTES}")
                case._configure()
                with case.writing():
                    case.rows(f"PRAGMA application_id = {schema.APPLICATION_ID}")
                    case.rows(f"PRAGMA user_version = {schema.FORMAT}")
                    for statement in schema.STATEMENTS:
                        case.rows(statement)
                    yield case
        except BaseException:
            extended(path).unlink(missing_ok=True)
            raise

    def close(self) -> None:
        self.connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def rows(self, sql: str, *values: object) -> list[Any]:
        with self._explained():
            return self.connection.execute(sql, values).fetchall()

    def value(self, sql: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        rows = self.rows(sql, *values)
        return rows[0][0] if rows else None

    def stream(self, sql: str, *values: object) -> Iterator[Any]:
        """Yield rows one at a time. Writers wait until the last has been taken."""
        with self._explained():
            cursor = self.connection.execute(sql, values)
            while row := cursor.fetchone():
                yield row

    def data(self, table: str, rowid: int) -> Iterator[bytes]:
        """A row's `data` column, a little at a time. A query would copy all of it twice."""
        with (
            self._explained(),
            self.connection.blobopen(table, "data", rowid, readonly=True) as blob,
        ):
            while some := blob.read(_READ_BYTES):
                yield some

    def run_many(self, sql: str, rows: Sequence[Sequence[object]]) -> None:
        with self._explained():
            self.connection.executemany(sql, rows)

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Several queries see one state of the case. Keep it short: writers wait."""
        with self._transaction("BEGIN"):
            yield

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Commit all of the block's writes, or none. An intact case needs no new check after it."""
        if self.connection.in_transaction:
            yield
            return
        if self.in_wal_mode():
            self.rows("PRAGMA journal_mode = DELETE")
        with checked.lock(self.path):  # let a check in another thread end
            pass
        with ExitStack() as committing:
            with self._transaction("BEGIN IMMEDIATE"):
                was_intact, version = checked.holds(self.path), self.value("PRAGMA data_version")
                yield
                committing.enter_context(checked.lock(self.path))
            if was_intact and not checked.holds(self.path):
                self._carry_check(version)

    def in_wal_mode(self) -> bool:
        """Whether another tool turned on SQLite's write-ahead log, a file beside the case."""
        return bool(self.value("PRAGMA journal_mode") == "wal")

    @contextmanager
    def setting(self, pragma: str, value: int) -> Iterator[None]:
        """Change one of SQLite's settings for the block."""
        usual = self.value(f"PRAGMA {pragma}")
        self.rows(f"PRAGMA {pragma} = {value}")
        try:
            yield
        finally:
            self.rows(f"PRAGMA {pragma} = {usual}")

    def waiting(self, seconds: float) -> AbstractContextManager[None]:
        """Wait longer, or less long, than usual for another program's lock."""
        return self.setting("busy_timeout", round(seconds * 1000))

    def require_writable(self) -> None:
        """Refuse now what could not be saved after long work. Nothing is written."""
        with self.writing():
            # Only a real write opens the journal, which needs the folder to be writable too.
            self.rows(f"PRAGMA user_version = {schema.FORMAT}")
            self.rows("ROLLBACK")

    def _carry_check(self, version: int) -> None:
        """Count the case as intact, unless another connection has committed since `version`."""
        checked.remember(self.path)
        try:
            alone = self.value("PRAGMA data_version") == version
        except PenmarkError:
            alone = False
        if not alone:
            checked.forget(self.path)

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[None]:
        if self.connection.in_transaction:
            yield
            return
        try:
            self.rows(begin)
            yield
            with self._explained():
                self.connection.commit()
        finally:
            with self._explained():
                self.connection.rollback()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.ProgrammingError:
            raise
        except sqlite3.Error as error:
            raise faults.explained(self.path, error) from error
        except UnicodeEncodeError as error:
            raise faults.not_text(error) from None

    def _configure(self) -> None:
        for setting in _SETTINGS:
            self.rows(f"PRAGMA {setting}")

    def _require_own_schema(self) -> None:
        """Refuse another format, and any schema but our own: triggers and views are code."""
        if self.value("PRAGMA application_id") != schema.APPLICATION_ID:
            raise faults.refusal(self.path, sqlite3.SQLITE_NOTADB)
        version = self.value("PRAGMA user_version")
        if version > schema.FORMAT:
            raise PenmarkError(
                f"{self.path} was made by a newer Penmark (case format {version}; this one reads"
                f" format {schema.FORMAT}). Update Penmark to open it."
            )
        found = self.rows("SELECT type, name, sql FROM sqlite_master WHERE sql IS NOT NULL")
        for kind, name, sql in found:
            if sql not in schema.STATEMENTS:
                raise faults.damaged(self.path, f"Penmark did not make its {kind} {name!r}")
        if len(found) != len(schema.STATEMENTS) or version != schema.FORMAT:
            raise faults.damaged(self.path, "a part of its structure is missing")
