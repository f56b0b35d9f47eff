"""What holds for every platform's export, and then what is particular to each."""

import json

import intake_samples as make
import platform_samples as sample
import pytest

from analysis.errors import PenmarkError
from forensics_app.intake.records import Original
from forensics_app.intake.spans import own_words

TALK = [("Zoë", "11", "who has the  key? it’s <3 & gone"), ("Lee", "12", "not me")]
TALK += [("Zoë", "11", "well find it")]
SAID = [(name, text) for name, _, text in TALK]
WITH_IDS = [name for name, (_, has_ids, _) in sample.EXPORTS.items() if has_ids]
every_export = pytest.mark.parametrize("platform", sample.EXPORTS)


def export(platform, *said):
    name, _, build = sample.EXPORTS[platform]
    return name, build(*said)


def said_in(desk, members, **options):
    """Who said what in an export's zip, all of whose files must go in without a fault."""
    desk.put("export.zip", make.zipped(members))
    found = desk.everything(**options)
    assert all(isinstance(one, Original) for one in found), found
    pairs = [(x.author, own_words(x.text, x.set_aside)) for one in found for x in one.items]
    return [pair for pair in pairs if pair[1]]


@every_export
def test_each_message_goes_to_its_writer_with_its_date(desk, platform):
    assert desk.said(*export(platform, *TALK)) == SAID
    assert desk.original(*export(platform, *TALK)).items[0].date.startswith("2021-05-14")


@every_export
def test_an_author_takes_only_their_own_messages(desk, platform):
    assert desk.said(*export(platform, *TALK), author="lee") == [("Lee", "not me")]
    with pytest.raises(PenmarkError, match="No writer is named 'Sam'"):
        desk.said(*export(platform, *TALK), author="Sam")


@every_export
def test_a_questioned_speakers_messages_form_an_account(desk, platform):
    items = desk.original(*export(platform, *TALK), questioned=True).items
    assert [item.account for item in items] == ["Zoë", None, "Zoë"]


@pytest.mark.parametrize("platform", sorted(sample.EXPORTS.keys() - {"cellebrite"}))
def test_an_export_that_notepad_saved_again_reads_the_same(desk, platform):
    name, text = export(platform, *TALK)
    resaved = text.replace("\r\n", "\n").replace("\n", "\r\n").encode("utf-16")
    assert desk.said(name, resaved) == SAID


@pytest.mark.parametrize("platform", WITH_IDS)
def test_namesakes_stay_two_and_a_new_name_makes_no_new_writer(desk, platform):
    talk = [("Sam", "11", "one"), ("Sam", "12", "two"), ("Sam", "11", "three"), ("S", "11", "four")]
    authors = [author for author, _ in desk.said(*export(platform, *talk))]
    assert authors[0] == authors[2] == authors[3] != authors[1]
    assert all(author.startswith("Sam <") for author in authors)


def test_an_author_may_be_picked_by_id(desk):
    talk = export("discord", ("Sam", "11", "one"), ("Sam", "12", "two"))
    assert desk.said(*talk, author="12") == [("Sam <discord:12>", "two")]


def test_telegram_json(desk):
    record = sample.telegram_record
    runs = [{"type": "blockquote", "text": "Bring a mug."}, "\nno ", {"type": "bold", "text": "u"}]
    chat = [
        record("Pat", 1, runs),
        record("Pat", 1, "Roadworks tonight.", forwarded_from=None),
        record("Pat", 1, "Kept for later.", saved_from="Lee"),
        record("Pat", 1, "A noun is a word.", via_bot="@dictionary"),
        record(None, 7, "i left"),
        record("Quiz", 8, "Ready?", inline_bot_buttons=[]),
        record("Quiz", 8, "Correct!"),
    ]
    robot = {"type": "bot_chat", "id": 9, "messages": [record("Help", 9, "Choose a topic.")]}
    whole = {"chats": {"list": [{"type": "private_group", "messages": chat}, robot]}}
    assert desk.said("result.json", json.dumps(whole)) == [
        ("Pat", "no u"),
        ("telegram:7", "i left"),
    ]


