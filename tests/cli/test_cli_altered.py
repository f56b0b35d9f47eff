"""Nothing is computed from, or exported out of, a case that fails the check."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

SWAP = (
    "UPDATE writings SET author = CASE author WHEN 'Kevin Marsh' THEN 'Priya Raman'"
    " WHEN 'Priya Raman' THEN 'Kevin Marsh' ELSE author END"
)
RELEASED = Path(__file__).parents[1] / "case" / "released" / "format-1.penmark"


def _swap():
    with closing(sqlite3.connect("case.penmark")) as connection, connection:
        connection.execute(SWAP)


@pytest.mark.parametrize(
    "words",
    [
        "attribute",
        "analyses 1",
        "explain windscreen --author Kevin",
        "opinions",
        "link",
        "strays",
        "shared",
        "phrases --author Kevin",
        "style --author Kevin",
        "reproduce",
        "disclose -o out",
        "report -o out",
        "original 1 -o out",
        *(f"export {what} -o out" for what in ("rankings", "evidence", "json", "pseudonyms")),
    ],
)
def test_swapped_authors_are_refused_and_leave_no_result(penmark, words):
    Path("case.penmark").write_bytes(RELEASED.read_bytes())
    penmark("original", 1, "-o", "first")  # so that the case was once found intact
    log = penmark("log")
    _swap()
    words = [word.replace("Kevin", "Kevin Marsh") for word in words.split()]
    assert "was altered" in penmark.refuses(*words)
    assert not Path("out").exists()
    _swap()
    assert "intact" in penmark("check")
    assert penmark("log") == log
