"""The same writings give the same numbers, however they arrive."""

import random
import textwrap
from dataclasses import replace

import pytest
from joblib import parallel_config
from sample_material import notes
from threadpoolctl import threadpool_limits

from analysis.corpus.material import Material
from analysis.pipeline.attribution import attribute


def numbers(results, rename=str):
    return {
        (result.id, rename(candidate.author), kind): getattr(candidate, kind)
        for result in results
        for candidate in result.candidates
        for kind in ("score", "log10_lr", "masked_log10_lr")
    }


def assert_same(material, analysis, rename=str):
    again = attribute(material, evidence=False)
    assert numbers(again.texts) == pytest.approx(numbers(analysis.texts, rename), abs=0.002)


def retyped(material, change):
    return Material(
        *(
            tuple(replace(document, text=change(document.text)) for document in documents)
            for documents in (material.known, material.questioned)
        )
    )


@pytest.mark.parametrize("seed", range(2))
def test_order_names_and_duplicates_move_nothing(material, analysis, seed):
    chance = random.Random(seed)
    names = {document.author: f"{chance.random()}" for document in material.known}
    known = [*material.known, *chance.choices(material.known, k=20)]
    chance.shuffle(known)
    known = [replace(d, key=key, author=names[d.author]) for key, d in enumerate(known)]
    assert_same(Material(tuple(known), material.questioned[::-1]), analysis, names.get)


@pytest.mark.parametrize("seed", range(2))
def test_a_keyboards_and_converters_choices_move_nothing(material, analysis, seed):
    chance = random.Random(seed)
    choices = [("'", "’"), ('"', "“"), ("fi", "ﬁ"), ("...", "…"), ("\n", "\r\n")]

    def convert(text):
        for typed, converted in chance.sample(choices, 3):
            text = text.replace(typed, converted)
        return text

    assert_same(retyped(material, convert), analysis)


def test_wrapped_lines_move_nothing(material, attributor, analysis):
    wrapped = retyped(material, lambda text: textwrap.fill(text, 60, break_on_hyphens=False))
    again = attributor.analyse(wrapped.questioned, evidence=False)
    assert numbers(again.texts) == pytest.approx(numbers(analysis.texts), abs=0.002)


def test_other_questioned_texts_move_nothing(material, attributor, analysis):
    first, second = (document.text for document in material.questioned)
    for company in [], [second * 9, "five words are too few", first]:
        again = attributor.analyse(notes(first, *company), evidence=False)
        assert numbers(again.texts[:1]) == pytest.approx(numbers(analysis.texts[:1]), abs=0.002)


def test_the_number_of_cores_moves_nothing(material, analysis):
    with threadpool_limits(1), parallel_config(backend="sequential"):
        assert_same(material, analysis)
