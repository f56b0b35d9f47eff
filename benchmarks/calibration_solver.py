"""Fits all the calibration's weights at once, by Gauss-Newton steps within their signs' bounds.

The loss is a sum of proper scoring rules: Cllr; the same at the long odds where people are named;
the log loss of the ranking; and a little of each alternative's own Cllr, which keeps it a
ratio against that sort of writer.

scikit-learn fits the flags, but not this: it has no bounds on signs, shared scale or compound loss.
One `LogisticRegression` on the same inputs named the framed suspect for 18 of 240 notes that put on
their habits, where this names them for 3.
"""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.linalg import cholesky, solve_triangular
from scipy.optimize import lsq_linear
from scipy.special import expit, logsumexp, softmax

from analysis.calibration.formula import SCALE, UNRECOGNISABLE, allowing_for_change
from analysis.calibration.ratios import RIVAL, STRANGER

ANY, UP, DOWN = (-np.inf, np.inf), (0, np.inf), (-np.inf, 0)
Terms = Mapping[str, Mapping[str, tuple[float, float]]]
"""For each regression, its inputs and the bounds on their weights."""

_NAMING_ODDS = 1 / 35
_ALONE, _RANKING = 0.1, 1
_PENALTY = 2e-5
_STEPS = 40


@dataclass(frozen=True)
class Comparisons:
    """The training rows: one a pair of a text and a candidate. A large case's are sampled."""

    inputs: Mapping[str, np.ndarray]
    text: np.ndarray
    stands_for: np.ndarray  # how many of the text's pairs
    rivals: np.ndarray  # how many other candidates the case has
    same: np.ndarray  # 1 for the writer, and 0 for others
    unknowable: np.ndarray  # others, where the writer would have looked no different
    weight: np.ndarray
    posed_by: Mapping[str, np.ndarray]  # for an alternative: the pairs that are of its sort


