"""A file of several speakers, in a form that no reader knows, is not one person's writing."""

import json

import intake_samples as make
import pytest

TALK = [("Pat Example", "who has the key"), ("Lee", "not me, ask Sam."), ("Pat Example", "i did")]
TALK += [("Lee", "then look again")]
LAYOUTS = [
    "{name}: {text}\n",
    "{name}:\n{text}\n\n",
    "[08:3{n}] {name}: {text}\n",
    "{name} (8:3{n}:05 AM): {text}\n",
    "[{name}] [오전 8:3{n}] {text}\n",
    "{name}, [14.05.2021 08:3{n}]\n{text}\n\n",
    "{name} — Today at 8:3{n} AM\n{text}\n",
    "{name}  8:3{n} AM\n{text}\n",
    "[5/14/2021 8:3{n} AM] {name}\n{text}\n\n",
    "2021-05-14 08:3{n}:00 {name}(1001)\n{text}\n\n",
    "May 14, 2021  8:3{n}:00 AM\n{name}\n{text}\n\n",
    "{name}\n{text}\nMay 14, 2021, 8:3{n} AM\n",
    "08:3{n} {name} {text}\n",
    "00:0{n}.000 --> 00:0{n}.900\n<v {name}>{text}</v>\n\n",
    "00:0{n}:10\t From  {name} : {text}\n",
    "{name}\n{text}\n\n",
    "14/05/2021,08:3{n}:00,{name},{text}\n",
    "{name} schrieb am 14. Mai 2021 um 08:3{n}:\n{text}\n\n",
    "14.05.2021 klo 8.3{n} {name}: {text}\n",
    "Author {name} (100{n})\nSent 2021-05-14 08:3{n}:00 UTC\nBody {text}\n",
]


def laid_out(layout, talk=TALK):
    return "".join(layout.format(n=n, name=name, text=text) for n, (name, text) in enumerate(talk))


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("options", [{}, {"author": "Lee"}, {"questioned": True}])
def test_a_conversation_is_refused_with_who_was_seen(desk, layout, options):
    cause = desk.refusal("a.txt", laid_out(layout), **options)
    assert all(words in cause for words in ("Pat", "Lee", "--one-writer"))


def test_so_is_one_in_any_kind_of_document(desk):
    lines = laid_out("{name}: {text}\n").splitlines()
    paragraphs = "".join(f"<w:p>{make.run(line)}</w:p>" for line in lines)
    page = laid_out("<div><b>{name}</b> <i>14 May 2021 08:3{n}</i><p>{text}</p></div>")
    files = {"a.docx": make.docx(paragraphs), "a.pdf": make.pdf("\n".join(lines)), "a.html": page}
    assert all("several people" in desk.refusal(*file) for file in files.items())


def test_two_timed_turns_are_enough(desk):
    assert "several people" in desk.refusal("a.txt", laid_out(LAYOUTS[2], TALK[:2]))


def test_the_analyst_may_say_that_one_person_wrote_it(desk):
    script = laid_out(LAYOUTS[0])
    assert desk.own("a.txt", script, one_writer=True) == script


@pytest.mark.parametrize(
    "text",
    [
        "Pros: cheap\nCons: loud\nPros: small\nCons: hot",
        "Note: pay by Friday.\nWarning: I mean it.\nPS: cash only.",
        "08:00 I fed the hens.\n09:15 Then the post came.\n10:30 I went out.\n11:00 Rain.",
        "Pat: the gate is yours to mend.\nI have said so twice.",
        "Pat\nLee\nPat\nLee\nSam",
        "@lee: try again\n@sam: no\n@lee: and now?",
        "Meet me at 8:30\nor else at 9:15\nand come alone",
    ],
)
def test_one_writers_headings_and_times_are_no_speakers(desk, text):
    assert desk.own("a.txt", text) == text


def test_turns_quoted_in_a_letter_or_a_mail_are_set_aside(desk):
    above = "I wish to complain about what was said to me last week. " * 4 + "Here it is:"
    text = f"{above}\n\n{laid_out(LAYOUTS[2])}\nI expect an answer."
    assert desk.own("a.txt", text) == desk.own("a.eml", make.eml(text))
    assert desk.own("a.txt", text) == f"{above}\nI expect an answer."


@pytest.mark.parametrize("header", ["nick", "created_by", "кто"])
def test_a_table_whose_speakers_column_is_not_known(desk, header):
    table = f"{header},text\n" + laid_out('{name},"{text}"\n')
    assert f"{header!r} seems to name several" in desk.refusal("a.csv", table, author="Lee")
    assert desk.said("a.csv", table, columns={"author": header}) == TALK
    assert len(desk.said("a.csv", table, one_writer=True)) == len(TALK)


