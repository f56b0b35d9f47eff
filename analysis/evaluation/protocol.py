"""An evaluation from end to end. Held-out texts are judged as a case's questioned texts are."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from analysis.arrays import Ints
from analysis.calibration.metrics import cllr
from analysis.calibration.trials import LENGTHS
from analysis.calibration.validation import FEWEST_TRIALS, Outcomes, rate, summary
from analysis.corpus.limits import FEWEST_KNOWN_WORDS
from analysis.corpus.material import Document
from analysis.corpus.questioned import FEWEST_WORDS
from analysis.corpus.writings import by_writer
from analysis.decision.rule import Rule, Verdict
from analysis.errors import PenmarkError
from analysis.evaluation import metrics, split
from analysis.evaluation.record import AtLength, Evaluation, Verification
from analysis.evaluation.split import Split
from analysis.evaluation.topics import by_topic
from analysis.features.words import words_of
from analysis.methods.registry import method_named
from analysis.pipeline.answers import Answers, answers
from analysis.pipeline.attribution import Attributor
from analysis.record import Rate, Validation
from analysis.runtime.progress import Progress, silent, stage
from analysis.text.tokens import count_words

_FEWEST_FOR_HALVES = 4
_VERDICTS = {"supports": Verdict.SUPPORTS, "none": Verdict.NONE}


def evaluate(
    documents: Sequence[Document], method: str = "default", progress: Progress = silent
) -> Evaluation:
    """Measure a method on documents with known authors, as docs/evaluation.md describes."""
    settings = method_named(method)
    progress(0, "Holding out texts")
    everyone = by_writer(document for document in documents if document.author)
    authors = split.splits(everyone)
    if len(authors) < 2:
        raise PenmarkError(
            f"An evaluation needs two authors who each have a text of {FEWEST_WORDS} words to hold"
            f" out and {FEWEST_KNOWN_WORDS} words besides; {len(authors)} of {len(everyone)} do."
            " Add writings, and label them with an author column or a folder for each author."
        )
    names = [author.name for author in authors]
    texts, writers = split.flattened([author.held_out for author in authors])
    attributor = Attributor(split.material(authors), method)
    given = answers(attributor, texts, names, stage(progress, 0, 0.35))
    accounts = [author.held_out for author in authors]
    joined = answers(attributor, accounts, names, stage(progress, 0.35, 0.4)).scores
    by_length = tuple(_by_length(attributor, texts, writers, names, stage(progress, 0.4, 0.5)))
    del attributor  # the fits that follow need the memory
    open_set, outsider_named = _open_set(authors, method, stage(progress, 0.5, 0.8))
    tests = [
        metrics.balanced_test(ratios[writers == writer], ratios[writers != writer], writer)
        for writer, ratios in enumerate(given.log10_lr.T)
    ]
    return Evaluation(
        settings.name,
        settings.description,
        len(authors),
        tuple(sorted({writer.name for writer in everyone} - set(names))),
        sum(len(author.fitted) for author in authors),
        len(texts),
        _overall(given, writers, int(np.median(count_words(texts))), outsider_named),
        (*open_set, metrics.verification("NRS", tests)),
        metrics.by_candidates(given.scores, writers, joined),
        by_length,
        by_topic(everyone, method, stage(progress, 0.8, 1)),
    )


def _cllr(given: Answers, writers: Ints) -> float:
    """A ratio that was not given counts as 1."""
    same = writers[:, None] == np.arange(given.scores.shape[1])
    return round(cllr(np.nan_to_num(given.log10_lr), same), 3)


def _overall(given: Answers, writers: Ints, words: int, outsider_named: Rate | None) -> Validation:
    """The held-out texts' error rates, summarised as a case's own trials are."""
    ratios = np.nan_to_num(given.log10_lr)
    outcomes = Outcomes(
        np.full(len(writers), words),
        writers,
        np.ones(len(writers), bool),
        metrics.ranks(given.scores, writers),
        np.array([_VERDICTS.get(finding, Verdict.TOO_WEAK) for finding in given.findings]),
        ratios,
    )
    rule = Rule(ratios.shape[1], float(ratios.min()), float(ratios.max()))
    return replace(summary(outcomes, rule), outsider_named=outsider_named)


def _by_length(
    attributor: Attributor, texts: list[str], writers: Ints, names: list[str], progress: Progress
) -> Iterator[AtLength]:
    """The results at each length, on the texts that are long enough, cut to their first words."""
    starts = [np.append(words_of([text]).starts, len(text)) for text in texts]
    for done, length in enumerate(LENGTHS):
        rows = [row for row in range(len(texts)) if len(starts[row]) > length]
        if len(rows) < FEWEST_TRIALS:
            return
        cut = [texts[row][: starts[row][length]] for row in rows]
        step = stage(progress, done / len(LENGTHS), (done + 1) / len(LENGTHS))
        given, truth = answers(attributor, cut, names, step), writers[rows]
        first = metrics.ranks(given.scores, truth) == 1
        yield AtLength(length, rate(first, truth), _cllr(given, truth))


def _open_set(
    authors: list[Split], method: str, progress: Progress
) -> tuple[tuple[Verification, ...], Rate | None]:
    """Fit on each half of the authors in turn, so that the other half are true strangers."""
    if len(authors) < _FEWEST_FOR_HALVES:
        return (), None
    texts, writers = split.flattened([author.held_out for author in authors])
    tests, named = [], np.zeros(len(texts), bool)
    for half in (0, 1):
        fitted, strangers = authors[half::2], writers % 2 != half
        step = stage(progress, half / 2, (half + 1) / 2)
        attributor = Attributor(split.material(fitted), method)
        given = answers(attributor, texts, [author.name for author in fitted], step)
        named[strangers] = (np.array(given.findings) == "supports")[strangers]
        for writer, ratios in zip(range(half, len(authors), 2), given.log10_lr.T, strict=True):
            tests.append(
                metrics.balanced_test(ratios[writers == writer], ratios[strangers], writer)
            )
    return (metrics.verification("NOS", tests),), rate(named, writers)
