"""The default method and its calibration's sums, for one block of candidates."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from analysis.arrays import Bools, Floats, Ints
from analysis.calibration.coefficients import shipped
from analysis.calibration.conditions import Conditions
from analysis.calibration.ratios import Mismatch
from analysis.corpus.blocks import Block
from analysis.corpus.counted import CountedCorpus, CountedQuestions
from analysis.corpus.questioned import Question
from analysis.features.ngrams import Scheme
from analysis.methods.default.conspicuous import Conspicuous
from analysis.methods.default.measuring import Measured, gains, measure
from analysis.methods.default.method import DefaultScorer, DefaultStudy
from analysis.runtime.fit_cache import FitCache
from analysis.runtime.progress import Progress, silent, stage, with_progress
from analysis.runtime.threads import all_in_threads
from analysis.text.folding import View

_SMALL_WORDS = 200_000  # below this a fit is too small to share out, so trials run side by side


@dataclass(frozen=True)
class Refit:
    """A fit without some documents, and texts of theirs to be judged by it."""

    kept: Bools  # one for each of the case's documents
    questions: Sequence[Question]


@dataclass(frozen=True)
class BlockSums:
    """What one block adds to the ratios of some texts. Arrays are texts × its candidates."""

    sums: dict[str, Floats]  # as `Coefficients.sums` gives them
    mismatch: Mismatch
    kinds: list[str | None]  # one a candidate: the background's kind of writing most like theirs
    gains: Floats  # one for each of the scorer's scores
    leaders: Ints  # one a text: who leads the block against a stranger
    leaders_inputs: dict[str, Floats]  # each has one value a text
    conspicuous: Conspicuous  # the leaders' weightiest habits


class BlockModel:
    """One block's counts, conditions and fit. Each is worked out, or loaded, when first wanted."""

    def __init__(self, block: Block, scheme: Scheme, view: View, crowd: bool) -> None:
        self.block, self._scheme, self._view, self._crowd = block, scheme, view, crowd
        self._everything = np.ones(len(block.rows), bool)
        self._counted: CountedCorpus | None = None
        self._study: DefaultStudy | None = None
        self._conditions: Conditions | None = None
        self._scorer: DefaultScorer | None = None

    def blank(self) -> "BlockModel":
        """A copy with nothing worked out, to be sent to another machine."""
        return BlockModel(self.block, self._scheme, self._view, self._crowd)

    def free_counts(self) -> None:
        """Drop the counts, which are most of the memory and which a fitted block does not need."""
        self._counted = self._study = None

    def free_fit(self) -> None:
        self._conditions = self._scorer = None

    def conditions(self, cache: FitCache, progress: Progress) -> Conditions:
        self._conditions = self._conditions or self._own(cache, "conditions").cached(
            Conditions, lambda: self._fit_conditions(self._everything, progress)
        )
        return self._conditions

    def conditions_with(self, kept: Bools, progress: Progress) -> Conditions | None:
        """The conditions with only the kept documents of the case; None if no candidate is left."""
        own = kept[self.block.rows]
        if not len(self.block.corpus.candidates_in(own)):
            return None
        return self._fit_conditions(own, progress)

    def scorer(self, cache: FitCache, progress: Progress) -> DefaultScorer:
        def fit() -> DefaultScorer:
            study = self._studied(stage(progress, 0, 0.7))
            self.conditions(cache, silent)
            self.free_counts()  # so that they are gone before the fit is packed
            return study.fit(self._everything, stage(progress, 0.7, 1))

        self._scorer = self._scorer or self._own(cache, "scorer").cached(DefaultScorer, fit)
        return self._scorer

    def measure(self, notes: CountedQuestions, cache: FitCache, progress: Progress) -> Measured:
        fitting = 0 if self._scorer else 0.5
        scorer = self.scorer(cache, stage(progress, 0, fitting))
        conditions = self.conditions(cache, silent)
        return measure(scorer, conditions, notes, shipped(), stage(progress, fitting, 1))

    def judge(self, notes: CountedQuestions, cache: FitCache, progress: Progress) -> BlockSums:
        measured = self.measure(notes, cache, progress)
        return self._summed(measured, self.conditions(cache, silent))

    def refitted(self, refits: Sequence[Refit], progress: Progress) -> list[BlockSums | None]:
        """Fit and judge each refit. One that leaves the block no candidate gives None."""
        study, progress = self._studied(stage(progress, 0, 0.4)), stage(progress, 0.4, 1)

        def run(refit: Refit, step: Progress = silent) -> BlockSums | None:
            kept, asked = refit.kept, refit.questions
            if not (conditions := self.conditions_with(kept, silent)):
                return None
            scorer = study.fit(kept[self.block.rows], stage(step, 0, 0.5))
            notes = CountedQuestions.of(asked, self._scheme, stage(step, 0.5, 0.6))
            measured = measure(scorer, conditions, notes, shipped(), stage(step, 0.6, 1))
            return self._summed(measured, conditions)

        if self.block.corpus.words.sum() < _SMALL_WORDS:
            return all_in_threads(run, refits, progress, "Running trials on the case")
        return [run(refit, step) for refit, step in with_progress(refits, progress)]

    def _own(self, cache: FitCache, part: str) -> FitCache:
        return cache.within(f"{self._view!r} {self.block.first} {part}")

    def _counts(self, progress: Progress) -> CountedCorpus:
        self._counted = self._counted or CountedCorpus.of(self.block.corpus, self._scheme, progress)
        return self._counted

    def _fit_conditions(self, kept: Bools, progress: Progress) -> Conditions:
        return Conditions.fit(self._counts(progress), kept, self._view)

    def _studied(self, progress: Progress) -> DefaultStudy:
        self._study = self._study or DefaultStudy(
            self._counts(stage(progress, 0, 0.5)), self._crowd, stage(progress, 0.5, 1)
        )
        return self._study

    def _summed(self, measured: Measured, conditions: Conditions) -> BlockSums:
        inputs, coefficients = measured.inputs, shipped()
        shape = inputs["habits"].shape
        sums = {
            name: np.broadcast_to(own, shape) for name, own in coefficients.sums(inputs).items()
        }
        leaders = measured.leaders
        places = np.arange(len(leaders)), leaders
        return BlockSums(
            sums,
            coefficients.mismatch(inputs),
            conditions.candidates_kinds,
            gains(coefficients, inputs, self._crowd),
            leaders,
            {name: np.broadcast_to(own, shape)[places] for name, own in inputs.items()},
            measured.conspicuous,
        )
