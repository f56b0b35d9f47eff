import shutil
from dataclasses import replace
from itertools import permutations
from mmap import mmap
from pathlib import Path

import pytest

from analysis.errors import PenmarkError
from analysis.runtime.progress import Cancelled
from forensics_app.case import audit, originals, stored, writings
from forensics_app.case.material import snapshot
from forensics_app.case.writings import Author, Query
from forensics_app.intake.files.file import File
from forensics_app.intake.options import Options
from forensics_app.intake.readers import read_again
from forensics_app.verbs import editing, flagging, importing, naming, undoing


def column(case, name):
    return [getattr(writing, name) for writing in writings.select(case)]


@pytest.fixture
def files(tmp_path):
    def write(texts):
        for name, text in texts.items():
            (tmp_path / "in" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "in" / name).write_text(text)
        return tmp_path / "in"

    return write


def test_the_author_is_the_files_else_the_one_given_else_the_folders(case, files):
    folder = files({"pat/1.txt": "one", "pat/2.csv": "author,text\nSam,two\n", "x/3.txt": "three"})
    importing.add(case, [folder / "pat"], "known", Options())
    importing.add(case, [folder / "x"], "known", Options(author="Lee"))
    importing.add(case, [folder / "x"], "questioned", Options())
    assert column(case, "author") == ["pat", "Sam", "Lee", None]


def test_a_questioned_text_with_no_words_left_is_pointed_out(add):
    added = add("questioned", {"id": "q1", "text": "> all theirs"}, {"id": "q2", "text": "mine"})
    assert [remark.cause.partition(". ")[0] for remark in added.remarks] == [
        "Every word was set aside in q1"
    ]


def test_a_row_that_names_nobody_is_not_credited_to_the_folder(case, add):
    add("known", {"author": "Pat", "text": "mine"}, {"author": "", "text": "whose?"})
    assert [document.text for document in snapshot(case).material().known] == ["mine"]
    assert column(case, "author") == ["Pat", None]


@pytest.mark.parametrize("names", list(permutations([" pat ", "PAT", "Pat"])))
def test_spellings_of_a_name_are_one_author_in_any_order(case, add, names):
    for number, name in enumerate(names):
        add("known", {"author": name, "text": f"note {number}"})
    assert writings.authors(case) == [Author("known", "Pat", 3, 6)]


def test_a_no_break_space_makes_no_second_author(case, add):
    add("known", {"author": "Pat Moss", "text": "one"}, {"author": "Pat\xa0Moss", "text": "two"})
    assert writings.authors(case) == [Author("known", "Pat Moss", 2, 2)]


def test_a_file_added_again_is_not_doubled_unless_it_was_undone(case, files):
    folder = files({"pat/1.txt": "one", "pat/2.txt": "two"})
    first = importing.add(case, [folder / "pat" / "1.txt"] * 2, "known", Options())
    second = importing.add(case, [folder], "known", Options())
    third = importing.add(case, [folder / "pat"], "known", Options())
    assert (first.keys, second.keys, second.already_there) == ([1], [2], 1)
    assert (third.entry, third.already_there, audit.head(case)) == (None, 2, second.entry)
    undoing.undo(case)
    assert importing.add(case, [folder], "known", Options()).keys == [3]


def test_one_file_can_be_added_a_writer_at_a_time(case, table):
    path = table({"author": "Pat", "text": "one"}, {"author": "Sam", "text": "two"})
    for author in ("Sam", "Pat", None):
        importing.add(case, [path], "known", Options(author=author))
    assert column(case, "author") == ["Sam", "Pat"]


def test_duplicates_count_once_for_each_author(case, add):
    texts = [("Pat", "so\nbe it"), ("Pat", "so\r\nbe it\n"), ("Sam", "so\nbe it")]
    added = add("known", *({"author": author, "text": text} for author, text in texts))
    assert (added.duplicates, column(case, "duplicate_of")) == (1, [None, 1, None])
    assert [(a.documents, a.words) for a in writings.authors(case)] == [(1, 3), (1, 3)]
    assert [document.key for document in snapshot(case).material().known] == [1, 3]
    editing.withdraw(case, [1], "The copy has the better provenance")
    assert [document.key for document in snapshot(case).material().known] == [2, 3]


def test_every_questioned_text_is_analysed_and_none_with_its_author(case, files, add):
    folder = files({"a/note.txt": "pay up", "b/note.txt": "pay up"})
    importing.add(case, [folder], "questioned", Options())
    add("questioned", {"author": "Pat", "text": "pay up"})
    editing.set_aside(case, 3, 0, 6, "quoted")
    asked = snapshot(case).material().questioned
    assert [(d.text, d.author) for d in asked] == [("pay up", None), ("pay up", None), ("", None)]


