"""Using every core, with threads: they share the big tables, and work in a frozen bundle."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, suppress
from functools import cache
from threading import Thread, current_thread
from typing import Any, TypeVar

from threadpoolctl import ThreadpoolController

from analysis.runtime.progress import Progress

Job = TypeVar("Job")
Done = TypeVar("Done")

_MOST_THREADS = 8  # each holds a job's arrays, and more gain little under the interpreter's lock
_WORKER = "analysis worker"


def in_threads(work: Callable[[Job], Done], jobs: Sequence[Job]) -> Iterator[Done]:
    """Do the jobs side by side, and yield their results in order.

    Only a few are worked out ahead of their use. A job's own jobs are done in its thread.
    """
    threads = min(_cores(), _MOST_THREADS, len(jobs))
    if threads < 2 or current_thread().name.startswith(_WORKER):
        yield from map(work, jobs)
        return
    # joblib's threads are polled every 10 ms, which was a fifth of a small case's time.
    pool = ThreadPoolExecutor(threads, _WORKER)
    begun: deque[Future[Done]] = deque()
    try:
        for job in jobs:
            begun.append(pool.submit(work, job))
            if len(begun) > threads:
                yield begun.popleft().result()
        while begun:
            yield begun.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def all_in_threads(
    work: Callable[[Job], Done], jobs: Sequence[Job], progress: Progress, doing: str
) -> list[Done]:
    """As `in_threads`, with progress after each result."""
    results = []
    for result in in_threads(work, jobs):
        results.append(result)
        progress(len(results) / len(jobs), doing)
    return results


def in_background(load: Callable[[], object]) -> None:
    """Start a cached load in another thread. If it fails, it fails again for whoever needs it."""

    def quietly() -> None:
        with suppress(Exception):
            load()

    Thread(target=quietly).start()


def single_threaded_blas() -> AbstractContextManager[Any]:
    """Keep BLAS to one thread. On small matrices its threads mostly wait, and starve the rest."""
    limit: AbstractContextManager[Any] = _libraries().limit(limits=1, user_api="blas")
    return limit


def _cores() -> int:
    """How many cores this process may use. joblib would say, but is slow to import."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@cache
def _libraries() -> ThreadpoolController:
    return ThreadpoolController()
