from dataclasses import replace

import numpy as np
import pytest

from analysis.background.model import current
from analysis.corpus.material import Document
from analysis.corpus.questioned import Post, Question
from analysis.evidence import chance
from analysis.evidence.archive import Archive
from analysis.evidence.concordance import Concordance, wording_at
from analysis.evidence.kinds import Lexicon
from analysis.evidence.labels import label
from analysis.evidence.weighing import Weighing
from analysis.text.folding import fold, folding_of

FILLER = "the van is in the yard. " * 12


def padded(*texts):
    """Each in other company, so that no use is a repeated passage."""
    return [f"{FILLER}lot{n} {text} bay{n}" for n, text in enumerate(texts)]


def asked(text, key=1, cuts=(), unscored=()):
    post = Post(fold(text), len(text.split()), 0, 0, unscored)
    return replace(Question.of("note", [key], [post], text), cuts=cuts)


def evidence(note, pat, sam=(), sign=1, cuts=(), language="en"):
    """Every character of the note weighs the same."""
    writers = {"Pat": pat, "Sam": [*sam, FILLER * 9], "Lee": [FILLER * 9], "Ali": [FILLER * 9]}
    texts = [(name, text) for name, own in writers.items() for text in own]
    documents = [Document(n, str(n), text, name) for n, (name, text) in enumerate(texts)]
    documents[: len(cuts)] = [replace(d, cuts=c) for d, c in zip(documents, cuts, strict=False)]
    frequencies = current().frequencies if language == "en" else None
    archive = Archive(Concordance(documents), Lexicon(language, current().common), frequencies)

    def explain(text):
        return np.arange(len(text)), np.arange(len(text)) + 1, np.full(len(text), sign * 0.01)

    question = asked(note) if isinstance(note, str) else note
    return Weighing(question, archive).evidence([("Pat", 1, explain)])[0]


def listed(*given, **named):
    return [phrase.phrase for phrase in evidence(*given, **named).phrases]


@pytest.mark.parametrize(
    "phrase", ["a ton of", "that being said", "; however", "!!!!", "tommorrow", "on the other hand"]
)
def test_a_recurrent_rare_phrase_is_listed_once_as_a_habit(phrase):
    (found,) = evidence(f"van {phrase} crates", padded(phrase, phrase, phrase)).phrases
    assert (found.kind, found.known_count, found.known_documents) == ("habit", 3, 3)
    assert (found.other_users, found.other_writers) == (0, 3)
    assert found.phrase in phrase and len(found.phrase) > len(phrase) / 2


@pytest.mark.parametrize("words", ["the", "at least", ","])
def test_what_many_use_is_in_neither_list(words):
    found = evidence(f"crates {words} boxes", padded(*[words] * 9))
    assert not found.phrases and not found.subject_words


def test_capitals_and_spacing_make_one_phrase_with_one_weight():
    note = "Guys; however crates. Crates, guys ;however"
    (found,) = evidence(note, padded("guys;however", "GUYS; however")).phrases
    assert [note[a:b] for _, a, b in found.places] == ["Guys; however", "guys ;however"]
    assert (found.known_count, found.weight) == (2, pytest.approx(0.26, abs=0.03))


@pytest.mark.parametrize(
    ("pat", "sam"),
    [
        (padded("whilst", "van"), ()),
        (padded("whilst crates whilst", "van"), padded("whilst")),
        ([f"{FILLER} whilst {FILLER}", f"Re: {FILLER} whilst {FILLER}"], ()),
        (padded("whilst", "whilst"), padded(*["whilst"] * 40)),
    ],
    ids=["once", "in one writing and shared", "in one pasted passage", "as often as others"],
)
def test_what_is_no_habit_is_not_listed(pat, sam):
    found = evidence("crates whilst crates", pat, sam)
    assert not found.phrases
    assert chance.summary(found).startswith("No phrase")


def test_use_in_one_writing_comes_last_and_is_not_called_a_habit():
    pat = padded("whilst crates whilst vans kinda", "kinda")
    found = evidence("whilst crates kinda", pat).phrases
    assert [(one.phrase, one.kind) for one in found] == [("kinda", "habit"), ("whilst", "repeated")]


def test_one_use_in_a_long_text_of_a_fairly_common_word_is_not_listed():
    pat = padded("kinda", "kinda")
    assert listed("crates kinda", pat) == ["kinda"]
    assert listed("crates " * 12_000 + "kinda", pat) == []


