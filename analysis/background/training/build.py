"""Building a background model from the writers of a labelled corpus."""

from collections.abc import Sequence

import numpy as np

from analysis.background.frequencies import FEWEST_WRITERS, NOTHING_LISTED, Frequencies
from analysis.background.model import Background
from analysis.background.network import Network
from analysis.background.training import tallies
from analysis.background.training.mock_cases import FEWEST_WORDS, mock_cases
from analysis.background.training.network_fit import NetworkTrainer
from analysis.background.training.population import Member, Population
from analysis.background.training.style_fit import fit_style_map
from analysis.errors import PenmarkError
from analysis.features.ngrams import Scheme
from analysis.runtime.progress import Progress, silent, stage
from analysis.text.language import main_language
from analysis.text.masking import commonest_words
from analysis.text.tokens import count_words, tokenise

FEWEST_OF_A_KIND = 60
_SET_APART = 6  # one writer in so many is kept out of the frequencies, for the network to learn on


def build(members: Sequence[Member], effort: float = 1, progress: Progress = silent) -> Background:
    """`effort` scales the number of training steps."""
    kinds = sorted({member.kind for member in members})
    apart = _set_apart(members, kinds)
    samples = [[member.texts[0] for member in members if member.kind == kind] for kind in kinds]
    scheme = Scheme(commonest_words([tokenise(_sample(members, kind)) for kind in kinds]))
    language = main_language([text for texts in samples for text in texts[:200]])

    rest = [member for number, member in enumerate(members) if number not in apart]
    population = tallies.shared_only(Population.of(rest, scheme, stage(progress, 0, 0.1)))
    keys = population.counts.keys
    tallied = {kind: tallies.tally(population, population.kinds == kind) for kind in kinds}
    whole = np.sum(list(tallied.values()), axis=0)
    frequencies = tallies.frequencies(keys, whole)
    # Real cases are often of a kind that the population lacks, so the network also practises so.
    strangers = {
        kind: tallies.frequencies(keys, whole - tallied[kind], 0.7 * FEWEST_WRITERS)
        if len(kinds) > 1
        else frequencies
        for kind in kinds
    }
    random = np.random.default_rng(0)
    style_map = fit_style_map(population, round(700 * effort), random, stage(progress, 0.1, 0.4))
    practice = Population.of([members[number] for number in sorted(apart)], scheme, silent)
    networks = fit_networks(
        practice, frequencies, strangers, round(5_000 * effort), stage(progress, 0.4, 1)
    )
    return Background(language, len(rest), scheme.common, frequencies, *networks, style_map)


def fit_networks(
    practice: Population,
    frequencies: Frequencies,
    strangers: dict[int, Frequencies],
    steps: int,
    progress: Progress,
) -> tuple[Network, Network]:
    """One network that has the population's frequencies, and one that does without."""
    random = np.random.default_rng(1)
    informed, alone = NetworkTrainer(steps, random), NetworkTrainer(steps, random)
    for step, case in zip(range(steps), mock_cases(practice, random), strict=False):
        progress(step / steps, "Training the network")
        keys = practice.counts.keys[case.columns]
        listed = strangers[case.kind] if random.random() < 0.4 else frequencies
        informed.practise(case, keys, listed.rows(keys), listed)
        alone.practise(case, keys, NOTHING_LISTED.rows(keys), NOTHING_LISTED)
    return informed.network, alone.network


def _sample(members: Sequence[Member], kind: int) -> list[str]:
    texts = [text for member in members if member.kind == kind for text in member.texts]
    return texts[:: 1 + sum(map(len, texts)) // 5_000_000]


def _set_apart(members: Sequence[Member], kinds: Sequence[int]) -> set[int]:
    apart: set[int] = set()
    for kind in kinds:
        usable = [
            number
            for number, member in enumerate(members)
            if member.kind == kind
            and len(member.texts) > 2
            and sum(count_words(member.texts)) >= FEWEST_WORDS
        ]
        if len(usable) < FEWEST_OF_A_KIND:
            raise PenmarkError(
                f"Corpus {kind + 1} has {len(usable)} writers with three texts and {FEWEST_WORDS} "
                f"words or more. A background needs {FEWEST_OF_A_KIND} in each corpus."
            )
        apart.update(usable[::_SET_APART])
    return apart
