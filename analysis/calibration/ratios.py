"""What a calibration gives for some texts, and the decision rule is applied to."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from analysis.arrays import Bools, Floats, Ints

STRANGER = "a stranger"
SAME_KIND = "someone who writes the same kind of text"
SAME_SUBJECT = "someone who writes on the same subject"
SAME_TYPING = "someone who types in the same way"
IMITATOR = "someone who shares or copies a few habits"
RIVAL = "another candidate"


@dataclass(frozen=True)
class Mismatch:
    """Flags that say where the writings cannot fairly be compared."""

    isolated: Bools  # one a candidate: no other writer writes as they do
    other_kind: Bools  # texts × candidates: the text is another kind of writing than theirs
    machine: Bools  # one a text: it reads like a language model's prose
    on_subject: Bools  # texts × candidates: the likeness lies more in what is said than in how

    @classmethod
    def joined(cls, blocks: Sequence["Mismatch"]) -> "Mismatch":
        """The flags of several blocks of candidates, side by side."""
        return cls(
            np.hstack([one.isolated for one in blocks]),
            np.hstack([one.other_kind for one in blocks]),
            blocks[0].machine,
            np.hstack([one.on_subject for one in blocks]),
        )


@dataclass(frozen=True)
class Ratios:
    """Log10 likelihood ratios before they are bounded, as texts × candidates."""

    log10: Floats
    against: dict[str, Floats]  # against each sort of "someone else" alone
    mismatch: Mismatch
    gains: Floats  # texts × the method's scores: what a unit of each adds to `log10`

    @cached_property
    def leaders(self) -> Ints:
        """For each text, the candidate who ranks first."""
        return np.asarray(self.log10.round(6).argmax(axis=1))

    def of_leaders(self, values: Floats) -> Floats:
        """Each text's leader's value, from values that broadcast to texts × candidates."""
        everyone = np.broadcast_to(values, self.log10.shape)
        return everyone[np.arange(len(self.log10)), self.leaders]
