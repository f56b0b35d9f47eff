"""`opinions`: the other methods, beside an analysis."""

from argparse import Namespace

from analysis.record import Result
from forensics_app.case.file import Case
from forensics_app.cli import terminal
from forensics_app.cli.arguments import Commands, with_analysis, with_json
from forensics_app.report import error_rates, wording
from forensics_app.verbs import json_output, opinions


def register(commands: Commands) -> None:
    parser = commands.on_case("opinions", "ask every other method for a second opinion", _opinions)
    parser.add_argument("--stored", action="store_true", help="show those given, and run nothing")
    with_analysis(parser)
    with_json(parser)


def _opinions(case: Case, arguments: Namespace) -> None:
    if arguments.stored:
        found = opinions.recall(case, arguments.analysis)
    else:
        with terminal.progress() as progress:
            found = opinions.ask(case, arguments.analysis, progress)
    if arguments.json:
        given = [json_output.of_analysis(one) for one in found.given]
        main = found.main.run.key
        declined = [{"method": one.method, "why": str(one.message)} for one in found.declined]
        terminal.json({"analysis": main, "opinions": given, "declined": declined})
    else:
        _show(found)


def _show(found: opinions.Opinions) -> None:
    main = found.main
    terminal.say(f"Second opinions on analysis {main.run.key}. They change none of its findings.")
    terminal.say(error_rates.NONE_FOR_OPINIONS)
    if main.run.stale:
        terminal.say(
            "STALE: the material has changed since. All were given what that analysis saw."
        )
    analyses = [one.analysis for one in (main, *found.given)]
    for row in zip(*(analysis.texts + analysis.accounts for analysis in analyses), strict=True):
        terminal.say(f"\n{row[0].id}")
        terminal.table(
            ("Method", "Ranks first", "Ratio", "Finding"),
            ((one.method, *_cells(result)) for one, result in zip(analyses, row, strict=True)),
            "  ",
        )
    for declined in found.declined:
        terminal.say()
        terminal.paragraph(f"No opinion from {declined.method}. {declined.message}")


def _cells(result: Result) -> tuple[str, str, str]:
    if not result.candidates:
        return "–", "–", wording.short_finding(result)
    first = result.candidates[0]
    return first.author, wording.ratio_figure(first.log10_lr), wording.short_finding(result)
