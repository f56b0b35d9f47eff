import json

import intake_samples as make
import pytest

from analysis.errors import PenmarkError
from forensics_app.intake.gather import table_columns
from forensics_app.intake.options import Options
from forensics_app.intake.tables.dates import iso_dates

SAID = [("Pat", "no; not, ever"), ("007", "NA")]
FORMS = {
    "a.csv": 'author,text\nPat,"no; not, ever"\n007,NA\n',
    "semicolons.csv": 'sep=;\r\nSender;Message\r\nPat;"no; not, ever"\r\n;\r\n007;NA',
    "titled.csv": 'Messages\nPrinted, 4 May\n\n AUTHOR , Text \nPat,"no; not, ever"\n007,NA\n',
    "joined.csv": 'author,text\nPat,"no; not, ever"\nauthor,text\n007,NA\n',
    "spaced.csv": 'author, text\nPat, "no; not, ever"\n007, NA\n',
    "report.csv": 'Benutzer,Kommentar\nPat,"no; not, ever"\n007,NA\n\nEnd of report\n',
    "columns.json": json.dumps({"author": [a for a, _ in SAID], "text": [t for _, t in SAID]}),
    "pandas.json": json.dumps(
        {"author": {"0": "Pat", "1": "007"}, "text": {"0": "no; not, ever", "1": "NA"}}
    ),
    "by-author.json": json.dumps([{"author": a, "posts": [{"text": t}]} for a, t in SAID]),
    "chats.json": json.dumps(
        [{"name": "Yard", "messages": [{"from": a, "text": t} for a, t in SAID]}]
    ),
    "response.json": json.dumps(
        {"message": "OK", "data": [{"user": a, "body": t} for a, t in SAID]}
    ),
    "thread.json": json.dumps(
        {
            "author": "Pat",
            "body": ["no; ", {"type": "bold", "text": "not"}, ", ever"],
            "tags": [{"text": "skips"}],
            "replies": {"data": {"children": [{"data": {"author": "007", "body": "NA"}}]}},
        }
    ),
    "mac.tsv": "text\tuser_name\rno; not, ever\tPat\rNA\t007\r",
    "excel.txt": "From\tBody\r\nPat\tno; not, ever\r\n007\tNA\r\n".encode("utf-16"),
    "titled.txt": "Phone 1\n\nFrom\tBody\nPat\tno; not, ever\n007\tNA\n",
    "list.json": json.dumps([{"author": a, "text": t} for a, t in SAID], indent=1),
    "wrapped.json": json.dumps(
        {
            "participants": [{"name": name} for name in "abc"],
            "messages": [{"author": {"name": a}, "content": t} for a, t in SAID],
        }
    ),
    "listing.json": json.dumps(
        {"data": {"children": [{"kind": "t1", "data": {"author": a, "body": t}} for a, t in SAID]}}
    ),
    "yelp.json": "\n".join(json.dumps({"user_id": a, "stars": 1, "text": t}) for a, t in SAID),
    "sheets.xlsx": make.xlsx(
        Cover=[["Seized on", "4 May"]],
        May=[["Phone 1"], [], ["Sender", "Message"], list(SAID[0])],
        June=[["text", "author"], ["NA", "007"]],
    ),
}


@pytest.mark.parametrize("name", FORMS)
def test_the_same_rows_in_every_form(desk, name):
    assert desk.said(name, FORMS[name]) == SAID


def test_every_field(desk):
    row = {"id": 10**20, "author": "Pat", "account": "k9", "topic": "vans", "date": "4 May 2021"}
    (item,) = desk.original(
        "a.jsonl", json.dumps(row | {"text": " x\u2028y "}, ensure_ascii=False)
    ).items
    assert (item.id, item.account, item.topic) == (str(10**20), "k9", "vans")
    assert (item.date, item.text) == ("2021-05-04", " x\u2028y ")


def test_workbook_numbers_and_unread_sheets(desk):
    data = make.xlsx(Notes=[["a", "b"]], Rows=[[], ["id", "text"], [7, "hello"]])
    original = desk.original("a.xlsx", data)
    assert [(item.id, item.place) for item in original.items] == [("7", "sheet Rows, row 3")]
    assert "Sheet Notes" in original.remarks[0]


