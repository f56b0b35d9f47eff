"""Mail that was converted before it reached the analyst. All is model-written fiction."""

import quopri

import intake_samples as make
import pytest
from platform_samples import table

TYPED = (
    "I asked you to shift the skip from the side gate long before the inspector came round, and "
    "you didn’t.  It will cost us £40 a day from now on, unless somebody rings the council first."
)
ENCODED = quopri.encodestring(TYPED.encode("cp1252")).decode()


@pytest.mark.parametrize(
    "body", [ENCODED.replace("\n", end) for end in ("\n", "\r\n", "\r", "  \n", " ")]
)
def test_a_body_that_lost_its_header_is_still_decoded(desk, body):
    files = {
        "a.eml": f"From: a@b.org\nContent-Transfer-Encoding: 7bit\n\n{body}",
        "a.txt": body,
        "a.csv": table(["text"], [body]),
        "a.msg": make.msg({0x1000: body}),
    }
    assert {desk.own(*file) for file in files.items()} == {TYPED}
    assert "=20" in desk.original("a.txt", body).remarks[0]


@pytest.mark.parametrize(
    "typed",
    [
        "x=20\ny=20\n",
        "Why do I see =20 and =3D in your mail?",
        "Set data= and each= first.",
        "a=\nb",
    ],
)
def test_equals_signs_that_were_typed_stay(desk, typed):
    assert desk.own("a.txt", typed) == typed


@pytest.mark.parametrize("link", ["example.org/watch?v=92kPq", "example.org/a?v=1&t=92s"])
def test_a_link_does_not_get_a_text_decoded(desk, link):
    typed = f"Look at {link} first.\n\nYou owe me total=80 pounds."
    assert desk.own("a.txt", typed.encode()) == typed


def test_a_clean_paragraph_above_an_encoded_one_stays(desk):
    assert desk.own("a.txt", f"I got n=25 here.\n\n{ENCODED}") == f"I got n=25 here.\n\n{TYPED}"


def test_the_quotation_marks_of_lotus_notes_are_restored(desk):
    data = b"From: a@b.org\nContent-Transfer-Encoding: quoted-printable\n\n"
    assert desk.own("a.eml", data + b"Don=01,t =01&fix=018 it =01) ask.") == "Don’t “fix” it – ask."


def test_a_table_of_whole_mails_is_read_as_mail(desk):
    first = make.eml(f"{TYPED}\n\nPat\n\n-----Original Message-----\nTheirs.").decode()
    second = "Message-ID: <1@b>\nFrom: lee@b.org\nContent-Type: text/plain; charset=koi8-r\n\nКлюч"
    sealed = "Message-ID: <2@b>\nFrom: lee@b.org\nContent-Type: application/pkcs7-mime\n\nAAAA"
    data = table(["file", "message"], ["1", first], ["2", second])
    assert desk.said("a.csv", data) == [("Pat Example", TYPED), ("lee@b.org", "Ключ")]
    desk.put("a.csv", data + table(["3", sealed]))
    original, fault = desk.everything()
    assert (original.items[0].date, original.remarks) == ("2021-05-04T08:30:00+01:00", ())
    assert fault.source.endswith("row 4") and "encrypted" in fault.cause


def test_one_mail_pasted_among_posts_makes_no_author(desk):
    data = table(["text"], ["one"], ["two"], [make.eml("Three.").decode()])
    assert [author for author, _ in desk.said("a.csv", data, author="Lee")] == [None] * 3
