"""Writings that nearly repeat another by the same writer: sent again, rewrapped or touched up.

Whole clauses are compared. The runs of words in `analysis.text.copying` would need NumPy, which
takes longer to load than a small file takes to add.
"""

import re
from collections.abc import Iterable, Iterator, Mapping

NEAR_DUPLICATE = "near-duplicate of another writing"
FEWEST_CHARACTERS = 250  # shorter writings may well be alike without being copies
_REPEATED_SHARE = 0.75
_SHORTEST_CLAUSE = 15  # characters
_MARKS = ".,;:!?"
_CLAUSE = re.compile(rf"\w[^{_MARKS}。、]{{{_SHORTEST_CLAUSE - 1},}}")
_ONE_MARK = bytes.maketrans(_MARKS.encode(), b"." * len(_MARKS))
_NO_LETTERS = bytes(code for code in range(128) if not (chr(code).isalnum() or chr(code) in _MARKS))


def near_duplicates(texts: Mapping[int, str]) -> Iterator[int]:
    """The keys of the copies. The longest of each kind stays, whatever the order of the texts.

    Exact copies are left to the case, which counts them once and says so.
    """
    distinct = sorted(set(texts.values()), key=lambda text: (-len(text), text))
    if len(distinct) < 2 or _are_all_new(distinct):
        return
    seen: set[int] = set()
    copies = set()
    for text in distinct:
        clauses = _CLAUSE.findall(" ".join(text.casefold().split()))
        repeated = sum(len(clause) for clause in clauses if hash(clause) in seen)
        if repeated > _REPEATED_SHARE * sum(map(len, clauses)):
            copies.add(text)
        else:
            seen.update(map(hash, clauses))
    yield from (key for key, text in texts.items() if text in copies)


def _are_all_new(texts: Iterable[str]) -> bool:
    """A much faster test that clears most writers: no text can be a copy of those before it.

    A clause whose ASCII letters are new is itself new, and is at least as long as they are.
    """
    seen: set[bytes] = set()
    for text in texts:
        small = text.casefold()
        letters = small.encode("ascii", "ignore").translate(_ONE_MARK, _NO_LETTERS)
        clauses = set(letters.split(b"."))
        new = sum([size for size in map(len, clauses - seen) if size >= _SHORTEST_CLAUSE])
        unread = "。" in text or "、" in text
        if unread or (seen and new < (1 - _REPEATED_SHARE) * len(small)):
            return False
        seen |= clauses
    return True
