import intake_samples as make
import pytest

TURKISH = "Kapıyı açık bırakma, I mean it."


def mail(body, label):
    return f"From: a@b.org\nContent-Type: text/plain; charset={label}\n\n".encode() + body


@pytest.mark.parametrize(
    ("text", "encoding", "label"),
    [
        ("I won’t pay €5", "cp1252", "latin1"),
        ("I won’t pay €5", "utf-8", "iso-8859-1"),
        ("กุญแจอยู่ไหน", "cp874", "windows-874"),
        ("איפה המפתח", "iso8859-8", "ISO-8859-8-I"),
        ("鍵はどこ①", "cp932", "shift_jis"),
        ("鍵はどこ", "iso2022-jp", "iso-2022-jp"),
        ("钥匙在哪€", "gb18030", "gb2312"),
        ("Её", "cp1251", "x-cp1251"),
    ],
)
def test_labels_mean_what_they_do_in_a_browser(desk, text, encoding, label):
    page = f'<html><meta charset="{label}"><p>{text}'.encode(encoding)
    for name, data in (("a.eml", mail(text.encode(encoding), label)), ("a.html", page)):
        original = desk.original(name, data)
        assert (original.items[0].text, original.messages()) == (text, [])


def test_an_assumed_encoding_is_said_with_the_words_it_affects(desk):
    data = TURKISH.encode("cp1254")
    for original in (desk.original("a.txt", data), desk.original("a.eml", mail(data, "unknown"))):
        assert original.assumed_words == ("Kapýyý", "açýk", "býrakma")
        assert "Windows-1252 was assumed. Check: Kapýyý, açýk" in original.encoding_remark.cause
    named = desk.original("a.txt", data, encoding="cp1254")
    assert (named.items[0].text, named.messages()) == (TURKISH, [])


@pytest.mark.parametrize("data", [TURKISH.encode(), "I won’t – ever".encode("cp1252")])
def test_nothing_is_said_where_the_bytes_leave_no_doubt(desk, data):
    assert desk.original("a.txt", data).messages() == []


def test_another_script_is_not_passed_off_as_western(desk):
    assert "--encoding" in desk.refusal("a.txt", "Где мой ключ?".encode("cp1251"))


def test_a_named_encoding_corrects_a_careless_label_and_leaves_a_sound_one(desk):
    wrong, sound = mail(TURKISH.encode("cp1254"), "latin1"), mail(TURKISH.encode(), "utf-8")
    assert desk.own("a.mbox", make.mbox(wrong, sound), encoding="cp1254") == f"{TURKISH}\n{TURKISH}"


@pytest.mark.parametrize(
    ("source", "text"),
    [
        (rb"\ansicpg1250 " + "klíč".encode("cp1250"), "klíč"),
        (rb"{\fonttbl{\f1\fswiss\fcharset204 Arial;}}\f1 " + "ключ".encode("cp1251"), "ключ"),
        (rb"\ansicpg1252 CAF\'c9\'92S", "CAFÉ’S"),
        (rb"\ansicpg932 \'83e\'83X\'83g", "テスト"),
        (rb" one{\pict\pngblip\bin4 }{\x} two", "one two"),
        (rb"{\fonttbl{\f2\fnil\fcharset2 Wingdings;}}bye {\f2 J} now", "bye ☺ now"),
        (rb"\uc2\u-10179??\u-8694??!", "😊!"),
    ],
)
def test_rich_text(desk, source, text):
    assert desk.own("a.rtf", rb"{\rtf1\ansi" + source + b"}") == text


def test_words_emoji_stay_between_their_spaces(desk):
    emoji = (
        '<w:r><m:AlternateContent xmlns:m="m"><m:Choice><m:symEx m:char="1F621"/></m:Choice>'
        "<m:Fallback><w:t>😡</w:t></m:Fallback></m:AlternateContent></w:r>"
    )
    frown = '<w:r><w:sym w:font="Wingdings" w:char="F04C"/></w:r>'
    body = f"<w:p>{make.run('pay ')}{emoji}{make.run(' or ')}{frown}{make.run(' ok')}</w:p>"
    assert desk.own("a.docx", make.docx(body)) == "pay 😡 or ☹ ok"


@pytest.mark.parametrize("stored", ["Rene\u0301e".encode(), "Renée".encode("cp437")])
def test_names_in_a_zip_that_does_not_say_their_encoding(desk, stored):
    stand_in = "X" * len(stored)
    data = make.zipped({f"{stand_in}/1.txt": "Hello."}).replace(stand_in.encode(), stored)
    assert desk.original("a.zip", data).folder == "Renée"
