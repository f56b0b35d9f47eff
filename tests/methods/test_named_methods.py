"""Each method against an independent calculation of what its source defines."""

import re
from dataclasses import replace

import numpy as np
import pytest
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer

from analysis.features.syntax import chunks, tag
from analysis.methods.delta import Delta
from analysis.methods.impostors import Impostors
from analysis.methods.patterns import Patterns
from analysis.methods.phrases import Phrases
from analysis.methods.verifiers import Verifiers, negatives_for
from analysis.runtime.draws import drawn, uniform
from analysis.runtime.progress import silent


def fitted(method, corpus):
    return method.study(corpus, silent).fit(np.ones(len(corpus.texts), bool), silent)


def scores(method, corpus, *texts):
    return fitted(method, corpus).score(texts, silent)[:, :, 0]


def plain(document):
    return replace(document, text=" ".join(re.findall("[a-z]+", document.text.lower())))


def test_phrases_are_scikit_learns_tf_idf_under_leitners_score(known, corpus_of):
    corpus, note = corpus_of(map(plain, known[::14])), plain(known[1]).text
    tf_idf = TfidfVectorizer(ngram_range=(2, 4), token_pattern=r"\w+")
    weights = tf_idf.fit_transform(corpus.texts)
    expected = (CountVectorizer.transform(tf_idf, [note]) @ weights.T).toarray()
    np.testing.assert_allclose(
        scores(Phrases("raw"), corpus, note) * len(note.split()), expected, 1e-6
    )


def test_the_three_dictionaries_differ_as_they_should(writings, corpus_of):
    corpus = corpus_of(writings(pat=["Out of the blue. Out of the blue. Fair enough."]))
    asked = "of the", "the blue", "fair enough", "out of the blue", "blue. Fair"
    listed = [
        (scores(method, corpus, *asked)[:, 0] > 0).tolist()
        for method in (Phrases("raw"), Phrases("no-stop-words"), Phrases("top", top=1))
    ]
    assert listed == [
        [True, True, True, True, False],
        [False, True, True, True, False],
        [False, False, False, True, False],
    ]


def test_a_pattern_must_span_topics_or_else_documents(writings, corpus_of):
    texts = ["I reckon so. Red van.", "Red van again.", "I do reckon not. Blue sky. Blue sky."]
    documents = writings(pat=texts)
    topical = [replace(one, topic=topic) for one, topic in zip(documents, "aab", strict=True)]
    asked = "i reckon", "red van", "blue sky"
    assert scores(Patterns(k=1), corpus_of(topical), *asked).ravel().tolist() == [0.5, 0, 0]
    assert scores(Patterns(k=2), corpus_of(documents), *asked).ravel().tolist() == [0.25, 0.25, 0]


def test_a_short_dictionary_is_no_advantage(writings, corpus_of):
    corpus = corpus_of(writings(pat=["Of the. Of the."], sam=["Of the. " * 3 + "A b c. " * 2]))
    sparing, fond = np.argsort(corpus.words)
    (found,) = scores(Patterns(), corpus, "of the")
    assert found[fond] > found[sparing]


def test_min_max_weights_run_from_nought_to_one(writings, corpus_of):
    corpus = corpus_of(writings(pat=["A b. A b. A b. A b. C d. C d. C d. E f. E f."]))
    found = scores(Patterns(weights="min-max"), corpus, "a b", "c d", "e f")
    assert (2 * found).ravel().tolist() == [1, 0.5, 0]


def test_delta_is_the_cosine_of_z_scores(known, corpus_of):
    corpus, note = corpus_of(map(plain, known[::14])), plain(known[1]).text
    counts = (
        CountVectorizer(token_pattern=r"\w+").fit(corpus.texts).transform([*corpus.texts, note])
    )
    rates = counts.toarray() / [[len(text.split())] for text in (*corpus.texts, note)]
    rates = rates[:, np.argsort(-rates[:-1].mean(axis=0))[:12]]
    z = (rates - rates[:-1].mean(axis=0)) / rates[:-1].std(axis=0)
    z /= np.linalg.norm(z, axis=1, keepdims=True)
    np.testing.assert_allclose(scores(Delta(12), corpus, note)[0], z[:-1] @ z[-1], atol=1e-6)


