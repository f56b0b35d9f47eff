"""The searches that the analyst wants in the report. Their hits are not stored."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from analysis.evidence.terms import Terms
from forensics_app.case import facts
from forensics_app.case.change import Change
from forensics_app.case.file import Case

_EVERY = "search/*"


@dataclass(frozen=True, slots=True)
class PinnedSearch:
    """A search of the writings, with the analyst's comment."""

    number: int  # of the audit entry that made it
    terms: Terms
    comment: str = ""

    @property
    def key(self) -> str:
        return f"search/{self.number}"


def current(case: Case) -> list[PinnedSearch]:
    return sorted(facts.current(case, _EVERY, PinnedSearch), key=lambda one: one.number)


def ever(case: Case) -> list[PinnedSearch]:
    """Every version of every pinned search, removed ones too."""
    return facts.ever(case, _EVERY, PinnedSearch)


def put(change: Change, search: PinnedSearch) -> None:
    facts.put(change, search.key, search)


def follow_merge(change: Change, names: Collection[str], into: str) -> None:
    """Make the searches of these authors' writings refer to their new name."""
    for search in current(change.case):
        if search.terms.author in names:
            put(change, replace(search, terms=replace(search.terms, author=into)))
