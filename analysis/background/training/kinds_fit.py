"""Fitting the regressions that tell kinds of writing apart, and machine prose from them all."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from analysis.arrays import Ints, Sparse
from analysis.background.kinds import NOT_MACHINE, Kinds

_PIECES_A_KIND = 5_000
_INVERSE_PENALTY = 10


def fit_kinds(
    names: Sequence[str],
    vectors: Sparse,
    kind_of: Ints,
    machine: Sparse | None,
    random: np.random.Generator,
) -> Kinds:
    """Fit the regressions on tf-idf vectors, pieces × n-grams. `kind_of` is one a piece."""
    each = (random.permutation(np.flatnonzero(kind_of == kind)) for kind in range(len(names)))
    rows = np.concatenate([own[:_PIECES_A_KIND] for own in each])
    human = vectors[rows]
    weights = np.zeros((vectors.shape[1], len(names) + 1), np.float32)
    intercepts = np.append(np.zeros(len(names)), NOT_MACHINE).astype(np.float32)
    if len(names) > 1:
        fitted = _regression(human, kind_of[rows])
        # Of two classes, scikit-learn gives the second's log odds alone.
        columns = slice(len(names) - len(fitted.coef_), -1)
        weights[:, columns], intercepts[columns] = fitted.coef_.T, fitted.intercept_
    if machine is not None:
        is_machine = np.arange(len(rows) + machine.shape[0]) >= len(rows)
        fitted = _regression(sparse.vstack([human, machine]), is_machine.astype(int))
        weights[:, -1], intercepts[-1] = fitted.coef_[0], fitted.intercept_[0]
    return Kinds(tuple(names), weights, intercepts)


def _regression(vectors: Sparse, labels: Ints) -> LogisticRegression:
    model = LogisticRegression(C=_INVERSE_PENALTY, class_weight="balanced", max_iter=300)
    return model.fit(vectors, labels)
