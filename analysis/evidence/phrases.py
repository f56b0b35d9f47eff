"""The few phrases of a questioned text or account that can be explained and counted by hand."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, combinations, islice, starmap
from typing import NamedTuple

import numpy as np

from analysis.arrays import Bools, Floats, Ints
from analysis.corpus.questioned import Question
from analysis.evidence.archive import Archive
from analysis.evidence.keyness import against_rate
from analysis.evidence.kinds import NAME
from analysis.evidence.matching import Body, Hits
from analysis.evidence.phrasing import Runs, quotable_runs, subject_runs, without_spaced_marks
from analysis.evidence.queries import Wording
from analysis.evidence.rarity import Rarity
from analysis.evidence.unscored import scored_tokens
from analysis.features.counting import find
from analysis.record import Phrase, PhraseKind

MOST_FOR, MOST_AGAINST, MOST_SUBJECT_WORDS = 8, 5, 8
COMMONEST_IN_BACKGROUND = 0.2  # the share of its writers who use a phrase
# So many of the weightiest are looked up: of those that the candidate repeats, and of others.
_TRIED_FOR, _TRIED = 2_000, 40

Weigher = Callable[[Ints, Ints], Floats]
"""The weight in a candidate's score of each stretch, from its start to its end in the body."""


class Listed(NamedTuple):
    """One candidate's lists, as in `Evidence`."""

    phrases: tuple[Phrase, ...]  # those for them, the highest keyness first, then those against
    subject_words: tuple[Phrase, ...]  # the weightiest first


@dataclass(frozen=True)
class _TextPhrase:
    """A phrase of the text, with its rarity in the background and its first token."""

    wording: Wording
    rarity: Rarity | None
    first: int  # token


_Labelled = tuple[_TextPhrase, PhraseKind]


