import json
import sqlite3
from contextlib import closing
from itertools import count

import pytest

from analysis.record import Analysis, Candidate, Result, Writer
from forensics_app.intake.options import Options
from forensics_app.verbs import cases, importing


@pytest.fixture
def case(tmp_path):
    (tmp_path / "case").mkdir()
    with cases.create(tmp_path / "case" / "yard.penmark", "The yard", "E. Xaminer") as opened:
        yield opened


@pytest.fixture
def table(tmp_path):
    """Writes rows to a new JSON Lines file."""
    numbers = count(1)

    def write(*rows):
        path = tmp_path / f"table{next(numbers)}.jsonl"
        path.write_text("".join(json.dumps(row) + "\n" for row in rows))
        return path

    return write


@pytest.fixture
def add(case, table):
    return lambda role, *rows: importing.add(case, [table(*rows)], role, Options())


@pytest.fixture
def filled(case, add):
    """Keys 1 and 2 are Pat's, 3 is Sam's, and 4 is questioned."""
    add(
        "known",
        {"id": "p1", "author": "Pat", "text": "i could of told u. Sent from the yard"},
        {"id": "p2", "author": "Pat", "text": "the van is mine"},
        {"id": "s1", "author": "Sam", "text": "Kindly return the trailer; it is mine."},
    )
    add("questioned", {"id": "q1", "text": "u could of paid 😠 by now"})
    return case


@pytest.fixture
def record():
    """A record to store. The case never looks inside one."""
    ranking = (Candidate("Pat", 2.5, 1.75), Candidate("Sam", -1.0, None))
    return Analysis(
        *("default", "How it works.", "model 1", "en", (Writer("Pat", 2, 13), Writer("Sam", 1, 7))),
        *(0, "the others", "The rule.", 1.5, -2.0, 2.0),
        texts=(Result("q1", (4,), 7, "supports", "Pat", "Because.", ranking),),
        accounts=(),
        validation=(),
        not_validated="Too few writings.",
    )


@pytest.fixture
def tamper(case):
    """Runs SQL on the case as another program would."""

    def run(script):
        with closing(sqlite3.connect(case.path)) as connection:
            connection.executescript(script)

    return run
