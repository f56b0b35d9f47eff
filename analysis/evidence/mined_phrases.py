"""A writer's phrases as the `phrases` and `patterns` methods mine them, subject words included."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from analysis.corpus.writings import Writings
from analysis.evidence.key_phrases import KeyPhrase
from analysis.evidence.mining.recurring import as_patterns, merged, sentences
from analysis.evidence.mining.sequences import Pattern, Place
from analysis.evidence.mining.tks import top_patterns
from analysis.evidence.queries import Wording, literal, wildcard
from analysis.features.tables import rows_using
from analysis.features.tally import Features, summed, tally
from analysis.features.tf_idf import idf
from analysis.features.words import Words, words_of
from analysis.runtime.progress import Progress

_LENGTHS = range(2, 7)
_WEIGHED = 20  # phrases looked at for each one shown, since many are merged away
_MERGING_SHARE = 0.8


def by_support(own: Writings, most: int) -> list[KeyPhrase]:
    """A writer's patterns, which may skip a word, weighted by how many sentences hold them."""
    words = words_of(own.texts)
    patterns = top_patterns(sentences(words, own.topics, gap=1), most * _WEIGHED, _LENGTHS)
    weights = [float(pattern.support) for pattern in patterns]
    return _UsualWording(own, words).phrases(patterns, weights, most, gaps=True)


def by_tf_idf(
    own: Writings, others: Sequence[Writings], most: int, progress: Progress
) -> list[KeyPhrase]:
    """A writer's recurring phrases, weighted by tf-idf with each writer as one document."""

    def phrases(texts: Sequence[str]) -> Features:
        return words_of(texts).phrases(_LENGTHS)

    ours = tally(own.texts, phrases)
    texts = [text for other in others for text in other.texts] or [""]
    theirs = tally(texts, phrases, ours.keys, progress).table
    writer_of = np.repeat(np.arange(len(others) or 1), [len(one.texts) for one in others] or [1])
    uses = ours.table.sum(axis=0)
    weights = uses * idf(rows_using(summed(theirs, writer_of)), len(others) + 1)
    weights /= np.linalg.norm(weights)
    recurring = np.flatnonzero((uses > 1) & (weights > 0))
    best = recurring[np.argsort(-weights[recurring], kind="stable")][: most * _WEIGHED]
    words = words_of(own.texts)
    patterns = as_patterns(words, ours.keys[best], _LENGTHS)
    return _UsualWording(own, words).phrases(patterns, weights[best].tolist(), most, gaps=False)


class _UsualWording:
    """Turns places among a writer's words back into the wording that they most often have."""

    def __init__(self, own: Writings, words: Words) -> None:
        self._texts, self._words = own.texts, words

    def phrases(
        self, patterns: Sequence[Pattern], weights: Sequence[float], most: int, gaps: bool
    ) -> list[KeyPhrase]:
        wordings = (
            (weights[number], [self._wording(patterns[one]) for one in (number, *parts)])
            for number, parts in list(merged(patterns, _MERGING_SHARE, gaps=gaps).items())[:most]
        )
        return [KeyPhrase(whole, weight, parts) for weight, (whole, *parts) in wordings]

    def _wording(self, pattern: Pattern) -> Wording:
        if unbroken := [(a, b) for a, b in pattern.places if b - a < len(pattern.items)]:
            return literal(Counter(map(self._typed, unbroken)).most_common(1)[0][0])
        typed = Counter(self._with_gaps(pattern.items, place) for place in pattern.places)
        return wildcard(typed.most_common(1)[0][0])

    def _typed(self, place: Place) -> str:
        (first, last), words = place, self._words
        return self._texts[int(words.text_of[first])][words.starts[first] : words.ends[last]]

    def _with_gaps(self, items: tuple[int, ...], place: Place) -> str:
        shown, matched = [], 0
        for at in range(place[0], place[1]):
            taken = matched < len(items) - 1 and int(self._words.keys[at]) == items[matched]
            shown.append(self._typed((at, at)) if taken else "*")
            matched += taken
        return " ".join([*shown, self._typed((place[1], place[1]))])
