"""Writings that stand under another author than the one that they came with."""

from collections import Counter

from forensics_app.case.file import Case
from forensics_app.intake.authors.names import name_key
from forensics_app.report.dossier import Merge

_NAMES_AT = """
SELECT given_author, w.author, first.author, count(*) FROM writings w JOIN texts USING (key)
JOIN writings first ON first.key = w.key AND first.since = texts.since
WHERE w.key >= ?2 AND w.since <= ?1 AND (w.until IS NULL OR w.until > ?1) AND w.present
    AND w.withdrawn IS NULL AND w.role != 'questioned' AND given_author != w.author
GROUP BY 1, 2, 3
"""


def at(case: Case, seen: int, first_key: int = 0) -> list[Merge]:
    """As the case stood at an audit entry. Spellings of one name are not merges."""
    counts: Counter[tuple[str, str, bool]] = Counter()
    for given, author, filed, writings in case.rows(_NAMES_AT, seen, first_key):
        if name_key(given) != name_key(author):
            counts[author, given, name_key(filed or "") == name_key(author)] += writings
    return [Merge(*names, writings) for names, writings in sorted(counts.items())]


def for_the_log(case: Case, seen: int, first_key: int) -> str:
    """The ending of an import's summary. It names every merge, however many."""
    made = ", ".join(f"{one.given} under {one.author}" for one in at(case, seen, first_key))
    return f", filing {made}" if made else ""
