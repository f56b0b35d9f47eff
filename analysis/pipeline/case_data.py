"""A case's writings in one view, with what any method needs of them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

import numpy as np

from analysis.arrays import Bools
from analysis.calibration import trials
from analysis.calibration.conditions import Conditions
from analysis.calibration.trials import Fold
from analysis.corpus.candidates import Roster
from analysis.corpus.counted import Counted
from analysis.corpus.questioned import Question, Screen
from analysis.decision.obstacles import in_text
from analysis.runtime.progress import Progress
from analysis.text.folding import AS_TYPED, View


class CaseData:
    def __init__(self, roster: Roster, screen: Screen, view: View, progress: Progress) -> None:
        self.roster, self.view, self._screen = roster, view, screen
        self.corpus = roster.corpus.seen_as(view)
        self.counted = Counted.of(self.corpus, progress)
        self.everything = np.ones(len(self.corpus.texts), bool)

    @cached_property
    def conditions(self) -> Conditions:
        return self.conditions_with(self.everything)

    def conditions_with(self, kept: Bools) -> Conditions:
        return Conditions(self.counted, kept, self.view)

    @cached_property
    def folds(self) -> list[Fold]:
        """Trial texts are screened as a note is, and those that would get no ratio are dropped."""
        return list(self._folds())

    def _folds(self) -> Iterator[Fold]:
        used = self.roster.corpus.used_in(self.view)
        for kept, cut in trials.planned(self.roster.corpus.subset(used)):
            sources = used.copy()
            sources[used] = kept
            posts = self._screen.posts([trial.text for trial in cut], sources)
            asked = [Question.of("", (), [post]) for post in posts]
            if self.view != AS_TYPED:
                asked = [replace(one, view=self.view) for one in asked]
            usable = [
                (question, trial.length, trial.writer)
                for question, trial in zip(asked, cut, strict=True)
                if question.view == self.view and not in_text(question, self.corpus.language)
            ]
            if usable:
                questions, *numbers = zip(*usable, strict=True)
                candidates = self.corpus.candidates_in(kept)
                yield Fold(kept, candidates, questions, *map(np.array, numbers))
