"""Waiting for another thread in a way that the analyst can cancel."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock, RLock

from analysis.runtime.progress import Progress


@contextmanager
def holding(lock: "Lock | RLock", progress: Progress, doing: str) -> Iterator[None]:
    """Hold the lock for the block. Until it is free, `progress` is called, and may cancel."""
    while not lock.acquire(timeout=0.1):
        progress(0, doing)
    try:
        yield
    finally:
        lock.release()
