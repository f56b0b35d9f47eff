"""Long quotations are not scored as the words of whoever quotes them."""

from dataclasses import replace

import pytest
from sample_material import notes

from analysis.corpus.candidates import roster_of, scored_texts
from analysis.corpus.questioned import Screen
from analysis.pipeline.attribution import Attributor
from analysis.pipeline.case_data import CaseData
from analysis.text.folding import AS_TYPED, fold
from analysis.text.quoting import quotations

SAID = "anyone who doesn't like the new rota is welcome to leave."


def quoted(text):
    folded = fold(text)
    return [folded[start:end].strip() for start, end in quotations(folded)]


MARKS = ['""', "“”", "„“", "«»", "‹›", "「」", "‘’", "''", ("« ", " »"), ("``", "''"), (",,", '"')]


@pytest.mark.parametrize("marks", MARKS)
@pytest.mark.parametrize("frame", ["You said {} and laughed.", "Words: {}", "{} Really?", "({})."])
@pytest.mark.parametrize("said", [SAID, SAID[:-1], SAID.replace("anyone who", "the lads' pal")])
def test_a_quotation_is_found_whatever_its_marks(marks, frame, said):
    wrapped = said.replace("rota ", "rota\r\n")
    assert quoted(frame.format(marks[0] + wrapped + marks[1])) == [said]


@pytest.mark.parametrize("mark", "\"'")
@pytest.mark.parametrize("frame", ["You wrote…{}That is all.", "I quote.{} No.", "So:{}"])
def test_a_quotation_is_found_with_no_space_beside_it(mark, frame):
    assert quoted(frame.format(mark + SAID + mark)) == [SAID]


@pytest.mark.parametrize("mark", "\"'")
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_quotation_may_open_each_paragraph_and_close_only_the_last(mark, gap):
    paragraphs = ["You wrote:", mark + SAID, mark + SAID, mark + SAID + mark, f"And {SAID}"]
    assert " ".join(quoted(gap.join(paragraphs))).replace(f" {mark}", " ") == " ".join([SAID] * 3)


@pytest.mark.parametrize(
    ("note", "said"),
    [("Parlons d'« {} » Et {}", SAID), ("You wrote: '{}' And {}", f"Re: {SAID}")],
)
def test_a_quotation_is_found_beside_what_looks_like_an_apostrophe(note, said):
    assert quoted(note.format(said, SAID)) == [said]


def test_a_quotation_may_hold_another():
    inner = SAID.replace("new rota", '"new" rota')
    assert quoted(f'You said "{inner}" Well.') == [inner]


def test_one_that_is_never_closed_ends_with_its_paragraph():
    assert quoted(f'You said "{SAID}\n\nA 55" set, {SAID}\n\n"£50" will not do.') == [SAID]


@pytest.mark.parametrize(
    "note",
    [
        f'The "boss" says {SAID} The "fool".',
        f'A 6" nail: {SAID} A 9" one.',
        f"Tell 'em {SAID} I aint sayin nothin'.",
        f"Back in '98 {SAID} It was the lads'.",
        f"'Ave it! You 'ad better go as {SAID}",
        f"The U.K.'s rule is that {SAID}",
        f'It is called " the rota ", and {SAID}',
        f"By 'crashes' I mean 'stops'. So {SAID} No more fightin'.",
        f"So sad :'( {SAID}",
        f"I 100%'ed it, so {SAID}",
        'You said "take it or leave it" to me.',
    ],
)
def test_inches_apostrophes_and_short_phrases_are_the_writers(note):
    assert quoted(note) == []


REPLY = (
    "That is what you wrote, and the committee will hear of it. I have kept every message, and I"
    " shall read them aloud on Thursday unless you resign first."
)


@pytest.fixture(scope="module")
def withheld(material):
    """Three of one candidate's writings, and the case without them."""
    own = [one for one in material.known if one.author == "Kevin Marsh"][:3]
    known = tuple(one for one in material.known if one not in own)
    texts = [" ".join(one.text.replace('"', "").split()) for one in own]
    return texts, Attributor(replace(material, known=known))


