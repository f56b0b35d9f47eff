from math import log

import pytest
import textstat

from analysis.corpus.material import Material
from analysis.corpus.writings import Writings
from analysis.errors import PenmarkError
from analysis.evidence.profile import MEASURES, Profiles
from analysis.features.comparison import compare
from analysis.features.style import measures, typing_habits
from analysis.features.words import pieces


def profile(material, author, method="default"):
    return Profiles(material).of(author, method)


@pytest.fixture
def material(writings):
    return Material(
        writings(
            pat=[
                "😠 That being said, it’s late. Blue van blue van blue van blue van.",
                "It is done.\r\nthat being said we go",
                "That being said it is fine.",
            ],
            sam=["It is late, and it is dark.", "It is what it is.", "So it is."],
        )
    )


@pytest.mark.parametrize("method", MEASURES)
def test_shorter_phrases_are_merged_into_the_longest(material, method):
    habits = {habit.phrase: habit for habit in profile(material, "pat", method).phrases}
    found = habits["That being said"]
    assert (found.uses, found.documents) == (3, 3)
    assert {"That being", "being said"} <= set(found.shorter)
    assert "being said" not in habits
    texts = {document.key: document.text for document in material.known}
    assert len({example.key for example in found.examples}) == 3
    for example in found.examples:
        assert texts[example.key][example.start : example.end].lower() == "that being said"
        assert example.before + example.text + example.after in texts[example.key]


def test_the_default_leaves_out_one_writings_subject_and_what_all_use(material):
    assert [habit.phrase for habit in profile(material, "pat").phrases] == ["That being said"]
    by_tf_idf = {h.phrase.lower(): h for h in profile(material, "pat", "phrases").phrases}
    assert by_tf_idf["blue van"].other_users == 0
    assert by_tf_idf["it is"].other_users == 1


def test_spellings_used_once_are_listed_apart(writings):
    pat = ["thsx for the mmbtu, see you tommorrow at www.zzqy.org", "Ask Zorbik, or zorbik"]
    found = profile(Material(writings(pat=pat, sam=["ten mmbtu"])), "pat")
    assert [(one.phrase, one.uses) for one in found.spellings] == [("tommorrow", 1), ("thsx", 1)]
    assert not found.phrases


def test_a_pattern_shows_its_gap(writings):
    material = Material(writings(pat=["As big as ever.", "It was as cold as ice."]))
    (found,) = profile(material, "pat", "patterns").phrases
    assert (found.phrase.lower(), found.weight) == ("as … as", 2)


@pytest.mark.parametrize("method", MEASURES)
def test_too_little_text_gives_an_empty_profile(writings, method):
    assert profile(Material(writings(pat=["Hello"])), "pat", method).phrases == ()


def test_an_author_without_words_is_refused(writings):
    with pytest.raises(PenmarkError, match="'pat' has no usable writings"):
        profile(Material(writings(pat=["?!"], sam=["Hello"])), "pat")


def test_measures_follow_their_definitions():
    text = "The cat sat on the mat. The elephant was unbelievably heavy today."
    found = {name: values[0] for name, values in measures([text, ""]).items()}
    assert found["Words a sentence"] == 6
    assert found["Flesch-Kincaid grade"] == pytest.approx(textstat.flesch_kincaid_grade(text))
    assert found["Gunning fog index"] == pytest.approx(0.4 * (6 + 100 * 2 / 12))
    assert found["Yule's K"] == pytest.approx(1e4 * (9 + 3**2 - 12) / 12**2)
    assert found["Honoré's R"] == pytest.approx(100 * log(12) / (1 - 9 / 10))
    assert found["Stop words in 100 words"] == pytest.approx(100 * 5 / 12)
    assert "Syllables a word" not in measures([text], english=False)


def test_typing_habits_are_rates():
    found = typing_habits(["no, NO!  It costs 3.5 and that's all... ok"])
    assert found["Commas in 100 words"] == found["Words in capitals in 100 words"] == 10
    assert found["Small first letters in 100 sentences"] == 50


def test_pieces_are_equal_and_lose_nothing():
    text = " ".join(f"w{n}" for n in range(290))
    assert [len(piece.split()) for piece in pieces(text, 100)] == [96, 97, 97]
    assert " ".join(pieces(text, 100)) == text


def test_the_commands_show_a_profile(run, case_of, known):
    case = case_of(known=known)
    found = run("phrases", case, "--author", "kevin marsh", "--top", 40, "--json")
    weights = [habit["weight"] for habit in found["phrases"]]
    assert len(weights) == 40 and weights == sorted(weights, reverse=True)
    assert "should of" in [habit["phrase"] for habit in found["phrases"]]
    assert "should of" in run("phrases", case, "--author", "Kevin Marsh", "--method", "phrases")
    assert "Choose from" in run(
        "phrases", case, "--author", "Kevin Marsh", "--method", "x", status=1
    )

    style = run("style", case, "--author", "Dana Whitlock", "--json")
    (spaces,) = (one for one in style["measures"] if one["name"].startswith("Double spaces"))
    assert spaces["value"] > spaces["others_highest"] and spaces["others_below"] == 4


def test_an_only_author_has_nobody_beside_them(run, case_of, known):
    assert "0 other writers" in run("style", case_of(known=known[:2]), "--author", known[0].author)


def test_cutting_into_pieces_makes_no_sentences():
    text = " ".join(["This sentence has exactly seven small words."] * 90)
    found = {
        m.name: m.value for m in compare(Writings("Pat", (text,), (None,), (630,)), []).measures
    }
    assert (found["Small first letters in 100 sentences"], found["Words a sentence"]) == (0, 7)


def test_a_sentence_that_goes_on_has_no_small_first_letter():
    found = typing_habits(['Well... maybe, e.g. at 5 p.m. today. "Why?" she said.', "No. never."])
    assert found["Small first letters in 100 sentences"].tolist() == [0, 50]


def test_a_profile_leads_with_manner_and_not_with_sign_offs_subjects_or_common_words(writings):
    days = ["Monday", "Friday", "Sunday", "Tuesday", "Saturday"]
    pat = [
        f"{day}'s chiller broke{';however' if day < 'S' else '; However'} the {day} van is up."
        f" {day} is tommorrow\n\nRegards, Pat"
        for day in days
    ]
    sam = [f"The van is up on the ramp for {day}, and it is a mess. " * 3 for day in days]
    found = profile(Material(writings(pat=pat, sam=sam)), "pat").phrases
    assert {habit.phrase for habit in found} == {"; However", "is tommorrow", "is up."}
    assert all((habit.uses, habit.documents, habit.other_uses) == (5, 5, 0) for habit in found)
