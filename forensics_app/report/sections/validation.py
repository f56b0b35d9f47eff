"""How often the method is wrong: on outside writings, and on this case's known ones."""

from collections.abc import Iterator, Mapping, Sequence

from analysis.prose import count, listing
from analysis.record import Benchmark
from forensics_app.report import blocks, error_rates, references, trials, wording
from forensics_app.report.blocks import Block, Cell
from forensics_app.report.context import ReportContext

_MOST_PLOTS = 3


def validation(context: ReportContext) -> Iterator[Block]:
    yield blocks.heading("Validation")
    yield from _outside(context)
    yield blocks.label("On this case’s own writings")
    if context.analysis.validation:
        yield from _on_this_case(context)
    else:
        yield blocks.paragraph(
            [("strong", context.hide.sentence(wording.not_validated(context.analysis)))]
        )


def _on_this_case(context: ReportContext) -> Iterator[Block]:
    lengths = context.analysis.validation
    yield blocks.paragraph(
        "Pieces of the known writings were held out and treated as questioned, with their writer "
        "among the candidates and again with the writer taken out. No document stood on both sides "
        f"of a trial. {wording.TRIALS_FLATTER} The ranges are 95% intervals.",
        leads=True,
    )
    yield trials.table(*lengths)
    yield blocks.caption(
        "An outsider is a writer who was taken out of the candidates. "
        "Cllr measures how far the ratios mislead: 0 is perfect, and 1 is no better than giving "
        f"every candidate a ratio of 1. It is from {references.BRUMMER.in_text}."
    )
    relevant = {result.validated_at for result in context.featured}
    plotted = ([v for v in lengths if v.words in relevant] or lengths)[:_MOST_PLOTS]
    candidates = len(context.analysis.writers) - len(wording.not_compared(context.analysis))
    for one in plotted:
        like = (result for result in context.featured if result.validated_at == one.words)
        texts = [f"“{context.writing(result.id)}”" for result in like]
        nearest = f", the length nearest to {listing(texts, 2)}" if texts else ""
        yield blocks.label(f"Pieces of {one.words:,} words{nearest}")
        yield trials.figure(one, candidates)
    yield blocks.caption(
        "In the Tippett plot, the further apart the two lines, the better the method tells writers "
        "from others. Wherever the dashed line is above zero to the right of 1, ratios pointed to "
        "someone who was not the writer."
        + (" The rank curve is on the right." if candidates > 1 else "")
    )


def _outside(context: ReportContext) -> Iterator[Block]:
    analysis = context.analysis
    yield blocks.label(error_rates.TITLE)
    yield blocks.paragraph(error_rates.in_words(analysis), leads=bool(analysis.benchmarks))
    here = {benchmark: len(results) for benchmark, results in error_rates.strata(analysis)}
    if ordinary := [one for one in analysis.benchmarks if not error_rates.is_trap(one)]:
        yield _benchmarks(ordinary, here)
        yield blocks.caption(error_rates.KEY)
    if traps := [one for one in analysis.benchmarks if error_rates.is_trap(one)]:
        # The traps put habits on by rule, which is far easier to resist than an imitation.
        imitated = analysis.imitation and analysis.imitation.hits
        more = " None of them is a thorough imitation: for that, see Limitations." * bool(imitated)
        yield blocks.paragraph(error_rates.TRAPS + more, leads=True)
        yield _benchmarks(traps, {})


def _benchmarks(benchmarks: Sequence[Benchmark], here: Mapping[Benchmark, int]) -> Block:
    """The table of outside rates. `here` counts this case's findings in each stratum."""
    columns: list[blocks.Column] = [(heading, 0, "right") for heading in error_rates.HEADINGS]
    rows: list[list[Cell]] = [
        [
            [("strong", one.material), ("quiet", f"\n{count(here[one], 'finding')} here")]
            if one in here
            else one.material,
            *(cell.replace(" (", "\n(").replace(" + ", "\n+ ") for cell in error_rates.cells(one)),
        ]
        for one in benchmarks
    ]
    return blocks.table([("Material", 1, "left"), *columns], rows)
