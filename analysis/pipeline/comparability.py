"""Whether the candidates' writings and the questioned texts can fairly be compared."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from statistics import median

import numpy as np

from analysis.calibration.ratios import Mismatch
from analysis.corpus.candidates import Roster
from analysis.corpus.limits import AMPLE_KNOWN_WORDS
from analysis.corpus.material import Document
from analysis.corpus.questioned import Question
from analysis.decision import remedies
from analysis.pipeline.case_data import CaseData
from analysis.prose import listing
from analysis.record import Comparability, Holding

_UNEQUAL = 5  # times the median candidate's known words
_YEARS_APART = 5
_MOSTLY = 2 / 3  # of a candidate's words, which should be left to score


def candidate_holdings(data: CaseData, known: Iterable[Document]) -> list[Holding]:
    """What the case holds of each candidate, compared or not, in the order of their names."""
    roster, standing = data.roster, data.standing
    by_author = defaultdict(list)
    for document in known:
        by_author[document.author].append(document)
    holdings = [
        Holding(
            writer.name,
            kind,
            len(writer.texts),
            int(words),
            round(median(writer.words)),
            _dates(by_author[writer.name]),
            not alone,
            remedies.isolated(writer.name) if alone else None,
        )
        for writer, kind, words, alone in zip(
            roster.compared,
            standing.kinds,
            roster.corpus.known_words,
            standing.isolated,
            strict=True,
        )
    ]
    for writer, why in roster.left_out:
        usual, dates = round(median(writer.words or [0])), _dates(by_author[writer.name])
        remark = f"{writer.name} {why}, and cannot be compared."
        holdings.append(
            Holding(writer.name, None, len(writer.texts), 0, usual, dates, False, remark)
        )
    return sorted(holdings, key=lambda holding: holding.name.casefold())


def text_holdings(
    roster: Roster,
    asked: Sequence[Question],
    obstacles: Sequence[str | None],
    mismatch: Mismatch,
    kinds: Sequence[str | None],
) -> Iterator[Holding]:
    """What the case holds of each questioned text or account. `dated` adds their dates."""
    for question, remark, kind, unlike, machine in zip(
        asked, obstacles, kinds, mismatch.other_kind, mismatch.machine, strict=True
    ):
        yield Holding(
            question.id,
            None if remark else kind,
            len(question.keys),
            question.words,
            round(median(post.words for post in question.posts)),
            None,
            not (remark or machine or unlike.any()),
            remark
            or (remedies.MACHINE_PROSE if machine else None)
            or (remedies.other_kind(roster, np.flatnonzero(unlike)) if unlike.any() else None),
        )


def dated(holding: Holding, documents: Iterable[Document]) -> Holding:
    return replace(holding, dates=_dates(documents))


def comparability(
    roster: Roster, candidates: Sequence[Holding], questioned: Sequence[Holding]
) -> Comparability:
    """The holdings, with advice on which further writings would help."""
    advice = _advice(roster, [one for one in candidates if one.words], questioned)
    return Comparability(tuple(candidates), tuple(questioned), tuple(advice))


def _advice(
    roster: Roster, candidates: Sequence[Holding], questioned: Sequence[Holding]
) -> Iterator[str]:
    def names(chosen: Iterable[Holding]) -> str:
        found = [one.name for one in chosen]
        return listing(found, 3)

    if isolated := names(one for one in candidates if not one.comparable):
        yield remedies.isolated(isolated)
    if unlike := sum(not one.comparable for one in questioned):
        yield (
            f"{unlike:,} of the {len(questioned):,} questioned items cannot clear "
            "anyone, for the reason given with each. Where one is another kind of writing, add "
            "known writings of that kind."
        )
    whole = {writer.name: sum(writer.words) for writer in roster.compared}
    if reduced := names(one for one in candidates if one.words < _MOSTLY * whole[one.name]):
        yield (
            f"Much of the known writing of {reduced} is not scored, since it stands between "
            "quotation marks, or is stock wording or links. If the marks stand round their own "
            "words, set the marks aside."
        )
    if sparse := names(one for one in candidates if one.words < AMPLE_KNOWN_WORDS):
        yield (
            f"Add known writings by {sparse}: under {AMPLE_KNOWN_WORDS:,} words, ratios are small."
        )
    usual = median(one.words for one in candidates)
    if ample := names(one for one in candidates if one.words > _UNEQUAL * usual):
        yield (
            f"The case holds over {_UNEQUAL} times as much by {ample} as by the usual candidate. "
            "Check that none of it is pasted from elsewhere, and add more by the others."
        )
    asked = {int(date[:4]) for one in questioned for date in one.dates or ()}
    if distant := names(one for one in candidates if _years_from(one, asked) > _YEARS_APART):
        yield (
            f"The dated writings of {distant} lie over {_YEARS_APART} years from the questioned "
            "texts. Habits change: add writings from nearer the time."
        )
    yield from remedies.not_compared([(writer.name, why) for writer, why in roster.left_out])


def _years_from(holding: Holding, years: set[int]) -> int:
    if not (holding.dates and years):
        return 0
    first, last = (int(date[:4]) for date in holding.dates)
    return max(first - max(years), min(years) - last)


def _dates(documents: Iterable[Document]) -> tuple[str, str] | None:
    dates = [one.date[:10] for one in documents if one.date and one.date[:4].isdecimal()]
    return (min(dates), max(dates)) if dates else None
