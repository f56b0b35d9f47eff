"""The solver for large cases, run on small ones."""

import random
from dataclasses import astuple, replace

import numpy as np
import pytest
from sample_material import invented, invented_writings, notes
from scipy import sparse
from scipy.optimize import minimize

from analysis.corpus import blocks
from analysis.corpus.candidates import roster_of
from analysis.corpus.material import Material
from analysis.features import counting, tables
from analysis.features.ngrams import Scheme
from analysis.methods.default import hinge, svm
from analysis.methods.default.explaining import explained_together
from analysis.methods.default.method import SCORES, Default, DefaultScorer
from analysis.pipeline import case_data, case_model
from analysis.pipeline.attribution import Attributor, attribute
from analysis.runtime.packing import packed, unpacked
from analysis.runtime.progress import silent
from analysis.text import tokens

WRITERS = [f"writer {number}" for number in range(14)]


@pytest.fixture
def crowd(as_crowd, monkeypatch):
    monkeypatch.setattr(blocks, "BLOCK_CANDIDATES", 8)
    asked = notes(*(invented(writer, 120, "note") for writer in [*WRITERS, "stranger"]))
    return Material(invented_writings(WRITERS), asked)


def test_the_descent_finds_the_optimum_of_the_squared_hinge_loss(monkeypatch):
    monkeypatch.setattr(hinge, "_PASSES", 400)
    monkeypatch.setattr(hinge, "_ROWS_AT_ONCE", 7)
    chance, writer_of = np.random.default_rng(0), np.repeat(np.arange(6), [2, 3, 4, 5, 6, 4])
    pieces = (chance.random((6, 40))[writer_of] + chance.random((24, 40))) / 8
    shares, average = hinge.fit_shares((pieces @ pieces.T).astype(np.float32), writer_of, 4)
    centred = pieces - average @ pieces
    for candidate in range(4):
        own = writer_of == candidate
        side, target = np.where(own, 1, -1), np.where(own, 1, hinge._SLACK) - 1 / 6

        def cost(weights, side=side, target=target):
            short = np.maximum(side * (target - centred @ weights), 0)
            return hinge._PENALTY * weights @ weights + short @ short

        best = minimize(cost, np.zeros(40), tol=1e-10).x
        scores = centred @ (shares[:, candidate] @ pieces)
        np.testing.assert_allclose(scores, centred @ best, atol=2e-3)


def test_a_crowd_is_attributed_alike_in_any_order_and_any_batches(crowd, monkeypatch):
    *inside, stranger = (first := attribute(crowd, evidence=False)).texts
    assert [text.candidates[0].author for text in inside] == WRITERS
    assert max(text.candidates[0].score for text in inside) > 1 and stranger.author is None
    monkeypatch.setattr(case_model, "_COMPARISONS_AT_ONCE", 2 * len(WRITERS))
    shuffled = tuple(random.Random(0).sample(crowd.known, len(crowd.known)))
    again = attribute(replace(crowd, known=shuffled), evidence=False)
    for old, new in zip(first.texts, again.texts, strict=True):
        assert {c.author: c.score for c in new.candidates} == pytest.approx(
            {c.author: c.score for c in old.candidates}, abs=2e-3
        )


@pytest.mark.parametrize("few", [0, 16])
def test_contributions_add_up_to_each_named_score(crowd, monkeypatch, few):
    monkeypatch.setattr("analysis.methods.default.verifiers._FEW_CANDIDATES", few)
    corpus, text = roster_of(crowd).corpus, invented(WRITERS[0], 900, "long")
    scorer = Default().study(corpus, silent).fit(np.ones(len(corpus.texts), bool), silent)
    added = scorer.score([text], silent)[0]
    explained = [scorer.explain(text, one).weights.sum(axis=0) for one in range(len(added))]
    verifiers = [name.startswith("verifier") for name in SCORES[:-1]]
    added[:, verifiers] += scorer.verifiers.origin
    np.testing.assert_allclose(explained, added - added.mean(axis=0), atol=1e-3)


def test_blocks_whose_fits_cannot_all_be_held_give_the_same_analysis(crowd, monkeypatch):
    crowd = replace(crowd, questioned=crowd.questioned[::13])
    held = attribute(crowd, keep=3)
    monkeypatch.setattr(case_data, "_WORDS_HELD", -1)
    attributor = Attributor(crowd)
    assert attributor.analyse(crowd.questioned, keep=3) == held
    (data,) = attributor._data.values()
    assert [model._scorer is None for model in data.blocks].count(False) == 1


def test_each_block_has_its_own_candidates_and_every_reference_writer(crowd):
    reference = invented_writings(["other 1", "other 2"], texts=2)
    corpus = roster_of(replace(crowd, reference=reference)).corpus
    first, second = blocks.blocks_of(corpus)
    assert (first.first, first.corpus.candidates, first.corpus.writers) == (0, 7, 9)
    assert (second.first, second.corpus.candidates, second.corpus.writers) == (7, 7, 9)
    assert second.corpus.texts == tuple(corpus.texts[row] for row in second.rows)
    assert set(corpus.writer_of[np.intersect1d(first.rows, second.rows)]) == {14, 15}


def test_a_packed_fit_scores_as_the_fit_did(crowd):
    corpus, texts = roster_of(crowd).corpus, [one.text for one in crowd.questioned]
    scorer = Default().study(corpus, silent).fit(np.ones(len(corpus.texts), bool), silent)
    again = unpacked(packed(scorer), DefaultScorer)
    np.testing.assert_array_equal(again.score(texts, silent), scorer.score(texts, silent))


