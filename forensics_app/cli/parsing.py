"""Parses the command line, importing only the module of the command that was typed."""

from argparse import ArgumentParser, Namespace
from importlib import import_module
from pathlib import Path

from forensics_app import __version__
from forensics_app.cli.arguments import Commands

# To add a command, write a module with `register(commands)`, and name it here with its commands.
# Only the module of the command that was typed is imported.
MODULES = {
    "window": "open demo",
    "cases": "new details",
    "add": "add",
    "exhibits": "exhibit ocr transcript",
    "listing": "list show",
    "authors": "authors aliases shared merge reassign",
    "editing": "withdraw reinstate set-aside restore group undo redo",
    "comparability": "comparability",
    "attribute": "attribute analyses explain",
    "opinions": "opinions",
    "linking": "link strays",
    "habits": "habits",
    "profiles": "phrases style",
    "search": "search",
    "notes": "notes note pin unpin",
    "examiner": "statement conclude conclusions examiner",
    "report": "report export",
    "custody": "check reproduce log originals original",
    "disclose": "disclose",
    "evaluate": "evaluate",
    "models": "models",
}
# These need the background model, which takes as long to read as their modules do to import.
_ANALYSING = ("attribute", "comparability", "link", "phrases", "reproduce", "strays")


def parse(words: list[str]) -> Namespace:
    parser = ArgumentParser(
        prog="penmark",
        usage="penmark [CASE]\n       penmark COMMAND ...",
        description="Forensic authorship attribution. With no command, opens the window.",
        epilog="`penmark COMMAND --help` explains a command.",
    )
    parser.add_argument("--version", action="version", version=f"Penmark {__version__}")
    commands = Commands(parser)
    if words and words[0] in _ANALYSING:
        from analysis.runtime.preloading import preload

        preload()
    typed = [module for module, names in MODULES.items() if words and words[0] in names.split()]
    for module in typed or MODULES:
        import_module(f"forensics_app.cli.commands.{module}").register(commands)
    if words and (command := commands.named(words[0])):
        arguments, left_over = command.parse_known_args(words[1:])
        # Plain parsing misses paths that follow an option: add CASE --as known PATH.
        return command.parse_intermixed_args(words[1:]) if left_over else arguments
    if not words or (len(words) == 1 and _names_a_case(words[0])):
        return parser.parse_args(["open", *words])
    return parser.parse_args(words)


def _names_a_case(word: str) -> bool:
    """Whether a lone argument is a case's path, and not an option or a mistyped command."""
    return not word.startswith("-") and (not word.isalpha() or Path(word).is_file())
