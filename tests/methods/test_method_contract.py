"""What every method in the registry must do."""

from dataclasses import FrozenInstanceError, replace
from itertools import product

import numpy as np
import pytest

from analysis.errors import PenmarkError
from analysis.methods.registry import NAMES, method_named
from analysis.runtime.progress import Cancelled, silent

ODD_TEXTS = [
    "",
    "?!",
    "word",
    "😠 " * 30,
    "他们 没有 来",
    "a\ud800b",
    "x" * 3000,
    "www.example.org",
]
VARIANTS = [
    *("verifiers:nos", "phrases:raw", "phrases:top", "impostors:min-max", "delta:words"),
    "tracing:words",
    *(
        "patterns:" + ",".join(options)
        for options in product(("tks", "gap-bide"), ("raw", "top"), ("l1", "min-max"))
    ),
]


def everything(corpus):
    return np.ones(len(corpus.texts), bool)


@pytest.fixture(scope="module")
def corpus(known, corpus_of):
    return corpus_of(known[:42])


@pytest.fixture(scope="module")
def kept(corpus):
    return np.arange(len(corpus.texts)) % 3 > 0


@pytest.fixture(scope="module")
def held_out(corpus, kept):
    return [corpus.texts[row] for row in np.flatnonzero(~kept)]


@pytest.fixture(scope="module", params=NAMES)
def method(request):
    return method_named(request.param)


@pytest.fixture(scope="module")
def study(method, corpus):
    return method.study(corpus, silent)


@pytest.fixture(scope="module")
def scorer(study, kept):
    return study.fit(kept, silent)


@pytest.fixture(scope="module")
def scores(scorer, held_out):
    return scorer.score(held_out, silent)


def test_settings_are_frozen_and_found_again_by_name(method):
    assert method_named(method.name) == method
    assert "\n\n" in method.description
    with pytest.raises(FrozenInstanceError):
        method.description = ""


def test_the_writer_usually_ranks_first(scores, corpus, kept):
    assert scores.shape[:2] == ((~kept).sum(), 3)
    assert (scores.sum(axis=2).argmax(axis=1) == corpus.writer_of[~kept]).mean() > 0.6


def test_a_score_does_not_depend_on_the_other_texts(scorer, scores, held_out):
    again = scorer.score(["Something else entirely.", held_out[5], held_out[2]], silent)
    np.testing.assert_allclose(again[1:], scores[[5, 2]], rtol=1e-4, atol=1e-5)


def test_documents_that_are_not_kept_move_nothing(method, corpus, kept, held_out, scores):
    smaller = corpus.subset(kept)
    alone = method.study(smaller, silent).fit(everything(smaller), silent)
    # The default's fits share one Gram matrix, and so the whole corpus's idf and mixture of kinds.
    share, slack = (0.005, 0.05) if method.name == "default" else (1e-4, 1e-5)
    np.testing.assert_allclose(alone.score(held_out, silent), scores, rtol=share, atol=slack)


def test_a_fit_is_repeatable_whatever_came_between(study, corpus, kept, held_out, scores):
    lone = study.fit(corpus.writer_of == 1, silent).score(held_out, silent)
    assert lone.shape[1] == 1 and np.isfinite(lone).all()
    np.testing.assert_array_equal(study.fit(kept, silent).score(held_out, silent), scores)


@pytest.mark.parametrize("text", ODD_TEXTS, ids=range(len(ODD_TEXTS)))
def test_any_text_is_scored_and_explained(scorer, text):
    assert np.isfinite(scorer.score([text], silent)).all()
    assert np.isfinite(scorer.explain(text, 0).weights).all()


