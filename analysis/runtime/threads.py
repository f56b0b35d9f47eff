"""Using every core, with threads: they share the big tables, and work in a frozen bundle."""

import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from functools import cache
from typing import Any, TypeVar

from joblib import Parallel, delayed
from threadpoolctl import ThreadpoolController

from analysis.runtime.progress import Progress

Job = TypeVar("Job")
Done = TypeVar("Done")


def in_threads(work: Callable[[Job], Done], jobs: Sequence[Job]) -> Iterator[Done]:
    """The results, in the order of the jobs."""
    if len(jobs) < 2:
        yield from map(work, jobs)
        return
    results = Parallel(-1, backend="threading", return_as="generator")(map(delayed(work), jobs))
    try:
        # Not `yield from`, which would close the results before the warning is silenced.
        for result in results:  # noqa: UP028
            yield result
    finally:
        with warnings.catch_warnings(action="ignore"):  # that cancelled work went unused
            results.close()


def all_in_threads(
    work: Callable[[Job], Done], jobs: Sequence[Job], progress: Progress, doing: str
) -> list[Done]:
    """As `in_threads`, with progress after each result."""
    results = []
    for result in in_threads(work, jobs):
        results.append(result)
        progress(len(results) / len(jobs), doing)
    return results


def plain_algebra() -> AbstractContextManager[Any]:
    """Keep BLAS to one thread. On small matrices its threads mostly wait, and starve the rest."""
    limit: AbstractContextManager[Any] = _libraries().limit(limits=1, user_api="blas")
    return limit


@cache
def _libraries() -> ThreadpoolController:
    return ThreadpoolController()
