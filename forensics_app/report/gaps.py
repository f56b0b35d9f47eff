"""What the examiner has yet to write or look at again, to be pointed out before saving."""

from collections.abc import Iterator
from dataclasses import dataclass

from analysis.prose import listing
from forensics_app.case.statement import FIELDS
from forensics_app.report.conclusions import Findings
from forensics_app.report.dossier import Dossier, ReviewedConclusion


@dataclass(frozen=True, slots=True)
class Gaps:
    """What to point out before a report is saved, in sentences."""

    empty: tuple[str, ...]
    doubts: tuple[str, ...]  # of what is written, and may no longer be meant
    optional: tuple[str, ...]  # empty, but asked for by some courts only

    def __iter__(self) -> Iterator[str]:
        return iter((*self.doubts, *self.empty, *self.optional))


def find(dossier: Dossier) -> Gaps:
    written = {*dossier.statement, *dossier.inherited}
    blank = [field for name, field in FIELDS.items() if name not in written]
    usual = ["Examiner’s name"] * (not dossier.examiner) + [f.title for f in blank if f.usual]
    optional = [field.title for field in blank if not field.usual]
    return Gaps(
        empty=(*_listed("Empty", usual), *_unconcluded(dossier)),
        doubts=tuple(_doubts(dossier)),
        optional=_listed("Empty, and asked for in US federal courts", optional),
    )


def _listed(lead: str, titles: list[str]) -> tuple[str, ...]:
    return (f"{lead}: {', '.join(titles)}.",) if titles else ()


def _about(conclusion: ReviewedConclusion) -> str:
    return f"“{conclusion.subject}”" if conclusion.keys else "the case as a whole"


def _unconcluded(dossier: Dossier) -> Iterator[str]:
    findings, given = Findings(dossier.analysis), dossier.conclusions
    concluded = {id(findings.on(one)) for one in given}
    in_accounts = {key for one in given if one.is_account for key in one.keys}
    missing = ["the case as a whole"] * all(one.keys for one in given)
    missing += [
        f"“{result.id}”"
        for result in findings.results
        if id(result) not in concluded and not in_accounts.issuperset(result.keys)
    ]
    if missing:
        yield f"No conclusion of yours on {listing(missing, 3)}."
    if bare := [_about(one) for one in given if not one.reasons]:
        yield f"No reasons for your conclusion on {listing(bare, 3)}."


def _doubts(dossier: Dossier) -> Iterator[str]:
    for one in dossier.conclusions:
        if one.doubts:
            yield f"Review conclusion {one.number}, on {_about(one)}. {' '.join(one.doubts)}"
    if groups := [" and ".join(group) for group in dossier.possibly_one_person]:
        yield f"May be one person: {'; '.join(groups[:3])}. If so, merge them and analyse again."
    if titles := [FIELDS[name].title for name in dossier.inherited]:
        yield f"Written in another name, so unprinted until you confirm: {', '.join(titles)}."