def test_reddit(desk):
    rows = [
        {"author": "a", "subreddit": "s", "body": "&gt; why\n\nbits &amp; bobs &copy=1"},
        {"author": "b", "subreddit": "s", "title": "t", "selftext": "a post"},
        {"author": "[deleted]", "subreddit": "s", "body": "one of many people"},
        {"author": "c", "subreddit": "s", "body": "[removed]"},
    ]
    said = desk.said("RC_2021", "\n".join(map(json.dumps, rows)))
    assert said == [("a", "bits & bobs &copy=1"), ("b", "a post")]


def test_amazon_credits_the_id_since_names_are_shared(desk):
    row = {"reviewerName": "A Customer", "reviewerID": "A7", "asin": "B", "reviewText": "a<br />b"}
    assert desk.said("a.json", json.dumps(row)) == [("A7", "a\nb")]


@pytest.mark.parametrize(
    ("row", "typed"),
    [
        ({"subreddit": "s", "body": "&gt;!he dies!&lt; &amp;#x200B;ok"}, ">!he dies!< ok"),
        ({"asin": "B", "text": "[[VIDEOID:a1]] good"}, "good"),
        ({"sender_name": "Pat", "timestamp_ms": 1, "content": "won\xe2\x80\x99t"}, "won’t"),
        ({"from": "Pat", "forwarded_from": "Lee", "text": "his"}, ""),
        ({"user": "pat", "full_text": "RT @lee: his"}, ""),
        ({"user": "U1", "subtype": "channel_join", "text": "U1 has joined"}, ""),
        ({"author": "AutoModerator", "body": "Read the rules."}, ""),
        ({"author": "Pat", "text": "#NAME?"}, ""),
    ],
)
def test_what_a_site_wrote_or_changed(desk, row, typed):
    assert desk.own("a.jsonl", json.dumps(row)) == typed


@pytest.mark.parametrize(
    ("header", "sent_row", "owner"),
    [
        ("Type,Name", "Sent,Lee", "Owner of evidence/a.csv"),
        ("Direction,Address", "Outgoing,Lee", "Owner of evidence/a.csv"),
        ("Type,Sender Name", "Outgoing,", "Owner of evidence/a.csv"),
        ("Type,Name", "Sent,Pat", "Pat"),
    ],
)
def test_a_phones_sent_rows_are_not_the_contacts(desk, header, sent_row, owner):
    data = f"{header},Body\nIncoming,Lee,his\n{sent_row},mine\nIncoming,,whose\n"
    assert desk.said("a.csv", data) == [("Lee", "his"), (owner, "mine")]
    assert desk.own("a.csv", data, author="Pat") == "mine"


def test_a_table_of_mail_is_read_as_mail(desk):
    data = 'From,Subject,Body\nPat Example <pat@example.com>,x,"No.\n\nPat\nStores Manager"\n'
    assert desk.said("a.csv", data) == [("Pat Example", "No.")]


def test_ordinary_posts_are_untouched(desk):
    texts = [
        f"Post {n} &amp; more -- a > b.\r\n\r\nPat Example\nwww.example.com\n" for n in range(5)
    ]
    rows = "\n".join(json.dumps({"author": "Pat Example", "text": text}) for text in texts)
    assert [words for _, words in desk.said("a.jsonl", rows)] == texts


def test_a_lone_column_is_not_split_at_its_commas(desk):
    assert desk.own("a.csv", "text\nno, not ever\nwell, maybe\n") == "no, not ever\nwell, maybe"


def test_known_writings_with_no_author_column(desk):
    assert desk.said("a.csv", "account,text\nk9,hi\n") == [("k9", "hi")]
    assert desk.said("a.csv", "account,text\nk9,hi\n", questioned=True) == [(None, "hi")]
    assert "author's" in desk.original("a.csv", "employee,text\nPat,hi\n").remarks[0]


def test_half_an_emoji_can_be_stored(desk):
    assert desk.own("a.jsonl", '{"text": "cut \\ud83d"}') == "cut \ufffd"


def test_a_tab_dump_with_bare_quotation_marks(desk):
    data = 'author\ttext\nPat\t"Best" my foot\nLee\t"unclosed\n'
    assert desk.own("a.tsv", data) == '"Best" my foot\n"unclosed'


