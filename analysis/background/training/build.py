"""Building a background model from the writers of a labelled corpus."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from scipy import sparse

from analysis.arrays import Floats, Keys
from analysis.background.frequencies import FEWEST_WRITERS, NOTHING_LISTED, Frequencies
from analysis.background.kinds import Kinds
from analysis.background.model import Background
from analysis.background.network import WEIGHED, Network
from analysis.background.style_map import StyleMap
from analysis.background.training import tallies
from analysis.background.training.kinds_fit import fit_kinds
from analysis.background.training.mock_cases import FEWEST_WORDS, mock_cases
from analysis.background.training.network_fit import NetworkTrainer
from analysis.background.training.population import Member, Population
from analysis.background.training.style_fit import Pieces, fit_style_map
from analysis.errors import PenmarkError
from analysis.features.counting import PIECE_WORDS, count, find, in_columns
from analysis.features.ngrams import SCORED, Scheme, no_longer_than
from analysis.features.tables import means, pack, rows_using, sums
from analysis.features.tf_idf import idf, tf_idf
from analysis.runtime.progress import Progress, silent, stage, with_progress
from analysis.runtime.threads import in_threads, single_threaded_blas
from analysis.text.language import main_language
from analysis.text.masking import commonest_words
from analysis.text.spans import without
from analysis.text.stock import stock_and_links
from analysis.text.tokens import count_words, tokenise

FEWEST_OF_A_KIND = 60
SET_APART = 6
"""One writer in so many is kept out of all but the networks, which learn on mock cases of them."""
_STYLE_NGRAMS = 50_000
_STYLE_STEPS, _NETWORK_STEPS = 1_500, 12_000
_COHORT_A_KIND = 400
_UNLISTED_KIND = 0.35  # the share of mock cases whose kind is taken out of the frequencies


def build(
    members: Sequence[Member],
    kinds: Sequence[str],
    machine_prose: Sequence[str] = (),
    effort: float = 1,
    progress: Progress = silent,
) -> Background:
    """Fit every part of a background on these writers, whose texts are folded.

    `kinds` names each `Member.kind`. `effort` scales the number of training steps.
    """
    apart = set_apart(members, kinds)
    members = list(map(_without_stock, members))
    rest = [one for number, one in enumerate(members) if number not in apart and one.texts]
    by_kind = [[one for one in rest if one.kind == kind] for kind in range(len(kinds))]
    scheme = Scheme(commonest_words([tokenise(_sample(own)) for own in by_kind]))
    language = main_language([one.texts[0] for own in by_kind for one in own[:200]])
    keys, tallied, pieces = _count(by_kind, scheme, stage(progress, 0, 0.15))
    frequencies = tallies.frequencies(keys, tallied)
    practice = _practice([members[n] for n in sorted(apart) if members[n].texts], scheme, keys)

    def networks() -> tuple[Network, Network]:
        # Real cases are often of a kind that the population lacks, so the network practises so.
        lacking = [
            tallies.frequencies(keys, others, 0.7 * FEWEST_WRITERS) if others else frequencies
            for others in (tallied[:kind] + tallied[kind + 1 :] for kind in range(len(kinds)))
        ]
        steps = round(_NETWORK_STEPS * effort)
        return _fit_networks(practice, frequencies, lacking, steps, stage(progress, 0.15, 1))

    def style() -> tuple[StyleMap, Kinds, Floats]:
        random = np.random.default_rng(0)
        style_map = fit_style_map(pieces, round(_STYLE_STEPS * effort), random, silent)
        seen = [text for number, text in enumerate(machine_prose) if number % SET_APART]
        machine = style_map.vectors(style_map.table(count(seen, scheme))) if seen else None
        kind_of = pieces.kinds[pieces.writer_of]
        told_apart = fit_kinds(kinds, pieces.vectors, kind_of, machine, random)
        return style_map, told_apart, _cohort(pieces, style_map, random)

    jobs: list[Callable[[], Any]] = [networks, style]
    with single_threaded_blas():
        fitted_networks, fitted_style = in_threads(lambda job: job(), jobs)
    return Background(
        language, len(rest), scheme.common, frequencies, *fitted_networks, *fitted_style
    )


def set_apart(members: Sequence[Member], kinds: Sequence[str]) -> set[int]:
    """The numbers of the members that the frequencies, style map, kinds and cohort never see."""
    apart: set[int] = set()
    for kind, name in enumerate(kinds):
        usable = [
            number
            for number, member in enumerate(members)
            if member.kind == kind
            and len(member.texts) > 2
            and sum(count_words(member.texts)) >= FEWEST_WORDS
        ]
        if len(usable) < FEWEST_OF_A_KIND:
            raise PenmarkError(
                f"The corpus {name!r} has {len(usable)} writers with three texts and "
                f"{FEWEST_WORDS} words or more. A background needs {FEWEST_OF_A_KIND} in each."
            )
        apart.update(usable[::SET_APART])
    return apart


def _count(
    by_kind: Sequence[Sequence[Member]], scheme: Scheme, progress: Progress
) -> tuple[Keys, list[Floats], Pieces]:
    """The shared n-grams, each kind's `tally`, and the style map's training pieces.

    Each kind is counted twice, to spare memory: once to find the shared n-grams, and once for them.
    """
    counted = []
    for members, step in with_progress(by_kind, stage(progress, 0, 0.5)):
        population = Population.of(members, scheme, step)
        counted.append((population.counts.keys, population.users(population.writer_of)))
    keys, users = tallies.shared_ngrams(counted)
    del counted
    users = users * no_longer_than(keys, SCORED)
    widest = np.argsort(-users, kind="stable")[: min(_STYLE_NGRAMS, np.count_nonzero(users))]
    style_keys = np.sort(keys[widest])

    tallied, tables, pieces_each = [], [], []
    for members, step in with_progress(by_kind, stage(progress, 0.5, 1)):
        population = Population.of(members, scheme, step).keeping(keys)
        tallied.append(tallies.tally(population))
        piece_of = pack(population.writer_of, population.counts.words, PIECE_WORDS)
        tables.append(sums(piece_of) @ in_columns(population.counts, style_keys).tocsr())
        firsts = np.unique(piece_of, return_index=True)[1]
        pieces_each.append(np.bincount(population.writer_of[firsts]))
    users = np.sum([rows_using(table) for table in tables], axis=0)
    rarity = idf(users, sum(one.shape[0] for one in tables))
    rarity = rarity.astype(np.float32)
    vectors = sparse.vstack([tf_idf(table, rarity) for table in tables], format="csr")
    kinds = np.repeat(np.arange(len(by_kind)), [len(members) for members in by_kind])
    writer_of = np.repeat(np.arange(len(kinds)), np.concatenate(pieces_each))
    return keys, tallied, Pieces(style_keys, rarity, vectors, writer_of, kinds)


def _practice(members: Sequence[Member], scheme: Scheme, listed: Keys) -> Population:
    """The networks' training writers, without unlisted n-grams that only one text has."""
    population = Population.of(members, replace(scheme, longest=WEIGHED), silent)
    keys = population.counts.keys
    recurring = population.users(population.counts.text_of) > 1
    return population.keeping(keys[recurring | (find(keys, listed) >= 0)])


