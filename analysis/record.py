"""The frozen result of an analysis: all that the window, the JSON and the report show.

Cases store these records by field name, so a field is never renamed and a new one has a default.
"""

from dataclasses import dataclass
from typing import Literal

Finding = Literal["supports", "none", "inconclusive"]
PhraseKind = Literal["habit", "repeated", "topic", "name"]  # "repeated": in one writing only
UnscoredKind = Literal["copied", "quoted", "stock", "link", "disguised"]


@dataclass(frozen=True, slots=True)
class Candidate:
    """One candidate's standing for one text. The ratios are in log10."""

    author: str
    score: float  # unbounded; candidates are ranked by it
    log10_lr: float | None  # bounded; None where no ratio can be given
    masked_log10_lr: float | None = None  # against someone on the same subject: content masked


@dataclass(frozen=True, slots=True)
class Phrase:
    """Words of a questioned text that speak for a candidate, or against (weight < 0).

    The weight is that of all its `places`. `start` and `end` are those of the first.
    """

    author: str
    phrase: str  # text[start:end], in code points
    start: int
    end: int
    weight: float
    known_count: int  # uses in this candidate's writings
    kind: PhraseKind
    other_users: int  # how many of the case's other writers use it...
    other_writers: int  # ...out of this many (other candidates and reference writers)
    background_share: float | None  # of background writers who use it; 0 is "too few to list"
    # Analyses of releases 0.1.0 and 0.2.0 lack the rest.
    known_documents: int | None = None  # how many of the candidate's writings have it
    other_count: int | None = None  # uses by all the other writers together
    known_words: int | None = None  # among which `known_count` was counted
    other_words: int | None = None  # and `other_count`
    places: tuple[tuple[int, int, int], ...] = ()  # the text's key, start and end of each use


@dataclass(frozen=True, slots=True)
class ChancePhrases:
    """How many phrases were listed for whoever ranked first, in trials on outside writings."""

    words: int  # the median, of a questioned text
    known_words: int  # the median, of a candidate
    innocent_trials: int  # texts by no candidate
    innocent_mean: float
    innocent_high: int  # nine in ten had no more
    writer_mean: float  # where the true writer ranked first


@dataclass(frozen=True, slots=True)
class Evidence:
    """Why one candidate scored as they did. `baseline` and the token weights add up to the score.

    An account has phrases of its own, but its token weights are in its texts' evidence.
    """

    author: str
    baseline: float
    tokens: tuple[tuple[int, int, float], ...]  # start, end, weight
    phrases: tuple[Phrase, ...]  # those for, the most telling first; then those against
    subject_words: tuple[Phrase, ...] = ()  # shared with the candidate, and kept out of `phrases`
    by_chance: ChancePhrases | None = None  # None in 0.1.0 and 0.2.0, which listed by weight alone


@dataclass(frozen=True, slots=True)
class Unscored:
    """A stretch of a questioned text that was not scored as it stands.

    Copied or quoted passages, stock wording and links are left out. A disguised word holds
    invisible or look-alike characters, and is scored as the plain word.
    """

    kind: UnscoredKind
    start: int  # in code points
    end: int


@dataclass(frozen=True, slots=True)
class Regression:
    """One weighted sum in the calibration."""

    name: str
    weights: tuple[float, ...]  # one for each of `Formula.inputs`; 0 where it is not used


@dataclass(frozen=True, slots=True)
class Formula:
    """The calibration that an analysis used."""

    description: str  # how the sums lead to the ratio, in sentences
    inputs: tuple[str, ...]  # the scores and conditions
    regressions: tuple[Regression, ...]
    steps: tuple[str, ...]  # the ratios on the way, the bounded one last


@dataclass(frozen=True, slots=True)
class Workings:
    """The way from scores and conditions to the leading candidate's ratio."""

    author: str
    values: tuple[float, ...]  # one for each of `Formula.inputs`
    log10_steps: tuple[float | None, ...]  # one for each of `Formula.steps`
    habits: tuple[str, ...] = ()  # the few that weigh most, and that anyone could copy
    habit_share: float | None = None  # theirs, of the weight that speaks for the candidate


