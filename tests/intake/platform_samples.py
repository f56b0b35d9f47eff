"""Each platform's export of some (name, id, text) messages, with any further fields given."""

import csv
import io
import json
from html import escape

import intake_samples as make

WHEN = "2021-05-14T08:30:00"


def table(*rows):
    stream = io.StringIO()
    csv.writer(stream).writerows(rows)
    return stream.getvalue()


def telegram_record(name, user, text, **more):
    sender = {"from": name, "from_id": f"user{user}"}
    return {"id": 1, "type": "message", "date": WHEN, **sender, "text": text, **more}


def telegram_box(name, text, inner=""):
    sender = f'<div class="from_name">\n{name} \n  </div>' if name else ""
    words = f'<div class="text">\n{text}\n   </div>' if text else ""
    return (
        f'<div class="message default clearfix{"" if name else " joined"}"><div class="body">'
        '<div class="pull_right date details" title="14.05.2021 08:30:00 UTC+01:00">08:30</div>'
        f"{sender}{inner}{words}</div></div>"
    )


def telegram_page(*boxes):
    return f'<html><div class="page_wrap"><div class="history">{"".join(boxes)}</div></div></html>'


def discord_record(name, user, text, kind="Default", bot=False):
    author = {"id": user, "name": name, "discriminator": "0000", "isBot": bot}
    return {"id": "9", "type": kind, "timestamp": WHEN, "content": text, "author": author}


def discord_text(*said):
    rule = "=" * 62
    body = "".join(f"[14/05/2021 08:30] {name}\n{text}\n\n\n" for name, _, text in said)
    opening = f"{rule}\nGuild: Choir\nChannel: Text / tenors\n{rule}\n\n"
    return f"{opening}{body}{rule}\nExported {len(said)} message(s)\n{rule}\n"


def slack_record(name, user, text, **more):
    profile = {"user_profile": {"real_name": name}} if name else {}
    words = {"text": escape(text, quote=False)}
    return {"type": "message", "user": user, "ts": "1620981000.000100"} | words | profile | more


def meta_record(name, _, text, **more):
    name, text = (value.encode().decode("latin-1") for value in (name, text))
    return {"sender_name": name, "timestamp_ms": 1620981000000, "content": text, **more}


def meta_card(name, _, text, below=""):
    return (
        f'<section class="_a6-g"><h2 class="_2ph_ _a6-h">{name}</h2><div class="_2ph_ _a6-p"><div>'
        f"<div></div><div>{escape(text)}</div><div>{below}</div></div></div>"
        '<footer class="_3-94 _a6-o"><div>May 14, 2021 8:30:00 am</div></footer></section>'
    )


def x_part(name, records):
    return f"window.YTD.{name}.part0 = {json.dumps(records)}"


def x_post(text):
    created = "Fri May 14 08:30:00 +0000 2021"
    return {"tweet": {"full_text": escape(text, quote=False), "created_at": created}}


def google_record(name, user, text, kind="Human", **more):
    creator = {"name": name, "email": f"{user}@example.org", "user_type": kind}
    when = "Friday, May 14, 2021 at 8:30:00\u202fAM UTC"
    return {"creator": creator, "created_date": when, "text": text, **more}


def teams_record(name, user, text, kind="text", **more):
    sender = {"application": None, "user": {"id": user, "displayName": name}}
    body = {"contentType": kind, "content": text}
    return {"messageType": "message", "createdDateTime": WHEN, "from": sender, "body": body} | more


def skype_record(name, user, text, **more):
    about = {"displayName": name, "originalarrivaltime": WHEN, "messagetype": "RichText"}
    return about | {"from": f"8:live:{user}", "content": escape(text)} | more


def cellebrite(*rows):
    header = ["#", "Chat #", "Instant Message #", "From", "Body", "Label", "Timestamp: Time"]
    when = "14/05/2021 08:30:00(UTC+1)"
    chats = [[1, 1, 1, sender, text, label, when] for sender, text, label in rows]
    notes = [["Title", "Body"], ["Recipe", "Beat the eggs."]]
    return make.xlsx(Notes=notes, Chats=[[f"Chats ({len(rows)})"], header, *chats])


def imazing(*rows):
    header = [
        "Chat Session",
        "Message Date",
        "Type",
        "Sender ID",
        "Sender Name",
        "Forwarded",
        "Text",
    ]
    return table(header, *(["Choir", WHEN, *row] for row in rows))


def _listed(record, key):
    return lambda *said: json.dumps({key: [record(*one) for one in said]})


# Each export's file name, and whether it has ids.
EXPORTS = {
    "telegram": ("result.json", True, _listed(telegram_record, "messages")),
    "telegram-html": (
        "messages.html",
        False,
        lambda *said: telegram_page(*(telegram_box(name, escape(text)) for name, _, text in said)),
    ),
    "discord": ("tenors.json", True, _listed(discord_record, "messages")),
    "discord-text": ("tenors.txt", False, discord_text),
    "discord-csv": (
        "tenors.csv",
        True,
        lambda *said: table(
            ["AuthorID", "Author", "Date", "Content", "Attachments", "Reactions"],
            *([user, name, WHEN, text, "", ""] for name, user, text in said),
        ),
    ),
    "slack": ("2021-05-14.json", True, lambda *said: json.dumps([slack_record(*s) for s in said])),
    "meta": ("message_1.json", False, _listed(meta_record, "messages")),
    "meta-html": (
        "message_1.html",
        False,
        lambda *said: "<html>" + "".join(meta_card(*one) for one in said),
    ),
    "google-chat": ("messages.json", True, _listed(google_record, "messages")),
    "teams": ("chat.json", True, _listed(teams_record, "value")),
    "skype": ("messages.json", True, _listed(skype_record, "MessageList")),
    "line": (
        "chat.txt",
        False,
        lambda *said: (
            "[LINE] Chat history in Choir\nSaved on: 15/05/2021, 09:00\n\nFri, 14/05/2021\n"
            + "".join(f"08:30\t{name}\t{text}\n" for name, _, text in said)
        ),
    ),
    "irc": (
        "choir.log",
        False,
        lambda *said: "".join(f"2021-05-14 08:30 <{name}> {text}\n" for name, _, text in said),
    ),
    "cellebrite": (
        "Report.xlsx",
        True,
        lambda *said: cellebrite(*((f"{u}@s.whatsapp.net {name}", t, "") for name, u, t in said)),
    ),
    "imazing": (
        "Messages.csv",
        True,
        lambda *said: imazing(*(("Incoming", f"+4477009000{u}", n, "", t) for n, u, t in said)),
    ),
}
