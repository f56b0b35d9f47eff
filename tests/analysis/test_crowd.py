"""The solver for large cases, run on small ones."""

import random
from dataclasses import replace

import numpy as np
import pytest
from sample_material import invented, invented_writings, notes
from scipy import sparse
from scipy.optimize import minimize

from analysis.corpus.candidates import roster_of
from analysis.corpus.material import Material
from analysis.features import counting
from analysis.features.ngrams import Scheme
from analysis.methods.default import hinge, svm
from analysis.methods.default.method import SCORES, Default
from analysis.pipeline import case_model
from analysis.pipeline.attribution import Attributor, attribute
from analysis.runtime.progress import silent
from analysis.text import tokens

WRITERS = [f"writer {number}" for number in range(14)]


@pytest.fixture
def crowd(as_crowd, monkeypatch):
    monkeypatch.setattr(svm, "_BLOCK_CANDIDATES", 8)
    asked = notes(*(invented(writer, 120, "note") for writer in [*WRITERS, "stranger"]))
    return Material(invented_writings(WRITERS), asked)


def test_the_descent_finds_the_optimum_of_the_squared_hinge_loss(monkeypatch):
    monkeypatch.setattr(hinge, "_PASSES", 400)
    monkeypatch.setattr(hinge, "_ROWS_AT_ONCE", 7)
    chance, writer_of = np.random.default_rng(0), np.repeat(np.arange(6), [2, 3, 4, 5, 6, 4])
    pieces = (chance.random((6, 40))[writer_of] + chance.random((24, 40))) / 8
    block = hinge.Block(sparse.csc_array(pieces, dtype=np.float32), writer_of, 4)
    active, values = hinge.fit_block(block)
    shares = np.zeros((24, 4))
    shares.ravel()[active] = values
    assert len(active) < shares.size
    centred = pieces - block.average @ pieces
    for candidate in range(4):
        own = writer_of == candidate
        side, target = np.where(own, 1, -1), np.where(own, 1, hinge._SLACK) - 1 / 6

        def cost(weights, side=side, target=target):
            short = np.maximum(side * (target - centred @ weights), 0)
            return hinge._PENALTY * weights @ weights + short @ short

        best = minimize(cost, np.zeros(40), tol=1e-10).x
        scores = centred @ (shares[:, candidate] @ centred)
        np.testing.assert_allclose(scores, centred @ best, atol=2e-3)


def test_a_crowd_is_attributed_alike_in_any_order_and_any_batches(crowd, monkeypatch):
    *inside, stranger = (first := attribute(crowd, evidence=False)).texts
    assert [text.candidates[0].author for text in inside] == WRITERS
    assert max(text.candidates[0].score for text in inside) > 1 and stranger.author is None
    monkeypatch.setattr(case_model, "_COMPARISONS_AT_ONCE", 4 * len(WRITERS))
    shuffled = tuple(random.Random(0).sample(crowd.known, len(crowd.known)))
    again = attribute(replace(crowd, known=shuffled), evidence=False)
    for old, new in zip(first.texts, again.texts, strict=True):
        assert {c.author: c.score for c in new.candidates} == pytest.approx(
            {c.author: c.score for c in old.candidates}, abs=2e-3
        )


def test_contributions_add_up_to_each_named_score_in_every_block(crowd):
    corpus, text = roster_of(crowd).corpus, invented(WRITERS[0], 900, "long")
    scorer = Default().study(corpus, silent).fit(np.ones(len(corpus.texts), bool), silent)
    added = scorer.score([text], silent)[0]
    explained = [scorer.explain(text, one).weights.sum(axis=0) for one in range(len(added))]
    verifiers = [name.startswith("verifier") for name in SCORES[:-1]]
    added[:, verifiers] += np.concatenate([block.origin for block in scorer._parts[1].blocks])
    np.testing.assert_allclose(explained, added - added.mean(axis=0), atol=1e-3)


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
    monkeypatch.setattr(svm, "_BLOCK_REFERENCE_WRITERS", 25)
    reference = invented_writings([f"other {number}" for number in range(40)], texts=1)
    asked = notes(invented("suspect", 150, "note"), invented("stranger", 150, "note"))
    material = Material(invented_writings(["suspect"]), asked, reference)
    assert svm.is_crowd(roster_of(material).corpus)
    own, strange = (text.candidates[0].log10_lr for text in attribute(material).texts)
    assert own > 0 > strange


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