def test_subject_words_and_names_have_their_own_list_and_numbers_none():
    note = "the chiller for Dasovich 555-0142"
    found = evidence(note, padded(note, note.replace("for", "by")))
    assert not found.phrases
    kinds = {word.phrase: word.kind for word in found.subject_words}
    assert kinds == {"chiller": "topic", "Dasovich": "name"}


def test_nothing_is_found_across_a_passage_that_was_set_aside():
    words = "I would\nrather"
    pat = padded(words, words)
    assert listed(words, pat) == [words]
    assert words not in listed(asked(words, cuts=(7,)), pat)
    assert words not in listed(words, pat, cuts=[(text.index("\n"),) for text in pat])


def test_what_was_not_scored_is_not_listed():
    note = asked("whilst crates amongst", unscored=(("copied", (0, 6)),))
    assert listed(note, padded("amongst lorries whilst", "whilst vans amongst")) == ["amongst"]


def test_another_writers_habit_speaks_against_one_who_lacks_it():
    (found,) = evidence("vans whilst crates", padded("a"), padded(*["whilst"] * 3), -1).phrases
    assert (found.phrase, found.known_count, found.other_count) == ("whilst", 0, 3)
    assert found.weight < 0


def test_an_accounts_phrase_has_its_uses_in_every_text():
    texts = asked("crates whilst", 7), asked("whilst vans whilst", 8)
    account = Question.of("troll", [7, 8], [text.posts[0] for text in texts])
    found = evidence(replace(account, members=texts), padded("whilst", "whilst"))
    assert [phrase.places for phrase in found.phrases] == [((7, 7, 13), (8, 0, 6), (8, 12, 18))]


def test_without_a_background_the_other_writers_decide():
    (found,) = evidence("kaixo ;) lagun", padded(";)", ";)", ";)"), language="eu").phrases
    assert (found.phrase, found.background_share) == (";)", None)


def test_the_trials_quoted_are_those_nearest_in_size():
    short, long = chance.nearest(30, 1_500), chance.nearest(900, 30_000)
    assert short.words < long.words and short.known_words < long.known_words
    assert short.innocent_mean < long.innocent_mean


@pytest.mark.parametrize(
    ("phrase", "shown"),
    [
        (". Anyway", "“Anyway” after a full stop"),
        ("?  I know", "“I know” after a question mark"),
        (",\nbut then", "“but then” after a comma"),
        ("。但是", "“但是” after a full stop"),
        *((same, f"“{same}”") for same in ("... well", ".com", ": )", "!!", "a ton of")),
    ],
)
def test_an_opening_mark_is_put_into_words(phrase, shown):
    assert label(phrase) == shown


def transcript(text):
    post = Post(fold(text, folding_of(True)), len(text.split()), 0, 0, (), True, False)
    return Question.of("note", [1], [post], text)


@pytest.mark.parametrize(
    "typed", ["that being said...", "that\n\nbeing  said . . .", "that being\nsaid .. ."]
)
def test_a_transcripts_phrase_is_the_same_however_spaced_and_finds_what_was_counted(typed):
    pat, note = padded(*["that being said..."] * 3), f"van {typed} crates"
    found = evidence(transcript(note), pat).phrases
    plain = evidence(transcript("van that being said... crates"), pat).phrases
    assert found and ["".join(p.phrase.split()) for p in found] == [
        "".join(p.phrase.split()) for p in plain
    ]
    writings = Concordance(Document(n, "", text, "Pat") for n, text in enumerate(pat))
    for phrase in found:
        query = wording_at(Document(1, "", note, transcribed=True), phrase.start, phrase.end)
        assert len(list(writings.uses(query))) == phrase.known_count == 3


def test_a_known_transcripts_line_breaks_hide_no_use():
    known = Document(1, "", "and that\n\nbeing said, no", "Pat", transcribed=True)
    assert [use.text for use in Concordance([known]).uses("that being")] == ["that\n\nbeing"]


def test_a_space_between_marks_is_no_evidence_once_spacing_is_out_of_the_comparison():
    note, pat = "crates whilst, (kinda) vans", padded(*["whilst, (kinda)"] * 3)
    question = asked(note)
    unspaced = replace(question, view=replace(question.view, spacing=False))
    assert ", (" in "|".join(listed(question, pat))
    assert listed(unspaced, pat) and ", (" not in "|".join(listed(unspaced, pat))
