"""Counting, fitting and scoring blocks of candidates on a Dask cluster."""

import logging
import warnings
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Generic

from joblib import Parallel, delayed, parallel_config

from analysis.errors import PenmarkError, Remedy
from analysis.runtime.fit_cache import Cluster, code_digest
from analysis.runtime.progress import Progress, silent
from analysis.runtime.threads import Done, Job

_PATIENCE = 10  # seconds

_WORK_LOCALLY = Remedy("To work on this machine alone, leave out --scheduler.")


@contextmanager
def connected(address: str) -> Iterator[Cluster]:
    """Dask's own settings, such as its TLS certificates, apply."""
    try:
        from distributed import Client
    except ImportError as error:
        raise PenmarkError(
            "A scheduler needs Dask, which is not installed. Install Penmark with its `cluster` "
            "extra.",
            _WORK_LOCALLY,
        ) from error
    try:
        client = Client(address, timeout=_PATIENCE, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise PenmarkError(
            f"No Dask scheduler answered at {address} ({error}). Check the address and the TLS "
            "settings. Nothing was sent.",
            _WORK_LOCALLY,
        ) from error
    logging.disable(logging.ERROR)  # Dask would print a traceback beside our own message
    try:
        with client:
            yield _Dask(client, address)
    finally:
        logging.disable(logging.NOTSET)


@dataclass(frozen=True, slots=True)
class _Parcel(Generic[Job, Done]):
    """Goes inside its task. A bare array would be left on one worker, and be lost with it."""

    work: Callable[[Job, Progress], Done]
    job: Job
    code: str

    def open(self) -> Done:
        if self.code != code_digest():
            raise PenmarkError("a worker has another version of Penmark, or another background")
        return self.work(self.job, silent)


@dataclass(frozen=True)
class _Dask:
    client: Any
    address: str

    def __call__(
        self, work: Callable[[Job, Progress], Done], jobs: Sequence[Job], progress: Progress
    ) -> list[Done]:
        tasks = (delayed(_Parcel.open)(_Parcel(work, job, code_digest())) for job in jobs)
        results: list[Done] = []
        progress(0, "Waiting for the cluster")
        with (
            self._explained(),
            warnings.catch_warnings(action="ignore"),  # that the tasks are large
            parallel_config("dask", client=self.client, wait_for_workers_timeout=_PATIENCE),
        ):
            for result in Parallel(-1, batch_size=1, return_as="generator")(tasks):
                results.append(result)
                progress(len(results) / len(jobs), "Waiting for the cluster")
        return results

    @contextmanager
    def _explained(self) -> Iterator[None]:
        from distributed import KilledWorker

        try:
            yield
        except (OSError, CancelledError, KilledWorker, ImportError, PenmarkError) as error:
            raise PenmarkError(
                f"The cluster at {self.address} could not do its work ({error}). Its "
                "scheduler and workers need this version of Penmark, and 4 GB a worker. Mend it "
                "and analyse again.",
                _WORK_LOCALLY,
            ) from error
