"""Where the costly parts of a fit are worked out, and where they are kept for the next time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Protocol, TypeVar

import msgspec

from analysis import version
from analysis.corpus.material import Material
from analysis.runtime.packing import packed, unpacked
from analysis.runtime.progress import Progress
from analysis.runtime.threads import Done, Job

Part = TypeVar("Part")

_CHARACTERS_WORTH_KEEPING = 1_000_000  # a smaller case is refitted in seconds


class Store(Protocol):
    """Bytes under the digest of a fit, and the name of one of its parts."""

    def get(self, fit: str, part: str) -> bytes | memoryview | None: ...

    def put(self, fit: str, part: str, data: bytes) -> None: ...


class Cluster(Protocol):
    """Other machines, which are sent the jobs."""

    def __call__(
        self, work: Callable[[Job, Progress], Done], jobs: Sequence[Job], progress: Progress
    ) -> list[Done]:
        """The results, in the order of the jobs."""


@dataclass(frozen=True)
class FitCache:
    """A store and a cluster, and the name under which one part of one fit is kept.

    With no store nothing is kept, and with no cluster all work is done on this machine.
    """

    store: Store | None = None
    cluster: Cluster | None = None
    fit: str = ""
    part: str = ""

    def on(self, digest: str | None) -> "FitCache":
        """The same cache, for the fit with this `fit_digest`. With None, nothing is kept."""
        return replace(self, fit=digest) if digest else replace(self, store=None)

    def within(self, name: str) -> "FitCache":
        return replace(self, part=f"{self.part}/{name}")

    def kept(self, kind: type[Part]) -> Part | None:
        data = self.store and self.store.get(self.fit, self.part)
        return unpacked(data, kind) if data else None

    def keep(self, part: object) -> None:
        if self.store:
            self.store.put(self.fit, self.part, packed(part))

    def cached(self, kind: type[Part], work_out: Callable[[], Part]) -> Part:
        """This part from the store, or else worked out and put there."""
        if (part := self.kept(kind)) is None:
            self.keep(part := work_out())
        return part


NO_CACHE = FitCache()
"""On this machine, with nothing kept."""


def fit_digest(material: Material) -> str | None:
    """A hash of all that could move a number, or None if the case is too small to keep a fit."""
    writings = material.known + material.reference
    if sum(len(one.text) for one in writings) < _CHARACTERS_WORTH_KEEPING:
        return None
    digest = sha256(repr((code_digest(), len(material.known), material.emptied)).encode())
    for one in writings:
        digest.update(msgspec.msgpack.encode(one))
    return digest.hexdigest()


@cache
def _source_digest() -> str:
    """A hash of this package's source. A bundle has none, and its fits go by the release."""
    sources = sorted(path.read_text("utf-8") for path in Path(__file__).parents[1].rglob("*.py"))
    return sha256("\0".join(sources).encode()).hexdigest()


def code_digest() -> str:
    """A hash of this package's source, with those of its fitted parts."""
    return f"{_source_digest()}, {version.model()}"
