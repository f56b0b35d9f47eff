"""Ratios for a published method, whose scores are calibrated on the case's own trials."""

from collections.abc import Iterator, Sequence

import numpy as np

from analysis.arrays import Bools, Floats
from analysis.calibration.coefficients import shipped
from analysis.calibration.metrics import elub
from analysis.calibration.ratios import SAME_KIND, STRANGER, Mismatch, Ratios
from analysis.calibration.score_to_llr import Scored, TrialCalibration
from analysis.calibration.trials import Fold
from analysis.corpus.questioned import Question
from analysis.decision.rule import Rule, threshold_for
from analysis.methods.protocol import Method
from analysis.pipeline.case_data import CaseData
from analysis.pipeline.default_check import objections
from analysis.pipeline.lr_system import Explain, Judged
from analysis.runtime.progress import Progress, stage, with_progress


class TrialSystem:
    """A published method, fitted and calibrated on one case in one view.

    Its fit may depend on the tagger, and so is never kept with the case.
    """

    formula = None
    further_rules = ("This method names only someone whom the default method names too.",)

    def __init__(self, method: Method, data: CaseData, progress: Progress) -> None:
        self._data, candidates = data, data.corpus.candidates
        study = method.study(data.corpus, stage(progress, 0, 0.35))
        # These methods only compare candidates, so a trial with one left would always pass.
        self._folds = [one for one in data.folds if len(one.candidates) > 1 or candidates == 1]
        self._tried = []
        for fold, step in with_progress(self._folds, stage(progress, 0.35, 0.8)):
            texts = [question.scored for question in fold.questions]
            scores = study.fit(fold.kept, stage(step, 0, 0.3)).score(texts, stage(step, 0.3, 1))
            self._tried.append(Scored(scores[..., 0], fold.lengths, fold.candidates))
        self._scorer = study.fit(data.everything, stage(progress, 0.8, 1))
        self._calibration = self._calibrated([np.ones(len(f.lengths), bool) for f in self._folds])
        self.usable = self._calibration.usable
        lower, upper = shipped().lower_bound, shipped().upper_bound
        if self.usable:
            ratios = [self._calibration.log10(trial).ravel() for trial in self._tried]
            truth = [fold.truth.ravel() for fold in self._folds]
            lowest, highest = elub(np.concatenate(ratios), np.concatenate(truth))
            lower, upper = max(lower, lowest), min(upper, highest)
        self.rule = Rule(candidates, lower, upper)

    def explainer(self, texts: Sequence[str]) -> Explain:
        return self._scorer.explain

    def judge(self, asked: Sequence[Question], progress: Progress) -> Judged:
        scores = self._scorer.score([question.scored for question in asked], progress)
        words = np.array([question.words for question in asked])
        scored = Scored(scores[..., 0], words, np.arange(self._data.corpus.candidates))
        log10, gains = self._calibration.log10(scored), self._calibration.gains(scored)
        notes = self._data.counted(asked)
        ratios = _ratios(log10, gains, self._data.mismatch(notes))
        withheld = dict(objections(self._data, asked, ratios, stage(progress, 1, 1)))
        return Judged(ratios, [None] * len(asked), self._data.kinds(notes), withheld)

    def trials(self, progress: Progress) -> Iterator[tuple[Fold, Ratios]]:
        """Each half of the trials is judged by a calibration on the other half."""
        halves = [(fold.writers + number) % 2 == 0 for number, fold in enumerate(self._folds)]
        on_first, on_second = self._calibrated(halves), self._calibrated([~own for own in halves])
        if not (on_first.usable and on_second.usable):
            return
        for done, (fold, tried, half) in enumerate(
            zip(self._folds, self._tried, halves, strict=True)
        ):
            progress(done / len(halves), "Judging the trials")
            log10 = np.where(half[:, None], on_second.log10(tried), on_first.log10(tried))
            mismatch = self._data.mismatch(self._data.counted(fold.questions), fold.kept)
            yield fold, _ratios(log10, on_first.gains(tried), mismatch)

    def _calibrated(self, chosen: Sequence[Bools]) -> TrialCalibration:
        """A calibration on the chosen rows of each fold."""
        folds = [fold.only(rows) for fold, rows in zip(self._folds, chosen, strict=True)]
        tried = [one.only(rows) for one, rows in zip(self._tried, chosen, strict=True)]
        corpus = self._data.corpus
        return TrialCalibration(corpus.known_words, folds, tried, threshold_for(corpus.candidates))


def _ratios(log10: Floats, gains: Floats, mismatch: Mismatch) -> Ratios:
    # The trials hold nobody else who writes as an isolated candidate does.
    same_kind = np.where(mismatch.isolated, np.minimum(log10, 0), log10)
    return Ratios(log10, {STRANGER: log10, SAME_KIND: same_kind}, mismatch, gains)
