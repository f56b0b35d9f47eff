"""Many results of one `Attributor`, as arrays."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from analysis.arrays import Floats
from analysis.corpus.material import Document
from analysis.pipeline.attribution import Attributor
from analysis.runtime.progress import Progress, with_progress

_AT_ONCE = 500  # texts; each result holds an object for every candidate


@dataclass(frozen=True)
class Answers:
    """The scores and log10 ratios of many texts, as texts × candidates. A missing ratio is NaN."""

    scores: Floats
    log10_lr: Floats
    masked_log10_lr: Floats
    findings: tuple[str, ...]  # one a text
    reasons: tuple[str, ...]


def answers(
    attributor: Attributor,
    asked: Sequence[str | Sequence[str | Document]],
    candidates: Sequence[str],
    progress: Progress,
) -> Answers:
    """Each of `asked` is a text, or an account's texts.

    `candidates` are all of the attributor's, in the order wanted for the columns.
    """
    column_of = {name: column for column, name in enumerate(candidates)}
    values = np.full((3, len(asked), len(candidates)), np.nan)
    findings, reasons = [], []
    for start, step in with_progress(range(0, len(asked), _AT_ONCE), progress):
        some = [[one] if isinstance(one, str) else one for one in asked[start : start + _AT_ONCE]]
        for row, result in enumerate(attributor.judge(some, len(candidates), step), start):
            columns = [column_of[one.author] for one in result.candidates]
            given = [(one.score, one.log10_lr, one.masked_log10_lr) for one in result.candidates]
            values[:, row, columns] = np.array(given, float).T
            findings.append(result.finding)
            reasons.append(result.reason)
    return Answers(values[0], values[1], values[2], tuple(findings), tuple(reasons))
