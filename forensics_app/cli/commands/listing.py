"""`list` and `show`."""

from argparse import Namespace
from collections.abc import Iterable
from typing import get_args

from analysis.prose import excerpt
from forensics_app.case import exhibits, writings
from forensics_app.case.file import Case
from forensics_app.case.writings import ROLES, Order, Query, Writing
from forensics_app.cli import terminal
from forensics_app.cli.arguments import Commands, with_json, with_writing
from forensics_app.verbs import json_output
from forensics_app.verbs.naming import author_named, writing_named


def register(commands: Commands) -> None:
    parser = commands.on_case("list", "list the writings", _list)
    parser.add_argument("--as", dest="role", choices=ROLES, help="only this role")
    parser.add_argument("--author", metavar="NAME", help="only this author")
    parser.add_argument("--search", metavar="TEXT", default="", help="only those containing this")
    parser.add_argument("--withdrawn", action="store_true", help="the withdrawn ones instead")
    parser.add_argument("--sort", choices=get_args(Order), default="key")
    with_json(parser)

    parser = commands.on_case("show", "show a whole writing, and what is set aside in it", _show)
    with_writing(parser)
    with_json(parser)


def _list(case: Case, arguments: Namespace) -> None:
    author = author_named(case, arguments.author) if arguments.author else None
    query = Query(arguments.role, author, arguments.search, arguments.withdrawn, arguments.sort)
    found = writings.select(case, query)
    if arguments.json:
        terminal.json(_shapes(case, found))
        return
    terminal.table(
        ("Key", "Id", "Role", "Author", "Words", "Text"),
        ((w.key, w.id, w.role, w.author, w.words, _flag(w) + excerpt(w.own_words)) for w in found),
    )


def _shapes(case: Case, found: Iterable[Writing]) -> list[json_output.JsonObject]:
    labels, histories = exhibits.every(case), exhibits.histories(case)

    def transcript(key: int) -> json_output.JsonObject | None:
        if not (history := histories.get(key)):
            return None
        names = ("confirmed_by", "time", "user", "ocr")
        return {name: getattr(history[-1], name) for name in names} | {"version": len(history)}

    return [
        json_output.of_writing(one)
        | {"exhibit": labels.get(one.key), "transcript": transcript(one.key)}
        for one in found
    ]


def _flag(writing: Writing) -> str:
    if writing.withdrawn:
        return f"[withdrawn: {writing.withdrawn}] "
    if writing.duplicate_of:
        return f"[duplicate of key:{writing.duplicate_of}] "
    if writing.transcribed:
        return "[transcript] "
    if writing.set_aside:
        return "[part set aside] " if writing.words else "[all set aside] "
    return ""


def _show(case: Case, arguments: Namespace) -> None:
    writing = writing_named(case, arguments.writing)
    if arguments.json:
        terminal.json(_shapes(case, [writing])[0] | {"whole_text": writing.text})
        return
    by = f" by {writing.author}" if writing.author else ""
    terminal.say(f"{_flag(writing)}{writing.id} (key:{writing.key}), a {writing.role} writing{by}")
    terminal.say(f"From original {writing.original}, {writing.source}, SHA-256 {writing.sha256}")
    if exhibit := exhibits.of(case, writing.key):
        terminal.say(f"Recorded: {exhibit}")
    for version in exhibits.history(case, writing.key)[-1:]:
        terminal.say(str(version))
    terminal.say(f"\n{writing.text}\n\nSet aside:")
    terminal.table(
        ("Span", "Reason", "Passage"),
        (
            (f"{span.start}:{span.end}", span.reason, excerpt(writing.text[span.start : span.end]))
            for span in writing.set_aside
        ),
    )
