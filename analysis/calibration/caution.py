"""Holding back ratios above 1, where a stranger's chance likeness would grow into a name.

With many candidates the case's own outsiders show how far it does, and this matters less.
"""

from dataclasses import dataclass

import numpy as np

from analysis.arrays import Floats
from analysis.calibration.score_to_llr import Circumstances, Scored

# An innocent's likeness runs through all their words and posts, so length must not inflate it.
_LONG_TEXT, _ACCOUNT, _FEW_FOR_LENGTH = 0.45, 0.35, 5
# More known text sharpens the line between the candidates, but not that between one and a stranger.
_MUCH_KNOWN, _KNOWN_WORDS, _FEW_FOR_KNOWN = 0.45, (2_000, 50_000), 15


@dataclass(frozen=True)
class Caution:
    for_length: float
    for_known: float

    @classmethod
    def of(cls, case: Circumstances, verifiers: bool) -> "Caution":
        candidates = len(case.known_words)
        for_length, for_known = (
            min(1, few / candidates) ** 0.5 for few in (_FEW_FOR_LENGTH, _FEW_FOR_KNOWN)
        )
        surplus = np.log(np.clip(case.typical_words, *_KNOWN_WORDS) / _KNOWN_WORDS[0])
        sharpened = verifiers and not case.crowd and candidates + case.reference_writers > 1
        return cls(for_length, for_known * _MUCH_KNOWN * surplus if sharpened else 0)

    def divisors(self, scored: Scored) -> Floats:
        """Of each text's positive log ratios."""
        length = _LONG_TEXT * scored.extent
        if not scored.trial:  # or the trials would seem safer than a single text is
            length += _ACCOUNT * np.minimum(np.log(np.maximum(scored.documents, 1)), scored.extent)
        return np.asarray(1 + self.for_length * length + self.for_known)