def test_columns_can_be_listed_and_chosen(desk):
    data = "Export\nwho;words;name\nPat;hello;x\n"
    assert "'who', 'words'" in desk.refusal("a.csv", data)
    assert table_columns(desk.folder / "a.csv", Options()) == ("who", "words", "name")
    assert desk.said("a.csv", data, columns={"text": "Words", "author": "who"}) == [
        ("Pat", "hello")
    ]
    assert desk.said("a.csv", data, columns={"text": "words", "author": ""}) == [(None, "hello")]
    assert "no column 'gone'" in desk.refusal("a.csv", data, columns={"text": "gone"})


@pytest.mark.parametrize("options", [{"columns": {"colour": "a"}}, {"encoding": "colour"}])
def test_unknown_options_are_errors(desk, options):
    with pytest.raises(PenmarkError, match="colour"):
        desk.said("a.csv", FORMS["a.csv"], **options)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.csv", 'author,text\nPat,fine\nLee,"cut sho', "row 3"),
        ("a.csv", "author,text\nPat,one, two\n", "row 2 has more cells"),
        ("a.csv", "author,text,id\nPat,fine,1\nbroken line\n", "row 3 has fewer cells"),
        ("a.csv", "author,text\nPat,one\n\nand its second paragraph\n", "row 4 has fewer cells"),
        ("a.csv", "author,text\n4.47701E+11,hi\n", "rounded a number in row 2"),
        ("a.csv", "text,Text\na,b\n", "two columns"),
        ("a.csv", "author,text\n", "no text"),
        ("a.jsonl", '{"text": "a"}\n\n{"text": "b', "line 3"),
        ("a.jsonl", '{"text": "a"}\n7', "line 2 is not a record"),
        ("a.json", json.dumps({name: [{"text": "a"}] * 2 for name in "AB"}), "several lists"),
        ("a.json", '[{"a": 1}]', "no text column"),
    ],
)
def test_faults_name_the_place(desk, name, data, cause):
    assert cause in desk.refusal(name, data)


@pytest.mark.parametrize(
    "spelt",
    ["2021-05-14", "14/05/2021", "5/14/21", "14.5.2021", "May 14, 2021", "05 14, 2021", "44330"],
)
def test_date_spellings(spelt):
    assert iso_dates([spelt], []) == {spelt: "2021-05-14"}


def test_an_ambiguous_date_is_settled_by_its_fellows_or_left_with_a_remark():
    remarks = []
    assert iso_dates(["04/05/2021", "14/05/2021"], remarks)["04/05/2021"] == "2021-05-04"
    assert not remarks
    assert iso_dates(["04/05/2021"], remarks) == {"04/05/2021": "04/05/2021"}
    assert "04/05/2021" in remarks[0]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.csv", 'author,text\nPat,"he said \\"no\\" twice"\n', "backslash"),
        ("a.csv", "author,text\nPat,no\\, never\n", "backslash"),
        ("a.csv", 'author,text\nPat,"he said "no" twice"\n', "not doubled"),
        ("a.json", "[{'author': 'Pat', 'text': 'no'}]", "Python"),
        ("a.jsonl", '{"text": "no", "seen": True}\n', "Python"),
        ("a.json", '[{"text": "no"},]', "not valid JSON"),
    ],
)
def test_a_whole_file_in_another_dialect_is_not_called_cut_off(desk, name, data, cause):
    refusal = desk.refusal(name, data)
    assert cause in refusal and "cut off" not in refusal


def test_a_table_is_called_cut_off_wherever_it_was_cut(desk):
    whole = json.dumps([{"text": 'it\'s "é"', "seen": True, "n": -1.5}])
    assert all("cut off" in desk.refusal("a.json", whole[:end]) for end in range(1, len(whole)))
    assert "cut off" in desk.refusal("a.csv", 'author,text\nPat,"in C:\\, and\nthen')


@pytest.mark.parametrize(
    ("text", "own"),
    [
        ("> 5 stars", None),
        ("Great.\n> 5 stars if I could!", None),
        ("It took\n> 3 weeks.", None),
        (">:((( never again", None),
        (">:| hm", None),
        ("> we are closed\n>:(", ">:("),
        ("> 5 people saw you do it\nWho?", "Who?"),
        ("> I give it\n> 5 stars\nWhy?", "Why?"),
        ("> so sad\n> :(\nWhy?", "Why?"),
        ("On 3 May 2021, at 17:02, Lee wrote:\n> 5 stars\nWhy?", "Why?"),
    ],
)
def test_more_than_and_a_frown_are_not_quotations(desk, text, own):
    assert desk.own("a.json", json.dumps([{"text": text}])) == (own or text)
