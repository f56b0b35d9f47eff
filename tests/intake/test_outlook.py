"""Outlook's messages, which read the same from a msg file and from a PST."""

import intake_samples as make
import pytest
from compressed_rtf import compress
from pst_samples import pst

from forensics_app.intake.files import limits

CLASS, HEADERS, PLAIN, RTF, HTML = 0x001A, 0x007D, 0x1000, 0x1009, 0x1013
NAME, ADDRESS, SMTP, ON_BEHALF, ON_BEHALF_SMTP = 0x0C1A, 0x0C1F, 0x5D01, 0x0042, 0x5D02
INTERNET_PAGE, LOCALE, PAGE = 0x3FDE, 0x3FF1, 0x3FFD
PAT = {NAME: "Pat Example", SMTP: "pat@example.com"}
WRAPPED = (
    rb"{\rtf1\ansi\ansicpg1252\fromhtml1 {\*\htmltag64 <p>}\htmlrtf {\b \htmlrtf0 Caf\'e9"
    rb"\htmlrtf\par }\htmlrtf0 {\*\htmltag72 </p><blockquote>}Where?{\*\htmltag0 </blockquote>}}"
)


@pytest.fixture(params=["msg", "pst"])
def saved(request):
    if request.param == "msg":
        return lambda properties: ("a.msg", make.msg(properties))
    return lambda properties: ("a.pst", pst({"Inbox": [properties]}))


@pytest.mark.parametrize(
    ("body", "text"),
    [
        ({PLAIN: "Fine.\r\n\r\n-----Original Message-----\r\nIs it?"}, "Fine."),
        ({HTML: "<p>Klíč".encode("cp1250"), INTERNET_PAGE: 1250}, "Klíč"),
        ({RTF: compress(rb"{\rtf1\ansi I won\rquote t.\par}")}, "I won’t."),
        ({RTF: compress(WRAPPED)}, "Café"),
        ({PLAIN: "Café\r\nWhere?", RTF: compress(WRAPPED)}, "Café"),
        ({PLAIN: "Ключ".encode("cp1251"), PAGE: 1251, INTERNET_PAGE: 65001}, "Ключ"),
        ({PLAIN: "Ключ".encode("cp1251"), INTERNET_PAGE: 20866}, "Ключ"),
        ({PLAIN: "鍵はどこ".encode("cp932"), LOCALE: 0x0411, INTERNET_PAGE: 50220}, "鍵はどこ"),
        ({PLAIN: "Lee,\r\n\r\n \r\n\r\nOne.\r\n\r\nTwo.\r\n\r\n"}, "Lee,\n\nOne.\nTwo."),
        ({PLAIN: "Lee,\r\n\r\nOne.\r\n\r\nTwo."}, "Lee,\n\nOne.\n\nTwo."),
        ({PLAIN: "See this <https://example.org> .\r\n*\tsoon"}, "See this.\nsoon"),
        ({PLAIN: "Go to <https://example.org> now"}, "Go to <https://example.org> now"),
        ({PLAIN: "so J", HTML: b'so <span style="font-family:Wingdings">J</span>'}, "so ☺"),
    ],
)
def test_bodies_of_every_type(desk, saved, body, text):
    assert desk.said(*saved(PAT | body)) == [("Pat Example", text)]


def test_a_secretary_does_not_get_the_address_of_whom_they_write_for(desk, saved):
    sender = {NAME: "Lee", ON_BEHALF: "Pat Example", ON_BEHALF_SMTP: "pat@example.com"}
    (item,) = desk.original(*saved(sender | {PLAIN: "Noted."})).items
    assert (item.author, item.address) == ("Lee", None)


def test_a_list_is_not_the_writer_of_what_it_sends_on(desk, saved):
    headers = f"From: {make.PAT}\r\nList-Id: <yard.example.org>\r\n"
    properties = {NAME: "yard-bounces", ON_BEHALF: "Pat Example", HEADERS: headers, PLAIN: "Hi."}
    assert desk.said(*saved(properties)) == [("Pat Example", "Hi.")]


def test_a_property_that_is_listed_but_missing_does_no_harm(desk):
    data = make.msg(PAT | {PLAIN: "Hi.", ADDRESS: "x"})
    lost = data.replace("0C1F001F".encode("utf-16-le"), "0C1E001F".encode("utf-16-le"))
    assert desk.said("a.msg", lost) == [("Pat Example", "Hi.")]


def test_an_exchange_sender_is_one_author_and_a_namesake_another(desk):
    inside = {NAME: "Pat Example", ADDRESS: "/O=YARD/CN=PAT", PLAIN: "Sent."}
    folders = {"Sent": [inside], "Inbox": [inside | PAT | {PLAIN: "Received."}]}
    assert {author for author, _ in desk.said("a.pst", pst(folders))} == {"Pat Example"}
    folders["Inbox"].append(inside | {ADDRESS: "/O=YARD/CN=PAT2", PLAIN: "Another."})
    assert len({author for author, _ in desk.said("a.pst", pst(folders))}) == 2


def test_every_folders_mail_is_read_and_a_bad_message_is_listed(desk):
    contact = PAT | {CLASS: "IPM.Contact", PLAIN: "Met at the fair."}
    sealed = PAT | {CLASS: "IPM.Note.SMIME"}
    inbox = {"2021": [contact, PAT | {PLAIN: "One."}, sealed]}
    desk.put("a.pst", pst({"Inbox": inbox, "Sent Items": [PAT | {PLAIN: "Two."}]}))
    original, fault = desk.everything()
    assert [(item.place, item.text) for item in original.items] == [
        ("Inbox/2021, message 2", "One."),
        ("Sent Items, message 1", "Two."),
    ]
    assert fault.source.endswith("Inbox/2021, message 3") and "encrypted" in fault.cause


def test_a_data_file_on_disk_is_not_held_to_the_limit_for_memory(desk, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 1000)
    data = pst({"Inbox": [PAT | {PLAIN: "One."}]})
    assert desk.own("a.pst", data) == "One."
    monkeypatch.setattr(limits, "MAPPED_BYTES", 1000)
    assert "limit" in desk.refusal("a.pst", data)
