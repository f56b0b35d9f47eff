"""An author's readable profile: the phrases that mark their known writings, with examples."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from analysis.corpus.material import Material
from analysis.corpus.writings import Writings, assemble, by_writer
from analysis.errors import PenmarkError
from analysis.evidence.archive import Archive, writings_of
from analysis.evidence.concordance import Use, compared_documents
from analysis.evidence.key_phrases import KeyPhrase, key_phrases, own_spellings
from analysis.evidence.mined_phrases import by_support, by_tf_idf
from analysis.evidence.queries import Wording
from analysis.evidence.rarity import Rarity
from analysis.runtime.progress import Progress, silent
from analysis.text.language import SAMPLE_CHARACTERS, main_language

MEASURES = {
    "default": "keyness (G²): how far this writer's use stands out from other people's",
    "phrases": "tf-idf, with each writer's texts as one document",
    "patterns": "support: how many sentences hold it",
}
"""Each way of making a profile, with what its weights are."""

_ALONE = "how common it is. With no other writer to compare, it need not be distinctive"
_BACKGROUND_ALONE = "keyness (G²) against the background, since the case has no other writer"
_EXAMPLES = 3
_VOTERS = 200  # writers whose texts settle the case's language


@dataclass(frozen=True, slots=True)
class Example:
    """One use of a phrase, with the words around it."""

    key: int  # of the writing
    id: str
    start: int  # `text` is the writing's text[start:end]
    end: int
    before: str
    text: str
    after: str


@dataclass(frozen=True, slots=True)
class ProfilePhrase:
    """One phrase of a profile. Its counts are those that a search for it gives."""

    phrase: str  # as it is most often typed; "…" stands for a word that a pattern skips
    weight: float
    uses: int
    documents: int
    other_users: int
    shorter: tuple[str, ...]  # the phrases that are merged into this one
    examples: tuple[Example, ...]  # each from another writing
    other_uses: int  # by all the other writers together
    background_share: float | None  # as `Phrase.background_share`


@dataclass(frozen=True, slots=True)
class Profile:
    """One writer's characteristic phrases, as one of the `MEASURES` weighs them."""

    author: str
    method: str
    measure: str  # what the weights are
    documents: int
    words: int
    other_writers: int
    phrases: tuple[ProfilePhrase, ...]  # heaviest first
    spellings: tuple[ProfilePhrase, ...] = ()  # in no word list, and used by no other writer


class Profiles:
    """The candidates' and reference writers' writings, read once for any number of profiles."""

    def __init__(self, material: Material, progress: Progress = silent) -> None:
        self._material = material
        self._writers = [w for w in by_writer(compared_documents(material), progress) if w.texts]

    def own_and_others(self, author: str) -> tuple[Writings, list[Writings]]:
        for own in self._writers:
            if own.name == author:
                return own, [other for other in self._writers if other is not own]
        raise PenmarkError(
            f"{author!r} has no usable writings. Add some, or restore what is set aside."
        )

    def of(
        self, author: str, method: str = "default", limit: int = 50, progress: Progress = silent
    ) -> Profile:
        if method not in MEASURES:
            raise PenmarkError(f"{method!r} makes no profile. Choose from {', '.join(MEASURES)}.")
        own, others = self.own_and_others(author)
        progress(0, "Indexing the writings")
        archive = self._archive
        archive.writings.body.index(progress)
        writer = archive.writings.writers.index(author)
        if method == "default":
            found = key_phrases(archive, writer, limit, progress)
        else:
            tf_idf = method == "phrases"
            mined = by_tf_idf(own, others, limit, progress) if tf_idf else by_support(own, limit)
            # The miners read across a passage that was set aside, and the matcher does not.
            found = [one for one in mined if writer in archive.usage(one.wording).writers]
        spellings = own_spellings(archive, writer, limit) if method == "default" else []
        measure = MEASURES[method]
        if not others and method != "patterns":
            measure = _BACKGROUND_ALONE if method == "default" and archive.frequencies else _ALONE
        sizes = int(archive.writings.document_counts[writer]), archive.words_of(writer)[0]
        lists = self._described(found, writer), self._described(spellings, writer)
        return Profile(author, method, measure, *sizes, len(others), *lists)

    @cached_property
    def _archive(self) -> Archive:
        samples = [" ".join(one.texts)[:SAMPLE_CHARACTERS] for one in self._writers[:_VOTERS]]
        corpus = assemble(self._writers, [], main_language(samples))
        return Archive.of(writings_of(self._material), corpus)

    def _described(self, found: list[KeyPhrase], writer: int) -> tuple[ProfilePhrase, ...]:
        rarities = self._archive.rarities([str(one.wording) for one in found])
        return tuple(self._with_counts(*pair, writer) for pair in zip(found, rarities, strict=True))

    def _with_counts(self, found: KeyPhrase, rarity: Rarity | None, writer: int) -> ProfilePhrase:
        usage = self._archive.usage(found.wording)
        hits, (other_users, other_uses) = usage.hits(writer), usage.others(writer)
        one_a_text = np.unique(hits.text_of, return_index=True)[1][:_EXAMPLES]
        return ProfilePhrase(
            self._typed(found.wording, writer),
            round(found.weight, 6),
            len(hits),
            usage.documents(writer),
            other_users,
            tuple(self._typed(part, writer) for part in found.merged),
            tuple(map(_example, self._archive.writings.traced(hits.take(one_a_text)))),
            other_uses,
            rarity.known_share if rarity and not found.wording.wildcards else None,
        )

    def _typed(self, wording: Wording, writer: int) -> str:
        if wording.wildcards:
            return str(wording).replace("*", "…")
        typings = Counter(sorted(self._archive.usage(wording).hits(writer).folded()))
        return max(typings, key=typings.__getitem__, default=str(wording))


def _example(use: Use) -> Example:
    before, after = use.context()
    return Example(use.document.key, use.document.id, use.start, use.end, before, use.text, after)