def test_delta_sees_capitals_and_marks_unless_told_not_to(writings, corpus_of):
    corpus = corpus_of(writings(pat=["So, it is late."], sam=["so it is late!!"]))
    assert corpus.texts[scores(Delta(), corpus, "so what!").argmax()] == "so it is late!!"
    assert not scores(Delta(counting="words"), corpus, "so what!").any()


def test_delta_ignores_a_word_with_no_variance(writings, corpus_of):
    corpus = corpus_of(writings(pat=["the cat cat"], sam=["the dog dog"]))
    cosine = (1 - 0.25) / np.hypot(1, 0.25) / np.sqrt(2)  # "cat" has z = -0.25, and "dog" -1
    assert sorted(scores(Delta(), corpus, "the the the cat")[0]) == pytest.approx([-cosine, cosine])


@pytest.mark.parametrize("similarity", ["cosine", "min-max"])
def test_impostors_counts_the_rounds_won(known, corpus_of, similarity):
    scorer = fitted(Impostors(rounds=20, similarity=similarity), corpus_of(known[::3]))
    note = known[1].text[:120]
    ((columns, values),) = scorer._vectors([note])
    vector = np.bincount(columns, values, len(scorer.keys))[:, None]
    wins = np.zeros(5)
    for half, impostors in zip(scorer.halves.T, scorer.impostors, strict=True):
        ours, theirs = vector[half], scorer.profiles.toarray()[half]
        near = np.minimum(ours, theirs).sum(axis=0) / np.maximum(ours, theirs).sum(axis=0)
        if similarity == "cosine":
            near = (ours * theirs).sum(axis=0) / np.linalg.norm(theirs, axis=0)
        wins += [all(near[w] > near[i] for i in impostors if i != w) for w in range(5)]
    np.testing.assert_array_equal(np.floor(scorer.score([note], silent).ravel() * 20), wins)


def test_open_set_negatives_come_from_half_of_the_others():
    writer_of = np.repeat(np.arange(9), 3)
    assert set(writer_of[negatives_for(4, writer_of, "nrs")]) == set(range(9)) - {4}
    half = set(writer_of[negatives_for(4, writer_of, "nos")])
    assert len(half) == 4 and 4 not in half


def test_verifiers_use_every_family(known, corpus_of):
    scorer = fitted(Verifiers(), corpus_of(known[:28]))
    sizes = [len(keys) for keys in scorer.space.keys]
    *counted, measures = np.split(np.abs(scorer.weights[:, 0]), np.cumsum(sizes))
    assert len(counted) == 4 and all(weights.any() for weights in counted)
    assert len(measures) == 10 and measures.all()


def test_chunks_are_flat_phrases():
    text = "The old van has not been moved from the yard."
    found = chunks(tag(["Before it", text]))
    spans = zip(found.starts[found.text_of == 1], found.ends[found.text_of == 1], strict=True)
    expected = ["The old van", "has not been moved", "from", "the yard", "."]
    assert [text[start:end] for start, end in spans] == expected


def test_a_long_text_is_tagged_in_parts_with_true_offsets(monkeypatch):
    monkeypatch.setattr("analysis.features.syntax._TAGGED_AT_ONCE", 30)
    text = "Nobody locked the side gate on Monday and nobody owned up to it afterwards"
    tagged = tag([text])
    assert [text[a:b] for a, b in zip(tagged.starts, tagged.ends, strict=True)] == text.split()


def test_draws_are_even_and_differ_by_seed():
    assert np.histogram(uniform(10_000, 1), 10, (0, 1))[0].min() > 900
    assert abs(np.corrcoef(uniform(10_000, 1), uniform(10_000, 2))[0, 1]) < 0.03
    assert sorted(drawn(np.arange(5), 9, 3)) == [0, 1, 2, 3, 4]
