import json
from dataclasses import dataclass

import pytest

from forensics_app.cli.main import main


@dataclass
class Said:
    status: int
    out: str
    err: str


class Penmark:
    """Runs commands in this process, on case.penmark in the working folder."""

    def __init__(self, capsys):
        self.capsys = capsys

    def raw(self, *words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as exit:
            status = exit.code
        return Said(status, *self.capsys.readouterr())

    def __call__(self, command, *words):
        said = self.raw(command, "case.penmark", *words)
        assert said.status == 0, said.err
        return said.out

    def json(self, *words):
        return json.loads(self(*words, "--json"), parse_constant=pytest.fail)

    def refuses(self, command, *words):
        said = self.raw(command, "case.penmark", *words)
        assert said.status in (1, 2)
        return said.err


@pytest.fixture
def penmark(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PENMARK_TRACEBACK", "1")
    return Penmark(capsys)


@pytest.fixture
def small_case(penmark, tmp_path):
    (tmp_path / "known.csv").write_text(
        "id,author,text\n"
        "p1,Pat Example,i could of told u. Sent from the yard\n"
        'p2,"Example, Pat",the van is mine\n'
        "s1,Zoë,Kindly return the trailer – it is mine.\n",
        encoding="utf-8",
    )
    penmark("new", "--title", "The yard")
    penmark("add", "known.csv", "--as", "known")
    penmark("add", "--text", "😠 u could of paid", "--id", "q1", "--as", "questioned")


@pytest.fixture
def crowd(penmark, as_crowd):
    """The sample case, fitted as a crowd is; and its analysis."""
    penmark("demo", "--no-window")
    return penmark.json("analyses", 1)
