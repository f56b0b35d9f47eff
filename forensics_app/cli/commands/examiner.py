"""The examiner's statement and conclusions."""

from argparse import ArgumentTypeError, Namespace
from dataclasses import asdict
from pathlib import Path

from analysis.errors import PenmarkError
from analysis.record import Finding
from forensics_app.case import results, statement
from forensics_app.case.file import Case
from forensics_app.case.statement import DECLARATION, FIELDS
from forensics_app.cli import terminal
from forensics_app.cli.arguments import Commands, positive, with_analysis, with_json
from forensics_app.intake.files.paths import extended
from forensics_app.report import conclusions, wording
from forensics_app.verbs import cases, concluding, examiners
from forensics_app.verbs.naming import writing_named


def register(commands: Commands) -> None:
    parser = commands.on_case("statement", "show or fill in the examiner's statement", _statement)
    parser.epilog = 'An empty TEXT ("") empties a field. @FILE reads it from a text file.'
    declaration = parser.add_mutually_exclusive_group()
    for name, field in FIELDS.items():
        among = declaration if name == DECLARATION else parser
        among.add_argument(f"--{name}", metavar="TEXT", type=_text, help=field.prompt)
    declaration.add_argument(
        "--suggested-declaration",
        dest=DECLARATION,
        action="store_const",
        const=statement.SUGGESTED_DECLARATION,
        help="adopt Penmark's general wording, which is then printed for you to read",
    )
    parser.add_argument(
        "--confirm", action="store_true", help="adopt fields written in another examiner's name"
    )
    with_json(parser)

    parser = commands.on_case("conclude", "record the examiner's own conclusion", _conclude)
    about = parser.add_mutually_exclusive_group(required=True)
    about.add_argument("--text", metavar="WRITING", help="a questioned text's id, or key:12")
    about.add_argument("--account", metavar="NAME")
    about.add_argument("--overall", metavar="TEXT", type=_text, help="on the whole case, in words")
    about.add_argument("--confirm", metavar="N", type=positive, help="conclusion N still stands")
    about.add_argument("--remove", metavar="N", type=positive, help="remove conclusion N")
    finding = parser.add_mutually_exclusive_group()
    finding.add_argument("--supports", metavar="NAME", help="the evidence supports this candidate")
    for name, meaning in (
        ("none", "it points away from them all"),
        ("inconclusive", "it does neither"),
    ):
        finding.add_argument(
            f"--{name}", dest="finding", action="store_const", const=name, help=meaning
        )
    parser.add_argument("--strength", choices=conclusions.STRENGTHS, help="of that support")
    parser.add_argument("--reasons", metavar="TEXT", type=_text, default="", help="or @FILE")
    with_analysis(parser)

    parser = commands.on_case("conclusions", "list them beside the computed findings", _list)
    with_analysis(parser)
    with_json(parser)

    parser = commands.plain("examiner", "show your details that are kept for new cases", _kept)
    parser.add_argument("--forget", action="store_true", help="delete every examiner's")
    with_json(parser)


def _text(typed: str) -> str:
    """With "@", the text of a file. "@@" stands for an "@" that opens the text itself."""
    if not typed.startswith("@") or typed.startswith("@@"):
        return typed.removeprefix("@")
    try:
        with extended(Path(typed[1:])).open("rb") as file:
            data = file.read(4 * cases.MOST_CHARACTERS + 8)
        wide = data.startswith((b"\xff\xfe", b"\xfe\xff"))
        return data.decode("utf-16" if wide else "utf-8-sig").replace("\r\n", "\n")
    except OSError as error:
        raise ArgumentTypeError(
            f"{typed[1:]} cannot be read: {error.strerror}. For text that begins with @, type @@."
        ) from None
    except UnicodeDecodeError:
        raise ArgumentTypeError(f"{typed[1:]} is not plain text. Save it as UTF-8.") from None


def _statement(case: Case, arguments: Namespace) -> None:
    given = {name: text for name in FIELDS if (text := getattr(arguments, name)) is not None}
    if arguments.confirm:
        given = {name: one.text for name, one in statement.read(case).items()} | given
    entry = cases.state(case, **given) if given else None
    stated = {name: one.text for name, one in statement.read(case).items()}
    if arguments.json:
        terminal.json({name: stated.get(name, "") for name in FIELDS})
        return
    if given:
        terminal.logged(entry)
    for name, text in stated.items():
        if not given or (name == DECLARATION and name in given):
            terminal.say(f"{FIELDS[name].title}:\n{text}\n")
    if empty := [f"--{name}" for name in FIELDS if name not in stated]:
        terminal.say(f"Empty: {' '.join(empty)}")


def _conclude(case: Case, arguments: Namespace) -> None:
    finding: Finding | None = arguments.finding if arguments.supports is None else "supports"
    if arguments.text is not None:
        subject = concluding.of_text(case, writing_named(case, arguments.text).key)
    elif arguments.account is not None:
        subject = concluding.of_account(case, arguments.account)
    elif finding or arguments.strength or arguments.reasons:
        raise PenmarkError("A finding, its strength and --reasons go with --text or --account.")
    else:
        subject = concluding.Subject()
    if arguments.remove:
        entry = concluding.remove(case, arguments.remove)
    elif arguments.confirm:
        entry = concluding.confirm(case, arguments.confirm, arguments.analysis)
    else:
        said = arguments.supports, arguments.strength, arguments.overall or arguments.reasons
        entry = concluding.conclude(case, subject, finding, *said, arguments.analysis)
    terminal.logged(entry)


def _list(case: Case, arguments: Namespace) -> None:
    from forensics_app.verbs import analysing, reviewing

    analysed = None
    if arguments.analysis or results.latest(case):
        analysed = analysing.recall(case, arguments.analysis)
    findings = conclusions.Findings(analysed.analysis) if analysed else None
    given = [
        (one, findings.on(one) if findings else None) for one in reviewing.standing(case, analysed)
    ]
    if arguments.json:
        terminal.json(
            [asdict(one) | {"difference": conclusions.difference(one, r)} for one, r in given]
        )
        return
    for one, result in given:
        terminal.say(f"Conclusion {one.number}, on {one.subject or 'the case as a whole'}")
        for lead, text in (
            ("Yours", conclusions.headline(one) if one.keys else one.reasons),
            ("Reasons", one.reasons if one.keys else ""),
            ("Computed", wording.headline(result) if result else ""),
            ("Differs", conclusions.difference(one, result)),
            ("Review", " ".join(one.doubts)),
        ):
            if text:
                terminal.say(f"  {lead + ':':10}{text}")
    if not given:
        terminal.say("None.")


def _kept(arguments: Namespace) -> None:
    if arguments.forget:
        examiners.forget()
    name = examiners.latest()
    kept = {"examiner": name, **examiners.details_of(name)} if name else {}
    if arguments.json:
        terminal.json(kept)
        return
    for field, text in kept.items():
        terminal.say(f"{field.capitalize()}: {text}")
    terminal.say(f"Kept in {examiners.file()}" if kept else "No examiner's details are kept.")
