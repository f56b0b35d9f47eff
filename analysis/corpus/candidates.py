"""Who can be compared, and in which language."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from analysis.corpus.blocks import blocks_needed
from analysis.corpus.limits import FEWEST_KNOWN_WORDS
from analysis.corpus.material import Material
from analysis.corpus.writings import Corpus, Writings, assemble, by_writer
from analysis.errors import PenmarkError
from analysis.runtime.progress import Progress, silent, stage
from analysis.text.copying import Sources
from analysis.text.language import SAMPLE_CHARACTERS, main_language, name_of, other_language
from analysis.text.quoting import quotations
from analysis.text.spans import without
from analysis.text.stock import stock_and_links
from analysis.text.tokens import count_words

_SAMPLES, _VOTERS = 4, 200
MOST_CANDIDATES = 40_000
MOST_KNOWN_WORDS = 80_000_000
MOST_BLOCK_WORDS = 25_000_000


@dataclass(frozen=True)
class Roster:
    """The candidates who are compared, those who cannot be, and the texts that are scored."""

    compared: Sequence[Writings]  # in the corpus's order
    left_out: Sequence[tuple[Writings, str]]  # with the reason
    corpus: Corpus  # what is scored: without stock wording, links and long quotations
    stock: frozenset[str]  # of all the writers
    sources: Sources  # the corpus's texts, in which copied passages are looked for
    transcribed: bool = False  # some of their writings are transcripts

    @property
    def reference_writers(self) -> int:
        return self.corpus.writers - self.corpus.candidates

    @cached_property
    def enough_text(self) -> bool:
        return bool(self.corpus.known_words.min() >= FEWEST_KNOWN_WORDS)

    def with_same_writings(self, candidate: int) -> list[str]:
        """The names of all who have exactly this candidate's writings, their own included."""
        return sorted(self._names_by_writings[self.compared[candidate].texts])

    @cached_property
    def _names_by_writings(self) -> dict[tuple[str, ...], list[str]]:
        names = defaultdict(list)
        for writer in self.compared:
            names[writer.texts].append(writer.name)
        return names


def roster_of(material: Material, progress: Progress = silent) -> Roster:
    """Fold the writings, cut what is not scored, and leave out writers who cannot be compared."""
    writers = by_writer(material.known, stage(progress, 0, 0.4))
    writers += [Writings(name, (), (), ()) for name in material.emptied]
    names = {writer.name.casefold() for writer in writers}
    # A suspect among the reference writers would count as evidence against themselves.
    reference = [
        writer
        for writer in by_writer(material.reference, stage(progress, 0.4, 0.5))
        if writer.name.casefold() not in names
    ]
    _refuse_if_unusable(writers, reference)
    scored, stock = _scored_writings([*writers, *reference], stage(progress, 0.5, 0.8))
    words = {name: sum(writer.words) for name, writer in scored.items()}
    if not any(words[writer.name] for writer in writers):
        raise PenmarkError(
            "The known writings hold nothing but links, quotations and wording that recurs. Add"
            " others, or set aside any quotation marks that stand round a writer's own words."
        )

    # If nobody has enough text, they are all still ranked, though given no ratio.
    fewest = FEWEST_KNOWN_WORDS if any(words[w.name] >= FEWEST_KNOWN_WORDS for w in writers) else 1
    voters = [writer for writer in writers if words[writer.name] >= fewest][:_VOTERS]
    language = main_language([" ".join(_samples(writer)) for writer in voters])
    compared, left_out = [], []
    for done, writer in enumerate(writers):
        progress(0.8 + 0.2 * done / len(writers), "Checking languages")
        if not writer.texts:
            left_out.append((writer, "has no words of their own to analyse"))
        elif words[writer.name] < fewest:
            besides = " besides quotations, stock wording and links" * (sum(writer.words) >= fewest)
            left_out.append((writer, f"has fewer than {FEWEST_KNOWN_WORDS} known words{besides}"))
        elif _other_language(writer, language):
            left_out.append(
                (writer, f"does not write in the others' language ({name_of(language)})")
            )
        else:
            compared.append(writer)
    reference = [w for w in reference if words[w.name] and not _other_language(w, language)]
    corpus = assemble(
        [scored[w.name] for w in compared], [scored[w.name] for w in reference], language
    )
    transcribed = any(one.transcribed for one in (*material.known, *material.reference))
    sources = Sources.of(corpus.texts)
    return Roster(compared, left_out, corpus, frozenset(stock), sources, transcribed)


def scored_texts(texts: Sequence[str]) -> tuple[list[str], set[str]]:
    """One writer's folded texts as they are scored, and their stock wording.

    Long quotations are cut, or whoever quotes a writer would be taken for them. One that is never
    closed stays, since what follows such a mark is mostly the writer's own.
    """
    cuts, stock = stock_and_links(texts)
    return [
        without(text, [*own, *quotations(text, unclosed=False)])
        for text, own in zip(texts, cuts, strict=True)
    ], stock


def _scored_writings(
    writers: Sequence[Writings], progress: Progress
) -> tuple[dict[str, Writings], set[str]]:
    """Each writer's texts as they are scored, by name; and all the writers' stock wording."""
    scored, stock = {}, set()
    for done, writer in enumerate(writers):
        progress(done / len(writers), "Finding stock wording")
        texts, own = scored_texts(writer.texts)
        stock |= own
        changed = [text for text, whole in zip(texts, writer.texts, strict=True) if text != whole]
        words = dict(
            zip([*writer.texts, *changed], [*writer.words, *count_words(changed)], strict=True)
        )
        topics = dict(zip(texts, writer.topics, strict=True))
        kept = tuple(text for text in topics if words[text])
        scored[writer.name] = Writings(
            writer.name, kept, tuple(map(topics.get, kept)), tuple(words[text] for text in kept)
        )
    return scored, stock


def _samples(writer: Writings) -> list[str]:
    """A few stretches from all over the writer's texts."""
    text, length = " ".join(writer.texts), SAMPLE_CHARACTERS // _SAMPLES
    starts = range(0, max(len(text) - length, 1), max(len(text) // _SAMPLES, length))
    return [text[start : start + length] for start in starts]


def _other_language(writer: Writings, language: str) -> str | None:
    """The writer's language, if all their samples are in another than the case's.

    Someone who mixes languages can still be compared in the one that they share.
    """
    samples = _samples(writer)
    if all(other_language(sample, language) for sample in samples):
        return other_language(" ".join(samples), language)
    return None


def _refuse_if_unusable(writers: Sequence[Writings], reference: Sequence[Writings]) -> None:
    if not any(writer.texts for writer in writers):
        raise PenmarkError(
            "There are no known writings with words in them. Add some for each candidate."
        )
    known, others = (sum(sum(one.words) for one in own) for own in (writers, reference))
    words, at_once = known + others, known // blocks_needed(len(writers), known) + others
    if len(writers) > MOST_CANDIDATES or words > MOST_KNOWN_WORDS:
        raise PenmarkError(
            f"The case has {len(writers):,} candidates and {words:,} known and reference words. "
            f"The limits are {MOST_CANDIDATES:,} and {MOST_KNOWN_WORDS:,}. Withdraw candidates "
            "who can be ruled out on other grounds, or the oldest writings of those who have most."
        )
    if at_once > MOST_BLOCK_WORDS:
        raise PenmarkError(
            f"{at_once:,} of the case's known and reference words would be fitted together, "
            f"and the limit is {MOST_BLOCK_WORDS:,}. Withdraw reference writings, or the oldest "
            "writings of those who have most."
        )
