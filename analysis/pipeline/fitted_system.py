"""Ratios for the default method, by the calibration that was fitted on outside writings."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial

import numpy as np

from analysis.arrays import Floats
from analysis.calibration.coefficients import Calibrated, Coefficients, shipped
from analysis.calibration.formula import NATS, SCALE, STEEPEST, chords, log_probability
from analysis.calibration.ratios import STRANGER, Mismatch, Ratios
from analysis.calibration.trials import Fold
from analysis.calibration.validation import reportable
from analysis.corpus.counted import CountedQuestions
from analysis.corpus.questioned import Question
from analysis.decision.rule import Rule
from analysis.methods.default.explaining import NgramExplainer, explained_together
from analysis.methods.protocol import Contributions, Method
from analysis.pipeline.block_model import BlockModel, BlockSums, Refit
from analysis.pipeline.case_data import CaseData
from analysis.pipeline.lr_system import Explain, Judged
from analysis.record import Formula, Regression, Workings
from analysis.runtime.fit_cache import NO_CACHE
from analysis.runtime.progress import Progress, silent, stage, with_progress
from analysis.runtime.threads import Done, single_threaded_blas

_BLOCKS_EXPLAINED = 5  # a text's leading candidates may each stand in another

_DESCRIPTION = f"""\
Each sum adds up its weights times the values of the scores and conditions. The exponential of \
the first is the scale, by which every score (marked *) is multiplied in the other sums. Each \
sum for a sort of other writer is the natural logarithm of the ratio against that sort. Against \
another candidate, the ratio is that against a stranger over the mean of the other candidates'. \
The ratio against them all, L, is the harmonic mean of these, weighted by each sort's share. The \
last sum is the log odds of a chance, c, that the writer's text would look like anyone's, as in \
another kind of writing. The ratio is c + (1 - c) × L. It is then moved towards 1, so that \
whoever has the highest ratio against a stranger, S, ranks first. In logarithms: one above 0 may \
exceed another candidate's (or 0, if that is more) by at most {STEEPEST} times its lead over them \
in S, and not at all without a lead. One below 0 is raised to the highest of all, less {STEEPEST} \
times its shortfall from the highest S. The ratio is then held within the bounds."""


