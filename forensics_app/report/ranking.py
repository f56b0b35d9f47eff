"""A ranking as a block: bars on the verbal scale in the PDF, and a table in the Word file."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, log10

from analysis.decision import verbal
from analysis.record import Candidate
from forensics_app.report import wording
from forensics_app.report.blocks import Block
from forensics_app.report.wording import Rename


def block(
    candidates: Sequence[Candidate],
    named: str | None,
    threshold: float,
    rename: Rename,
    second: str | None,
) -> Block:
    """The ranking of these candidates. The bars' lengths and the threshold are log10 ratios.

    `second` is the title of a column for `Candidate.masked_log10_lr`, or None to leave that out.
    """
    ratios = [c.log10_lr for c in candidates if c.log10_lr is not None]
    reach = max(3, ceil(max(map(abs, [*ratios, threshold]))))
    edges = [*(min(log10(ratio), reach) for ratio, _ in verbal.SCALE[1:]), reach]
    steps = zip(pairwise(edges), verbal.SCALE[1:], strict=True)
    ticks = (tick for tick in range(-reach, reach + 1) if reach == 3 or tick % 2 == 0)
    return {
        "kind": "ranking",
        "rows": [
            {
                "name": [("strong" if c.author == named else "plain", f"{n}. {rename(c.author)}")],
                "named": c.author == named,
                "length": c.log10_lr,
                "ratio": wording.ratio_figure(c.log10_lr),
                "support": verbal.support(c.log10_lr),
                "second": wording.ratio_figure(c.masked_log10_lr),
            }
            for n, c in enumerate(candidates, 1)
        ],
        "second": second,
        "reach": reach,
        "bands": [(inner, outer, words) for (inner, outer), (_, words) in steps if inner < outer],
        "ticks": [(tick, verbal.ratio(tick)) for tick in ticks],
        "threshold": threshold,
    }
