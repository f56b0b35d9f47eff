import random

import intake_samples as make
import pytest

from analysis.errors import PenmarkError
from forensics_app.intake.gather import gather
from forensics_app.intake.options import Options
from forensics_app.intake.records import Unreadable
from forensics_app.intake.spans import own_words

LEE = "Lee Moss <lee@example.org>"
BODIES = ["The gate sticks.", "Who has the ladder?", "Paint came today.", "I am off on Friday."]
INBOX = make.mbox(make.eml("Mine."), make.eml("Not mine.", LEE))


@pytest.mark.parametrize(
    ("header", "author", "address"),
    [
        (b"Example, Pat <Pat@Example.com>", "Example, Pat", "pat@example.com"),
        (b'"Pat Example"\n <pat@example.com>', "Pat Example", "pat@example.com"),
        (b"pat@example.com (Pat Example)", "Pat Example", "pat@example.com"),
        (b"\"'Pat Example' via Yard\" <yard@example.org>", "Pat Example", None),
        (b"<pat@example.com>", "pat@example.com", "pat@example.com"),
        (b"=?iso-8859-1?Q?J=F6rg?= Roth <j@example.com>", "Jörg Roth", "j@example.com"),
        ("Jörg <j@example.com>".encode(), "Jörg", "j@example.com"),
    ],
)
def test_senders(desk, header, author, address):
    (item,) = desk.original("a.eml", b"From: " + header + b"\n\nHello.").items
    assert (item.author, item.address) == (author, address)


def test_one_alternative_is_read_and_attachments_are_counted(desk):
    message = make.mail("Typed once.")
    message.add_alternative("<p>Typed once.</p>", subtype="html")
    message.add_attachment("Somebody's minutes.", filename="minutes.txt")
    message.add_attachment(make.mail("An attached mail.", LEE))
    original = desk.original("a.eml", message.as_bytes())
    assert [item.text for item in original.items] == ["Typed once."]
    assert "not read: 2" in original.remarks[0]


def test_soft_line_breaks_are_undone(desk):
    data = (
        b"From: a@b.org\nContent-Type: text/plain; format=flowed\n\nOne long \nline.\n> a \n> b\n"
    )
    assert desk.original("a.eml", data).items[0].text == "One long line.\n> a b"


def test_latin_1_means_windows_1252(desk):
    data = b"From: a@b.org\nContent-Type: text/plain; charset=iso-8859-1\n\nI won\x92t."
    assert desk.own("a.eml", data) == "I won’t."


def test_from_in_a_body_does_not_start_a_message(desk):
    data = make.mbox(make.eml("Listen.\n\nFrom now on, no.\n>From here too."))
    assert desk.own("a.mbox", data) == "Listen.\n\nFrom now on, no.\nFrom here too."


def test_an_unreadable_message_is_listed_and_the_rest_are_read(desk):
    sealed = b"From: a@b.org\nContent-Type: application/pkcs7-mime\n\nAAAA\n"
    desk.put("a.mbox", make.mbox(make.eml("Fine."), sealed))
    original, fault = desk.everything()
    assert [item.text for item in original.items] == ["Fine."]
    assert isinstance(fault, Unreadable)
    assert (fault.source, "encrypted" in fault.cause) == ("evidence/a.mbox, message 2", True)


def test_a_mail_that_is_cut_off_is_refused(desk):
    message = make.mail("A long letter. " * 20)
    message.add_alternative("<p>x</p>", subtype="html")
    assert "cut off" in desk.refusal("a.eml", message.as_bytes()[:400])


def test_automatic_replies_are_nobodys_words(desk):
    assert desk.said("a.eml", make.eml("I am away.", Auto_Submitted="auto-replied")) == []


@pytest.mark.parametrize("wanted", [" pat EXAMPLE ", "PAT@example.com", make.PAT])
def test_an_author_is_picked_and_nobody_is_relabelled(desk, wanted):
    assert desk.said("a.mbox", INBOX, author=wanted) == [("Pat Example", "Mine.")]


def test_picking_nobody_lists_the_names(desk):
    with pytest.raises(PenmarkError, match=r"'Sam'.*Lee Moss; Pat Example"):
        desk.said("a.mbox", INBOX, author="Sam")


def test_namesakes_at_two_addresses_stay_apart(desk):
    other = "Pat Example <pat9@example.net>"
    data = make.mbox(make.eml("One."), make.eml("Two.", other))
    assert desk.said("a.mbox", data) == [(make.PAT, "One."), (other, "Two.")]


def test_two_people_at_one_address_stay_apart(desk):
    data = make.mbox(*(make.eml("Hi.", f"{name} <desk@example.org>") for name in ("Al", "Bo")))
    assert [author for author, _ in desk.said("a.mbox", data)] == ["Al", "Bo"]


def test_a_mail_with_no_sender_falls_to_nobody_in_a_mailbox(desk):
    data = INBOX + make.mbox(b"Subject: draft\n\nWhose?\n")
    assert [words for _, words in desk.said("a.mbox", data)] == ["Mine.", "Not mine."]
    assert desk.said("a.mbox", data, questioned=True)[-1] == (None, "Whose?")


def test_outlook_message_with_a_directory_address(desk):
    body = "Fine.\r\n\r\nFrom: Lee\r\nSent: Monday\r\nTo: Pat\r\nSubject: x\r\n\r\nIs it?\0"
    strings = {0x1000: body, 0x0C1A: "Pat\0", 0x0C1F: "/O=YARD/CN=PAT", 0x5D01: "Pat@example.com"}
    (item,) = desk.original("a.msg", make.msg(strings)).items
    assert (item.author, item.address) == ("Pat", "pat@example.com")
    assert own_words(item.text, item.set_aside) == "Fine."


