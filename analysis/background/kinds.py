"""Which kind of writing a piece is most like, and how like a language model's prose it is."""

from dataclasses import dataclass

from analysis.arrays import Floats

NOT_MACHINE = -20.0
"""The log odds of machine prose, where the background was built without any."""


@dataclass(frozen=True)
class Kinds:
    """Logistic regressions for the kind of writing, on the style map's tf-idf vectors."""

    names: tuple[str, ...]
    weights: Floats  # n-grams × (each kind, then machine prose against all of them)
    intercepts: Floats
