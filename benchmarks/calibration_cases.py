"""Mock cases of every size and every trap, for the calibration to be fitted on.

In a trap the first candidate shares something with the outsiders that the others do not.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random

import calibration_traits as traits
from calibration_writers import POPULATION, Writer
from sklearn.feature_extraction.text import TfidfVectorizer
from suite_files import cases_in, suite_in

from analysis.corpus.material import Document, Material

SITUATIONS = {
    "ordinary": 31,
    "mixed kinds": 5,
    "lone kind": 14,
    "shared subject": 4,
    "colleagues": 14,
    "lone colleague": 14,
    "shared group": 7,
    "pasted news": 2,
    "shared trait": 10,
    "imitation": 10,
    "machine prose": 3,
}
"""Each with how often it is drawn."""
SUITE_KINDS = {"film reviews": 1.3, "work mail": 1.3, "news": 0.5, "long blogs": 0.7}
"""How often each is drawn, beside 1 for a kind of the population."""
_STUDY_KIND = 0.12
_UNLIKE_BACKGROUND = ("film reviews", "work mail", "news")
_PROLIFIC = ("news", "long blogs")
_LONE = ("lone kind", "lone colleague")
_CANDIDATES = (1, 1, 2, 2, 3, 3, 4, 5, 5, 5, 5, 5, 5, 6, 8, 12)
_MANY_CANDIDATES = (20, 30, 50, 100)
_KNOWN_WORDS = (150, 300, 600, 1_000, 1_500, 1_500, 1_500, 2_500, 2_500, 5_000)
_MUCH_KNOWN = (2_500, 5_000, 10_000, 25_000)
_NOTE_WORDS = (25, 35, 50, 70, 100, 100, 150, 200, 200, 200, 500)
_CROWDS = (
    *(("news", size) for size in (28, 32, 40)),
    *(("long blogs", size) for size in (60, 100, 250)),
    ("forum comments", 600),
    ("blog posts", 450),
    *(("long blogs", size) for size in (150, 750)),
)
# The population's writers make a crowd only if fewer of their texts are taken as notes.
_THIN_CROWDS = (("forum comments", 600), ("blog posts", 450), ("reviews", 550), ("long blogs", 400))
_THIN_WORDS = 2_500
_UNEQUAL_CROWDS = ((130, 1_100), (300, 600))  # bloggers who wrote much, and writers of every kind
MACHINE = "a language model"


@dataclass(frozen=True)
class MockCase:
    """A case with known answers, and the situation that it was drawn to show."""

    situation: str
    corpora: frozenset[str]
    material: Material  # a questioned text's `author` is the answer, and its `topic` its kind
    kinds: dict[str, str] = field(default_factory=dict)  # by candidate and reference writer
    trapped: str | None = None
    background: bool = True


class Draws:
    """Draws mock cases from these writers. A seed fixes each case."""

    def __init__(self, writers: Sequence[Writer], machine: Sequence[str]) -> None:
        self._machine, self._by_kind = machine, defaultdict(list)
        self._vocabulary = {}
        for writer in writers:
            self._by_kind[writer.kind].append(writer)
        self._shares = {
            kind: _STUDY_KIND if own[0].corpus == "cross-genre" else SUITE_KINDS.get(kind, 1)
            for kind, own in self._by_kind.items()
        }

    def case(self, seed: int) -> MockCase:
        chance = Random(seed)
        situation = chance.choices(list(SITUATIONS), list(SITUATIONS.values()))[0]
        size = chance.choice(_MANY_CANDIDATES if chance.random() < 0.05 else _CANDIDATES)
        size += situation not in ("ordinary", *_LONE) and size == 1 and chance.random() < 0.5
        usual, special = self._pools(situation, chance)
        first, *outsiders = chance.sample(special, min(len(special) * 2 // 3, 4 + size // 2))
        taken = {one.name for one in (first, *outsiders)}
        rest = list({one.name: one for one in usual if one.name not in taken}.values())
        chance.shuffle(rest)
        candidates, reference = [first, *rest[: size - 1]], []
        taken |= {one.name for one in candidates}
        # Writers of another kind make all those of the text's kind look like its writer.
        if situation not in (*_LONE, "mixed kinds") and chance.random() < 0.12:
            pool = [one for one in self._kind(chance, [first]) if one.name not in taken]
            candidates += chance.sample(pool, min(len(pool), chance.choice((2, 4, 8, 16))))
            taken |= {one.name for one in candidates}
        if chance.random() < (0.45 if situation in _LONE else 0.25):
            pool = chance.choice((usual, usual, special, *[self._kind(chance, [first])] * 3))
            pool = [one for one in pool if one.name not in taken]
            reference = chance.sample(pool, min(len(pool), chance.choice((3, 10, 20, 20, 40, 80))))
        case = _case(situation, candidates, outsiders, reference, chance)
        case = self._with_trap(case, chance)
        if chance.random() < 0.1:
            case = self._with_prolific_writer(case, chance)
        if chance.random() < 0.1:
            strip = chance.choice((flattened, flattened, str.upper))
            case = with_notes(case, lambda note: strip(note.text))
        return replace(case, background=chance.random() > 0.1)

    def crowds(self) -> Iterator[MockCase]:
        """Cases of many candidates, most of which are large enough to be crowds."""
        planned = [(*crowd, _MUCH_KNOWN[-1], 4) for crowd in _CROWDS]
        planned += [(*crowd, _THIN_WORDS, 2) for crowd in _THIN_CROWDS]
        for seed, (kind, size, words, notes) in enumerate(planned):
            chance, pool = Random(seed), self._by_kind[kind]
            drawn = chance.sample(pool, min(len(pool), size + size // 4))
            outside = len(drawn) // 5
            yield _case("ordinary", drawn[outside:], drawn[:outside], [], chance, words, notes)
        population = [w for own in self._by_kind.values() for w in own if w.corpus == POPULATION]
        for seed, (prolific, others) in enumerate(_UNEQUAL_CROWDS):
            chance = Random(seed)
            drawn = chance.sample(self._by_kind["long blogs"], prolific)
            drawn += chance.sample(population, others)
            chance.shuffle(drawn)
            outside, words = len(drawn) // 10, _MUCH_KNOWN[-1]
            yield _case("ordinary", drawn[outside:], drawn[:outside], [], chance, words, 2)

    def _with_prolific_writer(self, case: MockCase, chance: Random) -> MockCase:
        """The case with one more writer, whose text may outweigh all the others'."""
        material, writer = case.material, chance.choice(self._by_kind[chance.choice(_PROLIFIC)])
        if any(writer.name == d.author for d in (*material.known, *material.questioned)):
            return case
        role = chance.choice(("known", "known", "reference"))
        added = _known(writer.name, writer.texts, chance.choice(_MUCH_KNOWN[1:]))
        return replace(
            case,
            corpora=case.corpora | {writer.corpus},
            material=replace(material, **{role: (*getattr(material, role), *added)}),
            kinds=case.kinds | {writer.name: writer.kind},
        )

    def _kind(self, chance: Random, besides: Sequence[Writer] = ()) -> list[Writer]:
        kinds = [kind for kind in self._shares if not any(alike(kind, w.kind) for w in besides[:1])]
        return self._by_kind[chance.choices(kinds, [self._shares[kind] for kind in kinds])[0]]

    def _pools(self, situation: str, chance: Random) -> tuple[list[Writer], list[Writer]]:
        """Where the other candidates come from; and the first candidate and the outsiders."""
        pool = self._kind(chance)
        if situation == "colleagues":
            trade = chance.choice((pool, pool, self._by_kind["news"], self._by_kind["news"]))
            return trade, self._nearest(chance.choice(trade))
        if situation == "lone colleague":
            trade = self._by_kind[chance.choice(_UNLIKE_BACKGROUND)]
            return self._kind(chance, trade), self._nearest(chance.choice(trade))
        if situation == "lone kind":
            return pool, self._kind(chance, pool)
        if situation == "mixed kinds":
            kinds = [self._kind(chance) for _ in range(chance.choice((2, 3, 5)))]
            mixed = [one for own in kinds for one in chance.sample(own, min(len(own), 30))]
            return (mixed := list({one.name: one for one in mixed}.values())), mixed
        if situation == "shared group":
            sign = chance.choice([None] * 6 + traits.SIGNS)
            some = chance.sample(pool, min(len(pool), 150))
            some.sort(key=lambda w: traits.rate(sign, w.texts) if sign else _usual_length(w))
            return some[: len(some) * 3 // 5], some[-max(len(some) // 12, 5) :]
        while situation == "shared subject" and len({one.topic for one in pool}) < 3:
            pool = self._kind(chance)
        by_topic = defaultdict(list)
        for writer in pool:
            by_topic[writer.topic].append(writer)
        fewest = 5 if situation == "shared subject" else 15
        topics = [own for own in by_topic.values() if len(own) >= fewest] or [pool]
        on_topic = chance.choice(topics)
        if situation == "shared subject":
            return [one for one in pool if one.topic != on_topic[0].topic], on_topic
        return (on_topic, on_topic) if chance.random() < 0.4 else (pool, pool)

    def _nearest(self, writer: Writer) -> list[Writer]:
        """The few of the writer's kind whose words are most like theirs."""
        pool = self._by_kind[writer.kind]
        if writer.kind not in self._vocabulary:
            words = TfidfVectorizer(sublinear_tf=True, min_df=2, max_df=0.5)
            self._vocabulary[writer.kind] = words.fit_transform(" ".join(w.texts) for w in pool)
        vectors = self._vocabulary[writer.kind]
        likeness = vectors @ vectors[pool.index(writer)].toarray()[0]
        return [pool[number] for number in likeness.argsort()[::-1][:5]]

    def _with_trap(self, case: MockCase, chance: Random) -> MockCase:
        """The case with its texts changed as its trap demands."""
        material, first = case.material, case.trapped
        own = [one.text for one in material.known if one.author == first]

        def is_involved(note):
            return note.author == first or note.author not in case.kinds

        if case.situation == "shared trait":
            chosen = chance.sample(traits.SHARED, chance.choice((1, 1, 2)))

            def marked(text):
                for trait in chosen:
                    text = trait(text, chance)
                return text

            known = [
                replace(d, text=marked(d.text)) if d.author == first else d for d in material.known
            ]
            case = replace(case, material=replace(material, known=tuple(known)))
            return with_notes(case, lambda n: marked(n.text) if is_involved(n) else n.text)
        if case.situation == "imitation":
            others = [d.text for d in material.known if d.author != first]
            others = others or [d.text for d in material.questioned if d.author != first]
            imitate = traits.imitation(own, others[:200], chance)
            framing = {d.author for d in material.questioned if d.author != first}
            framing = {
                one for one in sorted(framing) if one not in case.kinds or chance.random() < 0.2
            }
            return with_notes(
                case, lambda n: imitate(n.text, chance) if n.author in framing else n.text
            )
        if case.situation == "pasted news":
            paper, *reporters = chance.sample(self._by_kind["news"], 5)
            pasted = [
                Document(0, "", text, first) for text in paper.texts[: chance.choice((3, 15))]
            ]
            notes = [note for note in material.questioned if note.author in case.kinds]
            for one in reporters:
                notes += _notes(one, list(one.texts), 2, chance)
            material = Material(material.known + tuple(pasted), _keyed(notes), material.reference)
            kinds = case.kinds | {first: "mixed"}
            return replace(case, material=material, corpora=case.corpora | {"news"}, kinds=kinds)
        if case.situation == "machine prose":
            # Whoever asked for it is its author, though it holds nothing of theirs.
            askers = chance.choices([d.author for d in material.questioned], k=16)
            notes = [
                Document(0, "", chance.choice(self._machine), a, None, MACHINE) for a in askers
            ]
            return replace(case, material=replace(material, questioned=_keyed(notes)), trapped=None)
        return (
            replace(case, trapped=None) if case.situation in ("ordinary", "mixed kinds") else case
        )


def shifted_cases(suites: Path) -> Iterator[MockCase]:
    """Writers who are known in one kind of writing or forum, and questioned in another."""
    chance = Random(0)
    for suite, situation, draws in (
        ("cross-genre", "another kind", 14),
        ("cross-topic", "another subject", 120),
    ):
        for whole in cases_in(suite_in(suites, suite)).values():
            authors = sorted({one.author for one in whole.known})
            for _ in range(draws):
                size = chance.choice((1, 2, 3, 5, 5, 5, 5, 8, 20, 60))
                inside = chance.sample(authors, min(size, len(authors)))
                asked = sorted({one.author for one in whole.questioned} - set(inside))
                asked = inside + chance.sample(asked, min(len(asked), max(3, len(inside))))
                words, known = chance.choice(_KNOWN_WORDS[1:]), []
                for author in inside:
                    texts = [one.text for one in whole.known if one.author == author]
                    known += _known(author, texts, words)
                notes = [
                    replace(one, text=cut(one.text, chance.choice(_NOTE_WORDS)), topic=None)
                    for one in whole.questioned
                    if one.author in asked
                ]
                if chance.random() < 0.3:
                    notes = [replace(one, account=one.author) for one in notes]
                material = Material(tuple(known), _keyed(notes))
                yield MockCase(
                    situation, frozenset([suite]), material, background=chance.random() > 0.1
                )


def alike(kind: str, other: str) -> bool:
    """Whether two kinds are too near to be told apart: blogs and long blogs, or any reviews."""
    return kind == other or any(word in kind and word in other for word in ("blog", "review"))


def _case(situation, candidates, outsiders, reference, chance, words=None, notes_each=None):
    much = candidates[0].kind in ("news", "long blogs") and chance.random() < 0.7
    amounts = _MUCH_KNOWN if much and len(candidates) < 20 else _KNOWN_WORDS
    equal = words or (chance.random() < 0.6 and chance.choice(amounts))
    accounts = words or chance.random() < 0.3
    each = chance.choice((3, 5, 8)) if accounts else max(1, 10 // len(candidates))
    each, known, notes = notes_each or min(each, 8), [], []
    for number, writer in enumerate([*candidates, *outsiders]):
        texts = list(writer.texts[:: chance.choice((1, -1))])
        inside = number < len(candidates)
        own = _notes(writer, texts, each if inside or accounts else 3, chance, inside)
        notes += [replace(note, account=writer.name if accounts else None) for note in own]
        if inside:
            ample = situation == "shared group" and not number and chance.random() < 0.5
            known += _known(
                writer.name,
                texts,
                25_000 if ample else equal or chance.choice(_KNOWN_WORDS + amounts),
            )
    others = [one for w in reference for one in _known(w.name, w.texts, 1_000)]
    return MockCase(
        situation,
        frozenset(one.corpus for one in (*candidates, *outsiders, *reference)),
        Material(tuple(known), _keyed(notes), tuple(others)),
        {one.name: one.kind for one in (*candidates, *reference)},
        None if situation == "ordinary" else candidates[0].name,
    )


def _notes(writer, texts, wanted, chance, sparing=False):
    """Takes them off the end of `texts`. With `sparing`, half of the words are left."""
    notes, spare = [], sum(len(text.split()) for text in texts) / (2 if sparing else 1)
    shortest = chance.choice((22, 55, 55))
    for place in reversed(range(len(texts))):
        words = len(texts[place].split())
        if len(notes) < wanted and shortest <= words <= spare:
            text = cut(texts.pop(place), chance.choice(_NOTE_WORDS))
            notes.append(Document(0, "", text, writer.name, None, writer.kind))
            spare -= words
    return notes


def _known(author, texts, words):
    known = []
    for text in texts:
        if words > 20:
            known.append(Document(0, "", cut(text, words), author))
            words -= len(known[-1].text.split())
    return known


def with_notes(case, change):
    notes = tuple(replace(note, text=change(note)) for note in case.material.questioned)
    return replace(case, material=replace(case.material, questioned=notes))


def _keyed(notes):
    return tuple(replace(note, key=key) for key, note in enumerate(notes))


def cut(text, words):
    return "".join(re.findall(r"\S+\s*", text)[:words])


def flattened(text):
    return " ".join(re.sub(r"[^\w\s]", "", text.lower()).split())


def _usual_length(writer):
    return sum(map(len, writer.texts)) / len(writer.texts)
