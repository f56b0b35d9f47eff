"""From observed mock cases to the calibration's coefficients."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from calibration_observing import Observed
from calibration_solver import Comparisons, Solver
from calibration_terms import ISOLATION, ON_SUBJECT, OTHER_KIND, SCALED, TERMS
from sklearn.linear_model import LogisticRegression, QuantileRegressor

from analysis.calibration import ratios
from analysis.calibration.coefficients import Coefficients
from analysis.calibration.conditions import MACHINE
from analysis.calibration.metrics import elub

# A trap's outsiders are the errors that matter. A text of another kind says little either way.
_TRAPPED_WEIGHT, _OTHER_KIND_WEIGHT = 3, 0.25
# Rare traps are drawn often, so that they can be learned, and then count for less.
_SITUATION_WEIGHTS = {"ordinary": 1.3, "another kind": 2, "shared trait": 0.4, "imitation": 0.3}
_POSED_BY = {
    ratios.STRANGER: ("ordinary",),
    ratios.SAME_KIND: ("lone kind", "shared group", "pasted news", "colleagues", "lone colleague"),
    ratios.SAME_SUBJECT: ("shared subject", "colleagues"),
    ratios.SAME_TYPING: ("shared trait",),
    ratios.IMITATOR: ("imitation", "shared trait"),
}
_SAMPLED_CANDIDATES, _SAMPLED_TEXTS = 4, 30
# The share of comparable writers, texts of one kind, and people's texts that may be flagged.
_FALSELY_ISOLATED, _FALSELY_OTHER_KIND, _FALSELY_MACHINE = 0.05, 0.03, 0.001
_FALSELY_ON_SUBJECT = 0.2  # of true writers with a high score; it only asks more of them
_SHORTNESS = "text's words, log below 100"


def fit(cases: Sequence[Observed]) -> Coefficients:
    names = {"habits", MACHINE, *ISOLATION, *OTHER_KIND, *ON_SUBJECT}.union(*TERMS.values())
    columns = _pairs(cases, names)
    situation = np.array([case.situation for case in cases])[columns["case"]]
    same, other_kind = columns["truth"], columns["other kind"]
    posed = columns["trapped"] | (situation == "ordinary")
    pairs = Comparisons(
        columns,
        columns["text"],
        columns["stands for"],
        columns["rivals"],
        same.astype(np.float32),
        (other_kind & ~same).astype(np.float32),
        columns["weight"],
        {name: posed & np.isin(situation, own) for name, own in _POSED_BY.items()},
    )
    solver = Solver(TERMS, SCALED, pairs)
    regressions, shares = solver.named(solver.fit())
    ordinary, weight = situation == "ordinary", columns["weight"]
    human = (situation != "machine prose") & same & (columns["no background"] == 0)
    lone = columns["lone"] & same
    alike = columns["habits"] > np.median(columns["habits"][ordinary & same])
    colleague = pairs.posed_by[ratios.SAME_SUBJECT]
    fitted = Coefficients(
        regressions,
        tuple(sorted(SCALED)),
        shares,
        0,
        0,
        _flag(columns, ISOLATION, lone, ordinary & same & ~lone, weight, _FALSELY_ISOLATED),
        _flag(
            columns,
            OTHER_KIND,
            other_kind | (situation == "another kind"),
            ordinary,
            weight,
            _FALSELY_OTHER_KIND,
        ),
        _machine_flag(columns[MACHINE][human], columns[_SHORTNESS][human]),
        _flag(
            columns,
            ON_SUBJECT,
            alike & colleague,
            alike & ordinary & same,
            weight,
            _FALSELY_ON_SUBJECT,
        ),
    )
    calibrated = (fitted.calibrate(fitted.sums(case.inputs)) for case in cases)
    log10 = np.concatenate([one.log10.ravel() for one in calibrated])
    lower, upper = elub(log10, np.concatenate([case.truth.ravel() for case in cases]))
    return replace(fitted, lower_bound=lower, upper_bound=upper)


def _pairs(cases: Sequence[Observed], names: set[str]) -> dict[str, np.ndarray]:
    """Every input and label, with one value for each sampled pair of a text and a candidate."""
    columns, texts, random = defaultdict(list), 0, np.random.default_rng(0)
    for number, case in enumerate(cases):
        truth, candidates = case.truth, case.truth.shape[1]
        stands_for = _sample(case, random)
        chosen = np.nonzero(stands_for)
        outsider = ~truth.any(axis=1, keepdims=True) | (case.situation == "imitation")
        trapped = case.trapped & outsider & ~truth & ~case.other_kind
        others = stands_for * ~truth * np.where(case.other_kind, _OTHER_KIND_WEIGHT, 1)
        others *= np.where(trapped, _TRAPPED_WEIGHT, 1)
        writers = truth * (stands_for > 0)
        # Within a case the two hypotheses weigh alike. Large cases count for more.
        size = min(1 + candidates / 25, 12) * _SITUATION_WEIGHTS.get(case.situation, 1)
        size *= bool(writers.any() and others.any())
        found = {name: case.inputs.get(name, np.float32(0)) for name in names} | {
            "case": number,
            "text": texts + np.arange(len(truth))[:, None],
            "stands for": stands_for,
            "rivals": candidates - 1,
            "truth": truth,
            "other kind": case.other_kind,
            "trapped": trapped,
            "lone": case.lone,
            "weight": size * (writers / max(writers.sum(), 1) + others / max(others.sum(), 1)),
        }
        for name, values in found.items():
            columns[name].append(np.broadcast_to(values, truth.shape)[chosen])
        texts += len(truth)
    return {name: np.concatenate(values) for name, values in columns.items()}


def _sample(case: Observed, random: np.random.Generator) -> np.ndarray:
    """How many of its text's pairs each pair stands for; 0 if it is not used."""
    texts, candidates = case.truth.shape
    if candidates <= 2 * _SAMPLED_CANDIDATES:
        return np.ones((texts, candidates), np.float32)
    scores = (case.inputs[name] for name in ("habits", "verifier", "style") if name in case.inputs)
    rank = np.min([np.argsort(np.argsort(-own, axis=1), axis=1) for own in scores], axis=0)
    certain = (rank < _SAMPLED_CANDIDATES) | case.truth | case.trapped
    chance = np.where(certain, 1, _SAMPLED_CANDIDATES / (candidates - _SAMPLED_CANDIDATES))
    used = random.random((texts, 1)) < max(_SAMPLED_TEXTS / texts, 0.25)
    return ((random.random(chance.shape) < chance) * used / chance).astype(np.float32)


def _flag(columns, names, flagged, unflagged, weight, false_share) -> dict[str, float]:
    """A logistic regression, with its constant moved to flag that share of `unflagged`."""
    inputs, used = [name for name in names if name != "constant"], flagged | unflagged
    table = np.stack([columns[name] for name in inputs], axis=1)
    model = LogisticRegression(solver="newton-cholesky", C=10)
    model.fit(table[used], flagged[used], weight[used])
    weights = model.coef_[0].astype(float).round(3)
    line = np.quantile(
        table[unflagged] @ weights,
        1 - false_share,
        weights=weight[unflagged],
        method="inverted_cdf",
    )
    return {"constant": -round(float(line), 3), **dict(zip(inputs, weights.tolist(), strict=True))}


def _machine_flag(log_odds, shortness) -> dict[str, float]:
    """A line that few people's texts pass at any length: a short text's log odds vary more."""
    model = QuantileRegressor(quantile=1 - _FALSELY_MACHINE, alpha=0)
    model.fit(shortness[:, None], log_odds)
    weights = -np.round([model.intercept_, *model.coef_], 3)
    return {"constant": float(weights[0]), _SHORTNESS: float(weights[1]), MACHINE: 1.0}
