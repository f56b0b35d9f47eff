"""The commands about who wrote the known writings."""

from argparse import Namespace

from analysis.prose import excerpt
from forensics_app.case import writings
from forensics_app.case.file import Case
from forensics_app.case.material import snapshot
from forensics_app.cli import terminal
from forensics_app.cli.arguments import Commands, with_json, with_writing
from forensics_app.cli.commands.editing import keys
from forensics_app.verbs import editing, flagging


def register(commands: Commands) -> None:
    with_json(commands.on_case("authors", "show how much usable text each author has", _authors))
    with_json(commands.on_case("aliases", "list authors who may be one person", _aliases))
    with_json(commands.on_case("shared", "list passages that different writers share", _shared))

    parser = commands.on_case("merge", "merge authors, or rename one", _merge)
    parser.add_argument("authors", metavar="AUTHOR", nargs="+")
    parser.add_argument("--into", metavar="NAME", required=True, help="an author, or a new name")

    parser = commands.on_case("reassign", "credit writings to another author", _reassign)
    with_writing(parser, many=True)
    parser.add_argument("--author", metavar="NAME", required=True)


def _authors(case: Case, arguments: Namespace) -> None:
    found = writings.authors(case)
    if arguments.json:
        terminal.json(found)
    else:
        rows = ((one.name, one.role, one.documents, one.words) for one in found)
        terminal.table(("Author", "Role", "Writings", "Words"), rows)


def _aliases(case: Case, arguments: Namespace) -> None:
    groups = flagging.aliases(case)
    if arguments.json:
        terminal.json(groups)
    else:
        terminal.table(("May be one person",), ((" | ".join(names),) for names in groups))


def _shared(case: Case, arguments: Namespace) -> None:
    found = flagging.shared(snapshot(case).writings)
    if arguments.json:
        terminal.json(found)
    else:
        rows = ((one.first.id, one.second.id, one.words, excerpt(one.passage)) for one in found)
        terminal.table(("In", "And in", "Words", "Passage"), rows)


def _merge(case: Case, arguments: Namespace) -> None:
    terminal.logged(editing.merge(case, arguments.authors, arguments.into))


def _reassign(case: Case, arguments: Namespace) -> None:
    terminal.logged(editing.reassign(case, keys(case, arguments), arguments.author))
