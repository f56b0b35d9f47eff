"""Where the costly parts of a fit are worked out, and where they are kept for the next time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from analysis import version
from analysis.corpus.writings import Corpus
from analysis.runtime.progress import Progress, shared_out
from analysis.runtime.threads import Done, Job

Groups = Sequence[Sequence[NDArray[Any]]]

_WORDS_WORTH_KEEPING = 200_000  # a smaller case is refitted in seconds


class Store(Protocol):
    """Bytes under the digest of a fit, and the name of one of its parts."""

    def get(self, fit: str, part: str) -> bytes | None: ...

    def put(self, fit: str, part: str, data: bytes) -> None: ...


class Runner(Protocol):
    def __call__(
        self, work: Callable[[Job, Progress], Done], jobs: Sequence[Job], progress: Progress
    ) -> list[Done]:
        """The results, in the order of the jobs."""


def in_turn(
    work: Callable[[Job, Progress], Done], jobs: Sequence[Job], progress: Progress
) -> list[Done]:
    """For jobs that each use every core."""
    return [work(job, step) for job, step in shared_out(jobs, progress)]


@dataclass(frozen=True)
class FitCache:
    store: Store | None = None
    run: Runner = in_turn
    fit: str = ""
    part: str = ""

    def on(self, corpus: Corpus) -> "FitCache":
        """Whatever could move a number goes into the digest, so a stale fit is never found."""
        if not self.store or corpus.words.sum() < _WORDS_WORTH_KEEPING:
            return replace(self, store=None)
        settings = code_digest(), version.model(), corpus.language, corpus.candidates
        digest = sha256(repr(settings).encode() + corpus.writer_of.tobytes())
        for text in corpus.texts:
            digest.update(sha256(text.encode("utf-8", "surrogatepass")).digest())
        return replace(self, fit=digest.hexdigest())

    def within(self, name: str, detail: bytes = b"") -> "FitCache":
        mark = f" {sha256(detail).hexdigest()[:16]}" if detail else ""
        return replace(self, part=f"{self.part}/{name}{mark}")

    def remembered(self, work_out: Callable[[], Groups]) -> Groups:
        """This part's arrays from the store, or else worked out and put there."""
        if self.store and (data := self.store.get(self.fit, self.part)):
            with np.load(BytesIO(data), allow_pickle=False) as file:
                sizes = file["sizes"]
                return [[file[f"{n} {m}"] for m in range(size)] for n, size in enumerate(sizes)]
        groups = work_out()
        if self.store:
            arrays = {f"{n} {m}": one for n, own in enumerate(groups) for m, one in enumerate(own)}
            packed = BytesIO()
            np.savez(packed, sizes=[len(own) for own in groups], allow_pickle=False, **arrays)
            self.store.put(self.fit, self.part, packed.getvalue())
        return groups


HERE = FitCache()
"""On this machine, with nothing kept."""


@cache
def code_digest() -> str:
    """Of this package's source. A bundle has none, and there the store goes by the release."""
    sources = sorted(path.read_text("utf-8") for path in Path(__file__).parents[1].rglob("*.py"))
    return sha256("\0".join(sources).encode()).hexdigest()
