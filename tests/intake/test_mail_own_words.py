"""Replies as the usual programs write them. All are model-written fiction."""

import intake_samples as make
import pytest

OWN = "No, the skip stays.  Ask me on friday"
THEIRS = "Could you shift the skip today?"
QUOTED = f"> {THEIRS}\n>\n> Lee\n"
HISTORIES = {
    "gmail": f"On Mon, 3 May 2021 at 17:02, Lee Moss <lee@example.org> wrote:\n\n{QUOTED}",
    "gmail wrapped": f"On Mon, May 3, 2021 at 5:02 PM Lee Moss <\nlee@example.org> wrote:\n\n"
    f"{QUOTED}",
    "wrapped before wrote": f"On Mon, May 3, 2021 at 5:02 PM Lee <lee@example.org>\nwrote:\n"
    f"{QUOTED}",
    "gmail unprefixed": f"On Mon, 3 May 2021, 17:02 Lee Moss, <lee@example.org> wrote:\n{THEIRS}",
    "gmail german": f"Am Mo., 3. Mai 2021 um 17:02 Uhr schrieb Lee Moss <\nlee@example.org>:\n\n"
    f"{QUOTED}",
    "gmail french": f"Le lun. 3 mai 2021 à 17:02, Lee <lee@example.org> a\nécrit\xa0:\n\n{QUOTED}",
    "gmail spanish": f"El lun, 3 may 2021 a las 17:02, Lee (<lee@example.org>) escribió:\n{QUOTED}",
    "gmail russian": f"пн, 3 мая 2021 г. в 17:02, Lee <lee@example.org>:\n\n{QUOTED}",
    "gmail japanese": f"2021年5月3日(月) 17:02 Lee <lee@example.org>:\n\n{QUOTED}",
    "apple": f"Sent from my iPhone\n\n> On 3 May 2021, at 17:02, Lee wrote:\n> \n{QUOTED}",
    "apple forward": f"Begin forwarded message:\n\nFrom: Lee\nSubject: skip\n\n{THEIRS}",
    "apple quoted forward": f"Begin forwarded message:\n\n> From: Lee\n> Subject: skip\n{QUOTED}",
    "thunderbird": f"On 03/05/2021 17:02, Lee Moss wrote:\n{QUOTED}",
    "thunderbird dutch": f"Op 3-5-2021 om 17:02 schreef Lee Moss:\n{QUOTED}",
    "thunderbird italian": f"Il 03/05/21 17:02, Lee Moss ha scritto:\n{QUOTED}",
    "thunderbird forward": f"-------- Weitergeleitete Nachricht --------\nBetreff: \tx\n\n{THEIRS}",
    "usenet": f"Lee Moss writes:\n{QUOTED}",
    "yahoo": f"    On Monday, 3 May 2021, 17:02:11 BST, Lee <lee@example.org> wrote:  \n \n"
    f" {THEIRS}",
    "aol": f"In a message dated 5/3/2021 5:02:11 PM, lee@example.org writes:\n\n{THEIRS}",
    "outlook": f"{'_' * 32}\nFrom: Lee Moss\nSent: 03 May 2021 17:02\nTo: Pat\nSubject: x\n\n"
    f"{THEIRS}",
    "outlook bold": f"*From:* Lee\n*Sent:* Monday\n*To:* Pat\n*Subject:* skip\n\n{THEIRS}",
    "outlook mobile": f"Get Outlook for iOS<https://example.com/o>\nFrom: Lee <lee@example.org>\n"
    f"Sent: Monday\n\n{THEIRS}",
    "outlook spaced": f"From: Lee\n\nSent: Monday\n\nTo: Pat\n\nSubject: skip\n\n{THEIRS}",
    "outlook german": f"Von: Lee Moss\nGesendet: Montag, 3. Mai\nAn: Pat\nBetreff: x\n\n{THEIRS}",
    "outlook french": f"De\xa0: Lee\nEnvoyé\xa0: lundi 3 mai\nÀ\xa0: Pat\nObjet\xa0: x\n\n{THEIRS}",
    "outlook spanish": f"-----Mensaje original-----\nDe: Lee\n\n{THEIRS}",
    "outlook with older quotes": f"-----Original Message-----\nFrom: Lee\n\n> older\n{THEIRS}",
    "lotus": f"Lee Moss\n05/03/2021 05:02 PM\nTo: Pat/HQ@Yard\ncc:  \nSubject: skip\n\n{THEIRS}",
    "lotus outside": f'"Lee" <lee@example.org> on 05/03/2021 \n05:02:11 PM\nTo: Pat\ncc: \n'
    f"Subject: x\n{THEIRS}",
    "lotus firm": f"\tYard Supply Ltd.\n\t\n\tFrom:  Lee     05/03/2021 05:02 PM\n\n\nTo: Pat\n"
    f"cc:\n{THEIRS}",
    "lotus forward": f"------- Forwarded by Pat Example/HQ on 05/04/2021 \n08:30 AM -------\n"
    f"{THEIRS}",
    "groupwise": f">>> Lee Moss <lee@example.org> 05/03/21 05:02PM >>>\n{THEIRS}",
    "signature": "-- \nthe early bird can keep the worm, frankly\n",
    "card": "Pat Example\nHead of Stores | Yard Supply Ltd.\nTel 01632 960001\n",
    "disclaimer": "This email is confidential. If you are not the\nintended recipient, delete it.",
    "german footer": "Von meinem iPhone gesendet",
}


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("history", HISTORIES.values(), ids=HISTORIES)
def test_only_the_reply_is_left(desk, history, line_end):
    data = make.eml(f"{OWN}\n\n{history}").replace(b"\n", line_end.encode())
    assert desk.own("a.eml", data) == OWN


