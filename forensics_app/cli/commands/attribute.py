"""`attribute`, and the commands that look into stored analyses."""

from argparse import Namespace

from forensics_app.case import results
from forensics_app.case.file import Case
from forensics_app.case.material import own_words_at
from forensics_app.cli import findings, terminal
from forensics_app.cli.arguments import Commands, positive, with_analysis, with_json, with_writing
from forensics_app.verbs import analysing, flagging, json_output
from forensics_app.verbs.analysing import Analysed
from forensics_app.verbs.naming import writing_named


def register(commands: Commands) -> None:
    run = commands.on_case("attribute", "analyse the questioned texts", _attribute)
    run.add_argument("--method", metavar="NAME", default="default")
    run.add_argument("--no-evidence", action="store_true", help="leave out the phrases")
    run.add_argument(
        "--scheduler",
        metavar="ADDRESS",
        help="analyse a crowd on this Dask cluster, which sends it the writings in full",
    )

    earlier = commands.on_case("analyses", "list every analysis, or show one again", _analyses)
    earlier.add_argument("number", metavar="N", type=positive, nargs="?", help="the one to show")

    for parser in (run, earlier):
        parser.add_argument("--top", metavar="N", type=positive, help="candidates shown a text")
        with_json(parser)

    parser = commands.on_case(
        "explain", "show the evidence on a candidate, and the steps to the ratio", _explain
    )
    with_writing(parser)
    parser.add_argument("--author", metavar="NAME", required=True)
    parser.add_argument("--account", action="store_true", help="for the text's whole account")
    with_analysis(parser)
    with_json(parser)


def _attribute(case: Case, arguments: Namespace) -> None:
    for caution in flagging.cautions(case):
        terminal.warn(caution)
    with terminal.progress() as progress:
        analysed = analysing.analyse(
            case,
            arguments.method,
            top=arguments.top or analysing.KEEP,
            evidence=not arguments.no_evidence,
            progress=progress,
            scheduler=arguments.scheduler,
        )
    _show(analysed, arguments)


def _analyses(case: Case, arguments: Namespace) -> None:
    if arguments.number:
        _show(analysing.recall(case, arguments.number), arguments)
    elif arguments.json:
        terminal.json(results.runs(case))
    else:
        terminal.table(
            ("N", "Time", "Kind", "Method", "Material", "Outcome"),
            (
                (r.key, r.time, r.kind, r.method, "changed since" if r.stale else "same", r.outcome)
                for r in results.runs(case)
            ),
        )


def _explain(case: Case, arguments: Namespace) -> None:
    key = writing_named(case, arguments.writing).key
    analysed = analysing.recall(case, arguments.analysis)
    with terminal.progress() as progress:
        evidence = analysing.explain(
            case, key, arguments.author, analysed.run.key, progress, account=arguments.account
        )
    judged = analysed.analysis.accounts if arguments.account else analysed.analysis.texts
    result = next(one for one in judged if key in one.keys)
    text = own_words_at(case, analysed.run.seen, key)
    if arguments.json:
        terminal.json(json_output.of_explanation(analysed, result, evidence, text))
    else:
        findings.explanation(analysed.analysis, result, evidence, text)


def _show(analysed: Analysed, arguments: Namespace) -> None:
    if arguments.json:
        terminal.json(json_output.of_analysis(analysed, arguments.top))
    else:
        findings.show(analysed, arguments.top)
