"""What other methods made of the same material."""

from collections.abc import Iterator

from analysis.prose import count
from analysis.record import Analysis, Result
from forensics_app.report import blocks, error_rates, wording
from forensics_app.report.blocks import Block, Cell
from forensics_app.report.context import IN_CASE, ReportContext


def second_opinions(context: ReportContext) -> Iterator[Block]:
    opinions = context.dossier.second_opinions
    if not opinions:
        return
    yield blocks.heading("Second opinions")
    yield blocks.paragraph(
        "Other computer methods were run on the same material. All are shown, whether or not they "
        "agree, and none changes a finding. They read the same words, so their ratios do not "
        "multiply, and their agreement is no independent confirmation. Since Penmark 0.4.0 they "
        "may name only someone whom the default method's ratios support, so disagreement shows in "
        "who ranks first."
    )
    theirs = [_counterparts(context, opinion) for opinion in opinions]
    for result in context.featured:
        yield blocks.label(context.title(result))
        rows = [_row(context, f"{context.analysis.method} (reported)", result, None)]
        rows += [
            _row(context, opinion.method, results[id(result)], result)
            for opinion, results in zip(opinions, theirs, strict=True)
            if id(result) in results
        ]
        yield blocks.table(
            [
                ("Method", 0, "left"),
                ("Ranks first", 1, "left"),
                ("Ratio", 0, "right"),
                ("Finding", 1, "left"),
                ("Beside the reported one", 0, "left"),
            ],
            rows,
        )
    if len(context.results) > len(context.featured):
        yield blocks.abridged("Only the findings that are set out in full have a table.", IN_CASE)
    yield blocks.label("The methods")
    if not all(opinion.benchmarks for opinion in opinions):
        yield blocks.paragraph(
            f"{error_rates.NONE_FOR_OPINIONS} {wording.TRIALS_FLATTER}", leads=True
        )
    yield blocks.bullets(
        _about(context, opinion, results) for opinion, results in zip(opinions, theirs, strict=True)
    )


def contradicted(context: ReportContext) -> int:
    """How many of the reported findings any second opinion contradicts."""
    theirs = [_counterparts(context, opinion) for opinion in context.dossier.second_opinions]
    return sum(
        any(
            wording.agreement(other[id(r)], r) == wording.CONTRADICTS
            for other in theirs
            if id(r) in other
        )
        for r in context.results
    )


def _counterparts(context: ReportContext, opinion: Analysis) -> dict[int, Result]:
    """A second opinion's results, each by the `id()` of the reported result on that text."""
    pairs: dict[int, Result] = {}
    ours = context.analysis
    for reported, others in ((ours.texts, opinion.texts), (ours.accounts, opinion.accounts)):
        by_keys = {other.keys: other for other in others}
        pairs |= {id(result): by_keys[result.keys] for result in reported if result.keys in by_keys}
    return pairs


def _row(
    context: ReportContext, method: str, result: Result, reported: Result | None
) -> list[Cell]:
    first = result.candidates[0] if result.candidates else None
    agreement = wording.agreement(result, reported) if reported else ""
    return [
        method,
        context.name(first.author) if first else "–",
        wording.ratio_figure(first.log10_lr if first else None),
        wording.short_finding(result, context.name),
        [("strong" if agreement == wording.CONTRADICTS else "plain", agreement)],
    ]


def _about(context: ReportContext, opinion: Analysis, theirs: dict[int, Result]) -> Cell:
    verdicts = [wording.agreement(theirs[id(r)], r) for r in context.results if id(r) in theirs]
    about = opinion.description.split("\n\n")[0]
    about += (
        f" Of {count(len(verdicts), 'finding')}, it agrees with"
        f" {verdicts.count(wording.SAME):,} and contradicts"
        f" {verdicts.count(wording.CONTRADICTS):,}."
    )
    if opinion.benchmarks:
        about += f" {error_rates.in_words(opinion)}"
    if opinion.validation:
        lengths = {result.validated_at for result in theirs.values()}
        trials = min(opinion.validation, key=lambda v: (v.words not in lengths, v.words))
        about += (
            f" On {trials.words:,}-word pieces of this case it ranked the writer first in "
            f"{wording.rate_in_words(trials.ranked_first)}."
        )
    return [("strong", f"{opinion.method}. "), ("plain", about)]
