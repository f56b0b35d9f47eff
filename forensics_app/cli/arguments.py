"""Declaring commands, and the arguments that several share."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path

from forensics_app.case.file import Case


class Commands:
    """Adds subcommands to the parser. A command returns its exit status, or None for 0."""

    def __init__(self, parser: ArgumentParser) -> None:
        self._parsers = parser.add_subparsers(
            title="commands", metavar="COMMAND", prog="penmark", required=True
        )

    def named(self, name: str) -> ArgumentParser | None:
        return self._parsers.choices.get(name)

    def plain(self, name: str, does: str, run: Callable[[Namespace], int | None]) -> ArgumentParser:
        """Add a command that opens no case. `does` is its line in the help."""
        parser = self._parsers.add_parser(
            name, help=does, description=f"{does[0].upper()}{does[1:]}.", allow_abbrev=False
        )
        parser.set_defaults(run=run)
        return parser

    def on_case(
        self, name: str, does: str, run: Callable[[Case, Namespace], int | None]
    ) -> ArgumentParser:
        """A command whose first argument is a case, which is opened and closed for it."""

        def opened(arguments: Namespace) -> int | None:
            with Case.open(arguments.case) as case:
                return run(case, arguments)

        parser = self.plain(name, does, opened)
        parser.add_argument("case", metavar="CASE", type=Path, help="the case file")
        return parser


def with_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def with_output(parser: ArgumentParser) -> None:
    parser.add_argument("-o", "--output", metavar="FILE", type=Path, required=True)


def with_analysis(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--analysis", metavar="N", type=positive, help="an earlier analysis (default: the latest)"
    )


def with_writing(parser: ArgumentParser, many: bool = False) -> None:
    name, count = ("writings", "+") if many else ("writing", None)
    parser.add_argument(name, metavar="WRITING", nargs=count, help="an id, or a key as key:12")


def positive(typed: str) -> int:
    if not re.fullmatch("0*[1-9][0-9]{0,14}", typed):
        raise ArgumentTypeError(f"{typed!r} will not do. Give a whole number, from 1 up.")
    return int(typed)


def span(typed: str) -> tuple[int, int]:
    if found := re.fullmatch("([0-9]{1,15})[:–-]([0-9]{1,15})", typed):
        return int(found[1]), int(found[2])
    raise ArgumentTypeError(f"{typed!r} will not do. Give a start and an end, such as 40:95.")