def test_contributions_lie_in_the_text_and_favour_the_leader(scorer, scores, held_out):
    text, totals = held_out[0], scores[0].sum(axis=1)
    found = [scorer.explain(text, candidate) for candidate in range(3)]
    for one in found:
        assert one.weights.shape == (len(one.starts), scores.shape[2])
        assert ((one.starts >= 0) & (one.starts <= one.ends) & (one.ends <= len(text))).all()
    assert found[totals.argmax()].weights.sum() > max(0, found[totals.argmin()].weights.sum())
    assert sum(one.weights.sum() for one in found) == pytest.approx(0, abs=1e-3)


def test_one_candidate_is_told_from_reference_writers(method, known, corpus_of):
    corpus = corpus_of(known[:10], known[14:20] + known[28:34])
    scorer = method.study(corpus, silent).fit(everything(corpus), silent)
    own, others = (corpus_of(some).texts for some in (known[10:14], known[20:24] + known[34:38]))
    assert scorer.score(own, silent).mean() > scorer.score(others, silent).mean()


@pytest.mark.parametrize("name", NAMES)
def test_an_only_candidate_is_still_explained(name, known, corpus_of):
    corpus = corpus_of(known[:10], known[14:20] + known[28:34])
    scorer = method_named(name).study(corpus, silent).fit(everything(corpus), silent)
    assert scorer.explain(corpus_of(known[10:11]).texts[0], 0).weights.sum() > 0


def test_a_writer_alone_is_scored_or_refused_with_the_remedy(method, known, corpus_of):
    corpus = corpus_of(known[:1])
    if method.name in ("default", "phrases", "patterns"):
        scorer = method.study(corpus, silent).fit(everything(corpus), silent)
        assert np.isfinite(scorer.score(corpus.texts, silent)).all()
    else:
        with pytest.raises(PenmarkError, match="Add reference writings"):
            method.study(corpus, silent)


def test_writers_of_one_word_give_no_nan(method, writings, corpus_of):
    corpus = corpus_of(writings(pat=["No"], sam=["Yes"]))
    scorer = method.study(corpus, silent).fit(everything(corpus), silent)
    assert np.isfinite(scorer.score(["No it is not so."], silent)).all()
    assert np.isfinite(scorer.explain("No it is not so.", 1).weights).all()


def test_work_can_be_cancelled(study, scorer, kept, held_out):
    def cancel(share, doing):
        raise Cancelled

    with pytest.raises(Cancelled):
        study.fit(kept, cancel)
    with pytest.raises(Cancelled):
        scorer.score(held_out, cancel)


@pytest.mark.parametrize("name", VARIANTS)
def test_every_published_configuration_beats_guessing(name, corpus, kept, held_out):
    method = method_named(name)
    assert method_named(method.name) == method
    scores = method.study(corpus, silent).fit(kept, silent).score(held_out, silent)[:, :, 0]
    assert (scores.argmax(axis=1) == corpus.writer_of[~kept]).mean() > 1 / 3


@pytest.mark.parametrize("name", ["patterns:fast", "patterns:tks,gap-bide", "delta:top"])
def test_a_wrong_option_is_named(name):
    with pytest.raises(PenmarkError, match=name.partition(":")[2]):
        method_named(name)


@pytest.mark.parametrize(
    "name", ["verifiers", "phrases", "patterns", "lambdag", "impostors", "tracing"]
)
def test_too_large_a_case_is_refused_before_any_work(name, corpus):
    with pytest.raises(PenmarkError, match="takes up to"):
        method_named(name).study(replace(corpus, words=corpus.words * 10**6), silent)


@pytest.mark.parametrize("name", ["verifiers", "lambdag"])
def test_the_tagger_is_never_done_without(name, corpus, monkeypatch, tmp_path):
    with pytest.raises(PenmarkError, match="English only"):
        method_named(name).study(replace(corpus, language="es"), silent)
    monkeypatch.setenv("PENMARK_MODELS", str(tmp_path))
    monkeypatch.setattr("analysis.features.tagger_files.find_spec", lambda name: None)
    with pytest.raises(PenmarkError, match="penmark models install"):
        method_named(name).study(corpus, silent)