def test_the_person_who_is_quoted_is_not_named(withheld):
    words, attributor = " ".join(withheld[0]), withheld[1]
    asked = notes(f"{words} {REPLY}", f'"{words}" {REPLY}', f'"{SAID}" {REPLY}', f'"{words}" 🙄')
    bare, marked, other, whole = attributor.analyse(asked).texts
    assert (bare.author, marked.author, whole.author) == ("Kevin Marsh", None, None)
    assert marked.candidates == other.candidates
    assert [(one.kind, one.start) for one in marked.unscored] == [("quoted", 1)]
    assert "11 of the text's words stand between quotation marks" in other.reason
    assert all(phrase.start > len(words) for one in marked.evidence for phrase in one.phrases)
    assert "set the marks aside" in whole.reason


def test_an_account_whose_posts_are_quotations_is_judged_by_its_own_words(withheld):
    texts, attributor = withheld
    posts = notes(*(f"“{text}”" for text in texts), REPLY, account="poster")
    (account,) = attributor.analyse(posts, evidence=False).accounts
    assert (account.author, account.words) == (None, len(REPLY.split()))


def test_a_transcripts_quotations_are_those_of_the_typed_text(withheld):
    texts, attributor = withheld
    asked = notes(f"You said ‘{texts[0]}’ {REPLY}", f'A 6" nail. {REPLY} A 9" one.')
    typed = [replace(one, transcribed=True) for one in asked]
    quoting, inches = attributor.analyse(typed, evidence=False).texts
    assert (quoting.words, inches.unscored) == (len(REPLY.split()) + 2, ())


def test_a_copy_within_a_quotation_is_not_counted_again(withheld, material):
    texts, attributor = withheld
    copied = " ".join(material.known[0].text.replace('"', "").split())
    (result,) = attributor.analyse(notes(f'"{texts[0]} {copied} {SAID}" {REPLY}')).texts
    assert result.candidates[0].log10_lr is not None
    assert [one.kind for one in result.unscored] == ["quoted"]


def test_whoever_quotes_a_writer_is_not_taken_for_them(material):
    theirs = [one.text.replace('"', "") for one in material.known if one.author == "Kevin Marsh"]
    rest = tuple(one for one in material.known if one.author != "Kevin Marsh")

    def leader(frame):
        quoting = [
            replace(one, key=1_000 + n, text=f"{one.text} {frame.format(text)}")
            for n, (one, text) in enumerate(zip(rest[:10], theirs, strict=False))
        ]
        attributor = Attributor(replace(material, known=(*quoting, *rest[10:])))
        (result,) = attributor.analyse(material.questioned[1:2], evidence=False).texts
        return next(one.log10_lr for one in result.candidates if one.author == rest[0].author)

    assert leader("{}") > 0.5 > 0 > leader('"{}"')


def test_a_known_writing_keeps_what_follows_a_mark_that_is_never_closed():
    texts = [f'He said "no. So {SAID}', f'She said "{SAID}" So there.']
    assert scored_texts(texts)[0] == [texts[0], 'She said "\n" So there.']


def test_trials_do_not_pair_the_marks_that_a_quotation_left(material):
    known = [
        replace(one, text=f'"{one.text.split(".")[0]} {SAID}" {one.text}') for one in material.known
    ]
    roster = roster_of(replace(material, known=tuple(known)))
    trials = [
        one for fold in CaseData(roster, Screen(roster), AS_TYPED).folds for one in fold.questions
    ]
    assert any('"' in one.scored for one in trials)
    assert not any(one.quoted_words for one in trials)


def test_the_analyst_is_told_whose_writings_stand_mostly_within_marks(material):
    known = tuple(
        replace(one, text=f'"{one.text}"') if one.author == "Kevin Marsh" and one.key % 3 else one
        for one in material.known
    )
    advice = Attributor(replace(material, known=known)).comparability(()).advice
    assert any("of Kevin Marsh is not scored" in one and "marks aside" in one for one in advice)
