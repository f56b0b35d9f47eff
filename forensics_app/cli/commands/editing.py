"""The commands that correct what is analysed, and undo."""

from argparse import Namespace

from forensics_app.case.file import Case
from forensics_app.cli.arguments import Commands, span, with_writing
from forensics_app.cli.terminal import logged
from forensics_app.verbs import editing, undoing
from forensics_app.verbs.naming import find_passage, writing_named


def register(commands: Commands) -> None:
    for name, does, run in (
        ("withdraw", "take writings out of the analysis, without erasing them", _withdraw),
        ("reinstate", "put withdrawn writings back", _reinstate),
    ):
        parser = commands.on_case(name, does, run)
        with_writing(parser, many=True)
        parser.add_argument("--reason", required=True)

    parser = commands.on_case("set-aside", "set aside words that are not the author's", _set_aside)
    with_writing(parser)
    where = parser.add_mutually_exclusive_group(required=True)
    where.add_argument("--passage", metavar="TEXT", help="the words, exactly as typed")
    where.add_argument("--span", metavar="START:END", type=span, help="or their offsets")
    parser.add_argument("--reason", required=True)

    parser = commands.on_case("restore", "give set-aside words back to the author", _restore)
    with_writing(parser)
    parser.add_argument("--span", metavar="START:END", type=span, help="default: all of them")

    parser = commands.on_case("group", "judge questioned texts together, as an account", _group)
    with_writing(parser, many=True)
    parser.add_argument("--account", metavar="NAME", help="leave it out to ungroup them")

    commands.on_case("undo", "undo the latest change", lambda case, _: logged(undoing.undo(case)))
    commands.on_case("redo", "redo what was undone", lambda case, _: logged(undoing.redo(case)))


def keys(case: Case, arguments: Namespace) -> list[int]:
    return [writing_named(case, name).key for name in arguments.writings]


def _withdraw(case: Case, arguments: Namespace) -> None:
    logged(editing.withdraw(case, keys(case, arguments), arguments.reason))


def _reinstate(case: Case, arguments: Namespace) -> None:
    logged(editing.reinstate(case, keys(case, arguments), arguments.reason))


def _group(case: Case, arguments: Namespace) -> None:
    logged(editing.group(case, keys(case, arguments), arguments.account))


def _set_aside(case: Case, arguments: Namespace) -> None:
    writing = writing_named(case, arguments.writing)
    start, end = arguments.span or find_passage(writing.text, arguments.passage, writing.id)
    logged(editing.set_aside(case, writing.key, start, end, arguments.reason))


def _restore(case: Case, arguments: Namespace) -> None:
    writing = writing_named(case, arguments.writing)
    start, end = arguments.span or (0, len(writing.text))
    logged(editing.restore(case, writing.key, start, end))
