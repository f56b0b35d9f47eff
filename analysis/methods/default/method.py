"""The default method behind the method protocol."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from analysis.arrays import Bools, Floats
from analysis.corpus.counted import CountedCorpus, scheme_for
from analysis.corpus.writings import Corpus
from analysis.features.counting import PIECE_WORDS, Counts, count
from analysis.features.ngrams import FAMILIES, WORDS, Scheme, columns_of
from analysis.methods.default.explaining import NgramExplainer
from analysis.methods.default.habits import PARTS, FittedHabits, Weighed
from analysis.methods.default.pet_expressions import PetExpressions
from analysis.methods.default.portions import Portions
from analysis.methods.default.ridge import Ridge
from analysis.methods.default.style_space import StyleSpace
from analysis.methods.default.svm import Svm, is_crowd
from analysis.methods.default.verifiers import FittedVerifiers
from analysis.methods.protocol import Contributions
from analysis.runtime.progress import Progress, stage

SCORES = (
    *(f"habits: {part}" for part in PARTS),
    *(f"verifier: {family}" for family in FAMILIES),
    "style",
)
"""The names of the scores, in order. A case with no background lacks the last."""

_DESCRIPTION = """\
Penmark counts short runs of characters, of words and marks, of words with all but the commonest \
masked, and of words without capitals or marks. Spelling, spacing and punctuation count as they \
were typed. Copied passages, links, stock wording such as a recurring greeting, and long \
quotations are left out.

Three scores compare the questioned text with each candidate. The first weighs every run by how \
often the candidate uses it, how often other writers do, and how far writers keep to such a \
habit. The second comes from a linear verifier for each candidate, fitted to tell pieces of \
their writing from everyone else's in the case. The third measures nearness in a space of style \
that was learned from the background population. In a case in another language than the \
background's, the background's frequencies and the third score are not used.

The scores, and measured conditions such as whether anyone else in the case writes as the \
candidate does, give a likelihood ratio against each sort of other writer: a stranger, someone \
who writes the same kind of text, someone on the same subject, someone who types in the same \
way, an imitator, and another candidate. The reported ratio is a weighted average of these \
(their harmonic mean), in which the weak ones count most. It can be higher than the weakest, so \
naming a candidate also takes a least ratio against each sort. All the weights were fitted \
together on mock cases with known answers, and nothing in this case tunes them."""


@dataclass(frozen=True)
class Default:
    """The default method. It has no settings."""

    name: str = "default"
    description: str = _DESCRIPTION

    def study(self, corpus: Corpus, progress: Progress) -> "DefaultStudy":
        counted = CountedCorpus.of(corpus, scheme_for(corpus), stage(progress, 0, 0.5))
        return DefaultStudy(counted, is_crowd(corpus), stage(progress, 0.5, 1))


class DefaultStudy:
    """What all fits of the default method to one corpus share: its counts and Gram matrix."""

    def __init__(self, counted: CountedCorpus, crowd: bool, progress: Progress) -> None:
        self.counted, self._crowd, counts = counted, crowd, counted.counts
        self._verifiers = (Svm if crowd else Ridge)(counted.corpus, counts, progress)
        self._mixture = None
        if background := counted.background:
            words = columns_of(counts.keys, WORDS, 1, 1)
            uses = counts.table[:, words].sum(axis=0)
            self._mixture = background.frequencies.mixed_for(counts.keys[words], uses).mixture

    def fit(self, kept: Bools, progress: Progress) -> "DefaultScorer":
        counted, lineup = self.counted, self.counted.lineup(kept)
        portions = Portions.of(counted.counts, lineup, stage(progress, 0, 0.3))
        return DefaultScorer(
            counted.scheme,
            self._crowd,
            FittedHabits.fit(portions, self._mixture),
            PetExpressions.fit(counted.counts, lineup),
            self._verifiers.fit(lineup, stage(progress, 0.3, 1)),
            StyleSpace.fit(counted.placed, lineup) if counted.placed else None,
        )


@dataclass(frozen=True)
class DefaultScorer:
    """The default method, fitted. It holds plain arrays, and no longer needs the writings."""

    scheme: Scheme
    crowd: bool
    habits: FittedHabits
    pet_expressions: PetExpressions
    verifiers: FittedVerifiers
    style: StyleSpace | None

    def score(self, texts: Sequence[str], progress: Progress) -> Floats:
        notes = count(texts, self.scheme, PIECE_WORDS, stage(progress, 0, 0.2))
        weighed = self.habits.weigh(notes, stage(progress, 0.2, 0.5))
        return np.stack(self.scores(notes, weighed, stage(progress, 0.5, 1)), axis=-1)

    def scores(self, notes: Counts, weighed: Weighed, progress: Progress) -> list[Floats]:
        """One array of texts × candidates for each of `SCORES`."""
        parts = [
            self.habits.score(weighed, stage(progress, 0, 0.4)),
            self.verifiers.score(notes, stage(progress, 0.4, 1)),
            *([self.style.score(notes, progress)] if self.style else []),
        ]
        return [score for part in parts for score in np.moveaxis(part, -1, 0)]

    def explain(self, text: str, candidate: int) -> Contributions:
        return self.explainer([text])(text, candidate)

    def explainer(self, texts: Sequence[str]) -> NgramExplainer:
        """Explains any of these texts. For a few short ones, that is as quick as for one."""
        notes = count(texts, self.scheme, PIECE_WORDS)
        parts = [
            part.explainer(notes) for part in (self.habits, self.verifiers, self.style) if part
        ]
        return NgramExplainer(texts, notes.keys, self.scheme, parts, len(self.habits.blend))
