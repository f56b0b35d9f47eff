"""Following a candidate through renames and merges, by the writings that were theirs."""

from typing import NamedTuple

from forensics_app.case.file import Case

_MOVES = """
SELECT a.author, b.author, count(*) FROM writings a JOIN writings b USING (key)
WHERE a.since <= ?1 AND (a.until IS NULL OR a.until > ?1) AND a.present AND a.role = 'known'
    AND b.since <= ?2 AND (b.until IS NULL OR b.until > ?2) AND b.present
    AND a.author IS NOT NULL AND b.author IS NOT NULL
GROUP BY 1, 2 ORDER BY 3 DESC, 2
"""


class Followed(NamedTuple):
    """A candidate at another point of the case's history."""

    name: str
    regrouped: bool  # writings moved between them and another candidate; more than a rename


class Renames:
    """Gives candidates the names that they have at audit entry `seen`, earlier or later."""

    def __init__(self, case: Case, seen: int) -> None:
        self._case, self._seen = case, seen
        self._moves: dict[int, list[tuple[str, str]]] = {}

    def follow(self, name: str, named_at: int) -> Followed:
        """The candidate who was called `name` at audit entry `named_at`."""
        if named_at not in self._moves:
            rows = self._case.rows(_MOVES, named_at, self._seen)
            self._moves[named_at] = [(before, after) for before, after, _ in rows]
        moves = self._moves[named_at]
        onward = [after for before, after in moves if before == name]
        now = name if name in onward or not onward else onward[0]
        joined = any(after == now and before != name for before, after in moves)
        return Followed(now, joined or len(onward) > 1)