class Solver:
    """Fits the regressions of `terms` together. `scores` names the inputs that are scaled."""

    def __init__(self, terms: Terms, scores: set[str], pairs: Comparisons) -> None:
        self._terms, self._pairs = terms, pairs
        self._sorts = [name for name in terms if name not in (SCALE, UNRECOGNISABLE)]
        ends = np.cumsum([len(own) for own in terms.values()])
        self._at = {
            name: slice(end - len(terms[name]), end) for name, end in zip(terms, ends, strict=True)
        }
        self._shares = slice(ends[-1], ends[-1] + len(self._sorts) + 1)
        self._table = {
            name: np.stack([pairs.inputs[one] for one in own], axis=1, dtype=np.float32)
            for name, own in terms.items()
        }
        self._scaled = {
            name: np.array([one in scores for one in own]) for name, own in terms.items()
        }
        bounds = [bound for own in terms.values() for bound in own.values()]
        self._low, self._high = np.array(bounds + [ANY] * (len(self._sorts) + 1)).T
        # A weight is penalised by its effect, whatever its input's unit.
        spreads = [np.square(table).mean(axis=0).clip(1e-3, 1) for table in self._table.values()]
        self._penalty = _PENALTY * np.concatenate([*spreads, np.ones(len(self._sorts) + 1)])
        weight = pairs.weight / pairs.weight.sum()
        label = pairs.same + pairs.unknowable / 2
        odds = _NAMING_ODDS
        entropy = odds * np.log2(1 + 1 / odds) + np.log2(1 + odds)
        # Each cost: the weights of the writers' and the others' pairs, and the log prior odds.
        self._costs = [
            (weight * label, weight * (1 - label), 0),
            (
                2 * odds * weight * pairs.same / entropy,
                2 * weight * (1 - pairs.same) / entropy,
                np.log(odds),
            ),
        ]
        others = weight * (1 - pairs.same) * (1 - pairs.unknowable)
        self._own_costs = {}
        for name, posed in pairs.posed_by.items():
            against = others / others.sum() + others * posed / (others @ posed)
            self._own_costs[name] = _ALONE * weight * pairs.same, _ALONE * against / 4, 0

        # At even odds for all candidates, this is the cost of not ranking the writer first.
        ranked = _RANKING * weight * pairs.same * (pairs.rivals > 0)
        self._own_costs[RIVAL] = ranked, 0 * ranked, -np.log(np.maximum(pairs.rivals, 1))

    def fit(self) -> np.ndarray:
        values = self._start()
        damping, loss = 1e-3, self._loss(values)
        for _ in range(_STEPS):
            slope, curvature = self._derivatives(values)
            while damping < 1e3:
                root = cholesky(curvature + damping * np.diag(np.diag(curvature)))
                target = -solve_triangular(root, slope, trans="T")
                step = lsq_linear(root, target, (self._low - values, self._high - values), "bvls").x
                if (lower := self._loss(values + step)) < loss:
                    break
                damping *= 5
            else:
                break
            values, gain, loss, damping = values + step, loss - lower, lower, damping / 5
            if gain < 1e-5:
                break
        return values

    def named(self, values: np.ndarray) -> tuple[dict[str, dict[str, float]], dict[str, float]]:
        """The regressions' weights, and each sort's share."""
        weights = {
            name: dict(zip(own, (values[self._at[name]].round(3) + 0.0).tolist(), strict=True))
            for name, own in self._terms.items()
        }
        shares = (float(f"{share:.3g}") for share in softmax(values[self._shares]))
        return weights, dict(zip([*self._sorts, RIVAL], shares, strict=True))

    def _start(self) -> np.ndarray:
        values = np.zeros(len(self._low))
        for name in self._sorts:
            values[self._at[name]] = 0.2 * self._scaled[name] * (self._low[self._at[name]] == 0)
        values[self._at[UNRECOGNISABLE].start] = -4
        values[self._shares][1:-1] = -2
        return values

    def _forward(self, values: np.ndarray) -> dict[str, np.ndarray]:
        own = {name: values[at].astype(np.float32) for name, at in self._at.items()}
        found = {"scale": np.exp(self._table[SCALE] @ own[SCALE])}
        for name in self._sorts:
            table, scaled = self._table[name], self._scaled[name]
            found[f"scores {name}"] = found["scale"] * (table @ (own[name] * scaled))
            found[name] = found[f"scores {name}"] + table @ (own[name] * ~scaled)
        pairs = self._pairs
        found["ratio"] = np.exp(found[STRANGER].clip(-25, 15), dtype=float)
        total = np.bincount(pairs.text, found["ratio"] * pairs.stands_for)[pairs.text]
        found["others"] = np.maximum(total - found["ratio"], 1e-9) + (pairs.rivals == 0)
        found[RIVAL] = found[STRANGER] - np.log(found["others"] / np.maximum(pairs.rivals, 1))
        logs = np.log(softmax(values[self._shares]))[:, None]
        found["parts"] = (logs - [found[name] for name in (*self._sorts, RIVAL)]).astype(np.float32)
        found["mean"] = -logsumexp(found["parts"], axis=0)
        found["change"] = self._table[UNRECOGNISABLE] @ own[UNRECOGNISABLE]
        found["nats"] = allowing_for_change(found["mean"], found["change"])
        return found

    def _loss(self, values: np.ndarray) -> float:
        found = self._forward(values)
        costs = [(found["nats"], *cost) for cost in self._costs]
        costs += [(found[name], *cost) for name, cost in self._own_costs.items()]
        return self._penalty @ values**2 + sum(
            same @ np.logaddexp(0, -nats - prior) + other @ np.logaddexp(0, nats + prior)
            for nats, same, other, prior in costs
        )

    def _derivatives(self, values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        found, pairs = self._forward(values), self._pairs
        slope, curvature = 2 * self._penalty * values, np.diag(2 * self._penalty)
        scale = np.arange(len(values))[self._at[SCALE]]
        columns = {name: np.r_[scale, self._at[name]] for name in self._sorts}
        own = {
            name: np.hstack(
                [
                    self._table[SCALE] * found[f"scores {name}"][:, None],
                    self._table[name] * np.where(self._scaled[name], found["scale"][:, None], 1),
                ]
            )
            for name in self._sorts
        }

        def add(jacobian, at, nats, costs):
            chances = [expit(nats + prior) for *_, prior in costs]
            each = list(zip(chances, costs, strict=True))
            first = sum(other * p - same * (1 - p) for p, (same, other, _) in each)
            second = sum((same + other) * p * (1 - p) for p, (same, other, _) in each)
            slope[at] += first.astype(np.float32) @ jacobian
            rooted = jacobian * np.sqrt(second, dtype=np.float32)[:, None]
            curvature[np.ix_(at, at)] += rooted.T @ rooted

        changed = expit(found["change"] - found["mean"])
        parts = np.exp(found["parts"] + found["mean"]) * (1 - changed)
        jacobian = np.zeros((len(changed), len(values)), np.float32)
        weighted = own[STRANGER] * found["ratio"][:, None]
        by_text = sparse.csr_array((pairs.stands_for, (pairs.text, np.arange(len(changed)))))
        rivals = ((by_text @ weighted)[pairs.text] - weighted) / found["others"][:, None]
        own[RIVAL], columns[RIVAL] = own[STRANGER] - rivals, columns[STRANGER]
        for name, cost in self._own_costs.items():
            add(own[name], columns[name], found[name], [cost])
        for name, part in zip(own, parts, strict=True):
            added = own[name] * part[:, None]
            jacobian[:, self._at[SCALE]] += added[:, : len(scale)]
            jacobian[:, self._at[STRANGER if name == RIVAL else name]] += added[:, len(scale) :]
        jacobian[:, self._shares] = np.outer(1 - changed, softmax(values[self._shares])) - parts.T
        floor = changed - expit(found["change"])
        jacobian[:, self._at[UNRECOGNISABLE]] = self._table[UNRECOGNISABLE] * floor[:, None]
        add(jacobian, np.arange(len(values)), found["nats"], self._costs)
        return slope, curvature