@pytest.mark.parametrize("line_end", [b"\r\n", b"\r"])
def test_a_mailbox_with_other_line_ends(desk, line_end):
    assert desk.said("a.mbox", INBOX.replace(b"\n", line_end)) == desk.said("b.mbox", INBOX)


def test_apple_mail_file(desk):
    data = make.eml("Kept.")
    assert desk.own("1.emlx", b"%d\n" % len(data) + data + b"<plist/>") == "Kept."


@pytest.mark.parametrize(
    ("ending", "left"),
    [
        ("\n\nBest,\nStores Department\nYard Supply", "\n\nBest,"),
        ("\n\nPat\n\nMeasure twice, cut once.", ""),
        ("\n\n______\nyard-talk is a list for the yard", ""),
        ("\n\n" + "Prices hold for thirty days from the date above. " * 3, ""),
        ("\n\nLet me know what you think.\n\nMany Thanks", None),
        ("\n\nAny trouble, just ring me on 01632 960001 and we can talk.", None),
    ],
)
def test_repeated_endings_go_and_habits_stay(desk, ending, left):
    data = make.mbox(*(make.eml(f"Hi Lee,\n{body}{ending}") for body in BODIES))
    kept = ending if left is None else left
    assert [words for _, words in desk.said("a.mbox", data)] == [
        f"Hi Lee,\n{body}{kept}" for body in BODIES
    ]


def test_one_letter_sent_to_several_people_is_not_boilerplate(desk):
    letter = "The yard shuts soon.\n\n" + "Take your things home before the end of the week. " * 4
    mails = [make.eml(f"Dear {name},\n{letter}") for name in ("Al", "Bo", "Cy")]
    assert all(not item.set_aside for item in desk.original("a.mbox", make.mbox(*mails)).items)


def test_boilerplate_is_found_across_single_files_in_any_order(desk):
    paths = [
        desk.put(f"{number}.eml", make.eml(f"{body}\n\nStores Department\nYard Supply"))
        for number, body in enumerate(BODIES)
    ]
    for seed in range(4):
        random.Random(seed).shuffle(paths)
        items = [found.items[0] for found in gather(paths, Options())]
        assert {own_words(item.text, item.set_aside) for item in items} == set(BODIES)


def test_a_signing_name_is_learnt_from_other_mails(desk):
    data = make.mbox(make.eml("One.\n\nRegards,\nTricia"), make.eml("Two.\n\nTricia"))
    assert desk.said("a.mbox", data)[1][1] == "Two."


@pytest.mark.parametrize(
    "headers",
    [
        "From: pat at example.com (Pat Example)",
        "From: \"'Pat Example' via Yard\" <yard@example.org>\nX-Original-Sender: pat@example.com",
        f"From: Pat Example via Yard <y@example.org>\nReply-To: y@example.org\nCc: {make.PAT}",
        f"From: Yard <y@l.example>\nList-Post: <mailto:y@l.example>\nX-Original-From: {make.PAT}",
        'From: "Pat Example via groups.io" <pat=example.com@groups.io>',
        'From: "Pat Example pat@example.com [yard]" <yard@example.org>',
    ],
)
def test_the_writer_is_found_behind_a_lists_address(desk, headers):
    (item,) = desk.original("a.eml", f"{headers}\n\nHello.").items
    assert (item.author, item.address) == ("Pat Example", "pat@example.com")


def test_an_archives_notes_on_attachments_are_set_aside(desk):
    rule = "-" * 14
    body = f"Hello.\n{rule} next part {rule}\nAn HTML attachment was scrubbed...\nURL: <a.htm>"
    assert desk.own("a.eml", make.eml(body)) == "Hello."


def test_an_encoded_subject_shows_an_automatic_reply(desk):
    assert desk.said("a.eml", make.eml("Volveré.", Subject="Respuesta automática: llaves")) == []


@pytest.mark.parametrize(
    "opening",
    [
        "-------- Persiųstas laiškas --------\nTema: \tRaktas\nData: \tFri, 14 May 2021 08:30\n"
        "Kas: \tLee <lee@example.org>\nKam: \tpat@example.com\n\n",
        "  ----- Pesan Terusan ----- Dari: Lee <lee@example.org>Kepada: Pat <pat@example.com>"
        "Terkirim: Jumat, 14 Mei 2021 08.30.00 WIBJudul: Kunci\n",
        "From: Lee\nSent: Friday, \u200e14 May 2021 \u200e08\u200e:\u200e30\nTo: Pat\n\n",
        "Today at 08:30, Lee Moss of the yard wrote:\n> ",
    ],
)
def test_forwards_and_replies_in_any_language(desk, opening):
    assert desk.own("a.eml", make.eml(f"Mine.\n\n{opening}Not mine.")) == "Mine."


def test_a_writers_own_ruled_heading_stays(desk):
    text = "Mine.\n\n----- The plan -----\nWhen: 14 May 2021, 08:30\nWhere: the yard"
    assert desk.own("a.eml", make.eml(text)) == text


def test_marks_that_gmail_adds_to_the_plain_form_are_not_read(desk):
    message = make.mail("I said *no*, see here <https://example.org/a> 😡")
    html = 'I said <b>no</b>, see <a href="https://example.org/a">here</a> <img alt="😡" src="x">'
    message.add_alternative(html, subtype="html")
    assert desk.own("a.eml", message.as_bytes()) == "I said no, see here 😡"
