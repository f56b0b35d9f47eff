import intake_samples as make
import pytest

STAMPS = {
    "uk": "14/05/2021, 08:30 - ",
    "us": "5/14/21, 8:30\u202fAM - ",
    "german": "14.05.21, 08:30 - ",
    "spanish": "14/5/21, 8:30 a.\xa0m. - ",
    "brazilian": "14/05/2021 08:30 - ",
    "dutch": "14-05-2021 08:30 - ",
    "finnish": "14.5.2021 klo 8.30 - ",
    "swedish": "2021-05-14 08:30 - ",
    "canadian": "2021-05-14, 08 h 30 - ",
    "chinese": "2021/5/14 上午8:30 - ",
    "korean": "2021. 5. 14. 오전 8:30 - ",
    "arabic": "١٤\u200f/٥\u200f/٢٠٢١، ٨:٣٠ ص - ",
    "month's name": "May 14, 2021, 8:30 AM - ",
    "iphone": "[14/05/2021, 08:30:12] ",
    "iphone us": "[5/14/21, 8:30:12\u202fAM] ",
    "desktop": "[08:30, 14/05/2021] ",
}
AT = STAMPS["uk"]


@pytest.mark.parametrize("stamp", STAMPS.values(), ids=STAMPS)
def test_locales(desk, stamp):
    chat = f"{stamp}Lee joined\n{stamp}Pat: u there\n\nps: hurry\n{stamp}Lee M: ya - 10:30 ok?\n"
    assert desk.said("c.txt", chat) == [
        ("Pat", "u there\n\nps: hurry"),
        ("Lee M", "ya - 10:30 ok?"),
    ]
    assert desk.original("c.txt", chat).items[1].date == "2021-05-14"


@pytest.mark.parametrize(
    ("entry", "left"),
    [
        ("Pat: <Medien ausgeschlossen>", None),
        ("Pat: This message was deleted", None),
        ("Pat: Se eliminó este mensaje.", None),
        ('Pat changed the subject from "Yard" to "Yard: rota"', None),
        ("Pat hat den Betreff zu „Hof: Plan“ geändert", None),
        ("Pat: IMG-20210514-WA0001.jpg (file attached)\nlook at this", "look at this"),
        ("Pat: at six <This message was edited>", "at six"),
        ("Pat: <メディアなし>", None),
        ("Pat: Данное сообщение удалено", None),
        ("Pat: This message was deleted by admin Lee", None),
        ("Pat: Rota May.pdf (file attached)\nRota May.pdf", None),
        ("Pat: PTT-20210514-WA0001.opus (файл добавлен)", None),
        ("Pat: UMFRAGE:\nWann?\nOPTION: Mo (1 Stimme)", None),
        ("Pat added Sam: Plumber", None),
        ("Pat: Rota.pdf • \u200e3 pages \u200edocument omitted", None),
        ("Pat: \u200eVoice call, \u200e5 min", None),
        ("Pat: schau mal \u200eBild weggelassen", "schau mal"),
        ("Pat: om zes <Dit bericht is bewerkt>", "om zes"),
        ("Pat: he said\n[13/05, 08:00] Lee: never", "he said"),
        ("Pat: <insert joke here>", "<insert joke here>"),
        ("Pat: i <3 u >.<", "i <3 u >.<"),
        ("Pat: <sigh>", "<sigh>"),
        ("Pat: he said\n[08:00, 13/05/2021] Lee: never", "he said"),
        ("Pat: its my new number. Pat", "its my new number."),
        ("Pat: pat the dog", "pat the dog"),
    ],
)
def test_what_the_program_wrote_is_set_aside(desk, entry, left):
    said = desk.said("c.txt", f"{AT}Lee: hi\n{AT}{entry}\n")
    assert said == [("Lee", "hi"), *([("Pat", left)] if left else [])]


def test_iphone_marks(desk):
    at = STAMPS["iphone"]
    chat = (
        f"{at}Yard crew: \u200eMessages and calls are end-to-end encrypted.\r\n"
        f"\u200e{at}Pat: \u200eBild weggelassen\r\n"
        f"\u200e{at}Pat: see \u200e<attached: 00000012-PHOTO.jpg>\r\n"
        f"{at}\u202a+44\xa07700\xa0900123\u202c: who dis\r\n"
        f"{at}~\u202fSam: me\r\n"
    )
    assert desk.said("_chat.txt", chat) == [
        ("Pat", "see"),
        ("+44 7700 900123", "who dis"),
        ("Sam", "me"),
    ]


