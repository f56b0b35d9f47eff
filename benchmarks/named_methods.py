"""How often each method ranks the writer first, from its raw scores: no trials, no calibration.

python benchmarks/named_methods.py SUITE.jsonl.xz... --methods delta patterns:gap-bide,top
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from suite_files import cases_in

from analysis.corpus.candidates import roster_of
from analysis.corpus.material import Material
from analysis.corpus.questioned import Screen
from analysis.errors import PenmarkError
from analysis.evaluation.metrics import ranks, vote
from analysis.methods.registry import NAMES, method_named
from analysis.runtime.progress import silent


def outcomes(case: Material, method: str) -> Iterator[tuple[str, bool]]:
    """For the texts and accounts whose writer is a candidate."""
    roster = roster_of(case)
    corpus, names = roster.corpus, [writer.name for writer in roster.compared]
    asked = [document for document in case.questioned if document.author in names]
    scorer = (
        method_named(method).study(corpus, silent).fit(np.ones(len(corpus.texts), bool), silent)
    )
    posts = [one.posts[0] for one in Screen(roster).asked([[document] for document in asked])]
    scores = scorer.score([post.scored for post in posts], silent)[:, :, 0]
    writers = np.array([names.index(document.author) for document in asked])
    for rank in ranks(scores, writers):
        yield "top1", rank == 1
        if len(names) > 200:
            yield "top50", rank <= 50
    accounts = np.array([document.account or "" for document in asked])
    for account in set(accounts) - {""}:
        yield (
            "account by votes",
            vote(scores[accounts == account]) == writers[accounts == account][0],
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", type=Path, nargs="+")
    parser.add_argument("--methods", nargs="+", default=NAMES[1:])
    arguments = parser.parse_args()
    for suite in arguments.suites:
        cases = [*cases_in(suite).values()]
        for method in arguments.methods:
            started, hits = time.process_time(), defaultdict(list)
            try:
                for name, hit in (found for case in cases for found in outcomes(case, method)):
                    hits[name].append(hit)
                said = "  ".join(f"{name} {np.mean(found):.3f}" for name, found in hits.items())
            except PenmarkError as error:
                said = str(error)
            seconds = time.process_time() - started
            print(f"{suite.name:26}{method:32}{said}  ({seconds:.0f} s)", flush=True)


if __name__ == "__main__":
    main()