class FittedSystem:
    """The default method and its shipped calibration, on one case in one view.

    The case's own trials are reported, and tune nothing.
    """

    further_rules = ()

    def __init__(self, method: Method, data: CaseData, progress: Progress) -> None:
        self._data, self._coefficients = data, shipped()
        self.usable = bool(data.background) or data.corpus.writers > 1
        bounds = self._coefficients.lower_bound, self._coefficients.upper_bound
        self.rule = Rule(data.corpus.candidates, *bounds)
        self.formula = formula_of(self._coefficients)

    def judge(self, asked: Sequence[Question], progress: Progress) -> Judged:
        data, rest = self._data, stage(progress, 0.1, 1)
        notes = data.counted(asked, stage(progress, 0, 0.1))
        blocks = self._on_cluster(partial(_judge_afresh, notes), rest) or [
            data.using(model).judge(notes, data.block_cache, step)
            for model, step in with_progress(data.blocks, rest)
        ]
        calibrated, ratios = self._joined(blocks)
        data.note_standing(blocks)
        return Judged(ratios, self._workings(blocks, calibrated, ratios), data.kinds(notes))

    def trials(self, progress: Progress) -> Iterator[tuple[Fold, Ratios]]:
        folds = reportable(self._data.folds)
        refits = [Refit(fold.kept, fold.questions) for fold in folds]
        return zip(folds, self.refitted(refits, progress, then_whole=True), strict=True)

    def refitted(
        self, refits: Sequence[Refit], progress: Progress, *, then_whole: bool = False
    ) -> Iterator[Ratios]:
        """Each refit's ratios, for the candidates who keep some documents in it.

        `then_whole` also fits each block on all its writings, while its counts are at hand.
        """
        data = self._data

        def here(model: BlockModel, step: Progress) -> list[BlockSums | None]:
            tried = data.using(model).refitted(refits, stage(step, 0, 0.75))
            if then_whole and data.can_hold_fits:
                model.scorer(data.block_cache, stage(step, 0.75, 1))
            return tried

        if not refits:
            return
        blocks = self._on_cluster(partial(_refit_afresh, refits), progress) or [
            here(model, step) for model, step in with_progress(data.blocks, progress)
        ]
        for each in zip(*blocks, strict=True):
            yield self._joined([one for one in each if one])[1]

    def explainer(self, texts: Sequence[str]) -> Explain:
        data, group_of = self._data, {t: own for own in explained_together(texts) for t in own}

        @lru_cache(_BLOCKS_EXPLAINED)
        def prepared(model: BlockModel, group: tuple[str, ...]) -> NgramExplainer:
            return data.using(model).scorer(data.block_cache, silent).explainer(group)

        def explain(text: str, candidate: int) -> Contributions:
            model = next(one for one in reversed(data.blocks) if one.block.first <= candidate)
            return prepared(model, group_of[text])(text, candidate - model.block.first)

        return explain

    def _on_cluster(
        self, work: Callable[[BlockModel, Progress], Done], progress: Progress
    ) -> list[Done]:
        """Each block's result from the cluster; empty if there is none, or the case is small."""
        cluster, data = self._data.fit_cache.cluster, self._data
        if not (cluster and data.crowd):
            return []
        return cluster(work, [model.blank() for model in data.blocks], progress)

    def _joined(self, blocks: Sequence[BlockSums]) -> tuple[Calibrated, Ratios]:
        sums = {name: np.hstack([one.sums[name] for one in blocks]) for name in blocks[0].sums}
        calibrated = self._coefficients.calibrate(sums)
        log10, against = calibrated.log10, calibrated.against
        # The way from the stranger's ratio to the last is not straight, so its chord is taken.
        slope = chords(sums[STRANGER], log10) * sums[SCALE].mean(axis=1, keepdims=True)
        mismatch = Mismatch.joined([one.mismatch for one in blocks])
        return calibrated, Ratios(log10, against, mismatch, slope * blocks[0].gains)

    def _workings(
        self, blocks: Sequence[BlockSums], calibrated: Calibrated, ratios: Ratios
    ) -> list[Workings]:
        def listed(columns: Sequence[Floats], digits: int) -> list[list[float]]:
            table = np.stack(columns, axis=1, dtype=float)
            return (table.round(digits) + 0.0).tolist()  # type: ignore[no-any-return]

        names, nothing = self.formula.inputs, np.zeros(len(ratios.log10))
        values = [
            listed([one.leaders_inputs.get(name.removesuffix(" *"), nothing) for name in names], 4)
            for one in blocks
        ]
        each = [ratios.against[name] for name in self._coefficients.shares]
        each += [calibrated.against_all, calibrated.unrecognisable, ratios.log10]
        *against, log_odds, log10 = map(ratios.of_leaders, each)
        steps = listed(
            [*against, log_probability(log_odds) / NATS, log10, self.rule.bound(log10)], 3
        )
        firsts = [model.block.first for model in self._data.blocks]

        def workings(row: int, leader: int) -> Workings:
            number = int(np.searchsorted(firsts, leader, "right")) - 1
            author, found = self._data.roster.compared[leader].name, blocks[number].conspicuous
            steps_only = Workings(author, tuple(values[number][row]), tuple(steps[row]))
            if log10[row] <= 0:
                return steps_only
            share = round(float(found.share[row]), 2)
            return replace(steps_only, habits=found.habits[row], habit_share=share)

        return [workings(row, leader) for row, leader in enumerate(ratios.leaders.tolist())]


def _judge_afresh(notes: CountedQuestions, model: BlockModel, progress: Progress) -> BlockSums:
    with single_threaded_blas():
        return model.blank().judge(notes, NO_CACHE, progress)


def _refit_afresh(
    refits: Sequence[Refit], model: BlockModel, progress: Progress
) -> list[BlockSums | None]:
    with single_threaded_blas():
        return model.blank().refitted(refits, progress)


def formula_of(coefficients: Coefficients) -> Formula:
    """The calibration as it is stored with an analysis, for the report to print."""
    regressions = coefficients.regressions
    names = list(dict.fromkeys(name for own in regressions.values() for name in own))
    names.sort(key=lambda name: (name not in coefficients.scaled, name))
    return Formula(
        _DESCRIPTION,
        tuple(name + " *" * (name in coefficients.scaled) for name in names),
        tuple(
            Regression(title, tuple(own.get(name, 0.0) for name in names))
            for title, own in regressions.items()
        ),
        (
            *(f"Against {name} (share {share:g})" for name, share in coefficients.shares.items()),
            "Against them all (L)",
            "The chance that the writer is not recognisable (c)",
            "The ratio before it is bounded",
            "The ratio",
        ),
    )
