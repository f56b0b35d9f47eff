"""Judging questions against the known writings, as seen in one view."""

from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np

from analysis.arrays import Floats
from analysis.calibration import reasons, trials
from analysis.calibration.findings import CEILING, FEWEST_REFERENCE_WRITERS, Rule, Verdict
from analysis.calibration.validation import validate
from analysis.judge import Judge
from analysis.methods.default.method import Default, background_for, scheme_for
from analysis.methods.protocol import Method
from analysis.phrases.copying import Sources
from analysis.phrases.evidence import Archive, Exhibit
from analysis.phrases.note import Note
from analysis.progress import Progress, silent, stage
from analysis.questions import FEWEST_WORDS, Question
from analysis.record import Candidate, Evidence, Result
from analysis.roster import Roster
from analysis.text.folding import AS_TYPED, View
from analysis.text.language import other_language

_MOST_COPIED = 0.25


class Hearing:
    def __init__(self, method: Method, roster: Roster, view: View, progress: Progress) -> None:
        self._roster, self._view = roster, view
        stripped = view != AS_TYPED
        self._corpus = corpus = roster.corpus.seen_as(view) if stripped else roster.corpus
        folds = trials.folds(corpus)
        self._judge = Judge(method, corpus, stripped, folds, stage(progress, 0, 0.75))
        self._masked = Judge(
            Default(masked=True), corpus, stripped, folds, stage(progress, 0.75, 1)
        )
        lower, upper = self._judge.calibrator.bounds
        if roster.reference_writers < FEWEST_REFERENCE_WRITERS:
            lower, upper = max(lower, -CEILING), min(upper, CEILING)
        self.rule = Rule(corpus.candidates, lower, upper)
        self.validation = (
            validate(folds, self._judge.trial_scores, self._masked.trial_scores, self.rule)
            if self._judge.calibrator.usable
            else ()
        )
        self._sources = Sources(
            corpus.texts[: np.searchsorted(corpus.writer_of, corpus.candidates)]
        )

    def results(
        self, asked: Sequence[Question], keep: int, explained: int, progress: Progress
    ) -> Iterator[Result]:
        """With `keep` candidates each, and for single texts the evidence on the first `explained`."""
        scoring = stage(progress, 0, 0.5 if explained else 0.9)
        folded = [question.folded for question in asked]
        sizes = np.array([[question.words, question.texts] for question in asked]).T
        parts = self._judge.scorer.score(folded, stage(scoring, 0, 0.75))
        scores = self._judge.calibrator.log10(parts, *sizes)
        masked = self._masked.calibrator.log10(
            self._masked.scorer.score(folded, stage(scoring, 0.75, 1)), *sizes
        )
        verdicts = self.rule.apply(scores, masked)
        copied = self._sources.copied_shares(folded)
        for row, question in enumerate(asked):
            stage(progress, 0.5 if explained else 0.9, 1)(
                row / len(asked), "Writing up the findings"
            )
            obstacle = self._obstacle(question, copied[row])
            order = np.argsort(-scores[row].round(6), kind="stable").tolist()
            candidates = self._candidates(order[:keep], scores[row], masked[row], obstacle is None)
            finding, reason = (
                ("inconclusive", obstacle)
                if obstacle
                else reasons.explain(
                    Verdict(verdicts[row]), candidates, self.rule, self._roster.left_out, self._view
                )
            )
            yield Result(
                question.id,
                question.keys,
                question.words,
                finding,
                candidates[0].author if finding == "supports" else None,
                reason,
                candidates[:keep],
                self._evidence(question, parts[row], scores[row], order[:explained]),
                None if obstacle else self._nearest_validation(question.words),
            )

    def explain(self, question: Question, candidate: int) -> Evidence:
        parts = self._judge.scorer.score([question.folded], silent)
        scores = self._judge.calibrator.log10(parts, np.array([question.words]), np.ones(1, int))
        return self._evidence(question, parts[0], scores[0], [candidate])[0]

    def _obstacle(self, question: Question, copied: float) -> str | None:
        """Why this text can be given no ratio."""
        language = self._corpus.language
        if question.words < FEWEST_WORDS:
            return reasons.too_short(question.words, FEWEST_WORDS)
        if other := other_language(question.folded, language):
            return reasons.foreign(other, language)
        if not self._roster.enough_text:
            return reasons.TOO_LITTLE_KNOWN
        if not self._judge.calibrator.usable:
            return reasons.NOTHING_TO_MEASURE_BY
        return reasons.copied(copied) if copied > _MOST_COPIED else None

    def _candidates(
        self, order: Sequence[int], scores: Floats, masked: Floats, rated: bool
    ) -> tuple[Candidate, ...]:
        columns = (
            np.round(values[order], 3).tolist()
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
        self, question: Question, parts: Floats, scores: Floats, candidates: Sequence[int]
    ) -> tuple[Evidence, ...]:
        if not (question.typed and question.words and candidates):
            return ()
        exhibit = Exhibit(Note.of(question.typed, self._view), self._archive)
        return tuple(
            exhibit.evidence(
                self._judge.token_weights(
                    exhibit.note, parts[None], np.array([question.words]), candidate
                ),
                round(float(scores[candidate]), 3),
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
