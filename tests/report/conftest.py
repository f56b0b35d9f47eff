"""Dossiers built by hand, so that the report is tested apart from the analysis."""

import hashlib
import io
from dataclasses import replace

import pytest
from pypdf import PdfReader

from analysis.corpus.material import Document, Material
from analysis.record import (
    Analysis,
    Benchmark,
    Candidate,
    Comparability,
    Evidence,
    Formula,
    Holding,
    Phrase,
    Rate,
    Regression,
    Result,
    Unscored,
    Validation,
    Workings,
    Writer,
)
from analysis.searches.linking import Linking, Pair, Source
from analysis.searches.strays import Checked, Strays
from forensics_app.report.dossier import (
    AnalysisSummary,
    DatedNote,
    Dossier,
    Omission,
    OriginalFile,
    Overlap,
    PinnedPhrase,
    ReportOptions,
    StoredSearch,
)
from forensics_app.report.pdf import render_pdf

PAT, LEE, SAM = "Pat Quigley", "Lee Okafor", "Sam Varga"
NOTE = "You could of stopped.  Ask Quigley about the depot, whilst you still can.\nLast warning"
KNOWN = (
    Document(1, "quigley-1", "Okafor said we could of left early.  Mail pq@depot.example", PAT),
    Document(2, "quigley-2", "I could of sworn the depot was shut.", PAT),
    Document(3, "okafor-1", "Please wait whilst I check with Pat.", LEE),
    Document(4, "varga-1", "No news from the yard today.", SAM),
)


def phrase(words, weight, known_count, kind="habit", author=PAT):
    start = NOTE.index(words)
    return Phrase(author, words, start, start + len(words), weight, known_count, kind, 1, 2, 0.03)


PHRASES = (
    phrase("could of", 0.61, 2),
    phrase("whilst", -0.32, 0),
    phrase("the depot", 0.2, 1, "topic"),
    phrase("Ask Quig", 0.1, 0, "name"),
)
RESULT = Result(
    id="threat",
    keys=(9,),
    words=15,
    finding="supports",
    author=PAT,
    reason=f"Only {PAT} passes the threshold, and does so with content words masked.",
    candidates=(
        Candidate(PAT, 3.1, 2.4, 1.9),
        Candidate(LEE, -0.4, -0.6, -0.2),
        Candidate(SAM, -2.0, -1.7, -1.5),
    ),
    evidence=(
        Evidence(PAT, 0.0, ((0, 3, 0.2), (13, 20, -0.1)), PHRASES),
        Evidence(LEE, 0.0, (), (phrase("whilst", 0.4, 1, author=LEE),)),
    ),
    validated_at=25,
)
VALIDATION = Validation(
    words=25,
    ranked_first=Rate(66, 80, 0.73, 0.89),
    named=Rate(31, 80, 0.29, 0.5),
    wrong_named=Rate(1, 80, 0.002, 0.067),
    false_none=Rate(4, 80, 0.02, 0.12),
    outsider_named=Rate(2, 80, 0.007, 0.087),
    cllr=0.47,
    cllr_low=0.38,
    cllr_high=0.58,
    tippett=((-2, 1, 1), (-1, 0.97, 0.5), (0, 0.8, 0.15), (1, 0.45, 0.02), (2, 0.1, 0)),
    rank_curve=(0.825, 0.95, 1.0),
)
ANALYSIS = Analysis(
    method="default",
    description="It counts short sequences of words.\n\nThen it compares the counts.",
    model="background 1f2e3d",
    language="en",
    writers=(Writer(PAT, 2, 17), Writer(LEE, 1, 7), Writer(SAM, 1, 6)),
    reference_writers=0,
    population="the other candidates and a background of writers",
    rule="A candidate is named at a ratio of 30 or more.",
    threshold=1.48,
    lower_bound=-2.0,
    upper_bound=3.0,
    texts=(RESULT,),
    accounts=(),
    validation=(VALIDATION,),
    not_validated=None,
    benchmarks=(Benchmark("Blog posts, 5 candidates", 0.8, 0.3, 0.011, 0.02, 0.5),),
)
DISSENT = replace(RESULT, author=LEE, candidates=(Candidate(LEE, 2.0, 1.6),), evidence=())
LINKING = Linking(
    sources=(Source("threat", (9,), 15), Source("to Okafor", (10,), 120)),
    searched=1,
    threshold=1.48,
    rule="A link takes a ratio of 30.",
    pairs=(Pair(0, 1, "linked", 1.7, 1.7, 1.0, None),),
    groups=(),
)
STRAYS = Strays(
    rule="A stray is 50 times more probable from another.",
    writings=(
        Checked(2, "quigley-2", PAT, 30, -2.0, -2.0, "Ines Duarte", 1.0, True),
        Checked(7, "okafor-2", LEE, 90, -1.9, -1.9, SAM, 1.5, True),
        Checked(3, "okafor-1", SAM, 25, -1.8, -1.8, LEE, 1.2, True),
        Checked(4, "varga-1", SAM, 25, 1.0, 1.0, LEE, -1.0, False),
    ),
    not_checked=5,
)


def original(source, document, role):
    data = document.text.encode()
    return OriginalFile(source, len(data), hashlib.sha256(data).hexdigest(), role)


