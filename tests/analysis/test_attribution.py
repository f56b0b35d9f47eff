import gc
import random
import re
import weakref
from dataclasses import replace
from itertools import pairwise

import msgspec
import pytest
from sample_material import documents, invented, invented_writings, notes

from analysis.corpus.material import Document, Material
from analysis.errors import PenmarkError
from analysis.evidence.concordance import Concordance
from analysis.pipeline.attribution import Attributor, attribute
from analysis.record import Analysis
from analysis.runtime.progress import Cancelled

WRITER = "Kevin Marsh"


@pytest.fixture(scope="module")
def threat(material):
    return material.questioned[1].text


def judge(attributor, text):
    return attributor.analyse(notes(text), evidence=False).texts[0]


def test_the_sample_names_one_writer_and_frames_nobody(analysis):
    outsider, insider = analysis.texts
    assert (insider.finding, insider.author) == ("supports", WRITER)
    assert outsider.author is None
    assert all(abs(c.log10_lr) <= 3 for result in analysis.texts for c in result.candidates)


def test_the_record_survives_json(analysis):
    assert msgspec.json.decode(msgspec.json.encode(analysis), type=Analysis) == analysis


def test_token_weights_add_up_to_the_score(analysis):
    for result in analysis.texts:
        for candidate, evidence in zip(result.candidates, result.evidence, strict=False):
            total = evidence.baseline + sum(weight for _, _, weight in evidence.tokens)
            assert total == pytest.approx(candidate.score, abs=0.002)


def test_the_tokens_and_not_the_baseline_tell_candidates_apart(attributor, threat, analysis):
    best, *_, worst = analysis.texts[1].candidates
    first, last = (attributor.explain(threat, candidate.author) for candidate in (best, worst))
    assert abs(first.baseline - last.baseline) < 0.25 * (best.score - worst.score)


def test_phrases_stand_where_they_say_and_are_counted_right(attributor, material, threat):
    text = "😠 " + threat.replace("...", "…").replace(" you ", " you\r\n")
    phrases = attributor.explain(text, WRITER).phrases
    own = Concordance(document for document in material.known if document.author == WRITER)
    assert phrases
    for phrase in phrases:
        assert phrase.phrase == text[phrase.start : phrase.end]
        assert phrase.known_count == len(list(own.uses(phrase.phrase)))
        assert phrase.known_count or phrase.weight < 0


def test_subjects_and_names_are_listed_apart(attributor, threat):
    evidence = attributor.explain(threat, WRITER)
    assert {phrase.kind for phrase in evidence.phrases} <= {"habit", "repeated"}
    assert evidence.subject_words
    for word in evidence.subject_words:
        assert word.kind == "topic" or (word.kind == "name" and re.match("[A-Z][a-z]", word.phrase))


def test_an_account_has_evidence_of_its_own(attributor, threat):
    middle = threat.index(" ", len(threat) // 2)
    halves = threat[:middle], threat[middle:]
    posts = [Document(key, str(key), text, account="troll") for key, text in enumerate(halves)]
    (account,) = attributor.analyse(posts).accounts
    evidence = account.evidence[0]
    assert {key for phrase in evidence.phrases for key, _, _ in phrase.places} == {0, 1}
    for phrase in evidence.phrases:
        assert phrase.phrase == halves[phrase.places[0][0]][phrase.start : phrase.end]
    assert attributor.explain(posts[::-1], evidence.author) == evidence


def test_the_evidence_is_the_cause(attributor, threat, analysis):
    def score(text):
        return next(c.score for c in judge(attributor, text).candidates if c.author == WRITER)

    strongest = [phrase for phrase in analysis.texts[1].evidence[0].phrases if phrase.weight > 0][
        :8
    ]
    without = threat
    for phrase in sorted(strongest, key=lambda phrase: -phrase.start):
        without = without[: phrase.start] + " " + without[phrase.end :]
    words, left = threat.split(), len(without.split())
    at_random = [
        score(
            " ".join(
                words[at] for at in sorted(random.Random(seed).sample(range(len(words)), left))
            )
        )
        for seed in range(3)
    ]
    assert score(" ".join(without.split())) < min(at_random)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("You will pay for this.", "too short"),
        ("?!", "too short"),
        ("", "too short"),
        (invented("x", 80), "another language (Spanish)"),
    ],
)
def test_too_little_or_foreign_gets_no_ratio(attributor, text, cause):
    result = attributor.analyse(notes(text)).texts[0]
    assert (result.finding, result.author) == ("inconclusive", None)
    assert cause in result.reason
    assert [candidate.log10_lr for candidate in result.candidates] == [None] * 5


def test_a_note_pasted_together_from_a_suspects_words_does_not_name_them(attributor, material):
    pasted = " ".join(d.text[:300] for d in material.known if d.author == WRITER)[:900]
    result = judge(attributor, pasted)
    assert result.finding == "inconclusive"
    assert "word for word" in result.reason


def test_a_note_in_capitals_is_compared_without_them(attributor, threat):
    result = attributor.analyse(notes(threat.upper())).texts[0]
    assert result.candidates[0].author == WRITER
    assert "no habits in capitals" in result.reason
    assert all(p.phrase == threat.upper()[p.start : p.end] for p in result.evidence[0].phrases)


