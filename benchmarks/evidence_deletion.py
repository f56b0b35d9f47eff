"""Is the evidence the cause? Delete each note's top phrases, or as many random words, and rescore.

python benchmarks/evidence_deletion.py SUITE.jsonl.xz... [--cases N]
"""

import argparse
import random
import re
from pathlib import Path

import numpy as np
from suite_files import cases_in

from analysis.pipeline.attribution import Attributor
from analysis.runtime.progress import silent

PHRASES = 5
TOKEN = re.compile(r"\w+(?:['’]\w+)*|\S")


def without(text, spans):
    """The spaces round a gap close up, so that the deletion adds no habit of its own."""
    for start, end in sorted(spans, reverse=True):
        before, after = text[:start], text[end:]
        text = before.removesuffix(" ") + after if after[:1] == " " else before + after
    return text


def drops(case, chance):
    """For each note by a candidate: how far their score falls, in the two ways."""
    attributor, authors = Attributor(case), {document.author for document in case.known}
    for note in (note for note in case.questioned if note.author in authors):
        phrases = attributor.explain(note.text, note.author).phrases
        top = [(phrase.start, phrase.end) for phrase in phrases if phrase.weight > 0][:PHRASES]
        tokens = [match.span() for match in TOKEN.finditer(note.text)]
        deleted = sum(start <= at < end for at, _ in tokens for start, end in top)
        texts = (
            note.text,
            without(note.text, top),
            without(note.text, chance.sample(tokens, deleted)),
        )
        results = attributor.judge([[text] for text in texts], len(authors), silent)
        whole, *cut = (
            next(one.score for one in result.candidates if one.author == note.author)
            for result in results
        )
        yield whole - np.array(cut)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", nargs="+", type=Path)
    parser.add_argument("--cases", type=int)
    arguments, chance = parser.parse_args(), random.Random(0)
    cases = [
        case
        for suite in arguments.suites
        for case in [*cases_in(suite).values()][: arguments.cases]
    ]
    top, at_random = np.transpose([drop for case in cases for drop in drops(case, chance)])
    print(f"{len(top)} notes. The log10 ratio falls by {top.mean():.2f} without the top phrases,")
    print(
        f"by {at_random.mean():.2f} at random; the first is more in {np.mean(top > at_random):.0%}."
    )


if __name__ == "__main__":
    main()
