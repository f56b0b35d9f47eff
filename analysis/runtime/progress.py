"""How long work reports on itself, and how it is cancelled."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, pairwise
from typing import TypeVar

Step = TypeVar("Step")

Progress = Callable[[float, str], None]
"""Takes the share done (0 to 1) and what is being done. It raises `Cancelled` to stop the work."""


class Cancelled(Exception):
    """The analyst stopped the work."""


def silent(share: float, doing: str) -> None:
    """Progress that nobody watches."""


def stage(progress: Progress, start: float, end: float) -> Progress:
    """Progress for a step that takes up `start` to `end` of the whole."""
    return lambda share, doing: progress(start + share * (end - start), doing)


def with_progress(
    steps: Sequence[Step], progress: Progress, sizes: Sequence[float] | None = None
) -> Iterator[tuple[Step, Progress]]:
    """Each step, with progress for its share of the whole. By default the shares are equal."""
    ends = [0, *accumulate(sizes or [1] * len(steps))]
    for step, (start, end) in zip(steps, pairwise(ends), strict=True):
        yield step, stage(progress, start / ends[-1], end / ends[-1])
