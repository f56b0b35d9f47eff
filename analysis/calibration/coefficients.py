"""The fitted numbers behind the default method's ratios."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from hashlib import sha256

import msgspec
import numpy as np

import resources
from analysis.arrays import Bools, Floats
from analysis.calibration import formula
from analysis.calibration.conditions import MACHINE
from analysis.calibration.formula import NATS, SCALE, UNRECOGNISABLE, Inputs, weighted_sum
from analysis.calibration.ratios import RIVAL, STRANGER, Mismatch

FILE = resources.FOLDER / "calibration.json"

Weights = dict[str, float]
"""By the name of an input."""


@dataclass(frozen=True)
class Calibrated:
    """The steps from the regressions' sums to a ratio. Each broadcasts to texts × candidates."""

    against: dict[str, Floats]  # log10 ratios
    unrecognisable: Floats  # log odds
    against_all: Floats  # log10
    log10: Floats


@dataclass(frozen=True)
class Coefficients:
    """The calibration: its regressions, its bounds, and the four flags that the rule uses."""

    regressions: dict[str, Weights]  # the scale, each alternative, and the unrecognisable writer
    scaled: tuple[str, ...]  # the inputs that are scores, and so are multiplied by the scale
    shares: dict[str, float]  # of each alternative in "someone else"
    lower_bound: float
    upper_bound: float
    isolation: Weights  # above 0, no other writer writes as the candidate does
    other_kind: Weights  # above 0, the text is another kind of writing than the candidate's
    machine: Weights  # above 0, the text resembles machine prose more than nearly any person's
    on_subject: Weights  # above 0, the likeness is like that of a colleague on the same subject

    def sums(self, inputs: Inputs, names: Iterable[str] | None = None) -> dict[str, Floats]:
        """The scale, and the value of each other regression (a natural log ratio or log odds).

        `names` chooses the regressions. Each value broadcasts to texts × candidates.
        """
        found = {SCALE: np.exp(weighted_sum(self.regressions[SCALE], inputs))}
        for name in names or self.regressions.keys() - {SCALE}:
            weights = self.regressions[name].items()
            scores, conditions = (
                weighted_sum({one: w for one, w in weights if (one in self.scaled) == is_}, inputs)
                for is_ in (True, False)
            )
            found[name] = found[SCALE] * scores + conditions
        return found

    def calibrate(self, sums: Inputs) -> Calibrated:
        """Combine `sums`, for all the case's candidates, into log10 ratios before bounding."""
        against = {name: sums[name] for name in self.shares if name != RIVAL}
        against[RIVAL] = against[STRANGER] - formula.rivals_mean(against[STRANGER])
        against_all = formula.harmonic_mean(against, self.shares)
        nats = formula.allowing_for_change(against_all, sums[UNRECOGNISABLE])
        against = {name: own / NATS for name, own in against.items()}
        log10 = formula.in_order(nats / NATS, against[STRANGER])
        return Calibrated(against, sums[UNRECOGNISABLE], against_all / NATS, log10)

    def isolated(self, of_candidates: Inputs) -> Bools:
        """For each candidate, whether no other writer in the case writes as they do."""
        return weighted_sum(self.isolation, of_candidates) > 0

    def mismatch(self, conditions: Inputs) -> Mismatch:
        """Raise the four flags on these conditions."""
        other_kind = weighted_sum(self.other_kind, conditions) > 0
        machine = (weighted_sum(self.machine, conditions)[:, 0] > 0) & (MACHINE in conditions)
        on_subject = np.broadcast_to(
            weighted_sum(self.on_subject, conditions) > 0, other_kind.shape
        )
        return Mismatch(self.isolated(conditions), other_kind, machine, on_subject)


@cache
def shipped() -> Coefficients:
    """The calibration that `benchmarks/fit_calibration.py` fitted."""
    return msgspec.json.decode(FILE.read_bytes(), type=Coefficients)


@cache
def digest() -> str:
    """The SHA-256 of the shipped calibration."""
    return sha256(msgspec.json.encode(shipped())).hexdigest()
