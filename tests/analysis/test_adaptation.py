"""Conditions that the calibration has not seen weaken the ratio itself."""

import numpy as np
import pytest
from sample_material import documents, invented, invented_writings, notes

from analysis.calibration import trials
from analysis.calibration.adaptation import Restraint, size_trend
from analysis.calibration.caution import Caution
from analysis.calibration.score_to_llr import Circumstances, Scored
from analysis.calibration.scoring import against_everyone
from analysis.calibration.trials import Fold
from analysis.corpus.candidates import roster_of
from analysis.corpus.material import Material
from analysis.pipeline.attribution import attribute
from analysis.pipeline.lr_system import CaseData
from analysis.text.folding import AS_TYPED

LEGAL = """WHEREAS the Lessee (hereinafter "Tenant") has failed, pursuant to Clause 4(b) of the
Agreement dated 12 March 2019, to remit the sums specified in Schedule 2 thereof; and WHEREAS notice
of such default was duly served in accordance with Section 146 of the Act: the Lessor hereby
exercises the right of re-entry conferred by Clause 17(a)(ii), without prejudice to any antecedent
breach, liability or remedy; provided always that relief from forfeiture may be sought, on
application to the Court, within the period prescribed by statute (see Schedule 3, para. 9)."""


def fold_of(writers, candidates):
    lengths = np.full(len(writers), 100)
    return Fold(
        np.ones(1, bool), np.array(candidates), (), lengths, lengths // 100, np.array(writers)
    )


def test_no_document_stands_on_both_sides_of_a_trial():
    known = documents([(w, f"{w}x{t} " * 130) for w in "abc" for t in range(6)])
    corpus = roster_of(Material(known)).corpus
    folds = trials.folds(corpus)
    assert {bool(inside) for fold in folds for inside in fold.inside} == {True, False}
    for fold in folds:
        kept = {text.split()[0] for text in corpus.subset(fold.kept).texts}
        for text, length, writer in zip(fold.texts, fold.lengths, fold.writers, strict=True):
            assert len(text.split()) == length
            assert not kept & set(text.split())
            assert text[0] == corpus.texts[np.argmax(corpus.writer_of == writer)][0]


def test_one_document_each_is_not_validated():
    known = invented_writings("abc", texts=1, words=900)
    analysis = attribute(Material(known, notes(invented("a", 100, "note"))), evidence=False)
    assert not analysis.validation
    assert "too few known documents" in analysis.not_validated
    assert analysis.texts[0].candidates[0].author == "a"


def test_another_kind_of_writing_counts_for_less(material, attributor):
    register = CaseData.of(roster_of(material).corpus, AS_TYPED).register
    own_kind, legal = register.weights([material.questioned[1].text, LEGAL.replace("\n", " ")])
    assert own_kind > 0.9
    assert legal < 0.5
    result = attributor.analyse(notes(LEGAL), evidence=False).texts[0]
    assert result.finding == "inconclusive"
    assert "another kind of writing" in result.reason


def test_ratios_shrink_only_where_outsiders_reach_the_threshold():
    fold, words = fold_of(range(2, 62), [0, 1]), np.array([100])
    best = np.random.default_rng(0).normal(size=(60, 1)) + np.array([0, -3])
    calm, alike = (Restraint([fold], [scores], 2.0) for scores in (best * 0.3, best + 3))
    scores = np.array([[4.0, -4.0]])
    assert calm.factors(scores, words).tolist() == [[1, 1]]
    assert alike.factors(scores, words)[0] == pytest.approx([0.37, 1], abs=0.05)


def test_a_gain_from_more_known_text_is_found_in_the_trials():
    sizes = np.linspace(-2, 2, 40)
    fold = fold_of(range(40), range(40))
    scores = 0.8 * sizes + 5 * fold.truth + np.random.default_rng(0).normal(size=(40, 40))
    assert size_trend([fold], [scores], sizes) == pytest.approx(0.8, abs=0.1)


def test_a_rival_who_fits_as_well_takes_a_ratio_down():
    alone, rivalled = np.exp(against_everyone(np.array([[9.0, -9, -9], [9, 9, -9]])))[:, 0]
    assert alone > 8_000
    assert rivalled == pytest.approx(4, rel=0.01)


def test_long_texts_accounts_and_much_known_text_are_held_back_most_among_few():
    def divisors(candidates, known_words):
        case = Circumstances(np.full(candidates, known_words), 0, False, 0.15, False)
        asked = Scored(np.zeros(0), np.array([100, 500, 500]), np.array([1, 1, 5]), np.zeros(0))
        return Caution.of(case, verifiers=True).divisors(asked)

    note, long_text, account = divisors(5, 1_500)
    assert 1 == note < long_text < account
    assert (divisors(5, 25_000) > divisors(100, 25_000)).all()
    assert 1 < divisors(5, 8_000)[0] < divisors(5, 25_000)[0]
    assert divisors(1, 25_000)[0] == 1
