"""Error rates on outside writings, for each set of conditions that a text can be judged under."""

from dataclasses import dataclass
from functools import cache

import msgspec

import resources
from analysis import version
from analysis.calibration.ratios import Ratios
from analysis.corpus.counted import background_for
from analysis.corpus.questioned import Question
from analysis.corpus.writings import Corpus
from analysis.record import Benchmark, Rate

FILE = resources.FOLDER / "benchmarks.json"
_SHORT, _LONG, _FEW_CANDIDATES = 50, 250, 12
STRATA = (
    "Texts that resemble machine prose",
    "Cases with no background in their language, tried in Spanish",
    "Texts of another kind than the leading candidate's writings",
    "Texts led by a candidate whom no other writer resembles",
    "Texts in capitals or without punctuation",
    f"More than {_FEW_CANDIDATES} candidates",
    f"Up to {_FEW_CANDIDATES} candidates, texts of under {_SHORT} words",
    f"Up to {_FEW_CANDIDATES} candidates, texts or accounts of over {_LONG} words",
    f"Up to {_FEW_CANDIDATES} candidates, texts of {_SHORT} to {_LONG} words",
)
"""A text belongs to the first that describes it."""


@dataclass(frozen=True)
class OutsideRates:
    """The error rates that `benchmarks/outside_rates.py` measured for one method and model."""

    method: str
    model: str  # the fitted parts that they were measured for
    benchmarks: tuple[Benchmark, ...]  # one for each of `STRATA`, and then for some traps
    imitation: Rate | None


@dataclass(frozen=True)
class Setting:
    """What is known of a comparison before it is scored."""

    words: int
    candidates: int
    as_typed: bool
    background: bool

    @classmethod
    def of(cls, question: Question, corpus: Corpus) -> "Setting":
        background = background_for(corpus) is not None
        return cls(question.words, corpus.candidates, not question.view.stripped, background)

    def stratum(self, ratios: Ratios, row: int) -> int:
        """The place in `STRATA` of the text in this row of the ratios."""
        leader, mismatch = ratios.leaders[row], ratios.mismatch
        return [
            bool(mismatch.machine[row]),
            not self.background,
            bool(mismatch.other_kind[row, leader]),
            bool(mismatch.isolated[leader]),
            not self.as_typed,
            self.candidates > _FEW_CANDIDATES,
            self.words < _SHORT,
            self.words > _LONG,
            True,
        ].index(True)


def rates(method: str) -> OutsideRates:
    """A method's outside rates. They are empty if it, or the model in use, was not measured."""
    measured, model = _measured(), version.model()
    same = (measured.method, measured.model) == (method, model)
    return measured if same else OutsideRates(method, model, (), None)


@cache
def _measured() -> OutsideRates:
    return msgspec.json.decode(FILE.read_bytes(), type=OutsideRates)
