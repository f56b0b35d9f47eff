"""Material for tests: the sample case's model-written fiction, and invented writers."""

import random

import numpy as np

import resources
from analysis.calibration.ratios import STRANGER, Mismatch, Ratios
from analysis.corpus.material import Document, Material
from analysis.decision.rule import LEAST_AGAINST


def documents(pairs, account=None):
    return tuple(
        Document(key, f"d{key}", text, author, account) for key, (author, text) in enumerate(pairs)
    )


def notes(*texts, account=None):
    return documents([(None, text) for text in texts], account)


def sample():
    def read(pattern):
        paths = sorted((resources.FOLDER / "sample").glob(pattern))
        return [(path.parent.name, path.read_text("utf-8")) for path in paths]

    questioned = [text for _, text in read("questioned/*.txt")]
    return Material(documents(read("known/*/*.txt")), notes(*questioned))


SPANISH = """que de no la el es en lo un por me una te los se con para mi está si bien pero yo eso
las sí su tu aquí del al como le más esto ya todo esta vamos muy hay ahora algo estoy tengo nada
cuando ha este sé estás así puedo cómo quiero sólo soy tiene gracias bueno fue ser hacer son todos
era eres vez tienes creo ella ese voy puede sabes hola sus porque quién nunca dónde quieres casa
favor esa dos tan señor tiempo verdad estaba mejor están hombre usted mucho hace entonces siento
tenemos puedes ahí vida ver alguien hasta sin solo años sobre decir uno siempre cosas también antes
noche nadie otra parece nosotros poco padre trabajo gente mira vas sea donde mismo hecho ellos"""


def invented(writer, words, text=0, vocabulary=SPANISH):
    """Word salad by a writer who has favourite words and marks."""
    habits, chance = random.Random(writer), random.Random(f"{writer}/{text}")
    vocabulary = vocabulary.split()
    liking = [habits.lognormvariate(0, 1) / (rank + 5) for rank in range(len(vocabulary))]
    marks, fondness = [".", ",", "!", "...", " -", ";"], [habits.random() ** 2 for _ in range(6)]
    return " ".join(
        word + (chance.choices(marks, fondness)[0] if place % 8 == 7 else "")
        for place, word in enumerate(chance.choices(vocabulary, liking, k=words))
    )


def invented_writings(writers, texts=8, words=120):
    return documents([(w, invented(w, words, text)) for w in writers for text in range(texts)])


def ratios_of(log10, against=None, other_kind=(), isolated=(), machine=False, on_subject=()):
    """One text's ratios. Against each sort of writer they are the same, unless `against` says."""
    scores, candidates = np.array([log10], float), np.arange(len(log10))
    each = dict.fromkeys((STRANGER, *LEAST_AGAINST), scores)
    each |= {name: np.full_like(scores, value) for name, value in (against or {}).items()}
    flags = np.isin(candidates, isolated), np.isin(candidates, other_kind)[None]
    return Ratios(
        scores,
        each,
        Mismatch(*flags, np.array([machine]), np.isin(candidates, on_subject)[None]),
        np.ones((1, 1)),
    )
