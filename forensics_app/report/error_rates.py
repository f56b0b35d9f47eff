"""The method's error rates on outside writings with known answers, in words.

A stratum is one set of conditions in those tests, such as a range of lengths. A trap is a test that
was made to get an innocent candidate named.
"""

from collections.abc import Iterable
from math import ceil

from analysis.calibration.intervals import wilson_interval
from analysis.prose import count
from analysis.record import Analysis, Benchmark, Result
from forensics_app.report import trials, wording
from forensics_app.report.wording import percent

TITLE = "On outside writings with known answers"
HEADINGS = ("Texts\ntried", *trials.HEADINGS)
KEY = (
    "The texts tried are by candidates + by outsiders, who are not among them. 0% means that no"
    " such error was seen, not that there can be none. A limit is the top of the 95% interval; it"
    " takes the texts as independent, and is too low if one writer's errors go together."
)
TRAPS = (
    "A trap is a situation that was made to get an innocent candidate named. Penmark cannot always"
    " tell that a case holds one. If this case may, the trap’s rates are the better guide."
)
NONE_ON_RECORD = (
    "No error rates on outside writings are on record for this method with this background, so how"
    " often it is wrong on such a text is not known."
)
NONE_FOR_OPINIONS = "The published methods have no error rates on outside writings."
_UNMATCHED = "None of those tests was matched to this case’s conditions."


def is_trap(benchmark: Benchmark) -> bool:
    return benchmark.material.startswith("Trap:")


def stratum(analysis: Analysis, result: Result) -> Benchmark | None:
    """The rates measured in conditions like this text's, if there are any."""
    if result.benchmark is None or not 0 <= result.benchmark < len(analysis.benchmarks):
        return None
    found = analysis.benchmarks[result.benchmark]
    return None if is_trap(found) else found


def strata(analysis: Analysis) -> list[tuple[Benchmark, list[Result]]]:
    """The strata that apply to this case, each with the results that fall in it.

    Those in which someone is named come first, and then those with most false naming.
    """
    groups: dict[Benchmark, list[Result]] = {}
    for result in analysis.accounts + analysis.texts:
        if found := stratum(analysis, result):
            groups.setdefault(found, []).append(result)
    return sorted(
        groups.items(),
        key=lambda group: (not any(one.author for one in group[1]), -_false_naming(group[0])),
    )


def cells(benchmark: Benchmark) -> list[str]:
    """One test's figures: a cell for each of the `HEADINGS`."""
    b = benchmark
    return [
        " + ".join(f"{n:,}" for n in (b.trials, b.outsider_trials) if n) or "–",
        *("–" if s is None or b.trials == 0 else percent(s) for s in (b.ranked_first, b.named)),
        _error(b.wrong_named, b.trials),
        _error(b.false_none, b.trials),
        _error(b.outsider_named, b.outsider_trials),
        "–" if b.cllr is None else f"{b.cllr:.2f}",
    ]


def _upper_limit(share: float, tried: int) -> float:
    """The top of Wilson's 95% interval, rounded up so that print never understates it."""
    _, limit = wilson_interval(round(share * tried) / tried, tried)
    steps = 1_000 if limit < 0.1 else 100
    return min(ceil(limit * steps) / steps, 1)


def rates(benchmark: Benchmark, clearing: bool = True) -> str:
    """One stratum's error rates in sentences, the gravest first.

    With `clearing`, it adds how often the finding pointed away from the true writer.
    """
    b, errors, untried = benchmark, [], ""
    if b.outsider_named is None or b.outsider_trials == 0:
        untried += " It was not tried with the writer absent."
    else:
        share = _error(b.outsider_named, b.outsider_trials)
        errors.append(
            f"an innocent candidate for {share} of {_texts(b.outsider_trials)} by outsiders"
        )
    if b.trials == 0:
        untried += " It was not tried with the writer among the candidates."
    else:
        share = _error(b.wrong_named, b.trials)
        errors.append(f"the wrong candidate for {share} of {_texts(b.trials)} by candidates")
    said = f"It named {', and '.join(errors)}." if errors else ""
    if clearing and b.false_none is not None and b.trials != 0:
        said += f" It pointed away from the true writer for {_error(b.false_none, b.trials)}."
    return (said + untried).strip()


def for_result(analysis: Analysis, result: Result) -> str:
    """How often the method is wrong on a text like this one.

    The case's own trials flatter, so they are quoted only where they are worse.
    """
    if not wording.rated(result):
        return "This text has no ratio, so no error rate applies to it."
    if found := stratum(analysis, result):
        conditions = found.material[:1].lower() + found.material[1:]
        errors = rates(found, clearing=result.finding == "none") + language(analysis)
        said = f"The method was tested on outside writings ({conditions}). {errors}"
    else:
        said = in_words(analysis)
    own = wording.validation_for(analysis, result)
    worst = trials.false_naming(own) if own else None
    if worst and worst.share > (_false_naming(found) if found else 0):
        said += (
            " Even the case’s own trials, which flatter, named an innocent candidate in"
            f" {worst.hits:,} of {worst.trials:,}."
        )
    return said


def language(analysis: Analysis) -> str:
    """A sentence to follow any rates, if the case is in another language than theirs."""
    if analysis.language == "en":
        return ""
    return " Those writings were in English, so the rates may not hold here."


def in_words(analysis: Analysis) -> str:
    """The range of the rates over all the tests that are no traps."""
    tests = [b for b in analysis.benchmarks if not is_trap(b) and b.trials != 0]
    if not tests:
        return NONE_ON_RECORD
    said = (
        f"In {count(len(tests), 'test')} on outside writings, the method named the true writer for"
        f" {_range(b.named for b in tests)} of the texts, and a wrong candidate for"
        f" {_range(b.wrong_named for b in tests)}."
    )
    if outsiders := [b.outsider_named for b in tests if b.outsider_named is not None]:
        said += f" With the writer absent, it named an innocent one for {_range(outsiders)}."
    errors = [(b.wrong_named, b.trials) for b in tests]
    errors += [(b.outsider_named, b.outsider_trials) for b in tests if b.outsider_named is not None]
    limits = [_upper_limit(share, tried) for share, tried in errors if tried]
    if len(limits) == len(errors):
        said += f" Tests of this size cannot rule out an error rate of {percent(max(limits))}."
    results = [one for one in analysis.texts + analysis.accounts if wording.rated(one)]
    if results and not any(stratum(analysis, one) for one in results):
        said += f" {_UNMATCHED}"
    return said + language(analysis)


def _false_naming(benchmark: Benchmark) -> float:
    return max(benchmark.wrong_named, benchmark.outsider_named or 0)


def _texts(tried: int | None) -> str:
    return count(tried, "text") if tried else "the texts"


def _error(share: float | None, tried: int | None) -> str:
    if share is None or tried == 0:
        return "–"
    limit = f" (limit {percent(_upper_limit(share, tried))})" if tried else ""
    return percent(share) + limit


def _range(shares: Iterable[float]) -> str:
    ordered = sorted(shares)
    low, high = percent(ordered[0]), percent(ordered[-1])
    if not ordered[-1]:
        return "none"
    return high if low == high else f"{low} to {high}" if ordered[0] else f"up to {high}"
