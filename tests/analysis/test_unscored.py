"""Copied passages, stock wording, links and disguised characters move no score."""

import random
from dataclasses import replace

import pytest
from sample_material import invented, notes

from analysis.corpus.candidates import scored_texts
from analysis.pipeline.attribution import Attributor
from analysis.text.copying import Sources
from analysis.text.offsets import Traced
from analysis.text.spans import without

SOURCE = (
    "We met at the gate on Monday and I told him that the delivery would not arrive before the end "
    "of the week, whatever he had been promised."
)


def copied(text):
    return [
        text[start:end] for start, end in Sources.of(["Other words.", SOURCE]).copied([text])[0]
    ]


@pytest.mark.parametrize(
    "passage",
    [
        '"the delivery would not arrive before the end"',
        "THE DELIVERY, WOULD NOT ARRIVE... BEFORE THE END",
        "I told him that the parcel would not arrive before the end",
        "I told him that delivery would not arrive before",
    ],
)
def test_a_passage_is_found_whatever_its_marks_or_a_changed_word(passage):
    assert copied(f"So you say {passage} but nobody believes it") == [passage]


def test_short_or_scattered_matches_are_no_copy():
    assert not copied("Sadly the delivery would not arrive before the holidays began")
    assert not copied("the end of the month came and we met at the pub")


@pytest.mark.parametrize(
    "frame",
    [
        "Dear Sir or Madam,\n{}\nYours faithfully,",
        "Hi {name}, {} Many thanks, Pat",
        "Incident report\nShift: Night Location: Bay {number} Details: {}\nStatus: Open",
        "{} https://example.org/{name}",
    ],
)
def test_stock_wording_is_cut_and_the_rest_is_kept(frame):
    bodies = [invented("a", 60, text).rstrip(" -,;") + " fin." for text in range(5)]
    names = ["Ann", "Bob", "Cy", "Dee", "Eve"]
    framed = [frame.format(b, name=names[n], number=n) for n, b in enumerate(bodies)]
    for kept, body in zip(scored_texts(framed)[0], bodies, strict=True):
        assert kept in body and len(kept) > 0.9 * len(body)


def test_a_habit_within_the_text_is_not_stock():
    texts = [f"Point {word} stands. However, {word} is not all." for word in "abcde"]
    assert scored_texts(texts)[0] == texts


@pytest.mark.parametrize("seed", range(30))
def test_offsets_survive_any_cuts(seed):
    chance = random.Random(seed)
    typed = "".join(chance.choices(["so", " ", " ", "…", "\r\n\r\n", "ﬁx", "&amp;", "😠"], k=40))
    folded = Traced.folding(typed)
    cuts = [tuple(sorted(chance.sample(range(len(folded.text)), 2))) for _ in range(seed % 3)]
    left = folded.without(cuts)
    assert left.text == without(folded.text, cuts)
    for character, start, end in zip(left.text, left.starts, left.ends, strict=True):
        assert character.isspace() or character in Traced.folding(typed[start:end]).text


def scores(result):
    return {candidate.author: candidate.score for candidate in result.candidates}


def marked(result, text):
    return [(one.kind, text[one.start : one.end]) for one in result.unscored]


def test_a_quotation_and_a_link_are_shown_and_not_scored(attributor, material, analysis):
    sentence = '"I dont mind doing my share but theres lads on here who havent done one"'
    text = f"{sentence} {material.questioned[0].text.strip()} www.example.org/x"
    (result,) = attributor.analyse(notes(text)).texts
    assert scores(result) == scores(analysis.texts[0])
    assert marked(result, text) == [("copied", sentence), ("link", "www.example.org/x")]
    assert "15 of its words stand word for word" in result.reason
    tokens = result.evidence[0].tokens
    assert len(sentence) < tokens[0][0] < tokens[-1][1] <= text.index(" www.")


def test_hidden_characters_do_not_hide_a_copy(attributor, material):
    text = material.known[20].text.replace("o", "\u043e").replace("th", "t\u200ch")
    (result,) = attributor.analyse(notes(text), evidence=False).texts
    assert result.candidates[0].log10_lr is None
    assert "word for word" in result.reason
    assert {one.kind for one in result.unscored} == {"copied", "disguised"}


def test_disguised_words_score_as_plain_ones_and_are_pointed_out(attributor, material, analysis):
    text = material.questioned[1].text.replace("glass", "gl\u0430ss").replace("dark", "da\u200crk")
    (result,) = attributor.analyse(notes(text), evidence=False).texts
    assert scores(result) == scores(analysis.texts[1])
    assert "look-alike characters stand in 2 of its words" in result.reason


def test_a_form_that_one_suspect_shares_with_the_note_moves_nothing(material):
    def on_form(document):
        text = f"Incident report\n\n{document.text.strip()}\n\nStatus: Open"
        return replace(document, text=text)

    known = [on_form(one) if one.author == "Shona Reid" else one for one in material.known]
    attributor, note = Attributor(replace(material, known=tuple(known))), material.questioned[0]
    bare, filled = attributor.analyse([note, on_form(note)], evidence=False).texts
    assert scores(filled) == scores(bare)
    assert marked(filled, on_form(note).text) == [
        ("stock", "Incident report"),
        ("stock", "Status: Open"),
    ]


def test_stock_clauses_are_cut_inwards_from_each_end_and_no_further():
    bodies = [f"The {what} went missing. See for yourself. Fix {what} now." for what in "abcd"]
    framed = [f"Good day, hope all is well. {body} Many thanks, the office" for body in bodies]
    assert scored_texts(framed)[0] == bodies