@dataclass(frozen=True, slots=True)
class Result:
    """The finding on one questioned text, or on one account's texts together."""

    id: str
    keys: tuple[int, ...]  # of the documents judged: one for a text
    words: int
    finding: Finding
    author: str | None  # only where the finding is "supports"
    reason: str  # whole sentences
    candidates: tuple[Candidate, ...]  # best first; in a large case, the leading ones only
    evidence: tuple[Evidence, ...] = ()  # for the leading candidates
    validated_at: int | None = None  # the `words` of the validation nearest to this text
    unscored: tuple[Unscored, ...] = ()  # of a single text, in order
    workings: Workings | None = None
    benchmark: int | None = None  # the one of `Analysis.benchmarks` with this text's conditions


@dataclass(frozen=True, slots=True)
class Rate:
    """How often something happened in trials, with a 95% interval."""

    hits: int
    trials: int
    low: float
    high: float

    @property
    def share(self) -> float:
        return self.hits / self.trials


@dataclass(frozen=True, slots=True)
class Validation:
    """Trials on held-out pieces of the known writings, all cut to one length."""

    words: int
    ranked_first: Rate  # the writer is a candidate, and ranks first
    named: Rate  # ...is named
    wrong_named: Rate  # ...someone else is named
    false_none: Rate  # ...the finding is "none"
    outsider_named: Rate | None  # the writer is taken out, and someone is named
    cllr: float
    cllr_low: float
    cllr_high: float
    # At each log10 ratio: the share of writers', and of others', ratios that reach it.
    tippett: tuple[tuple[float, float, float], ...]
    rank_curve: tuple[float, ...]  # the share of writers in the first 1, 2, 3... places


@dataclass(frozen=True, slots=True)
class Benchmark:
    """The method's rates on outside writings with known answers."""

    material: str  # for example "Blog posts, 5 candidates, notes of 60-200 words"
    ranked_first: float | None
    named: float
    wrong_named: float
    outsider_named: float | None
    cllr: float | None
    trials: int | None = None  # texts by a candidate; None in a record that did not keep it
    outsider_trials: int | None = None
    false_none: float | None = None  # of the texts by a candidate: the finding is "none"


@dataclass(frozen=True, slots=True)
class Writer:
    """A candidate, and how much of their writing was used."""

    name: str
    documents: int
    words: int
    not_compared: str | None = None  # why not, as the rest of a sentence that opens with the name


@dataclass(frozen=True, slots=True)
class Holding:
    """The amount, kind and dates of one candidate's writings, or one questioned text or account."""

    name: str
    kind: str | None  # the background's kind of writing that it is most like, if any
    documents: int
    words: int  # that are scored
    usual_words: int  # the median length of a document
    dates: tuple[str, str] | None  # the earliest and latest that are known
    comparable: bool  # a candidate: others write as they do; a text: it is of the candidates' kind
    remark: str | None  # what is amiss, in whole sentences


@dataclass(frozen=True, slots=True)
class Comparability:
    """Whether the writings can fairly be compared, and which further ones would help."""

    candidates: tuple[Holding, ...]
    questioned: tuple[Holding, ...]
    advice: tuple[str, ...]  # whole sentences; none if nothing needs mending


@dataclass(frozen=True, slots=True)
class Analysis:
    """One method's findings on a case, with all that is needed to report and check them."""

    method: str
    description: str  # the method in plain words; paragraphs are split by a blank line
    model: str  # names and hashes of the fitted parts
    language: str  # of the known writings, as an ISO 639 code
    writers: tuple[Writer, ...]
    reference_writers: int
    population: str  # who "someone else" was, as a noun phrase
    rule: str  # the rule for the three findings, in sentences
    threshold: float  # the log10 ratio that naming a candidate takes
    lower_bound: float  # no log10 ratio is reported outside these two
    upper_bound: float
    texts: tuple[Result, ...]
    accounts: tuple[Result, ...]
    validation: tuple[Validation, ...]  # by length; empty where it could not be done...
    not_validated: str | None  # ...for this reason
    benchmarks: tuple[Benchmark, ...] = ()
    imitation: Rate | None = None  # of notes written to imitate a candidate: how many named them
    formula: Formula | None = None
    comparability: Comparability | None = None
