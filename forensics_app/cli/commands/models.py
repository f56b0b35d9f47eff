"""`models`: show or install the tagger, and build a laboratory's own background models."""

from argparse import Namespace
from pathlib import Path

from analysis.features import tagger_files
from forensics_app.cli import terminal
from forensics_app.cli.arguments import Commands
from forensics_app.cli.wildcards import ExpandWildcards


def register(commands: Commands) -> None:
    models = commands.plain("models", "show, install or build models", _show)
    actions = models.add_subparsers(title="commands", metavar="COMMAND", prog="penmark models")

    does = "install the tagger that the verifiers and lambdag methods need"
    install = actions.add_parser("install", help=does, description=f"{does.capitalize()}.")
    install.add_argument(
        "--from", dest="source", metavar="PATH", type=Path, help="a folder or wheel; no network"
    )
    install.set_defaults(run=_install)

    does = "build a background model from writings with known authors"
    build = actions.add_parser("build", help=does, description=f"{does.capitalize()}.")
    build.add_argument(
        "corpora",
        metavar="CORPUS",
        nargs="+",
        type=Path,
        action=ExpandWildcards,
        help="one for each kind of writing, named after it",
    )
    build.add_argument("-o", "--output", metavar="FILE.npz", required=True, type=Path)
    build.add_argument(
        "--effort", type=float, default=1.0, help="scales the training time (default: 1)"
    )
    build.add_argument(
        "--machine-prose", metavar="CORPUS", type=Path, help="texts by language models"
    )
    build.set_defaults(run=_build)

    does = "count the habit table's background shares in writings with known authors"
    habits = actions.add_parser("habits", help=does, description=f"{does.capitalize()}.")
    habits.add_argument("corpora", metavar="CORPUS", nargs="+", type=Path, action=ExpandWildcards)
    habits.add_argument("-o", "--output", metavar="FILE.json", required=True, type=Path)
    habits.set_defaults(run=_count_habits)


def _count_habits(arguments: Namespace) -> None:
    from forensics_app.verbs import habit_background

    with terminal.progress() as progress:
        writers = habit_background.build(arguments.corpora, arguments.output, progress)
    terminal.say(f"Built {arguments.output} from {writers:,} writers.")


def _show(arguments: Namespace) -> None:
    where = tagger_files.installed() or "not installed. Run `penmark models install`."
    terminal.say(f"Tagger ({tagger_files.NAME} {tagger_files.VERSION}): {where}")


def _install(arguments: Namespace) -> None:
    from forensics_app.verbs import models

    with terminal.progress() as progress:
        folder = models.install(arguments.source, progress)
    terminal.say(f"Installed the tagger in {folder}")


def _build(arguments: Namespace) -> None:
    from analysis.background.file import SETTING
    from forensics_app.verbs.background import build_background

    with terminal.progress() as progress:
        writers = build_background(
            arguments.corpora, arguments.output, arguments.effort, progress, arguments.machine_prose
        )
    terminal.say(
        f"Built {arguments.output} from {writers:,} writers. To use it, set {SETTING} to its path."
    )
