"""Judging questions against the known writings, as seen in one view."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from analysis.arrays import Floats
from analysis.calibration.score_to_llr import Scored
from analysis.calibration.validation import validate
from analysis.corpus.candidates import Roster
from analysis.corpus.questioned import FEWEST_WORDS, Question
from analysis.decision import reasons
from analysis.decision.rule import CEILING, FEWEST_REFERENCE_WRITERS, Rule, Verdict
from analysis.evidence.marked_text import MarkedText
from analysis.evidence.phrases import Archive, Exhibit
from analysis.methods.default.method import Default, background_for, scheme_for
from analysis.methods.protocol import Method
from analysis.pipeline.lr_system import CaseData, LRSystem
from analysis.record import Candidate, Evidence, Result
from analysis.runtime.fit_cache import FitCache
from analysis.runtime.progress import Progress, shared_out, silent, stage
from analysis.text.copying import Sources
from analysis.text.folding import AS_TYPED, View
from analysis.text.language import other_language

_MOST_COPIED = 0.25
_COMPARISONS_AT_ONCE = 8_000_000


class CaseModel:
    def __init__(
        self, method: Method, roster: Roster, view: View, progress: Progress, fit_cache: FitCache
    ) -> None:
        self._roster, self._view = roster, view
        ground = CaseData.of(roster.corpus, view)
        if not isinstance(method, Default) and ground.corpus.candidates > 1:
            # These methods only compare candidates, so a trial with one left would always pass.
            ground = replace(ground, folds=[one for one in ground.folds if len(one.candidates) > 1])
        self._corpus, self._register = ground.corpus, ground.register
        self._judge = LRSystem(method, ground, stage(progress, 0, 0.75), fit_cache)
        self._masked = LRSystem(Default(masked=True), ground, stage(progress, 0.75, 1), fit_cache)
        lower, upper = self._judge.calibrator.bounds
        if roster.reference_writers < FEWEST_REFERENCE_WRITERS:
            lower, upper = max(lower, -CEILING), min(upper, CEILING)
        self.rule = Rule(roster.corpus.candidates, lower, upper)
        self._usable = self._judge.calibrator.line.usable
        tried = self._judge.calibrator.trial_scores, self._masked.calibrator.trial_scores
        self.validation = validate(ground.folds, *tried, self.rule) if self._usable else ()
        known = np.count_nonzero(self._corpus.writer_of < self._corpus.candidates)
        self._sources = Sources(self._corpus.texts[:known])

    def results(
        self, asked: Sequence[Question], keep: int, explained: int, progress: Progress
    ) -> Iterator[Result]:
        """With `keep` candidates each, and for single texts evidence on the first `explained`."""
        size = _COMPARISONS_AT_ONCE // self.rule.candidates
        for start, step in shared_out(range(0, len(asked), size), progress):
            yield from self._results(asked[start : start + size], keep, explained, step)

    def _results(
        self, asked: Sequence[Question], keep: int, explained: int, progress: Progress
    ) -> Iterator[Result]:
        scored_by = 0.5 if explained else 0.9
        folded = [question.folded for question in asked]
        weights, copied = self._register.weights(folded), self._sources.copied_shares(folded)
        scored = self._judge.score(asked, stage(progress, 0, 0.75 * scored_by))
        scored_masked = self._masked.score(asked, stage(progress, 0.75 * scored_by, scored_by))
        scores = self._judge.calibrator.log10(scored) * weights[:, None]
        masked = self._masked.calibrator.log10(scored_masked) * weights[:, None]
        verdicts = self.rule.apply(scores, masked)
        writing_up = stage(progress, scored_by, 1)
        for row, question in enumerate(asked):
            writing_up(row / len(asked), "Writing up the findings")
            order = np.argsort(-scores[row].round(6), kind="stable").tolist()
            obstacle = self._obstacle(question, copied[row], order[0])
            candidates = self._candidates(order[:keep], scores[row], masked[row], not obstacle)
            left_out = self._roster.left_out
            finding, reason = reasons.explain(
                Verdict(verdicts[row]), candidates, self.rule, left_out
            )
            yield Result(
                id=question.id,
                keys=question.keys,
                words=question.words,
                finding="inconclusive" if obstacle else finding,
                author=candidates[0].author if finding == "supports" and not obstacle else None,
                reason=obstacle
                or " ".join([reason, *reasons.weakenings(self._view, weights[row])]),
                candidates=candidates[:keep],
                evidence=self._evidence(
                    question, scored.only(row), weights[row], order[:explained]
                ),
                validated_at=None if obstacle else self._nearest_validation(question.words),
            )

    def explain(self, question: Question, candidate: int) -> Evidence:
        scored, weight = (
            self._judge.score([question], silent),
            self._register.weights([question.folded])[0],
        )
        return self._evidence(question, scored, weight, [candidate])[0]

    def _obstacle(self, question: Question, copied: float, leader: int) -> str | None:
        """Why this text can be given no ratio."""
        language = self._corpus.language
        if question.words < FEWEST_WORDS:
            return reasons.too_short(question.words, FEWEST_WORDS)
        if other := other_language(question.folded, language):
            return reasons.foreign(other, language)
        if not self._roster.enough_text:
            return reasons.TOO_LITTLE_KNOWN
        if not self._usable:
            return reasons.NOTHING_TO_MEASURE_BY
        if copied > _MOST_COPIED:
            return reasons.copied(copied)
        # Each counts as someone else for the other, which would hide a true likeness to both.
        twins = self._roster.with_same_writings(leader)
        return reasons.same_writings(twins) if len(twins) > 1 else None

    def _candidates(
        self, order: Sequence[int], scores: Floats, masked: Floats, rated: bool
    ) -> tuple[Candidate, ...]:
        columns = (
            (np.round(values[order], 3) + 0.0).tolist()  # adding zero turns -0.0 into 0.0
            for values in (scores, self.rule.bound(scores), self.rule.bound(masked))
        )
        compared = [
            Candidate(
                self._roster.compared[candidate].name,
                score,
                *((ratio, masked_ratio) if rated else (None, None)),
            )
            for candidate, score, ratio, masked_ratio in zip(order, *columns, strict=True)
        ]
        last = round(float(scores.min()), 3)
        return (
            *compared,
            *(Candidate(writer.name, last, None) for writer, _ in self._roster.left_out),
        )

    def _nearest_validation(self, words: int) -> int | None:
        lengths = [validation.words for validation in self.validation]
        return min(lengths, key=lambda length: abs(np.log(length / words)), default=None)

    def _evidence(
        self, question: Question, scored: Scored, weight: float, candidates: Sequence[int]
    ) -> tuple[Evidence, ...]:
        if not (question.typed and question.words and candidates):
            return ()
        exhibit = Exhibit(MarkedText.of(question.typed, self._view), self._archive)
        scores = np.round(self._judge.calibrator.log10(scored)[0] * weight, 3).tolist()
        return tuple(
            exhibit.evidence(
                self._judge.token_weights(exhibit.note, scored, candidate) * weight,
                scores[candidate],
                candidate,
                self._roster.compared[candidate].name,
            )
            for candidate in candidates
        )

    @cached_property
    def _archive(self) -> Archive:
        background = background_for(self._corpus) if self._view == AS_TYPED else None
        return Archive(
            self._corpus,
            scheme_for(self._corpus).common,
            background.frequencies if background else None,
        )
