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
    "gmail greek": "Στις Δευ 3 Μαΐ 2021 στις 5:02 μ.μ., ο/η Lee Moss <\nlee@example.org> έγραψε:\n"
    f"{QUOTED}",
    "gmail polish": "pon., 3 maj 2021 o 17:02 Leopold Moss-Warrington <leopold@example.org>\n"
    f"napisał(a):\n{QUOTED}",
    "unlisted language": f"Ar 03/05/2021 17:02, ysgrifennodd Lee:\n{QUOTED}",
    "unlisted and unprefixed": f"În 3 mai 2021 la 17:02, Lee <lee@example.org> a scris:\n{THEIRS}",
    "apple with a mark": f"\ufeffOn 3 May 2021, at 17:02, Lee wrote:\n\n{THEIRS}",
    "no year": f"On Tue, May 4 at 9:15 AM, Lee Moss wrote:\n\n{THEIRS}",
    "no rule": f"Forwarded message:\nFrom: Lee\n\n{THEIRS}",
    "horde": f"Quoting Lee Moss <lee@example.org>:\n\n{QUOTED}",
    "date last": f"Lee Moss wrote on 03/05/2021 17:02:\n{QUOTED}",
    "android": f"---- Lee Moss wrote ----\n\n{THEIRS}",
    "proton": f"‐‐‐‐‐‐‐ Original Message ‐‐‐‐‐‐‐\n{THEIRS}",
    "blackberry": f"  Original Message\nFrom: Lee\nSent: Monday\nTo: Pat\nSubject: x\n\n{THEIRS}",
    "outlook czech": f"Od: Lee\nOdesláno: pondělí\nKomu: Pat\nPředmět: x\n\n{THEIRS}",
    "outlook unlisted": "Oddi wrth: Lee <lee@example.org>\nAnfonwyd: 3 Mai 2021 17:02\nAt: Pat\n"
    f"Pwnc: x\n\n{THEIRS}",
    "card with a sentence": "Pat Example (she/her)\nT: +44 1632 960001\nI do not work on Fridays.",
    "card under a rule": "________\nDr. Pat Example\nStores Manager",
    "card with no name": "Stores Department\nYard Supply Ltd\nTel: 01632 960001",
    "long disclaimer": "DISCLAIMER\n\nThis email and any attachments are confidential.\n\n"
    "If it reached you in error, delete it.\n\nYard Ltd is registered in Wales.",
    "disclaimer by another opening": "If you have this message in error, notify the sender.",
    "dutch disclaimer": "Dit bericht is vertrouwelijk en alleen voor de geadresseerde.",
    "registration": "Hof GmbH, Sitz der Gesellschaft: Köln, Amtsgericht Köln HRB 1234",
    "mailing list": "_________\nyard mailing list\nTo leave it, write to the owner.",
    "meeting": "_________\nMicrosoft Teams meeting\nJoin on your computer\n_________",
    "gateway": "CAUTION: This email originated from outside the firm. Do not click links or open\n"
    "attachments unless you know the sender.",
    "picture": "[cid:image001.png@01D7]\n[Logo  Description automatically generated]",
    "pgp": "-----BEGIN PGP SIGNATURE-----\n\niQEzBAEB\n-----END PGP SIGNATURE-----",
    "german footer": "Von meinem iPhone gesendet",
    "carrier footer": "Sent from my Verizon, Samsung Galaxy smartphone",
    "apologetic footer": "Sent from my phone, please excuse typos",
    "windows footer": "Sent from Mail<https://example.com/m> for Windows",
    "french footer": "Obtenir Outlook pour iOS<https://example.com/o>",
    "chinese footer": "发自我的iPhone",
}


