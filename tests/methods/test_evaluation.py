from dataclasses import astuple, replace
from pathlib import Path

import numpy as np
import pypdf
import pytest

from analysis.corpus.writings import by_writer
from analysis.evaluation import metrics, split
from analysis.text.folding import fold


def test_no_text_is_on_both_sides_and_none_is_changed(known):
    paragraphs = [replace(one, text=f"Hello\n\n{one.text}") for one in known]
    writers = by_writer(paragraphs + paragraphs)
    for writer, one in zip(writers, split.splits(writers), strict=True):
        texts = [*(text for text, _ in one.fitted), *one.held_out]
        assert len(one.held_out) == 3 and sorted(map(fold, texts)) == sorted(writer.texts)


def test_f_is_averaged_over_the_writers_who_have_a_text():
    scores = np.array([[1, 0, 0], [0, 0, 1], [0, 1, 0], [1, 1, 0], [0, 1, 0]])
    assert metrics.macro_f1(scores, np.array([0, 0, 1, 1, 1])) == round((2 / 3 + 4 / 5) / 2, 4)


def test_verification_is_balanced_and_averaged_over_the_authors():
    half_found = metrics.balanced_test(np.array([1.0, -1.0]), np.full(9, -1.0), 0)
    none_found = metrics.balanced_test(np.full(4, np.nan), np.full(3, -1.0), 0)
    assert [len(true) for _, true in (half_found, none_found)] == [4, 6]
    row = metrics.verification("NRS", [half_found, none_found])
    assert astuple(row.positive) == (0.5, 0.25, 0.3333)
    assert astuple(row.negative) == (0.5833, 1, 0.7333)
    assert row.accuracy == 0.625


def test_a_tie_is_never_right():
    scores, writers = np.zeros((4, 2)), np.array([0, 0, 1, 1])
    assert metrics.ranks(scores, writers).tolist() == [2, 2, 2, 2]
    assert metrics.macro_f1(scores, writers) == 0
    (row,) = metrics.by_candidates(scores, writers, scores[:2])
    assert (row.per_text, row.account_by_votes, row.account_joined) == (0, 0, 0)


def test_an_account_goes_to_the_most_votes_and_a_tie_to_nobody():
    assert metrics.vote(np.array([[0, 1], [0, 1], [99, 0]])) == 1
    assert metrics.vote(np.array([[0, 1], [1, 0]])) is None
    assert metrics.vote(np.array([[1, 1], [1, 1], [0, 1]])) == 1


def test_random_scores_do_as_well_as_chance():
    random = np.random.default_rng(0)
    scores, writers = random.random((1200, 60)), np.repeat(np.arange(60), 20)
    rows = metrics.by_candidates(scores, writers, scores[:60])
    assert [row.candidates for row in rows] == [2, 5, 10, 25, 50, 60]
    assert [row.per_text for row in rows] == pytest.approx(
        [1 / r.candidates for r in rows], abs=0.03
    )


def test_a_corpus_is_evaluated_to_json_and_pdf(run, table, known):
    documents = [replace(one, topic="#work" if one.key % 14 < 10 else None) for one in known]
    documents[13] = replace(documents[13], topic="home")
    documents.append(replace(known[0], id="x", author="<b>Brief</b>", text="Too short."))
    corpus = table("corpus.jsonl", documents)
    found = run("evaluate", corpus, "--method", "impostors", "-o", "out.pdf", "--json")
    assert (found["authors"], found["left_out"]) == (5, ["<b>Brief</b>"])
    assert (found["fitted_texts"], found["held_out_texts"]) == (55, 15)
    overall = found["overall"]
    assert overall["ranked_first"]["hits"] >= 12 and overall["cllr"] < 1
    assert overall["rank_curve"][-1] == 1 and overall["outsider_named"]["trials"] == 15
    assert [row["negatives"] for row in found["verification"]] == ["NOS", "NRS"]
    assert all(row["accuracy"] > 0.6 for row in found["verification"])
    assert found["by_candidates"][-1]["per_text"] == overall["rank_curve"][0]
    assert [row["words"] for row in found["by_length"]][:2] == [25, 50]
    (topic,) = found["by_topic"]
    assert (topic["topic"], topic["within"]["texts"], topic["across"]["texts"]) == ("#work", 10, 1)
    printed = "".join(page.extract_text() for page in pypdf.PdfReader("out.pdf").pages)
    assert all(words in printed for words in ("<b>Brief</b>", "#work", "NOS", found["sha256"][:20]))


def test_two_authors_are_enough_and_their_order_is_nothing(run, table, known):
    documents = known[:4] + known[14:18]
    printed = run("evaluate", table("one.jsonl", documents))
    assert "NRS" in printed and "NOS" not in printed
    assert run("evaluate", table("two.jsonl", documents[::-1])) == printed


def test_what_cannot_be_evaluated_is_refused_with_the_remedy(run, table, known):
    corpus = table("one.jsonl", known[:14])
    assert "needs two authors" in run("evaluate", corpus, status=1)
    assert "no method 'x'" in run("evaluate", corpus, "--method", "x", status=1)
    assert "gone.csv" in run("evaluate", "gone.csv", status=1)
    assert ".pdf" in run("evaluate", corpus, "-o", corpus, status=1)
    assert "cannot be written" in run("evaluate", corpus, "-o", Path("gone", "out.pdf"), status=1)
