"""Both miners against brute force."""

from collections import defaultdict
from itertools import combinations, pairwise

from hypothesis import given, settings
from hypothesis import strategies as st
from prefixspan import PrefixSpan

from analysis.evidence.mining.gap_bide import closed_patterns
from analysis.evidence.mining.recurring import merged
from analysis.evidence.mining.sequences import Pattern, Sequences
from analysis.evidence.mining.tks import top_patterns

databases = st.lists(st.lists(st.integers(0, 3), min_size=1, max_size=7), max_size=7)
gaps, supports, groups = st.integers(0, 2), st.integers(1, 3), st.integers(1, 2)
LENGTHS = range(2, 5)


def laid_out(database, gap, min_support, min_groups):
    rows = [row for row, sequence in enumerate(database) for _ in sequence]
    items = [item for sequence in database for item in sequence]
    return Sequences(items, rows, [row % 2 for row in rows], gap, min_support, min_groups)


def brute_force(database, gap, min_support, min_groups):
    holders = defaultdict(set)
    for row, sequence in enumerate(database):
        for length in range(1, len(sequence) + 1):
            for places in combinations(range(len(sequence)), length):
                if all(b - a - 1 <= gap for a, b in pairwise(places)):
                    holders[tuple(sequence[place] for place in places)].add(row)
    return {
        items: len(rows)
        for items, rows in holders.items()
        if len(rows) >= min_support and len({row % 2 for row in rows}) >= min_groups
    }


@settings(deadline=None, max_examples=200)
@given(databases, gaps, supports, groups, st.integers(1, 30))
def test_tks_finds_the_first_k(database, gap, min_support, min_groups, k):
    frequent = brute_force(database, gap, min_support, min_groups)
    ranked = sorted(
        (-n, len(items), items) for items, n in frequent.items() if len(items) in LENGTHS
    )
    found = top_patterns(laid_out(database, gap, min_support, min_groups), k, LENGTHS)
    assert [(-one.support, len(one.items), one.items) for one in found] == ranked[:k]


@settings(deadline=None, max_examples=200)
@given(databases, gaps, supports, groups)
def test_gap_bide_finds_the_closed_patterns(database, gap, min_support, min_groups):
    frequent = brute_force(database, gap, min_support, min_groups)
    absorbed = {
        items[start:end]
        for items, support in frequent.items()
        for start, end in combinations(range(len(items) + 1), 2)
        if end - start < len(items) and frequent[items[start:end]] == support
    }
    closed = {p: n for p, n in frequent.items() if p not in absorbed and len(p) in LENGTHS}
    found = closed_patterns(laid_out(database, gap, min_support, min_groups), LENGTHS)
    assert sorted((one.items, one.support) for one in found) == sorted(closed.items())


def test_with_no_limit_on_gaps_tks_agrees_with_prefixspan():
    database = [[0, 1, 2, 3, 4], [1, 1, 1, 3, 4], [2, 1, 2, 2, 0], [1, 1, 1, 2, 2]]
    found = top_patterns(laid_out(database, 9, 2, 1), 1000, range(1, 6))
    expected = {(support, tuple(items)) for support, items in PrefixSpan(database).frequent(2)}
    assert {(one.support, one.items) for one in found} == expected


def test_a_phrase_is_merged_only_into_one_that_accounts_for_it():
    supports = {(1, 2): 9, (2, 3): 5, (1, 2, 3): 4, (1, 3): 4, (3, 4): 4}
    patterns = [Pattern(items, support, []) for items, support in supports.items()]
    assert merged(patterns) == {0: [], 1: [], 2: [], 3: [], 4: []}
    assert merged(patterns, 0.8) == {0: [], 2: [1], 3: [], 4: []}
    assert merged(patterns, gaps=True) == {0: [], 1: [], 2: [3], 4: []}
