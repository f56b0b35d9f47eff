"""Who can be compared, and in which language."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from analysis.corpus.material import Material
from analysis.corpus.writings import Corpus, Writings, assemble, by_writer
from analysis.errors import PenmarkError
from analysis.runtime.progress import Progress, silent, stage
from analysis.text.language import SAMPLE_CHARACTERS, main_language, name_of, other_language

FEWEST_KNOWN_WORDS = 100
_SAMPLES, _VOTERS = 4, 200
MOST_CANDIDATES = 10_000
MOST_KNOWN_WORDS = 25_000_000


@dataclass(frozen=True)
class Roster:
    compared: Sequence[Writings]  # in the corpus's order
    left_out: Sequence[tuple[Writings, str]]  # with the reason
    corpus: Corpus

    @property
    def reference_writers(self) -> int:
        return self.corpus.writers - self.corpus.candidates

    @cached_property
    def enough_text(self) -> bool:
        return all(sum(writer.words) >= FEWEST_KNOWN_WORDS for writer in self.compared)

    def with_same_writings(self, candidate: int) -> list[str]:
        """The names of all who have exactly this candidate's writings, their own included."""
        texts = self.compared[candidate].texts
        return sorted(writer.name for writer in self.compared if writer.texts == texts)


def roster_of(material: Material, progress: Progress = silent) -> Roster:
    writers = by_writer(material.known, stage(progress, 0, 0.6))
    writers += [Writings(name, (), (), ()) for name in material.emptied]
    names = {writer.name.casefold() for writer in writers}
    # A suspect among the reference writers would count as evidence against themselves.
    reference = [
        writer
        for writer in by_writer(material.reference, stage(progress, 0.6, 0.7))
        if writer.name.casefold() not in names
    ]
    _refuse_if_unusable(writers, reference)

    # If nobody has enough text, they are all still ranked, though given no ratio.
    fewest = FEWEST_KNOWN_WORDS if any(sum(w.words) >= FEWEST_KNOWN_WORDS for w in writers) else 1
    voters = [writer for writer in writers if sum(writer.words) >= fewest][:_VOTERS]
    language = main_language([" ".join(_samples(writer)) for writer in voters])
    compared, left_out = [], []
    for done, writer in enumerate(writers):
        progress(0.7 + 0.3 * done / len(writers), "Checking languages")
        if not writer.texts:
            left_out.append((writer, "has no words of their own to analyse"))
        elif sum(writer.words) < fewest:
            left_out.append((writer, f"has fewer than {FEWEST_KNOWN_WORDS} known words"))
        elif _other_language(writer, language):
            left_out.append(
                (writer, f"does not write in the others' language ({name_of(language)})")
            )
        else:
            compared.append(writer)
    reference = [w for w in reference if w.texts and not _other_language(w, language)]
    return Roster(compared, left_out, assemble(compared, reference, language))


def _samples(writer: Writings) -> list[str]:
    """A few stretches from all over the writer's texts."""
    text, length = " ".join(writer.texts), SAMPLE_CHARACTERS // _SAMPLES
    starts = range(0, max(len(text) - length, 1), max(len(text) // _SAMPLES, length))
    return [text[start : start + length] for start in starts]


def _other_language(writer: Writings, language: str) -> str | None:
    """Someone who mixes languages can still be compared in the one that they share."""
    samples = _samples(writer)
    if all(other_language(sample, language) for sample in samples):
        return other_language(" ".join(samples), language)
    return None


def _refuse_if_unusable(writers: Sequence[Writings], reference: Sequence[Writings]) -> None:
    if not any(writer.texts for writer in writers):
        raise PenmarkError(
            "There are no known writings with words in them. Add some for each candidate."
        )
    words = sum(sum(writer.words) for writer in (*writers, *reference))
    if len(writers) > MOST_CANDIDATES or words > MOST_KNOWN_WORDS:
        raise PenmarkError(
            f"The case has {len(writers):,} candidates and {words:,} known and reference words. "
            f"The limits are {MOST_CANDIDATES:,} and {MOST_KNOWN_WORDS:,}. Withdraw candidates "
            "who can be ruled out on other grounds, or the oldest writings of those who have most."
        )
