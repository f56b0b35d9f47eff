"""Reusing a case's fit: in memory, in the case file, or with the help of a cluster."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from threading import Lock
from typing import TYPE_CHECKING, TypeVar

from analysis.corpus.material import Material
from analysis.prose import count
from analysis.runtime.progress import Progress
from forensics_app.case.cache import Cache, ReadAhead
from forensics_app.case.change import changing
from forensics_app.case.file import Case
from forensics_app.case.material import material_at
from forensics_app.case.waiting import holding

if TYPE_CHECKING:
    from analysis.pipeline.attribution import Attributor
    from analysis.runtime.fit_cache import FitCache

Job = TypeVar("Job")
Done = TypeVar("Done")


class Fitted:
    """Holds one case's latest material and fit in memory. Threads may share it."""

    def __init__(self) -> None:
        self._reading, self._fitting = Lock(), Lock()
        self._held: tuple[int, Material] | None = None
        self._fit: tuple[object, Attributor] | None = None

    @property
    def holds_fit(self) -> bool:
        return self._fit is not None

    def material(self, case: Case, seen: int) -> Material:
        """The material at audit entry `seen`. Only what has changed is read again."""
        with self._reading:
            if not self._held or self._held[0] != seen:
                self._held = seen, material_at(case, seen, self._held)
            return self._held[1]

    @contextmanager
    def using(
        self, case: Case, seen: int, method: str, progress: Progress, where: "FitCache"
    ) -> Iterator[tuple[Material, "Attributor"]]:
        """The material at entry `seen` and its fit, for this thread alone within the block."""
        from analysis.pipeline.attribution import Attributor

        with holding(self._fitting, progress, "Waiting for other work on this case"):
            material = self.material(case, seen)
            basis = method, material.known, material.reference, material.emptied
            if not self._fit or self._fit[0] != basis:
                self._fit = None  # or two would be in memory at once
                self._fit = basis, Attributor(material, method, progress, where)
            yield material, self._fit[1]


@contextmanager
def fit_cache(
    case: Case,
    scheduler: str | None = None,
    *,
    keeping: bool = True,
    ahead: ReadAhead | None = None,
) -> Iterator["FitCache"]:
    """Where an analysis keeps its fit and, with a `scheduler`, sends its blocks of work.

    Each sending is logged first. If `keeping` is false, a kept fit is read but none is written.
    """
    from analysis.runtime.fit_cache import FitCache

    store = Cache(case, keeping, ahead)
    if scheduler is None:
        yield FitCache(store)
        return
    from analysis.runtime.cluster import connected

    with connected(scheduler) as cluster:

        def logged(
            work: Callable[[Job, Progress], Done], jobs: Sequence[Job], progress: Progress
        ) -> list[Done]:
            with changing(case) as change:  # first, so that nothing leaves unrecorded
                change.record(
                    "send",
                    f"Sending {count(len(jobs), 'block')} of known and reference writings, and "
                    f"the texts to be judged, in full to the Dask scheduler at {scheduler}",
                )
            return cluster(work, jobs, progress)

        yield FitCache(store, logged)
