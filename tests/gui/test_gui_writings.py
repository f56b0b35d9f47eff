import pytest
from PySide6.QtCore import Qt

OWN = "😀 My own words.\r\nAnd  more of them."
QUOTE = "> Someone else's line."


@pytest.fixture
def view(on_empty, tmp_path):
    rows = "".join(f"Sam,Message number {n} from Sam.\n" for n in range(300))
    table = f'author,text\nPat,"{OWN}\r\n{QUOTE}"\n{rows}'
    (tmp_path / "all.csv").write_bytes(table.encode())
    on_empty.drop(tmp_path / "all.csv")
    on_empty.press("Add")
    return on_empty.view("Writings")


def test_passages_are_restored_set_aside_and_undone(on_empty, view):
    assert view.reader.writing.own_words == OWN
    on_empty.press("Restore")
    assert view.reader.writing.own_words.endswith(QUOTE)
    start = OWN.index("more")
    on_empty.select(view.reader.text, start, start + 4)
    on_empty.press("Set aside…")
    on_empty.answer("dictated")
    [span] = on_empty.writings()[0].set_aside
    assert (OWN[span.start : span.end], span.reason) == ("more", "dictated")
    assert on_empty.shown(view.reader.spans) == [["dictated", "1"]]
    on_empty.choose("Undo: Set aside")
    on_empty.choose("Undo: Restored")
    assert view.reader.writing.own_words == OWN
    on_empty.choose("Redo")
    assert on_empty.log()[2:] == ["restore", "set aside", "undo", "undo", "redo"]


def test_rows_are_fetched_as_they_come_in_sight_and_can_be_searched(on_empty, view, qtbot):
    table = view.writings.table
    assert len(table.fetched) < len(table.rows) == 301
    table.scrollToBottom()
    on_empty.wait()
    assert on_empty.shown(table)[-1][2] == "Message number 299 from Sam."
    qtbot.keyClicks(view.writings.search, "NUMBER 27 ")
    on_empty.until(lambda: len(table.rows) == 1)
    on_empty.wait()
    [light] = view.reader.text.page.extraSelections()
    assert light.cursor.selectedText() == "number 27 "


def test_a_header_sorts_the_whole_list(on_empty, view, qtbot):
    header = view.writings.table.horizontalHeader()
    point = header.rect().center()
    point.setX(header.sectionViewportPosition(1) + 20)
    firsts = set()
    for _ in range(2):
        qtbot.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=point)
        on_empty.wait()
        firsts.add(view.writings.table.rows.index(1))
    assert firsts == {0, 300}


def test_writings_are_withdrawn_credited_and_merged(on_empty, view, qtbot):
    on_empty.pick(view.writers.table, lambda group: group.title == "Sam")
    view.writings.table.selectAll()
    view.edits.withdraw()
    on_empty.answer("a shared account")
    assert [author.name for author in on_empty.overview.authors] == ["Pat"]
    on_empty.pick(view.writers.table, lambda group: group.title == "Withdrawn (300)")
    view.edits.reinstate()
    on_empty.answer("this one is his")
    on_empty.pick(view.writers.table, lambda group: group.title == "Pat")
    view.edits.reassign()
    on_empty.answer("Kim")
    on_empty.pick(view.writers.table, lambda group: group.title == "Kim")
    on_empty.press("Rename or merge…")
    on_empty.answer("sam")
    assert [(a.name, a.documents) for a in on_empty.overview.authors] == [("Sam", 2)]


def test_each_candidate_shows_whether_there_is_enough(on_empty, view):
    said = {row[0].strip(): row[3] for row in on_empty.shown(view.writers.table)}
    assert (said["Pat"], said["Sam"]) == ("Too little", "Enough")


def test_the_original_is_saved_byte_for_byte(on_empty, view, tmp_path):
    target = on_empty.will_pick(tmp_path / "again.csv")
    view.edits.save_original()
    on_empty.wait()
    assert target.read_bytes() == (tmp_path / "all.csv").read_bytes()


def test_slips_and_shared_passages_are_pointed_out(on_empty, tmp_path):
    passage = " ".join(f"word{letter}" for letter in "abcdefghijklmnopqrst")
    (tmp_path / "two.csv").write_text(
        f"author,text\nPat Example,{passage}\nP. Example,So {passage}\n"
    )
    on_empty.drop(tmp_path / "two.csv")
    on_empty.press("Add")
    on_empty.press("Shared passages…")
    assert on_empty.dialog().table.current.passage == passage
    on_empty.press("Read it in the second")
    assert on_empty.view("Writings").reader.text.page.extraSelections()
    on_empty.press("Merge…")
    on_empty.press("Merge the ticked")
    assert len(on_empty.overview.authors) == 1
