"""How long work reports on itself, and how it is cancelled."""

from collections.abc import Callable, Iterator, Sequence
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


def shared_out(steps: Sequence[Step], progress: Progress) -> Iterator[tuple[Step, Progress]]:
    """Each step, with progress for its equal share of the whole."""
    for done, step in enumerate(steps):
        yield step, stage(progress, done / len(steps), (done + 1) / len(steps))