def test_ids_come_back_as_given_but_questioned_ones_are_never_shared(case, add):
    add("known", {"id": "007", "author": "Pat", "text": "a"})
    add("known", {"id": "007", "author": "Sam", "text": "b"})
    add("questioned", {"id": "007", "text": "c"})
    added = add("questioned", {"id": "007", "text": "d"}, {"id": "007 (2)", "text": "e"})
    assert column(case, "id") == ["007", "007", "007", "007 (3)", "007 (2)"]
    assert "007 (3)" in added.remarks[0].cause
    with pytest.raises(PenmarkError, match="key:1, key:2 and key:3"):
        naming.writing_named(case, "007")
    assert naming.writing_named(case, "key:2").author == "Sam"


def test_pasted_text_is_kept_as_an_original_under_an_id_of_its_own(case):
    for text in ("Leave £500.\r\n", "Or else."):
        importing.commit(case, importing.read_pasted(text, "questioned", Options()))
    assert column(case, "id") == ["pasted.txt", "pasted.txt (2)"]
    assert originals.data(case, originals.one(case, 1)) == "Leave £500.\r\n".encode()
    with pytest.raises(PenmarkError, match="needs its author"):
        importing.read_pasted("Whose?", "known", Options())
    with pytest.raises(PenmarkError, match="empty"):
        importing.read_pasted(" \n", "questioned", Options())


def test_a_batch_adds_what_it_can_and_lists_the_rest(case, files):
    folder = files({"pat/good.txt": "words", "pat/empty.txt": ""})
    added = importing.add(case, [folder, folder / "gone.txt"], "known", Options())
    assert column(case, "text") == ["words"]
    assert [file.source for file in added.unreadable] == ["in/pat/empty.txt", "gone.txt"]


def test_a_preview_lets_authors_be_merged_and_left_out(case, table):
    names = ["Pat", "pat", "p.smith", "Mail daemon"]
    path = table(*({"author": name, "text": f"by {n}"} for n, name in enumerate(names)))
    batch = importing.read([path], "known", Options())
    found = [(author.name, author.documents) for author in batch.authors()]
    assert found == [("Mail daemon", 1), ("p.smith", 1), ("Pat", 2)]
    importing.commit(case, batch, {"p.smith": "Pat", "Mail daemon": None})
    assert writings.authors(case) == [Author("known", "Pat", 3, 6)]


def test_a_cancelled_import_adds_nothing(case, table):
    def cancel_late(share, doing):
        if doing.startswith("Saving"):
            raise Cancelled

    with pytest.raises(Cancelled):
        importing.add(case, [table({"text": "x"})], "questioned", Options(), cancel_late)
    assert (writings.keys(case), originals.every(case), audit.head(case).seq) == ([], [], 1)


def test_listings_filter_search_and_sort(filled, add):
    add("reference", {"author": "Ölaf", "text": "ΞΈΡΩ\tπού 100%"})
    editing.withdraw(filled, [2], "Doubtful")
    for query, keys in [
        (Query(), [1, 3, 4, 5]),
        (Query(withdrawn=True), [2]),
        (Query(author="Pat", withdrawn=None), [1, 2]),
        (Query(role="known", search="COULD of"), [1]),
        (Query(search="ξέρω"), [5]),
        (Query(search="ölaf"), [5]),
        (Query(search="%"), [5]),
        (Query(order="words", descending=True), [1, 3, 4, 5]),
        (Query(order="words"), [5, 4, 3, 1]),
    ]:
        assert writings.keys(filled, query) == keys, query
    assert [writing.id for writing in writings.load(filled, [4, 1])] == ["q1", "p1"]
    assert writings.counts(filled) == {"known": 2, "questioned": 1, "reference": 1}


def test_words_are_counted_as_the_analysis_counts_them(case, table):
    rows = {"author": "Li", "text": "我明天不来了。"}, {"author": "Pat", "text": "e-mail me - a.m."}
    batch = importing.read([table(*rows)], "known", Options())
    importing.commit(case, batch)
    assert [author.words for author in batch.authors()] == column(case, "words") == [6, 5]
    editing.set_aside(case, 1, 0, 2, "quoted")
    assert [author.words for author in writings.authors(case)] == [4, 5]


