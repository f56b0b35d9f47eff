"""The result of an evaluation: all that its JSON and its PDF show."""

from dataclasses import dataclass

from analysis.record import Rate, Validation


@dataclass(frozen=True, slots=True)
class ClassFigures:
    """Precision, recall and F for one class of a verification test."""

    precision: float
    recall: float
    f: float


@dataclass(frozen=True, slots=True)
class Verification:
    """How well texts are accepted or rejected as an author's: balanced tests, mean by author."""

    negatives: str  # "NOS": by writers whom the fit never saw; "NRS": by any other candidate
    positive: ClassFigures
    negative: ClassFigures
    accuracy: float


@dataclass(frozen=True, slots=True)
class AtSize:
    """How often the writer ranks first among this many candidates."""

    candidates: int
    per_text: float
    account_by_votes: float
    account_joined: float


@dataclass(frozen=True, slots=True)
class AtLength:
    """The results for held-out texts that were cut to this many words."""

    words: int
    ranked_first: Rate
    cllr: float


@dataclass(frozen=True, slots=True)
class TopicFigures:
    """The F1 of attribution, on some number of held-out texts."""

    texts: int
    f1: float  # the mean over authors, text by text...
    joined_f1: float  # ...and with each author's texts joined into one


@dataclass(frozen=True, slots=True)
class OnTopic:
    """The results of fitting on one topic, and testing on it and on the authors' other topics."""

    topic: str
    authors: int
    within: TopicFigures
    across: TopicFigures | None


@dataclass(frozen=True, slots=True)
class Evaluation:
    """How one method did on a labelled corpus. docs/evaluation.md describes each part."""

    method: str
    description: str
    authors: int
    left_out: tuple[str, ...]  # authors with too little text
    fitted_texts: int
    held_out_texts: int
    overall: Validation  # its `words` is the median length of the held-out texts
    verification: tuple[Verification, ...]
    by_candidates: tuple[AtSize, ...]
    by_length: tuple[AtLength, ...]
    by_topic: tuple[OnTopic, ...]
