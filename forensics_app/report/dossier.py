"""The dossier: all that a report shows, as plain data. The report never opens a case.

Dates are ISO 8601 in UTC, as the audit log has them. Every tuple is in the order to print.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Generic, Literal, TypeVar

from analysis.corpus.material import Material
from analysis.record import Analysis, Finding
from forensics_app.case.exhibits import Exhibit, Transcript
from forensics_app.case.writings import Role
from forensics_app.intake.records import SetAside

if TYPE_CHECKING:
    from analysis.evidence.concordance import Use
    from analysis.evidence.habits.habit import Habit
    from analysis.evidence.habits.table import HabitTable
    from analysis.evidence.search import WriterRate
    from analysis.evidence.terms import Terms
    from analysis.searches.linking import Linking
    from analysis.searches.strays import Strays

Found = TypeVar("Found", covariant=True)


@dataclass(frozen=True, slots=True)
class OriginalFile:
    """One original file, as it arrived."""

    source: str
    size: int  # in bytes
    sha256: str
    role: Role
    assumed_words: tuple[str, ...] = ()  # some that rest on Windows-1252 being assumed
    exhibits: tuple[Exhibit, ...] = ()  # the details given for its writings


@dataclass(frozen=True, slots=True)
class Omission:
    """Words that were not analysed: a stretch of a writing, or a whole withdrawn one."""

    writing: str  # its id
    author: str | None
    reason: str
    words: int
    withdrawn: bool = False
    questioned: bool = False  # then `author` is only who it claims to be from


@dataclass(frozen=True, slots=True)
class Overlap:
    """Writings flagged as copies of each other, or as sharing a passage."""

    kind: Literal["duplicate", "shared passage"]
    writings: tuple[str, ...]  # their ids
    authors: tuple[str, ...] = ()  # of the known writings among them
    passage: str = ""


@dataclass(frozen=True, slots=True)
class Merge:
    """Writings that came under one name, and were analysed under another."""

    author: str
    given: str
    at_import: bool
    writings: int


@dataclass(frozen=True, slots=True)
class PinnedPhrase:
    """A phrase that the examiner picked out."""

    phrase: str
    writing: str  # the id of the text that it was picked in
    author: str | None = None  # the candidate that it was picked for
    comment: str = ""
    start: int | None = None  # in the text's own words, if it still stands there


@dataclass(frozen=True, slots=True)
class RepeatedSearch:
    """A pinned search, repeated in the writings that the analysis saw."""

    terms: "Terms"
    comment: str = ""
    rates: "tuple[WriterRate, ...]" = ()
    uses: "tuple[Use, ...]" = ()  # those to print
    fault: str = ""  # why it could not be repeated


@dataclass(frozen=True, slots=True)
class HabitComparison:
    """The habit table of a text or an account, and which candidates to print."""

    table: "HabitTable"
    is_account: bool
    shown: tuple[int, ...]  # places in `table.candidates`
    ranked: bool = True  # they were chosen by their ratios, and not by their habits
    examiners: bool = False  # one is there because the examiner names them
    sampled: int = 0  # the writers counted, if not all were


@dataclass(frozen=True, slots=True)
class SourcePicture:
    """The picture or scan that a questioned text was typed from."""

    data: bytes = b""
    pages: int = 0
    shown: int = 0  # how many of them there is room for
    fault: str = ""  # why there is none


@dataclass(frozen=True, slots=True)
class ReceivedText:
    """A questioned text as it was read, with the passages that were set aside."""

    text: str
    set_aside: tuple[SetAside, ...] = ()


@dataclass(frozen=True, slots=True)
class ReviewedConclusion:
    """The examiner's own conclusion, as it stands to the reported analysis.

    It is on a text or an account, or with no `keys` on the whole case.
    """

    number: int
    subject: str  # the text's id or the account's name
    keys: tuple[int, ...]
    is_account: bool
    finding: Finding | None
    author: str | None  # as the examiner named them
    candidate: str | None  # the name under which the reported analysis has that writer
    strength: str | None
    reasons: str
    date: str
    analysis: int | None  # the one that the examiner had before them
    doubts: tuple[str, ...] = ()  # what has changed since it was recorded, in sentences


@dataclass(frozen=True, slots=True)
class DatedNote:
    """A note that the examiner wrote, with its date."""

    text: str
    date: str


@dataclass(frozen=True, slots=True)
class AnalysisSummary:
    """One analysis that was run on the case, reported or not, and what it found."""

    number: int
    date: str
    method: str
    candidates: int
    supports: int  # how many questioned texts got each finding
    none: int
    inconclusive: int
    named: tuple[str, ...] = ()  # the candidates that any finding supported
    reported: bool = False  # this is the dossier's `analysis`


@dataclass(frozen=True)
class StoredSearch(Generic[Found]):
    """One search for linked texts or for strays. They are numbered along with the analyses."""

    number: int
    date: str
    outcome: str
    same_material: bool  # as the reported analysis saw
    found: Found


@dataclass(frozen=True, slots=True)
class Dossier:
    """One analysis, the material that it saw, and all else in the case that a report shows."""

    title: str
    examiner: str
    question: str  # empty for the standard question
    analysis: Analysis
    analysed: str  # the analysis's date, and the PDF's own
    material: Material  # exactly what that analysis saw
    audit_head: str
    audit_length: int
    seen: int = 0  # the audit entry at which the analysis read the material
    stale: bool = False  # the material has changed since the analysis
    lab: str = ""
    logo: bytes | None = None  # PNG or JPEG
    files: tuple[OriginalFile, ...] = ()
    omissions: tuple[Omission, ...] = ()
    overlaps: tuple[Overlap, ...] = ()
    merges: tuple[Merge, ...] = ()
    second_opinions: tuple[Analysis, ...] = ()  # other methods on the same material
    pins: tuple[PinnedPhrase, ...] = ()
    notes: tuple[DatedNote, ...] = ()
    runs: tuple[AnalysisSummary, ...] = ()
    link_searches: "tuple[StoredSearch[Linking], ...]" = ()
    stray_searches: "tuple[StoredSearch[Strays], ...]" = ()
    software: tuple[tuple[str, str], ...] = ()  # what was made, and with what, as it was stored
    # Other names and addresses of the candidates, as (alias, candidate), for pseudonymising.
    aliases: tuple[tuple[str, str], ...] = ()
    withheld: tuple[tuple[str, str], ...] = ()  # what a disclosure copy lacks, and why
    withheld_runs: tuple[tuple[str, str], ...] = ()  # analyses with no record, and their outcomes
    statement: Mapping[str, str] = field(default_factory=dict)  # the fields that are filled in
    inherited: tuple[str, ...] = ()  # and those left out, written in another examiner's name
    conclusions: tuple[ReviewedConclusion, ...] = ()
    # For each questioned text that is not all own words.
    received: Mapping[int, ReceivedText] = field(default_factory=dict)
    other_names: tuple[str, ...] = ()  # of the case's candidates at any time, for pseudonymising
    # These three are by the keys of the writings that the analysis saw.
    exhibits: Mapping[int, Exhibit] = field(default_factory=dict)
    transcripts: Mapping[int, Sequence[Transcript]] = field(default_factory=dict)  # oldest first
    pictures: Mapping[int, SourcePicture] = field(default_factory=dict)
    own_habits: "tuple[Habit, ...]" = ()  # the rows that the examiner added
    habits: tuple[HabitComparison, ...] = ()
    searched: tuple[RepeatedSearch, ...] = ()
    possibly_one_person: tuple[tuple[str, ...], ...] = ()  # authors with like names or addresses
    emptied: int = 0  # known writings with no own words, which the analysis was not given


@dataclass(frozen=True, slots=True)
class ReportOptions:
    """The choices that the examiner makes when saving a report."""

    paper: Literal["A4", "Letter"] = "A4"
    pseudonymise: bool = False
