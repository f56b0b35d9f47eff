"""LambdaG: how much better the candidate's grammar predicts the text than others' does.

Nini, Halvani, Graner, Titze, Gherardi and Ishihara, "Grammar as a Behavioral Biometric" (Humanities
and Social Sciences Communications, 2026).
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from analysis.arrays import Bools, Floats, Ints
from analysis.corpus.writings import Corpus
from analysis.features.syntax import require_tagger, tag
from analysis.features.tally import Features, Tally, in_batches
from analysis.methods.dictionary import Dictionaries, dictionary
from analysis.methods.kneser_ney import END, Sentences, feature_keys
from analysis.methods.limits import require_others, require_size
from analysis.runtime.draws import uniform
from analysis.runtime.progress import Progress, stage
from analysis.text.tokens import scramble

_MANY_CANDIDATES = 20  # from here on they share reference models, of which each is a small part
_SIZE_STEP = 1.6  # between the sizes of shared reference models


@dataclass(frozen=True)
class LambdaG:
    """The settings: the order and discount of the models, and the number of reference models."""

    order: int = 10
    discount: float = 0.75
    references: int = 30

    name: ClassVar[str] = "lambdag"

    @property
    def description(self) -> str:
        return (
            "LambdaG (Nini and others, 2026) replaces content words by their parts of speech, and"
            " scores how much better a model of the candidate's grammar predicts the text than"
            f" {self.references} models of other writers' sentences do.\n\nThe models are"
            f" Kneser-Ney models of order {self.order}. Each reference model has as many sentences"
            " as the candidate's, drawn from the case's writers in the same way in every run."
        )

    def study(self, corpus: Corpus, progress: Progress) -> "GrammarStudy":
        require_others(self.name, corpus)
        require_size(self.name, corpus, words=2_000_000, writers=2_000)
        require_tagger(self.name, corpus.language)
        return GrammarStudy(self, corpus, progress)

    def masked(self, texts: Sequence[str]) -> Features:
        """The tokens with content words masked, and `END` after each sentence."""
        tagged = tag(texts)
        content = (tagged.classes >= ord("A")) & (tagged.classes <= ord("Z")) & ~tagged.is_stop_word
        keys = scramble(np.where(content, tagged.classes, tagged.typed).astype(np.uint64))
        stops = tagged.classes == ord(".")
        ends_text = np.diff(tagged.text_of, append=-1) != 0
        times = 1 + (stops & ~np.roll(stops, -1) | ends_text)
        found = Features(keys, tagged.text_of, tagged.starts, tagged.ends)
        found = found.where(np.repeat(np.arange(len(keys)), times))
        found.keys[np.cumsum(times)[times > 1] - 1] = END
        return found

    def features(self, texts: Sequence[str]) -> Features:
        """Each token's n-grams and contexts, all placed at that token."""
        tokens = self.masked(texts)
        keys = feature_keys(tokens.keys, self.order)
        places = (np.tile(row, len(keys)) for row in (tokens.text_of, tokens.starts, tokens.ends))
        return Features(np.concatenate(keys), *places)


class GrammarStudy:
    """A corpus as masked sentences, from which any writer's grammar model can be fitted."""

    def __init__(self, settings: LambdaG, corpus: Corpus, progress: Progress) -> None:
        self._settings, self._corpus = settings, corpus
        tokens, sentences = [], []
        for batch in in_batches(corpus.texts, stage(progress, 0, 0.9), "Tagging parts of speech"):
            masked = settings.masked(batch)
            tokens.append(masked.keys)
            sentences.append(np.bincount(masked.text_of[masked.keys == END], minlength=len(batch)))
        self._text_of = np.repeat(np.arange(len(corpus.texts)), np.concatenate(sentences))
        self._writer_of = corpus.writer_of[self._text_of]
        self._sentences = Sentences(np.concatenate(tokens), settings.order)

    def fit(self, kept: Bools, progress: Progress) -> Dictionaries:
        usable = np.flatnonzero(kept[self._text_of])
        writers = self._writer_of[usable]
        own = [usable[writers == writer] for writer in self._corpus.candidates_in(kept)]
        shares: Floats  # of each reference model, in each candidate's score
        if len(own) < _MANY_CANDIDATES:
            # If a trial has taken the only other writer out, the two sides cancel.
            pools = [
                np.setdiff1d(usable, ours) if len(ours) < len(usable) else ours for ours in own
            ]
            # Where the others wrote less than the candidate, the candidate is cut to match.
            sizes = np.minimum([*map(len, own)], [*map(len, pools)])
            references, shares = list(zip(pools, sizes, strict=True)), np.eye(len(own))
        else:
            sizes = np.array([min(len(ours), len(usable) - len(ours)) for ours in own])
            shared_sizes, shares = _reference_sizes(sizes)
            references = [(usable, size) for size in shared_sizes]
        planned = [*zip(own, sizes, strict=True), *references]
        models = []
        for done, (pool, size) in enumerate(planned):
            progress(done / len(planned), "Modelling grammars")
            models.append(self._model(pool, int(size)))
        return Dictionaries.of(
            self._settings.features, models, np.vstack([np.eye(len(own)), -shares])
        )

    def _model(self, pool: Ints, size: int) -> Tally:
        """The mean model of samples of `size` sentences, with every writer equally likely."""
        samples = [pool]
        if size < len(pool):
            writers = self._writer_of[pool]
            sentences = np.bincount(writers)[writers]
            # Weighted sampling: the least of exponential draws, scaled by each writer's size.
            draws = (
                -np.log(uniform(len(pool), n)) * sentences for n in range(self._settings.references)
            )
            samples = [pool[np.argpartition(draw, size)[:size]] for draw in draws]
        return dictionary(*self._sentences.mean_model(samples, self._settings.discount))


def _reference_sizes(sizes: Ints) -> tuple[Ints, Floats]:
    """A few sizes of reference model that span the candidates' sizes.

    With them come the weights, as reference sizes × candidates, that interpolate each candidate's
    size.
    """
    steps = np.ceil(np.log(sizes.max() / sizes.min()) / np.log(_SIZE_STEP))
    shared_sizes = np.unique(
        np.geomspace(sizes.min(), sizes.max(), int(steps) + 1).round().astype(int)
    )
    shares = [
        np.interp(np.log(sizes), np.log(shared_sizes), one) for one in np.eye(len(shared_sizes))
    ]
    return shared_sizes, np.array(shares)
