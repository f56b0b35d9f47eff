"""The questioned texts, and their accounts, as they are put to a method."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from operator import attrgetter, itemgetter

import numpy as np

from analysis.arrays import Bools
from analysis.corpus.candidates import Roster
from analysis.corpus.material import Document
from analysis.errors import PenmarkError
from analysis.features.counting import PIECE_WORDS
from analysis.features.tables import pack
from analysis.record import UnscoredKind
from analysis.text.folding import AS_TYPED, BREAKS_AS_CUTS, View, view_of
from analysis.text.offsets import Traced
from analysis.text.quoting import quotations, typed_quotations
from analysis.text.spans import Span, merged, without
from analysis.text.stock import links, stock_in
from analysis.text.tokens import count_words
from analysis.text.words import words_in

FEWEST_WORDS = 20
MOST_WORDS = 5_000_000


@dataclass(frozen=True)
class Post:
    """One folded questioned text, without copied or quoted passages, stock wording and links."""

    scored: str
    words: int  # of those scored
    copied_words: int
    quoted_words: int
    unscored: tuple[tuple[UnscoredKind, Span], ...]  # in the folded text
    transcribed: bool = False
    spacing: bool = True  # can be compared: neither this nor any known writing is a transcript


@dataclass(frozen=True)
class Question:
    """What one finding is about: a questioned text, or all the texts of an account."""

    id: str
    keys: tuple[int, ...]
    posts: tuple[Post, ...]  # distinct, in the order that their content fixes
    typed: str | None  # of a single text
    view: View
    cuts: tuple[int, ...] = ()  # as `Document.cuts`
    members: tuple["Question", ...] = ()  # an account's texts, in the order of their content

    @classmethod
    def of(
        cls, name: str, keys: Iterable[int], posts: Iterable[Post], typed: str | None = None
    ) -> "Question":
        ordered = sorted(
            posts, key=attrgetter("scored", "copied_words", "quoted_words", "transcribed")
        )
        distinct = tuple({post.scored: post for post in ordered}.values())
        # A few words without punctuation are no sign that it was stripped, and get no ratio anyway.
        short = sum(post.words for post in distinct) < FEWEST_WORDS
        view = AS_TYPED if short else view_of("\n".join(post.scored for post in distinct))
        view = replace(view, spacing=all(post.spacing for post in distinct))
        return cls(name, tuple(keys), distinct, typed, view)

    @cached_property
    def words(self) -> int:
        return sum(post.words for post in self.posts)

    @property
    def copied_words(self) -> int:
        return sum(post.copied_words for post in self.posts)

    @property
    def quoted_words(self) -> int:
        return sum(post.quoted_words for post in self.posts)

    @cached_property
    def bundles(self) -> tuple[str, ...]:
        """Its posts in its view, with short ones joined up to about 100 words."""
        posts = [post for post in self.posts if post.words] or self.posts[:1]
        words = np.array([post.words for post in posts])
        bundles: dict[int, list[str]] = defaultdict(list)
        for bundle, post in zip(pack(np.zeros_like(words), words, PIECE_WORDS), posts, strict=True):
            bundles[bundle].append(post.scored)
        return tuple(self.view.of("\n".join(bundle)) for bundle in bundles.values())

    @property
    def scored(self) -> str:
        return "\n".join(self.bundles)


class Screen:
    """Removes from questioned texts their links, stock wording, and copied or quoted passages."""

    def __init__(self, roster: Roster) -> None:
        self._stock, self._sources = roster.stock, roster.sources
        self._spacing = not roster.transcribed

    def posts(
        self, folded: Sequence[str], quoted: Iterable[Sequence[Span]], sources: Bools | None = None
    ) -> list[Post]:
        """Screen folded texts, with the spans of each one's quotations.

        `sources` chooses the known texts that they may be copied from.
        """
        return list(map(self._post, folded, self._sources.copied(folded, sources), quoted))

    def asked(
        self, groups: Sequence[Sequence[str | Document]], sources: Bools | None = None
    ) -> list[Question]:
        """A nameless question for each group of texts. `sources` is as for `posts`."""
        documents = [_document(text) for texts in groups for text in texts]
        posts = iter(self._screened(documents, [one.folded for one in documents], sources))
        return [Question.of("", (), islice(posts, len(texts))) for texts in groups]

    def _screened(
        self, documents: Sequence[Document], folded: Sequence[str], sources: Bools | None = None
    ) -> list[Post]:
        posts = self.posts(folded, map(_quotations_in, documents, folded), sources)
        return [
            replace(post, scored=BREAKS_AS_CUTS(post.scored), transcribed=True, spacing=False)
            if document.transcribed
            else post
            for document, post in zip(documents, posts, strict=True)
        ]

    def _post(self, text: str, copied: Sequence[Span], quoted: Sequence[Span]) -> Post:
        stock = stock_in(text, self._stock) if self._stock else []
        # A stretch of two kinds is called by the one that says more: a form, then a known source.
        quoted = _outside(quoted, copied)
        copied = _outside(copied, merged([*stock, *quoted]))
        cuts: dict[UnscoredKind, Sequence[Span]]
        cuts = {"stock": stock, "link": links(text), "copied": copied, "quoted": quoted}
        unscored = tuple((kind, span) for kind, spans in cuts.items() for span in spans)
        scored = without(text, [span for _, span in unscored])
        copied_words, quoted_words = (
            sum(words_in(text[start:end]) for start, end in own) for own in (copied, quoted)
        )
        return Post(
            scored, words_in(scored), copied_words, quoted_words, unscored, spacing=self._spacing
        )

    def questions(self, documents: Sequence[Document]) -> tuple[list[Question], list[Question]]:
        """A question for each text, and a question for each account."""
        if not documents:
            raise PenmarkError("There is no questioned text. Add one, then analyse.")
        folded = [document.folded for document in documents]
        if sum(map(len, folded)) > MOST_WORDS and (words := sum(count_words(folded))) > MOST_WORDS:
            raise PenmarkError(
                f"The questioned texts hold {words:,} words; the limit is {MOST_WORDS:,}. Withdraw "
                "some and analyse them apart: no text's result depends on the others."
            )
        texts = []
        accounts: dict[str, list[Question]] = defaultdict(list)
        for document, post in zip(documents, self._screened(documents, folded), strict=True):
            text = Question.of(document.id, [document.key], [post], document.text)
            texts.append(replace(text, cuts=document.cuts))
            if document.account is not None:
                accounts[document.account].append(texts[-1])
        return texts, [_account(name, own) for name, own in accounts.items()]


def _outside(spans: Sequence[Span], others: Sequence[Span]) -> list[Span]:
    """The spans that lie in none of the others, but for a mark at each end. Those are in order."""

    def is_within(start: int, end: int) -> bool:
        last = bisect_right(others, start + 1, key=itemgetter(0)) - 1
        return last >= 0 and end - 1 <= others[last][1]

    return [span for span in spans if not is_within(*span)]


def _quotations_in(document: Document, folded: str) -> list[Span]:
    """A transcript's are found as it was typed, since folding respaces its marks."""
    if not document.transcribed:
        return quotations(folded)
    starts = Traced.folding(document.text, transcribed=True).starts
    each = (np.searchsorted(starts, span).tolist() for span in typed_quotations(document.text))
    return [(start, end) for start, end in each]


def _account(name: str, texts: Sequence[Question]) -> Question:
    whole = Question.of(name, (one.keys[0] for one in texts), (one.posts[0] for one in texts))
    return replace(whole, members=tuple(sorted(texts, key=lambda one: one.typed or "")))


def _document(text: str | Document) -> Document:
    return Document(0, "", text) if isinstance(text, str) else text
