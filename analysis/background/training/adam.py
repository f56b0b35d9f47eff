"""Gradient descent by AdamW, with a warm-up and a cosine decay.

After Loshchilov and Hutter, "Decoupled weight decay regularization" (2019). scikit-learn's networks
take none of the losses that are fitted here.
"""

from collections.abc import Sequence

import numpy as np

from analysis.arrays import Floats


class Adam:
    """The optimiser's state for some arrays of parameters, which it changes in place."""

    def __init__(self, values: Sequence[Floats], steps: int, rate: float, decay: float) -> None:
        self._values, self._steps, self._rate, self._decay = values, steps, rate, decay
        self._moments = [(np.zeros_like(value), np.zeros_like(value)) for value in values]
        self._taken = 0

    def step(self, gradients: Sequence[Floats]) -> None:
        """Move the values in place. The gradients are used up."""
        self._taken += 1
        done = self._taken / self._steps
        rate = float(self._rate * min(10 * done, (1 + np.cos(np.pi * done)) / 2))
        correction = (1 - 0.99**self._taken) ** 0.5 / (1 - 0.9**self._taken)
        for value, gradient, (mean, square) in zip(
            self._values, gradients, self._moments, strict=True
        ):
            mean *= 0.9
            mean += 0.1 * gradient
            square *= 0.99
            square += 0.01 * np.square(gradient, out=gradient)
            value *= 1 - rate * self._decay
            value -= rate * correction * mean / (np.sqrt(square) + 1e-8)
