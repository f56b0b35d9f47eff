"""The examiner's conclusions, each with whatever has changed since it was recorded."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from analysis.record import Result
from forensics_app.case import audit, facts, results
from forensics_app.case.file import Case
from forensics_app.report import conclusions, wording
from forensics_app.report.conclusions import Findings
from forensics_app.report.dossier import ReviewedConclusion
from forensics_app.verbs.analysing import Analysed
from forensics_app.verbs.renames import Renames


def standing(case: Case, reported: Analysed | None) -> tuple[ReviewedConclusion, ...]:
    """Every conclusion as it stands to the reported analysis, the overall one first.

    With no analysis, it is as they stand to the case now.
    """
    with case.reading():
        stored = sorted(facts.conclusions(case), key=lambda one: bool(one.writings))
        return tuple(map(_Review(case, reported).of, stored)) if stored else ()


class _Review:
    def __init__(self, case: Case, reported: Analysed | None) -> None:
        self._case, self._reported = case, reported
        self._findings = Findings(reported.analysis) if reported else None
        self._renames = Renames(case, reported.run.seen if reported else audit.head(case).seq)
        self._runs = {run.key: run for run in results.runs(case)}
        self._earlier = cache(self._findings_of)

    def of(self, stored: facts.Conclusion) -> ReviewedConclusion:
        case, doubts = self._case, []
        followed = self._renames.follow(stored.author, stored.written) if stored.author else None
        named = "SELECT id FROM writings WHERE key = ? AND until IS NULL"
        conclusion = ReviewedConclusion(
            number=stored.number,
            subject=stored.account
            or (case.value(named, *stored.writings) if stored.writings else ""),
            keys=stored.writings,
            is_account=stored.account is not None,
            finding=stored.finding,
            author=stored.author,
            candidate=followed.name if followed else None,
            strength=stored.strength,
            reasons=stored.reasons,
            date=case.value("SELECT time FROM audit WHERE seq = ?", stored.written),
            analysis=stored.analysis,
        )
        if stored.examiner not in ("", facts.details(case).examiner):
            doubts.append(f"It was recorded while the examiner was {stored.examiner}.")
        if followed and followed.regrouped:
            doubts.append(
                f"Known writings were moved between {stored.author} and another candidate, so the"
                " name does not stand for the same writings there and in this analysis."
            )
        if self._findings:
            doubts += self._changes(conclusion, self._findings)
        return replace(conclusion, doubts=tuple(doubts))

    def _changes(self, conclusion: ReviewedConclusion, findings: Findings) -> Iterator[str]:
        now, number = findings.on(conclusion), conclusion.analysis
        if conclusion.keys and now is None:
            yield "What it is about is not in this analysis."
            return
        if now and set(now.keys) != set(conclusion.keys):
            yield "The account does not hold the same texts in this analysis."
        if number is None or (self._reported and number == self._reported.run.key):
            return
        earlier, then = self._earlier(number), f"It was recorded beside analysis {number}"
        if earlier is None:
            yield f"{then}, whose record is withheld."
        elif now is None:
            if self._outcomes(earlier, number) != self._outcomes(findings, None):
                yield f"{then}, whose findings were not the same as these."
        elif (old := earlier.on(conclusion)) and self._outcome(old, number) != self._outcome(now):
            yield f"{then}, which found otherwise: “{wording.headline(old)}”"

    def _findings_of(self, number: int) -> Findings | None:
        run = self._runs.get(number)
        return Findings(results.analysis(self._case, run)) if run and not run.withheld else None

    def _outcomes(self, findings: Findings, number: int | None) -> set[object]:
        return {(frozenset(one.keys), self._outcome(one, number)) for one in findings.results}

    def _outcome(self, result: Result, number: int | None = None) -> tuple[object, ...]:
        """What was found, in the reported analysis's names. `number` is of any other analysis."""
        author = result.author
        if author and number:
            author = self._renames.follow(author, self._runs[number].seen).name
        return result.finding, author, conclusions.computed_strength(result)
