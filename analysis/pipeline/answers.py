"""Many results of one `Attributor`, as arrays."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from analysis.arrays import Floats
from analysis.corpus.material import Document
from analysis.pipeline.attribution import Attributor
from analysis.runtime.progress import Progress, stage

_AT_ONCE = 500  # texts; each result holds an object for every candidate


@dataclass(frozen=True)
class Answers:
    """Texts × candidates. A ratio that was not given is NaN."""

    scores: Floats
    log10_lr: Floats
    masked_log10_lr: Floats
    findings: tuple[str, ...]  # one a text
    reasons: tuple[str, ...]


def answers(
    attributor: Attributor, texts: Sequence[str], candidates: Sequence[str], progress: Progress
) -> Answers:
    """`candidates` are all of the attributor's, in the order wanted for the columns."""
    column_of = {name: column for column, name in enumerate(candidates)}
    values = np.full((3, len(texts), len(candidates)), np.nan)
    findings, reasons = [], []
    for start in range(0, len(texts), _AT_ONCE):
        end = min(start + _AT_ONCE, len(texts))
        asked = [Document(row, str(row), texts[row]) for row in range(start, end)]
        step = stage(progress, start / len(texts), end / len(texts))
        analysis = attributor.analyse(asked, keep=len(candidates), evidence=False, progress=step)
        for row, result in enumerate(analysis.texts, start):
            columns = [column_of[one.author] for one in result.candidates]
            given = [(one.score, one.log10_lr, one.masked_log10_lr) for one in result.candidates]
            values[:, row, columns] = np.array(given, float).T
            findings.append(result.finding)
            reasons.append(result.reason)
    return Answers(values[0], values[1], values[2], tuple(findings), tuple(reasons))
