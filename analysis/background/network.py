"""What one n-gram of a note says about one candidate.

A small network sees only counts: the candidate's, the case's other writers' and the population's.
It never sees which n-gram it is, so what it learned carries over to other kinds of writing.
"""

from dataclasses import dataclass

import numpy as np

from analysis.arrays import Floats, Ints, Keys, Sparse
from analysis.background.frequencies import MEASURES, Frequencies
from analysis.features.ngrams import SORTS, TRAIT_BITS, sort_of, traits_of
from analysis.features.tables import presence, scale_rows, with_values

WEIGHED = (3, 2, 3, 2)
"""Each family's longest n-gram that is weighed. Longer ones only repeat what these say."""
MOST_OTHERS, MOST_OTHERS_WORDS = 500, 800_000
"""The most that the network has seen of a case's other writers."""
NGRAM_INPUTS = MEASURES + 1 + len(SORTS) + TRAIT_BITS
USAGE_INPUTS = 12
_PRIOR_WORDS = 3_000  # how much text the population's rate counts for beside the case's own
# Centre and spread of the measures, so that the network's inputs are of like size.
_CENTRE = np.array([-11, -3, 0, 0, 0, 0, 0, 0, 0.9, 1], np.float32)
_SPREAD = np.array([4, 3, 0.25, 1, 0.33, 0.33, 0.33, 0.4, 0.4, 0.4], np.float32)


@dataclass(frozen=True)
class Usage:
    """The counts that the network sees for pairs of an n-gram and a candidate.

    The arrays broadcast against each other. The first four are the candidate's: uses of the n-gram,
    documents that have it, and their words and documents in all. The next three are those of the
    case's other writers, and the last is the background's uses a word.
    """

    times: Floats
    documents: Floats
    in_words: Floats
    in_documents: Floats
    others_times: Floats
    others_users: Floats
    others_words: Floats
    population_rate: Floats

    def inputs(self) -> Floats:
        """The network's inputs, as `USAGE_INPUTS` × pairs."""
        rate = self.population_rate
        case_rate = (self.others_times + rate * _PRIOR_WORDS) / (self.others_words + _PRIOR_WORDS)
        inputs = np.broadcast_arrays(
            np.log(1 + self.times),
            self.times > 0,
            np.log(1 + self.documents),
            2 * self.documents / self.in_documents,
            np.log((self.times + 0.5) / (self.in_words * rate + 0.5)),
            np.log((self.times + 0.5) / (self.in_words * case_rate + 0.5)),
            np.log((self.others_times + 1) / (self.others_words * rate + 1)),
            np.log(1 + self.others_times) / 2,
            np.log(1 + self.others_users),
            np.log(case_rate / rate) / 2,
            np.log(self.in_words / 1000),
            np.log(1 + self.others_words / 1000) / 2,
        )
        return np.stack(inputs, dtype=np.float32).reshape(USAGE_INPUTS, -1)


def describe(keys: Keys, rows: Ints, frequencies: Frequencies) -> tuple[Floats, Floats]:
    """The network's inputs (n-grams × `NGRAM_INPUTS`), and each n-gram's background rate."""
    measures = frequencies.measures(rows)
    columns = [
        (measures - _CENTRE) / _SPREAD,
        (rows >= 0)[:, None],
        np.eye(len(SORTS), dtype=np.float32)[sort_of(keys)],
        (traits_of(keys)[:, None] >> np.arange(TRAIT_BITS, dtype=np.uint8)) & 1,
    ]
    return np.concatenate(columns, axis=1, dtype=np.float32), np.exp(measures[:, 0])


def note_terms(table: Sparse, words: Ints) -> tuple[Sparse, Sparse]:
    """The two tables, pieces × n-grams, that the network's two outputs are multiplied by.

    The first says that the piece has the n-gram, and the second is the log of its count. Both are
    scaled down a little for longer pieces.
    """
    scale = 0.05 * (np.maximum(words, 10) / 100) ** -0.25
    repeats = scale_rows(with_values(table, np.log(table.data)), scale).copy()
    repeats.eliminate_zeros()
    return scale_rows(presence(table), scale), repeats


@dataclass(frozen=True)
class Network:
    """The weights of a small perceptron with ReLU layers.

    One layer encodes the n-gram's background statistics. That is added to a projection of `Usage`,
    and passes through one more hidden layer to two outputs.
    """

    ngram_in: Floats
    ngram_bias: Floats
    ngram_out: Floats
    usage_in: Floats
    joint_bias: Floats
    hidden: Floats
    hidden_bias: Floats
    out: Floats

    def ngram_layer(self, inputs: Floats) -> Floats:
        return np.maximum(inputs @ self.ngram_in + self.ngram_bias, 0)

    def encode(self, inputs: Floats) -> Floats:
        """N-grams × width: the part of the work that is the same for every candidate."""
        return self.ngram_layer(inputs) @ self.ngram_out + self.joint_bias

    def layers(self, encoded: Floats, usage: Floats) -> tuple[Floats, Floats]:
        """The two hidden layers' values, each pairs × its width."""
        joint = usage.T @ self.usage_in
        joint.reshape(-1, *encoded.shape)[...] += encoded
        np.maximum(joint, 0, out=joint)
        hidden = joint @ self.hidden
        hidden += self.hidden_bias
        return joint, np.maximum(hidden, 0, out=hidden)

    def weights(self, encoded: Floats, usage: Usage) -> Floats:
        """Pairs × 2: the weights of the two `note_terms`."""
        return self.layers(encoded, usage.inputs())[1] @ self.out
