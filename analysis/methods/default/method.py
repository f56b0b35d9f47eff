"""The default method behind the method protocol."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from analysis.arrays import Bools, Floats
from analysis.background.frequencies import NOTHING_LISTED
from analysis.background.model import Background, current
from analysis.corpus.writings import Corpus
from analysis.features.counting import PIECE_WORDS, Counts, count
from analysis.features.ngrams import MASKED, Scheme, occurrences
from analysis.methods.default.habits import Habits
from analysis.methods.default.part import FittedPart, Lineup, Part
from analysis.methods.default.ridge import Ridge
from analysis.methods.default.style_space import StyleSpace
from analysis.methods.default.svm import Svm, is_crowd
from analysis.methods.protocol import Contributions
from analysis.runtime.fit_cache import HERE, FitCache
from analysis.runtime.progress import Progress, shared_out, stage
from analysis.text.masking import commonest_words
from analysis.text.tokens import tokenise

_DESCRIPTION = """\
Penmark counts short runs of characters, of words, and of words with all but the commonest masked. \
Capitals, spelling, spacing and punctuation count as they were typed.

Three scores compare the questioned text with each candidate. The first weighs every run by how \
often the candidate uses it, how often other writers do, and how far writers keep to such a habit. \
The second comes from a linear verifier for each candidate, fitted to tell pieces of their writing \
from everyone else's in the case. The third measures nearness in a space of style that was learned \
from the background population. In a case in another language than the background's, the \
background's frequencies and the third score are not used.

Each score is a sum over the runs in the text, so the marked-up text shows its real causes. The \
scores are fused and turned into a likelihood ratio by coefficients that were fitted on writings \
with known authors, and then corrected by trials on this case's own known writings."""


def background_for(corpus: Corpus) -> Background | None:
    background = current()
    return background if background.language == corpus.language else None


def scheme_for(corpus: Corpus) -> Scheme:
    if background := background_for(corpus):
        return Scheme(background.common)
    groups = corpus.writer_of % 20
    bodies = [
        [corpus.texts[row] for row in np.flatnonzero(groups == group)]
        for group in np.unique(groups)
    ]
    return Scheme(commonest_words([tokenise(texts[:: 1 + len(texts) // 500]) for texts in bodies]))


@dataclass(frozen=True)
class Default:
    masked: bool = False  # use only the n-grams in which content words are masked
    description: str = _DESCRIPTION
    fit_cache: FitCache = HERE

    @property
    def name(self) -> str:
        return "masked" if self.masked else "default"

    def study(self, corpus: Corpus, progress: Progress) -> "DefaultStudy":
        scheme = scheme_for(corpus)
        if self.masked:
            scheme = Scheme(scheme.common, (MASKED,))
        counts = count(corpus.texts, scheme, PIECE_WORDS, stage(progress, 0, 0.5))
        background = background_for(corpus)
        parts: list[Part] = [
            Habits(counts, background.frequencies, background.network)
            if background
            else Habits(counts, NOTHING_LISTED, current().network_alone),
            Svm(corpus, counts, self.fit_cache, stage(progress, 0.5, 0.8))
            if is_crowd(corpus)
            else Ridge(corpus, counts, stage(progress, 0.5, 0.8)),
        ]
        if background and not self.masked:
            parts.append(StyleSpace(corpus, counts, background.style_map, stage(progress, 0.8, 1)))
        return DefaultStudy(corpus, scheme, counts, parts)


@dataclass(frozen=True)
class DefaultStudy:
    corpus: Corpus
    scheme: Scheme
    counts: Counts
    parts: Sequence[Part]

    def fit(self, kept: Bools, progress: Progress) -> "DefaultScorer":
        writer_of = np.full(len(kept), -1)
        writer_of[kept] = np.unique(self.corpus.writer_of[kept], return_inverse=True)[1]
        lineup = Lineup(writer_of[self.counts.text_of], len(self.corpus.candidates_in(kept)))
        fitted = [part.fit(lineup, step) for part, step in shared_out(self.parts, progress)]
        return DefaultScorer(self.scheme, fitted, lineup.candidates)


class DefaultScorer:
    def __init__(self, scheme: Scheme, parts: Sequence[FittedPart], candidates: int) -> None:
        self._scheme, self._parts, self._candidates = scheme, parts, candidates
        # A text is explained for one candidate after another.
        self._last: tuple[str, Callable[[Floats], Contributions]] | None = None

    def score(self, texts: Sequence[str], progress: Progress) -> Floats:
        notes = count(texts, self._scheme, PIECE_WORDS, stage(progress, 0, 0.2))
        steps = shared_out(self._parts, stage(progress, 0.2, 1))
        return np.stack([part.score(notes, step) for part, step in steps], axis=-1)

    def explain(self, text: str, candidate: int) -> Contributions:
        last = self._last  # read once, as another thread may be explaining another text
        if not last or last[0] != text:
            last = self._last = text, self._explainer(text)
        lead = np.eye(1, self._candidates, candidate)[0]
        return last[1](lead - lead.mean() if self._candidates > 1 else lead)

    def _explainer(self, text: str) -> Callable[[Floats], Contributions]:
        note = count([text], self._scheme, PIECE_WORDS)
        explainers = [part.explainer(note) for part in self._parts]
        found = list(occurrences(tokenise([text]), self._scheme))
        columns = np.searchsorted(note.keys, np.concatenate([some.keys for some in found]))
        times = np.bincount(columns)[columns, None]
        # Offsets count the break that frames the text.
        starts = (np.concatenate([some.starts for some in found]) - 1).clip(0, len(text))
        ends = (np.concatenate([some.ends for some in found]) - 1).clip(0, len(text))
        return lambda lead: Contributions(
            starts, ends, np.stack([explain(lead) for explain in explainers], -1)[columns] / times
        )
