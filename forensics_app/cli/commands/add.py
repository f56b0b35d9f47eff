"""`add`: put files, pictures or pasted text into a case."""

import sys
from argparse import ArgumentTypeError, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from analysis.errors import PenmarkError
from analysis.prose import count
from forensics_app.case.file import Case
from forensics_app.case.writings import ROLES
from forensics_app.cli import terminal
from forensics_app.cli.arguments import Commands
from forensics_app.cli.commands import exhibits
from forensics_app.cli.wildcards import ExpandWildcards
from forensics_app.intake.options import Options
from forensics_app.intake.records import Unreadable

if TYPE_CHECKING:  # filing loads every reader
    from forensics_app.verbs.filing import Added

_STANDARD_INPUT = Path("-")


def register(commands: Commands) -> None:
    parser = commands.on_case("add", "add files, folders, zips, pictures or pasted text", _add)
    parser.add_argument(
        "paths",
        metavar="PATH",
        type=Path,
        nargs="*",
        action=ExpandWildcards,
        help="- reads pasted text from standard input",
    )
    parser.add_argument("--as", dest="role", choices=ROLES, required=True)
    parser.add_argument(
        "--author", metavar="NAME", help="the writer; where a file names writers, picks one"
    )
    parser.add_argument("--encoding", help="of text files, such as cp1251")
    parser.add_argument(
        "--column",
        metavar="FIELD=HEADER",
        type=column_mapping,
        action="append",
        default=[],
        help="the column of a table that holds text, author, id, account, topic or date",
    )
    parser.add_argument(
        "--one-writer",
        action="store_true",
        help="one person wrote all of it, though it reads like several",
    )
    parser.add_argument("--text", help="pasted text, instead of a PATH")
    parser.add_argument("--id", help="an id for pasted text or a picture")
    exhibits.with_transcript(parser, "--transcript", "the words of the one picture or scan named")
    exhibits.with_details(parser, "--exhibit")
    parser.add_argument(
        "--preview", action="store_true", help="show whose words were found, and add nothing"
    )


def column_mapping(typed: str) -> tuple[str, str]:
    """The field and the header of a --column option."""
    field, _, header = typed.partition("=")
    if not header:
        raise ArgumentTypeError(f"{typed!r} will not do. Give FIELD=HEADER, such as text=Body.")
    return field.strip().lower(), header


def _add(case: Case, arguments: Namespace) -> int:
    from forensics_app.verbs import importing

    if arguments.transcript:
        return _show_added(_add_picture(case, arguments))
    if arguments.confirmed_by or arguments.from_ocr:
        raise PenmarkError("Those options describe a transcript. Give it with --transcript FILE.")
    columns, exhibit = dict(arguments.column), exhibits.details(arguments)
    options = Options(
        arguments.author, arguments.encoding, columns, one_writer=arguments.one_writer
    )
    pasted = _pasted(arguments)
    with terminal.progress() as progress:
        batch = None
        if pasted is not None:
            batch = importing.read_pasted(pasted, arguments.role, options, arguments.id)
        elif arguments.preview:
            batch = importing.read(arguments.paths, arguments.role, options, progress)
        else:
            added = importing.add(case, arguments.paths, arguments.role, options, progress, exhibit)
    if batch and arguments.preview:
        for described in batch.formats():
            terminal.say(f"Read {described}.")
        rows = ((one.name or "(not named)", one.documents, one.words) for one in batch.authors())
        terminal.table(("Author", "Writings", "Words"), rows)
        for remark in batch.remarks():
            terminal.warn(str(remark))
        return _show_unreadable(batch.unreadable)
    return _show_added(importing.commit(case, batch, exhibit=exhibit) if batch else added)


def _add_picture(case: Case, arguments: Namespace) -> "Added":
    from forensics_app.verbs import pictures, transcribing

    if len(arguments.paths) != 1 or arguments.text is not None:
        raise PenmarkError("A transcript belongs to one picture. Name one, and add others in turn.")
    if arguments.preview or arguments.column:
        raise PenmarkError("--preview and --column are for files of text. Leave them out.")
    with terminal.progress() as progress:
        picture = pictures.opened(arguments.paths[0], progress)
    text, confirmation = exhibits.confirmed(arguments)
    return transcribing.add(
        case,
        picture,
        text,
        arguments.role,
        confirmation,
        author=arguments.author,
        id=arguments.id,
        exhibit=exhibits.details(arguments),
    )


def _pasted(arguments: Namespace) -> str | bytes | None:
    if bool(arguments.paths) == (arguments.text is not None):
        raise PenmarkError("Give either PATHs or --text, to say what to add.")
    if arguments.paths == [_STANDARD_INPUT]:
        return sys.stdin.buffer.read()
    if arguments.paths and arguments.id:
        raise PenmarkError("--id names pasted text. Leave it out when adding files.")
    return None if arguments.paths else str(arguments.text)


def _show_added(added: "Added") -> int:
    terminal.say(added.entry.summary if added.entry else "Nothing was added.")
    if added.already_there:
        terminal.say(f"Already in the case: {count(added.already_there, 'writing')}.")
    if added.duplicates:
        terminal.say(f"Duplicates, which are not counted again: {added.duplicates:,}.")
    for remark in added.remarks:
        terminal.warn(str(remark))
    return _show_unreadable(added.unreadable)


def _show_unreadable(files: Sequence[Unreadable]) -> int:
    for file in files:
        terminal.warn(str(file.error))
    if any(file.picture for file in files):
        terminal.warn("`penmark ocr PICTURE` drafts a transcript for you to check.")
    return 1 if files else 0
