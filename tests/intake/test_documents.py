import intake_samples as make
import pytest
from intake_samples import run

NOTE = "Pay £20 – or I won’t be so nice.\r\nLast  chance "


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_is_exact_in_the_usual_encodings(desk, encoding):
    assert desk.own("a.txt", NOTE.encode(encoding)) == NOTE


@pytest.mark.parametrize("typed", ["£5", "\x91Fine', she said.", "!!!???!!", "😠😠", "我知道"])
def test_utf_8_is_never_taken_for_anything_else(desk, typed):
    assert (
        desk.own("a.txt", typed.encode()) == desk.own("b.txt", typed.encode("utf-8-sig")) == typed
    )


def test_another_encoding_is_refused_until_it_is_named(desk):
    typed = "Я знаю, где стоит твоя машина."
    assert "--encoding" in desk.refusal("a.txt", typed.encode("cp1251"))
    assert desk.own("a.txt", typed.encode("cp1251"), encoding="cp1251") == typed


def test_a_memo_keeps_its_body_and_a_saved_reply_loses_its_history(desk):
    headers = "From: a friend\nTo: the boss\nSubject: you\n\n"
    assert desk.own("a.txt", f"MEMO\n\n{headers}Resign.") == "MEMO\nResign."
    assert desk.own("a.txt", f"{headers}Resign.\n\n{headers}Why?") == "Resign."


def test_a_memo_under_a_long_letterhead_keeps_its_body(desk):
    above = "Yard Supply Ltd.\n1 Quay St\nHull\nHU1 1AA\n01632 960001\nMEMO"
    memo = f"{above}\nTo: All\nFrom: Management\nRe: the skip\n\nIt stays."
    assert desk.own("a.txt", memo) == f"{above}\nIt stays."


@pytest.mark.parametrize(
    "below",
    [
        "Von: Lee\nGesendet: Montag 17:02\nAn: Pat\nBetreff: x\n\nSeins.",
        "-- \nthe yard\n\n-----Original Message-----\nHis.",
        "Sent from my iPhone",
    ],
)
def test_a_pasted_reply_loses_what_a_mail_would(desk, below):
    assert desk.own("a.txt", f"Thanks Lee\n\n{below}") == "Thanks Lee"


def test_an_essay_goes_on_after_saying_who_wrote_what(desk):
    essay = "On 4 May 1921, Moss wrote:\n\nthe yard is sold.\n\nHe was wrong."
    assert desk.own("a.txt", essay) == essay


def test_markdown_loses_only_its_quotations(desk):
    assert desk.own("a.md", "# Plan\n> they said\n\n*no*  way") == "# Plan\n*no*  way"


def test_word_changes_notes_and_quotations(desk):
    body = (
        f'<w:p><w:pPr><w:tabs><w:tab w:pos="1"/></w:tabs></w:pPr>{run("Pay ")}'
        "<w:del><w:r><w:delText>later</w:delText><w:tab/></w:r></w:del>"
        f'<w:moveFrom>{run("moved")}</w:moveFrom><w:ins w:author="Lee">{run("now")}</w:ins>'
        '<w:r><w:footnoteReference w:id="2"/><w:br/><w:instrText>PAGE</w:instrText></w:r>'
        f"<w:hyperlink>{run('here')}</w:hyperlink></w:p>"
        f'<w:p><w:pPr><w:pStyle w:val="Quote"/></w:pPr>{run("Their words.")}</w:p>'
        f"<w:tbl><w:tr><w:tc><w:p>{run('A cell.')}</w:p></w:tc></w:tr></w:tbl>"
    )
    notes = f"<w:footnote><w:p>{run('A note.')}</w:p></w:footnote>"
    data = make.docx(body, footnotes=notes, comments=f"<w:p>{run('A comment.')}</w:p>")
    assert desk.own("a.docx", data) == "Pay now\nhere\nA cell.\nA note."
    assert "by Lee" in desk.original("a.docx", data).remarks[0]


def test_what_word_wrote_or_hides_is_left_out(desk):
    def control(settings):
        content = f"<w:sdtContent><w:p>{run('Not typed.')}</w:p></w:sdtContent>"
        return f"<w:sdt><w:sdtPr>{settings}</w:sdtPr>{content}</w:sdt>"

    body = (
        control('<w:docPartObj><w:docPartGallery w:val="Table of Contents"/></w:docPartObj>')
        + f"<w:p>{run('Seen.')}<w:r><w:rPr><w:vanish/></w:rPr><w:t>Hidden.</w:t></w:r></w:p>"
        + control("<w:showingPlcHdr/>")
    )
    notes = f"<w:footnote><w:p>{run(' A note.')}</w:p></w:footnote>"
    assert desk.own("a.docx", make.docx(body, footnotes=notes)) == "Seen.\nA note."


def test_an_external_entity_is_not_followed(desk):
    other = desk.put("other.txt", "elsewhere")
    doctype = f'<!DOCTYPE d [<!ENTITY e SYSTEM "{other.as_uri()}">]>'
    assert (
        desk.own("a.docx", make.docx("<w:p><w:r><w:t>Here&e;</w:t></w:r></w:p>", doctype)) == "Here"
    )


