"""Attribution from end to end: material in, a frozen `Analysis` out."""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from functools import cache, partial
from hashlib import sha256

import numpy as np

from analysis.background.model import current
from analysis.corpus.candidates import Roster, roster_of
from analysis.corpus.material import Document, Material
from analysis.corpus.questioned import Question, Screen
from analysis.decision.obstacles import in_text
from analysis.decision.trial_check import checked
from analysis.errors import PenmarkError
from analysis.evidence.archive import IndexedWritings
from analysis.evidence.habits import spelling
from analysis.methods.default.method import Default
from analysis.methods.protocol import Method
from analysis.methods.registry import method_named, system_for
from analysis.pipeline import comparability as holdings
from analysis.pipeline.case_data import CaseData
from analysis.pipeline.case_model import Answer, CaseModel
from analysis.pipeline.recording import record
from analysis.record import Analysis, Comparability, Evidence, Holding, Result, Validation
from analysis.runtime.fit_cache import NO_CACHE, FitCache, fit_digest
from analysis.runtime.progress import Progress, silent, stage, with_progress
from analysis.runtime.threads import in_background, single_threaded_blas
from analysis.text.folding import AS_TYPED, View

_DEFAULT = Default()
_EXPLAINED = 60  # pairs of a text and a leading candidate whose evidence is stored...
_EXPLAINED_EACH = (1, 5)  # ...within these limits for one text


def attribute(
    material: Material,
    method: str = "default",
    *,
    keep: int = 100,
    evidence: bool = True,
    progress: Progress = silent,
) -> Analysis:
    """Fit the known writings, and judge every questioned text and account."""
    attributor = Attributor(material, method, stage(progress, 0, 0.05))
    return attributor.analyse(
        material.questioned, keep=keep, evidence=evidence, progress=stage(progress, 0.05, 1)
    )


