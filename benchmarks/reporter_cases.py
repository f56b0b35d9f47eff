"""Hard cases made with the news suite, whose reporters share a trade that the background lacks."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from calibration_cases import MockCase, cut
from sklearn.feature_extraction.text import TfidfVectorizer

from analysis.corpus.material import Document, Material

COLLEAGUES = {
    "colleagues": "Colleagues in an untried trade, with five suspects",
    "colleagues, one suspect": "Colleagues in an untried trade, with one suspect",
    "colleagues, with bloggers for reference": (
        "Colleagues in an untried trade, with reference writers of another kind"
    ),
}
ADDED = "reporters for reference", "reporters as candidates", "a prolific reporter as a candidate"
_KNOWN_TEXTS, _OUTSIDERS, _TEXTS_EACH, _LENGTHS = 5, 3, 4, (100, 1_000)
_REFERENCE_WRITERS, _ADDED_CANDIDATES = 20, 6


def colleague_cases(news: Material, bloggers: Sequence[Document]) -> Iterator[MockCase]:
    """Each reporter in turn is a suspect, and the three nearest in vocabulary are outsiders."""
    known, asked, chance = _by_author(news.known), _by_author(news.questioned), Random(1)
    names = sorted(known)
    words = TfidfVectorizer(sublinear_tf=True, max_df=0.5)
    vectors = words.fit_transform(" ".join(one.text for one in known[name]) for name in names)
    reference = sum(list(_by_author(bloggers).values())[:_REFERENCE_WRITERS], ())
    for likeness in (vectors @ vectors.T).toarray():
        first, *others = (names[number] for number in likeness.argsort()[::-1])
        suspects = [first, *chance.sample(others[_OUTSIDERS:], 4)]
        writings = tuple(d for name in suspects for d in chance.sample(known[name], _KNOWN_TEXTS))
        writers = [*others[:_OUTSIDERS], *suspects]
        texts = [one for name in writers for one in chance.sample(asked[name], _TEXTS_EACH)]
        notes = tuple(
            Document(one.key * len(_LENGTHS) + n, "", cut(one.text, length), one.author)
            for one in texts
            for n, length in enumerate(_LENGTHS)
        )
        alone = tuple(one for one in notes if one.author not in suspects[1:])
        cases = (
            Material(writings, notes),
            Material(writings[:_KNOWN_TEXTS], alone),
            Material(writings, notes, reference),
        )
        for row, material in zip(COLLEAGUES, cases, strict=True):
            yield MockCase(row, frozenset(), material)


def with_reporters(material: Material, news: Material, chance: Random) -> Iterator[MockCase]:
    """The case with writings added that have nothing to do with it, in each way of `ADDED`."""
    writers = chance.sample(list(_by_author(news.known).values()), _REFERENCE_WRITERS)
    short = [own[:3] for own in writers]
    cases = (
        replace(material, reference=sum(short, ())),
        replace(material, known=sum(short[:_ADDED_CANDIDATES], material.known)),
        replace(material, known=material.known + writers[0]),
    )
    for row, changed in zip(ADDED, cases, strict=True):
        yield MockCase(row, frozenset(), changed)


def _by_author(documents: Sequence[Document]) -> dict[str, tuple[Document, ...]]:
    found = defaultdict(tuple)
    for document in documents:
        found[document.author] += (document,)
    return found
