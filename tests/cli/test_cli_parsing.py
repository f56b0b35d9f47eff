"""The table of commands, and the commands that the manuals of today and of 0.1.0 show."""

import re
import shlex
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path

import pytest

from analysis.record import Rate
from forensics_app.cli.arguments import Commands
from forensics_app.cli.findings import rate_line
from forensics_app.cli.parsing import MODULES, parse


def test_each_module_registers_the_commands_named_beside_it():
    for module, names in MODULES.items():
        parser = ArgumentParser()
        import_module(f"forensics_app.cli.commands.{module}").register(Commands(parser))
        assert re.findall(r"(?m)^ {4}(\S+)", parser.format_help()) == names.split()


@pytest.mark.parametrize("page", ["tests/cli/commands-of-0.1.0.txt", "docs/command-line.md"])
def test_every_command_that_a_manual_shows_is_understood(page):
    text = (Path(__file__).parents[2] / page).read_text(encoding="utf-8")
    commands = re.findall(r"(?m)^penmark\b.*", text)
    assert len(commands) > 50
    for command in commands:
        assert callable(parse(shlex.split(command)[1:]).run), command


def test_a_small_error_rate_is_not_rounded_to_none():
    assert rate_line(Rate(0, 2000, 0.0, 0.0019)) == "0 of 2,000 (0% to 0.2%)"
