"""Seeded properties of the spans, and of the parsers written here."""

import csv
import io
import json
from html import escape

import intake_samples as make
from hypothesis import given, settings
from hypothesis import strategies as st

from forensics_app.intake import readers
from forensics_app.intake.files.file import File
from forensics_app.intake.options import Options
from forensics_app.intake.readers.html_text import read_html
from forensics_app.intake.readers.mail import mail_item
from forensics_app.intake.records import SetAside
from forensics_app.intake.set_aside.quotations import plain_quotes
from forensics_app.intake.spans import add_span, own_words, remove_span, tidy

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)

SIZE = 30
texts = st.text("ab😠 \n\r", min_size=SIZE, max_size=SIZE)
extents = st.tuples(st.integers(0, SIZE), st.integers(0, SIZE)).map(sorted)
spans = st.builds(lambda extent, why: SetAside(*extent, why), extents, st.sampled_from("xy"))
span_lists = st.lists(spans, max_size=6)
lines = st.text("ab é😠,;|\t\"'&:.", max_size=20).map(lambda words: f"x{words}x")
messages = st.lists(lines, min_size=1, max_size=3).map("\n".join)
conversations = st.lists(
    st.tuples(st.sampled_from(["Pat", "Lee M"]), messages), min_size=1, max_size=5
)
MAIL_LINES = [
    *("", " ", "--", "-- ", ">", "> so", "Pat", "Thanks,", "PS", "fine. Pat", "_____", "é😠"),
    *("From: a@b.org", "To: Pat", "Subject: x", "cc:", "05/03/2021 05:02 PM", "Lee wrote:"),
    *("On 3 May 2021, at 17:02, Lee", "wrote:", "x --Original Message--", "Sent from my iPad"),
]
mail_texts = st.lists(st.sampled_from(MAIL_LINES), max_size=12).map("\n".join)


def covered(some):
    return {at for span in some for at in range(span.start, span.end)}


def assert_sound(some, text):
    edges = [edge for span in some for edge in (span.start, span.end)]
    assert [0, *edges, len(text)] == sorted([0, *edges, len(text)])
    assert all(span.start < span.end for span in some)


def read(name, data):
    _, items = readers.read(File(name, data, Options(encoding="utf-8")))
    return [(item.author, item.text) for item in items]


@seeded
@given(span_lists)
def test_tidying_keeps_the_cover_whatever_the_order(some):
    assert_sound(tidy(some), " " * SIZE)
    assert covered(tidy(some)) == covered(some)
    assert tidy(some) == tidy(reversed(some)) == tidy(tidy(some))


@seeded
@given(span_lists.map(tidy), spans)
def test_adding_and_removing_are_union_and_difference(some, span):
    added = add_span(some, span)
    assert covered(added) == covered(some) | covered([span])
    assert covered([span]) <= covered(one for one in added if one.reason == span.reason)
    assert covered(remove_span(added, span.start, span.end)) == covered(some) - covered([span])


@seeded
@given(texts, span_lists.map(tidy))
def test_own_words_are_all_that_is_not_set_aside(text, some):
    rest = "".join(letter for at, letter in enumerate(text) if at not in covered(some))
    assert "".join(own_words(text, some).split()) == "".join(rest.split())
    assert own_words(text, ()) == text


@settings(seeded, max_examples=400)
@given(mail_texts)
def test_any_mail_gives_sound_spans_and_hides_its_quoted_lines(text):
    item = mail_item([(text, False)], ("Pat Example", "pat@example.com"), None, False)
    assert_sound(item.set_aside, item.text)
    assert "> so" not in own_words(item.text, item.set_aside)


@seeded
@given(mail_texts, st.sampled_from(["\r\n", "\r"]))
def test_line_ends_do_not_change_what_is_quoted(text, line_end):
    other = text.replace("\n", line_end)
    assert (
        own_words(other, plain_quotes(other)).split() == own_words(text, plain_quotes(text)).split()
    )


@seeded
@given(conversations, st.sampled_from(",;\t|"))
def test_tables_round_trip(rows, separator):
    stream = io.StringIO()
    csv.writer(stream, delimiter=separator).writerows([("author", "text"), *rows])
    assert read("a.csv", stream.getvalue().encode()) == rows
    records = "\n".join(json.dumps({"author": author, "text": text}) for author, text in rows)
    assert read("a.jsonl", records.encode()) == rows


@seeded
@given(conversations)
def test_chats_and_mailboxes_round_trip(rows):
    chat = "".join(f"14/05/2021, 08:30 - {author}: {text}\n" for author, text in rows)
    assert read("a.txt", chat.encode()) == rows
    mails = (make.eml(text, f"{author} <a@example.com>") for author, text in rows)
    assert read("a.mbox", make.mbox(*mails)) == rows
    texted = (make.text_message(text, address=author, name=author) for author, text in rows)
    assert read("a.xml", make.sms(*texted)) == rows


@seeded
@given(messages)
def test_documents_round_trip(text):
    body = "".join(f"<w:p>{make.run(line)}</w:p>" for line in text.split("\n"))
    assert read("a.docx", make.docx(body)) == [(None, text)]
    page = "".join(f"<div>{escape(line)}</div>" for line in text.split("\n"))
    assert read_html(page).finish()[0].split() == text.split()
