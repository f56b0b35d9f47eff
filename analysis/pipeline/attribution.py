"""Attribution from end to end: material in, a frozen `Analysis` out."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from analysis.background.model import SHIPPED, current, load
from analysis.calibration import coefficients
from analysis.calibration.validation import FEWEST_TRIALS
from analysis.corpus.candidates import roster_of
from analysis.corpus.material import Document, Material
from analysis.corpus.questioned import Question, question, questions
from analysis.errors import PenmarkError
from analysis.methods.default.method import background_for
from analysis.methods.registry import method_named
from analysis.pipeline.case_model import CaseModel
from analysis.record import Analysis, Evidence, Result, Writer
from analysis.runtime.fit_cache import HERE, FitCache
from analysis.runtime.progress import Progress, shared_out, silent, stage
from analysis.runtime.threads import in_threads, plain_algebra
from analysis.text.folding import AS_TYPED, View, fold
from analysis.text.language import identifier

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
    attributor = Attributor(material, method, stage(progress, 0, 0.05))
    return attributor.analyse(
        material.questioned, keep=keep, evidence=evidence, progress=stage(progress, 0.05, 1)
    )


class Attributor:
    """Fits the known writings when first asked, and then answers any number of questions."""

    def __init__(
        self, material: Material, method: str = "default", progress: Progress = silent
    ) -> None:
        self._method = method_named(method)
        models: list[Callable[[], object]] = [current, identifier]
        list(in_threads(lambda unpack: unpack(), models))  # both models unpack at once
        with plain_algebra():
            self._roster = roster_of(material, progress)
        self._hearings: dict[View, CaseModel] = {}
        self._answered: dict[tuple[Question, int], Result] = {}

    def analyse(
        self,
        questioned: Sequence[Document],
        *,
        keep: int = 100,
        evidence: bool = True,
        progress: Progress = silent,
        fit_cache: FitCache = HERE,
    ) -> Analysis:
        texts, accounts = questions(questioned)
        asked = [*texts, *accounts]
        counted = Counter(question.view for question in asked)
        views = sorted(counted, key=lambda view: (counted[view], view), reverse=True)
        explained = int(np.clip(_EXPLAINED // len(texts), *_EXPLAINED_EACH)) if evidence else 0
        # No result depends on the other texts, so the last analysis's still hold.
        results = {one: self._answered.get((one, keep)) for one in asked}
        wanted = min(explained, len(self._roster.compared))
        answered = {
            one: replace(result, evidence=result.evidence[:explained])
            for one, result in results.items()
            if result and (not one.typed or len(result.evidence) >= wanted)
        }
        for view, step in shared_out(
            views, progress, [4 if view == AS_TYPED else 1 for view in views]
        ):
            new = [one for one in results if one.view == view and one not in answered]
            with plain_algebra():
                hearing = self._hearing(view, stage(step, 0, 0.7), fit_cache)
                judged = hearing.results(new, keep, explained, stage(step, 0.7, 1))
                answered.update(zip(new, judged, strict=True))
        self._answered = {(one, keep): result for one, result in answered.items()}
        # The record holds the validation of one view only.
        ordered = tuple(
            answered[one] if one.view == views[0] else replace(answered[one], validated_at=None)
            for one in asked
        )
        return self._record(self._hearings[views[0]], ordered[: len(texts)], ordered[len(texts) :])

    def explain(
        self, text: str, author: str, progress: Progress = silent, fit_cache: FitCache = HERE
    ) -> Evidence:
        names = [writer.name for writer in self._roster.compared]
        asked = question("", {0: fold(text)}, text)
        if author not in names or not asked.words:
            why = next(
                (why for writer, why in self._roster.left_out if writer.name == author), None
            )
            raise PenmarkError(
                f"{author} {why}, and was not compared."
                if why
                else f"There is no evidence on {author} in this text."
            )
        with plain_algebra():
            return self._hearing(asked.view, progress, fit_cache).explain(
                asked, names.index(author)
            )

    def _hearing(self, view: View, progress: Progress, fit_cache: FitCache) -> CaseModel:
        if view not in self._hearings:
            own = fit_cache.on(self._roster.corpus).within(repr(view))
            self._hearings[view] = CaseModel(self._method, self._roster, view, progress, own)
        return self._hearings[view]

    def _record(
        self, hearing: CaseModel, texts: tuple[Result, ...], accounts: tuple[Result, ...]
    ) -> Analysis:
        roster, rule = self._roster, hearing.rule
        writers = sorted(
            [*roster.compared, *(writer for writer, _ in roster.left_out)],
            key=lambda writer: writer.name.casefold(),
        )
        return Analysis(
            method=self._method.name,
            description=self._method.description,
            model=f"background {current().digest[:16]}, calibration {coefficients.digest()[:16]}",
            language=roster.corpus.language,
            writers=tuple(
                Writer(writer.name, len(writer.texts), sum(writer.words)) for writer in writers
            ),
            reference_writers=roster.reference_writers,
            population=self._population(),
            rule=str(rule),
            threshold=rule.threshold,
            lower_bound=rule.lower_bound,
            upper_bound=rule.upper_bound,
            texts=texts,
            accounts=accounts,
            validation=hearing.validation,
            benchmarks=coefficients.benchmarks(self._method.name)
            if current() is load(SHIPPED)
            else (),
            not_validated=None if hearing.validation else self._why_not_validated(),
        )

    def _population(self) -> str:
        roster, groups = self._roster, []
        if count := roster.reference_writers:
            groups.append(
                f"the case's {count:,} reference writers"
                if count > 1
                else "the case's reference writer"
            )
        if roster.corpus.candidates > 1:
            groups.append("the other candidates")
        if background := background_for(roster.corpus):
            groups.append(f"a background population of {background.writers:,} writers")
        return (
            " and ".join([", ".join(groups[:-1]), groups[-1]] if len(groups) > 2 else groups)
            or "nobody that the case holds"
        )

    def _why_not_validated(self) -> str:
        if self._roster.corpus.writers == 1:
            return "With one candidate and no reference writers, there is nobody else to try."
        return f"There are too few known documents to hold out {FEWEST_TRIALS} pieces for trials."
