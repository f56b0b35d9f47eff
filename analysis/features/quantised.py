"""Tables that are held at one byte a value, as the background's large ones are."""

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from analysis.arrays import Floats, Ints


@dataclass(frozen=True)
class Quantised:
    """A table that is rounded to evenly spaced levels. Rows are restored as they are looked up."""

    levels: Ints  # columns × rows
    scale: Floats  # 2 × columns: each one's lowest value, and its step

    @classmethod
    def of(cls, table: "Table", count: int) -> "Quantised":
        """Round each column of a table to one of `count` levels."""
        values = table[:]
        lowest = values.min(axis=0)
        step = np.maximum(values.max(axis=0) - lowest, 1e-9) / (count - 1)
        levels = np.round((values - lowest) / step).astype(np.uint8)
        return cls(np.ascontiguousarray(levels.T), np.stack([lowest, step]).astype(np.float32))

    @property
    def shape(self) -> tuple[int, ...]:
        return self.levels.T.shape

    def by_row(self) -> "Quantised":
        """The same table with each row's levels together, which is quicker if it is wide."""
        return Quantised(np.asfortranarray(self.levels), self.scale)

    def __getitem__(self, rows: Ints | slice) -> Floats:
        values = self.levels.T[rows].astype(np.float32)
        values *= self.scale[1]
        values += self.scale[0]
        return np.asarray(values)


Table: TypeAlias = Floats | Quantised
"""Rows × columns. It is quantised once it has been through a file."""