def test_opendocument_changes_and_comments(desk):
    body = (
        "<text:tracked-changes><text:deletion><text:p>gone</text:p></text:deletion>"
        "</text:tracked-changes>\n<text:h>Notice</text:h>\n<text:p>Pay <office:annotation>"
        "<text:p>too harsh?</text:p></office:annotation><text:span>now</text:span><text:note>"
        "<text:note-citation>1</text:note-citation><text:note-body><text:p>Cash.</text:p>"
        "</text:note-body></text:note>.<text:line-break/>Or else</text:p>"
        '<text:p text:style-name="Quotations">Their words.</text:p>'
    )
    assert desk.own("a.odt", make.odt(body)) == "Notice\nPay now.\nOr else\nCash."


def test_rich_text_emoji_links_and_deletions(desk):
    assert desk.own("a.rtf", make.rtf("so cross 😠")) == "so cross 😠"
    data = (
        r'{\rtf1\ansi See {\field{\*\fldinst{HYPERLINK "http://example.com"}}{\fldrslt{this}}}'
        r"{\deleted\revauth1  later} now.\par}"
    )
    assert desk.own("a.rtf", data) == "See this now."


@pytest.mark.parametrize(
    ("body", "typed"),
    [
        (r"Pay \deleted later \deleted0 now.{\deleted a {\b b} c}{\v d}", "Pay now."),
        (r"{\header Yard\par}Pay{\footnote{\super\chftn} In cash.} now.", "Pay now.\nIn cash."),
        (r"\trowd\cellx1\cellx2 a\cell b|c\cell\row co\-op", "a\nb|c\ncoop"),
        (r"Hi{\shp{\*\shpinst{\shptxt In a box\par}}}\par", "Hi\nIn a box"),
        (r"{\listtext\pard\plain 1.\tab}one", "one"),
    ],
)
def test_rich_text_changes_notes_tables_and_boxes(desk, body, typed):
    assert desk.own("a.rtf", r"{\rtf1\ansi " + body + "}") == typed


def test_rich_text_with_the_long_runs_of_formatting_that_word_writes(desk):
    formatting = r"\rtlch\fcs1 \af0 " * 40
    data = r"{\rtf1\ansi{" + formatting + "Kept.}{" + formatting + r"\deleted Gone.}\par}"
    assert desk.own("a.rtf", data) == "Kept."


def test_pdf_page_furniture_and_pages_with_no_text(desk):
    data = make.pdf("Yard Ltd\nYou were warned\nPage 1", "Yard Ltd\nmore than once.\nPage 2", "")
    assert desk.own("a.pdf", data) == "You were warned\nmore than once."
    assert desk.original("a.pdf", data).remarks == ("Pages with no text layer were not read: 3.",)


@pytest.mark.parametrize(
    ("pages", "typed"),
    [
        ([f"Yard\nPrivate\n{word}\nRef 12\n- 1 -" for word in ("Pay", "now")], "Pay\nnow"),
        (["Pay\nPage 1 of 1"], "Pay"),
        (["5/4/21, 8:30 AM Inbox\nPay\nhttps://example.com/mail 1/1"], "Pay"),
        (["Pay\nme\nnow"] * 2, "Pay\nme\nnow\nPay\nme\nnow"),
    ],
)
def test_pdf_running_heads(desk, pages, typed):
    assert desk.own("a.pdf", make.pdf(*pages)) == typed


def test_a_header_that_a_pdf_tags_goes_from_a_single_page(desk):
    import typst

    data = typst.compile(b"#set page(header: [Yard Ltd])\nPay now.", ignore_system_fonts=True)
    assert desk.own("a.pdf", data) == "Pay now."


def test_a_page_is_not_judged_by_the_classes_of_its_body(desk):
    page = '<body class="quote"><header><a>Home</a></header><p>Mine.</p><aside>Related</aside>'
    assert desk.own("a.html", page) == "Mine."


def test_a_pdf_that_only_restricts_printing_is_read(desk):
    assert desk.own("a.pdf", make.pdf("Open to all.", password="")) == "Open to all."


def test_web_page(desk):
    page = (
        '<meta charset="windows-1251"><title>t</title><nav>Home</nav><p>Нет,\n  <b>не</b>т'
        '<!-- c --> <a href="http://example.com">тут</a></p><p style="display: none">x</p>'
        "<ul><li>one<li>two<br>three</ul><pre>a   b</pre><footer>Terms</footer>"
    )
    assert desk.own("a.html", page.encode("cp1251")) == "Нет, нет тут\n\none\ntwo\nthree\na   b"


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.pdf", make.pdf(""), "no text layer"),
        ("a.pdf", make.pdf("Secret.", password="key"), "password"),
        ("a.pdf", make.pdf("Whole.")[:-80], "cut off"),
        ("a.docx", make.docx(f"<w:p>{run('Whole.')}</w:p>")[:-40], "cut off"),
        ("a.docx", make.ole({"EncryptedPackage": b"x"}), "password"),
        ("a.docx", b"just text", "not a .docx"),
        ("a.doc", make.ole({"WordDocument": b"x"}), "Save it as .docx"),
        ("a.rtf", make.rtf("Whole.")[:-8], "cut off"),
        ("a.vcf", b"BEGIN:VCARD", "not a writing"),
        ("a.pst", b"!BDN" + bytes(50), "cut off"),
        ("a.pptx", make.zipped({"[Content_Types].xml": "<Types/>"}), "not read"),
        ("a.txt", b" \r\n", "no text"),
        ("a.txt", bytes(range(40)), "--encoding"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_cause(desk, name, data, cause):
    assert cause in desk.refusal(name, data)