def test_telegram_html_in_its_folder(desk):
    box = sample.telegram_box
    forward = (
        '<div class="forwarded body"><div class="from_name">Council</div>'
        '<div class="text">Roadworks tonight.</div></div>'
    )
    page = sample.telegram_page(
        box("Pat", "one<br>two"),
        box("", "", forward),
        box("", "<blockquote>Bring a mug.</blockquote>no"),
        box('Lee <span class="details">via @dictionary</span>', "A noun is a word."),
        box("Deleted Account", "whose?"),
    )
    members = {"messages.html": page, "css/style.css": "p {}", "files/rota.txt": "Lee's rota."}
    assert said_in(desk, members) == [("Pat", "one\ntwo"), ("Pat", "no")]
    assert "passed over: 2" in desk.everything()[0].remarks[0]


def test_files_that_only_lie_beside_an_export_are_still_read(desk):
    members = dict([export("telegram", *TALK), ("pat/letter.txt", "Dear Sir.")])
    assert said_in(desk, members) == [(None, "Dear Sir."), *SAID]


def test_discord_json(desk):
    record = sample.discord_record
    chat = [
        record("pat", "1", "<@22> look <:wave:99>"),
        record("pat", "1", "as he put it\n>>> first\nsecond", "Reply"),
        record("lee", "2", "Joined the server.", "GuildMemberJoin"),
        record("Greeter", "3", "Welcome!", bot=True),
        record("Deleted User", "456226577798135808", "whose?"),
    ]
    said = desk.said("a.json", json.dumps({"messages": chat}))
    assert said == [("pat", "look :wave:"), ("pat", "as he put it")]


def test_discord_text(desk):
    talk = [
        ("pat (pinned)", "", "one\n\ntwo\n\n{Embed}\nA headline\n\nIts story"),
        ("pat", "", "\n{Forwarded Message}\nRoadworks tonight."),
        ("lee", "", "Started a call that lasted 3 minutes."),
    ]
    assert desk.said(*export("discord-text", *talk)) == [("pat", "one\n\ntwo")]


def test_discords_own_package_has_one_owner(desk):
    own = [{"ID": 1, "Timestamp": sample.WHEN, "Contents": "mine", "Attachments": ""}]
    members = {f"messages/c{n}/messages.json": json.dumps(own) for n in (1, 2)}
    members |= {"messages/c1/channel.json": "{}", "README.txt": "Your data."}
    assert said_in(desk, members) == [("Owner of evidence/export.zip", "mine")] * 2


def test_slack_export(desk):
    def record(user, text, **more):
        return sample.slack_record("", user, "", **more) | {"text": text}

    users = [
        {"id": user, "name": "x", "is_bot": bot, "profile": {"real_name": name}}
        for user, name, bot in (("U1", "Pat Example", False), ("U2", "Rota", True))
    ]
    day = [
        record("U1", "<@U3> see <https://example.org/a|this> &amp; <!here>"),
        record("U1", "&gt; Bring a mug.\nno", attachments=[{"text": "A shared post."}]),
        record("U1", "set the topic: mugs", subtype="channel_topic"),
        record("U2", "Your turn."),
        record("U3", "who am i"),
    ]
    members = {"users.json": json.dumps(users), "channels.json": "[]"}
    members["general/2021-05-14.json"] = json.dumps(day)
    members["general/2021-05-15.json"] = json.dumps([record("", "Built.", bot_id="B1")])
    assert said_in(desk, members) == [
        ("Pat Example", "see this & @here"),
        ("Pat Example", "no"),
        ("slack:U3", "who am i"),
    ]
    assert all(one.folder is None for one in desk.everything())


