"""What the calibration is fitted on: cases of many shapes, cut from suites, and their scores."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from suite_files import cases_in, reference_in

from analysis.arrays import Bools, Floats
from analysis.calibration.score_to_llr import Circumstances, Scored
from analysis.calibration.trials import Fold
from analysis.corpus.candidates import roster_of
from analysis.corpus.material import Document, Material
from analysis.corpus.questioned import question
from analysis.methods.default.method import Default
from analysis.pipeline.lr_system import CaseData, LRSystem
from analysis.runtime.progress import silent
from analysis.text.folding import AS_TYPED, View, fold

WHOLE, CUT, ACCOUNT = range(3)


@dataclass(frozen=True)
class Shape:
    name: str
    material: Material
    background: bool = True
    view: View = AS_TYPED


@dataclass(frozen=True)
class Observed:
    suite: str
    shape: str
    circumstances: Circumstances
    folds: Sequence[Fold]
    tried: dict[str, Sequence[Floats]]  # by method: default and masked
    scored: dict[str, Scored]
    truth: Bools
    forms: np.ndarray  # WHOLE, CUT or ACCOUNT
    register: Floats


def shapes(suite: Path) -> Iterator[Shape]:
    chance = random.Random(suite.name)
    cases, reference = cases_in(suite), reference_in(suite)
    for number, case in enumerate(cases):
        yield from (
            _small(case, number, reference, chance) if len(cases) > 1 else _large(case, chance)
        )


def _small(
    case: Material, number: int, reference: Sequence[Document], chance: random.Random
) -> Iterator[Shape]:
    authors = _authors(case.known)
    yield Shape("as given", case)
    for author in chance.sample(authors, 2):
        yield Shape("one candidate", _trimmed(case, {author: chance.choice([300, 700, 2000])}))
    yield Shape("two candidates", _trimmed(case, dict.fromkeys(authors[:2], 2000)), number % 4 > 0)
    amounts = {a: 300 if number % 2 else chance.choice([150, 300, 600, 2000]) for a in authors}
    yield Shape("little known", _trimmed(case, amounts), number % 4 > 0)
    if number % 2:
        amounts = {author: chance.choice([800, 2000]) for author in authors}
        yield Shape("no background", _trimmed(case, amounts), background=False)
    else:
        yield Shape("stripped", case, view=View(False, False))
    if reference and number % 2:
        some = _by(reference, chance.sample(_authors(reference), 25))
        known = case.known if number % 4 == 1 else _by(case.known, authors[:1])
        yield Shape("reference", Material(known, case.questioned, some), number > 3)


def _large(case: Material, chance: random.Random) -> Iterator[Shape]:
    authors, writers = _authors(case.known), _authors(case.questioned)
    # Where every note's writer is a candidate, some are taken out to make outsiders.
    kept = authors if len(writers) > len(authors) else chance.sample(authors, len(authors) * 4 // 5)
    yield Shape("as given", replace(case, known=_by(case.known, kept)))
    for size in 1, 1, 1, 1, 2, 2, 5, 5, 5, 5, 5, 5, 5, 5, 20, 20, 40:
        inside = chance.sample(authors, size)
        outside = chance.sample(
            [writer for writer in writers if writer not in inside], max(size, 3)
        )
        material = Material(_by(case.known, inside), _by(case.questioned, inside + outside))
        yield Shape(
            "fewer candidates", material, size == 1 or (size < 40 and chance.random() > 0.2)
        )


def observe(suite: str, shape: Shape) -> Observed:
    roster = roster_of(shape.material)
    corpus = roster.corpus if shape.background else replace(roster.corpus, language="und")
    ground, notes = CaseData.of(corpus, shape.view), shape.material.questioned
    by_writer = defaultdict(list)
    for note in notes:
        by_writer[note.author].append(note.text)
    posed = [(note.author, WHOLE, [note.text]) for note in notes]
    posed += [
        (note.author, CUT, [_cut(note.text, 25 * (1 + at % 2))]) for at, note in enumerate(notes)
    ]
    posed += [(author, ACCOUNT, texts) for author, texts in by_writer.items() if len(texts) > 1]
    asked = [question("", dict(enumerate(map(fold, texts))), None) for _, _, texts in posed]
    asked = [
        replace(one, folded=fold(one.folded, shape.view)) if shape.view != AS_TYPED else one
        for one in asked
    ]
    judges = {
        method.name: LRSystem(method, ground, silent)
        for method in (Default(), Default(masked=True))
    }
    return Observed(
        suite,
        shape.name,
        ground.circumstances,
        [replace(one, texts=()) for one in ground.folds],
        {name: judge.tried for name, judge in judges.items()},
        {name: judge.score(asked, silent) for name, judge in judges.items()},
        np.array([[writer.name == author for writer in roster.compared] for author, _, _ in posed]),
        np.array([form for _, form, _ in posed]),
        ground.register.weights([one.folded for one in asked]),
    )


def _authors(documents: Sequence[Document]) -> list[str]:
    return sorted({document.author for document in documents})


def _by(documents: Sequence[Document], authors: Sequence[str]) -> tuple[Document, ...]:
    return tuple(document for document in documents if document.author in authors)


def _cut(text: str, words: int) -> str:
    return "".join(re.findall(r"\S+\s*", text)[:words])


def _trimmed(case: Material, amounts: dict[str, int]) -> Material:
    left, known = Counter(amounts), []
    for document in case.known:
        if left[document.author] > 20:
            known.append(replace(document, text=_cut(document.text, left[document.author])))
            left[document.author] -= len(known[-1].text.split())
    return replace(case, known=tuple(known))
