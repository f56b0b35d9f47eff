"""The appendix with the figures from which another expert can work out each ratio again."""

from collections.abc import Iterator, Sequence

from analysis.record import Formula, Result, Workings
from forensics_app.report import blocks, wording, workings
from forensics_app.report.blocks import Block, Cell
from forensics_app.report.context import IN_JSON, ReportContext

_MOST_FINDINGS = 16
_MOST_COLUMNS = 8  # of figures, across a page
_INPUT = "Score or condition"

_Column = tuple[str, Sequence[Cell]]


def appendix(context: ReportContext) -> Iterator[Block]:
    formula = context.analysis.formula
    shown = [(r, r.workings) for r in context.leading(_MOST_FINDINGS) if r.workings]
    if formula is None or not shown:
        return
    yield blocks.heading("Appendix: the way to each ratio")
    yield blocks.paragraph(
        "This is for an expert who wants to do the sums again, and adds nothing to the findings. "
        "The figures are those of the candidate who ranks first, named or not. A step that draws "
        "on the other candidates needs their figures too, which are not stored."
    )
    yield blocks.paragraph(formula.description)
    yield _findings(context, shown)
    if (total := sum(one.workings is not None for one in context.results)) > len(shown):
        yield blocks.abridged(
            f"These are {len(shown)} of {total:,} findings with a ratio.", IN_JSON
        )
    numbered = [(f"No. {number}", own) for number, (_, own) in enumerate(shown, 1)]
    yield blocks.label("The steps")
    yield blocks.caption(workings.KEY, leads=True)
    titles = [*(f"{step}, log10" for step in formula.steps), "The ratio as reported"]
    yield from _figures("Step", titles, [(name, _steps(formula, own)) for name, own in numbered])
    yield blocks.label("The values")
    yield blocks.caption("Scores and conditions that no sum uses are left out.", leads=True)
    used = [
        any(weights) for weights in zip(*(r.weights for r in formula.regressions), strict=False)
    ]
    values = [
        (
            name,
            [workings.figure(v) if use else "" for v, use in zip(own.values, used, strict=False)],
        )
        for name, own in numbered
    ]
    yield from _figures(_INPUT, formula.inputs, values)
    yield from _weights(formula)


def _findings(context: ReportContext, shown: Sequence[tuple[Result, Workings]]) -> Block:
    columns: list[blocks.Column] = [("No.", 0, "right"), ("Questioned", 1.2, "left")]
    columns += [(title, 1.2, "left") for title in ("Finding", "Ranks first")]
    columns.append(("Habits anyone could copy, and their share of the weight", 1.4, "left"))
    rows = (
        [
            str(number),
            context.title(result),
            wording.short_finding(result, context.name),
            context.name(own.author),
            _habits(context, own),
        ]
        for number, (result, own) in enumerate(shown, 1)
    )
    return blocks.table(columns, rows)


def _habits(context: ReportContext, own: Workings) -> str:
    if not own.habits or own.habit_share is None:
        return "–"
    # A habit is cut from its context, so a name is sought inside it as in a file's name.
    quoted = (f"“{context.writing(habit)}”" if habit.strip() else "spacing" for habit in own.habits)
    return f"{', '.join(dict.fromkeys(quoted))}: {wording.percent(own.habit_share)}"


def _steps(formula: Formula, own: Workings) -> list[Cell]:
    steps = workings.steps(formula, own)
    return [*(step.log10 for step in steps), [("strong", steps[-1].reported)]]


def _weights(formula: Formula) -> Iterator[Block]:
    sums = [(f"Sum {number}", one) for number, one in enumerate(formula.regressions, 1)]
    yield blocks.label("The weights")
    key = " ".join(f"{title}: {one.name}." for title, one in sums)
    yield blocks.caption(f"{key} A blank is a weight of 0.", leads=True)
    weights = [
        (title, [workings.figure(weight) if weight else "" for weight in one.weights])
        for title, one in sums
    ]
    yield from _figures(_INPUT, formula.inputs, weights)


def _figures(corner: str, titles: Sequence[str], columns: Sequence[_Column]) -> Iterator[Block]:
    heads: list[blocks.Column] = [(name, 1, "right") for name, _ in columns]
    rows = zip(titles, *(cells for _, cells in columns), strict=False)
    return blocks.wide_table([(corner, 0, "left"), *heads], rows, 1, _MOST_COLUMNS, dense=True)