def test_an_account_is_judged_as_a_whole_and_repeats_add_nothing(attributor, threat):
    once, thrice = (
        attributor.analyse(notes(*[threat] * times, account="anon"), evidence=False)
        for times in (1, 3)
    )
    assert len(thrice.texts) == 3
    assert (thrice.accounts[0].id, thrice.accounts[0].keys) == ("anon", (0, 1, 2))
    assert thrice.accounts[0].candidates == once.accounts[0].candidates == once.texts[0].candidates


def test_two_authors_with_the_same_writings_are_not_told_apart(material):
    twin = [replace(d, author="Twin") for d in material.known if d.author == WRITER]
    result = attribute(replace(material, known=(*material.known, *twin)), evidence=False).texts[1]
    assert result.finding == "inconclusive"
    assert {candidate.author for candidate in result.candidates[:2]} == {WRITER, "Twin"}


def test_candidates_who_cannot_be_compared_are_never_cleared(material):
    added = documents([("Brief", "See you at ten."), ("Abroad", invented("x", 400))])
    analysis = attribute(replace(material, known=(*material.known, *added)), evidence=False)
    for result in analysis.texts:
        assert result.finding != "none"
        assert {c.author for c in result.candidates if c.log10_lr is None} == {"Brief", "Abroad"}
        assert "Brief has fewer than" in result.reason


def test_one_suspect_with_one_writing_gets_a_ratio_but_no_validation(material):
    text = "\n\n".join(document.text for document in material.known if document.author == WRITER)
    analysis = attribute(replace(material, known=documents([(WRITER, text)])))
    outsider, insider = (result.candidates[0].log10_lr for result in analysis.texts)
    assert outsider < 0 < insider
    assert not analysis.validation
    assert "nobody else" in analysis.not_validated


def test_validation_tries_writers_and_outsiders(analysis):
    validation = next(v for v in analysis.validation if v.words == analysis.texts[1].validated_at)
    assert validation.words == 100
    assert validation.ranked_first.share > 0.8
    assert validation.outsider_named.trials >= 20
    assert validation.cllr_low <= validation.cllr <= validation.cllr_high < 1
    assert validation.rank_curve[-1] == 1


def test_another_language_works_without_the_background():
    asked = notes(*(invented(writer, 150, "note") for writer in "abcdexyz"))
    analysis = attribute(Material(invented_writings("abcde"), asked))
    assert analysis.language == "es"
    assert "background" not in analysis.population
    assert [result.candidates[0].author for result in analysis.texts[:5]] == list("abcde")
    named = zip("abcdexyz", analysis.texts, strict=True)
    assert all(result.author in (writer, None) for writer, result in named)


def test_the_writer_stands_out_without_the_background(material, monkeypatch):
    monkeypatch.setattr("analysis.corpus.counted.background_for", lambda corpus: None)
    outsider, insider = attribute(material, evidence=False).texts
    assert insider.candidates[0].author == WRITER
    assert insider.candidates[0].log10_lr > 1 > outsider.candidates[0].log10_lr + 0.7


def test_a_hundred_times_more_text_is_no_advantage():
    known = (*invented_writings("abc", texts=4), *invented_writings("d", texts=400))
    asked = notes(*(invented(writer, 150, "note") for writer in "abcdxyz"))
    results = attribute(Material(known, asked), evidence=False).texts
    assert [result.candidates[0].author for result in results[:4]] == list("abcd")
    assert [result.author for result in results[4:]] == [None] * 3


def test_one_suspect_in_another_language_needs_reference_writers():
    alone = Material(invented_writings("a"), notes(invented("a", 150, "note")))
    assert "reference writers" in attribute(alone).texts[0].reason
    compared = attribute(replace(alone, reference=invented_writings(map(str, range(20)), texts=4)))
    assert compared.texts[0].candidates[0].masked_log10_lr > 0.5
    assert "20 reference writers" in compared.population


def test_unusable_material_is_refused_with_the_remedy(material):
    with pytest.raises(PenmarkError, match="no questioned text"):
        attribute(replace(material, questioned=()))
    with pytest.raises(PenmarkError, match="no known writings"):
        attribute(replace(material, known=documents([("A", "...")])))
    with pytest.raises(PenmarkError, match="Choose one of: default"):
        Attributor(material, "tarot")


def test_progress_moves_forward_and_can_cancel(material):
    shares = []

    def watch(share, doing):
        shares.append(share)
        if share > 0.6:
            raise Cancelled

    with pytest.raises(Cancelled):
        attribute(material, progress=watch)
    assert len(shares) > 10
    assert all(later >= earlier - 1e-9 for earlier, later in pairwise(shares))


def test_a_fit_is_freed_at_once_with_its_attributor(material):
    attributor = Attributor(replace(material, known=material.known[:28]))
    attributor.analyse(material.questioned)
    (data,) = attributor._data.values()
    held = [weakref.ref(one) for one in (attributor, data.blocks[0]._scorer.habits)]
    gc.disable()
    try:
        del attributor, data
        assert [one() for one in held] == [None, None]
    finally:
        gc.enable()
