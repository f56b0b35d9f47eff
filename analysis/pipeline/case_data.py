"""A case's writings in one view, with what any method needs of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from analysis.arrays import Bools
from analysis.calibration import trials
from analysis.calibration.coefficients import shipped
from analysis.calibration.conditions import Conditions, kinds_of
from analysis.calibration.ratios import Mismatch
from analysis.calibration.trials import Fold
from analysis.corpus.blocks import blocks_of
from analysis.corpus.candidates import Roster
from analysis.corpus.counted import CountedQuestions, background_for, scheme_for
from analysis.corpus.questioned import Question, Screen
from analysis.decision.obstacles import too_little_scored
from analysis.methods.default.svm import is_crowd
from analysis.pipeline.block_model import BlockModel, BlockSums
from analysis.runtime.fit_cache import NO_CACHE, FitCache
from analysis.runtime.progress import Progress, silent, with_progress
from analysis.text.folding import AS_TYPED, View

_WORDS_HELD = 32_000_000  # the fits of so many take about 2 GB


@dataclass(frozen=True)
class Standing:
    """How each candidate's writings stand beside the others', with one value a candidate."""

    isolated: Bools
    kinds: Sequence[str | None]  # the background's kind of writing that theirs is most like


class CaseData:
    """A case's corpus in one view, its blocks of candidates, and the folds of its trials."""

    def __init__(self, roster: Roster, screen: Screen, view: View) -> None:
        self.roster, self.view, self._screen = roster, view, screen
        self.corpus = corpus = roster.corpus.seen_as(view)
        self.scheme, self.background = scheme_for(corpus), background_for(corpus)
        self.crowd, self.everything = is_crowd(corpus), np.ones(len(corpus.texts), bool)
        self.blocks = [BlockModel(one, self.scheme, view, self.crowd) for one in blocks_of(corpus)]
        self.fit_cache = self.block_cache = NO_CACHE
        self._used: list[BlockModel] = []
        self._standings: dict[BlockModel, Standing] = {}

    def use_cache(self, fit_cache: FitCache) -> None:
        """Call this before each piece of work, since a cache holds an open case or cluster."""
        self.fit_cache = fit_cache
        # Each stripped view would double a large case's file, often for one stray note.
        self.block_cache = NO_CACHE if self.view.stripped else fit_cache

    def using(self, model: BlockModel) -> BlockModel:
        """Make room for one block: only its counts are held, and only the latest blocks' fits."""
        if self._used and self._used[-1] is not model:
            self._used[-1].free_counts()
        self._used = [*(one for one in self._used if one is not model), model]
        while self._used[1:] and sum(m.block.corpus.words.sum() for m in self._used) > _WORDS_HELD:
            self._used.pop(0).free_fit()
        return model

    @property
    def can_hold_fits(self) -> bool:
        """Whether every block's fit can be kept, in the case or in memory."""
        return bool(self.block_cache.store or self.corpus.words.sum() <= _WORDS_HELD)

    def conditions(self, progress: Progress = silent) -> Iterator[Conditions]:
        """Each block's conditions, fitted on all the writings."""
        for model, step in with_progress(self.blocks, progress):
            yield self.using(model).conditions(self.block_cache, step)

    def note_standing(self, blocks: Sequence[BlockSums]) -> None:
        """Take `standing` from what the blocks have judged, which spares fitting them for it."""
        for model, sums in zip(self.blocks, blocks, strict=True):
            self._standings[model] = Standing(sums.mismatch.isolated, sums.kinds)

    @property
    def standing(self) -> Standing:
        """Whether each candidate is isolated, and their kind of writing."""
        for model in self.blocks:
            if model not in self._standings:
                own = self.using(model).conditions(self.block_cache, silent)
                isolated = shipped().isolated(own.of_candidates)
                self._standings[model] = Standing(isolated, own.candidates_kinds)
        each = [self._standings[model] for model in self.blocks]
        kinds = [kind for own in each for kind in own.kinds]
        return Standing(np.hstack([own.isolated for own in each]), kinds)

    def kinds(self, notes: CountedQuestions) -> Sequence[str | None]:
        return kinds_of(notes) if self.background else [None] * len(notes.questions)

    def mismatch(
        self, notes: CountedQuestions, kept: Bools | None = None, progress: Progress = silent
    ) -> Mismatch:
        """The flags for these texts, by all the documents or only the kept ones."""
        blocks: Iterator[Conditions | None] = self.conditions(progress)
        if kept is not None:
            blocks = (self.using(model).conditions_with(kept, silent) for model in self.blocks)
        return Mismatch.joined([shipped().mismatch(own.of(notes)) for own in blocks if own])

    def counted(self, asked: Sequence[Question], progress: Progress = silent) -> CountedQuestions:
        return CountedQuestions.of(asked, self.scheme, progress)

    @cached_property
    def folds(self) -> list[Fold]:
        """The trials' folds. Texts that are too short once screened are dropped."""
        return list(self._folds())

    def _folds(self) -> Iterator[Fold]:
        used = self.roster.corpus.used_in(self.view)
        for kept, cut in trials.planned(self.roster.corpus.subset(used)):
            sources = used.copy()
            sources[used] = kept
            # The quotations are gone, and the marks that they left would pair wrongly.
            posts = self._screen.posts([trial.text for trial in cut], [()] * len(cut), sources)
            asked = [Question.of("", (), [post]) for post in posts]
            if self.view != AS_TYPED:
                asked = [replace(one, view=self.view) for one in asked]
            usable = [
                (question, trial.length, trial.writer)
                for question, trial in zip(asked, cut, strict=True)
                if question.view == self.view and not too_little_scored(question)
            ]
            if usable:
                questions, *numbers = zip(*usable, strict=True)
                candidates = self.corpus.candidates_in(kept)
                yield Fold(kept, candidates, questions, *map(np.array, numbers))