def test_a_chat_of_nobodys_messages_does_not_go_to_the_author_given(desk):
    day = json.dumps([sample.slack_record("", "", "Built.", bot_id="B1")])
    assert desk.said("2021-05-14.json", day, author="Pat") == []


def test_a_chat_with_no_text_is_refused_on_its_own(desk):
    assert "no text" in desk.refusal(*export("slack", ("Pat", "U1", "")))


def test_facebook_export(desk):
    record = sample.meta_record
    chat = [
        record("Pat Example", "", "see you (edited)"),
        record("Pat Example", "", "Pat hat einen Anhang gesendet.", share={"link": "x"}),
        record("Pat Example", "", "Reacted 👍 to your message "),
        record("Pat Example", "", "Pat named the group Mugs."),
        record("Pat Example", "", "i sent a photo"),
        record("Facebook user", "", "whose?"),
        record("Sam Roe", "", "which of us?"),
    ]
    thread = {"participants": [{"name": "Sam Roe"}] * 2, "messages": chat}
    folder = "your_facebook_activity/messages/inbox/mugs_1"
    members = {
        f"{folder}/message_1.json": json.dumps(thread),
        f"{folder}/files/rota.txt": "Lee's rota.",
        "connections/friends/your_friends.html": sample.meta_card("Lee", "", "Added in May"),
    }
    assert said_in(desk, members) == [("Pat Example", "see you"), ("Pat Example", "i sent a photo")]


def test_facebook_html_leaves_out_what_was_shared_and_reactions(desk):
    below = "<div>Ten uses for a mug</div><ul><li>👍Lee</li></ul>"
    page = "<html>" + sample.meta_card("Pat", "", "look", below)
    assert desk.said("message_1.html", page) == [("Pat", "look")]


def test_x_archive(desk):
    posts = ["@lee @sam tea & cake https://t.co/abc", "RT @lee: Bring a mug."]
    sent = [{"messageCreate": {"senderId": user, "text": f"from {user}"}} for user in ("1", "2")]
    members = {
        "Your archive.html": "<html>Your archive",
        "data/account.js": sample.x_part("account", [{"accountId": "1", "username": "pat_e"}]),
        "data/direct-messages.js": sample.x_part("direct_messages", [{"messages": sent}]),
        "data/direct-messages-group.js": sample.x_part("direct_messages_group", []),
        "data/like.js": sample.x_part("like", [{"like": {"fullText": "Lee's post."}}]),
        "data/tweets.js": sample.x_part("tweets", list(map(sample.x_post, posts))),
    }
    assert said_in(desk, members) == [
        ("pat_e", "from 1"),
        ("x:2", "from 2"),
        ("pat_e", "tea & cake"),
    ]
    assert "none of its owner's" in desk.refusal("like.js", members["data/like.js"])


def test_google_takeout(desk):
    record = sample.google_record
    quoted = record("Lee", "lee", "Bring a mug.")
    chat = [record("Pat", "pat", "no", quoted_message_metadata=quoted)]
    chat += [record("Drive", "", "A file was shared.", "Bot")]
    members = {
        "Takeout/archive_browser.html": "<html>Your archive",
        "Takeout/Google Chat/Groups/DM 1/group_info.json": "{}",
        "Takeout/Google Chat/Groups/DM 1/messages.json": json.dumps({"messages": chat}),
    }
    assert said_in(desk, members) == [("Pat", "no")]


def test_teams(desk):
    record = sample.teams_record
    body = '<blockquote><p>Bring a mug.</p></blockquote><p>no</p><p><emoji alt="🙂"></emoji></p>'
    robot = {"from": {"user": None, "application": {"id": "a"}}}
    replies = [record("Lee", "2", "why not"), record("", "", "Approved.", **robot)]
    thread = json.dumps({"value": [record("Pat", "1", body, "html", replies=replies)]})
    assert desk.said("a.json", thread) == [("Pat", "no\n🙂"), ("Lee", "why not")]


