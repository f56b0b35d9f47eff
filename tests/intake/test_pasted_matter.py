import json
import textwrap

import intake_samples as make
import pytest

from forensics_app.intake.authors.atypical import atypical
from forensics_app.intake.set_aside.near_duplicates import near_duplicates

STORY = (
    "The harbour board voted on Tuesday to dredge the north channel, ending a dispute that has "
    "run for six years. Members heard that two trawlers had grounded since the spring, and that "
    "the ferry now sails only at high water. The work, which is expected to last until autumn, "
    "will be paid for by a levy on moorings. Boat owners said they would appeal."
)
NOTE = "Thought you should see this."


@pytest.mark.parametrize(
    ("article", "mark"),
    [
        (f"Channel To Be Dredged\nBy Nora Quill\n\n{STORY}", "byline"),
        (f"Channel to be dredged\n\nNora Quill, Courier Staff Writer\n{STORY}", "byline"),
        (f"PORT ELLIS, Maine (AP) -- {STORY}", "dateline"),
        (f"Hamburg (dpa) - {STORY}", "dateline"),
        (f"Vigo, 4 may (EFE).- {STORY}", "dateline"),
        (f"Fahrrinne wird vertieft\nVon Nora Quill\n\n{STORY}", "byline"),
        (f"Le chenal sera dragué\nPar Nora Quill et Luc Marais\n\n{STORY}", "byline"),
        (
            f"Channel to be dredged\nPage B2\nCopyright 2021, Ellis Courier\n{STORY}",
            "copyright line",
        ),
        (f"********\n{STORY}\n\n© 2021 The Ellis Daily News", "copyright line"),
    ],
)
def test_an_article_is_set_aside_and_the_note_above_it_stays(desk, article, mark):
    data = make.eml(f"{NOTE}\n\nPat\n\n{article}")
    assert desk.own("a.eml", data) == NOTE
    assert desk.original("a.eml", data).items[0].set_aside[-1].reason.endswith(mark)


@pytest.mark.parametrize(
    "text",
    [
        f"Channel To Be Dredged\nBy Pat Example\n\n{STORY}",
        f"By Friday Morning\n\n{STORY}",
        f"BY RECORDED DELIVERY\n\n{STORY}",
        f"Fahrrinne wird vertieft\nVon Pat Example\n\n{STORY}",
        f"Ein Gruß\nVon Deiner Mutter\n\n{STORY}",
        f"Aviso\nPor Correo Certificado\n\n{STORY}",
        f"Ich fahre morgen.\nVon Hamburg Altona\n\n{STORY}",
        f"UPDATE (Tuesday) - {STORY}",
        f"{STORY}\n\nCopyright 2021 Yard Supply",
    ],
)
def test_the_senders_own_words_stay(desk, text):
    assert STORY in desk.own("a.eml", make.eml(text))


def test_articles_stay_where_they_are_what_is_studied(desk):
    def kept(*texts, **options):
        rows = json.dumps([{"author": "Pat", "text": text} for text in texts])
        return [words for _, words in desk.said("a.json", rows, **options)]

    article = f"PORT ELLIS (Reuters) - {STORY}"
    assert kept(article, "hi", "bye") == ["hi", "bye"]
    assert kept(article) == kept(article, questioned=True) == [article]


@pytest.mark.parametrize("order", [1, -1])
def test_of_near_duplicates_the_longest_stays(desk, order):
    again = "Sorry, wrong address.\n" + textwrap.fill(STORY.replace("appeal", "object"), 60)
    mails = [make.eml(text) for text in (STORY, again)[::order]]
    assert desk.said("a.mbox", make.mbox(*mails)) == [("Pat Example", again)]
    assert len(desk.said("a.mbox", make.mbox(*mails), questioned=True)) == 2


def test_two_writers_copies_are_left_to_be_flagged(desk):
    mails = make.eml(STORY), make.eml(f"Look. {STORY}", "Lee <lee@example.org>")
    assert len(desk.said("a.mbox", make.mbox(*mails))) == 2


def test_a_large_writing_is_pointed_out_only_if_it_is_unlike_the_rest():
    chat = [f"lol i dont think u can get {n} of em by then... ask me tmrw ok?" for n in range(90)]
    assert [at for at, _ in atypical([*chat[:60], STORY * 6])] == [60]
    assert not list(atypical([*chat[:60], " ".join(chat[60:])]))
    assert not list(atypical([*chat, STORY]))


@pytest.mark.parametrize("story", [STORY, STORY.translate(str.maketrans("aeiost", "аеіост"))])
def test_a_copy_is_found_among_other_writings_in_any_script(story):
    texts = {
        1: story.upper(),
        2: "Nothing at all like it, in any of its words. " * 9,
        3: f"{story} So.",
    }
    assert list(near_duplicates(texts)) == [1]
