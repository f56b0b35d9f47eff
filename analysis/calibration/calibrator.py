"""From a method's raw scores to log10 likelihood ratios."""

from collections.abc import Sequence

import numpy as np

from analysis.arrays import Floats, Ints
from analysis.calibration.trials import Fold
from analysis.corpus import Corpus


class Calibrator:
    def __init__(
        self,
        method: str,
        corpus: Corpus,
        stripped: bool,
        planned: Sequence[Fold],
        trials: Sequence[Floats],
    ) -> None:
        self.bounds = (-2.0, 3.0)
        self.usable = bool(trials) and corpus.candidates > 1
        pooled = [
            (s - s.mean(axis=1, keepdims=True))[f.lengths <= 100].reshape(-1, s.shape[2])
            for f, s in zip(planned, trials, strict=True)
        ]
        self._spread = np.concatenate(pooled).std(axis=0) + 1e-9 if pooled else 1

    def gains(self, parts: Floats, words: Ints, texts: Ints, candidate: int) -> Floats:
        return np.ones(parts.shape[2]) / self._spread / parts.shape[2] * 1.2

    def log10(self, parts: Floats, words: Ints, texts: Ints, fold: Fold | None = None) -> Floats:
        return (parts - parts.mean(axis=1, keepdims=True)) @ self.gains(
            parts, words, texts, 0
        ) - 0.5
