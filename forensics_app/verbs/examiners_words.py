"""The examiner's conclusions and statement in a disclosure copy, with all their versions."""

from collections.abc import Collection, Iterator, Sequence

from analysis.errors import PenmarkError, Remedy
from analysis.prose import listing
from forensics_app.case import facts, withheld
from forensics_app.case.facts import Conclusion, Stated
from forensics_app.case.file import Case
from forensics_app.case.withheld import Withheld


def last_wordings(case: Case) -> tuple[dict[int, str], dict[str, str]]:
    """Of every conclusion by number, and every field by name, removed ones too."""
    concluded = {one.number: one.reasons for one in _conclusions(case)}
    return concluded, {one.field: one.text for one in _fields(case)}


def chosen(case: Case, numbers: Collection[int], fields: Collection[str]) -> list[str]:
    """The keys of these conclusions, and of these fields of the statement."""
    concluded, stated = last_wordings(case)
    for number in set(numbers) - concluded.keys():
        raise PenmarkError(
            f"{case.path} has no conclusion {number}.", Remedy("`penmark log` lists them.")
        )
    for name in set(fields) - stated.keys():
        written = listing(list(stated), 20) or "none"
        raise PenmarkError(f"The statement has no field {name!r}. Those written are: {written}.")
    keys = {one.key for one in _conclusions(case) if one.number in numbers}
    return sorted(keys | {one.key for one in _fields(case) if one.field in fields})


def on(case: Case, texts: set[int]) -> list[str]:
    """The keys of the conclusions on these writings, which may quote them."""
    return sorted({one.key for one in _conclusions(case) if texts.intersection(one.writings)})


def cautions(case: Case, groups: Sequence[Withheld]) -> Iterator[str]:
    gone = withheld.keys(groups, "facts")
    every: set[Conclusion | Stated] = {*_conclusions(case), *_fields(case)}
    kept = {one for one in every if one.key not in gone}
    if kept and withheld.keys(groups, "texts"):
        yield (
            "Your statement and your other conclusions stay in the copy. Withhold any that quotes a"
            " withheld writing."
        )
    earlier = kept - {*facts.conclusions(case), *facts.statement(case)}
    names = {f"conclusion {o.number}" if isinstance(o, Conclusion) else o.field for o in earlier}
    if names:
        yield f"The copy holds earlier or removed versions of your {listing(sorted(names))}."


def _conclusions(case: Case) -> list[Conclusion]:
    return facts.ever(case, "conclusion/*", Conclusion)


def _fields(case: Case) -> list[Stated]:
    return facts.ever(case, "statement/*", Stated)
