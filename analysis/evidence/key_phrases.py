"""The phrases that set one writer apart from the case's other writers and from the background."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import islice

import numpy as np

from analysis.arrays import Bools
from analysis.evidence import keyness
from analysis.evidence.archive import Archive
from analysis.evidence.habits import spelling
from analysis.evidence.matching import Body
from analysis.evidence.phrasing import quotable_runs
from analysis.evidence.queries import Wording, literal
from analysis.evidence.rarity import Rarity
from analysis.runtime.progress import Progress
from analysis.text.stock import links, stock_in, stock_of

_COMMONEST = 30_000  # of a writer's recurring phrases are considered
_MERGING_SHARE = 0.5


@dataclass(frozen=True)
class KeyPhrase:
    """A phrase and its weight, with the lighter phrases that mostly share its uses."""

    wording: Wording
    weight: float
    merged: list[Wording] = field(default_factory=list)


def key_phrases(archive: Archive, writer: int, most: int, progress: Progress) -> list[KeyPhrase]:
    """A writer's phrases by keyness, the highest first.

    None has a subject word, or recurs only in stock wording.
    """
    body = _body_of(archive, writer)
    return list(islice(_apart(body, _heaviest(archive, writer, body, progress)), most))


def own_spellings(archive: Archive, writer: int, most: int) -> list[KeyPhrase]:
    """English words that no word list has and nobody else in the case uses, even if used once.

    Known slips come first. The weight is the number of uses.
    """
    if archive.lexicon.language != "en":
        return []
    index = (body := _body_of(archive, writer)).index()
    forms = (index.forms[form] for form in np.unique(index.form_of[_chosen_anew(body)]).tolist())
    found = []
    for word in filter(spelling.is_unlisted, forms):
        usage = archive.usage(wording := literal(word))
        if len(usage.writers) == 1 and not index.spelled(word.title(), match_case=True):
            uses = int(usage.uses[0])
            found.append((not spelling.correction(word), -uses, word, KeyPhrase(wording, uses)))
    return [phrase for *_, phrase in sorted(found)[:most]]


def _body_of(archive: Archive, writer: int) -> Body:
    """One writer's texts, sorted so that the order of import settles no tie."""
    writings = archive.writings
    own = [writings.documents[n] for n in np.flatnonzero(writings.writer_of == writer)]
    own.sort(key=lambda document: document.text)
    return Body.of(own)


def _heaviest(archive: Archive, writer: int, body: Body, progress: Progress) -> Iterator[KeyPhrase]:
    """A writer's recurring phrases, the heaviest first.

    Each waits under the weight that it would have if nobody else used it, and is looked up in the
    other writers' texts only when that bound is the highest left.
    """
    runs = quotable_runs(body.index(), archive.lexicon.kinds_in(body), _chosen_anew(body))
    _, firsts, uses = np.unique(runs.keys, return_index=True, return_counts=True)
    common = np.argsort(-uses, kind="stable")[: min(_COMMONEST, np.count_nonzero(uses > 1))]
    runs = runs.where(firsts[common])
    wordings = list(map(body.wording, runs.firsts.tolist(), runs.lengths.tolist()))
    rarities = archive.rarities(list(map(str, wordings)))
    own_words, other_words = archive.words_of(writer)

    def weight(count: int, other_uses: int, rarity: Rarity | None) -> float:
        # Any phrase is used once. Counting that use would put chance pairs of rare words first.
        each = [keyness.against_rate(count - 1, own_words, rarity.rate)] if rarity else []
        if other_words:
            each.append(keyness.against_others(count, own_words, other_uses, other_words))
        return round(sum(each or [count]), 6) if all(each) else 0

    counts = uses[common].tolist()
    bounds = (weight(count, 0, rarity) for count, rarity in zip(counts, rarities, strict=True))
    waiting = sorted(
        (-bound, False, -len(wordings[n].tokens), n) for n, bound in enumerate(bounds) if bound
    )
    while waiting:
        progress(1 - len(waiting) / len(wordings), "Comparing phrases")
        lightness, looked_up, length, n = heappop(waiting)
        if looked_up:
            yield KeyPhrase(wordings[n], -lightness)
        else:
            usage = archive.usage(wordings[n])
            count = min(usage.occasions(writer), counts[n])
            if count and (found := weight(count, usage.others(writer)[1], rarities[n])):
                heappush(waiting, (-found, True, length, n))


def _chosen_anew(body: Body) -> Bools:
    """Which tokens are no part of a link, or of a recurring greeting, sign-off or form."""
    index, stock = body.index(), stock_of(body.passages)
    fresh = np.ones(len(index.starts), bool)
    for passage, origin in zip(body.passages, body.origins.tolist(), strict=True):
        for span in (*links(passage), *(stock_in(passage, stock) if stock else ())):
            fresh[slice(*index.token_at(np.add(span, origin)))] = False
    return fresh


def _apart(body: Body, phrases: Iterator[KeyPhrase]) -> Iterator[KeyPhrase]:
    """The phrases, less any that shares a token with a heavier one in half of its uses."""
    index, kept = body.index(), list[KeyPhrase]()
    owners = np.full(len(index.starts), -1)
    for phrase in phrases:
        places = body.find(phrase.wording).tokens(len(phrase.wording.tokens))
        met = owners[places].max(axis=1)
        if np.mean(met >= 0) >= _MERGING_SHARE:
            kept[np.bincount(met[met >= 0]).argmax()].merged.append(phrase.wording)
        else:
            owners[places] = len(kept)
            kept.append(phrase)
            yield phrase
