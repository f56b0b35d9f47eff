"""Which questioned texts or accounts share a writer, with no suspect at all.

Each stands in turn as a candidate for the others, so its ratios are those of an ordinary analysis.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations, count
from math import comb, log10
from typing import Literal

import numpy as np
from scipy.sparse.csgraph import connected_components

from analysis.arrays import Bools, Floats
from analysis.corpus.limits import FEWEST_KNOWN_WORDS
from analysis.corpus.material import Document, Material
from analysis.corpus.questioned import FEWEST_WORDS
from analysis.corpus.writings import by_writer
from analysis.decision.rule import threshold_for
from analysis.decision.verbal import ratio
from analysis.errors import PenmarkError
from analysis.pipeline.answers import answers
from analysis.pipeline.attribution import Attributor
from analysis.runtime.progress import Progress, silent, stage
from analysis.text.quoting import without_quotations

MOST_SOURCES = 1_000
_MASKED_BELOW = log10(20)  # the masked ratio may be so far under the threshold
_MASKED_RANGE = log10(2), 2.0  # masked ratios come bounded, so no more can be asked of them
_LEAST_LEAD = 1.0
_APART = -1.0


@dataclass(frozen=True, slots=True)
class Source:
    """One thing to be linked: an account, or a text that is in no account."""

    id: str
    keys: tuple[int, ...]
    words: int


@dataclass(frozen=True, slots=True)
class Pair:
    """The finding on whether two sources have one writer."""

    first: int  # places in `Linking.sources`
    second: int
    finding: Literal["linked", "lead", "apart", "inconclusive"]
    score: float | None  # the log10 ratio before it is bounded; None if neither could be fitted
    log10_lr: float | None  # for one writer against two
    masked_log10_lr: float | None
    reason: str | None  # why no ratio is given


@dataclass(frozen=True, slots=True)
class Group:
    """Sources that links join, directly or through each other."""

    members: tuple[int, ...]
    conflicting: bool  # two of them were also found to be apart


@dataclass(frozen=True, slots=True)
class Linking:
    """The result of a search for shared writers among all the sources."""

    sources: tuple[Source, ...]
    searched: int  # pairs
    threshold: float
    rule: str
    pairs: tuple[Pair, ...]  # strongest first: all links and leads, and some of the others
    groups: tuple[Group, ...]


def link(material: Material, keep: int = 1_000, progress: Progress = silent) -> Linking:
    """Compare the questioned texts and accounts with each other.

    The known writings are not used. Reference writings stand for "someone else".
    """
    sources, held = _sources(material.questioned)
    values, reasons = _compare(sources, held, material.reference, progress)
    scores, ratios, masked = values.round(3)
    searched = comb(len(sources), 2)
    threshold = threshold_for(searched)
    masked_threshold = float(np.clip(threshold - _MASKED_BELOW, *_MASKED_RANGE))
    linked = (scores >= threshold) & (masked >= masked_threshold)
    # If each source had one partner among the rest, this ratio would bring the odds to even.
    lead_threshold = max(_LEAST_LEAD, log10(len(sources) - 1))
    leads, apart = (scores >= lead_threshold) & (masked > 0), ratios <= _APART
    findings = np.select([linked, leads, apart], ["linked", "lead", "apart"], "inconclusive")
    firsts, seconds = np.triu_indices(len(sources), 1)
    order = np.argsort(-scores[firsts, seconds], kind="stable")
    order = order[(np.arange(len(order)) < keep) | (linked | leads)[firsts, seconds][order]]
    pairs = []
    for a, b in zip(firsts[order].tolist(), seconds[order].tolist(), strict=True):
        score, given, hidden = (
            None if np.isnan(v[a, b]) else float(v[a, b]) for v in (scores, ratios, masked)
        )
        why = _why_no_ratio(sources[a], sources[b], reasons.get((a, b))) if given is None else None
        pairs.append(Pair(a, b, findings[a, b].item(), score, given, hidden, why))
    rule = (
        f"With {searched:,} pair{'s' * (searched > 1)} searched, a link takes a ratio of"
        f" {ratio(threshold)} before it is bounded, and of {ratio(masked_threshold)} with content"
        f" words masked. A ratio of {ratio(lead_threshold)}, above 1 when masked, is only a lead:"
        f" chance gives some of those. A pair is apart at {ratio(_APART)} or less."
    )
    return Linking(sources, searched, threshold, rule, tuple(pairs), _groups(linked, apart))


def lineups(sources: int) -> Bools:
    """Rounds × sources: which sources are the candidates in each round.

    For any two sources, each is a candidate in some round in which the other is questioned. Each
    source takes a different half of the rounds, so 200 sources need only 10.
    """
    rounds = next(n for n in count(2) if comb(n, (n + 1) // 2) >= sources)
    choices = list(combinations(range(rounds), (rounds + 1) // 2))
    table = np.zeros((rounds, sources), bool)
    for source in range(sources):
        table[list(choices[source * len(choices) // sources]), source] = True
    return table


def _sources(questioned: Sequence[Document]) -> tuple[tuple[Source, ...], list[list[Document]]]:
    """The sources, in an order that their content fixes, and each one's documents."""
    grouped: dict[str | int, list[Document]] = defaultdict(list)
    for document in sorted(questioned, key=lambda document: (document.folded, document.id)):
        grouped[document.key if document.account is None else document.account].append(document)
    if not 2 <= len(grouped) <= MOST_SOURCES:
        raise PenmarkError(
            f"Linking takes from 2 to {MOST_SOURCES:,} questioned texts or accounts, and the case"
            f" has {len(grouped):,}. Add or withdraw some, or change how they are grouped."
        )
    # A source is also a candidate for the others, and would match whoever it quotes.
    held = [
        [
            replace(one, author=f"source {n}", text=without_quotations(one.text), cuts=())
            for one in group
        ]
        for n, group in enumerate(grouped.values())
    ]
    words = {
        writer.name: sum(writer.words) for writer in by_writer(d for group in held for d in group)
    }
    return tuple(
        Source(
            group[0].account or group[0].id,
            tuple(sorted(one.key for one in group)),
            words[f"source {n}"],
        )
        for n, group in enumerate(held)
    ), held


