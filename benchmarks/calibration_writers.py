"""The writers that mock cases are made of. The background model has seen none of them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from suite_files import cases_in, reference_in, suite_in

from analysis.background.training.build import SET_APART, set_apart
from forensics_app.verbs.background import read_population, read_texts

POPULATION = "population"
FEWEST_WORDS, FEWEST_WRITERS = 500, 8


@dataclass(frozen=True)
class Writer:
    """One writer from whom mock cases are drawn, with their corpus and kind of writing."""

    name: str
    corpus: str  # what is left out together, when a fit is judged
    kind: str
    topic: str | None
    texts: tuple[str, ...]  # earliest first


def population_writers(corpora: Sequence[Path]) -> list[Writer]:
    kinds, members = read_population(corpora)
    chosen = [(number, members[number]) for number in sorted(set_apart(members, kinds))]
    return [
        Writer(str(number), POPULATION, kinds[one.kind], one.topic, tuple(map(_typed, one.texts)))
        for number, one in chosen
    ]


def machine_prose(corpus: Path) -> list[str]:
    return [_typed(text) for text in read_texts(corpus)[::SET_APART]]


def suite_writers(suites: Path) -> list[Writer]:
    """Kinds of writing that the background lacks, and bloggers who wrote much."""
    found = []
    for suite, kind in (
        ("suspects-review", "film reviews"),
        ("suspects-mail", "work mail"),
        ("news", "news"),
        ("crowd", "long blogs"),
    ):
        file = suite_in(suites, suite)
        documents = [
            one for case in cases_in(file).values() for one in case.known + case.questioned
        ]
        found += _writers(documents + reference_in(file), suite, kind)
    by_kind = defaultdict(list)
    for name, case in cases_in(suite_in(suites, "cross-genre")).items():
        by_kind[name.partition("-to-")[0]] += case.known
    for kind, documents in by_kind.items():
        if len(writers := _writers(documents, "cross-genre", f"study: {kind}")) >= FEWEST_WRITERS:
            found += writers
    return found


def _writers(documents, corpus, kind):
    texts = defaultdict(dict)
    for document in documents:
        texts[document.author][document.text] = None
    return [
        Writer(name, corpus, kind, None, tuple(own))
        for name, own in sorted(texts.items())
        if len(own) > 1 and sum(len(text.split()) for text in own) >= FEWEST_WORDS
    ]


def _typed(folded):
    """Folding would take a lone line end for wrapping."""
    return folded.replace("\n", "\n\n")
