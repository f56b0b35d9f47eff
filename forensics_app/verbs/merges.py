"""Writings that stand under another author than the one that they came with."""

from collections import Counter
from typing import TYPE_CHECKING

from forensics_app.case.file import Case
from forensics_app.intake.authors.names import name_key

if TYPE_CHECKING:
    from forensics_app.report.dossier import Merge

_NAMES_AT = """
SELECT given_author, w.author, first.author, count(*) FROM writings w JOIN texts USING (key)
JOIN writings first ON first.key = w.key AND first.since = texts.since
WHERE w.key >= ?2 AND w.since <= ?1 AND (w.until IS NULL OR w.until > ?1) AND w.present
    AND w.withdrawn IS NULL AND w.role != 'questioned' AND given_author != w.author
GROUP BY 1, 2, 3
"""


def at(case: Case, seen: int) -> list["Merge"]:
    """The merges as the case stood at an audit entry. Spellings of one name are not merges."""
    from forensics_app.report.dossier import Merge  # slow to load, and an import needs none

    return [Merge(*names, writings) for names, writings in _counted(case, seen, 0)]


def for_the_log(case: Case, seen: int, first_key: int) -> str:
    """The ending of an import's summary. It names every merge, however many."""
    merged = _counted(case, seen, first_key)
    made = ", ".join(f"{given} under {author}" for (author, given, _), _ in merged)
    return f", filing {made}" if made else ""


def _counted(case: Case, seen: int, first_key: int) -> list[tuple[tuple[str, str, bool], int]]:
    """Writings by their author, the name they came with, and whether the import merged them."""
    counts: Counter[tuple[str, str, bool]] = Counter()
    for given, author, filed, writings in case.rows(_NAMES_AT, seen, first_key):
        if name_key(given) != name_key(author):
            counts[author, given, name_key(filed or "") == name_key(author)] += writings
    return sorted(counts.items())
