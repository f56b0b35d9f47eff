"""`habits`: the habit table, a cell's lines, and the analyst's own rows."""

from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from analysis.errors import PenmarkError, Remedy
from analysis.prose import listing
from forensics_app.case import habit_rows
from forensics_app.case.file import Case
from forensics_app.cli import terminal
from forensics_app.cli.arguments import Commands, positive, with_json
from forensics_app.verbs.naming import author_named

if TYPE_CHECKING:
    from analysis.evidence.habits.table import HabitTable, Row

_CONTEXT = 40  # characters


def register(commands: Commands) -> None:
    parser = commands.on_case("habits", "set a text's habits beside each candidate's", _habits)
    parser.add_argument(
        "text", metavar="TEXT_ID", nargs="?", help="a questioned text's id or key, or an account"
    )
    parser.add_argument("--account", action="store_true", help="TEXT_ID names an account")
    parser.add_argument("--author", metavar="NAME", help="print only this candidate")
    parser.add_argument("--top", metavar="N", type=positive, default=10, help="candidates printed")
    parser.add_argument("--all", action="store_true", help="print rows that tell nobody apart too")
    with_json(parser)
    deed = parser.add_mutually_exclusive_group()
    deed.add_argument(
        "--lines", metavar="FORM", help="print a row's lines in the text, or in --author's writings"
    )
    deed.add_argument("--csv", metavar="FILE", type=Path, help="save the whole table")
    deed.add_argument("--rows", action="store_true", help="list your own rows")
    deed.add_argument("--add", metavar="FORM", nargs="+", help="add a row with these forms")
    deed.add_argument("--remove", metavar="N", type=positive, help="remove your row N")
    parser.add_argument("--name", default="", help="the row's name, with --add or --lines")
    parser.add_argument("--regex", action="store_true", help="the forms are regular expressions")
    parser.add_argument("--spacing", action="store_true", help="the added row is about spacing")


def _habits(case: Case, arguments: Namespace) -> None:
    if (arguments.regex or arguments.spacing) and not arguments.add:
        raise PenmarkError("--regex and --spacing describe a new row. Give its forms with --add.")
    if arguments.add or arguments.remove:
        _change(case, arguments)
    elif arguments.rows:
        _list(case, arguments)
    elif arguments.text is None:
        raise PenmarkError("Name a questioned text. `penmark list` shows the ids.")
    else:
        _tabulate(case, arguments)


def _change(case: Case, arguments: Namespace) -> None:
    from forensics_app.verbs.habit_rows import add, remove

    if arguments.remove:
        terminal.logged(remove(case, arguments.remove))
        return
    how = {"regex": arguments.regex, "layout": arguments.spacing}
    with terminal.progress() as progress:
        entry = add(case, arguments.add, arguments.name, **how, progress=progress)
    terminal.logged(entry)


def _list(case: Case, arguments: Namespace) -> None:
    rows = habit_rows.current(case)
    if arguments.json:
        terminal.json(rows)
        return
    terminal.table(
        ("Row", "Name", "Given as", "Forms"),
        ((r.number, r.name, "patterns" if r.regex else "words", "  ".join(r.forms)) for r in rows),
    )


def _tabulate(case: Case, arguments: Namespace) -> None:
    from forensics_app.verbs import habits

    subject = habits.subject_named(case, arguments.text, arguments.account)
    author = author_named(case, arguments.author) if arguments.author else None
    tables = habits.Tables()
    with terminal.progress() as progress:
        table = tables.table(case, subject, progress)
    if author and author not in table.candidates:
        raise PenmarkError(f"{author} is no candidate.", Remedy("`penmark authors` lists them."))
    for caution in table.cautions:
        terminal.warn(caution)
    if arguments.csv:
        habits.export(case, table, arguments.csv)
        terminal.say(f"Wrote {arguments.csv}")
    elif arguments.lines is not None:
        lines = tables.lines(case, table, _row(table, arguments.lines, arguments.name), author)
        if arguments.json:
            terminal.json(lines)
            return
        terminal.table(
            ("Writing", "At", "Form", "Line"),
            (
                (x.id, x.start, x.form, f"{x.before[-_CONTEXT:]}[{x.text}]{x.after[:_CONTEXT]}")
                for x in lines
            ),
        )
    elif arguments.json:
        terminal.json(habits.shape(table))
    else:
        top = arguments.top
        shown = [table.candidates.index(author)] if author else table.in_order(top)[:top]
        _print(table, shown, arguments.all)


def _row(table: "HabitTable", form: str, name: str) -> "Row":
    rows = [row for row in table.rows if row.form == form and name in ("", row.habit.name)]
    if not rows:
        raise PenmarkError(f"The table has no row for the form {form!r}. --all prints every row.")
    if len({row.habit.name for row in rows}) > 1:
        names = listing([repr(row.habit.name) for row in rows], 10)
        raise PenmarkError(f"{form!r} is a form of {names}. Choose one with --name.")
    return rows[0]


def _print(table: "HabitTable", shown: list[int], everything: bool) -> None:
    from forensics_app.report import habit_wording as wording

    rows = [row for row in table.rows if everything or row.tells_apart(shown)]
    terminal.say(
        f"{table.name}: {len(rows):,} of {len(table.rows):,} rows, and {len(shown):,} of"
        f" {len(table.candidates):,} candidates.{'' if everything else ' --all prints every row.'}"
    )
    width = max(map(len, [table.name, *(table.candidates[n] for n in shown)]))
    for row in rows:
        terminal.say(f"\n“{row.form}” in {row.habit.name} ({wording.origin(row)})")
        terminal.paragraph(wording.definition(row), "  ")
        terminal.say(f"    {table.name:{width}}  {wording.questioned(row, len(table.keys) > 1)}")
        for number in shown:
            one = row.candidates[number]
            said = f"{wording.cell(row, one):36}{', '.join(one.marks)}".rstrip()
            terminal.say(f"    {table.candidates[number]:{width}}  {said}")
    terminal.say()
    for paragraph in wording.legend():
        terminal.paragraph(paragraph)
