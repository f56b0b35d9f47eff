"""Score questioned texts against each candidate, and apply the decision rule."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np

from analysis.arrays import Floats, Ints
from analysis.calibration import outside
from analysis.calibration.ratios import SAME_SUBJECT, Ratios
from analysis.calibration.validation import outcomes, validate
from analysis.corpus.questioned import FEWEST_WORDS, Question
from analysis.decision import obstacles, reasons
from analysis.decision.rule import Verdict
from analysis.evidence.archive import Archive
from analysis.evidence.concordance import Concordance
from analysis.evidence.unscored import unscored
from analysis.evidence.weighing import Explainer, Weighing
from analysis.features.tables import column_runs
from analysis.pipeline.case_data import CaseData
from analysis.pipeline.comparability import text_holdings
from analysis.pipeline.lr_system import Judged, LRSystem
from analysis.record import Candidate, Evidence, Holding, Result, Validation
from analysis.runtime.fit_cache import FitCache
from analysis.runtime.progress import Progress, stage, with_progress

_COMPARISONS_AT_ONCE = 6_000_000  # within a block
_WORDS_WRITTEN_UP = 5_000  # at once
_MOST_BLOCKS_AT_ONCE = 4  # the sums of more would be larger than one block's work


@dataclass(frozen=True, slots=True)
class Answer:
    """All that is said of one questioned text or account."""

    result: Result
    holding: Holding


class CaseModel:
    """One method, fitted to the known writings in one view."""

    def __init__(
        self, data: CaseData, system: LRSystem, writings: Callable[[FitCache], Concordance]
    ) -> None:
        """`writings` is asked for only when phrases are to be counted."""
        self._writings = writings
        self.data, self.system, self._roster = data, system, data.roster
        self.rule = system.rule
        self._validation: tuple[Validation, ...] | None = None

    def validation(self, progress: Progress, fit_cache: FitCache) -> tuple[Validation, ...]:
        def run() -> tuple[Validation, ...]:
            tried = self.system.trials(progress) if self.system.usable else ()
            return validate([outcomes(*trial, self.rule) for trial in tried], self.rule)

        if self._validation is None:
            self._validation = fit_cache.cached(tuple[Validation, ...], run)
        return self._validation

    def answers(
        self, asked: Sequence[Question], keep: int, explained: int, progress: Progress
    ) -> Iterator[Answer]:
        """Judge each question, keeping `keep` candidates and evidence on the first `explained`."""
        blocks = min(len(self.data.blocks), _MOST_BLOCKS_AT_ONCE)
        size = _COMPARISONS_AT_ONCE * blocks // self.rule.candidates
        for start, step in with_progress(range(0, len(asked), size), progress):
            yield from self._answers(asked[start : start + size], keep, explained, step)

    def explain(self, question: Question, candidate: int, progress: Progress) -> Evidence:
        ratios = self.system.judge([question], progress).ratios
        return self._evidence([question], ratios, {0: [candidate]})[0][0]

    def _answers(
        self, asked: Sequence[Question], keep: int, explained: int, progress: Progress
    ) -> Iterator[Answer]:
        scored_by = 0.5 if explained else 0.9
        judged = self.system.judge(asked, stage(progress, 0, scored_by))
        ratios, results = judged.ratios, {}
        verdicts, ranked = self.rule.apply(ratios), _ranked(ratios.log10, max(keep, explained))
        in_texts = [obstacles.in_text(one, self.data.corpus.language) for one in asked]
        # By leader, so that each block's fit is taken up once for the evidence.
        order = np.argsort(ratios.leaders)
        words = np.array([max(asked[row].words, FEWEST_WORDS) for row in order])
        for run in column_runs(words, _WORDS_WRITTEN_UP):
            done, rows = run.start / len(asked), order[run].tolist()
            progress(scored_by + (1 - scored_by) * done, "Writing up the findings")
            evidence = self._evidence(asked, ratios, {n: ranked[n][:explained] for n in rows})
            for row in rows:
                obstacle = in_texts[row] or self._obstacle(ratios.leaders[row])
                verdict, kept = obstacle or Verdict(verdicts[row]), ranked[row][:keep]
                result = self._result(asked[row], judged, row, verdict, kept, keep)
                results[row] = replace(result, evidence=evidence.get(row, ()))
        holdings = text_holdings(self._roster, asked, in_texts, ratios.mismatch, judged.kinds)
        return (Answer(results[row], holding) for row, holding in enumerate(holdings))

    def _result(
        self,
        question: Question,
        judged: Judged,
        row: int,
        verdict: Verdict | str,
        order: Sequence[int],
        keep: int,
    ) -> Result:
        """One row's result, without evidence. `verdict` is a reason if no ratio can be given."""
        ratios = judged.ratios
        scores, masked = ratios.log10[row], ratios.against.get(SAME_SUBJECT)
        obstacle = isinstance(verdict, str)
        own_masked = None if masked is None else masked[row]
        candidates = self._candidates(order, scores, own_masked, not obstacle)
        workings = None if obstacle else judged.workings[row]
        left_out = unscored(question)
        finding, reason = (
            ("inconclusive", verdict)
            if isinstance(verdict, str)
            else reasons.explain(
                verdict, candidates, self.rule, self._roster, ratios, row, workings
            )
        )
        if finding == "supports" and row in judged.objections:
            finding, reason = "inconclusive", judged.objections[row]
        remarks = [] if obstacle else reasons.on_text(question, left_out)
        setting = outside.Setting.of(question, self.data.corpus)
        return Result(
            id=question.id,
            keys=question.keys,
            words=question.words,
            finding=finding,  # type: ignore[arg-type]
            author=candidates[0].author if finding == "supports" else None,
            reason=" ".join([reason, *remarks]),
            candidates=candidates[:keep],
            evidence=(),
            unscored=left_out,
            workings=workings,
            benchmark=None if obstacle else setting.stratum(ratios, row),
        )

    def _obstacle(self, leader: int) -> str | None:
        """Why the case can give no ratio to a text that this candidate leads, if it cannot."""
        if not self._roster.enough_text:
            return obstacles.TOO_LITTLE_KNOWN
        if not self.system.usable:
            return obstacles.NOTHING_TO_MEASURE_BY
        # Each counts as someone else for the other, which would hide a true likeness to both.
        twins = self._roster.with_same_writings(leader)
        return obstacles.same_writings(twins) if len(twins) > 1 else None

    def _candidates(
        self, order: Sequence[int], scores: Floats, masked: Floats | None, rated: bool
    ) -> tuple[Candidate, ...]:
        def listed(values: Floats) -> list[float]:
            # Adding zero turns -0.0 into 0.0.
            return (np.round(values[order].astype(float), 3) + 0.0).tolist()  # type: ignore[no-any-return]

        nothing = [None] * len(order)
        compared = map(
            Candidate,
            [self._roster.compared[candidate].name for candidate in order],
            listed(scores),
            listed(self.rule.bound(scores)) if rated else nothing,
            listed(self.rule.bound(masked)) if rated and masked is not None else nothing,
        )
        last = round(float(scores.min()), 3)
        left_out = (Candidate(writer.name, last, None) for writer, _ in self._roster.left_out)
        return *compared, *left_out

    def _evidence(
        self, asked: Sequence[Question], ratios: Ratios, wanted: Mapping[int, Sequence[int]]
    ) -> dict[int, tuple[Evidence, ...]]:
        """For each row in `wanted` that has words, the evidence on its candidates."""
        weighings = {
            row: Weighing(question, self._archive)
            for row, candidates in wanted.items()
            if candidates
            and (question := asked[row]).words
            and (question.typed or question.members)
        }
        explain = self.system.explainer([t for one in weighings.values() for t in one.scored])

        def explained(row: int, candidate: int, text: str) -> tuple[Ints, Ints, Floats]:
            added = explain(text, candidate)
            return added.starts, added.ends, added.weights @ ratios.gains[row]

        def described(row: int, candidate: int) -> tuple[str, float, Explainer]:
            name, score = self._roster.compared[candidate].name, ratios.log10[row, candidate]
            return name, round(float(score), 3), partial(explained, row, candidate)

        return {
            row: weighing.evidence([described(row, candidate) for candidate in wanted[row]])
            for row, weighing in weighings.items()
        }

    @cached_property
    def _archive(self) -> Archive:
        return Archive.of(self._writings(self.data.fit_cache), self._roster.corpus)


def _ranked(log10: Floats, most: int) -> list[list[int]]:
    """Each text's first `most` candidates, the highest ratio first."""
    return np.argsort(-log10.round(6), kind="stable")[:, :most].tolist()  # type: ignore[no-any-return]