class Attributor:
    """Fits the known writings when first asked, and then answers any number of questions."""

    def __init__(
        self,
        material: Material,
        method: str = "default",
        progress: Progress = silent,
        fit_cache: FitCache = NO_CACHE,
    ) -> None:
        self._method, self._material = method_named(method), material
        in_background(current)
        self._digest = cache(partial(fit_digest, material))
        with single_threaded_blas():
            self._roster = self._own(fit_cache, "roster").cached(
                Roster, lambda: roster_of(material, progress)
            )
        self._screen = Screen(self._roster)
        self._writings = IndexedWritings(material)
        self._data: dict[View, CaseData] = {}
        self._models: dict[str, dict[View, CaseModel]] = {_DEFAULT.name: {}}  # by method
        self._answered: dict[bytes, Answer] = {}
        self._batches = 0  # of kept answers that have been read

    def with_method(self, method: str) -> "Attributor":
        """Another method on the same writings, which are prepared and checked only once."""
        other = copy(self)
        other._method, other._answered, other._batches = method_named(method), {}, 0
        other._models = {_DEFAULT.name: self._models[_DEFAULT.name]}
        return other

    def analyse(
        self,
        questioned: Sequence[Document],
        *,
        keep: int = 100,
        evidence: bool = True,
        progress: Progress = silent,
        fit_cache: FitCache = NO_CACHE,
    ) -> Analysis:
        """Judge these texts and their accounts, with `keep` candidates in each ranking."""
        if evidence:
            spelling.start_reading()
        texts, accounts = self._screen.questions(questioned)
        asked = [*texts, *accounts]
        explained = int(np.clip(_EXPLAINED // len(texts), *_EXPLAINED_EACH)) if evidence else 0
        # The record holds one view's trials. Another's are run only to check a name.
        view = _views(asked)[0]
        validation = self._validation(self._method, view, stage(progress, 0, 0.65), fit_cache)
        answers = self._remembered(asked, keep, explained, stage(progress, 0.65, 0.97), fit_cache)
        results, checking = [], stage(progress, 0.97, 0.97)
        for question, result in zip(asked, (answer.result for answer in answers), strict=True):
            if question.view == view or result.author:
                own = self._validation(self._method, question.view, checking, fit_cache)
                trials = _nearest(own, result)
                result = checked(question, result, trials)
                if trials and question.view == view:
                    result = replace(result, validated_at=trials.words)
            # Another method's name rests on the default's ratios too, so those must be trusted.
            if result.author:
                own = self._validation(_DEFAULT, question.view, checking, fit_cache)
                trials = _nearest(own, result)
                result = checked(question, result, trials, "the default method's ratios")
            results.append(result)
        held = [answer.holding for answer in answers]
        return record(
            self._method,
            self._models[self._method.name][view],
            results[: len(texts)],
            results[len(texts) :],
            validation,
            self._comparability(questioned, asked, held, fit_cache),
        )

    def judge(
        self, asked: Sequence[Sequence[str | Document]], keep: int, progress: Progress
    ) -> list[Result]:
        """Give findings without trials or evidence. Each of `asked` is one account's texts."""
        answers = self._answers(self._screen.asked(asked), keep, 0, progress, NO_CACHE)
        return [answer.result for answer in answers]

    def comparability(
        self,
        questioned: Sequence[Document],
        progress: Progress = silent,
        fit_cache: FitCache = NO_CACHE,
    ) -> Comparability:
        """Say how fairly the writings can be compared, without scoring or giving any finding."""
        texts, accounts = self._screen.questions(questioned) if questioned else ([], [])
        asked = [*texts, *accounts]
        held: dict[Question, Holding] = {}
        with single_threaded_blas():
            for view, step in with_progress(_views(asked), progress):
                data = self._case_data(view, fit_cache)
                notes = data.counted(own := [one for one in asked if one.view == view])
                mismatch = data.mismatch(notes, progress=step)
                obstacles = [in_text(one, data.corpus.language) for one in own]
                found = holdings.text_holdings(
                    self._roster, own, obstacles, mismatch, data.kinds(notes)
                )
                held.update(zip(own, found, strict=True))
        return self._comparability(questioned, asked, [held[one] for one in asked], fit_cache)

    def explain(
        self,
        text: str | Sequence[Document],
        author: str,
        progress: Progress = silent,
        fit_cache: FitCache = NO_CACHE,
    ) -> Evidence:
        """The evidence on one candidate, in a bare text, one document or all of an account's."""
        names = [writer.name for writer in self._roster.compared]
        documents = [Document(0, "", text)] if isinstance(text, str) else text
        texts, accounts = self._screen.questions(documents)
        asked = accounts[0] if len(texts) > 1 else texts[0]
        if author not in names or not asked.words:
            why = next((why for one, why in self._roster.left_out if one.name == author), None)
            raise PenmarkError(
                f"{author} {why}, and was not compared."
                if why
                else f"There is no evidence on {author} in this text."
            )
        with single_threaded_blas():
            model = self._model(self._method, asked.view, stage(progress, 0, 0.3), fit_cache)
            return model.explain(asked, names.index(author), stage(progress, 0.3, 1))

    def _validation(
        self, method: Method, view: View, progress: Progress, fit_cache: FitCache
    ) -> tuple[Validation, ...]:
        with single_threaded_blas():
            model = self._model(method, view, stage(progress, 0, 0.15), fit_cache)
            trials = self._own(fit_cache, f"{method.name} {view!r} trials")
            return model.validation(stage(progress, 0.15, 1), trials)

    def _remembered(
        self,
        asked: Sequence[Question],
        keep: int,
        explained: int,
        progress: Progress,
        fit_cache: FitCache,
    ) -> list[Answer]:
        """Answer only the questions that are new. No answer depends on the other texts."""
        kept = self._own(fit_cache, f"{self._method.name} answers")
        # Each analysis keeps its new answers beside the last, since replacing a part is slow.
        while earlier := kept.within(str(self._batches)).kept(dict[bytes, Answer]):
            self._answered, self._batches = self._answered | earlier, self._batches + 1
        names = [sha256(repr((question, keep)).encode()).digest() for question in asked]
        wanted = min(explained, len(self._roster.compared))
        answered = {
            name: replace(answer, result=replace(answer.result, evidence=evidence[:explained]))
            for name, question in zip(names, asked, strict=True)
            if (answer := self._answered.get(name))
            and (len(evidence := answer.result.evidence) >= wanted or not question.words)
        }
        new = {name: one for name, one in zip(names, asked, strict=True) if name not in answered}
        found = self._answers(list(new.values()), keep, explained, progress, fit_cache)
        if batch := dict(zip(new, found, strict=True)):
            kept.within(str(self._batches)).keep(batch)
        self._answered = answered | batch
        return [self._answered[name] for name in names]

    def _answers(
        self,
        asked: Sequence[Question],
        keep: int,
        explained: int,
        progress: Progress,
        fit_cache: FitCache,
    ) -> list[Answer]:
        views = _views(asked)
        answered: dict[int, Answer] = {}
        sizes = [4 if view == AS_TYPED else 1 for view in views]
        for view, step in with_progress(views, progress, sizes):
            rows = [row for row, one in enumerate(asked) if one.view == view]
            with single_threaded_blas():
                model = self._model(self._method, view, stage(step, 0, 0.1), fit_cache)
                own = [asked[row] for row in rows]
                found = model.answers(own, keep, explained, stage(step, 0.1, 1))
                answered.update(zip(rows, found, strict=True))
        return [answered[row] for row in range(len(asked))]

    def _case_data(self, view: View, fit_cache: FitCache) -> CaseData:
        if view not in self._data:
            self._data[view] = CaseData(self._roster, self._screen, view)
        self._data[view].use_cache(self._own(fit_cache, "blocks"))
        return self._data[view]

    def _model(
        self, method: Method, view: View, progress: Progress, fit_cache: FitCache
    ) -> CaseModel:
        data, models = self._case_data(view, fit_cache), self._models.setdefault(method.name, {})
        if view not in models:
            system = system_for(method.name)(method, data, progress)
            models[view] = CaseModel(data, system, self._writings)
        return models[view]

    def _own(self, fit_cache: FitCache, part: str) -> FitCache:
        return fit_cache.on(self._digest() if fit_cache.store else None).within(part)

    def _comparability(
        self,
        questioned: Sequence[Document],
        asked: Sequence[Question],
        held: Sequence[Holding],
        fit_cache: FitCache,
    ) -> Comparability:
        by_key = {document.key: document for document in questioned}
        dated = [
            holdings.dated(holding, [by_key[key] for key in question.keys])
            for question, holding in zip(asked, held, strict=True)
        ]
        with single_threaded_blas():
            data = self._case_data((_views(asked) or [AS_TYPED])[0], fit_cache)
            candidates = holdings.candidate_holdings(data, self._material.known)
        return holdings.comparability(self._roster, candidates, dated)


def _views(asked: Sequence[Question]) -> list[View]:
    """The views in which these questions are compared, the commonest first."""
    counted = Counter(question.view for question in asked)
    return sorted(counted, key=lambda view: (counted[view], view), reverse=True)


def _nearest(validation: Sequence[Validation], result: Result) -> Validation | None:
    """The trials whose length is most like the text's, if it has a ratio."""
    if result.candidates[0].log10_lr is None:
        return None
    return min(validation, key=lambda one: abs(np.log(one.words / result.words)), default=None)
