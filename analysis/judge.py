"""One method, fitted to one corpus, tried on it and calibrated."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from analysis.arrays import Floats
from analysis.background.frequencies import NOTHING_LISTED
from analysis.calibration import trials
from analysis.calibration.calibrator import Calibrator
from analysis.calibration.coefficients import shipped
from analysis.calibration.conditions import Register, peculiarity
from analysis.calibration.lines import Circumstances, Scored
from analysis.calibration.trials import Fold
from analysis.corpus import Corpus
from analysis.methods.default.method import background_for, scheme_for
from analysis.methods.protocol import Method
from analysis.phrases.note import Note
from analysis.progress import Progress, stage
from analysis.questions import Question
from analysis.text.folding import AS_TYPED, View


@dataclass(frozen=True)
class Ground:
    """A corpus in one view, with what every method that is tried on it shares."""

    corpus: Corpus
    folds: Sequence[Fold]
    circumstances: Circumstances
    register: Register

    @classmethod
    def of(cls, as_typed: Corpus, view: View) -> "Ground":
        corpus = as_typed if view == AS_TYPED else as_typed.seen_as(view)
        background = background_for(corpus)
        circumstances = Circumstances(
            np.bincount(corpus.writer_of, corpus.words)[: corpus.candidates],
            corpus.writers - corpus.candidates,
            view != AS_TYPED,
            peculiarity(as_typed, background.common, background.style_map) if background else None,
        )
        frequencies = background.frequencies if background else NOTHING_LISTED
        register = Register(corpus, scheme_for(corpus).common, frequencies)
        return cls(corpus, trials.folds(corpus), circumstances, register)


class Judge:
    def __init__(self, method: Method, ground: Ground, progress: Progress) -> None:
        self._candidates = np.arange(ground.corpus.candidates)
        study = method.study(ground.corpus, stage(progress, 0, 0.35))
        self.tried = trials.run(study, ground.folds, stage(progress, 0.35, 0.85))
        self._scorer = study.fit(np.ones(len(ground.corpus.texts), bool), stage(progress, 0.85, 1))
        self.calibrator = Calibrator(
            shipped(), method.name, ground.circumstances, ground.folds, self.tried
        )

    def score(self, asked: Sequence[Question], progress: Progress) -> Scored:
        parts = self._scorer.score([question.folded for question in asked], progress)
        words, documents = np.array([[question.words, question.texts] for question in asked]).T
        return Scored(parts, words, documents, self._candidates)

    def token_weights(self, note: Note, scored: Scored, candidate: int) -> Floats:
        """What each token adds to the log10 ratio of the one text that was scored."""
        added = self._scorer.explain(note.folded, candidate)
        return note.spread(added.starts, added.ends, added.weights @ self.calibrator.gains(scored))
