"""How often the method is wrong: on outside writings, and on this case's known ones."""

from collections.abc import Iterator, Mapping, Sequence

from analysis.prose import count, listing
from analysis.record import Benchmark, Rate, Validation
from forensics_app.report import blocks, figures, outside, references, wording
from forensics_app.report.blocks import Block, Cell
from forensics_app.report.brief import Brief

_MOST_PLOTS = 3


def validation(brief: Brief) -> Iterator[Block]:
    yield blocks.heading("Validation")
    yield from _outside(brief)
    yield blocks.label("On this case’s own writings")
    if brief.analysis.validation:
        yield from _on_this_case(brief)
    else:
        yield blocks.paragraph(
            [("strong", brief.hide.sentence(wording.not_validated(brief.analysis)))]
        )


def _on_this_case(brief: Brief) -> Iterator[Block]:
    lengths = brief.analysis.validation
    yield blocks.paragraph(
        "Pieces of the known writings were held out and treated as questioned, with their writer "
        "among the candidates and again with the writer taken out. No document stood on both sides "
        f"of a trial. {wording.TRIALS_FLATTER} The ranges are 95% intervals.",
        leads=True,
    )
    yield _rates(lengths)
    yield blocks.caption(
        "An outsider is a writer who was taken out of the candidates. "
        "Cllr measures how far the ratios mislead: 0 is perfect, and 1 is no better than giving "
        f"every candidate a ratio of 1. It is from {references.BRUMMER.in_text}."
    )
    relevant = {result.validated_at for result in brief.featured}
    plotted = ([v for v in lengths if v.words in relevant] or lengths)[:_MOST_PLOTS]
    candidates = len(brief.analysis.writers) - len(wording.not_compared(brief.analysis))
    for trials in plotted:
        texts = [
            f"“{brief.writing(r.id)}”" for r in brief.featured if r.validated_at == trials.words
        ]
        nearest = f", the length nearest to {listing(texts, 2)}" if texts else ""
        yield blocks.label(f"Pieces of {trials.words:,} words{nearest}")
        yield figures.validation(trials, candidates)
    yield blocks.caption(
        "In the Tippett plot, the further apart the two lines, the better the method tells writers "
        "from others. Wherever the dashed line is above zero to the right of 1, ratios pointed to "
        "someone who was not the writer."
        + (" The rank curve is on the right." if candidates > 1 else "")
    )


def _rates(lengths: Sequence[Validation]) -> Block:
    headings = (
        *("Writer\nranks first", "Writer\nnamed", "Error: another\nnamed"),
        *("Error: “none\nof them”", "Error: named\nfor an outsider", "Cllr"),
    )
    columns: list[blocks.Column] = [(heading, 1, "right") for heading in headings]
    rows: list[list[Cell]] = [
        [
            f"{v.words:,}",
            *map(_rate, (v.ranked_first, v.named, v.wrong_named, v.false_none, v.outsider_named)),
            [("strong", f"{v.cllr:.2f}"), ("quiet", f"\n{v.cllr_low:.2f} to {v.cllr_high:.2f}")],
        ]
        for v in lengths
    ]
    return blocks.table([("Words", 0, "right"), *columns], rows)


def _rate(rate: Rate | None) -> Cell:
    if rate is None or not rate.trials:
        return "not tried"
    return [
        ("strong", wording.percent(rate.share)),
        ("quiet", f"\n{wording.interval(rate)}\n{rate.hits:,} of {rate.trials:,}"),
    ]


def _outside(brief: Brief) -> Iterator[Block]:
    analysis = brief.analysis
    yield blocks.label(outside.TITLE)
    yield blocks.paragraph(outside.in_words(analysis), leads=bool(analysis.benchmarks))
    here = {benchmark: len(results) for benchmark, results in outside.strata(analysis)}
    if ordinary := [one for one in analysis.benchmarks if not outside.is_trap(one)]:
        yield _benchmarks(ordinary, here)
        yield blocks.caption(outside.KEY)
    if traps := [one for one in analysis.benchmarks if outside.is_trap(one)]:
        yield blocks.paragraph(outside.TRAPS, leads=True)
        yield _benchmarks(traps, {})


def _benchmarks(benchmarks: Sequence[Benchmark], here: Mapping[Benchmark, int]) -> Block:
    """`here` counts this case's findings in each."""
    columns: list[blocks.Column] = [(heading, 0, "right") for heading in outside.HEADINGS]
    rows: list[list[Cell]] = [
        [
            [("strong", one.material), ("quiet", f"\n{count(here[one], 'finding')} here")]
            if one in here
            else one.material,
            *(cell.replace(" (", "\n(").replace(" + ", "\n+ ") for cell in outside.cells(one)),
        ]
        for one in benchmarks
    ]
    return blocks.table([("Material", 1, "left"), *columns], rows)
