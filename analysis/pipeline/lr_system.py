"""One method, fitted to one corpus, tried on it and calibrated."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain

import numpy as np

from analysis.arrays import Floats
from analysis.background.frequencies import NOTHING_LISTED
from analysis.calibration import trials
from analysis.calibration.calibrator import Calibrator
from analysis.calibration.coefficients import shipped
from analysis.calibration.conditions import Register, peculiarity
from analysis.calibration.score_to_llr import Circumstances, Scored
from analysis.calibration.trials import Fold
from analysis.corpus.questioned import FEWEST_WORDS, Question
from analysis.corpus.writings import Corpus
from analysis.evidence.marked_text import MarkedText
from analysis.features.tables import pack
from analysis.methods.default.method import Default, background_for, scheme_for
from analysis.methods.default.svm import is_crowd
from analysis.methods.protocol import Method
from analysis.runtime.fit_cache import HERE, FitCache
from analysis.runtime.progress import Progress, stage
from analysis.text.folding import AS_TYPED, View
from analysis.text.tokens import count_words


@dataclass(frozen=True)
class CaseData:
    """A corpus in one view, with what every method that is tried on it shares."""

    corpus: Corpus
    folds: Sequence[Fold]
    circumstances: Circumstances
    register: Register

    @classmethod
    def of(cls, as_typed: Corpus, view: View) -> "CaseData":
        corpus = as_typed if view == AS_TYPED else as_typed.seen_as(view)
        background = background_for(corpus)
        circumstances = Circumstances(
            np.bincount(corpus.writer_of, corpus.words)[: corpus.candidates],
            corpus.writers - corpus.candidates,
            view != AS_TYPED,
            peculiarity(as_typed, background.common, background.style_map) if background else None,
            is_crowd(corpus),
        )
        frequencies = background.frequencies if background else NOTHING_LISTED
        register = Register(corpus, scheme_for(corpus).common, frequencies)
        return cls(corpus, trials.folds(corpus), circumstances, register)


class LRSystem:
    def __init__(
        self, method: Method, ground: CaseData, progress: Progress, fit_cache: FitCache = HERE
    ) -> None:
        self._candidates = np.arange(ground.corpus.candidates)
        if isinstance(method, Default):
            method = replace(method, fit_cache=(fit_cache := fit_cache.within(method.name)))
        else:
            fit_cache = HERE  # whose fits may hang on the tagger, and are not kept
        self._by_post = isinstance(method, Default) and ground.circumstances.crowd
        study = method.study(ground.corpus, stage(progress, 0, 0.35))
        (self.tried,) = fit_cache.within("trials").remembered(
            lambda: [trials.run(study, ground.folds, stage(progress, 0.35, 0.8))]
        )
        self._scorer = study.fit(np.ones(len(ground.corpus.texts), bool), stage(progress, 0.8, 1))
        self.calibrator = Calibrator(
            shipped(), method.name, ground.circumstances, ground.folds, self.tried
        )

    def score(self, asked: Sequence[Question], progress: Progress) -> Scored:
        """In a crowd an account is the mean of its posts, so that no long one speaks for all."""
        each = [_bundles(one) if self._by_post else [one.folded] for one in asked]
        rows = {text: row for row, text in enumerate(dict.fromkeys(chain(*each)))}
        scores = self._scorer.score(list(rows), progress)
        parts = np.stack([scores[[rows[text] for text in own]].mean(axis=0) for own in each])
        words, documents = np.array([[one.words, len(one.posts)] for one in asked]).T
        return Scored(parts, words, documents, self._candidates)

    def token_weights(self, note: MarkedText, scored: Scored, candidate: int) -> Floats:
        """What each token adds to the log10 ratio of the one text that was scored."""
        added = self._scorer.explain(note.folded, candidate)
        return note.spread(added.starts, added.ends, added.weights @ self.calibrator.gains(scored))


def _bundles(question: Question) -> list[str]:
    """Its posts, with those joined that are too short to stand alone."""
    posts = [post for post in question.posts if post]
    if len(posts) < 2:
        return [question.folded]
    bundle_of = pack(np.zeros(len(posts), int), np.array(count_words(posts)), FEWEST_WORDS)
    bundles: list[list[str]] = [[] for _ in range(bundle_of[-1] + 1)]
    for bundle, post in zip(bundle_of, posts, strict=True):
        bundles[bundle].append(post)
    return ["\n".join(bundle) for bundle in bundles]
