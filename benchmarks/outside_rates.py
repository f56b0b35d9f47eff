"""Measure the default method on the suites, and write resources/benchmarks.json.

It takes the arguments of fit_calibration.py, and is run after it. Each case is judged by a
calibration that was fitted without every corpus that holds one of the case's writers.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

import numpy as np
from calibration_cases import MockCase, cut, flattened, with_notes
from calibration_fitting import fit
from calibration_observing import Observed, observe
from fit_calibration import arguments_of, mock_cases, write
from imitation import imitations_named
from joblib import Memory, Parallel, delayed
from reporter_cases import ADDED, COLLEAGUES, colleague_cases, with_reporters
from suite_files import cases_in, reference_in, suite_in

from analysis import version
from analysis.calibration import outside
from analysis.calibration.coefficients import Coefficients
from analysis.calibration.metrics import cllr
from analysis.calibration.ratios import Ratios
from analysis.calibration.validation import rate
from analysis.decision.rule import Rule, Verdict
from analysis.record import Benchmark

SUSPECTS = ("suspects-blog", "suspects-forum", "suspects-review", "suspects-mail")
TRAPS = {
    "lone-kind": "One suspect is known by the outsiders' kind of writing",
    "unequal": "One suspect has far more and longer writings, as the outsiders do",
    "same-subject": "One suspect writes on the outsiders' subject",
    "shared-trait": "One suspect shares a greeting, form or way of typing with the outsiders",
    "quoting": "The outsiders quote a suspect, or disguise their words",
    "framed": "The outsiders put on a suspect's habits, by rule",
    "threats": "The outsiders' notes are real threats",
}
OTHERS = (
    *("more-kinds", "hostile", "cross-genre", "machine", "one-suspect", "suspects-spanish"),
    *("federalist", "forum", "cross-topic", "news", "crowd"),
)
_WITH_ADDED = "The case also holds much writing of another kind"
_LARGE = 20  # candidates; such a case loses a fifth of them, if it has no outsiders


@dataclass(frozen=True)
class Outcome:
    """Of one text or account."""

    row: str
    stratum: int | None  # None if it got no ratio
    inside: bool
    first: bool = False
    verdict: int = Verdict.TOO_WEAK
    log10_lr: np.ndarray | None = None
    truth: np.ndarray | None = None


def suite_cases(suites: Path) -> Iterator[MockCase]:
    wrong_kind = reference_in(suite_in(suites, "suspects-blog"))
    (news,), chance = cases_in(suite_in(suites, "news")).values(), Random(0)
    for suite in *OTHERS[::-1], *SUSPECTS, *TRAPS:  # the largest first
        for material in cases_in(suite_in(suites, suite)).values():
            case = MockCase(suite, frozenset(), _with_outsiders(material))
            yield case
            if suite in SUSPECTS or suite in TRAPS:
                group = "suspects" if suite in SUSPECTS else "traps"
                for name, change in (
                    ("25 words", lambda n: cut(n.text, 25)),
                    ("flattened", lambda n: flattened(n.text)),
                ):
                    yield replace(with_notes(case, change), situation=f"{group}, {name}")
                yield from with_reporters(material, news, chance)
            if suite == "lone-kind":
                material = replace(material, reference=tuple(wrong_kind))
                yield MockCase("lone-kind, with bloggers for reference", frozenset(), material)
    yield from colleague_cases(news, wrong_kind)


def _with_outsiders(material):
    authors = sorted({one.author for one in material.known})
    if len(authors) < _LARGE or any(one.author not in authors for one in material.questioned):
        return material
    gone = set(Random(0).sample(authors, len(authors) // 5))
    return replace(material, known=tuple(one for one in material.known if one.author not in gone))


def observe_suites(suites: Path) -> list[Observed]:
    each = Parallel(-1)(delayed(observe)(case, None) for case in suite_cases(suites))
    return [one for found in each for one in found]


def outcomes(case: Observed, fitted: Coefficients) -> Iterator[Outcome]:
    calibrated = fitted.calibrate(fitted.sums(case.inputs))
    ratios = Ratios(calibrated.log10, calibrated.against, fitted.mismatch(case.inputs), np.zeros(0))
    rule = Rule(case.truth.shape[1], fitted.lower_bound, fitted.upper_bound)
    for row, (truth, verdict) in enumerate(zip(case.truth, rule.apply(ratios), strict=True)):
        yield Outcome(
            case.situation + ", accounts" * bool(case.accounts[row]),
            case.settings[row].stratum(ratios, row),
            truth.any(),
            truth[ratios.leaders[row]],
            verdict,
            rule.bound(ratios.log10[row]),
            truth,
        )
    yield from (Outcome(case.situation, None, inside) for inside in case.unrated)


def benchmark(material: str, found: Sequence[Outcome]) -> Benchmark:
    inside, first, verdicts = np.array([(one.inside, one.first, one.verdict) for one in found]).T
    inside, first, named = inside > 0, first > 0, verdicts == Verdict.SUPPORTS
    rated = [one for one in found if one.truth is not None]
    log10_lr, truth = (
        np.concatenate(own) for own in zip(*((o.log10_lr, o.truth) for o in rated), strict=True)
    )

    def share(hits, among):
        return round(float(hits[among].mean()), 4) if among.any() else None

    return Benchmark(
        material,
        share(first, inside),
        share(named & first, inside) or 0,
        share(named & ~first, inside) or 0,
        share(named, ~inside),
        round(cllr(log10_lr, truth), 3) if truth.any() and not truth.all() else None,
        int(inside.sum()),
        int((~inside).sum()),
        share(verdicts == Verdict.NONE, inside),
    )


def left_out_outcomes(mock: Sequence[Observed], measured: Sequence[Observed]) -> list[Outcome]:
    writers = defaultdict(set)
    for case in mock:
        if len(case.corpora) == 1:
            writers[min(case.corpora)] |= case.authors

    held = [frozenset(c for c, names in writers.items() if names & one.authors) for one in measured]
    distinct = sorted(set(held), key=sorted)
    kept = ([case for case in mock if not case.corpora & corpora] for corpora in distinct)
    fits = dict(zip(distinct, Parallel(-1)(map(delayed(fit), kept)), strict=True))
    return [
        one for case, own in zip(measured, held, strict=True) for one in outcomes(case, fits[own])
    ]


def publish(found: Sequence[Outcome]) -> None:
    by_row, by_stratum = defaultdict(list), defaultdict(list)
    for one in found:
        by_row[one.row].append(one)
        if one.row not in (*ADDED, *COLLEAGUES):  # they repeat texts, and would outweigh the rest
            by_stratum[one.stratum].append(one)
    by_row["suspects"] = [one for suite in SUSPECTS for one in by_row[suite]]
    for row, own in by_row.items():
        print(benchmark(row, own))
    rated = (one for stratum, own in by_stratum.items() if stratum is not None for one in own)
    human = [one for one in rated if one.row != "machine"]
    for name, own in ("people", human), ("models", by_row["machine"]):
        taken = sum(one.verdict == Verdict.MACHINE for one in own)
        print(f"{taken} of {len(own)} texts by {name} are taken for machine prose")
    named, written = (counts.total() for counts in imitations_named())
    benchmarks = [benchmark(name, by_stratum[n]) for n, name in enumerate(outside.STRATA)]
    traps = {name: by_row[row] for row, name in (TRAPS | COLLEAGUES).items()}
    traps[_WITH_ADDED] = [one for row in ADDED for one in by_row[row]]
    benchmarks += [benchmark(f"Trap: {name.lower()}", own) for name, own in traps.items()]
    imitation = rate(np.arange(written) < named, np.arange(written))
    write(
        outside.FILE, outside.OutsideRates("default", version.model(), tuple(benchmarks), imitation)
    )


if __name__ == "__main__":
    arguments = arguments_of(__doc__)
    measured = Memory(arguments.cache, verbose=0).cache(observe_suites)(arguments.suites)
    publish(left_out_outcomes(mock_cases(arguments), measured))