def _fit_networks(
    practice: Population,
    frequencies: Frequencies,
    lacking: Sequence[Frequencies],
    steps: int,
    progress: Progress,
) -> tuple[Network, Network]:
    """One network that has the population's frequencies, and one that does without."""
    random = np.random.default_rng(1)
    informed, alone = NetworkTrainer(steps, random), NetworkTrainer(-(-steps // 3), random)
    for step, case in zip(range(steps), mock_cases(practice, random), strict=False):
        progress(step / steps, "Training the background")
        keys = practice.counts.keys[case.columns]
        listed = lacking[case.kind] if random.random() < _UNLISTED_KIND else frequencies
        mixed = listed.mixed_for(case.word_keys, case.word_uses)
        informed.practise(case, keys, mixed.rows(keys), mixed)
        if step % 3 == 0:
            alone.practise(case, keys, NOTHING_LISTED.rows(keys), NOTHING_LISTED)
    return informed.network, alone.network


def _cohort(pieces: Pieces, style_map: StyleMap, random: np.random.Generator) -> Floats:
    each = (np.flatnonzero(pieces.kinds == kind) for kind in np.unique(pieces.kinds))
    writers = np.concatenate([random.permutation(own)[:_COHORT_A_KIND] for own in each])
    return style_map.place(means(pieces.writer_of)[writers] @ pieces.vectors)


def _without_stock(member: Member) -> Member:
    texts = map(without, member.texts, stock_and_links(member.texts)[0])
    return replace(member, texts=tuple(filter(None, texts)))


def _sample(members: Sequence[Member]) -> list[str]:
    texts = [text for member in members for text in member.texts]
    return texts[:: 1 + sum(map(len, texts)) // 5_000_000]