def test_speakers_nested_in_unknown_records_are_seen(desk):
    rows = [{"from": {"profile": {"displayName": name}}, "text": text} for name, text in TALK]
    assert desk.said("a.json", json.dumps(rows)) == TALK
    rows = [{"origin": {"label": name}, "text": text} for name, text in TALK]
    assert "several people" in desk.refusal("a.json", json.dumps(rows))


def test_a_table_of_one_writer_may_have_other_columns(desk):
    table = "stars,status,nick,text\n5,draft,Pat,one\n4,posted,Pat,two\n5,draft,Pat,three\n"
    assert desk.own("a.csv", table, author="Pat") == "one\ntwo\nthree"


def test_a_tables_ids_tell_namesakes_apart(desk):
    table = "author_id,author,text\n1,Sam,one\n2,Sam,two\n"
    assert desk.said("a.csv", table) == [("Sam <id 1>", "one"), ("Sam <id 2>", "two")]


def test_a_questioned_tables_rows_form_accounts_by_author(desk):
    table = "author,account,text\nk9,,a\nk9,,b\nk9,mine,c\nunknown,,d\nunknown,,e\nonce,,f\n"
    items = desk.original("a.csv", table, questioned=True).items
    assert [item.account for item in items] == ["k9", "k9", "mine", None, None, None]


@pytest.mark.parametrize(
    "names", [("Zoe\u0308", "Lee 🌻"), ("सीता", "मोहन"), ("สมชาย", "นิด"), ("big al", "mum")]
)
def test_speakers_in_any_script(desk, names):
    talk = [(names[at % 2], text) for at, (_, text) in enumerate(TALK)]
    assert names[1] in desk.refusal("a.txt", laid_out(LAYOUTS[0], talk))


def test_a_name_recurs_however_its_accent_is_stored(desk):
    assert "Zoë, Lee" in desk.refusal("a.txt", "Zoë: hi\nLee: bye\nZoe\u0308: wait")


def test_speakers_named_only_in_a_tables_text_or_by_a_lists_key(desk):
    table = "text\n" + laid_out('"{name}: {text}"\n')
    assert "several people" in desk.refusal("a.csv", table, author="Lee")
    lists = json.dumps({name: [{"text": text}] * 2 for name, text in TALK})
    assert "--one-writer" in desk.refusal("a.json", lists, author="Lee")


def test_speakers_beside_their_records_or_as_sheets(desk):
    rows = [{"who": name, "payload": {"text": text}} for name, text in TALK]
    assert "'who' seems to name" in desk.refusal("a.json", json.dumps(rows), author="Lee")
    assert desk.said("a.json", json.dumps(rows), columns={"author": "who"}) == TALK
    book = make.xlsx(Pat=[["text"], ["one"]], Lee=[["text"], ["two"]])
    assert "(Pat, Lee) name no author" in desk.refusal("a.xlsx", book, author="Lee")


def test_a_flag_for_the_phones_own_messages_parts_two_speakers(desk):
    table = "handle,is_from_me,text\nLee,1,mine\nLee,0,his\n"
    assert desk.said("a.csv", table) == [("Owner of evidence/a.csv", "mine"), ("Lee", "his")]


@pytest.mark.parametrize(
    "layout",
    [
        "{way}: {text}\n",
        "{way} 14/05/2021 1{n}:30\n{text}\n\n",
        "{arrow} {text}\n",
        "[14/05/2021 08:3{n}] {text}\n",
        "{text}\n08:3{n}\n",
        "{text} 8:3{n} PM\n",
    ],
)
def test_a_chat_with_no_names_does_not_go_to_one_writer(desk, layout):
    chat = "".join(
        layout.format(n=n, text=text, way=("Sent", "Received")[n % 2], arrow="→←"[n % 2])
        for n, text in enumerate([text for _, text in TALK] + ["where", "no idea", "ok", "got it"])
    )
    assert "8 messages with no names" in desk.refusal("a.txt", chat, author="Lee")
    assert desk.own("a.txt", chat, one_writer=True) == chat


@pytest.mark.parametrize(
    "line", ["1{n}:30 I fed the hens.\n", "→ buy {n} nails\n", "Sent: {n} bags\n"]
)
def test_a_diary_or_a_list_is_no_chat(desk, line):
    text = "".join(line.format(n=n) for n in range(8))
    assert desk.own("a.txt", text) == text