@pytest.mark.parametrize(
    "typed",
    [
        "On 3 May 2021 at 9:15 I wrote:\nthe skip stays.",
        "My brother wrote:\nnothing at all.",
        "Here is the trip.\n\nFrom: Leeds\nTo: York\nDate: 4 May 9:15\n\nBring a coat.",
        "I read your original message - twice.\nThen I forwarded message after message.",
        "So cross\n>:(\nand it took\n\n>5 days",
        "One more thing\n--\nyou still owe me for the paint, and I want it back.",
        "Get my phone back by noon.",
        "This message is confidential, I mean it, and talking is prohibited.",
        "Have you met the other Pat",
        "Bring these:\nHammer\nNails\nGreen Paint",
        "Keep out.\n\nThanks,",
    ],
)
def test_what_only_looks_like_a_quote_or_signature_stays(desk, typed):
    assert desk.own("a.eml", make.eml(typed)) == typed


@pytest.mark.parametrize(
    ("ending", "left"),
    [
        ("\n\nCheers,\nPat", "\n\nCheers,"),
        ("\n\nThanks, Pat", "\n\nThanks,"),
        ("  PE", ""),
        ("\n-pat", ""),
        ("\nlove Pat xx", "\nlove\nxx"),
        ("\n\nRegards,\nTricia\nStores Manager", "\n\nRegards,"),
        ("\n\nPat\nStores Manager\n\nand shut the gate.", "\nand shut the gate."),
        ("\n\nPat\n\nPS bring the key.", "\nPS bring the key."),
    ],
)
def test_the_name_goes_and_the_closing_stays(desk, ending, left):
    assert desk.own("a.eml", make.eml("Keep out." + ending)) == "Keep out." + left


def test_the_writers_own_way_into_a_quotation_stays(desk):
    assert desk.own("a.eml", make.eml("But you wrote:\n> never\nSo?")) == "But you wrote:\nSo?"


def test_answers_below_and_between_quotes_stay(desk):
    long = "> " + "and when exactly were you planning on telling anybody about that old"
    body = f"On 3 May 2021, at 17:02, Lee wrote:\n> Who?\nme\n{long}\nskip\n> then?\n\nNever."
    assert desk.own("a.eml", make.eml(body)) == "me\nNever."


ATTRIBUTION = "On Mon, 3 May 2021 at 17:02, Lee &lt;lee@example.org&gt; wrote:"
PAGES = {
    "gmail inline": f"<div>First.</div>"
    f'<div class="gmail_quote"><div class="gmail_attr">{ATTRIBUTION}'
    f'<br></div><blockquote class="gmail_quote">{THEIRS}</blockquote><div>Last.</div></div>',
    "gmail forward": '<div>First.<br>Last.</div><div class="gmail_quote"><div class="gmail_attr">'
    f"---------- Forwarded message ---------<br>From: Lee</div>{THEIRS}<blockquote>x</blockquote>"
    "</div>",
    "thunderbird below": f'<div class="moz-cite-prefix">First.<br><br>{ATTRIBUTION}<br></div>'
    f'<blockquote type="cite">{THEIRS}</blockquote>\n<p>Last.</p>'
    '<pre class="moz-signature">Stores</pre>',
    "outlook web": f'<div>First.</div><div>Last.</div><hr><div id="divRplyFwdMsg">x</div>'
    f"<p>{THEIRS}",
    "outlook": "<p class=MsoNormal>First.<o:p></o:p></p>"
    "<!--[if mso]>x<![endif]--><p class=MsoNormal>"
    f"Last.</p><p><b>From:</b> Lee<br><b>Sent:</b> Monday<br><b>Subject:</b> x</p><p>{THEIRS}</p>",
    "yahoo": f'<div>First.</div><div>Last.</div><div class="ydp1 yahoo_quoted">{THEIRS}</div>',
}


@pytest.mark.parametrize("page", PAGES.values(), ids=PAGES)
def test_html_replies(desk, page):
    assert desk.own("a.eml", make.eml(page, subtype="html")) == "First.\nLast."


def test_each_span_says_why(desk):
    body = f"{OWN}\nPat\n\nSent from my iPad\n\n---------- Forwarded message ---------\n{THEIRS}"
    (item,) = desk.original("a.eml", make.eml(body)).items
    assert item.text == body
    assert [span.reason for span in item.set_aside] == [
        "sender's name",
        "added by the mail program",
        "forwarded message",
    ]
