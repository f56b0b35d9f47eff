"""The method's error rates on outside writings, for the report and the window alike."""

from collections.abc import Iterable
from math import ceil, sqrt

from analysis.record import Analysis, Benchmark
from forensics_app.report.wording import count, percent

TITLE = "On outside writings with known answers"
HEADINGS = (
    *("Texts\ntried", "Writer\nranks first", "Writer\nnamed"),
    *("Error: another\nnamed", "Error: named\nfor an outsider", "Cllr"),
)
KEY = (
    "The texts tried are by candidates + by outsiders, who are not among them. 0% means that no"
    " such error was seen, not that there can be none. A limit is the top of the 95% interval; it"
    " takes the texts as independent, and is too low if one writer's errors go together."
)
_Z = 1.96


def cells(benchmark: Benchmark) -> list[str]:
    """A figure for each of the `HEADINGS`."""
    b = benchmark
    return [
        " + ".join(f"{trials:,}" for trials in (b.trials, b.outsider_trials) if trials) or "–",
        *("–" if share is None else percent(share) for share in (b.ranked_first, b.named)),
        _error(b.wrong_named, b.trials),
        _error(b.outsider_named, b.outsider_trials),
        "–" if b.cllr is None else f"{b.cllr:.2f}",
    ]


def upper_limit(share: float, trials: int) -> float:
    """The top of Wilson's 95% interval, rounded up so that print never understates it."""
    seen = round(share * trials) / trials
    reach = _Z * sqrt(seen * (1 - seen) / trials + _Z**2 / (4 * trials**2))
    limit = (seen + _Z**2 / (2 * trials) + reach) / (1 + _Z**2 / trials)
    steps = 1_000 if limit < 0.1 else 100
    return min(ceil(limit * steps) / steps, 1)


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
    errors = [(b.wrong_named, b.trials) for b in tests]
    errors += [(b.outsider_named, b.outsider_trials) for b in tests if b.outsider_named is not None]
    limits = [upper_limit(share, trials) for share, trials in errors if trials]
    if len(limits) == len(errors):
        said += f" Tests of this size cannot rule out an error rate of {percent(max(limits))}."
    if analysis.language != "en":
        said += " Those writings were in English, so the rates may not hold here."
    return said


def _error(share: float | None, trials: int | None) -> str:
    if share is None:
        return "–"
    limit = f" (limit {percent(upper_limit(share, trials))})" if trials else ""
    return percent(share) + limit


def _range(shares: Iterable[float]) -> str:
    ordered = sorted(shares)
    low, high = percent(ordered[0]), percent(ordered[-1])
    if not ordered[-1]:
        return "none"
    return high if low == high else f"{low} to {high}" if ordered[0] else f"up to {high}"
