"""How a repeated analysis or search differs from the stored one."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from analysis.record import Analysis, Result

if TYPE_CHECKING:
    from analysis.searches.linking import Linking
    from analysis.searches.strays import Strays

TOLERANCE = 0.01

Numbers = tuple[float | None, float | None]
"""A score, and a log10 ratio."""


@dataclass
class Comparison:
    """The differences found so far between a stored result and its repetition."""

    differences: list[str] = field(default_factory=list)  # beyond the tolerance, as sentences
    largest: float = 0.0  # between two log10 ratios

    def findings(self, about: str, then: str, now: str) -> None:
        """Note a finding that has changed."""
        if then != now:
            self.differences.append(f"{about}: the finding was “{then}”, and is “{now}”.")

    def numbers(self, about: str, then: Numbers, now: Numbers) -> None:
        """Note a score or a ratio that has moved by more than the tolerance."""
        (old_score, old_ratio), (new_score, new_ratio) = ((s or 0, r or 0) for s, r in (then, now))
        gap = abs(old_ratio - new_ratio)
        self.largest = max(self.largest, gap)
        # Ratios that reach a bound are equal however far their scores have moved.
        moved = abs(old_score - new_score) > TOLERANCE * max(1, abs(old_score))
        if gap > TOLERANCE + 1e-9 or moved or (then[1] is None) != (now[1] is None):
            self.differences.append(
                f"{about} had score {old_score:.3f} and log10 ratio {then[1]}, and has"
                f" {new_score:.3f} and {now[1]}."
            )


def analyses(then: Analysis, now: Analysis) -> Comparison:
    """Compare every finding, and every stored candidate's score and ratio."""
    before, after = then.texts + then.accounts, now.texts + now.accounts
    if [(one.id, one.keys) for one in before] != [(one.id, one.keys) for one in after]:
        return Comparison(["The texts and accounts that were judged are not the same."])
    found = Comparison()
    for old, new in zip(before, after, strict=True):
        found.findings(old.id, _finding(old), _finding(new))
        again = {one.author: (one.score, one.log10_lr) for one in new.candidates}
        for one in old.candidates:
            about = f"{old.id}: {one.author}"
            if one.author in again:
                found.numbers(about, (one.score, one.log10_lr), again[one.author])
            else:
                found.differences.append(f"{about} is no longer among the leaders.")
    return found


def links(then: "Linking", now: "Linking") -> Comparison:
    """Compare two searches for linked texts, pair by pair."""
    if then.sources != now.sources:
        return Comparison(["The texts and accounts that were compared are not the same."])
    found = Comparison()
    before, after = ({(p.first, p.second): p for p in one.pairs} for one in (then, now))
    # Every link and lead is kept, so a new one is a difference.
    reported = (places for places, pair in after.items() if pair.finding in ("linked", "lead"))
    for places in dict.fromkeys([*before, *reported]):
        about = " with ".join(now.sources[place].id for place in places)
        old, new = before.get(places), after.get(places)
        found.findings(
            about, old.finding if old else "not listed", new.finding if new else "not listed"
        )
        if old and new:
            found.numbers(about, (old.score, old.log10_lr), (new.score, new.log10_lr))
    return found


def strays(then: "Strays", now: "Strays") -> Comparison:
    """Compare two searches for stray writings, writing by writing."""
    after = {one.key: one for one in now.writings}
    if {(w.key, w.author) for w in then.writings} != {(w.key, w.author) for w in now.writings}:
        return Comparison(["The writings that were checked are not the same."])
    found = Comparison()
    for old in then.writings:
        new = after[old.key]
        found.findings(old.id, *("stray" if one.stray else "no stray" for one in (old, new)))
        found.numbers(old.id, (old.score, old.log10_lr), (new.score, new.log10_lr))
        nearest = (None, old.nearest_log10_lr), (None, new.nearest_log10_lr)
        found.numbers(f"{old.id}: the nearest other candidate", *nearest)
    return found


def _finding(result: Result) -> str:
    return f"{result.finding} {result.author}" if result.author else result.finding
