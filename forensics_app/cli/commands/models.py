"""`models`, a group of commands."""

from argparse import Namespace
from pathlib import Path

from analysis.features import tagger_files
from forensics_app.cli import terminal
from forensics_app.cli.arguments import Commands


def register(commands: Commands) -> None:
    models = commands.plain("models", "show or install the optional models", _show)
    actions = models.add_subparsers(title="commands", metavar="COMMAND", prog="penmark models")

    does = "install the tagger that the verifiers and lambdag methods need"
    install = actions.add_parser("install", help=does, description=f"{does.capitalize()}.")
    install.add_argument(
        "--from", dest="source", metavar="PATH", type=Path, help="a folder or wheel; no network"
    )
    install.set_defaults(run=_install)


def _show(arguments: Namespace) -> None:
    where = tagger_files.installed() or "not installed. Run `penmark models install`."
    terminal.say(f"Tagger ({tagger_files.NAME} {tagger_files.VERSION}): {where}")


def _install(arguments: Namespace) -> None:
    from forensics_app.verbs import models

    with terminal.progress() as progress:
        folder = models.install(arguments.source, progress)
    terminal.say(f"Installed the tagger in {folder}")
