"""One method, fitted to one corpus, tried on it and calibrated."""

from collections.abc import Sequence

import numpy as np

from analysis.arrays import Floats, Ints
from analysis.calibration import trials
from analysis.calibration.calibrator import Calibrator
from analysis.calibration.trials import Fold
from analysis.corpus import Corpus
from analysis.methods.protocol import Method
from analysis.phrases.note import Note
from analysis.progress import Progress, stage


class Judge:
    def __init__(
        self,
        method: Method,
        corpus: Corpus,
        stripped: bool,
        folds: Sequence[Fold],
        progress: Progress,
    ) -> None:
        study = method.study(corpus, stage(progress, 0, 0.35))
        tried = trials.run(study, folds, stage(progress, 0.35, 0.85))
        self.scorer = study.fit(np.ones(len(corpus.texts), bool), stage(progress, 0.85, 1))
        self.calibrator = Calibrator(method.name, corpus, stripped, folds, tried)
        self.trial_scores = [
            self.calibrator.log10(parts, fold.lengths, np.ones_like(fold.lengths), fold)
            for fold, parts in zip(folds, tried, strict=True)
        ]

    def token_weights(self, note: Note, parts: Floats, words: Ints, candidate: int) -> Floats:
        """What each token adds to the score that came of these raw parts."""
        added = self.scorer.explain(note.folded, candidate)
        gains = self.calibrator.gains(parts, words, np.ones_like(words), candidate)
        return note.spread(added.starts, added.ends, added.weights @ gains)
