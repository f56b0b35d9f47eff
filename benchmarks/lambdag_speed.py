"""Time LambdaG against the lambdag package on the same masked sentences of the sample case.

Each side fits every candidate's model and 30 reference models, and scores one note against each.
"""

import gc
import time

import numpy as np
from lambdag import LambdaGMethod

import resources
from analysis.corpus.material import Document
from analysis.corpus.writings import assemble, by_writer
from analysis.methods.kneser_ney import END
from analysis.methods.lambdag import LambdaG
from analysis.runtime.progress import silent
from analysis.text.folding import fold


def sentences(texts: list[str]) -> list[tuple[int, ...]]:
    keys = LambdaG().masked(texts).keys
    return [
        tuple(one[:-1].tolist()) for one in np.split(keys, np.flatnonzero(keys == END) + 1)[:-1]
    ]


def main() -> None:
    sample = resources.FOLDER / "sample"
    files = sorted(sample.glob("known/*/*.txt"))
    writers = by_writer(
        Document(0, "", file.read_text("utf-8"), file.parent.name) for file in files
    )
    note = fold(min(sample.glob("questioned/*.txt")).read_text("utf-8"))
    # This also tags everything once, so that neither side is timed on that.
    known, asked = [sentences(list(writer.texts)) for writer in writers], sentences([note])
    corpus = assemble(writers, [], "en")
    gc.freeze()  # or the package, which makes many objects, would pay for searching the tagger's

    started = time.process_time()
    scorer = LambdaG().study(corpus, silent).fit(np.ones(len(corpus.texts), bool), silent)
    scorer.score([note], silent)
    ours = time.process_time() - started

    package = LambdaGMethod("tokens", 10, "kneser_ney", False, True, 30, random_seed=0)
    started = time.process_time()
    for own in known:
        package._lambdag_score(
            own, asked, [s for other in known if other is not own for s in other]
        )
    theirs = time.process_time() - started
    print(f"Penmark {ours:.2f} s, the package {theirs:.2f} s: {theirs / ours:.0f} times faster")


if __name__ == "__main__":
    main()
