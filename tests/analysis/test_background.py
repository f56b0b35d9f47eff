import json
from dataclasses import fields

import numpy as np
import pytest
from sample_material import SPANISH, invented, invented_writings, notes

from analysis.background import file, model
from analysis.background.frequencies import FEWEST_WRITERS, NOTHING_LISTED
from analysis.background.network import Network
from analysis.background.placing import placed
from analysis.background.training.mock_cases import mock_cases
from analysis.background.training.network_fit import NetworkTrainer, gradients
from analysis.background.training.population import Member, Population
from analysis.corpus.material import Material
from analysis.errors import PenmarkError
from analysis.features.counting import count
from analysis.features.ngrams import TOKENS, WORDS, Scheme
from analysis.pipeline.attribution import attribute
from analysis.runtime.progress import silent
from analysis.text.tokens import word_keys
from forensics_app.cli.main import main

SECRET = "zanahoria"


def write_corpus(path, writers, vocabulary=SPANISH):
    rows = [
        {
            "author": f"w{writer}",
            "text": f"{SECRET} " * (writer < 9) + invented(writer, 130, text, vocabulary),
        }
        for writer in range(writers)
        for text in range(6)
    ]
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), "utf-8")
    return str(path)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("background")
    corpus, target = write_corpus(folder / "corpus.jsonl", 66), folder / "own.npz"
    assert main(["models", "build", corpus, "-o", str(target), "--effort", "0.02"]) == 0
    return target


def test_a_labs_own_background_is_used_for_its_language(built, monkeypatch):
    monkeypatch.setenv(file.SETTING, str(built))
    analysis = attribute(Material(invented_writings("abc"), notes(invented("c", 150, "note"))))
    assert "background population of 55 writers" in analysis.population
    assert analysis.texts[0].candidates[0].author == "c"
    assert not analysis.benchmarks  # they were measured with the shipped model


def test_a_word_that_few_writers_use_is_not_in_the_model(built):
    background = model.load(built)

    def share(word):
        keys = count([word], Scheme(background.common, (TOKENS,))).keys
        return np.sort(background.frequencies.share_of_writers(keys))[-2]  # after the frame's

    assert share("que") > 0.5
    assert share(SECRET) == 0


def test_the_shipped_model_is_small_plain_and_holds_nothing_rare():
    assert file.SHIPPED.stat().st_size < 28_000_000
    shipped = model.load(file.SHIPPED)
    assert len(shipped.kinds.names) == shipped.frequencies.by_kind.shape[1] > 2
    users = shipped.frequencies.share_of_writers(shipped.frequencies.keys) * shipped.writers
    assert users.min() > FEWEST_WRITERS - 0.5


def test_kinds_are_named_after_their_corpora_and_machine_prose_is_learned(tmp_path):
    words = SPANISH.split()
    kinds = {"cartas": words[:60], "charla": words[60:120], "modelos": words[110:]}
    paths = [write_corpus(tmp_path / f"{k}.jsonl", 60, " ".join(own)) for k, own in kinds.items()]
    target = tmp_path / "own.npz"
    options = ["--machine-prose", paths[2], "-o", str(target), "--effort", "0.005"]
    assert main(["models", "build", *paths[:2], *options]) == 0
    background = model.load(target)
    texts = [invented("new", 100, vocabulary=" ".join(own)) for own in kinds.values()]
    counts = count(texts, Scheme(background.common))
    log_odds = placed(background, counts).log_odds
    assert [background.kinds.names[own[:2].argmax()] for own in log_odds[:2]] == list(kinds)[:2]
    assert (log_odds[:, 2] > 0).tolist() == [False, False, True]
    letters = count(texts[:1], Scheme(background.common, (WORDS,)))
    mixed = background.frequencies.mixed_for(letters.keys, letters.table.sum(axis=0))
    assert mixed.mixture[0] > 0.9


def test_too_small_a_corpus_is_refused(tmp_path, capsys):
    corpus, target = write_corpus(tmp_path / "corpus.jsonl", 12), tmp_path / "own.npz"
    assert main(["models", "build", corpus, "-o", str(target)]) == 1
    assert "has 12 writers" in capsys.readouterr().err
    assert not target.exists()


@pytest.mark.parametrize("content", [None, b"", b"not a model", file.SHIPPED.read_bytes()[:999]])
def test_a_missing_or_damaged_model_is_explained(tmp_path, content):
    path = tmp_path / "own.npz"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(PenmarkError, match=r"own\.npz cannot be read"):
        model.load(path)


def test_the_networks_gradients_match_its_loss():
    random = np.random.default_rng(0)
    members = [Member(0, tuple(invented(w, 90, t) for t in range(6)), None) for w in range(7)]
    population = Population.of(members, Scheme(word_keys(["que", "de"])), silent)
    case = next(case for case in mock_cases(population, random) if case.truth.shape[1] > 1)
    keys = population.counts.keys[case.columns]
    start = NetworkTrainer(1, random).network
    values = [getattr(start, field.name).astype(float) for field in fields(Network)]

    def measure(values):
        return gradients(Network(*values), case, keys, NOTHING_LISTED.rows(keys), NOTHING_LISTED)

    for layer, slope in enumerate(measure(values)[1]):
        step = slope / np.linalg.norm(slope) * 1e-5
        up, down = (
            measure([*values[:layer], values[layer] + side * step, *values[layer + 1 :]])[0]
            for side in (1, -1)
        )
        assert (up - down) / 2 == pytest.approx((slope * step).sum(), rel=0.01)
