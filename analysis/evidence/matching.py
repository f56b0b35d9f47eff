"""The one matcher behind phrases, habits, profiles and search.

Make a query with one of the functions in `queries`, and `find` it in a `Body` of texts.
Texts are matched as folded, so curly quotes, wrapped lines and invisible characters hide nothing,
and hits are given as typed. They never overlap, and never span a cut or two texts.
"""

import fnmatch
import re
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from itertools import pairwise

import numpy as np
import regex

from analysis.arrays import Bools, Ints
from analysis.corpus.material import Document
from analysis.errors import PenmarkError
from analysis.evidence.queries import Expression, Query, Wording
from analysis.evidence.token_index import TokenIndex
from analysis.evidence.word_patterns import DistinctTokens, stays_within_words
from analysis.runtime.progress import Progress, silent
from analysis.text.folding import fold, folding_of
from analysis.text.offsets import Traced

SECONDS = 2.0
"""An expression's time in one passage, and in all, besides a second for each million characters."""

_PASSAGES_A_REPORT = 500


class RunawayError(PenmarkError):
    """A regular expression took too long, and was stopped."""


@dataclass(frozen=True, slots=True)
class Hit:
    """One match of a query: `body.texts[text][start:end]`, as typed."""

    text: int
    start: int
    end: int


@dataclass(frozen=True)
class Hits:
    """A query's hits in order. Counting them is quick; each is traced to its text when asked for.

    `starts` and `ends` have one entry a hit, and are offsets as in `Body.origins`.
    """

    body: "Body"
    starts: Ints
    ends: Ints

    @property
    def text_of(self) -> Ints:
        """The number of each hit's text."""
        return np.asarray(self.body.text_of[self.body.passage_at(self.starts)])

    def per_text(self) -> Ints:
        return np.bincount(self.text_of, minlength=len(self.body.texts))

    def take(self, chosen: Ints | slice) -> "Hits":
        return Hits(self.body, self.starts[chosen], self.ends[chosen])

    def tokens(self, length: int) -> Ints:
        """Hits × the places of their tokens in the body's index, for a wording of this length."""
        return self.body.index().token_at(self.starts)[:, None] + np.arange(length)

    def folded(self) -> list[str]:
        """Each hit's words, as they were matched."""
        return [
            self.body.passages[n][start:end] for n, start, end in zip(*self._places(), strict=True)
        ]

    def __len__(self) -> int:
        return len(self.starts)

    def __iter__(self) -> Iterator[Hit]:
        return map(self.body.as_typed, *self._places())

    def _places(self) -> tuple[list[int], list[int], list[int]]:
        """Each hit's passage, and its start and end in it."""
        passages = self.body.passage_at(self.starts)
        origins = self.body.origins[passages]
        return passages.tolist(), (self.starts - origins).tolist(), (self.ends - origins).tolist()


@dataclass(frozen=True)
class Indexed:
    """The folded passages and the index of a `Body`, which a large case keeps on disk."""

    passages: list[str]
    index: TokenIndex


