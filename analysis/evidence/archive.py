"""The writings and the background against which a phrase is counted and judged rare."""

from collections.abc import Sequence
from functools import cached_property, lru_cache, partial

import numpy as np

from analysis.arrays import Bools, Keys
from analysis.background.frequencies import Frequencies
from analysis.corpus.counted import background_for, scheme_for
from analysis.corpus.material import Material
from analysis.corpus.writings import Corpus
from analysis.evidence import keyness
from analysis.evidence.concordance import Concordance, compared_documents
from analysis.evidence.kinds import Lexicon
from analysis.evidence.matching import Indexed
from analysis.evidence.phrasing import all_runs
from analysis.evidence.rarity import Rarity, rarities
from analysis.evidence.usage import Usage
from analysis.features.counting import find
from analysis.runtime.fit_cache import NO_CACHE, FitCache
from analysis.runtime.progress import Progress, silent

_MOST_TOKENS_LISTED = 30_000


def writings_of(
    material: Material, progress: Progress = silent, cache: FitCache = NO_CACHE
) -> Concordance:
    """Index the known and reference writings. A large case keeps the index in `cache`."""
    indexed = cache.kept(Indexed)
    writings = Concordance(compared_documents(material), progress, indexed)
    if cache.store and not indexed:
        cache.keep(Indexed(writings.body.passages, writings.body.index(progress)))
    return writings


class IndexedWritings:
    """A case's known and reference writings, which are indexed when they are first asked for."""

    def __init__(self, material: Material) -> None:
        self._material = material
        self._concordance: Concordance | None = None

    def __call__(self, cache: FitCache) -> Concordance:
        if self._concordance is None:
            self._concordance = writings_of(self._material, cache=cache.within("index"))
        return self._concordance


class Archive:
    """A case's known and reference writings, with the background's frequencies of phrases.

    Phrases are counted in the whole writings, stock wording included, so that a search gives the
    same counts. A writer is given by their number in `writings.writers`. `frequencies` is None if
    the case is in another language than the background.
    """

    def __init__(
        self, writings: Concordance, lexicon: Lexicon, frequencies: Frequencies | None
    ) -> None:
        self.writings, self.lexicon, self.frequencies = writings, lexicon, frequencies
        self.usage = lru_cache(maxsize=2_000)(partial(Usage, writings))
        self.vocabulary = lru_cache(maxsize=32)(partial(_vocabulary, writings))

    @classmethod
    def of(cls, writings: Concordance, corpus: Corpus) -> "Archive":
        """The corpus gives the language and, if that has no background, its commonest words."""
        background = background_for(corpus)
        lexicon = Lexicon(corpus.language, scheme_for(corpus).common)
        return cls(writings, lexicon, background.frequencies if background else None)

    @cached_property
    def other_writers(self) -> int:
        return int(np.count_nonzero(self.writings.words)) - 1

    def rarities(self, phrases: Sequence[str]) -> Sequence[Rarity | None]:
        """How common each phrase is in the background, or None for each if there is none."""
        if self.frequencies is None:
            return [None] * len(phrases)
        return rarities(phrases, self.frequencies, self.lexicon.common)

    def is_rare_among_others(self, usage: Usage, writer: int) -> bool:
        """Whether at most a quarter of the other writers use a phrase.

        Half of them may, if this writer uses it more often than all of them together.
        """
        users, uses = usage.others(writer)
        return users <= self.other_writers / (2 if len(usage.hits(writer)) > uses else 4)

    def keyness(self, usage: Usage, writer: int, occasions: int, rarity: Rarity | None) -> float:
        """The writer's G² against the background, plus that against the case's other writers.

        It is 0 if the phrase fails to stand out from either, or the sum is below the cut-off.
        """
        words, other_words = self.words_of(writer)
        each = [keyness.against_rate(occasions, words, rarity.rate)] if rarity else []
        if other_words:
            other_uses = usage.others(writer)[1]
            each.append(keyness.against_others(occasions, words, other_uses, other_words))
        return sum(each) if all(each) and sum(each) >= keyness.LEAST else 0

    def words_of(self, writer: int) -> tuple[int, int]:
        """How many words this writer has, and how many all the others have."""
        words = self.writings.words
        return int(words[writer]), int(words.sum() - words[writer])

    def may_recur(self, keys: Keys) -> Bools:
        """False for runs that are known to occur less than twice in all the writings.

        It spares a small case most of its look-ups. A large one would take too long to list.
        """
        if len(self.writings.body.index().form_of) > _MOST_TOKENS_LISTED:
            return np.ones(len(keys), bool)
        return find(keys, self.vocabulary(None)[1]) >= 0


def _vocabulary(writings: Concordance, writer: int | None) -> tuple[Keys, Keys]:
    """The sorted keys of the runs that a writer uses, and of those that they use again.

    With None, they are those of all the writers together.
    """
    tokens = slice(None) if writer is None else writings.tokens_of(writer)
    every = np.concatenate([own for own, _, _ in all_runs(writings.body.index().keys(tokens))])
    distinct, uses = np.unique(every, return_counts=True)
    return distinct, distinct[uses > 1]
