from PySide6.QtCore import Qt

MAIL = "From: {}\nSubject: Rota\n\n{}\n\nOn Monday, Sam wrote:\n> Can you cover the late shift?\n"


def test_columns_are_mapped_and_writers_picked_and_merged(on_empty, tmp_path, qtbot):
    table = tmp_path / "posts.csv"
    table.write_text("who,said\nPat,one two three\nP.,four five\nSam,six\n")
    on_empty.drop(table)
    dialog = on_empty.dialog()
    assert "posts.csv" in dialog.problems.message.text()
    assert "--" not in dialog.problems.message.text()
    assert not dialog.confirm.isEnabled()
    dialog.settings.columns["text"].setCurrentText("said")
    dialog.settings.columns["author"].setCurrentText("who")
    on_empty.wait()
    writers = dialog.writers
    assert [row[0] for row in on_empty.shown(writers.table)] == ["Pat", "P.", "Sam"]
    writers.table.selectRow(1)
    qtbot.keyClicks(writers.name, "Pat")
    writers.table.selectRow(2)
    qtbot.keyClick(writers.table, Qt.Key.Key_Space)
    assert dialog.summary.text() == "2 known writings by 1 writer will be added."
    on_empty.press("Add")
    assert [(w.author, w.text) for w in on_empty.writings()] == [
        ("Pat", "one two three"),
        ("Pat", "four five"),
    ]


def test_an_encoding_and_a_writer_can_be_named(on_empty, tmp_path, qtbot):
    text = "Привет, это моя записка."
    on_empty.will_pick(tmp_path / "note.txt").write_bytes(text.encode("cp1251"))
    on_empty.press("Add known files…")
    dialog = on_empty.dialog()
    dialog.settings.encoding.setCurrentText("Cyrillic (Windows-1251)")
    on_empty.wait()
    assert dialog.example.text == text
    qtbot.keyClicks(dialog.writers.name, "Olga")
    on_empty.press("Add")
    assert [(w.author, w.text) for w in on_empty.writings()] == [("Olga", text)]


def test_the_preview_greys_quotes_and_offers_to_merge_namesakes(on_empty, tmp_path):
    folder = tmp_path / "mail"
    folder.mkdir()
    (folder / "1.eml").write_text(MAIL.format("Pat Example <pat@example.org>", "I can do that."))
    (folder / "2.eml").write_text(MAIL.format('"Example, Pat" <pe@example.net>', "Not today."))
    (folder / "3.txt").write_bytes(b"")
    on_empty.drop(folder)
    dialog = on_empty.dialog()
    [mark] = dialog.example.marks
    assert "late shift" in dialog.example.text[mark.start : mark.end]
    assert "3.txt" in dialog.problems.message.text()
    on_empty.press("Merge…")
    on_empty.press("Merge the ticked")
    on_empty.press("Add")
    assert [(a.name, a.documents) for a in on_empty.overview.authors] == [("Pat Example", 2)]


def test_escape_leaves_the_preview_and_enter_adds(on_empty, tmp_path, qtbot):
    (tmp_path / "note.txt").write_text("You will be sorry.")
    for key, log in ((Qt.Key.Key_Escape, ["create"]), (Qt.Key.Key_Return, ["create", "add"])):
        on_empty.drop(tmp_path / "note.txt")
        qtbot.keyClick(on_empty.dialog().focusWidget(), key)
        on_empty.wait()
        assert on_empty.log() == log


def test_pasted_text_keeps_its_spacing_and_a_refusal_keeps_the_dialog(on_empty):
    on_empty.press("Paste a text…")
    dialog = on_empty.dialog()
    dialog.text.setPlainText("   ")
    on_empty.press("Add")
    assert "empty" in dialog.problem.text()
    typed = "two  spaces,\u00a0a hard one\tand\n\n😀 "
    dialog.text.setPlainText(typed)
    on_empty.press("Known writings")
    assert not dialog.confirm.isEnabled()
    dialog.author.setText("Pat")
    on_empty.press("Add")
    assert not on_empty.dialogs()
    assert [(w.role, w.author, w.text) for w in on_empty.writings()] == [("known", "Pat", typed)]


def test_files_dropped_with_no_case_open_start_one(analyst, tmp_path):
    (tmp_path / "note.txt").write_text("You will be sorry.")
    analyst.drop(tmp_path / "note.txt")
    analyst.answer("R v Smith: 2/7")
    analyst.press("Add")
    assert analyst.case_page.session.path == tmp_path / "Penmark cases" / "R v Smith- 2-7.penmark"
    assert analyst.overview.counts["questioned"] == 1


def test_two_addresses_of_a_mailbox_owner_are_offered_for_merging(on_empty, tmp_path):
    folder = tmp_path / "pat.example"
    folder.mkdir()
    for name in ("pat.example", "j..example", "sam.other"):
        (folder / f"{name}.eml").write_text(MAIL.format(f"{name}@example.org", f"This is {name}."))
    on_empty.drop(folder)
    on_empty.press("Merge…")
    assert on_empty.dialog().table.rows == [("j..example@example.org", "pat.example@example.org")]


def test_text_pasted_from_the_clipboard_keeps_its_line_ends(on_empty, qapp):
    qapp.clipboard().setText("One line,\r\nand another.")
    on_empty.choose("Paste a Text")
    on_empty.press("Add")
    assert on_empty.writings()[0].text == "One line,\r\nand another."


def test_the_preview_says_which_format_and_columns_it_chose(on_empty, tmp_path):
    table = tmp_path / "posts.csv"
    table.write_text("Sender,Body\nPat,one two three\n")
    on_empty.drop(table)
    dialog = on_empty.dialog()
    assert "1 file as CSV table (text: “Body”, author: “Sender”)" in dialog.formats.text()
    assert dialog.settings.columns["text"].currentText() == "Auto: Body"


def test_a_conversation_goes_to_one_writer_only_if_the_analyst_says_so(on_empty, tmp_path):
    script = "Ann: Who is there?\nBob: Only me.\nAnn: Come in."
    (tmp_path / "play.txt").write_text(script, newline="\n")
    on_empty.drop(tmp_path / "play.txt")
    dialog = on_empty.dialog()
    assert "several people (Ann, Bob)" in dialog.problems.message.text()
    assert not dialog.confirm.isEnabled()
    dialog.settings.one_writer.click()
    on_empty.wait()
    on_empty.press("Add")
    assert [w.own_words for w in on_empty.writings()] == [script]
