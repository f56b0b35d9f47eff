"""The default method behind the method protocol."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from analysis.arrays import Bools, Floats, Ints
from analysis.background.frequencies import NOTHING_LISTED
from analysis.background.model import current
from analysis.corpus.counted import Counted, CountedQuestions
from analysis.corpus.lineup import Lineup
from analysis.corpus.writings import Corpus
from analysis.features.counting import PIECE_WORDS, Counts, count
from analysis.features.ngrams import FAMILIES, TOKENS, WORDS, columns_of, family_runs, occurrences
from analysis.methods.default.conspicuous import Conspicuous, conspicuous
from analysis.methods.default.habits import Habits
from analysis.methods.default.part import FittedPart, Part
from analysis.methods.default.ridge import Ridge
from analysis.methods.default.style_space import StyleSpace
from analysis.methods.default.svm import Svm, is_crowd
from analysis.methods.protocol import Contributions
from analysis.runtime.fit_cache import HERE, FitCache
from analysis.runtime.progress import Progress, shared_out, stage
from analysis.text.tokens import tokenise

SCORES = (*(f"{part}: {family}" for part in ("habits", "verifier") for family in FAMILIES), "style")
"""The names of the scores, in order. A case with no background lacks the last."""

_DESCRIPTION = """\
Penmark counts short runs of characters, of words and marks, of words with all but the commonest \
masked, and of words without capitals or marks. Spelling, spacing and punctuation count as they \
were typed. Copied passages, links, and stock wording such as a recurring greeting are left out.

Three scores compare the questioned text with each candidate. The first weighs every run by how \
often the candidate uses it, how often other writers do, and how far writers keep to such a \
habit. The second comes from a linear verifier for each candidate, fitted to tell pieces of \
their writing from everyone else's in the case. The third measures nearness in a space of style \
that was learned from the background population. In a case in another language than the \
background's, the background's frequencies and the third score are not used.

The scores, and measured conditions such as whether anyone else in the case writes as the \
candidate does, give a likelihood ratio against each sort of other writer: a stranger, someone \
who writes the same kind of text, someone on the same subject, someone who types in the same \
way, an imitator, and another candidate. The weakest of these limits the ratio that is reported. \
All the weights were fitted together on mock cases with known answers, and nothing in this case \
tunes them."""


@dataclass(frozen=True)
class Default:
    name: str = "default"
    description: str = _DESCRIPTION

    def study(self, corpus: Corpus, progress: Progress) -> "DefaultStudy":
        counted = Counted.of(corpus, stage(progress, 0, 0.6))
        return DefaultStudy(counted, stage(progress, 0.6, 1))


class DefaultStudy:
    """Every score comes from the one table of counts."""

    def __init__(self, counted: Counted, progress: Progress, fit_cache: FitCache = HERE) -> None:
        self.counted, self.crowd = counted, is_crowd(counted.corpus)
        corpus, counts, background = counted.corpus, counted.counts, counted.background
        self.habits = Habits(counts, NOTHING_LISTED, current().network_alone)
        self.others: list[Part] = [
            Svm(corpus, counts, fit_cache, progress)
            if self.crowd
            else Ridge(corpus, counts, progress)
        ]
        if background and counted.placed:
            words = columns_of(counts.keys, WORDS, 1, 1)
            uses = counts.table[:, words].sum(axis=0)
            frequencies = background.frequencies.mixed_for(counts.keys[words], uses)
            self.habits = Habits(counts, frequencies, background.network)
            self.others.append(StyleSpace(background, counted.placed))

    def fit(self, kept: Bools, progress: Progress) -> "DefaultScorer":
        return DefaultScorer(self, self.counted.lineup(kept), progress)


class DefaultScorer:
    def __init__(self, study: DefaultStudy, lineup: Lineup, progress: Progress) -> None:
        self._scheme, self._lineup, self.crowd = study.counted.scheme, lineup, study.crowd
        self._habits = study.habits.fit(lineup, stage(progress, 0, 0.4))
        others = shared_out(study.others, stage(progress, 0.4, 1))
        self._parts: list[FittedPart] = [self._habits]
        self._parts += [part.fit(lineup, step) for part, step in others]
        # A text is explained for one candidate after another.
        self._last: tuple[str, Callable[[Floats], Contributions]] | None = None

    def score(self, texts: Sequence[str], progress: Progress) -> Floats:
        notes = count(texts, self._scheme, PIECE_WORDS, stage(progress, 0, 0.2))
        return self.score_counts(notes, stage(progress, 0.2, 1))

    def score_counts(self, notes: Counts, progress: Progress) -> Floats:
        """Texts × candidates × `SCORES`."""
        each = [part.score(notes, step) for part, step in shared_out(self._parts, progress)]
        return np.concatenate(each, axis=-1, dtype=np.float32)

    def conspicuous(self, notes: CountedQuestions, leaders: Ints) -> Conspicuous:
        # Runs of characters would cost most, and only repeat what the other families say.
        counts = notes.counts
        columns = slice(family_runs(counts.keys)[TOKENS].start, None)
        counts = replace(counts, keys=counts.keys[columns], table=counts.table[:, columns])
        scheme = replace(self._scheme, families=self._scheme.families[TOKENS:])
        added = self._habits.added(counts, notes.mixing, leaders)
        return conspicuous([one.scored for one in notes.questions], added, counts.keys, scheme)

    def explain(self, text: str, candidate: int) -> Contributions:
        last = self._last  # read once, as another thread may be explaining another text
        if not last or last[0] != text:
            last = self._last = text, self._explainer(text)
        lead = np.eye(1, self._lineup.candidates, candidate)[0]
        return last[1](lead - lead.mean() if self._lineup.candidates > 1 else lead)

    def _explainer(self, text: str) -> Callable[[Floats], Contributions]:
        note = count([text], self._scheme, PIECE_WORDS)
        explainers = [part.explainer(note) for part in self._parts]
        found = list(occurrences(tokenise([text]), self._scheme))
        columns = np.searchsorted(note.keys, np.concatenate([some.keys for some in found]))
        times = np.bincount(columns)[:, None]
        # Offsets count the break that frames the text.
        starts = (np.concatenate([some.starts for some in found]) - 1).clip(0, len(text))
        ends = (np.concatenate([some.ends for some in found]) - 1).clip(0, len(text))
        return lambda lead: Contributions(
            starts,
            ends,
            np.hstack([explain(lead) / times for explain in explainers], dtype=np.float32)[columns],
        )
