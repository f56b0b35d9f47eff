"""Errors carry their remedy as data, and the window's wording names no command."""

import ast
import pickle
import re
from pathlib import Path

import pytest

from analysis.errors import PenmarkError, Remedy
from forensics_app.intake.pictures.formats import NeedsTranscript

ROOT = Path(__file__).parents[2]
COMMAND = re.compile(r"(?<![\w-])--[a-z]|(?<![\w.])penmark [a-z]")


def test_each_front_has_its_own_wording():
    error = PenmarkError("it is odd.", Remedy("Use --even.", "Tick Even.")).prefixed("a.txt: ")
    assert str(error) == "a.txt: it is odd. Use --even."
    assert error.message.in_window == "a.txt: it is odd. Tick Even."
    assert PenmarkError("No note 3.", Remedy("See --notes.")).message.in_window == "No note 3."


@pytest.mark.parametrize(
    "error",
    [PenmarkError("Odd."), PenmarkError("Odd.", Remedy("a", "b")), NeedsTranscript("Scan.")],
)
def test_an_error_survives_pickling(error):
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), copy.message) == (type(error), error.message)


def test_only_a_remedy_for_the_command_line_names_a_command():
    shown = {"PenmarkError": 0, "Message": 0, "NeedsTranscript": 0, "Unreadable": 1, "Remedy": 1}
    for path in [*ROOT.glob("analysis/**/*.py"), *ROOT.glob("forensics_app/**/*.py")]:
        source = path.read_text(encoding="utf-8")
        if "cli" in path.relative_to(ROOT).parts or not COMMAND.search(source):
            continue
        for call in ast.walk(ast.parse(source)):
            if isinstance(call, ast.Call) and (name := getattr(call.func, "id", "")) in shown:
                for words in call.args[shown[name] :][:1]:
                    assert not COMMAND.search(ast.unparse(words)), f"{path}:{call.lineno}"
