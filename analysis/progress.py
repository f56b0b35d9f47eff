"""How long work reports on itself, and how it is cancelled."""

from collections.abc import Callable

Progress = Callable[[float, str], None]
"""Takes the share done (0 to 1) and what is being done. It raises `Cancelled` to stop the work."""


class Cancelled(Exception):
    """The analyst stopped the work."""


def silent(share: float, doing: str) -> None:
    """Progress that nobody watches."""


def stage(progress: Progress, start: float, end: float) -> Progress:
    """Progress for a step that takes up `start` to `end` of the whole."""
    return lambda share, doing: progress(start + share * (end - start), doing)
