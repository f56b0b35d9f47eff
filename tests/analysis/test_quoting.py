"""A note's long quotations are not scored as its writer's words."""

from dataclasses import replace

import pytest
from sample_material import notes

from analysis.pipeline.attribution import Attributor
from analysis.text.folding import fold
from analysis.text.quoting import quotations

SAID = "anyone who doesn't like the new rota is welcome to leave."


def quoted(text):
    folded = fold(text)
    return [folded[start:end].strip() for start, end in quotations(folded)]


@pytest.mark.parametrize("marks", ['""', "“”", "„“", "«»", "‘’", "''", ("« ", " »")])
@pytest.mark.parametrize("frame", ["You said {} Be sorry.", "Your words:{}", "{} Really?"])
def test_a_quotation_is_found_whatever_its_marks(marks, frame):
    wrapped = SAID.replace("rota ", "rota\r\n")
    assert quoted(frame.format(marks[0] + wrapped + marks[1])) == [SAID]


def test_a_quotation_may_hold_another_or_run_over_paragraphs():
    inner = SAID.replace("new rota", '"new" rota')
    assert quoted(f'You said "{inner}" Well.') == [inner]
    assert quoted(f'You wrote:\n\n"{SAID}\n\n"{SAID}"\n\nWell.') == [SAID, SAID]


def test_a_note_that_was_pasted_between_marks_may_still_quote():
    assert quoted(f'"You said "{SAID}" Be sorry."') == [SAID]


@pytest.mark.parametrize(
    "note",
    [
        f'The "boss" says {SAID} The "fool".',
        f'A 6" nail: {SAID} A 9" one.',
        f'He said "fine and {SAID} Then "stop" was all.',
        f"Tell 'em {SAID} I was goin' anyway.",
        f'"{SAID} {SAID}"',
        'You said "take it or leave it" to me.',
    ],
)
def test_inches_apostrophes_short_phrases_and_a_wholly_quoted_note_are_the_writers(note):
    assert quoted(note) == []


def test_the_person_who_is_quoted_is_not_named(material):
    own = [one for one in material.known if one.author == "Kevin Marsh"][:3]
    known = tuple(one for one in material.known if one not in own)
    words = " ".join(one.text for one in own).replace('"', "")
    reply = (
        "That is what you wrote, and the committee will hear of it. I have kept every message, and"
        " I shall read them aloud on Thursday unless you resign first."
    )
    asked = notes(f"{words} {reply}", f'"{words}" {reply}', f'"{SAID}" {reply}', f'"{words}" Ha!')
    attributor = Attributor(replace(material, known=known))
    bare, marked, other, short = attributor.analyse(asked).texts
    assert (bare.author, marked.author) == ("Kevin Marsh", None)
    assert marked.candidates == other.candidates
    assert [(one.kind, one.start) for one in marked.unscored] == [("quoted", 1)]
    assert "quotations, which may be someone else's words, were not scored" in marked.reason
    assert all(phrase.start > len(words) for one in marked.evidence for phrase in one.phrases)
    assert "it has 1 besides quotations" in short.reason
