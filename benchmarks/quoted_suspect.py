"""False naming where an outsider's note quotes words of a suspect that the case does not hold.

python benchmarks/quoted_suspect.py SUITE.jsonl.xz...

Each note is made twice: with quotation marks round the suspect's words, and without.
"""

import sys
from collections import defaultdict
from itertools import cycle
from pathlib import Path

from suite_files import cases_in

from analysis.corpus.material import Material
from analysis.pipeline.attribution import Attributor
from analysis.runtime.progress import silent

SHARES = ((70, 30), (50, 50), (30, 80))  # the outsider's words, and the suspect's
MARKS = ("“{}”", '"{}"', "‘{}’", "...“{}”", "“{}\n\n")  # in turn; the last is never closed


def words(document, start, end):
    return " ".join(document.text.split()[start:end])


def note(outsider, suspect, own, quoted, marks):
    before, after = words(outsider, 0, own // 2), words(outsider, own // 2, own)
    return f"{before} You wrote: {marks.format(words(suspect, 0, quoted))} {after}"


def main():
    named = defaultdict(list)
    for suite in sys.argv[1:]:
        for case in cases_in(Path(suite)).values():
            attributor, names = Attributor(Material(case.known)), {d.author for d in case.known}
            outsiders = [one for one in case.questioned if one.author not in names]
            suspects = [one for one in case.questioned if one.author in names]
            pairs = list(zip(cycle(outsiders), suspects))
            for share in SHARES:
                for marks, each in ("with", MARKS), ("without", ["{}"]):
                    asked = [[note(*pair, *share, one)] for pair, one in zip(pairs, cycle(each))]
                    results = attributor.judge(asked, 1, silent)
                    named[*share, marks] += [result.author is not None for result in results]
    for (own, quoted, marks), hits in named.items():
        print(
            f"{own} own and {quoted} quoted words, {marks} marks: {sum(hits)} of {len(hits)} name"
        )


if __name__ == "__main__":
    main()
