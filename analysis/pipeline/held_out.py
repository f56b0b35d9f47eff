"""Judge known writings as if they were questioned, each by a fit that leaves its fold out."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from analysis.arrays import Bools, Floats
from analysis.corpus.candidates import Roster, roster_of, scored_texts
from analysis.corpus.limits import FEWEST_KNOWN_WORDS
from analysis.corpus.material import Document, Material
from analysis.corpus.questioned import Question, Screen
from analysis.corpus.writings import FOLDS
from analysis.decision.obstacles import in_text
from analysis.methods.default.method import Default
from analysis.pipeline.block_model import Refit
from analysis.pipeline.case_data import CaseData
from analysis.pipeline.fitted_system import FittedSystem
from analysis.runtime.progress import Progress, silent, stage, with_progress
from analysis.runtime.threads import single_threaded_blas
from analysis.text.folding import View


@dataclass(frozen=True)
class HeldOut:
    """One known writing's log10 ratios, by the default method, for each of `candidates`."""

    document: Document
    words: int  # that were scored
    candidates: Sequence[str]
    scores: Floats  # before they are bounded
    log10_lr: Floats


@dataclass(frozen=True)
class _Fold:
    kept: Bools  # one for each document of the roster's corpus
    documents: list[Document]
    questions: list[Question]


def held_out(
    material: Material, documents: Sequence[Document], progress: Progress
) -> Iterator[HeldOut]:
    """Judge each of these known writings that can be given a ratio.

    The n-grams are counted, and the pieces compared, once for all the folds.
    """
    roster = roster_of(material, stage(progress, 0, 0.1))
    screen = Screen(roster)
    by_view: dict[View, list[_Fold]] = defaultdict(list)
    for kept, held in _folds(roster, documents):
        own: dict[View, _Fold] = {}
        for document, question in zip(
            held, screen.asked([[one] for one in held], kept), strict=True
        ):
            if not in_text(question, roster.corpus.language):
                fold = own.setdefault(question.view, _Fold(kept, [], []))
                fold.documents.append(document)
                fold.questions.append(question)
        for view, fold in own.items():
            by_view[view].append(fold)
    for view, step in with_progress(sorted(by_view), stage(progress, 0.1, 1)):
        with single_threaded_blas():
            found = list(_judged(CaseData(roster, screen, view), by_view[view], step))
        yield from found


def _folds(roster: Roster, documents: Sequence[Document]) -> Iterator[tuple[Bools, list[Document]]]:
    """Each fold's kept documents, and its writings. A writer always keeps 100 words or more."""
    corpus, authors = roster.corpus, {document.author for document in documents}
    rows = {pair: row for row, pair in enumerate(zip(corpus.writer_of, corpus.texts, strict=True))}
    row_of = {
        (writer.name, whole): rows.get((number, scored))
        for number, writer in enumerate(roster.compared)
        if writer.name in authors
        for whole, scored in zip(writer.texts, scored_texts(writer.texts)[0], strict=True)
    }
    placed = [
        (document, row)
        for document in documents
        if (row := row_of.get((document.author or "", document.folded))) is not None
    ]
    chosen = np.isin(corpus.writer_of, corpus.writer_of[[row for _, row in placed]])
    for fold in range(FOLDS):
        held = chosen & (corpus.fold_of == fold)
        left = np.bincount(corpus.writer_of, corpus.words * ~held)
        held &= left[corpus.writer_of] >= FEWEST_KNOWN_WORDS
        if own := [document for document, row in placed if held[row]]:
            yield ~held, own


def _judged(data: CaseData, folds: Sequence[_Fold], progress: Progress) -> Iterator[HeldOut]:
    system, used = FittedSystem(Default(), data, silent), data.roster.corpus.used_in(data.view)
    if not system.usable:
        return
    folds = [fold for fold in folds if len(data.corpus.candidates_in(fold.kept[used]))]
    refits = [Refit(fold.kept[used], fold.questions) for fold in folds]
    for fold, refit, ratios in zip(folds, refits, system.refitted(refits, progress), strict=True):
        names = [data.roster.compared[one].name for one in data.corpus.candidates_in(refit.kept)]
        rounded = ratios.log10.astype(float).round(3)
        for document, question, scores in zip(fold.documents, fold.questions, rounded, strict=True):
            if document.author in names:
                yield HeldOut(document, question.words, names, scores, system.rule.bound(scores))
