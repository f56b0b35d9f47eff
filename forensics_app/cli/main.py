"""The `penmark` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from analysis.errors import PenmarkError
from analysis.progress import Cancelled
from forensics_app import __version__
from forensics_app.cli import terminal
from forensics_app.cli.arguments import Commands
from forensics_app.cli.commands import (
    add,
    attribute,
    authors,
    cases,
    custody,
    editing,
    listing,
    notes,
    report,
    window,
)

# To add a command, write a module with `register(commands)` and name it here. Every one is
# imported at each start, so it imports anything slow inside the function that needs it.
MODULES = (
    window,
    cases,
    add,
    listing,
    authors,
    editing,
    attribute,
    notes,
    report,
    custody,
)

_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    terminal.prepare()
    try:
        arguments = _parse(list(sys.argv[1:] if argv is None else argv))
        status = arguments.run(arguments) or 0
        sys.stdout.flush()
        return status
    except PenmarkError as error:
        terminal.warn(str(error))
    except (KeyboardInterrupt, Cancelled):
        terminal.warn("Stopped. No change is left half made.")
        return _INTERRUPTED
    except MemoryError:
        terminal.warn("There is not enough memory. Close other programs, or use less material.")
    except OSError as error:
        # Python flushes once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if isinstance(error, BrokenPipeError):
            return _PIPE_CLOSED
        name = error.filename or "The output"
        terminal.warn(f"{name}: {error.strerror or error}. Check its disk, and try again.")
    return 1


def _parse(argv: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="penmark",
        usage="penmark [CASE]\n       penmark COMMAND ...",
        description="Forensic authorship attribution. With no command, opens the window.",
        epilog="`penmark COMMAND --help` explains a command.",
    )
    parser.add_argument("--version", action="version", version=f"Penmark {__version__}")
    commands = Commands(parser)
    for module in MODULES:
        module.register(commands)
    if not argv or (len(argv) == 1 and argv[0] not in commands and _names_a_case(argv[0])):
        return parser.parse_args(["open", *argv])
    return parser.parse_args(argv)


def _names_a_case(word: str) -> bool:
    """Anything else is more likely a mistyped command."""
    return not word.startswith("-") and (not word.isalpha() or Path(word).is_file())