class PhraseFinder:
    """Finds the phrases of one questioned text or account that speak for or against a candidate.

    docs/evidence.md gives the tests that a phrase must pass.
    """

    def __init__(self, texts: Sequence[Question], archive: Archive, spacing: bool) -> None:
        """Without `spacing`, no phrase is listed that a space between two marks would decide."""
        self._texts, self._archive = texts, archive
        self._words = sum(text.words for text in texts)
        typed, cuts = [one.typed or "" for one in texts], [one.cuts for one in texts]
        self.body = Body(typed, cuts, transcribed=[one.posts[0].transcribed for one in texts])
        self._index = index = self.body.index()
        self._scored = scored_tokens(self.body, texts)
        found = archive.lexicon.kinds_in(self.body)
        self._kinds = found.kinds
        self._style = quotable_runs(index, found, self._scored)
        if not spacing:
            self._style = without_spaced_marks(self._style, index)
        self._subjects = subject_runs(index, found, self._scored)
        self._found: dict[int, _TextPhrase] = {}

    def phrases(self, candidates: Sequence[tuple[str, Weigher]]) -> list[Listed]:
        """What is listed for each candidate, who is given as a name and a weigher."""
        writers = [self._archive.writings.writers.index(author) for author, _ in candidates]
        weighers = [weigh for _, weigh in candidates]
        shortlists = list(map(self._shortlists, writers, weighers))
        # Asking the background once is quicker than asking it for each candidate.
        self._look_up(*chain(*shortlists))
        return list(map(self._listed, writers, weighers, shortlists))

    def _shortlists(self, writer: int, weigh: Weigher) -> tuple[Runs, Runs, Runs]:
        """Three lists: phrases that the writer repeats, those never used, and subject words."""
        used, repeated = self._archive.vocabulary(writer)
        style, subjects = self._style, self._subjects
        foreign = self._weightiest(style.where(find(style.keys, used) < 0), weigh, -1, _TRIED)
        return (
            self._weightiest(style.where(find(style.keys, repeated) >= 0), weigh, 1, _TRIED_FOR),
            foreign.where(self._archive.may_recur(foreign.keys)),
            self._weightiest(subjects.where(find(subjects.keys, used) >= 0), weigh, 1, _TRIED),
        )

    def _listed(self, writer: int, weigh: Weigher, shortlists: Sequence[Runs]) -> Listed:
        own, foreign, shared = map(self._rare, shortlists)
        taken = np.zeros(len(self._kinds), bool)
        ours = self._apart([*self._habits(own, writer), *self._repeats(own, writer)], taken)
        theirs = self._apart(self._habits(foreign, None), taken)
        subjects: Iterable[_Labelled] = (
            (found, "name" if self._kinds[found.first] == NAME else "topic") for found in shared
        )
        return Listed(
            (
                *islice(self._weighed(ours, writer, weigh, 1), MOST_FOR),
                *islice(self._weighed(theirs, writer, weigh, -1), MOST_AGAINST),
            ),
            tuple(islice(self._weighed(subjects, writer, weigh, 1), MOST_SUBJECT_WORDS)),
        )

    def _weightiest(self, runs: Runs, weigh: Weigher, side: int, most: int) -> Runs:
        """The first use of each of the `most` phrases whose uses together weigh most, in order.

        `side` is 1 for weight towards the candidate, and -1 for weight away from them.
        """
        index = self._index
        weights = weigh(index.starts[runs.firsts], index.ends[runs.firsts + runs.lengths - 1])
        _, firsts, phrase_of = np.unique(runs.keys, return_index=True, return_inverse=True)
        totals = (side * np.bincount(phrase_of, weights)).round(4)
        order = np.lexsort((firsts, -totals))
        return runs.where(firsts[order[totals[order] > 0][:most]])

    def _rare(self, runs: Runs) -> list[_TextPhrase]:
        """The phrases that are not common in the background."""
        found = map(self._found.__getitem__, runs.keys.tolist())
        return [
            one for one in found if not one.rarity or one.rarity.share <= COMMONEST_IN_BACKGROUND
        ]

    def _look_up(self, *parts: Runs) -> None:
        """Find the wording and the rarity of each phrase that is new."""
        new: dict[int, tuple[int, int]] = {}
        for runs in parts:
            for key, first, length in zip(
                runs.keys.tolist(), runs.firsts.tolist(), runs.lengths.tolist(), strict=True
            ):
                if key not in self._found:
                    new.setdefault(key, (first, length))
        wordings = list(starmap(self.body.wording, new.values()))
        rarities = self._archive.rarities(list(map(str, wordings)))
        firsts = (first for first, _ in new.values())
        self._found.update(zip(new, map(_TextPhrase, wordings, rarities, firsts), strict=True))

    def _habits(self, phrases: Iterable[_TextPhrase], writer: int | None) -> list[_Labelled]:
        """The phrases that are habits of this writer, the highest keyness first.

        With no writer, each phrase is tested for whoever in the case uses it most.
        """
        archive, telling = self._archive, []
        for found in phrases:
            usage = archive.usage(found.wording)
            if not len(usage.writers) or (most := usage.uses.max()) < 2:
                continue
            writers = usage.writers[usage.uses == most].tolist() if writer is None else [writer]
            rare = [n for n in writers if archive.is_rare_among_others(usage, n)]
            each = (archive.keyness(usage, n, usage.occasions(n), found.rarity) for n in rare)
            if keyness := max(each, default=0):
                uses = len(usage.hits(rare[0]))
                telling.append((round(keyness, 6), len(found.wording.tokens), found, uses))
        telling.sort(key=lambda one: one[:2], reverse=True)
        parts = _needless({found.wording.tokens: uses for _, _, found, uses in telling})
        return [(found, "habit") for _, _, found, _ in telling if found.wording.tokens not in parts]

    def _repeats(self, phrases: Iterable[_TextPhrase], writer: int) -> Iterator[_Labelled]:
        """The phrases that recur in only one of this writer's writings, and in nobody else's."""
        for found in phrases:
            usage = self._archive.usage(found.wording)
            alone = usage.writers.tolist() == [writer] and usage.documents(writer) == 1
            if (
                alone
                and usage.contexts(writer) > 1
                and self._archive.keyness(usage, writer, 2, found.rarity)
            ):
                yield found, "repeated"

    def _apart(self, phrases: Iterable[_Labelled], taken: Bools) -> Iterator[_Labelled]:
        """The phrases that share no token with an earlier one, so that a habit is listed once."""
        for found, kind in phrases:
            places = self._hits(found.wording).tokens(len(found.wording.tokens))
            if not taken[places].any() and self._stands_out(found, len(places)):
                taken[places] = True
                yield found, kind

    def _stands_out(self, found: _TextPhrase, uses: int) -> bool:
        """Whether the text uses a phrase far more than the background does.

        Without this test, a long enough text would have every phrase once.
        """
        return not found.rarity or bool(against_rate(uses, self._words, found.rarity.rate))

    def _hits(self, wording: Wording) -> Hits:
        """The uses of a phrase that lie wholly in the scored part of the text."""
        hits = self.body.find(wording)
        return hits.take(np.flatnonzero(self._scored[hits.tokens(len(wording.tokens))].all(axis=1)))

    def _weighed(
        self, phrases: Iterable[_Labelled], writer: int, weigh: Weigher, side: int
    ) -> Iterator[Phrase]:
        """Each phrase with its weight and counts, if its weight falls on this `side`."""
        archive = self._archive
        known_words, other_words = archive.words_of(writer)
        for found, kind in phrases:
            usage, hits = archive.usage(found.wording), self._hits(found.wording)
            weight = round(float(weigh(hits.starts, hits.ends).sum()), 4)
            if weight * side <= 0:  # its uses inside longer phrases have tipped it
                continue
            typed, documents = list(hits), usage.documents(writer)
            first, (other_users, other_count) = typed[0], usage.others(writer)
            yield Phrase(
                author=archive.writings.writers[writer],
                phrase=self.body.texts[first.text][first.start : first.end],
                start=first.start,
                end=first.end,
                weight=weight,
                known_count=len(usage.hits(writer)),
                kind="repeated" if (kind, documents) == ("habit", 1) else kind,
                other_users=other_users,
                other_writers=archive.other_writers,
                background_share=found.rarity.known_share if found.rarity else None,
                known_documents=documents,
                other_count=other_count,
                known_words=known_words,
                other_words=other_words,
                places=tuple((self._texts[hit.text].keys[0], hit.start, hit.end) for hit in typed),
            )


def _needless(uses: dict[tuple[str, ...], int]) -> set[tuple[str, ...]]:
    """The habits that only repeat another in the list. `uses` has each one's uses.

    One sort is ". Anyway" beside "Anyway". The other is a phrase with half of its uses inside one
    that is at least two tokens longer, as "said" may be inside "that being said".
    """
    stopped = {own for own in uses if own[0] in ".!?" and own[1:] in uses and own[1][0].isalpha()}
    return stopped | {
        part
        for whole in uses.keys() - stopped
        for start, end in combinations(range(len(whole) + 1), 2)
        if len(part := whole[start:end]) < len(whole) - 1
        and 0 < uses.get(part, 0) <= 2 * uses[whole]
    }
