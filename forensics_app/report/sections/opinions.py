"""What other methods made of the same material."""

from collections.abc import Iterator

from analysis.prose import count
from analysis.record import Analysis, Result
from forensics_app.report import blocks, outside, wording
from forensics_app.report.blocks import Block, Cell
from forensics_app.report.brief import IN_CASE, Brief


def second_opinions(brief: Brief) -> Iterator[Block]:
    opinions = brief.dossier.second_opinions
    if not opinions:
        return
    yield blocks.heading("Second opinions")
    yield blocks.paragraph(
        "Other computer methods were run on the same material. All are shown, whether or not they "
        "agree, and none changes a finding. They read the same words, so their ratios do not "
        "multiply."
    )
    theirs = [_counterparts(brief, opinion) for opinion in opinions]
    for result in brief.featured:
        yield blocks.label(brief.title(result))
        rows = [_row(brief, f"{brief.analysis.method} (reported)", result, None)]
        rows += [
            _row(brief, opinion.method, results[id(result)], result)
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
    if len(brief.results) > len(brief.featured):
        yield blocks.abridged("Only the findings that are set out in full have a table.", IN_CASE)
    yield blocks.label("The methods")
    if not all(opinion.benchmarks for opinion in opinions):
        yield blocks.paragraph(f"{outside.NONE_FOR_OPINIONS} {wording.TRIALS_FLATTER}", leads=True)
    yield blocks.bullets(
        _about(brief, opinion, results) for opinion, results in zip(opinions, theirs, strict=True)
    )


def contradicted(brief: Brief) -> int:
    """How many of the reported findings any second opinion contradicts."""
    theirs = [_counterparts(brief, opinion) for opinion in brief.dossier.second_opinions]
    return sum(
        any(
            wording.agreement(other[id(r)], r) == wording.CONTRADICTS
            for other in theirs
            if id(r) in other
        )
        for r in brief.results
    )


def _counterparts(brief: Brief, opinion: Analysis) -> dict[int, Result]:
    """The opinion's result for each reported one, by the identity of the latter."""
    pairs: dict[int, Result] = {}
    ours = brief.analysis
    for reported, others in ((ours.texts, opinion.texts), (ours.accounts, opinion.accounts)):
        by_keys = {other.keys: other for other in others}
        pairs |= {id(result): by_keys[result.keys] for result in reported if result.keys in by_keys}
    return pairs


def _row(brief: Brief, method: str, result: Result, reported: Result | None) -> list[Cell]:
    first = result.candidates[0] if result.candidates else None
    agreement = wording.agreement(result, reported) if reported else ""
    return [
        method,
        brief.name(first.author) if first else "–",
        wording.ratio_figure(first.log10_lr if first else None),
        wording.short_finding(result, brief.name),
        [("strong" if agreement == wording.CONTRADICTS else "plain", agreement)],
    ]


def _about(brief: Brief, opinion: Analysis, theirs: dict[int, Result]) -> Cell:
    verdicts = [wording.agreement(theirs[id(r)], r) for r in brief.results if id(r) in theirs]
    about = opinion.description.split("\n\n")[0]
    about += (
        f" Of {count(len(verdicts), 'finding')}, it agrees with"
        f" {verdicts.count(wording.SAME):,} and contradicts"
        f" {verdicts.count(wording.CONTRADICTS):,}."
    )
    if opinion.benchmarks:
        about += f" {outside.in_words(opinion)}"
    if opinion.validation:
        lengths = {result.validated_at for result in theirs.values()}
        trials = min(opinion.validation, key=lambda v: (v.words not in lengths, v.words))
        about += (
            f" On {trials.words:,}-word pieces of this case it ranked the writer first in "
            f"{wording.rate_in_words(trials.ranked_first)}."
        )
    return [("strong", f"{opinion.method}. "), ("plain", about)]
