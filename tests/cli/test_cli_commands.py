import hashlib
import io
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

pytestmark = pytest.mark.usefixtures("small_case")


def texts(penmark, *options):
    return {row["id"]: row["text"] for row in penmark.json("list", *options)}


def test_list_has_the_fixed_keys(penmark):
    row = penmark.json("list")[2]
    assert list(row.items())[:7] == [
        ("id", "s1"),
        ("role", "known"),
        ("author", "Zoë"),
        ("account", None),
        ("source", "known.csv"),
        ("sha256", hashlib.sha256(Path("known.csv").read_bytes()).hexdigest()),
        ("text", "Kindly return the trailer – it is mine."),
    ]
    assert list(texts(penmark, "--as", "known", "--search", "COULD")) == ["p1"]


def test_a_duplicate_is_listed_and_flagged_but_has_nothing_to_analyse(penmark):
    said = penmark("add", "--text", "the van is mine", "--author", "example, pat", "--as", "known")
    row = penmark.json("list")[-1]
    assert ("Duplicates" in said, row["text"], row["duplicate_of"]) == (True, "", 2)
    assert "[duplicate of key:2] the van is mine" in penmark("list")


def test_a_batch_with_bad_files_adds_the_rest_and_fails(penmark):
    Path("good.txt").write_text("Pay by Friday.")
    Path("empty.txt").touch()
    said = penmark.refuses("add", "good.txt", "empty.txt", "gone.txt", "--as", "questioned")
    assert [line.split()[1] for line in said.splitlines()] == ["empty.txt", "gone.txt"]
    assert texts(penmark)["good.txt"] == "Pay by Friday."


def test_encoding_columns_and_preview(penmark):
    Path("ru.csv").write_bytes("кто,что\nИван,я знаю где ты живёшь\n".encode("cp1251"))
    how = [
        "--as",
        "known",
        "--encoding",
        "cp1251",
        "--column",
        "text=что",
        "--column",
        "author=кто",
    ]
    assert penmark("add", "ru.csv", *how, "--preview").split()[-3:] == ["Иван", "1", "5"]
    assert len(texts(penmark)) == 4
    penmark("add", *how, "ru.csv")
    assert list(texts(penmark, "--author", "иван").values()) == ["я знаю где ты живёшь"]


def test_text_is_pasted_through_standard_input(penmark, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("£500\r\nnow".encode())))
    penmark("add", "-", "--as", "questioned")
    assert texts(penmark)["pasted.txt"] == "£500\r\nnow"


def test_set_aside_show_and_restore(penmark):
    penmark("set-aside", "p1", "--passage", "Sent from the yard", "--reason", "signature")
    assert texts(penmark)["p1"] == "i could of told u."
    assert "19:37  signature  Sent from the yard" in penmark("show", "p1")
    penmark("restore", "key:1", "--span", "19:23")
    assert texts(penmark)["p1"].endswith("Sent")
    penmark("restore", "p1")
    assert penmark.json("show", "p1")["set_aside"] == []


def test_withdraw_undo_redo_reinstate_are_all_logged(penmark):
    penmark("withdraw", "p1", "p2", "--reason", "Shared login")
    assert list(texts(penmark, "--withdrawn")) == ["p1", "p2"]
    penmark("undo")
    assert len(texts(penmark)) == 4
    penmark("redo")
    penmark("reinstate", "p2", "--reason", "Own login")
    assert list(texts(penmark)) == ["p2", "s1", "q1"]
    actions = [entry["action"] for entry in penmark.json("log")]
    assert actions == ["create", "add", "add", "withdraw", "undo", "redo", "reinstate"]
    assert "Withdrew p1 and p2: Shared login" in penmark("log")


def test_aliases_are_offered_and_merged_on_request(penmark):
    assert penmark.json("aliases") == [["Example, Pat", "Pat Example"]]
    penmark("merge", "Example, Pat", "--into", "Pat Example")
    penmark("reassign", "s1", "--author", "Lee")
    found = [(author["name"], author["documents"]) for author in penmark.json("authors")]
    assert (found, penmark("aliases")) == ([("Lee", 1), ("Pat Example", 2)], "None.\n")