QUESTIONED = Document(9, "threat", NOTE)
DOSSIER = Dossier(
    title="Depot v Quigley",
    examiner="Dr Imani Cole",
    question="Did Quigley or a colleague write the note?",
    analysis=ANALYSIS,
    analysed="2025-03-04T10:15:00+00:00",
    material=Material(KNOWN, (QUESTIONED,)),
    audit_head=hashlib.sha256(b"head").hexdigest(),
    audit_length=12,
    lab="Northgate Language Lab",
    files=(
        original("threat.txt", QUESTIONED, "questioned"),
        *(original(f"mail/{d.author}/x{d.id}.eml", d, "known") for d in KNOWN),
    ),
    omissions=(
        Omission("quigley-1", PAT, "Quoted reply from Varga", 40),
        Omission("okafor-2", LEE, "Dictated by Sam", 90, withdrawn=True),
    ),
    overlaps=(Overlap("shared passage", ("quigley-2", "varga-1"), (PAT, SAM), "Okafor is away"),),
    second_opinions=(replace(ANALYSIS, method="delta", texts=(DISSENT,)),),
    pins=(PinnedPhrase("could of", "threat", PAT, "Quigley also says this aloud."),),
    notes=(DatedNote("Varga was abroad that week.", "2025-03-05T09:00:00+00:00"),),
    runs=(
        AnalysisSummary(1, "2025-03-03T08:00:00+00:00", "default", 4, 1, 0, 0, ("Robin Szabo",)),
        AnalysisSummary(
            2, "2025-03-04T10:15:00+00:00", "default", 3, 1, 0, 0, (PAT,), reported=True
        ),
    ),
    link_searches=(
        StoredSearch(3, "2025-03-04T11:00:00+00:00", "1 link in 1 pair", True, LINKING),
    ),
    stray_searches=(
        StoredSearch(4, "2025-03-04T12:00:00+00:00", f"0 strays by {SAM}", False, STRAYS),
        StoredSearch(5, "2025-03-04T13:00:00+00:00", "3 strays in 4 writings", False, STRAYS),
    ),
    software=(("Software", "Penmark 0.1.0, numpy 2.1.0"),),
)

FORMULA = Formula(
    "Add up each weight times its value.",
    ("tea score", "cups", "saucers"),
    (Regression("a visitor", (0.75, -1.125, 0)), Regression("a neighbour", (0, 2.0625, 0))),
    ("Against a visitor", "Against a neighbour", "The ratio"),
)
COMPARABILITY = Comparability(
    (
        Holding(LEE, "reviews", 1, 7, 7, None, True, None),
        Holding(PAT, "mail", 2, 17, 9, ("2019-01-02", "2020-03-04"), False, f"{PAT} is alone."),
        Holding(SAM, None, 1, 0, 6, None, False, f"{SAM} has too little."),
    ),
    (Holding("to Okafor", "chat", 1, 15, 15, None, False, f"Unlike the writings of {LEE}."),),
    (f"Add writers like {PAT}.",),
)
# The dossier above is as 0.1.0 stored it. This has every later field.
CURRENT = replace(
    DOSSIER,
    analysis=replace(
        ANALYSIS,
        writers=(*ANALYSIS.writers[:2], Writer(SAM, 1, 6, "has too little")),
        texts=(
            replace(
                RESULT,
                candidates=RESULT.candidates[:2],
                unscored=(Unscored("copied", 23, 50), Unscored("stock", 74, 86)),
                workings=Workings(PAT, (3.1416, -0.5, 77.7), (6.0, None, 2.4), ("Quigley",), 0.3),
                benchmark=1,
            ),
        ),
        benchmarks=(
            Benchmark("Long texts", 0.9, 0.6, 0, 0.005, 0.3, 400, 200, 0.01),
            Benchmark("Short texts", 0.7, 0.2, 0.01, 0.04, 0.6, 300, 100, 0.03),
            Benchmark("Trap: a shared greeting", 0.6, 0.1, 0.02, 0.17, 0.8, 100, 100, 0),
        ),
        imitation=Rate(3, 20, 0.05, 0.36),
        formula=FORMULA,
        comparability=COMPARABILITY,
    ),
    second_opinions=(replace(ANALYSIS, method="delta", texts=(DISSENT,), benchmarks=()),),
)


class Printed:
    """A report, read back."""

    def __init__(self, dossier, **options):
        self.data = render_pdf(dossier, ReportOptions(**options))
        self.reader = PdfReader(io.BytesIO(self.data))
        self._pages = {}

    def page(self, number):
        """Read only when asked for, since reading takes longer than typesetting."""
        if number not in self._pages:
            self._pages[number] = " ".join(self.reader.pages[number - 1].extract_text().split())
        return self._pages[number]

    def pages(self):
        return map(self.page, range(1, len(self.reader.pages) + 1))

    @property
    def text(self):
        return " ".join(self.pages())

    def __contains__(self, words):
        """Spaces are ignored, since a line may end anywhere."""
        return any("".join(words.split()) in page.replace(" ", "") for page in self.pages())


@pytest.fixture(scope="session")
def dossier():
    return DOSSIER


@pytest.fixture(scope="session")
def current():
    return CURRENT


@pytest.fixture(scope="session")
def current_report():
    return Printed(CURRENT)


@pytest.fixture(scope="session")
def printed():
    return Printed


@pytest.fixture(scope="session")
def report():
    return Printed(DOSSIER)
