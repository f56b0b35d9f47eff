"""A few suspects with much known text, as from mailboxes: small cases drawn from a large suite.

python benchmarks/few_suspects.py SUITE.jsonl.xz [--suspects 2 5 15] [--cases 12]
"""

import argparse
import random
from collections import defaultdict
from pathlib import Path

import numpy as np
from suite_files import cases_in

from analysis.corpus.material import Material
from analysis.pipeline.attribution import attribute
from analysis.text.folding import AS_TYPED, fold, view_of

OUTSIDERS, TEXTS_EACH = 35, 5


def outcomes(whole, suspects, chance):
    by_writer = defaultdict(list)
    for text in whole.questioned:
        if view_of(fold(text.text)) == AS_TYPED:  # any other would take a fit of its own
            by_writer[text.author].append(text)
    writers = chance.sample(sorted(by_writer), suspects + OUTSIDERS)
    inside = set(writers[:suspects])
    asked = [
        text
        for writer in writers
        for text in chance.sample(by_writer[writer], min(TEXTS_EACH, len(by_writer[writer])))
    ]
    known = tuple(text for text in whole.known if text.author in inside)
    analysis = attribute(Material(known, tuple(asked)), evidence=False)
    writer_of = {text.key: text.author for text in asked}
    for kind, results in ("texts", analysis.texts), ("accounts", analysis.accounts):
        for result in results:
            writer = writer_of[result.keys[0]]
            if writer in inside:
                yield f"{kind} named", result.author == writer
                yield f"{kind} wrong", result.author not in (None, writer)
            else:
                yield f"{kind} outsider", result.author is not None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", type=Path)
    parser.add_argument("--suspects", nargs="+", type=int, default=[2, 5, 15])
    parser.add_argument("--cases", type=int, default=12)
    arguments, chance = parser.parse_args(), random.Random(1)
    whole = next(iter(cases_in(arguments.suite).values()))
    for suspects in arguments.suspects:
        hits = defaultdict(list)
        for _ in range(arguments.cases):
            for name, hit in outcomes(whole, suspects, chance):
                hits[name].append(hit)
        figures = (f"{name} {np.mean(own):.3f}" for name, own in sorted(hits.items()))
        print(f"{suspects} suspects:", "  ".join(figures), flush=True)


if __name__ == "__main__":
    main()
