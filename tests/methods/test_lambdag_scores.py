"""LambdaG against its authors' package."""

from dataclasses import replace

import numpy as np
import pytest
from lambdag import LambdaGMethod
from lambdag.language_models.kneser_ney import KneserNeyLanguageModel

from analysis.methods.kneser_ney import END, Sentences, feature_keys
from analysis.methods.lambdag import LambdaG
from analysis.runtime.progress import silent
from analysis.text.tokens import count_words, scramble


def sentences(texts):
    keys = LambdaG().masked(texts).keys
    ends = np.flatnonzero(keys == END) + 1
    return [tuple(sentence[:-1].tolist()) for sentence in np.split(keys, ends)[:-1]]


def stream(some):
    return np.concatenate([np.append(scramble(np.array(one, np.uint64) + 99), END) for one in some])


def fitted(method, corpus):
    return method.study(corpus, silent).fit(np.ones(len(corpus.texts), bool), silent)


@pytest.mark.parametrize(("order", "discount"), [(2, 0.5), (3, 0.75), (10, 0.75)])
def test_mean_log_probabilities_are_the_packages(order, discount):
    random = np.random.default_rng(order)
    pool = [random.integers(1, 5, random.integers(1, 15)).tolist() for _ in range(30)]
    samples = [random.choice(30, 12, replace=False) for _ in range(3)]
    asked = [*pool[:4], [9, 1, 2, 9], [1] * 25]
    expected = []
    for sample in samples:
        model = KneserNeyLanguageModel(order, discount)
        for row in sample:
            model.fit(pool[row])
        expected.append(np.log10(np.concatenate([model.probabilities(one) for one in asked])))

    weights = {}
    for key, weight in zip(
        *Sentences(stream(pool), order).mean_model(samples, discount), strict=True
    ):
        weights[key] = weights.get(key, 0) + weight
    by_token = np.transpose(feature_keys(stream(asked), order))
    found = [sum(weights.get(key, 0) for key in keys) for keys in by_token]
    np.testing.assert_allclose(found, np.mean(expected, axis=0), atol=1e-9)


def test_a_score_is_the_packages_for_each_word(known, corpus_of):
    """With as many reference sentences as known ones, there is nothing to draw."""
    texts = (
        "I would be grateful for a reply. The van, however, is late! Kindly check it.",
        "its not my van. you could of said! Anyway im off",
    )
    corpus = corpus_of([replace(known[0], text=texts[0])], [replace(known[20], text=texts[1])])
    note = "I would be late for the van. You could check it, however."
    package = LambdaGMethod("tokens", 10, "kneser_ney", False, True, 2)
    expected = package._lambdag_score(sentences(texts[:1]), sentences([note]), sentences(texts[1:]))
    score = fitted(LambdaG(), corpus).score([note], silent).item()
    assert score * count_words([note])[0] == pytest.approx(expected)


def test_content_words_are_masked_and_the_rest_are_not():
    first, second, third = (
        sentences([text])
        for text in ("The dog ate a bone.", "The clerk wrote a letter.", "A dog ate the bone.")
    )
    assert first == second != third


def test_a_prolific_candidate_gains_nothing_from_a_small_pool(known, corpus_of):
    corpus = corpus_of(known[:14], known[14:16])
    strangers = corpus_of(known[16:22]).texts
    assert (fitted(LambdaG(references=5), corpus).score(strangers, silent) < 0).all()


def test_shared_reference_models_give_nearly_the_same_scores(known, corpus_of, monkeypatch):
    corpus = corpus_of([replace(one, author=f"w{one.key // 3}") for one in known[:69]])
    note, method = corpus_of(known[69:]).texts, LambdaG(order=3, references=8)
    shared = fitted(method, corpus).score(note, silent).ravel()
    monkeypatch.setattr("analysis.methods.lambdag._MANY_CANDIDATES", 100)
    apart = fitted(method, corpus).score(note, silent).ravel()
    assert np.corrcoef(shared, apart)[0, 1] > 0.9
