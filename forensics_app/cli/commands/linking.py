"""`link` and `strays`."""

from argparse import Namespace
from dataclasses import asdict

from forensics_app.case.file import Case
from forensics_app.cli import terminal
from forensics_app.cli.arguments import Commands, positive, with_json
from forensics_app.report import wording

_SHOWN = 20
_KEPT = 1_000


def register(commands: Commands) -> None:
    link = commands.on_case("link", "find questioned texts or accounts that share a writer", _link)
    strays = commands.on_case("strays", "find known writings that look like another's", _strays)
    strays.add_argument("--author", metavar="NAME", help="check only this author's writings")
    for parser in (link, strays):
        parser.add_argument("--top", metavar="N", type=positive, help="rows shown")
        with_json(parser)


def _link(case: Case, arguments: Namespace) -> None:
    from forensics_app.verbs import linking

    with terminal.progress() as progress:
        run, found = linking.link_questioned(case, max(_KEPT, arguments.top or 0), progress)
    if arguments.json:
        terminal.json({"number": run.key, **asdict(found), "pairs": found.pairs[: arguments.top]})
        return
    ids = [source.id for source in found.sources]
    shown = found.pairs[: arguments.top or _SHOWN]
    terminal.paragraph(f"Linking {run.key}: {run.outcome}. {found.rule}")
    terminal.table(
        ("This", "And this", "Finding", "Ratio", "That they share a writer"),
        (
            (
                ids[p.first],
                ids[p.second],
                p.finding,
                wording.ratio_figure(p.log10_lr),
                wording.one_writer(p.log10_lr, None),
            )
            for p in shown
        ),
    )
    for reason in dict.fromkeys(pair.reason for pair in shown if pair.reason):
        terminal.paragraph(f"No ratio: {reason}")
    for group in found.groups:
        doubt = " Some of these were also found to be apart." if group.conflicting else ""
        terminal.paragraph(f"Linked: {', '.join(ids[member] for member in group.members)}.{doubt}")


def _strays(case: Case, arguments: Namespace) -> None:
    from forensics_app.verbs import linking

    with terminal.progress() as progress:
        run, found = linking.find_strays(case, arguments.author, progress)
    if arguments.json:
        shown = found.writings[: arguments.top]
        terminal.json({"number": run.key, **asdict(found), "writings": shown})
        return
    terminal.paragraph(
        f"Search {run.key}: {run.outcome}; {found.not_checked:,} could not be checked. {found.rule}"
    )
    terminal.table(
        ("Writing", "Author", "Ratio", "Nearest other", "Their ratio", "Stray"),
        (
            (
                one.id,
                one.author,
                wording.ratio_figure(one.log10_lr),
                one.nearest_other,
                wording.ratio_figure(one.nearest_log10_lr),
                "yes" if one.stray else "",
            )
            for one in found.writings[: arguments.top or _SHOWN]
        ),
    )