class Body:
    """Texts in which any number of queries are looked up.

    `cuts` gives, for each text, the offsets of the joints that stand where something was set aside.
    The stretches between them are the `passages`, which are kept folded. `text_of` has each one's
    text, and `origins` its offset when all are laid end to end, each between two breaks.
    A text that is `transcribed` is spaced by rule, so that its transcriber decides no hit.
    """

    def __init__(
        self,
        texts: Sequence[str],
        cuts: Sequence[Sequence[int]] = (),
        progress: Progress = silent,
        transcribed: Sequence[bool] = (),
        indexed: Indexed | None = None,
    ) -> None:
        self.texts, self._transcribed = texts, transcribed or [False] * len(texts)
        self._typed = [
            (number, start + 1, end)
            for number, text in enumerate(texts)
            for start, end in pairwise([-1, *(cuts[number] if cuts else ()), len(text)])
        ]
        self.passages = indexed.passages if indexed else list(self._folded(progress))
        self.text_of: Ints = np.array([number for number, _, _ in self._typed], np.int32)
        lengths = np.array([len(passage) + 2 for passage in self.passages], int)
        self.origins: Ints = np.cumsum(lengths) - lengths + 1
        self._index = indexed.index if indexed else None
        self._traced = lru_cache(maxsize=256)(Traced.folding)

    @classmethod
    def of(
        cls,
        documents: Sequence[Document],
        progress: Progress = silent,
        indexed: Indexed | None = None,
    ) -> "Body":
        texts, cuts = [one.text for one in documents], [one.cuts for one in documents]
        return cls(texts, cuts, progress, [one.transcribed for one in documents], indexed)

    def _folded(self, progress: Progress) -> Iterator[str]:
        for done, (number, start, end) in enumerate(self._typed):
            if done % _PASSAGES_A_REPORT == 0:
                progress(done / len(self._typed), "Reading the writings")
            yield fold(self.texts[number][start:end], folding_of(self._transcribed[number]))

    def index(self, progress: Progress = silent) -> TokenIndex:
        """The index of tokens, built when first needed. Regular expressions need none."""
        if self._index is None:
            self._index = TokenIndex.of(self.passages, progress)
        return self._index

    def find(self, query: Query, progress: Progress = silent) -> Hits:
        """Every hit of a query. Raises `RunawayError` if a regular expression takes too long."""
        if isinstance(query, Expression):
            return Hits(self, *self._scanned(query.compiled, progress))
        index = self.index(progress)
        if not len(firsts := _first_tokens(index, query)):
            return Hits(self, firsts, firsts)
        return Hits(self, index.starts[firsts], index.ends[firsts + (len(query.tokens) - 1)])

    def wording(self, first: int, length: int) -> Wording:
        """The literal phrase that these tokens of the index make."""
        tokens, touching = self._tokens
        end = first + length
        return Wording(tokens[first:end], (False, *touching[first + 1 : end])[:length])

    def offsets_of(self, text: int, typed: Ints) -> Ints:
        """Where places in a text as typed stand among the passages: the reverse of `as_typed`."""
        starts, offsets = [], []
        for passage in range(*np.searchsorted(self.text_of, np.array([text, text + 1], np.int32))):
            _, first, last = self._typed[passage]
            own = self._traced(self.texts[text][first:last], self._transcribed[text]).starts
            starts += [np.append(own + first, last)]
            offsets.append(self.origins[passage] + np.arange(len(own) + 1))
        return np.asarray(np.concatenate(offsets)[np.searchsorted(np.concatenate(starts), typed)])

    def passage_at(self, offsets: Ints) -> Ints:
        return self.origins.searchsorted(offsets, "right") - 1

    def as_typed(self, passage: int, start: int, end: int) -> Hit:
        """Where a stretch of a folded passage stands in its text."""
        text, first, last = self._typed[passage]
        typed = self.texts[text][first:last]
        if typed != self.passages[passage]:
            start, end = self._traced(typed, self._transcribed[text]).as_typed((start, end))
        return Hit(text, first + start, first + end)

    @cached_property
    def joined(self) -> str:
        """The passages end to end, at their `origins`."""
        return "".join(f"\n{passage}\n" for passage in self.passages)

    @cached_property
    def _tokens(self) -> tuple[tuple[str, ...], list[bool]]:
        """Every token in lower case, and whether each follows the last with no space between."""
        index = self.index()
        spellings = [form.lower() for form in index.forms]
        touching = index.touches_last(np.arange(len(index.form_of)))
        return tuple(map(spellings.__getitem__, index.form_of.tolist())), touching.tolist()

    @cached_property
    def _distinct(self) -> DistinctTokens:
        return DistinctTokens(self.index())

    def _scanned(self, pattern: "regex.Pattern[str]", progress: Progress) -> tuple[Ints, Ints]:
        deadline = time.thread_time() + _allowance(sum(map(len, self.passages)))
        spans, unread = [np.zeros((0, 2), int)], np.arange(len(self.passages))
        try:
            if self._index and stays_within_words(pattern.pattern):
                unread = np.unique(self.passage_at(self._distinct.splits))
                found = self._distinct.hits(partial(_scan, pattern))
                spans.append(found[~np.isin(self.passage_at(found[:, 0]), unread)])
            for done, passage in enumerate(unread.tolist()):
                progress(done / len(unread), "Searching")
                if time.thread_time() > deadline:
                    raise TimeoutError
                if len(found := _scan(pattern, self.passages[passage])):
                    spans.append(found + self.origins[passage])
        except (TimeoutError, MemoryError) as error:
            raise RunawayError(
                f"The pattern {pattern.pattern} took too long, and was stopped. A repeat within a "
                "repeat, such as (a+)+, is the usual cause. Make it simpler."
            ) from error
        starts, ends = np.concatenate(spans).T
        order = np.argsort(starts, kind="stable")
        return starts[order], ends[order]


def _scan(pattern: "regex.Pattern[str]", text: str) -> Ints:
    """Hits × their start and end in one text. Other threads may run during the scan."""
    found = pattern.finditer(text, concurrent=True, timeout=_allowance(len(text)))
    spans = [span for one in found if (span := one.span())[1] > span[0]]
    return np.array(spans, int).reshape(-1, 2)


def _allowance(characters: int) -> float:
    return SECONDS + characters / 1e6


def _first_tokens(index: TokenIndex, wording: Wording) -> Ints:
    tokens = wording.tokens
    if not tokens:
        return np.zeros(0, int)
    slots = [_forms(index, wording, place) for place in range(len(tokens))]
    firsts = index.runs(slots)
    if not len(firsts):
        return firsts
    marks = [index.is_mark[forms[0]] for forms in slots]
    for step in range(1, len(tokens)):
        if marks[step - 1] and marks[step]:
            firsts = firsts[index.touches_last(firsts + step) == wording.touching[step]]
    if marks[0] and len(set(tokens)) == 1 and all(wording.touching[1:]):
        goes_on = index.touches_last(firsts) & (index.form_of[firsts - 1] == slots[0][0])
        firsts = firsts[~goes_on]
    return firsts[without_overlaps(firsts, firsts + len(tokens))] if len(firsts) > 1 else firsts


def _forms(index: TokenIndex, wording: Wording, place: int) -> list[int]:
    token = wording.tokens[place]
    if place not in wording.wildcards:
        return index.spelled(token, wording.match_case)
    either = "|".join(map(fnmatch.translate, token.split("|")))
    fits = re.compile(either, 0 if wording.match_case else re.IGNORECASE).match
    return [form for form in np.flatnonzero(index.is_word).tolist() if fits(index.forms[form])]


def without_overlaps(starts: Ints, ends: Ints) -> Bools:
    """Which spans are kept if, read from the left, none may start inside the last one kept.

    The spans are in the order of their starts.
    """
    kept = np.ones(len(starts), bool)
    crowded = starts[1:] < np.maximum.accumulate(ends[:-1])
    if crowded.any():
        near, reached = np.flatnonzero(np.append(crowded, False) | np.append(False, crowded)), 0
        for span, start, end in np.column_stack([near, starts[near], ends[near]]).tolist():
            if start < reached:
                kept[span] = False
            else:
                reached = end
    return kept
