"""The few dozen fitted numbers behind the default method's ratios."""

from dataclasses import dataclass
from functools import cache
from hashlib import sha256

import msgspec

import resources
from analysis.record import Benchmark

FILE = resources.FOLDER / "calibration.json"
BENCHMARKS = resources.FOLDER / "benchmarks.json"


@dataclass(frozen=True)
class Fusion:
    """For one set of parts."""

    weights: tuple[float, ...]
    bias: float


@dataclass(frozen=True)
class Curve:
    """Shared by all sets of parts. `slope` and `shift` have one entry for each of `CONDITIONS`."""

    common: tuple[float, ...]  # for each part: how much its mean over the candidates counts
    crowding: float  # how the verifiers' weight grows with the number of writers
    size: float  # a candidate's gain from having more known text than the others
    centre: float
    follow: float  # how much of the wrong candidates' mean in the case's trials is taken off
    slope: tuple[float, ...]
    shift: tuple[float, ...]
    softening: float  # natural log ratios are compressed beyond about this size


@dataclass(frozen=True)
class Coefficients:
    fusions: dict[str, Fusion]
    curve: Curve
    lower_bound: float
    upper_bound: float


def variant(method: str, with_background: bool) -> str:
    return method if with_background else f"{method} alone"


@cache
def shipped() -> Coefficients:
    return msgspec.json.decode(FILE.read_bytes(), type=Coefficients)


def digest() -> str:
    return sha256(msgspec.json.encode(shipped())).hexdigest()


@cache
def benchmarks(method: str) -> tuple[Benchmark, ...]:
    measured = msgspec.json.decode(BENCHMARKS.read_bytes(), type=dict[str, tuple[Benchmark, ...]])
    return measured.get(method, ())