@pytest.mark.parametrize("history", HISTORIES.values(), ids=HISTORIES)
def test_only_the_reply_is_left(desk, history):
    data = make.eml(f"{OWN}\n\n{history}")
    assert desk.own("a.eml", data) == desk.own("b.eml", data.replace(b"\n", b"\r\n")) == OWN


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
        "Sent from the phone shop to the depot and back again",
        "Sent from my iPhone so I cant open it",
        "I need these:\n- the keys\n- the invoice.pdf",
        "This email is confidential and showing it is prohibited, so keep your mouth shut.",
        "On Monday at 10:30, the inspector wrote:\n\nfail\n\nwhich is rubbish.",
        "Send it at 10:30, to this one <pat@example.com>:\n\nthe ledger and the keys.",
        "Meeting\n\nDate: 4 May 2021 10:30\nFrom: 10:30\nTo: 11:30\nSubject: skip\n\nBe there.",
        "Complain to office@example.com, as Lee wrote:\nthey ignore it anyway.",
        "Lee, this message is confidential and privileged. We settle on Friday.",
        "Try their office at\n\nYard Supply\nQuay Street\nTel: 01632 960001",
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
        ("\n\nPat\n\nPAY ME NOW", "\nPAY ME NOW"),
        (f" On Mon, May 3, 2021 at 5:02 PM Lee <lee@example.org> wrote: {THEIRS}", ""),
        ("\n\nPat\n\nPS bring the key.", "\nPS bring the key."),
    ],
)
def test_the_name_goes_and_the_closing_stays(desk, ending, left):
    assert desk.own("a.eml", make.eml("Keep out." + ending)) == "Keep out." + left


@pytest.mark.parametrize(
    "way", ["But you wrote:", "I got this on 3 May 2021 at 17:02:", "In 2019 the council wrote:"]
)
def test_the_writers_own_way_into_a_quotation_stays(desk, way):
    assert desk.own("a.eml", make.eml(f"{way}\n> never\nSo?")) == f"{way}\nSo?"


def test_html_is_read_where_the_plain_alternative_leaves_a_quotation_unmarked(desk):
    message = make.mail(f"First.\n{THEIRS}\nLast.")
    message.add_alternative(f"First.<blockquote>{THEIRS}</blockquote>Last.", subtype="html")
    assert desk.own("a.eml", message.as_bytes()) == "First.\nLast."


def test_answers_below_and_between_quotes_stay(desk):
    long = "> " + "and when exactly were you planning on telling anybody about that old"
    body = f"On 3 May 2021, at 17:02, Lee wrote:\n> Who?\nme\n{long}\nskip\n> then?\n\nNever."
    assert desk.own("a.eml", make.eml(body)) == "me\nNever."


def test_words_below_a_closed_forward_stay(desk):
    forward = "--- Forwarded message from Lee ---\n{}\n--- End forwarded message ---"
    body = f"Look.\n{forward.format(forward.format('older') + chr(10) + THEIRS)}\nThe cheek."
    assert desk.own("a.eml", make.eml(body)) == "Look.\nThe cheek."


def test_tagged_answers_inside_the_earlier_message_stay_if_they_are_announced(desk):
    history = f"\n-----Original Message-----\n{THEIRS}\n[Pat] Not today.\n[Lee] Why?"
    assert desk.own("a.eml", make.eml("See below." + history)) == "See below.\nNot today."
    assert desk.own("a.eml", make.eml("Noted." + history)) == "Noted."


def test_link_targets_do_not_break_a_sentence(desk):
    body = "See the rota<https://example.com/r> or ask lee@example.org<mailto:lee@example.org> now."
    assert desk.own("a.eml", make.eml(body)) == "See the rota or ask lee@example.org now."


def test_an_absence_notice_is_known_by_its_subject(desk):
    assert desk.said("a.eml", make.eml("I am away.", Subject="Automatic reply: skip")) == []


def test_a_mail_saved_as_text_is_its_senders(desk):
    headers = "From:\tPat Example\nSent:\t04 May 2021 08:30\nTo:\tLee\nSubject:\tskip\n\n"
    assert desk.said("a.txt", f"{headers}{OWN}\n\nPat\nStores Manager") == [("Pat Example", OWN)]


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
    "gmail indent": '<div>First.</div><blockquote style="margin:0 0 0 40px;border:none">Last.',
    "typed in apple's signature": '<div id="AppleMailSignature">First.</div>'
    '<div id="AppleMailSignature">Last.<br><br>Sent from my iPhone</div>',
    "typed in outlook's signature": '<div>First.</div><div id="Signature"><div>Last.</div>'
    "<div>Pat Example</div><div>Stores Manager</div></div>",
    "outlook's signature": '<div>First.<br>Last.</div><div id="Signature">Stores<br>The Yard</div>',
    "outlook's rule": '<div>First.<br>Last.</div><div style="border:none;border-top:solid #E1E1E1 '
    f'1.0pt;padding:3.0pt 0cm 0cm 0cm"><p>Oddi wrth: Lee</p></div><p>{THEIRS}</p>',
    "bullets and previews": "<div hidden>x</div><div>First.</div>"
    '<div><span style="mso-list:Ignore">·&nbsp;</span>Last.</div>',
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
