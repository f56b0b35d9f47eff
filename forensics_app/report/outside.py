"""The method's error rates on outside writings, for the report and the window alike."""

from collections.abc import Iterable

from analysis.record import Analysis, Benchmark
from forensics_app.report.wording import count, percent

TITLE = "On outside writings with known answers"
HEADINGS = (
    *("Writer\nranks first", "Writer\nnamed"),
    *("Error: another\nnamed", "Error: named\nfor an outsider", "Cllr"),
)
KEY = (
    "An outsider is a writer who is not among the candidates. 0% means that a test of limited size"
    " saw no such error, not that there can be none."
)


def cells(benchmark: Benchmark) -> list[str]:
    """A figure for each of the `HEADINGS`."""
    b = benchmark
    shares = b.ranked_first, b.named, b.wrong_named, b.outsider_named
    figures = ["–" if share is None else percent(share) for share in shares]
    return [*figures, "–" if b.cllr is None else f"{b.cllr:.2f}"]


def in_words(analysis: Analysis) -> str:
    tests = analysis.benchmarks
    if not tests:
        return "No error rates on outside writings are on record for this method."
    said = (
        f"In {count(len(tests), 'test')} on outside writings, the method named the true writer for"
        f" {_range(b.named for b in tests)} of the texts, and a wrong candidate for"
        f" {_range(b.wrong_named for b in tests)}."
    )
    if outsiders := [b.outsider_named for b in tests if b.outsider_named is not None]:
        said += f" With the writer absent, it named an innocent one for {_range(outsiders)}."
    if analysis.language != "en":
        said += " Those writings were in English, so the rates may not hold here."
    return said


def _range(shares: Iterable[float]) -> str:
    ordered = sorted(shares)
    low, high = percent(ordered[0]), percent(ordered[-1])
    if not ordered[-1]:
        return "none"
    return high if low == high else f"{low} to {high}" if ordered[0] else f"up to {high}"
