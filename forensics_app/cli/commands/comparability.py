"""`comparability`: whether the writings can fairly be compared, before any analysis."""

from argparse import Namespace
from collections.abc import Callable, Sequence
from itertools import islice

from analysis.prose import listing
from analysis.record import Comparability, Holding
from forensics_app.case.file import Case
from forensics_app.cli import terminal
from forensics_app.cli.arguments import Commands, positive, with_json
from forensics_app.report import comparability
from forensics_app.verbs.comparability import assess


def register(commands: Commands) -> None:
    parser = commands.on_case(
        "comparability", "say whether the writings can fairly be compared", _comparability
    )
    parser.add_argument(
        "--top", metavar="N", type=positive, default=25, help="rows printed in each table"
    )
    with_json(parser)


def _comparability(case: Case, arguments: Namespace) -> None:
    with terminal.progress() as progress:
        found = assess(case, progress)
    if arguments.json:
        terminal.json(found)
    else:
        _show(found, arguments.top)


def _show(found: Comparability, top: int) -> None:
    terminal.paragraph(comparability.summary(found))
    _table(found.candidates, "Candidate", comparability.CANDIDATES, comparability.of_candidate, top)
    _table(
        found.questioned, "Questioned", comparability.QUESTIONED, comparability.of_questioned, top
    )
    terminal.say()
    terminal.paragraph(comparability.KEY)
    for remark, ids in islice(comparability.remarks(found.questioned).items(), top):
        terminal.say()
        terminal.paragraph(f"{listing(ids, 3)}: {remark}")
    terminal.say("\nWhat would help")
    for sentence in comparability.advice(found):
        terminal.paragraph(sentence, "  ")


def _table(
    holdings: Sequence[Holding], first: str, last: str, standing: Callable[[Holding], str], top: int
) -> None:
    if not holdings:
        return
    shown = comparability.doubtful_first(holdings)[:top]
    terminal.say()
    terminal.table(
        (first, *comparability.HEADINGS, last),
        ((one.name, *comparability.cells(one), standing(one)) for one in shown),
    )
    if len(holdings) > top:
        terminal.say(f"{top:,} of {len(holdings):,}, those in doubt first. --json gives them all.")
