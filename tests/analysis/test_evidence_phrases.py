import numpy as np

from analysis.corpus.writings import Writings, assemble
from analysis.evidence.marked_text import MarkedText
from analysis.evidence.phrases import Archive, Exhibit
from analysis.text.offsets import Traced
from analysis.text.tokens import word_keys


def test_one_word_is_not_listed_again_in_other_company():
    text = "the chiller is off\n\nso is Chiller.\n\nso, it is\n\nso it is a chiller pump"
    note = MarkedText.of(text, Traced.folding(text))
    corpus = assemble([Writings("Pat", (note.folded,), (None,), (16,))], [], "en")
    exhibit = Exhibit(note, Archive(corpus, word_keys(["the so it is off a"]), None))
    weights = np.zeros(len(note.starts))
    lit = {"the chiller": 0.5, "Chiller.": 0.4, "so, it": 0.3, "so it": 0.2, "chiller pump": 0.1}
    for phrase, weight in lit.items():
        start = text.index(phrase)
        weights[(note.starts >= start) & (note.ends <= start + len(phrase))] = weight
    phrases = [one.phrase for one in exhibit.evidence(weights, 1, 0, "Pat").phrases]
    assert phrases == ["the chiller", "so, it", "chiller pump"]
