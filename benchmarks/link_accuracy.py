"""Measure linking and the search for strays on a suite's cases.

    python benchmarks/link_accuracy.py texts|accounts|strays SUITE.jsonl.xz... [--cases N]

texts     link each case's questioned texts, one by one
accounts  split each of the first 50 accounts in two, and link the halves
strays    give each candidate one known writing of the next one's, or an outsider's note
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
from sklearn.metrics import roc_auc_score
from suite_files import cases_in

from analysis.calibration.metrics import cllr
from analysis.corpus.material import Document, Material
from analysis.searches.linking import link
from analysis.searches.strays import strays

_ACCOUNTS = 50
Trial = tuple[bool, str, float]  # whether it is so, the finding, and the log10 ratio


def _links(questioned: list[Document]) -> Iterator[Trial]:
    writer_of = {one.key: one.author for one in questioned}
    found = link(Material((), tuple(replace(one, author=None) for one in questioned)), keep=10**6)
    writers = [writer_of[source.keys[0]] for source in found.sources]
    for pair in found.pairs:
        same = writers[pair.first] == writers[pair.second]
        yield same, pair.finding, pair.log10_lr or 0.0


def texts(case: Material) -> Iterator[Trial]:
    return _links([replace(one, account=None) for one in case.questioned])


def accounts(case: Material) -> Iterator[Trial]:
    held = defaultdict(list)
    for one in case.questioned:
        held[one.account].append(one)
    return _links(
        [
            replace(one, account=f"{account}/{2 * n < len(held[account])}")
            for account in sorted(held)[:_ACCOUNTS]
            for n, one in enumerate(held[account])
        ]
    )


def planted(case: Material) -> Iterator[Trial]:
    names = sorted({one.author for one in case.known})
    outsiders = [one for one in case.questioned if one.author not in names]
    moved = {}
    for n, name in enumerate(names):
        theirs = [one for one in case.known if one.author == names[n - 1]]
        one = outsiders[n] if n % 2 else sorted(theirs, key=lambda t: len(t.text))[len(theirs) // 2]
        moved[one.key] = replace(one, author=name)
    known = (*(one for one in case.known if one.key not in moved), *moved.values())
    for checked in strays(Material(known)).writings:
        yield checked.key in moved, "stray" if checked.stray else "not stray", -checked.log10_lr


def main() -> None:
    tasks = {"texts": texts, "accounts": accounts, "strays": planted}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=tasks)
    parser.add_argument("suites", type=Path, nargs="+")
    parser.add_argument("--cases", type=int, help="only the first N of each suite")
    arguments = parser.parse_args()
    cases = (
        case
        for suite in arguments.suites
        for case in [*cases_in(suite).values()][: arguments.cases]
    )
    trials = [trial for case in cases for trial in tasks[arguments.task](case)]
    true, found, ratios = map(np.array, zip(*trials, strict=True))
    print(f"{true.sum()} true and {(~true).sum()} false")
    for finding in np.unique(found):
        given = found == finding
        print(f"{finding}: {given[true].sum()} true and {given[~true].sum()} false")
    print(f"auc {roc_auc_score(true, ratios):.3f}, cllr {cllr(ratios, true):.3f}")


if __name__ == "__main__":
    main()
