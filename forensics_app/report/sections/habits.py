"""The habit table of a text or an account, cut down to the rows that say most either way."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from analysis.evidence.habits.table import Count, Mark, Row
from analysis.prose import count
from analysis.record import Result
from forensics_app.report import blocks, habit_wording
from forensics_app.report.blocks import Block, Cell, TextRun
from forensics_app.report.context import ReportContext
from forensics_app.report.dossier import HabitComparison
from forensics_app.report.printable import clip, fenced, one_line, show_spacing
from forensics_app.report.pseudonyms import WITHHELD

_MOST_OWN, _MOST_MARKED, _USUAL_ROWS = 15, 10, 6
_COLUMN = 9  # characters
_PIECE = re.compile(rf".{{1,{_COLUMN}}}\Z|.{{1,{_COLUMN}}}(?=[@._-])|.{{1,{_COLUMN}}}")
_TELLING: tuple[Mark, ...] = ("distinctive", "contradicts")
_IN_FULL = "The command “penmark habits” gives every row, its definition and its lines."


def habits(context: ReportContext, result: Result) -> Iterator[Block]:
    if (counted := context.habits(result)) is None:
        return
    table = counted.table
    # Those without a rank come in the order of their real names, which pseudonyms must not show.
    rated = {one.author for one in result.candidates if one.log10_lr is not None}
    names = {n: table.candidates[n] for n in counted.shown}
    shown = sorted(names, key=lambda n: "" if names[n] in rated else context.name(names[n]))
    rows = _chosen(table.rows, shown)
    yield blocks.label("Habit table")
    remarks = " ".join([*_remarks(context, counted), *_in_stock_wording(context, result, rows)])
    if not rows:
        none = "No habit that Penmark counts tells these candidates apart in this writing."
        yield blocks.caption(f"{none} {remarks}".strip())
        return
    if remarks:
        yield blocks.caption(remarks, leads=True)
    columns: list[blocks.Column] = [
        ("Form, and the choice", 1.8, "left"),
        ("The account" if context.is_account(result) else "The text", 0.9, "left"),
        ("Back-\nground", 0, "left"),
        *((_narrow(context.name(table.candidates[n])), 1, "left") for n in shown),
    ]
    printed: list[list[Cell]] = [
        [
            _form(context, row),
            _questioned(context, row, context.is_account(result)),
            habit_wording.share(row),
            *(_cell(row, row.candidates[n]) for n in shown),
        ]
        for row in rows
    ]
    yield blocks.table(columns, printed)
    if rest := [row for row in table.rows if not any(row is one for one in rows)]:
        said = f"These are {len(rows)} of {len(table.rows):,} rows."
        yield blocks.abridged(f"{said} {_left_out(context, counted, rest)}", _IN_FULL)


def _narrow(name: str) -> str:
    """Break a long address or handle over lines, since it has no space to wrap at."""
    return re.sub(rf"\S{{{_COLUMN + 1},}}", lambda word: "\n".join(_PIECE.findall(word[0])), name)


def _chosen(rows: Sequence[Row], shown: Sequence[int]) -> list[Row]:
    """The rows to print: the examiner's, then distinctive and contradicting ones by turns.

    Within each mark, the first-ranked candidate's rows come first.
    """
    own = [n for n, row in enumerate(rows) if row.habit.source == "analyst"]
    others = [n for n in range(len(rows)) if n not in own]
    by_mark = (
        dict.fromkeys(n for one in shown for n in others if mark in rows[n].candidates[one].marks)
        for mark in _TELLING
    )
    in_turn = dict.fromkeys(n for pair in zip_longest(*by_mark) for n in pair if n is not None)
    marked = list(in_turn)[:_MOST_MARKED]
    plain = [n for n in others if n not in in_turn and _is_of_interest(rows[n], shown)]
    filling = plain[: max(0, _USUAL_ROWS - len(marked))]
    return [rows[n] for n in (*own[:_MOST_OWN], *sorted(marked), *filling)]


def _is_of_interest(row: Row, shown: Sequence[int]) -> bool:
    """Whether an unmarked row is a real choice, not copied, that tells candidates apart."""
    chosen = row.habit.is_choice and row.copied < row.questioned.uses
    return chosen and any(row.candidates[n].uses for n in shown) and row.tells_apart(shown)


def _left_out(context: ReportContext, counted: HabitComparison, rest: Sequence[Row]) -> str:
    """Say how many marks the rows that are not printed would show."""
    distinctive, contrary = (sum(row.has(mark, counted.shown) for row in rest) for mark in _TELLING)
    if distinctive or contrary:
        said = f"Of the rest, {distinctive or 'none'} would show “distinctive”, "
        said += f"and {contrary or 'none'} “contradicts”"
        if contrary and counted.ranked:
            first = counted.shown[0]
            own = sum(row.has("contradicts", [first]) for row in rest)
            said += f" ({own or 'none'} for {context.name(counted.table.candidates[first])})"
    else:
        said = "None of the rest would show “distinctive” or “contradicts”"
    own = sum(row.habit.source == "analyst" for row in rest)
    return f"{said}." + f" They include {own:,} of the examiner’s." * bool(own)


def _remarks(context: ReportContext, counted: HabitComparison) -> Iterator[str]:
    total = len(context.analysis.writers)
    if not counted.ranked:
        yield "There is no ratio here, and these counts cannot name anyone in its place."
    if len(counted.shown) < total:
        among = " among those counted" * bool(counted.sampled)
        which = "rank highest" if counted.ranked else f"match best{among}, as someone always will"
        added = ", with the one whom the examiner names" if counted.examiners else ""
        yield f"Of {total:,} candidates, these {which}{added}."
    if counted.sampled:
        yield (
            f"In so large a case, “the other writers” are a fixed sample of {counted.sampled:,}, "
            "so a mark may differ from that in Penmark’s window."
        )
    typed = (
        t for one in context.dossier.own_habits for t in (one.name, *(f.name for f in one.forms))
    )
    longest_first = sorted(typed, key=len, reverse=True)
    for caution in counted.table.cautions:
        caution = caution.replace("The analyst's", "The examiner’s", 1)
        for text in longest_first:
            caution = caution.replace(text, context.hide.query(text))
        yield clip(caution, 600)


def _in_stock_wording(context: ReportContext, result: Result, rows: Sequence[Row]) -> Iterator[str]:
    """The report says that stock wording speaks for nobody, so a mark that rests on it is noted."""
    stock = [
        (text.keys[0], one)
        for text in context.analysis.texts
        if text.keys[0] in result.keys
        for one in text.unscored
        if one.kind == "stock"
    ]
    uses = (
        (key, start) for row in rows for key, (start, _) in zip(row.keys, row.spans, strict=True)
    )
    if any(
        key == own and one.start <= start < one.end for key, start in uses for own, one in stock
    ):
        yield "Some of these uses are in stock wording, which was not scored: anyone could use it."


def _form(context: ReportContext, row: Row) -> Cell:
    habit = row.habit
    form, choice = row.form, habit.name
    if habit.source == "analyst" and habit.name != (
        forms := " / ".join(one.name for one in habit.forms)
    ):
        choice = f"{habit.name}: {forms}"
    if habit.source != "catalogue":
        uses = zip(row.keys, row.spans, strict=True)
        finds = any(context.hide.covers(context.questioned[key].text, *span) for key, span in uses)
        if finds or WITHHELD in (context.hide.query(form), context.hide.query(choice)):
            form, choice = WITHHELD, ""
    if habit.source == "analyst":
        form = show_spacing(f"\n{form}\n")[1:-1]
    runs: list[TextRun] = [("strong", fenced(clip(one_line(form), 80)))]
    if choice and choice != form:
        runs.append(("quiet", f"\n{fenced(clip(choice, 160))}"))
    return runs + [("use", "\nThe examiner’s row")] * (habit.source == "analyst")


def _questioned(context: ReportContext, row: Row, several: bool) -> Cell:
    one = row.questioned
    if several:
        where = f"in {count(one.documents, 'text')}"
    else:
        numbers = context.lines(row.keys[0], (start for start, _ in row.spans), most=2)
        where = numbers and f"line {numbers}"
    copied = f"\n{count(row.copied, 'use')} copied or quoted" if row.copied else ""
    return [("plain", _uses(row, one)), ("quiet", f"\n{where}{copied}")]


def _cell(row: Row, one: Count) -> Cell:
    runs: list[TextRun] = [("plain" if one.chances else "quiet", _uses(row, one))]
    if one.uses:
        runs.append(("quiet", f"\n{count(one.documents, 'writing')}"))
    for mark in one.marks:
        runs += [("plain", "\n"), ("quiet" if mark == "consistent" else "use", mark)]
    return runs


def _uses(row: Row, one: Count) -> str:
    if row.habit.is_choice and one.chances:
        return f"{one.uses:,} of {one.chances:,}"
    return habit_wording.cell(row, one, writings=False)
