"""What a cell of the habit table is marked as. The marks describe counts, and are no finding.

Consistency and distinctiveness follow Grant, "TXT 4N6" (Journal of Law and Policy, 2013). The
limits are Penmark's conventions, and docs/habits.md says how often each mark falls on an innocent.
"""

import numpy as np

from analysis.arrays import Bools
from analysis.evidence.habits.background import Share
from analysis.evidence.habits.known import HabitCounts
from analysis.evidence.habits.table import Mark

FEWEST_WRITINGS = 2
"""Use in one writing is not a habit."""

MEANINGS: dict[Mark, str] = {
    "consistent": "They take this form at two chances in three or more, in two writings or more.",
    "distinctive": (
        "They use it in two writings or more, and at one chance in ten or more. At most a fifth of"
        " the background writers use it, and at most a fifth of the case's other writers use it"
        " half as often."
    ),
    "contradicts": (
        "They are consistent in another form, over five chances or more, and take this one at one"
        " chance in twenty or fewer."
    ),
}
_FEWEST_CHANCES = 5
_FEWEST_OTHERS = 3  # writers with a chance, where the background cannot say what is rare


def marks(
    counts: HabitCounts, form: int, favoured: bool, background: Share | None
) -> dict[Mark, Bools]:
    """Which writers get each mark, for a form that the questioned text uses.

    A form that the text does not favour is an exception there, so nobody is marked as consistent
    with it or as contradicting it.
    """
    uses, chances = counts.uses[:, form], counts.uses.sum(axis=1)
    habitual = counts.documents[:, form] >= FEWEST_WRITINGS
    keeps_to = (counts.documents >= FEWEST_WRITINGS) & (3 * counts.uses >= 2 * chances[:, None])
    settled = keeps_to.any(axis=1) & (chances >= _FEWEST_CHANCES)
    rates = uses / np.maximum(chances, 1)
    others = np.count_nonzero(chances) - 1
    rivals = len(rates) - np.searchsorted(np.sort(rates), rates / 2) - 1
    rare = background.is_rare if background else others >= _FEWEST_OTHERS
    return {
        "consistent": favoured & keeps_to[:, form],
        "distinctive": rare & habitual & (10 * uses >= chances) & (5 * rivals <= others),
        "contradicts": favoured & settled & (20 * uses <= chances),
    }


def is_favoured(uses: int, chances: int) -> bool:
    """Whether the questioned text takes a form at half of its chances or more."""
    return 2 * uses >= chances
