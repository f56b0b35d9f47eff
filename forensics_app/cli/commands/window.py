"""`open` and `demo`, which start the window."""

import os
import sys
from argparse import Namespace
from pathlib import Path

from analysis.errors import PenmarkError
from forensics_app.case.file import Case
from forensics_app.cli import findings, terminal
from forensics_app.cli.arguments import Commands

_DISPLAYS = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def register(commands: Commands) -> None:
    parser = commands.plain("open", "open the window", lambda arguments: _open(arguments.case))
    parser.add_argument("case", metavar="CASE", type=Path, nargs="?", help="the case to show")

    parser = commands.plain("demo", "make the sample case, analyse it and open it", _demo)
    parser.add_argument(
        "case", metavar="CASE", type=Path, nargs="?", help="default: sample.penmark, here"
    )
    parser.add_argument("--no-window", action="store_true", help="only print the findings")


def _demo(arguments: Namespace) -> int:
    from forensics_app.verbs import sample

    path = arguments.case or sample.place_in(Path())
    with terminal.progress() as progress:
        analysed = sample.make(path, progress)
    terminal.say(f"The sample case, which is model-written fiction, is in {path}\n")
    findings.show(analysed)
    sys.stdout.flush()
    return 0 if arguments.no_window else _open(path)


def _open(path: Path | None) -> int:
    # Qt aborts the process where it finds no display.
    if sys.platform not in ("win32", "darwin") and not any(map(os.environ.get, _DISPLAYS)):
        if path:
            Case.open(path).close()
        raise PenmarkError(
            "The window needs a display, and DISPLAY is not set. Every other command works without"
            " one: try `penmark demo --no-window`, or `penmark --help`."
        )
    try:
        from forensics_app.gui.app import run
    except ImportError as error:
        raise PenmarkError(
            f"The window cannot start ({error}). Install the system libraries that"
            " docs/install.md lists, or use the commands in `penmark --help`."
        ) from None
    return int(run(path))
