"""Fit the default method's fusion and calibration, and measure them on writing left out of the fit.

    python benchmarks/fit_calibration.py SUITE.jsonl.xz... [--cache FOLDER] [--leave-out NAME,NAME]

Without --leave-out it rewrites resources/calibration.json. With it, it fits on the other suites and
prints the figures of the named ones.
"""

import argparse
from collections import defaultdict
from dataclasses import astuple, replace
from pathlib import Path

import msgspec
import numpy as np
from calibration_cases import ACCOUNT, CUT, WHOLE, observe, shapes
from joblib import Memory, Parallel, delayed
from scipy.optimize import least_squares

from analysis.calibration import coefficients, scoring
from analysis.calibration.calibrator import Calibrator
from analysis.calibration.coefficients import Curve, Fusion, variant
from analysis.calibration.metrics import cllr, elub, trial_costs
from analysis.decision.rule import CEILING, Rule, Verdict

FORM_WEIGHTS = {WHOLE: 1.0, CUT: 0.7, ACCOUNT: 0.7}
METHOD_WEIGHTS = {"default": 1.0, "masked": 0.5}
PENALTY = 2e-4  # on each coefficient that says how a condition matters
MOST_TEXTS = 700  # of one large case; more add time and nothing else
ROUNDS = 2  # what the trials show depends on the fusion, so the fit is repeated


def calibrator(fitted, case, method):
    return Calibrator(fitted, method, case.circumstances, case.folds, case.tried[method])


def trial_weights(cases):
    """Each suite counts the same, and within it right and wrong candidates do."""

    def group(case):
        return case.suite, case.shape == "as given", case.truth.shape[1] == 1

    forms = [np.vectorize(FORM_WEIGHTS.get)(case.forms)[:, None] for case in cases]
    totals = defaultdict(float)
    for case, weights in zip(cases, forms, strict=True):
        totals[group(case)] += np.array(
            [(weights * side).sum() for side in (~case.truth, case.truth)]
        )
    return [
        weights / totals[group(case)][case.truth.astype(int)] * (0.4 if group(case)[2] else 1)
        for case, weights in zip(cases, forms, strict=True)
    ]


def batches(fitted, cases):
    """All the comparisons, stacked wherever they have the same parts and number of candidates."""
    stacks = defaultdict(list)
    for case, weights in zip(cases, trial_weights(cases), strict=True):
        step = 1 + len(case.truth) // MOST_TEXTS
        for method, scored in case.scored.items():
            name = variant(method, case.circumstances.peculiarity is not None)
            given = astuple(calibrator(fitted, case, method).line.comparisons(scored))
            columns = (*given, case.truth, weights * METHOD_WEIGHTS[method] * step)
            stacks[name, case.truth.shape[1]].append([column[::step] for column in columns])
    for (name, _), stack in stacks.items():
        *given, truth, weights = map(np.concatenate, zip(*stack, strict=True))
        yield name, scoring.Comparisons(*given), truth, weights


def flatten(fitted):
    groups = [*map(astuple, fitted.fusions.values()), astuple(fitted.curve)]
    return np.concatenate([np.atleast_1d(value) for group in groups for value in group])


def unflatten(vector, like):
    numbers = iter(vector.tolist())

    def fill(record):
        return [
            tuple(next(numbers) for _ in value) if isinstance(value, tuple) else next(numbers)
            for value in astuple(record)
        ]

    fusions = {name: Fusion(*fill(fusion)) for name, fusion in like.fusions.items()}
    return replace(like, fusions=fusions, curve=Curve(*fill(like.curve)))


def fit(cases, fitted):
    for _ in range(ROUNDS):
        fitted = refit(list(batches(fitted, cases)), fitted)
    ratios = np.concatenate([scores(fitted, case, "default").ravel() for case in cases])
    lower, upper = elub(ratios, np.concatenate([case.truth.ravel() for case in cases]))
    return replace(fitted, lower_bound=lower, upper_bound=upper)


def refit(stacked, start):
    total = sum(weights.sum() for *_, weights in stacked)

    def residuals(vector):
        """Their squares add up to the weighted Cllr, plus the penalty."""
        fitted = unflatten(vector, start)
        curve, parts = fitted.curve, []
        for name, given, truth, weights in stacked:
            nats = scoring.softened(
                scoring.linear(fitted.fusions[name], curve, given), curve.softening
            )
            costs = trial_costs(scoring.against_everyone(nats) / np.log(10), truth)
            parts.append(np.sqrt(costs * weights / total).ravel())
        return np.concatenate([*parts, PENALTY**0.5 * np.array([*curve.slope, *curve.shift])])

    best = least_squares(residuals, flatten(start), x_scale="jac", ftol=2e-5, max_nfev=25)
    return unflatten(best.x.round(3), start)


def scores(fitted, case, method):
    return calibrator(fitted, case, method).log10(case.scored[method]) * case.register[:, None]


def figures(fitted, cases, form):
    columns = defaultdict(list)
    for case in cases:
        rule = Rule(case.truth.shape[1], fitted.lower_bound, min(fitted.upper_bound, CEILING))
        rows = case.forms == form
        full, masked = (scores(fitted, case, method)[rows] for method in METHOD_WEIGHTS)
        truth, verdicts = case.truth[rows], rule.apply(full, masked)
        inside, first = truth.any(axis=1), truth[np.arange(len(full)), full.argmax(axis=1)]
        named = verdicts == Verdict.SUPPORTS
        columns["top1"] += list(first[inside])
        columns["named"] += list((named & first)[inside])
        columns["wrong_named"] += list((named & ~first)[inside])
        columns["false_none"] += list(verdicts[inside] == Verdict.NONE)
        columns["outsider_named"] += list(named[~inside])
        columns["outsider_none"] += list(verdicts[~inside] == Verdict.NONE)
        columns["ratios"] += list(rule.bound(full).ravel())
        columns["same"] += list(truth.ravel())
    ratios, same = np.array(columns.pop("ratios")), np.array(columns.pop("same"), bool)
    found = {name: np.mean(hits) for name, hits in columns.items() if hits}
    if same.any() and not same.all():
        found |= {"cllr": cllr(ratios, same), "false_lr100": (ratios[~same] >= 2).mean()}
    return "  ".join(f"{name} {value:.3f}" for name, value in found.items())


def observations(suites, cache):
    observed = Memory(cache, verbose=0).cache(observe)
    return Parallel(-1)(
        delayed(observed)(suite.name.partition(".")[0], shape)
        for suite in suites
        for shape in shapes(suite)
    )


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("suites", nargs="+", type=Path)
    parser.add_argument(
        "--cache", help="keeps raw scores between runs; empty it when the method changes"
    )
    parser.add_argument("--leave-out", default="", help="suites' names, split by commas")
    arguments = parser.parse_args()
    cases, left_out = (
        observations(arguments.suites, arguments.cache),
        arguments.leave_out.split(","),
    )
    fitted = fit([case for case in cases if case.suite not in left_out], coefficients.shipped())
    if not arguments.leave_out:
        coefficients.FILE.write_bytes(msgspec.json.format(msgspec.json.encode(fitted)) + b"\n")
    for suite in filter(None, left_out):
        as_given = [case for case in cases if (case.suite, case.shape) == (suite, "as given")]
        print(suite, figures(fitted, as_given, WHOLE))
        print(suite, "accounts", figures(fitted, as_given, ACCOUNT))


if __name__ == "__main__":
    main()
