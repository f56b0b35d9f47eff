"""`evaluate`: a method's accuracy and error rates on writings with known authors."""

from argparse import Namespace
from dataclasses import asdict, astuple
from pathlib import Path

from analysis.errors import Message
from analysis.evaluation.record import Evaluation
from forensics_app.cli import terminal
from forensics_app.cli.arguments import Commands, with_json
from forensics_app.cli.commands.add import column_mapping
from forensics_app.cli.findings import rate_line
from forensics_app.cli.wildcards import ExpandWildcards
from forensics_app.intake.options import Options

_OTHERS = {"NOS": "writers whom the fit never saw", "NRS": "all the other candidates"}


def register(commands: Commands) -> None:
    parser = commands.plain("evaluate", "measure a method on labelled writings", _evaluate)
    parser.add_argument(
        "paths", metavar="CORPUS", type=Path, nargs="+", action=ExpandWildcards, help="as for `add`"
    )
    parser.add_argument("--method", metavar="NAME", default="default")
    parser.add_argument("-o", "--output", metavar="FILE.pdf", type=Path, help="also write a PDF")
    parser.add_argument("--paper", type=str.capitalize, choices=("A4", "Letter"), default="A4")
    parser.add_argument("--encoding", help="as for `add`")
    parser.add_argument(
        "--column",
        metavar="FIELD=HEADER",
        type=column_mapping,
        action="append",
        help="as for `add`",
    )
    with_json(parser)


def _evaluate(arguments: Namespace) -> None:
    from forensics_app.verbs import evaluating, saving

    if arguments.output:
        saving.require_target(arguments.output, ".pdf")
    options = Options(encoding=arguments.encoding, columns=dict(arguments.column or ()))
    with terminal.progress() as progress:
        evaluated = evaluating.evaluate(arguments.paths, arguments.method, options, progress)
    unreadable = [
        {"source": one.source, "cause": str(Message(one.cause, one.remedy)), "picture": one.picture}
        for one in evaluated.unreadable
    ]
    for one in unreadable:
        terminal.warn(f"{one['source']} is left out: {one['cause']}")
    if arguments.json:
        shape = asdict(evaluated)
        shape["unreadable"] = unreadable
        terminal.json(shape.pop("evaluation") | shape)
    else:
        _show(evaluated.evaluation)
    if arguments.output:
        evaluating.save_pdf(evaluated, arguments.output, arguments.paper)


def _show(evaluation: Evaluation) -> None:
    overall = evaluation.overall
    terminal.paragraph(
        f"The {evaluation.method} method on {evaluation.held_out_texts:,} held-out texts by"
        f" {evaluation.authors:,} authors; {len(evaluation.left_out):,} more had too little text."
        f" Cllr is {overall.cllr:.2f}."
    )
    rates = overall.ranked_first, overall.named, overall.wrong_named, overall.outsider_named
    _table(
        ("Writer first", "Writer named", "Someone else named", "Outsider's text, someone named"),
        [tuple(map(rate_line, rates))],
    )
    _table(
        (
            "Verification",
            "Precision",
            "Recall",
            "F",
            "Others: precision",
            "Recall",
            "F",
            "Accuracy",
        ),
        [
            (row.negatives, *astuple(row.positive), *astuple(row.negative), row.accuracy)
            for row in evaluation.verification
        ],
    )
    for row in evaluation.verification:
        terminal.say(f"In {row.negatives}, the others are {_OTHERS[row.negatives]}.")
    _table(
        ("Candidates", "A text", "Account, by votes", "Account, joined"),
        [astuple(row) for row in evaluation.by_candidates],
    )
    _table(
        ("Words", "Writer first", "Cllr"),
        [(row.words, rate_line(row.ranked_first), row.cllr) for row in evaluation.by_length],
    )
    _table(
        ("Fitted on topic", "Authors", "F1 within", "F1 across"),
        [(t.topic, t.authors, t.within.f1, t.across and t.across.f1) for t in evaluation.by_topic],
    )


def _table(headings: tuple[str, ...], rows: list[tuple[object, ...]]) -> None:
    if rows:
        terminal.say()
        cells = [[f"{v:.3f}" if isinstance(v, float) else v for v in row] for row in rows]
        terminal.table(headings, cells)