def test_shared_passages_are_listed(penmark):
    passage = " ".join(f"word{number}" for number in range(20))
    penmark("add", "--text", f"So: {passage}", "--id", "z", "--author", "Zoë", "--as", "known")
    penmark("add", "--text", f"{passage}!", "--id", "q2", "--as", "questioned")
    (shared,) = penmark.json("shared")
    assert (shared["passage"], shared["first"]["id"], shared["second"]["id"]) == (
        passage,
        "z",
        "q2",
    )


def test_details_notes_pins_and_accounts(penmark):
    details = penmark.json("details", "--lab", "North lab")
    assert (details["title"], details["lab"], details["known"]) == ("The yard", "North lab", 3)
    penmark("note", "First.")
    penmark("note", "Better.", "--replace", 5)
    penmark("pin", "q1", "--phrase", "could of", "--author", "pat example")
    assert penmark("notes") == "Note 5: Better.\nPin 7: “could of” in key:4; Pat Example\n"
    assert penmark.json("notes")["pins"][0]["start"] == 4
    penmark("note", "--remove", 5)
    penmark("unpin", 7)
    assert penmark.json("notes") == {"notes": [], "pins": [], "searches": []}
    penmark("group", "q1", "--account", "troll")
    assert penmark.json("list")[-1]["account"] == "troll"


def test_an_original_is_written_out_byte_for_byte(penmark):
    assert [row["source"] for row in penmark.json("originals")] == ["known.csv", "pasted.txt"]
    penmark("original", 1, "-o", "copy.csv")
    assert Path("copy.csv").read_bytes() == Path("known.csv").read_bytes()


def test_check_fails_once_the_case_is_altered(penmark):
    head = penmark.json("check")["head"]
    assert "that of entry 3" in penmark("check", "--head", head)
    assert "No audit entry has" in penmark.refuses("check", "--head", "1" * 64)
    with closing(sqlite3.connect("case.penmark")) as connection, connection:
        connection.execute("UPDATE texts SET text = 'I did it' WHERE key = 1")
    assert "key:1 was altered" in penmark.refuses("check")


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["new"], "already exists"),
        (["add", "--as", "known"], "Give either PATHs"),
        (["add", "known.csv", "--as", "known", "--author", "Nobody"], "Nobody"),
        (["add", "known.csv", "--as", "known", "--encoding", "elvish"], "elvish"),
        (["add", "known.csv", "--as", "known", "--column", "text"], "FIELD=HEADER"),
        (["show", "p9"], "no writing 'p9'"),
        (["list", "--author", "Nobody"], "no author 'Nobody'"),
        (["set-aside", "p1", "--passage", "ld", "--reason", "x"], "5:7 and 13:15"),
        (["attribute", "--top", "0"], "from 1 up"),
        (["report", "-o", "r.pdf"], "not been analysed"),
        (["original", "9", "-o", "x"], "no original 9"),
        (["original", "1", "-o", "case.penmark"], "never replaced"),
        (["demo", "--no-window"], "not the sample case"),
    ],
)
def test_a_refusal_names_the_value_and_changes_nothing(penmark, words, said):
    before = Path("case.penmark").read_bytes()
    assert said in penmark.refuses(*words)
    assert Path("case.penmark").read_bytes() == before


def test_a_case_holding_nonsense_gives_a_sentence_and_no_traceback(penmark, monkeypatch):
    monkeypatch.delenv("PENMARK_TRACEBACK")
    with closing(sqlite3.connect("case.penmark")) as connection, connection:
        connection.execute("UPDATE texts SET text = x'ff00'")
    assert "`penmark check` tells" in penmark.refuses("list")
    assert "was altered" in penmark.refuses("check")


def test_escape_codes_in_evidence_do_not_reach_the_terminal(penmark):
    penmark("add", "--text", "so \x1b[2J gone", "--id", "q2", "--as", "questioned")
    assert "so \\x1b[2J gone" in penmark("show", "q2")
    assert texts(penmark)["q2"] == "so \x1b[2J gone"