def test_a_nickname_in_quotes_and_any_line_ends(desk):
    for line_end in ("\n", "\r\n", "\r"):
        chat = f'{AT}Pat "Red" E: one{line_end}{AT}Lee: two{line_end}'
        assert desk.said("c.txt", chat) == [('Pat "Red" E', "one"), ("Lee", "two")]


def test_a_group_that_opens_with_many_notices_is_a_chat(desk):
    chat = f"{AT}Messages are end-to-end encrypted.\n" + f"{AT}Lee joined\n" * 9 + f"{AT}Pat: hi"
    assert desk.said("c.txt", chat) == [("Pat", "hi")]


def test_what_was_sent_in_a_chat_is_counted_and_credited_to_nobody(desk):
    chat = f"{AT}Pat: hi\n{AT}Lee: a.jpg (file attached)\n{AT}Lee: \u200e<attached: b.txt>\n"
    members = {"chat.txt": chat, "a.jpg": b"\xff\xd8\xff\xe0", "b.txt": "A stranger's words."}
    original = desk.original("Pat.zip", make.zipped(members))
    assert original.source == "Pat.zip/chat.txt"
    assert "not read: 2" in original.remarks[0]


def test_a_diary_is_no_chat(desk):
    diary = f"{AT}went to the yard\n{AT}nobody there"
    assert desk.said("diary.txt", diary) == [(None, diary)]


BACKUP = make.sms(
    make.text_message("where r u"),
    make.text_message("omw", kind=2).replace("omw", "omw &#55357;&#56832;&#10;5 min"),
    make.text_message("Liked “omw”"),
    make.text_message("wrong number", address="07700900999", name="(Unknown)"),
    '<mms msg_box="1" address="07700900123~07700900999" contact_name="Pat Example, Sam"><parts>'
    '<part ct="application/smil" text="&lt;smil/&gt;"/><part ct="text/plain" text="all of u"/>'
    '</parts><addrs><addr address="07700900123" type="137"/>'
    '<addr address="07700900999" type="151"/></addrs></mms>',
)


def test_sent_messages_are_never_the_contacts(desk):
    assert desk.said("sms.xml", BACKUP) == [
        ("Pat Example", "where r u"),
        ("Owner of evidence/sms.xml", "omw 😀\n5 min"),
        ("07700900999", "wrong number"),
        ("Pat Example", "all of u"),
    ]


def test_an_author_is_a_contact_or_else_the_owner(desk):
    assert desk.own("sms.xml", BACKUP, author="07700 900123") == "where r u\nall of u"
    assert desk.said("sms.xml", BACKUP, author="Lee") == [(None, "omw 😀\n5 min")]


@pytest.mark.parametrize("reaction", ["Gefällt „omw“", "👍 to “omw”", "Removed a like from “omw”"])
def test_reactions_quote_another_person(desk, reaction):
    assert desk.said("sms.xml", make.sms(make.text_message(reaction))) == []


def test_bare_line_breaks_control_codes_and_a_placeholder_for_the_sender(desk):
    backup = make.sms(
        make.text_message("x").replace('"x"', '"one\ntwo&#0;"'),
        '<mms msg_box="1" address="07700900123"><part ct="text/plain" text="three"/>'
        '<addr address="insert-address-token" type="137"/></mms>',
    )
    assert desk.said("s.xml", backup) == [("Pat Example", w) for w in ("one\ntwo\ufffd", "three")]


def test_a_backup_that_is_cut_off_or_declares_entities_is_refused(desk):
    assert "cut off" in desk.refusal("sms.xml", BACKUP[:-30])
    declared = '<!DOCTYPE smses [<!ENTITY a "b">]><smses><sms type="1" body="&a;"/></smses>'
    assert "entities" in desk.refusal("sms.xml", declared)


def test_a_korean_date(desk):
    chat = "2021년 5월 4일 오전 8:30 - Pat: one\n2021년 5월 4일 오전 8:31 - Lee: two\n"
    assert desk.said("c.txt", chat) == [("Pat", "one"), ("Lee", "two")]
    assert desk.original("c.txt", chat).items[0].date == "2021-05-04"


def test_on_android_a_direction_mark_may_open_a_persons_words(desk):
    chat = f"{AT}Pat: \u200ebis gleich\n{AT}Lee: Live-Standort wird geteilt.\n"
    assert desk.said("c.txt", chat) == [("Pat", "\u200ebis gleich")]