@pytest.mark.parametrize("seed", range(20))
def test_the_quick_table_arithmetic_agrees_with_the_plain(seed, monkeypatch):
    monkeypatch.setattr(tables, "_PAIRS_AT_ONCE", 9)
    monkeypatch.setattr(tables, "_PAIRS_IN_CACHE", 1 + seed)
    monkeypatch.setattr(tables, "_DENSE_SPEEDUP", 4 if seed % 2 else 80)
    chance = np.random.default_rng(seed)
    counts = chance.poisson(chance.random(9) ** 3, (30, 9)).astype(np.float32)
    table, matrix = sparse.csc_array(counts), chance.random((9, 4), np.float32)
    np.testing.assert_allclose(tables.times_dense(table, matrix), counts @ matrix, atol=1e-5)
    wide = chance.poisson(chance.random(200) ** 4, (40, 200)).astype(np.float32)
    whole = sparse.csc_array(wide)
    for other in whole, whole[:20], whole[:3]:
        np.testing.assert_allclose(tables.products(whole, other), wide @ other.toarray().T)
    group_of = np.where(chance.random(30) < seed / 40, -1, np.sort(chance.integers(6, size=30)))
    joined, rows = tables.join_rows(table, group_of), tables.rows_joined(table, group_of)
    members = (np.arange(group_of.max() + 1)[:, None] == group_of).astype(int)
    np.testing.assert_array_equal(joined.toarray(), members @ counts)
    np.testing.assert_array_equal(
        tables.with_values(joined, rows).toarray(), members @ (counts > 0)
    )


def test_an_account_is_the_mean_of_its_posts_and_the_shortest_are_joined(crowd):
    posts = [invented(WRITERS[0], words, words) for words in (150, 300)]
    scraps = [invented(WRITERS[0], words, words) for words in (12, 14)]
    asked = [posts[:1], posts[1:], posts, scraps, ["\n\n".join(sorted(scraps))]]
    attributor = Attributor(crowd)
    habits = attributor.analyse(crowd.questioned[:1]).formula.inputs.index("habits: words *")
    results = attributor.judge(asked, 1, silent)
    short, long, both, scrapped, joined = (one.workings.values[habits] for one in results)
    assert both == pytest.approx((short + long) / 2, abs=1e-3)
    assert scrapped == joined


def test_very_many_reference_writers_make_a_crowd_of_one_suspect(monkeypatch):
    monkeypatch.setattr(svm, "_CROWD_FOLDS", 30)
    monkeypatch.setattr(svm, "_MOST_REFERENCE_WRITERS", 25)
    reference = invented_writings([f"other {number}" for number in range(40)], texts=1)
    asked = notes(invented("suspect", 150, "note"), invented("stranger", 150, "note"))
    material = Material(invented_writings(["suspect"]), asked, reference)
    assert svm.is_crowd(roster_of(material).corpus)
    own, strange = (text.candidates[0] for text in attribute(material).texts)
    assert min(own.log10_lr, 0) > strange.log10_lr
    assert own.masked_log10_lr > strange.masked_log10_lr + 0.3


def test_counts_are_the_same_however_they_are_batched(material, monkeypatch):
    texts = [document.text for document in material.known]
    scheme = Scheme(tokens.word_keys(["the", "and"]))
    whole = counting.count(texts, scheme, 50)
    monkeypatch.setattr(tokens, "BATCH_CHARACTERS", 3_000)
    monkeypatch.setattr(counting, "_ENTRIES_AT_ONCE", 5_000)
    merged = counting.count(texts, scheme, 50)
    for name in "keys", "text_of", "words":
        np.testing.assert_array_equal(getattr(merged, name), getattr(whole, name))
    assert (merged.table != whole.table).nnz == 0


def test_earlier_answers_are_reused_only_where_they_still_hold(material, analysis):
    attributor = Attributor(material)
    attributor.analyse(material.questioned, keep=2)
    attributor.analyse(material.questioned, evidence=False)
    assert attributor.analyse(material.questioned) == analysis
    assert not attributor.analyse(material.questioned, evidence=False).texts[0].evidence
    first, second = material.questioned
    (changed,) = attributor.analyse([replace(first, text=second.text)]).texts
    assert changed.candidates == analysis.texts[1].candidates


def test_a_changed_date_shows_though_the_answer_is_reused(material):
    attributor, note = Attributor(material), material.questioned[0]
    for date in "2001-02-03", "2004-05-06":
        analysis = attributor.analyse([replace(note, date=date)], evidence=False)
        assert analysis.comparability.questioned[0].dates == (date, date)


def test_a_text_is_explained_alike_alone_and_among_others(crowd):
    corpus, texts = roster_of(crowd).corpus, [invented(one, 150, "new") for one in WRITERS[:4]]
    scorer = Default().study(corpus, silent).fit(np.ones(len(corpus.texts), bool), silent)
    alone = [scorer.explain(text, 3) for text in texts]
    scorer.score([*texts, invented(WRITERS[5], 300, "other")], silent)
    together = scorer.explainer(texts)
    for text, own in zip(texts, alone, strict=True):
        for now, then in zip(astuple(together(text, 3)), astuple(own), strict=True):
            np.testing.assert_allclose(now, then, atol=1e-6)


def test_texts_are_explained_in_groups_of_bounded_size():
    texts = [f"Note {n}." for n in range(70)] + ["long " * 9_000, "Note 3.", "Last."]
    groups = list(explained_together(texts))
    assert [len(group) for group in groups] == [32, 32, 6, 1, 1]
    assert [text for group in groups for text in group] == list(dict.fromkeys(texts))