def _compare(
    sources: Sequence[Source],
    held: list[list[Document]],
    reference: tuple[Document, ...],
    progress: Progress,
) -> tuple[Floats, dict[tuple[int, int], str]]:
    """Scores, ratios and masked ratios (3 × sources × sources), and why any ratio is missing.

    Each is the mean of the two ways round.
    """
    words = np.array([source.words for source in sources])
    totals, times = np.zeros((2, 3, len(sources), len(sources)))
    reasons: dict[tuple[int, int], str] = {}
    rounds = lineups(len(sources))
    for done, standing in enumerate(rounds):
        known = np.flatnonzero(standing & (words >= FEWEST_KNOWN_WORDS))
        asked = np.flatnonzero(~standing & (words > 0))
        if not len(known) or not len(asked):
            continue
        attributor = Attributor(
            Material(tuple(one for n in known for one in held[n]), (), reference)
        )
        step = stage(progress, done / len(rounds), (done + 1) / len(rounds))
        given = answers(attributor, [held[n] for n in asked], [f"source {n}" for n in known], step)
        values = np.stack([given.scores, given.log10_lr, given.masked_log10_lr])
        totals[:, asked[:, None], known] += np.nan_to_num(values)
        times[:, asked[:, None], known] += ~np.isnan(values)
        for row in np.flatnonzero(np.isnan(given.log10_lr).all(axis=1)):
            for other in known.tolist():
                reasons[min(asked[row], other), max(asked[row], other)] = given.reasons[row]
    one_way, ways = totals / np.maximum(times, 1), (times > 0).astype(int)
    ways = ways + ways.swapaxes(1, 2)
    return np.where(ways, (one_way + one_way.swapaxes(1, 2)) / np.maximum(ways, 1), np.nan), reasons


def _why_no_ratio(first: Source, second: Source, given: str | None) -> str:
    shorter, longer = sorted((first.words, second.words))
    if shorter < FEWEST_WORDS or longer < FEWEST_KNOWN_WORDS:
        return (
            f"A ratio takes {FEWEST_KNOWN_WORDS} words on one side and {FEWEST_WORDS} on the other."
        )
    return given or "One of them is in another language than the rest."


def _groups(linked: Bools, apart: Bools) -> tuple[Group, ...]:
    _, group_of = connected_components(linked, directed=False)
    members = (
        np.flatnonzero(group_of == group) for group in np.flatnonzero(np.bincount(group_of) > 1)
    )
    return tuple(Group(tuple(m.tolist()), bool(apart[np.ix_(m, m)].any())) for m in members)