def test_skype(desk):
    record = sample.skype_record
    reply = "<quote><legacyquote>[1] Lee: </legacyquote>Bring a mug.</quote>no\n<ss>:)</ss>"
    chat = [
        record(None, "pat", "", content=reply),
        record("Lee", "lee", "Roadworks.", properties={"forwardMetadata": "{}"}),
        record("Lee", "lee", "To view this photo, go to", messagetype="RichText/UriObject"),
        record("Help", "", "Welcome!", **{"from": "28:concierge"}),
    ]
    assert desk.said("a.json", json.dumps(chat)) == [("skype:live:pat", "no\n:)")]


def test_line_in_japanese(desk):
    chat = (
        "[LINE] 合唱のトーク履歴\n保存日時：2021/05/15 09:00\n\n2021/05/14(金)\n"
        '08:30\t葵\t"鍵は\n""どこ"""\n08:31\t蓮\t[スタンプ]\n08:32\t蓮が退出しました。\n\n'
        "2021/05/15(土)\n午後1:05\t蓮\t知らない\n"
    )
    assert desk.said("a.txt", chat) == [("葵", '鍵は\n"どこ"'), ("蓮", "知らない")]
    assert desk.original("a.txt", chat).items[-1].date == "2021-05-15"


@pytest.mark.parametrize(
    "form",
    [
        "08:30 <@{}> {}",
        "[08:30:05] < {}> {}",
        "May 14 08:30:05 <{}>\t{}",
        "<{}> {}",
        "2021-05-14 08:30:05\t+{}\t{}",
    ],
)
def test_irc_logs(desk, form):
    talk = [("pat", "anyone here"), ("lee|away", "pat: no"), ("RotaBot", "Lee is on tea.")]
    lines = [form.format(*one) for one in [*talk, ("bridge", "<sam> hello")]]
    log = "\n".join(["--- Log opened Fri May 14", *lines, "08:31 -!- sam has quit"])
    assert desk.said("a.log", log) == [("pat", "anyone here"), ("lee|away", "no")]


def test_cellebrite(desk):
    report = sample.cellebrite(
        ("+44 7700 900001 Pat Example (owner)", "on my way", ""),
        ("+44 7700 900001 Pat Example", "Roadworks tonight.", "Forwarded"),
        ("System Message System Message", "Missed call", ""),
        ("", "whose?", ""),
    )
    assert desk.said("a.xlsx", report) == [("Pat Example", "on my way")]


def test_cellebrites_sheet_of_text_messages(desk):
    rows = [["Party", "Folder", "Message"], ["To: +447700900002 Lee", "Sent", "mine"]]
    rows += [["From: +447700900002 Lee", "Inbox", "his"]]
    assert desk.said("a.xlsx", make.xlsx(SMS=rows), author="Pat") == [(None, "mine")]
    assert desk.said("a.xlsx", make.xlsx(SMS=rows), author="Lee") == [("Lee", "his")]


def test_imazing_never_gives_the_owners_messages_to_a_contact(desk):
    lee = ("+447700900002", "Lee")
    rows = [("Outgoing", *lee, "", "mine"), ("Incoming", *lee, "", "his")]
    rows += [("Incoming", *lee, "Yes", "Roadworks."), ("Notification", "", "", "", "Encrypted.")]
    other = sample.imazing(("Outgoing", "", "", "", "also mine"))
    members = {"lee.csv": sample.imazing(*rows), "sam.csv": other}
    assert said_in(desk, members, author="Lee") == [("Lee", "his")]
    assert said_in(desk, members, author="Pat") == [(None, "mine"), (None, "also mine")]


def test_one_threads_folder_and_an_empty_conversation(desk):
    members = dict([export("meta", *TALK)]) | {"files/rota.txt": "Lee's rota."}
    assert said_in(desk, members | {"message_2.json": '{"messages": []}'}) == SAID
