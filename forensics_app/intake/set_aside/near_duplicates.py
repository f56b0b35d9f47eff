"""Writings that nearly repeat another by the same writer: sent again, rewrapped or touched up."""

import re
from collections.abc import Iterator, Mapping

NEAR_DUPLICATE = "near-duplicate of another writing"
FEWEST_CHARACTERS = 250  # shorter writings may well be alike without being copies
_REPEATED_SHARE = 0.75
_CLAUSE = re.compile(r"\w[^.,;:!?。、]{14,}")


def near_duplicates(texts: Mapping[int, str]) -> Iterator[int]:
    """The keys of the copies. The longest of each kind stays, whatever the order of the texts.

    Exact copies are left to the case, which counts them once and says so.
    """
    seen: set[int] = set()
    copies: dict[str, bool] = {}
    for key, text in sorted(texts.items(), key=lambda pair: (-len(pair[1]), pair[1])):
        if text not in copies:
            clauses = _CLAUSE.findall(" ".join(text.casefold().split()))
            repeated = sum(len(clause) for clause in clauses if hash(clause) in seen)
            copies[text] = repeated > _REPEATED_SHARE * sum(map(len, clauses))
            if not copies[text]:
                seen.update(map(hash, clauses))
        if copies[text]:
            yield key
