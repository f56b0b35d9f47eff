"""The default method's check on a candidate whom a published method would name.

A published method is calibrated on the case's own trials, in which nobody imitates a candidate or
shares their subject. Only the default method has ratios against such writers, so a published
method names only someone whom the default method's ratios support too.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from analysis.calibration.ratios import Ratios
from analysis.corpus.questioned import Question
from analysis.decision.rule import Verdict, threshold_for
from analysis.methods.default.method import Default
from analysis.pipeline.case_data import CaseData
from analysis.pipeline.fitted_system import FittedSystem
from analysis.runtime.progress import Progress


def objections(
    data: CaseData, asked: Sequence[Question], ratios: Ratios, progress: Progress
) -> Iterator[tuple[int, str]]:
    """Each row of a published method's ratios whose leader may not be named, with the reason.

    The default method is fitted only if some text reaches the threshold.
    """
    threshold = threshold_for(data.corpus.candidates)
    rows = np.flatnonzero(ratios.log10.max(axis=1) >= threshold).tolist()
    if not rows:
        return
    system = FittedSystem(Default(), data, progress)
    default = system.judge([asked[row] for row in rows], progress).ratios
    supports = system.rule.apply(default) == Verdict.SUPPORTS
    for row, supported, by_default in zip(rows, supports, default.leaders, strict=True):
        if not (supported and by_default == ratios.leaders[row]):
            yield row, _reason(data.roster.compared[ratios.leaders[row]].name)


def _reason(name: str) -> str:
    return (
        f"{name} reaches the threshold by this method, which cannot tell a writer from an imitator"
        " or from someone on the same subject. The default method tests for those, and does not"
        f" support {name}. So nobody is named."
    )
