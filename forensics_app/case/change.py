"""The only way to write to a case: sealed rows and their audit entry, in one transaction."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from forensics_app.case import audit, faults
from forensics_app.case.file import Case
from forensics_app.case.schema import SEALED, VERSIONED

Row = Mapping[str, Any]


class Change:
    """A change to a case that is under way. Write its rows, and then call `log`."""

    def __init__(self, case: Case) -> None:
        self.case = case
        last = audit.latest(case)
        self.seq = last.seq + 1 if last else 1
        self._material = last.material if last else audit.NOTHING
        self._seals: list[str] = []

    @property
    def unlogged(self) -> bool:
        """Whether rows were written that no audit entry covers yet."""
        return bool(self._seals)

    def next_key(self, table: str) -> int:
        return int(self.case.value(f"SELECT coalesce(max(key), 0) + 1 FROM {table}"))

    def insert(self, table: str, rows: Iterable[Row]) -> None:
        """Add rows, each with its seal."""
        columns = SEALED[table]
        sealed = []
        for row in rows:
            values = [row[column] for column in columns]
            self._seals.append(audit.seal([table, self.seq, *values]))
            sealed.append((self.seq, self._seals[-1], *values))
        marks = ", ?" * len(columns)
        self.case.run_many(
            f"INSERT INTO {table} (since, seal, {', '.join(columns)}) VALUES (?, ?{marks})", sealed
        )

    def supersede(self, table: str, rows: Iterable[Row]) -> None:
        """Make these the current versions of their keys. A change may do so once for each key."""
        rows = list(rows)
        self.case.run_many(
            f"UPDATE {table} SET until = ? WHERE key = ? AND until IS NULL",
            [(self.seq, row["key"]) for row in rows],
        )
        self.insert(table, rows)

    def versions(self, table: str, where: str, *values: object) -> list[Row]:
        """Read the rows on which new versions are to be based.

        A row that fails its seal is refused, or the alteration would get a good seal.
        """
        columns = SEALED[table]
        sql = f"SELECT seal, since, {', '.join(columns)} FROM {table} WHERE {where}"
        rows = self.case.rows(sql, *values)
        if any(seal != audit.seal([table, *rest]) for seal, *rest in rows):
            raise faults.damaged(self.case.path, f"one of its {table} does not match its seal")
        return [dict(zip(columns, row[2:], strict=True)) for row in rows]

    def revert(self, seq: int) -> None:
        """Put whatever an earlier entry changed back as it was just before."""
        for table in VERSIONED:
            before = {row["key"]: row for row in self.versions(table, "until = ?", seq)}
            written = self.versions(table, "since = ?", seq)
            self.supersede(table, (before.get(r["key"], {**r, "present": 0}) for r in written))

    def log(self, action: str, summary: str) -> audit.Entry | None:
        """Add the audit entry and return it, or return None if nothing was written."""
        return self.record(action, summary) if self._seals else None

    def record(self, action: str, summary: str) -> audit.Entry:
        """Add an audit entry even if no row was written, as when texts go to a cluster."""
        self._material = material_after(self.case, self.seq, self._material)
        seals, self._seals = self._seals, []
        return audit.append(self.case, action, summary, self._material, seals)


def material_after(case: Case, seq: int, before: str) -> str:
    """The hash of the material after entry `seq`, given its hash `before` that entry."""
    material = int(before, 16)
    # XOR takes a closed version out as it put it in, so undoing a change restores the value.
    for row in case.rows(
        "SELECT key, role, id, author, account, topic, set_aside FROM writings"
        " WHERE (since = ?1 OR until = ?1) AND present AND withdrawn IS NULL",
        seq,
    ):
        material ^= int(audit.seal(row), 16)
    return f"{material:064x}"


@contextmanager
def changing(case: Case) -> Iterator[Change]:
    """Make one change in one transaction. It is rolled back if the block raises."""
    with case.writing():
        last = audit.latest(case)
        if last and last.hash != last.due_hash():
            raise faults.damaged(case.path, "its latest audit entry does not match its hash")
        change = Change(case)
        yield change
        if change.unlogged:
            raise RuntimeError("A change was made with no audit entry.")