def test_a_text_of_no_words_is_not_said_to_be_set_aside(add):
    added = add("questioned", {"id": "face", "text": "😠"}, {"id": "quote", "text": "> theirs"})
    assert [remark.cause.split(".")[0] for remark in added.remarks] == [
        "Every word was set aside in quote"
    ]


@pytest.mark.parametrize("packed", [False, True])
def test_two_addresses_of_a_mailboxs_owner_are_offered_after_import(case, tmp_path, packed):
    senders = {"pat.example": ["pat.example", "j..example", "lee.roth"], "kim": ["b..example"]}
    for folder, names in senders.items():
        (sent := tmp_path / "mail" / folder / "sent").mkdir(parents=True)
        for name in names:
            (sent / f"{name}.eml").write_text(f"From: {name}@firm.test\nSubject: x\n\nSee to it.")
    path = tmp_path / "mail"
    if packed:
        path = Path(shutil.make_archive(path / "pat.example", "zip", path / "pat.example"))
    importing.add(case, [path], "known", Options())
    assert flagging.aliases(case) == [("j..example@firm.test", "pat.example@firm.test")]


def test_a_namesake_from_an_earlier_export_stays_another_person(case, table):
    def day(user, text):
        profile = {"user_profile": {"real_name": "Sam"}}
        return table({"type": "message", "ts": "1", "user": user, "text": text, **profile})

    for user, text in (("U1", "one"), ("U2", "two"), ("U1", "three")):
        importing.add(case, [day(user, text)], "known", Options())
    assert [w.author for w in writings.select(case)] == ["Sam", "Sam <slack:U2>", "Sam"]


def test_a_large_writing_unlike_the_rest_is_pointed_out(case, add):
    posts = [f"lol i dont think u can get {n} of em by then... ask me tmrw ok?" for n in range(60)]
    minutes = "The board, having heard the report of the clerk, resolved that it be adopted. " * 30
    add("known", *({"author": "Pat", "text": text} for text in posts))
    assert flagging.cautions(case) == []
    add("known", {"id": "minutes", "author": "Pat", "text": minutes})
    (caution,) = flagging.cautions(case)
    assert "minutes (30% of Pat’s words)" in caution


def test_mail_that_an_earlier_release_read_is_read_again_alike(case, files, monkeypatch):
    folder = files({"a.eml": "From: a@b.org\n\nI don\x01,t mind."})
    encode = stored.encode
    with monkeypatch.context() as earlier:
        earlier.setattr(stored, "encode", lambda x: encode(x).replace(',"readers_version":1', ""))
        importing.add(case, [folder], "known", Options(readers_version=1))
    kept = originals.one(case, 1)
    (item,) = read_again(File(kept.source, originals.data(case, kept), kept.options), kept.reader)
    assert column(case, "text") == [item.text] == ["I don\x01,t mind."]
    assert importing.add(case, [folder], "known", Options()).already_there == 1


def test_a_table_of_mails_that_an_earlier_release_read_is_not_added_twice(case, table):
    headers = "Message-ID: <{0}@b.org>\nFrom: {0}@b.org\nMime-Version: 1.0\n\n"
    mails = table(*({"author": "Box", "text": f"{headers.format(n)}Call {n}."} for n in "ab"))
    importing.add(case, [mails], "known", Options(readers_version=1))
    assert importing.add(case, [mails], "known", Options()).already_there == 2
    assert len(column(case, "text")) == 2


@pytest.mark.parametrize("altered", [False, True])
def test_a_file_left_on_disk_is_kept_only_if_it_is_as_it_was_read(case, table, altered):
    batch = importing.read([table({"author": "Pat", "text": "one"})], "known", Options())
    (original,) = batch.originals
    mapped = mmap(-1, len(original.data))
    mapped.write(original.data.upper() if altered else original.data)
    batch = replace(batch, originals=(replace(original, data=mapped),))
    if altered:
        with pytest.raises(PenmarkError, match="changed while"):
            importing.commit(case, batch)
        assert originals.every(case) == []
    else:
        importing.commit(case, batch)
        assert originals.data(case, originals.one(case, 1)) == original.data


def test_the_log_counts_what_was_left_out_and_names_nobody(case, table):
    rows = [{"author": name, "text": f"Text {n}."} for n, name in enumerate(["Pat", "Lee", "Lee"])]
    batch = importing.read([table(*rows)], "known", Options())
    summary = importing.commit(case, batch, {"Lee": None}).entry.summary
    assert summary.endswith("leaving out 2 by 1 other writer")
    assert "Lee" not in summary
